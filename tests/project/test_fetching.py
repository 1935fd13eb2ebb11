"""The build on a network that inspects TLS: here, a registry with a private authority."""

import os
import shutil
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import trustme

pytestmark = pytest.mark.heavy
ROOT = Path(__file__).parents[2]
SOURCES = """setup.py pyproject.toml package.json deno.json deno.lock README.md LICENSE
    tools/art.py tools/backend.py tools/facing.py tools/line_art.py tools/touches.py
    tools/vendor.py src/hedgerow/__init__.py"""


class Empty(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.is_reached = True
        self.send_error(404)


@pytest.fixture
def registry(tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with HTTPServer(("127.0.0.1", 0), Empty) as server:
        server.socket, server.is_reached = context.wrap_socket(server.socket, True), False
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


# The first of these variables takes the place of the system's store.
@pytest.mark.parametrize("trusting", ["SSL_CERT_FILE", "PIP_CERT", "NOTHING"])
def test_a_build_trusts_what_pip_does_and_fails_aloud(tmp_path, registry, trusting):
    for name in SOURCES.split():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    environment = os.environ | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "HEDGEROW_BUILD": "pure",
        "DENO_DIR": str(tmp_path / "cache"),
        "NPM_CONFIG_REGISTRY": f"https://127.0.0.1:{registry.server_port}",
        "NO_PROXY": "127.0.0.1",
        trusting: str(tmp_path / "ca.pem"),
    }
    command = [sys.executable, "setup.py", "build_py"]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    cause = result.stderr.split("Hedgerow was not installed")[1]
    assert registry.is_reached == (trusting != "NOTHING")
    assert ("UnknownIssuer" in cause) != registry.is_reached

"""Which port `serve` takes. The system's refusals are played by a mock, and nothing listens."""

import errno
from unittest import mock

import pytest
from checks import assert_refused, call

from hedgerow.cli import serve


@pytest.fixture
def refuse(monkeypatch, tmp_path):
    monkeypatch.setenv("HEDGEROW_DATABASE", str(tmp_path / "unused"))

    def install(ports, code):
        def create_server(address, **options):
            if address[1] in ports:
                raise OSError(code, "refused")
            return mock.Mock(port=address[1])

        monkeypatch.setattr(serve.socket, "create_server", create_server)

    return install


@pytest.mark.parametrize("code", [errno.EACCES, 10013, errno.EADDRINUSE, 10048])
def test_a_block_of_refused_ports_is_passed_over(refuse, code):
    refuse(range(7981, 8181), code)
    assert serve._listen("127.0.0.1", serve._USUAL_PORTS).port == 8181


@pytest.mark.parametrize(
    ("platform", "port", "code", "words"),
    [
        ("win32", 8000, 10013, "port 8000 is reserved"),
        ("win32", 80, errno.EACCES, "port 80 is reserved"),
        ("linux", 8000, errno.EACCES, "port 8000 is reserved"),
        ("linux", 80, errno.EACCES, "above 1023"),
        ("win32", 8000, 10048, "port 8000 is in use"),
        ("win32", None, 10013, "ports 8000 to 8999 are all"),
    ],
)
def test_a_refused_port_gets_true_advice(refuse, monkeypatch, platform, port, code, words):
    refuse(range(65536), code)
    monkeypatch.setattr(serve, "sys", mock.Mock(platform=platform))
    assert_refused(call("serve", "--no-browser", *(["--port", port] if port else [])), words)

import gzip
import re
import shutil
import socket
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from checks import assert_refused, call

from hedgerow.cli import serve
from hedgerow.site import files, scripts


def test_the_server_compresses_and_caches(server):
    with urlopen(server) as page:
        assert page.headers["Cache-Control"] == "no-cache"
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        static = re.search(r"static-\w+", page.read().decode())[0]
    with pytest.raises(HTTPError, match="304"):
        urlopen(Request(server, headers={"If-None-Match": page.headers["ETag"]}))
    address = f"{server}{static}/vendor/micropython.wasm"
    with urlopen(Request(address, headers={"Accept-Encoding": "gzip"})) as wasm:
        assert wasm.headers["Content-Type"] == "application/wasm"
        assert "immutable" in wasm.headers["Cache-Control"]
        assert gzip.decompress(wasm.read()).startswith(b"\0asm")
    with pytest.raises(HTTPError, match="404"):
        urlopen(f"{server}{static}/../../__init__.py")


def test_a_port_in_use_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("HEDGEROW_DATABASE", str(tmp_path / "unused"))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(call("serve", "--port", port, "--no-browser"), f"port {port} is in use")


def test_the_address_for_a_phone(monkeypatch, capsys):
    import ifaddr

    addresses = [ifaddr.IP(ip, 24, "") for ip in ("127.0.0.1", "192.168.1.20", "169.254.3.3")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", addresses)])
    assert serve._announce("0.0.0.0", 8000) == "http://127.0.0.1:8000/"
    assert re.findall(r"phone.*(http\S+)", capsys.readouterr().out) == ["http://192.168.1.20:8000/"]


@pytest.mark.heavy
def test_a_site_replaces_only_an_older_site(tmp_path):
    (tmp_path / "static-0123456789ab").mkdir()
    (tmp_path / "static-0123456789ab" / "engine.json").touch()
    (tmp_path / "CNAME").touch()
    for _ in range(2):
        assert call("site", tmp_path).returncode == 0
    assert (tmp_path / "CNAME").exists()
    assert len(list(tmp_path.glob("static-*"))) == 1
    assert 'href="hedgerow.html" download' in (tmp_path / "index.html").read_text(encoding="utf-8")
    assert b'id="carried"' in (tmp_path / "hedgerow.html").read_bytes()
    assert_refused(call("site", tmp_path / "index.html"), "a page of a static site")
    (tmp_path / "index.html").write_text("My own page")
    assert_refused(call("site", tmp_path), "index.html")
    assert (tmp_path / "index.html").read_text() == "My own page"


def test_the_one_file_replaces_only_an_older_one(one_file, tmp_path, monkeypatch):
    assert one_file.stat().st_size <= 10_000_000
    monkeypatch.setattr(files, "one_file", lambda: b"newer")
    path = Path(shutil.copy(one_file, tmp_path / "a.html"))
    assert call("site", path).returncode == 0
    assert path.read_bytes() == b"newer"
    path.write_text("My own page")
    assert_refused(call("site", path), "not Hedgerow's")
    assert_refused(call("site", tmp_path / "none" / "a.html"), "make its folder")
    assert [one.read_text() for one in tmp_path.iterdir()] == ["My own page"]


@pytest.mark.heavy
def test_stored_scripts_serve_only_the_sources_that_they_were_made_from(tmp_path, monkeypatch):
    web = tmp_path / "src/hedgerow/web"
    shutil.copytree(scripts._PACKAGE / "web", web)
    bundler = shutil.copytree(scripts._PACKAGE / "site", web.with_name("site")) / "bundle.js"
    stored = scripts.bundled()
    monkeypatch.setattr(scripts, "_STORE", Path(shutil.copy(scripts._STORE, tmp_path)))
    monkeypatch.setattr(scripts, "_PACKAGE", web.parent)
    monkeypatch.setattr(scripts, "_BUNDLER", bundler)
    assert scripts.bundled() == stored  # As when installed: there is nothing to bundle with.
    (web / "shared/dom.js").write_text("")
    with pytest.raises(scripts.BundleError, match="install it again"):
        scripts.bundled()

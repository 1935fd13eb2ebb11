"""How `serve` starts and ends."""

import signal
import subprocess
import sys

import httpx
import pytest
from checks import assert_refused, call


@pytest.mark.heavy
@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder as Linux does")
def test_it_needs_no_set_up_and_ends_quietly_with_its_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("HEDGEROW_DATABASE", "")
    command = [sys.executable, "-m", "hedgerow", "serve", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            address = server.stdout.readline().split()[-1]
            told = next(line for line in server.stdout if "rankings" in line)
            assert httpx.get(address, timeout=60).is_success
        finally:
            server.send_signal(signal.SIGHUP)
        assert server.communicate(timeout=60)[1] == ""
    assert str(tmp_path / "hedgerow" / "rankings.sqlite") in told
    assert "Nobody" in call("rankings", "table", "rating").stdout


def test_an_unknown_kind_of_database_is_refused():
    assert_refused(call("serve", "--database", "mysql://me:s3cret@nowhere/x"), "postgresql://")

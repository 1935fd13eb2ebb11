"""How `serve` ends."""

import os
import signal
import subprocess

import httpx
import pytest
from serving import serving


@pytest.mark.heavy
@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGHUP")
def test_a_closing_terminal_ends_the_server_quietly():
    with serving(stderr=subprocess.PIPE) as (address, process):
        assert httpx.get(address, timeout=60).is_success
        process.send_signal(signal.SIGHUP)
        assert process.communicate(timeout=60)[1] == ""

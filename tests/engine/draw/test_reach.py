"""A QR code is printed only with an address that a phone can open."""

import pytest
from checks import assert_refused, call

from hedgerow.engine.draw.reach import ANYWHERE, DEVICE, NETWORK, reach_of

HOSTS = {
    DEVICE: "localhost LOCALHOST. a.localhost 127.0.0.1 127.1 0.0.0.0 [::1] [::] me@localhost",
    NETWORK: "laptop pc.local a.b.home.arpa 10.1.2.3 172.31.0.1 192.168.1.5 100.64.0.1 [fe80::1]",
    ANYWHERE: "example.org localhost.example.org a.plan 172.32.0.1 10.example.org [2001:db8::1]",
}


@pytest.mark.parametrize("reach", HOSTS)
def test_the_reach_of_each_kind_of_host(reach):
    for host in HOSTS[reach].split():
        for rest in ("", ":8000/a.b/", "?to=a@example.org"):
            assert reach_of(f"http://{host}{rest}") == reach, host + rest
    assert reach_of("file://example.org/index.html") == DEVICE


def test_the_command_refuses_this_computer_and_tells_of_a_private_network(tmp_path):
    def sheet(host):
        return call("maze", "-o", "a.svg", "--qr-address", f"http://{host}/", cwd=tmp_path)

    assert_refused(sheet("localhost:8000"), "only on this computer")
    assert "only a phone on that network" in sheet("192.168.1.5").stderr
    assert "phone" not in sheet("example.org").stderr

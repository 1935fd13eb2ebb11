"""From where a web address can be opened. A QR code is of use only as far as that."""

from __future__ import annotations

from ..core.values import is_digits

DEVICE, NETWORK, ANYWHERE = "device", "network", "anywhere"

_LOCAL_ENDINGS = ("local", "lan", "internal", "home.arpa")
# Private, link-local and shared networks: the first number, and the range of the second.
_LOCAL_NUMBERS = {10: (0, 255), 100: (64, 127), 169: (254, 254), 172: (16, 31), 192: (168, 168)}


def reach_of(address: str) -> str:
    """On the `DEVICE` that serves it, within its own `NETWORK`, or `ANYWHERE`."""
    scheme, _, host = address.lower().partition("://")
    for mark in "/\\?#":
        host = host.split(mark)[0]
    host = host.split("@")[-1]
    if scheme not in ("http", "https"):
        return DEVICE
    if host.startswith("["):
        return _of_ipv6(host[1:].split("]")[0])
    host = host.split(":")[0].rstrip(".")
    parts = host.split(".")
    if all(is_digits(part) for part in parts):
        return _of_ipv4([int(part) for part in parts] + [0])
    if parts[-1] == "localhost" or host == "localhost.localdomain":
        return DEVICE
    is_local = len(parts) == 1 or any(host.endswith("." + one) for one in _LOCAL_ENDINGS)
    return NETWORK if is_local else ANYWHERE


def _of_ipv4(numbers: list[int]) -> str:
    if numbers[0] in (0, 127):
        return DEVICE
    low, high = _LOCAL_NUMBERS.get(numbers[0], (1, 0))
    return NETWORK if low <= numbers[1] <= high else ANYWHERE


def _of_ipv6(host: str) -> str:
    first = host.split(":")[0]
    if not first.strip("0"):
        return DEVICE
    return NETWORK if first[:2] in ("fc", "fd", "fe") else ANYWHERE

"""The only unseeded randomness: the choice of a sheet or a deal when none is asked for."""

import os


def at_random(low: int, high: int) -> int:
    """A number from low to high, leaving the state of the `random` module alone."""
    return low + int.from_bytes(os.urandom(12)) % (high - low + 1)


def short_number() -> int:
    """Six digits are few enough for a person to copy."""
    return at_random(100_000, 999_999)

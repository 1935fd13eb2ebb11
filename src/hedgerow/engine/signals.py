"""Lets Ctrl-C through to a compiled loop. This module is never compiled."""


def heed_signals() -> None:
    """Python runs its signal handlers on entering any function of its own."""

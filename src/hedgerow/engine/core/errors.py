"""The one error that bad input raises."""

from __future__ import annotations


class HedgerowError(ValueError):
    """Bad input. The message names the value and the remedy, on one line."""


class Clash(HedgerowError):
    """Choices that cannot go together. The page words them by ``key``, and offers ``nearest``."""

    key = ""
    nearest: dict[str, str]


def clash(key: str, message: str, **nearest: str) -> Clash:
    """``nearest`` has the options to change for the nearest thing that works; "" is a default.

    Where no option would help, it has the blanks of the page's own message.
    """
    error = Clash(message)
    error.key = key
    error.nearest = nearest
    return error


def quote(value: object) -> str:
    """Show a user's value inside a message: on one line, and never at great length."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a number of more than 30 digits"
    text = repr(value)
    return text if len(text) <= 60 else text[:56] + "..." + text[-1]


def either(choices: list[str] | tuple[str, ...]) -> str:
    """Join choices as "a, b or c"."""
    if len(choices) == 1:
        return choices[0]
    return ", ".join(choices[:-1]) + " or " + choices[-1]

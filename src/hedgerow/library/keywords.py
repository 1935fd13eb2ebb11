"""Answers the keyword that other libraries have taught programmers to try."""

from __future__ import annotations

from functools import wraps

from ..engine.core.errors import HedgerowError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import ParamSpec, TypeVar

    Given = ParamSpec("Given")
    Result = TypeVar("Result")

_SHEET = (
    "a sheet number decides a maze: give sheet, from 1 to 999,999,999, to generate, book or stream"
)


class KeywordError(HedgerowError, TypeError):
    """Python's own error for an unknown keyword is a `TypeError`."""


def refuse_seed(keywords: Container[str], reason: str = _SHEET) -> None:
    if "seed" in keywords:
        raise KeywordError(f"there is no seed, since {reason}")


def without_seed(
    function: Callable[Given, Result], reason: str = _SHEET
) -> Callable[Given, Result]:
    @wraps(function)
    def checked(*values: Given.args, **keywords: Given.kwargs) -> Result:
        refuse_seed(keywords, reason)
        return function(*values, **keywords)

    return checked

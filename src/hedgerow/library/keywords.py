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


class KeywordError(HedgerowError, TypeError):
    """Python's own error for an unknown keyword is a `TypeError`."""


def refuse_seed(keywords: Container[str]) -> None:
    if "seed" in keywords:
        remedy = "give sheet, from 1 to 999,999,999, to generate, book or stream"
        raise KeywordError(f"there is no seed, since a sheet number decides a maze: {remedy}")


def without_seed(function: Callable[Given, Result]) -> Callable[Given, Result]:
    @wraps(function)
    def checked(*values: Given.args, **keywords: Given.kwargs) -> Result:
        refuse_seed(keywords)
        return function(*values, **keywords)

    return checked

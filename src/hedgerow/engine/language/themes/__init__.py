"""The line of each pair of start and goal, with one module for each language.

Each line is a whole sentence, since gender and case change more than a template's blanks.
"""

from __future__ import annotations


def lines_in(tag: str) -> dict[str, str]:
    """By the names of the pairs."""
    lines: dict[str, str] = __import__(__name__ + "." + tag, None, None, ["LINES"]).LINES
    return lines

"""Tells what kind of maze a file holds, by its content, and hands it to that kind's reader."""

from __future__ import annotations

import re

from ...engine.core.errors import HedgerowError
from ...output.files import decode_text
from ..decoding import kind_of
from .blocks import solve_blocks
from .lattice import solve_lattice
from .lines import TextLine, numbered
from .moving_ai import solve_map
from .pixels import solve_file, solve_pdf
from .puzzle import Ends, Solved
from .saved import solve_saved
from .table import solve_table

_KINDS = "a drawing in +--+ or #, a MovingAI map, a picture, a PDF, or Hedgerow's text, CSV or JSON"
_FROM_JSON = "solve the maze's JSON or its picture instead"
# Each pattern tells a line of a drawing that would be misread.
_UNREADABLE = (
    (r"\^[A-Z]\b.*\|", "text cannot be solved across levels: solve the maze's JSON instead"),
    (r"^(?=.*[/\\].*[/\\])[ /\\|_*•SE]+$", f"slanted walls cannot be read: {_FROM_JSON}"),
    (r'^(?=.*(_"|"_|_#"|[▀▄]))[ _"#▀▄█*•SE]+$', f"curved walls cannot be read: {_FROM_JSON}"),
    (r"^(?=.*(\|_|_\|))[ _|]+$", "walls of underscores cannot be read: draw them as +--+"),
)


def solve_content(content: bytes, ends: Ends) -> Solved:
    if kind := kind_of(content):
        return solve_file(content, kind, ends)
    if content.startswith(b"%PDF"):
        return solve_pdf(content, ends)
    text = decode_text(content)
    if text is None or "\0" in text:
        raise HedgerowError("it is neither a picture nor UTF-8 text: save it as one of them")
    if not text.strip():
        raise HedgerowError(f"it is empty: give {_KINDS}")
    if re.match(r'\s*\{\s*"', text):
        return solve_saved(content, ends)
    lines = numbered(text)
    if solved := solve_map(lines, ends) or solve_table(lines, ends):
        return solved
    _refuse_unreadable(lines)
    if solved := solve_lattice(lines, ends) or solve_blocks(lines, ends):
        return solved
    raise HedgerowError(f"no maze was found in it: give {_KINDS}")


def _refuse_unreadable(lines: list[TextLine]) -> None:
    for pattern, cause in _UNREADABLE:
        for line in lines:
            if re.search(pattern, line.text[:1000].replace("│", "|")):
                raise line.fault(cause)

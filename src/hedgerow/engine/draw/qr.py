"""A sheet's QR code: what it holds, and how it is drawn. The host's library makes its modules."""

from __future__ import annotations

from .drawing import Path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..maze.recipe import Recipe
    from .style import Style

LONGEST = 1000  # In bytes. They take 105 modules a side, which is 6 cm with the quiet zone.
_QUIET = 4  # The light modules that the standard asks for on each side.
_LEAST_MODULE = 1.5  # In points: 0.53 mm, and over 3 pixels at 150 dpi.
_LEAST_SIDE = 64


def code_text(recipe: Recipe, style: Style) -> str:
    """The link to the maze, or its recipe if the page has no address.

    Of the looks, a link has only those that choose the walker: every letter enlarges the code. A
    picture's rim is left out if only the cells fit.
    """
    before = after = ""
    if style.qr_address:
        before = style.qr_address + "#"
        after = "&theme=" + style.theme if style.own_theme.is_decorated else ""
        after += "&pair=" + style.own_pair.name if style.own_pair else ""
        for key, name in zip(("hero", "goal"), style.own_names):
            after += f"&{key}={name}" if name else ""
    whole = before + recipe.text + after
    return whole if is_readable(whole) else before + recipe.text.split("/rim=")[0] + after


def is_readable(text: str) -> bool:
    """Whether a text is short enough for a code that fits on a sheet and that a phone can read."""
    return len(text.encode()) <= LONGEST


class Code:
    """``rows`` have a 1 for each dark module, and no border. ``side`` includes the quiet zone."""

    def __init__(self, rows: Sequence[str]) -> None:
        self._rows = rows
        self._count = len(rows) + 2 * _QUIET
        self.side = max(self._count * _LEAST_MODULE, _LEAST_SIDE)

    def paths(self, left: float, top: float) -> list[Path]:
        """Black on white whatever the sheet's colours, since not every reader takes others."""
        bars = []
        for y, row in enumerate(self._rows, _QUIET):
            x = _QUIET
            for run in row.split("0"):
                if run:
                    bars.append(_box(x, y, x + len(run), y + 1))
                x += len(run) + 1
        place = (left, top, self.side / self._count)
        return [
            Path("qr-ground", _box(0, 0, self._count, self._count), place, fill="#ffffff"),
            Path("qr", "".join(bars), place, fill="#000000"),
        ]


def _box(left: int, top: int, right: int, bottom: int) -> str:
    return f"M{left} {top}L{right} {top}L{right} {bottom}L{left} {bottom}Z"

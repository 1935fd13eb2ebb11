"""Reads the walls and the marks of a drawing of posts and walls. A step is a cell."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .floor import TO_TILES, dots_of
from .lines import DOTS, Line, flags, redrawn
from .outline import Outline
from .plan import MARK_LETTERS, Plan
from .posts import Posts
from .puzzle import MAX_TILES, Point, check_size
from .routing import find_route

_OPEN = f"[ *.v^<>{MARK_LETTERS}]"  # What may stand in a passage.
_MARK = re.compile(rf"(?<![^\W_])[{MARK_LETTERS}](?![^\W_])")
_BRIDGE = re.compile(r"=.=|\|.\|")
_FROM_JSON = "solve the maze's JSON instead"


class Lattice:
    def __init__(self, lines: list[Line], posts: Posts) -> None:
        self._lines = lines
        self._posts = posts
        self._span = posts.right - posts.left + 1
        columns = self._span // posts.pitch
        check_size(columns, len(posts.bands) // 2, "cells", MAX_TILES // 4)
        if not columns:
            raise posts.bands[0][0].fault("the drawing has only one column of posts")
        self._width = width = 2 * columns + 1
        rows = [
            self._cell_row(band) if y % 2 else self._post_row(band[0])
            for y, band in enumerate(posts.bands)
        ]
        self._check_ends(rows)
        tiles = b"".join(rows).translate(TO_TILES)
        # A rectangle has every post of its outer wall, however many gaps it has.
        sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
        if all(all(side[2:-2:2]) for side in sides):
            outline = Outline.of_box(width, len(rows))
        else:
            outline = Outline.of_shape(dots_of(tiles, width), 1)
        numbers = [band[0].number for band in posts.bands]
        self._plan = Plan(tiles, width, outline, self._marks(outline), numbers, scale=2)

    def route(self, start: Point | None, ends: Sequence[Point]) -> list[Point]:
        return find_route(self._plan, start, ends)

    def drawn(self, route: Sequence[Point]) -> str:
        posts, changed = self._posts, {}
        for band in posts.bands[1::2]:
            for number, _ in band:
                text = self._lines[number - 1].text
                inside = re.sub(f"[{DOTS}]", " ", text[posts.left : posts.right])
                changed[number] = list(text[: posts.left] + inside + text[posts.right :])
        for x, y in route:
            band = posts.bands[2 * y + 1]
            letters = changed[band[(len(band) - 1) // 2].number]
            first = posts.left + x * posts.pitch + 1
            middle = first + (posts.pitch - 2) // 2
            letters += " " * (middle + 1 - len(letters))
            if not _MARK.search("".join(letters[first : first + posts.pitch - 1])):
                letters[middle] = "*"
        return redrawn(self._lines, changed)

    def _inside(self, line: Line) -> str:
        """The part of a line between the outer posts. Beyond them there may be labels."""
        left, right = self._posts.left, self._posts.right
        beyond = line.text[:left] + " " * self._span + line.text[right + 1 :]
        if stray := re.search(r"[|+]", beyond):
            raise line.fault("this wall stands outside the others: line it up", stray.start())
        return line.text[left : right + 1].ljust(self._span)

    def _post_row(self, line: Line) -> bytearray:
        """1 for each post and each wall across."""
        text, pitch = self._inside(line), self._posts.pitch
        letters = self._posts.letters + "-=|"
        post = f"(?:[{re.escape(letters)}]|{_OPEN})"
        spaced = f"| [-=]{{{pitch - 3}}} " if pitch > 3 else ""
        side = f"(?:[-=]{{{pitch - 1}}}{spaced}|{_OPEN}{{{pitch - 1}}})"
        good = _matched(f"(?:{post}{side})*+{post}?", text)
        if good < len(text):
            cause = f"{text[good : good + pitch - 1]!r} is neither a whole wall nor a passage"
            raise line.fault(f"{cause}: posts stand {pitch} apart", self._posts.left + good)
        row = bytearray(self._width)
        row[::2] = flags(text[::pitch], letters)
        row[1::2] = flags(text[pitch // 2 :: pitch], "-=")
        return row

    def _cell_row(self, band: list[Line]) -> bytearray:
        """1 for each upright wall, and for each cell that is filled in."""
        pitch, left = self._posts.pitch, self._posts.left
        row = bytearray(self._width)
        for line in band:
            text = self._inside(line)
            side = f"(?:[|]|{_OPEN})"
            good = _matched(f"(?:{side}[^|=]{{{pitch - 1}}})*+(?:{side}[^|=]*)?", text)
            if good < len(text):
                first = good - good % pitch
                if good % pitch and _BRIDGE.fullmatch(text[first + 1 : first + pitch]):
                    raise line.fault(
                        f"text cannot show where a bridge leads: {_FROM_JSON}", left + good
                    )
                cause = (
                    f"{text[good]!r} is inside a cell"
                    if good % pitch
                    else f"{text[good]!r} is no wall"
                )
                raise line.fault(f"{cause}: a wall is a | under a post", left + good)
            walls = flags(text[::pitch], "|")
            if line is not band[0] and walls != row[::2]:
                raise line.fault(
                    "its walls differ from those above it: add a line of posts between"
                )
            row[::2] = walls
            if "#" * (pitch - 1) in text:
                cells = (text[x : x + pitch - 1] for x in range(1, len(text), pitch))
                row[1::2] = bytes(not cell.strip("#") for cell in cells)
        return row

    def _check_ends(self, rows: list[bytearray]) -> None:
        """A wall has a post at each end. A line that was cut short or shifted has lost some."""
        posts = self._posts
        for y in range(0, len(rows), 2):
            across = int.from_bytes(rows[y][1::2], "little")
            needed = across | across << 8
            for cells in rows[max(y - 1, 1) : y + 2 : 2]:
                needed |= int.from_bytes(cells[::2], "little")
            if missing := needed & ~int.from_bytes(rows[y][::2], "little"):
                column = posts.left + (missing & -missing).bit_length() // 8 * posts.pitch
                raise posts.bands[y][0].fault("a wall ends here with no post: add one", column)

    def _marks(self, outline: Outline) -> dict[str, list[int]]:
        """A mark stands in a cell or in a passage."""
        marks: dict[str, list[int]] = {}
        for y, band in enumerate(self._posts.bands):
            for line in band:
                text = self._inside(line)
                for match in _MARK.finditer(text) if re.search("[A-Za-z]", text) else ():
                    x, offset = divmod(match.start(), self._posts.pitch)
                    tile = y * self._width + 2 * x + (offset > 0)
                    if (y % 2 or offset) and outline.holds(tile):
                        marks.setdefault(match[0].upper(), []).append(tile)
        return marks


def _matched(pattern: str, text: str) -> int:
    match = re.match(pattern, text)
    return match.end() if match else 0

"""Reads the walls and the marks of a drawing of posts and walls. A step is a cell."""

from __future__ import annotations

import re

from PIL import Image

from ..decoding import where
from .floor import TO_TILES, image_of
from .lines import DOTS, MARK_LETTERS, Marks, TextLine, flags, marks_in, numbered, redrawn
from .outline import shape_within
from .plan import Plan
from .posts import Posts, find_posts, with_cell_rows
from .puzzle import MAX_TILES, Ends, Point, Solved, check_size

_OPEN = f"[ *.v^<>{MARK_LETTERS}]"  # What may stand in a passage.
_MARK = re.compile(rf"(?<![^\W_])[{MARK_LETTERS}](?![^\W_])")
_BRIDGE = re.compile(r"=.=|\|.\|")
_FROM_JSON = "solve the maze's JSON instead"


def solve_lattice(lines: list[TextLine], ends: Ends) -> Solved | None:
    """None if the text is no such drawing."""
    if not (posts := find_posts(lines)):
        return None
    width = posts.width
    check_size(width // 2, len(posts.bands) // 2, "cells", MAX_TILES // 4)
    if width == 1:
        raise posts.bands[0][0].fault("the drawing has only one column of posts")
    rows = [
        _cell_row(posts, band) if y % 2 else _post_row(posts, band[0])
        for y, band in enumerate(posts.bands)
    ]
    _check_ends(posts, rows)
    walls = b"".join(rows)
    # A rectangle has every post of its outer wall, however many gaps it has.
    sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    is_box = all(all(side[2:-2:2]) for side in sides)
    inside = None if is_box else shape_within(where(image_of(walls, width), bool), 1)
    firsts, marks = [band[0] for band in posts.bands], _marks(posts, inside)
    route = Plan(walls.translate(TO_TILES), firsts, marks, inside, is_box, scale=2).steps(ends)
    return Solved(route, _drawn(lines, posts, route))


def _drawn(lines: list[TextLine], posts: Posts, route: list[Point]) -> str:
    if len(taller := with_cell_rows(lines)) > len(lines):  # The route needs rows to stand in.
        lines = numbered("\n".join(text for _, text in taller))
        posts = find_posts(lines) or posts
    cleared = {}
    for number, _ in (line for band in posts.bands[1::2] for line in band):
        text = lines[number - 1].text
        inside = re.sub(f"[{DOTS}]", " ", text[posts.left : posts.right])
        cleared[number] = TextLine(number, text[: posts.left] + inside + text[posts.right :])
    spots = []
    for x, y in route:
        band = posts.bands[2 * y + 1]
        number, text = cleared[band[(len(band) - 1) // 2].number]
        first = posts.left + x * posts.pitch + 1
        if not _MARK.search(text[first : first + posts.pitch - 1]):
            spots.append((number, first + (posts.pitch - 2) // 2))
    return redrawn(lines, list(cleared.values()), spots, "*")


def _post_row(posts: Posts, line: TextLine) -> bytearray:
    """1 for each post and each wall across."""
    text, pitch = posts.inside(line), posts.pitch
    letters = posts.letters + "-=|"
    post = f"(?:[{re.escape(letters)}]|{_OPEN})"
    spaced = f"| [-=]{{{pitch - 3}}} " if pitch > 3 else ""
    side = f"(?:[-=]{{{pitch - 1}}}{spaced}|{_OPEN}{{{pitch - 1}}})"
    good = _matched(f"(?:{post}{side})*+{post}?", text)
    if good < len(text):
        cause = f"{text[good : good + pitch - 1]!r} is neither a whole wall nor a passage"
        raise line.fault(f"{cause}: posts stand {pitch} apart", posts.left + good)
    row = bytearray(posts.width)
    row[::2] = flags(text[::pitch], letters)
    row[1::2] = flags(text[pitch // 2 :: pitch], "-=")
    return row


def _cell_row(posts: Posts, band: list[TextLine]) -> bytearray:
    """1 for each upright wall, and for each cell that is filled in."""
    row, pitch = bytearray(posts.width), posts.pitch
    side = f"(?:[|]|{_OPEN})"
    for line in band:
        text = posts.inside(line)
        good = _matched(f"(?:{side}[^|=]{{{pitch - 1}}})*+(?:{side}[^|=]*)?", text)
        if good < len(text):
            first, column = good - good % pitch, posts.left + good
            if good > first and _BRIDGE.fullmatch(text[first + 1 : first + pitch]):
                raise line.fault(f"text cannot show where a bridge leads: {_FROM_JSON}", column)
            cause = "is inside a cell" if good > first else "is no wall"
            raise line.fault(f"{text[good]!r} {cause}: a wall is a | under a post", column)
        walls = flags(text[::pitch], "|")
        if line is not band[0] and walls != row[::2]:
            raise line.fault("its walls differ from those above it: add a line of posts between")
        row[::2] = walls
        if "#" * (pitch - 1) in text:
            cells = (text[x : x + pitch - 1] for x in range(1, len(text), pitch))
            row[1::2] = bytes(not cell.strip("#") for cell in cells)
    return row


def _check_ends(posts: Posts, rows: list[bytearray]) -> None:
    """A wall has a post at each end. A line that was cut short or shifted has lost some."""
    for y in range(0, len(rows), 2):
        row, near = rows[y], rows[max(y - 1, 0) : y + 2]
        for x in (2 * match.start() for match in re.finditer(b"\0", row[::2])):
            if any(row[max(x - 1, 0) : x + 2]) or near[0][x] or near[-1][x]:
                column = posts.left + x // 2 * posts.pitch
                raise posts.bands[y][0].fault("a wall ends here with no post: add one", column)


def _marks(posts: Posts, inside: Image.Image | None) -> Marks:
    """A mark stands in a cell or in a passage."""
    letters = bytearray(posts.width * len(posts.bands))
    for y, band in enumerate(posts.bands):
        for text in map(posts.inside, band):
            for match in _MARK.finditer(text) if re.search("[A-Za-z]", text) else ():
                x, offset = divmod(match.start(), posts.pitch)
                x = 2 * x + (offset > 0)
                if (y % 2 or offset) and (not inside or inside.getpixel((x, y))):
                    letters[y * posts.width + x] = ord(match[0])
    return marks_in(letters.decode(), posts.width)


def _matched(pattern: str, text: str) -> int:
    match = re.match(pattern, text)
    return match.end() if match else 0

"""Reads a drawing in which each character is wall or floor, such as # and a space."""

from __future__ import annotations

import re
from collections import Counter
from itertools import compress, groupby, pairwise, takewhile
from statistics import mean, multimode

from PIL import ImageChops

from ..decoding import where
from .floor import TO_TILES, image_of
from .lines import (
    ARROWS,
    BLOCKS,
    DOTS,
    MARK_LETTERS,
    TextLine,
    check_whole,
    flags,
    has_word,
    marks_in,
    redrawn,
)
from .outline import area, box_within, edge_of, shape_within
from .plan import Plan
from .puzzle import Ends, Point, Solved, check_size

_WALLS = "#" + BLOCKS
_OTHER_WALLS = "@%Xx*W+"  # In a drawing that has next to none of the usual ones.
_FLOORS = ".·░□"
_OTHER_FLOORS = "-_,oO0"  # In a drawing that has next to no other floor.
_WALLED = 0.85  # The least share of a shape's edge that is wall.
_MARK = re.compile(f"[{MARK_LETTERS}]")


def solve_blocks(lines: list[TextLine], ends: Ends) -> Solved | None:
    """None if the text is no such drawing."""
    counts = Counter(letter for _, text in lines for letter in text[:200])
    wall = max(_WALLS + _OTHER_WALLS, key=lambda c: counts[c] * (4 if c in _WALLS else 1))
    walled = [text.strip()[:200] for _, text in lines if text.count(wall) > 1]
    counts = Counter("".join(text[::2] if _is_spaced(text) else text for text in walled))
    floor = max(_OTHER_FLOORS, key=counts.__getitem__)
    floors = _FLOORS + (floor if counts[floor] > sum(counts[c] for c in " " + _FLOORS) else "")
    rows = _rows(lines, wall, floors)
    if len(rows) < 2 or not any(wall in row.text for row in rows):
        return None
    # Without an outer wall, the first and the last rows may hold only spaces and marks.
    above = _margin(lines[: rows[0].number - 1][::-1], rows[0])
    below = _margin(lines[rows[-1].number :], rows[0])
    blocks = _Blocks(rows, wall, floors, ends)
    has_marks_outside = len(_MARK.findall("".join(row.text for row in above + below))) > 1
    if not blocks.is_box or (has_marks_outside and not any(blocks.marks)):
        blocks = _Blocks(above[::-1] + rows + below, wall, floors, ends, has_margin=True)
    route = blocks.plan(ends).steps(ends)
    return Solved(route, blocks.drawn(lines, route))


def _is_spaced(text: str) -> bool:
    return not text[1::2].strip()


def _margin(beyond: list[TextLine], row: TextLine) -> list[TextLine]:
    bare = re.compile(f"[ {MARK_LETTERS}{DOTS}]*")
    lines = list(takewhile(lambda one: bare.fullmatch(one.text) and not has_word(one.text), beyond))
    while lines and not (_MARK.search(lines[-1].text) or len(lines[-1].text) == len(row.text)):
        lines.pop()
    return lines


def _rows(lines: list[TextLine], wall: str, floors: str) -> list[TextLine]:
    """The drawing's lines, without the words round it."""
    drawn = re.compile(f"[{re.escape(wall + floors)}]")
    widths = multimode(len(text.rstrip()) for _, text in lines if wall in text)

    def is_caption(line: TextLine) -> bool:
        text = line.text.strip()
        rest = drawn.sub(" ", text) if wall.isalpha() or floors[-1].isalnum() else text
        fits = wall in text and len(line.text.rstrip()) in widths  # Then a digit is a mark.
        is_said = has_word(re.sub("(?i)([egbv])\\1+", " ", rest))
        is_said |= not fits and bool(re.search("[1-9]", rest))
        is_walled = text[:1] == text[-1:] == wall
        return is_said and not is_walled and 2 * len(drawn.findall(text)) < len(text)

    parts = []
    for part in (list(group) for is_said, group in groupby(lines, is_caption) if not is_said):
        if found := [index for index, line in enumerate(part) if drawn.search(line.text)]:
            parts.append(part[found[0] : found[-1] + 1])
    several = [part for part in parts if sum(len(line.text.strip()) > 2 for line in part) > 1]
    if len(several) > 1:
        words = next(filter(is_caption, lines[several[0][-1].number :]))
        raise words.fault("these words part two drawings: give a file with only one maze")
    return several[0] if several else max(parts, key=len, default=[])


def _empty_are_floor(rows: list[TextLine], texts: list[str], wall: str) -> bool:
    """Whether the empty lines are rows of floor, whose spaces an editor has stripped."""

    def has_posts(lines: list[str]) -> bool:  # As a maze has whose cells and walls take turns.
        return len(lines) % 2 == 1 and all({*text[::2]} == {wall} for text in lines[::2])

    filled = list(filter(None, texts))
    is_shape = wall * 3 in filled[0] and wall * 3 in filled[-1]  # Its left wall may be indented.
    sides = [(text.lstrip() if is_shape else text)[:1] + text[-1] for text in filled]
    is_walled = 3 * sides.count(wall * 2) > 2 * len(filled)
    is_double = len(filled) > 2 and not any(map(all, pairwise(texts)))
    if not is_double and (not is_walled or has_posts(texts) or len(filled) == 2):
        return True
    if is_walled and (is_double or has_posts(filled)):
        return False
    fix = "take it out, or write a dot in it, under a wall"
    raise rows[texts.index("")].fault(f"an empty line may be floor or a slip: {fix}")


class _Blocks:
    """A step is a character. Where a space follows each character, the two are one tile."""

    def __init__(
        self, rows: list[TextLine], wall: str, floors: str, ends: Ends, has_margin: bool = False
    ) -> None:
        self._wall, self._floors, self._dot = wall, floors, "+" if wall == "*" else "*"
        self._old_dots = DOTS.replace(wall, self._dot)
        texts = [row.text.rstrip() for row in rows]
        self._left = min(len(text) - len(text.lstrip(" ")) for text in texts if text)
        is_spaced = all(_is_spaced(text[self._left :]) for text in texts)
        self._stride = 2 if is_spaced and texts[0].count(wall) > 2 else 1
        is_even = len({len(row.text) for row in rows if row.text}) == 1
        if is_padded := has_margin and is_even:  # The spaces at both ends are part of the drawing.
            self._left %= self._stride
        texts = [text[self._left :: self._stride] for text in texts]
        width = len(rows[0].text[self._left :: self._stride]) if is_padded else max(map(len, texts))
        check_size(width, len(texts), "characters")
        whole = "".join(texts)
        has_spaces = " " in whole or not any(floor in whole for floor in floors)
        # A line of spaces from side to side is floor beyond doubt.
        full = [has_spaces and len(t) > self._left + self._stride * (width - 1) for _, t in rows]
        texts = [text or " " * is_full for text, is_full in zip(texts, full, strict=True)]
        if not (all(texts) or (has_spaces and _empty_are_floor(rows, texts, wall))):
            rows, texts = list(compress(rows, texts)), list(filter(None, texts))
        check_whole(rows, texts, wall)
        self._rows = rows
        if not is_even and "\t" not in whole:  # A tab is the better cause to tell.
            _check_lengths(rows, texts, wall, has_spaces)
        whole = self._known("".join(text.ljust(width) for text in texts), width, ends)
        self._floor = max(" " + floors, key=whole.count)
        whole, self.marks = whole.replace(wall, "#"), marks_in(whole, width)
        self._tiles = flags(whole, "#").translate(TO_TILES)
        self._solid = where(image_of(flags(whole, "#" + MARK_LETTERS), width), bool)
        # Where all the floor is spelt out, none of it is margin.
        self._box = box_within(self._solid) if has_spaces else None
        self.is_box = bool(self._box) or not has_spaces

    def plan(self, ends: Ends) -> Plan:
        """Between known ends, a drawing with no wall round it is floor to its edges."""
        (starts, goals), tiles = self.marks, image_of(self._tiles, self._solid.width)
        inside = self._box if self.is_box else shape_within(self._solid)
        if inside and not self.is_box and (ends.start or starts) and (ends.goals or goals):
            is_walled = mean(not tiles.getpixel(tile) for tile in edge_of(inside)) > _WALLED
            # Scattered blocks have walls for an edge too, but those have no floor within them.
            if not is_walled or 3 * area(ImageChops.darker(tiles, inside)) < area(inside):
                inside = None
        return Plan(self._tiles, self._rows, self.marks, inside, self.is_box)

    def drawn(self, lines: list[TextLine], route: list[Point]) -> str:
        clearing = str.maketrans(dict.fromkeys(self._old_dots, self._floor))
        cleared = [TextLine(number, text.translate(clearing)) for number, text in self._rows]
        places = ((cleared[y], self._left + x * self._stride) for x, y in route)
        free = " " + self._floors + ARROWS
        spots = ((row.number, at) for row, at in places if row.text[at : at + 1] in free)
        return redrawn(lines, cleared, spots, self._dot)

    def _known(self, whole: str, width: int, ends: Ends) -> str:
        """Two digits become S and E. A character that is given as an end is floor everywhere."""
        known = self._wall + self._floors + self._old_dots + ARROWS + MARK_LETTERS
        others = sorted(set(whole) - {" ", *known})
        digits = "".join(c for c in others if c in "0123456789")
        if len(digits) == sum(map(whole.count, digits)) == 2 and not _MARK.search(whole):
            whole = whole.translate(str.maketrans(digits, "SE"))
        given = "".join(whole[y * width + x :][:1] for x, y in ends.points() if x < width)
        if match := re.search(f"[^ {re.escape(known + given)}]", whole):
            y, x = divmod(match.start(), width)
            cause = f"{match[0]!r} is not a wall, floor or a mark"
            fix = f"write {self._wall}, a space, a dot, S or E, or give {x},{y} as --start or --end"
            raise self._rows[y].fault(f"{cause}: {fix}", self._left + x * self._stride)
        return whole


def _check_lengths(rows: list[TextLine], texts: list[str], wall: str, has_spaces: bool) -> None:
    """A line that lost or gained a character has all its later walls in the wrong place."""
    usual, count = Counter(map(len, texts)).most_common(1)[0]
    is_rectangle = len(texts[0]) == len(texts[-1]) == usual and 4 * count >= 3 * len(texts)
    for y, text in enumerate(texts if is_rectangle or not has_spaces else []):
        # Among spaces, a short row has a gap on the right, unless a wall stands just behind it.
        is_blind = text[usual - 2 :] == wall and {*map(len, texts[y - 1 : y + 2 : 2])} == {usual}
        if (is_blind or wall in text[usual:]) if has_spaces else len(text) != usual:
            cause = f"it has {len(text)} characters where the others have {usual}"
            raise rows[y].fault(f"{cause}: mend it")

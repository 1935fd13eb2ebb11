"""Reads a drawing in which each character is wall or floor, such as # and a space."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, takewhile

from .floor import TO_TILES, WALL, dots_of
from .lines import ARROWS, BLOCKS, DOTS, TextLine, check_unbroken, flags, has_word, redrawn
from .outline import Outline, corridor_in
from .plan import MARK_LETTERS, Plan
from .puzzle import Ends, Point, Solved, check_size, written
from .routing import find_route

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
    counts = Counter("".join(walled))
    floor = max(_OTHER_FLOORS, key=counts.__getitem__)
    is_floor = counts[floor] > sum(counts[letter] for letter in " " + _FLOORS)
    floors = _FLOORS + (floor if is_floor else "")
    rows = _rows(lines, wall, floors)
    if len(rows) < 2 or not any(wall in row.text for row in rows):
        return None
    check_unbroken(rows)
    blocks, field = _Blocks(rows, wall, floors), _with_margin(lines, rows)
    has_marks_outside = len(_MARK.findall("".join(row.text for row in set(field) - set(rows)))) > 1
    if not blocks.plan.outline.is_box or (has_marks_outside and not blocks.plan.marks):
        blocks = _Blocks(field, wall, floors, is_padded=_is_even(field))
    route = blocks.route(ends)
    return Solved(route, blocks.drawn(lines, route))


def _is_even(rows: list[TextLine]) -> bool:
    return len({len(row.text) for row in rows}) == 1


def _with_margin(lines: list[TextLine], rows: list[TextLine]) -> list[TextLine]:
    """Without an outer wall, the first and the last rows may hold only spaces and marks."""

    def is_row(line: TextLine) -> bool:
        is_bare = not line.text.strip(" " + MARK_LETTERS + DOTS) and not has_word(line.text)
        return is_bare and (bool(_MARK.search(line.text)) or len(line.text) == len(rows[0].text))

    above = list(takewhile(is_row, reversed(lines[: rows[0].number - 1])))
    return [*reversed(above), *rows, *takewhile(is_row, lines[rows[-1].number :])]


def _rows(lines: list[TextLine], wall: str, floors: str) -> list[TextLine]:
    """The drawing's lines, without the words round it and without empty lines."""
    drawn = re.compile(f"[{re.escape(wall + floors)}]")

    def is_caption(line: TextLine) -> bool:
        text = line.text.strip()
        rest = drawn.sub(" ", text) if wall.isalpha() or floors[-1].isalnum() else text
        is_said = has_word(re.sub("(?i)([egbv])\\1+", " ", rest)) or re.search("[1-9]", rest)
        is_walled = text[:1] == text[-1:] == wall
        return bool(is_said) and not is_walled and 2 * len(drawn.findall(text)) < len(text)

    parts = []
    for said, group in groupby(lines, is_caption):
        part = [] if said else list(group)
        if found := [index for index, line in enumerate(part) if drawn.search(line.text)]:
            parts.append(part[found[0] : found[-1] + 1])
    several = [part for part in parts if sum(len(line.text.strip()) > 2 for line in part) > 1]
    if len(several) > 1:
        words = next(filter(is_caption, lines[several[0][-1].number :]))
        raise words.fault("these words part two drawings: give a file with only one maze")
    rows = several[0] if several else max(parts, key=len, default=[])
    # A line of spaces from side to side is a straight corridor between two gaps.
    widest = max((len(row.text.rstrip()) for row in rows), default=0)
    return [row for row in rows if row.text.strip() or len(row.text) >= widest]


class _Blocks:
    """A step is a character. Where a space follows each character, the two are one tile."""

    def __init__(
        self, rows: list[TextLine], wall: str, floors: str, is_padded: bool = False
    ) -> None:
        """``is_padded`` says that the spaces at both ends of the rows are part of the drawing."""
        self._rows, self._wall, self._floors = rows, wall, floors
        self._dot = "+" if wall == "*" else "*"
        self._old_dots = DOTS.replace(wall, self._dot)
        texts = [row.text.rstrip() for row in rows]
        self._left = min(len(text) - len(text.lstrip(" ")) for text in texts if text)
        is_spaced = not any(text[self._left + 1 :: 2].strip() for text in texts)
        self._stride = 2 if is_spaced and texts[0].count(wall) > 2 else 1
        if is_padded:
            self._left %= self._stride
        texts = [text[self._left :: self._stride] for text in texts]
        width = len(rows[0].text[self._left :: self._stride]) if is_padded else max(map(len, texts))
        check_size(width, len(texts), "characters")
        has_spaces = any(" " in text for text in texts) or not any(
            floor in text for text in texts for floor in floors
        )
        # A tab is the better cause to tell.
        if not _is_even(rows) and not any("\t" in text for text in texts):
            self._check_lengths(texts, wall, has_spaces)
        whole = "".join(text.ljust(width) for text in texts)
        self._floor = max(" " + floors, key=whole.count)
        tiles = flags(whole.replace(wall, "#"), "#").translate(TO_TILES)
        marks: dict[str, list[int]] = {}
        for match in _MARK.finditer(whole):
            marks.setdefault(match[0].upper(), []).append(match.start())
        if has_spaces:
            solid = dots_of(flags(whole.replace(wall, "#"), "#" + MARK_LETTERS), width, 1)
            outline = Outline.around(solid, corridor_in(dots_of(tiles, width)))
        else:  # All the floor is spelt out, so none of it is margin.
            outline = Outline.of_box(width, len(texts))
        self.plan = Plan(tiles, width, outline, marks, [row.number for row in rows])

    def route(self, ends: Ends) -> list[Point]:
        """Between known ends, a drawing with no wall round it is floor to its edges."""
        self._check_letters(ends.points())
        plan = self.plan
        starts, goals = plan.marked()
        if (ends.start or starts) and (ends.goals or goals) and not self._has_outer_wall():
            whole = Outline.of_box(plan.width, len(self._rows)).inside
            plan = replace(plan, outline=Outline(whole, is_box=False))
        return find_route(plan, ends)

    def _has_outer_wall(self) -> bool:
        """Scattered blocks have walls for an edge too, but those have no floor within them."""
        outline, tiles = self.plan.outline, self.plan.tiles
        floor = len(tiles) - outline.clip(tiles).count(WALL)
        is_shape = outline.walled(tiles) > _WALLED and 3 * floor > outline.inside.area()
        return outline.is_box or is_shape

    def drawn(self, lines: list[TextLine], route: list[Point]) -> str:
        clearing = str.maketrans(dict.fromkeys(self._old_dots, self._floor))
        cleared = [TextLine(number, text.translate(clearing)) for number, text in self._rows]
        places = ((cleared[y], self._left + x * self._stride) for x, y in route)
        free = " " + self._floors + ARROWS
        spots = ((row.number, at) for row, at in places if row.text[at : at + 1] in free)
        return redrawn(lines, cleared, spots, self._dot)

    def _check_letters(self, given: list[Point]) -> None:
        """Any other character is a mark of the file's own, if it is given as an end."""
        known = self._wall + self._floors + self._old_dots + ARROWS + MARK_LETTERS
        unknown = re.compile(f"[^ {re.escape(known)}]")
        for y, row in enumerate(self._rows):
            for match in unknown.finditer(row.text.rstrip()):
                point = (match.start() - self._left) // self._stride, y
                if point not in given:
                    cause = f"{match[0]!r} is not a wall, floor or a mark"
                    fix = f"write {self._wall}, a space, a dot, S or E"
                    if sum(text.count(match[0]) for _, text in self._rows) == 1:
                        fix += f", or give {written(point)} as --start or --end"
                    raise row.fault(f"{cause}: {fix}", match.start())

    def _check_lengths(self, texts: list[str], wall: str, has_spaces: bool) -> None:
        """A line that lost or gained a character has all its later walls in the wrong place."""
        usual, count = Counter(map(len, texts)).most_common(1)[0]
        is_rectangle = len(texts[0]) == len(texts[-1]) == usual and 4 * count >= 3 * len(texts)
        for y, (row, text) in enumerate(zip(self._rows, texts, strict=True)):
            if len(text) == usual or (has_spaces and not is_rectangle):
                continue
            if has_spaces and len(text) < usual:
                # This is a gap on the right, unless a wall stands just behind it.
                is_blind = (
                    len(text) == usual - 1 and len(texts[y - 1]) == len(texts[y + 1]) == usual
                )
                if not (is_blind and text.endswith(wall)):
                    continue
            elif has_spaces and wall not in text[usual:]:
                continue
            raise row.fault(f"it has {len(text)} characters where the others have {usual}: mend it")

"""Reads a drawing in which each character is wall or floor, such as # and a space."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from .lines import ARROWS, BLOCKS, DOTS, Line, flags, has_word, redrawn
from .outline import Outline, wall_spans
from .plan import MARK_LETTERS, Plan
from .puzzle import Point, check_size
from .routing import find_route

_WALLS = "#" + BLOCKS
_OTHER_WALLS = "@%Xx*W+"  # In a drawing that has next to none of the usual ones.
_FLOORS = ".·░□"
_OTHER_FLOORS = "-_,oO0"  # In a drawing that has next to no other floor.


def find_blocks(lines: list[Line]) -> Blocks | None:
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
    return Blocks(lines, rows, wall, floors)


def _rows(lines: list[Line], wall: str, floors: str) -> list[Line]:
    """The drawing's lines, without the words round it and without empty lines."""
    drawn = re.compile(f"[{re.escape(wall + floors)}]")

    def is_caption(line: Line) -> bool:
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


class Blocks:
    """A step is a character. Where a space follows each character, the two are one tile."""

    def __init__(self, lines: list[Line], rows: list[Line], wall: str, floors: str) -> None:
        self._lines, self._rows = lines, rows
        self._dot = "+" if wall == "*" else "*"
        self._old_dots = DOTS.replace(wall, self._dot)
        texts = [row.text.rstrip() for row in rows]
        self._left = min(len(text) - len(text.lstrip(" ")) for text in texts if text)
        is_spaced = not any(text[self._left + 1 :: 2].strip() for text in texts)
        self._stride = 2 if is_spaced and texts[0].count(wall) > 2 else 1
        texts = [text[self._left :: self._stride] for text in texts]
        width = max(map(len, texts))
        check_size(width, len(texts), "characters")
        self._check_letters(wall, floors)
        has_spaces = any(" " in text for text in texts) or not any(
            floor in text for text in texts for floor in floors
        )
        self._check_lengths(texts, wall, has_spaces)
        whole = "".join(text.ljust(width) for text in texts)
        self._floor = max(" " + floors, key=whole.count)
        tiles = flags(whole.replace(wall, "#"), "#").translate(bytes([1, 0]).ljust(256))
        marks: dict[str, list[int]] = {}
        for match in re.finditer(f"[{MARK_LETTERS}]", whole):
            marks.setdefault(match[0].upper(), []).append(match.start())
        if has_spaces:
            spans = wall_spans(tiles, width, (tile for found in marks.values() for tile in found))
            outline = Outline.around(tiles, width, spans)
        else:  # All the floor is spelt out, so none of it is margin.
            outline = Outline.of_box(width, (0, 0, width - 1, len(texts) - 1))
        self._plan = Plan(tiles, width, outline, marks, [row.number for row in rows])

    def route(self, start: Point | None, ends: Sequence[Point]) -> list[Point]:
        return find_route(self._plan, start, ends)

    def drawn(self, route: Sequence[Point]) -> str:
        clearing = str.maketrans(dict.fromkeys(self._old_dots, self._floor))
        changed = {number: list(text.translate(clearing)) for number, text in self._rows}
        for x, y in route:
            letters, column = changed[self._rows[y].number], self._left + x * self._stride
            letters += " " * (column + 1 - len(letters))
            if letters[column] not in MARK_LETTERS:
                letters[column] = self._dot
        return redrawn(self._lines, changed)

    def _check_letters(self, wall: str, floors: str) -> None:
        known = wall + floors + self._old_dots + ARROWS + MARK_LETTERS
        unknown = re.compile(f"[^ {re.escape(known)}]")
        for row in self._rows:
            if match := unknown.search(row.text.rstrip()):
                cause = f"{match[0]!r} is not a wall, floor or a mark"
                raise row.fault(f"{cause}: write {wall}, a space, a dot, S or E", match.start())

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

"""Reads a table of numbers, as Hedgerow's CSV is: 1 is a wall, 2 the start and 3 an exit."""

from __future__ import annotations

import re
from array import array
from collections import Counter

from ...output.maps.tiles import DOOR, FLOOR, GOAL, ROUTE, START, WALL
from .lines import TextLine, check_unbroken, flags, has_word, redrawn
from .outline import Outline
from .plan import Plan
from .puzzle import Ends, Point, Solved, check_size
from .routing import find_route

_BETWEEN = ',;|\t "[]{}'
_ROW = re.compile(rf"[{re.escape(_BETWEEN)}]*\d([\d.{re.escape(_BETWEEN)}]|[eE]\+)*+")
_ZEROS = r"\.0+(?:[eE]\+0+)?\b"  # As spreadsheets and NumPy write a whole number.
_SIZE = re.compile(r"\d+([,;\s]+\d+)?")  # Or a start or an end, in a line above the rows.
_DRAWN = re.compile(r"(?=.*[ .])(?=.*[#█@%Xx*W+|])[-#█@%Xx*W+|. SEGABF]{3,}")
_DIGITS = "".join(map(str, range(DOOR + 1)))
_MEANINGS = "0 for floor, 1 for a wall, 2 for the start or 3 for an exit"


def solve_table(lines: list[TextLine], ends: Ends) -> Solved | None:
    """None unless most of the text is rows of digits."""
    if not (rows := _rows(lines)):
        return None
    check_unbroken(rows)
    sample = rows[len(rows) // 2].text.strip(_BETWEEN)
    comma = next((comma for comma in ",;\t| " if comma in sample), "")
    check_size(len(_digits(rows[0], comma)), len(rows), "numbers")
    texts = [_digits(row, comma) for row in rows]
    width = Counter(map(len, texts)).most_common(1)[0][0]
    for row, text in zip(rows, texts, strict=True):
        if len(text) != width:
            raise row.fault(f"it has {len(text)} numbers where the others have {width}: mend it")
    whole = "".join(texts)
    marks = {
        letter: [match.start() for match in re.finditer(str(number), whole)]
        for letter, number in (("S", START), ("E", GOAL))
    }
    tiles, outline = flags(whole, _DIGITS.replace(str(WALL), "")), Outline.of_box(width, len(rows))
    route = find_route(Plan(tiles, width, outline, marks, [row.number for row in rows]), ends)
    unmarked = [(x, y) for x, y in route if int(texts[y][x]) not in (START, GOAL)]
    return Solved(route, _drawn(lines, rows, unmarked))


def _rows(lines: list[TextLine]) -> list[TextLine]:
    """Titles may stand above and below."""
    filled = [line for line in lines if line.text.strip(_BETWEEN)]
    found = [index for index, line in enumerate(filled) if _ROW.fullmatch(line.text)]
    numbers = sum(len(filled[index].text) for index in found)
    if len(found) < 2 or numbers < sum(len(text) for _, text in filled if not has_word(text)) / 2:
        return []
    if sum(bool(_DRAWN.fullmatch(text.strip())) for _, text in filled) > 2:
        return []  # The numbers only stand above a drawing.
    first, last = found[0], found[-1]
    # A first or last row with a slip in it is no title.
    while first and _is_row(filled[first - 1]):
        first -= 1
    while last + 1 < len(filled) and _is_row(filled[last + 1]):
        last += 1
    shortest = len(filled[last].text.strip(_BETWEEN)) * 2 // 3
    while len(text := filled[first].text.strip(_BETWEEN)) < shortest and _SIZE.fullmatch(text):
        first += 1
    return filled[first : last + 1]


def _is_row(line: TextLine) -> bool:
    values = re.sub(f"[{re.escape(_BETWEEN)}]", " ", line.text).split()
    return 2 * sum(value in ("0", "1") for value in values) > len(values)


def _digits(row: TextLine, comma: str) -> str:
    text = re.sub(f'{_ZEROS}|"', "", row.text).strip(_BETWEEN)
    if not comma:
        values = list(text)
    else:
        values = text.split() if comma == " " else text.replace(" ", "").split(comma)
    if wrong := set(values).difference(_DIGITS):
        index = min(map(values.index, wrong))
        raise row.fault(f"value {index + 1} is {values[index][:20]!r}: write {_MEANINGS}")
    return "".join(values)


def _drawn(lines: list[TextLine], rows: list[TextLine], route: list[Point]) -> str:
    cleared = [TextLine(number, text.replace(str(ROUTE), str(FLOOR))) for number, text in rows]
    columns = {
        y: array("i", (match.start() for match in re.finditer(rf"\d({_ZEROS})?", rows[y].text)))
        for y in {y for _, y in route}
    }
    return redrawn(lines, cleared, ((rows[y].number, columns[y][x]) for x, y in route), str(ROUTE))

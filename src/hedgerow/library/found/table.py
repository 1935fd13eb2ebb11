"""Reads a table of numbers, as Hedgerow's CSV is: 1 is a wall, 2 the start and 3 an exit."""

from __future__ import annotations

import re
from array import array
from itertools import takewhile
from statistics import mode

from ...output.maps.tiles import DOOR, FLOOR, GOAL, ROUTE, START, WALL
from .lines import TextLine, check_whole, flags, has_word, marks_in, redrawn
from .plan import Plan
from .puzzle import Ends, Point, Solved, check_size

_BETWEEN = ',;|\t "[]{}'
_ROW = re.compile(rf"[{re.escape(_BETWEEN)}]*\d([\d.{re.escape(_BETWEEN)}]|[eE]\+)*+")
_ZEROS = r"(?:\.0+|(?:\.0+)?[eE]\+0+)\b"  # As spreadsheets and NumPy write a whole number.
_SIZE = re.compile(r"\d+([,;\s]+\d+)?")  # Or a start or an end, in a line above the rows.
_DRAWN = re.compile(r"(?i)(?=.*[#█@%x*W+|─│])[-#█@%x*W+|─-╿. _oSEGABF]{3,}")
_DIGITS = "".join(map(str, range(DOOR + 1)))
_MEANINGS = "0 for floor, 1 for a wall, 2 for the start or 3 for an exit"


def solve_table(lines: list[TextLine], ends: Ends) -> Solved | None:
    """None unless most of the text is rows of digits."""
    if not (rows := _rows(lines)):
        return None
    sample = rows[len(rows) // 2].text.strip(_BETWEEN)
    comma = next((comma for comma in ",;\t| " if comma in sample), "")
    check_size(len(_digits(rows[0], comma)), len(rows), "numbers")
    texts = [_digits(row, comma) for row in rows]
    check_whole(rows, texts, str(WALL))
    width = mode(map(len, texts))
    for row, text in zip(rows, texts, strict=True):
        if len(text) != width:
            raise row.fault(f"it has {len(text)} numbers where the others have {width}: mend it")
    whole = "".join(texts)
    marks = marks_in(whole.translate(str.maketrans(f"{START}{GOAL}", "SE")), width)
    route = Plan(flags(whole, _DIGITS.replace(str(WALL), "")), rows, marks).steps(ends)
    unmarked = [(x, y) for x, y in route if int(texts[y][x]) not in (START, GOAL)]
    return Solved(route, _drawn(lines, rows, unmarked))


def _rows(lines: list[TextLine]) -> list[TextLine]:
    """Titles may stand above and below."""
    filled = [line for line in lines if line.text.strip(_BETWEEN)]
    found = [index for index, line in enumerate(filled) if _ROW.fullmatch(line.text)]
    numbers = sum(len(filled[index].text) for index in found)
    is_few = numbers < sum(len(text) for _, text in filled if not has_word(text)) / 2
    if len(found) < 2 or is_few or sum(bool(_DRAWN.fullmatch(t.strip())) for _, t in filled) > 2:
        return []  # Numbers may stand above a drawing.
    # A first or last row with a slip in it is no title.
    first = found[0] - len([*takewhile(_is_row, reversed(filled[: found[0]]))])
    last = found[-1] + len([*takewhile(_is_row, filled[found[-1] + 1 :])])
    shortest = len(filled[last].text.strip(_BETWEEN)) * 2 // 3
    while len(text := filled[first].text.strip(_BETWEEN)) < shortest and _SIZE.fullmatch(text):
        first += 1
    return filled[first : last + 1]


def _is_row(line: TextLine) -> bool:
    values = re.sub(f"[{re.escape(_BETWEEN)}]", " ", line.text).split()
    return 2 * sum(value in ("0", "1") for value in values) > len(values)


def _digits(row: TextLine, comma: str) -> str:
    text = re.sub(f'{_ZEROS}|"', "", row.text).strip(_BETWEEN)
    packed = text.replace(" ", "")
    values = text.split() if comma == " " else packed.split(comma) if comma else list(text)
    if wrong := set(values).difference(_DIGITS):
        index = min(map(values.index, wrong))
        raise row.fault(f"value {index + 1} is {values[index][:20]!r}: write {_MEANINGS}")
    return "".join(values)


def _drawn(lines: list[TextLine], rows: list[TextLine], route: list[Point]) -> str:
    cleared = [TextLine(number, text.replace(str(ROUTE), str(FLOOR))) for number, text in rows]
    value, used = re.compile(rf"\d({_ZEROS})?"), {y for _, y in route}
    columns = {y: array("i", (one.start() for one in value.finditer(rows[y].text))) for y in used}
    return redrawn(lines, cleared, ((rows[y].number, columns[y][x]) for x, y in route), str(ROUTE))

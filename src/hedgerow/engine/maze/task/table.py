"""Reads a teacher's questions: from a spreadsheet's text, from a list of rows, or from a recipe."""

from __future__ import annotations

from ...core.errors import HedgerowError, clash, quote
from ...core.values import is_digits, plain, read_line
from ...grids.outlines.mask import unescaped, write_word
from .letters import small
from .quiz import Questions

TYPE_CHECKING = False
if TYPE_CHECKING:
    Row = tuple[int, list[str]]  # Its number, as the spreadsheet shows it, and its cells.

_FEWEST, _MOST = 5, 100
_LONGEST_QUESTION, _LONGEST_ANSWER = 80, 40
_LONGEST_TEXT = 200_000
# The words of a header.
_QUESTION = "question questions q prompt problem вопрос вопросы سؤال السؤال الأسئلة"
_ANSWER = "answer answers correct right solution ответ ответы правильный جواب الجواب إجابة الإجابة"
_WRONG = (
    "wrong incorrect false distractor decoy option choice other alternative "
    "неверный неверные неправильный неправильные вариант خاطئة الخاطئة خاطئ خطأ خيار"
)
# What else a column may be called.
_HEADINGS = (
    f"{_QUESTION} {_ANSWER} word words term definition meaning translation vocabulary clue front "
    "back country countries state capital capitals city sum calculation result fraction fractions "
    "decimal percent percentage equivalent simplified opposite synonym antonym singular plural "
    "verb noun adjective tense animal element symbol event date english french german spanish "
    "arabic russian français deutsch español land hauptstadt pays capitale país "
    "слово перевод значение термин страна государство столица пример задание дробь английский "
    "русский الكلمة كلمة المعنى معناها الترجمة المفرد الجمع الدولة البلد العاصمة الكسر"
)
_NUMBERING = ("#", "no", "no.", "nr", "nr.", "№", "م")


def read_questions(value: object) -> Questions:
    rows = _rows(value)
    if not _FEWEST <= len(rows) <= _MOST:
        found = f"{len(rows):,}" + (f", and the last is in row {rows[-1][0]}" if rows else "")
        problem = f"a maze takes {_FEWEST} to {_MOST} questions, but there are {found}"
        remedy = "give a row for each, with the question and then its answer"
        limits = {"least": str(_FEWEST), "most": str(_MOST), "count": str(len(rows))}
        raise clash("rows", f"{problem}: {remedy}", **limits)
    table = [_checked(number, cells) for number, cells in rows]
    questions = [row[0] for row in table]
    for at, row in enumerate(table):
        number, other = str(rows[at][0]), str(rows[questions.index(row[0])][0])
        if other != number:
            problem = f"row {number} repeats the question of row {other}, {quote(row[0])}"
            raise clash("repeated", f"{problem}: remove one", row=number, other=other, text=row[0])
        if len(set(row[1:] + [one[1] for one in table])) < 3:
            problem = f"row {number} has too few different answers to choose from"
            raise clash("alike", f"{problem}: add two wrong ones after its answer", row=number)
    return Questions(table, "+".join([",".join(map(write_word, row)) for row in table]))


def row_with(value: object, text: str) -> int:
    """The number of the first row that has a question or an answer, in a table that can be read."""
    return next(number for number, cells in _rows(value) if text in _checked(number, cells))


def _rows(value: object) -> list[Row]:
    return _body([(number, cells) for number, cells in enumerate(_cells(value), 1) if any(cells)])


def _cells(value: object) -> list[list[str]]:
    if isinstance(value, (list, tuple)) and all(isinstance(row, (list, tuple)) for row in value):
        return [["" if cell is None else str(cell).strip() for cell in row] for row in value]
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        raise HedgerowError(f"questions must be a short table, not {quote(value)}")
    if "+" in value and not value.strip("abcdefghijklmnopqrstuvwxyz0123456789_,+"):
        rows = [[unescaped(one, "questions") for one in row.split(",")] for row in value.split("+")]
        return [["question", "answer"]] + rows  # So that no row of its own is taken for a header.
    text = value.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    tables = [
        _split(text, separator) for separator in "\t;\u061b,\u060c" if separator in text + ","
    ]
    filled = [len([row for row in table if len(row) - row.count("") > 1]) for table in tables]
    # Commas also stand inside texts and numbers, so they count only if the others part few rows.
    return next(
        table for table, count in zip(tables, filled) if 2 * count > max(filled) or not max(filled)
    )


def _split(text: str, separator: str) -> list[list[str]]:
    """As `csv` does, which MicroPython lacks. A quote that does not enclose its cell is text."""
    pieces = [
        (cell, at == 0)
        for line in text.split("\n")
        for at, cell in enumerate(line.split(separator))
    ]
    rows: list[list[str]] = []
    at = 0
    while at < len(pieces):
        cell, is_first = pieces[at]
        whole, end = cell.lstrip(), at + 1
        while whole[:1] == '"' and whole.count('"') % 2 and end < min(len(pieces), at + 20):
            whole, end = whole + ("\n" if pieces[end][1] else separator) + pieces[end][0], end + 1
        whole = whole.rstrip()
        is_quoted = (
            len(whole) > 1
            and whole[0] == whole[-1] == '"'
            and '"' not in whole[1:-1].replace('""', "")
        )
        rows += [[]] if is_first else []
        rows[-1].append((whole[1:-1].replace('""', '"') if is_quoted else cell).strip())
        at = end if is_quoted else at + 1
    return rows


def _body(rows: list[Row]) -> list[Row]:
    """Without a title, a header or other columns, and with the question and the answer first."""
    for at, (_, cells) in enumerate(rows[:10]):
        asked = _headed(cells, _QUESTION)[:1]
        answered = [k for k in _headed(cells, _ANSWER) if k not in _headed(cells, _WRONG) + asked]
        if asked and answered:
            return _under(rows[at:], asked + answered)
    while rows and len(rows[0][1]) - rows[0][1].count("") < 2:
        rows = rows[1:]
    for at in (1, 0) if len(rows) > 2 else ():  # A title with a comma looks like a row.
        cells = rows[at][1]
        named = [k for k, cell in enumerate(cells) if cell and _folded(cell) not in _NUMBERING][:2]
        if len(named) == 2 and _is_header(rows[at:], named, at > 0):
            return _under(rows[at:], named)
    left = min([cells.index(next(one for one in cells if one)) for _, cells in rows] or [0])
    return [(number, cells[left:]) for number, cells in rows]


def _under(rows: list[Row], columns: list[int]) -> list[Row]:
    """The rows after a header: these columns, and those that are called wrong or nothing."""
    header, width = rows[0][1], max([len(row) for _, row in rows])
    unnamed = [k for k in range(columns[1], width) if not any(header[k : k + 1])]
    wrong = [k for k in _headed(header, _WRONG) if k not in columns]
    columns = columns[:2] + sorted(columns[2:] + wrong + unnamed)
    return [(number, ["".join(row[k : k + 1]) for k in columns]) for number, row in rows[1:]]


def _is_header(rows: list[Row], columns: list[int], is_second: bool) -> bool:
    """Whether the first row alone has a heading, or two capital letters, or no number.

    Only two headings are proof enough to take the row above for a title.
    """
    pairs = [["".join(cells[k : k + 1]) for k in columns] for _, cells in rows]

    def alone(traits: list[bool]) -> bool:
        return traits[0] and not any(traits[1:])

    def is_heading(text: str) -> bool:
        return bool(text) and set(_folded(text).split()) <= set(_HEADINGS.split())

    headed = [alone([is_heading(pair[k]) for pair in pairs]) for k in (0, 1)]
    if is_second:
        return all(headed) and not "a" <= pairs[0][0][0] <= "z"
    capitals = [alone([_folded(pair[k][:1]) != pair[k][:1] for pair in pairs]) for k in (0, 1)]
    wordy = alone([not any(map(is_digits, plain("".join(pair)))) for pair in pairs])
    return any(headed) or all(map(is_heading, pairs[0])) or all(capitals) or wordy


def _headed(cells: list[str], words: str) -> list[int]:
    """The columns whose short heading has one of these words, as in "Wrong answer 2"."""
    names = [[word.strip(":.0123456789") for word in _folded(cell).split()] for cell in cells]
    return [k for k, own in enumerate(names) if len(own) < 4 and set(own) & set(words.split())]


def _folded(text: str) -> str:
    return "".join(map(small, text))


def _checked(number: int, cells: list[str]) -> list[str]:
    if len(cells) < 2 or not (cells[0] and cells[1]):
        lacking = "answer" if cells[0] else "question"
        raise clash(
            lacking, f"row {number} has no {lacking}: add it, or remove the row", row=str(number)
        )
    row = [_line("the question", number, cells[0], _LONGEST_QUESTION)]
    for cell in [cell for cell in cells[1:] if cell]:
        row.append(_line("an answer", number, cell, _LONGEST_ANSWER))
        if row[-1] in row[1:-1]:
            problem = f"row {number} has the answer {quote(row[-1])} twice"
            raise clash("twice", f"{problem}: change one", row=str(number), text=row[-1])
    return row


def _line(name: str, number: int, cell: str, most: int) -> str:
    try:
        return read_line(f"{name} in row {number}", cell, most)
    except HedgerowError as error:
        key = "long" if len(" ".join(cell.split())) > most else "unprintable"
        raise clash(key, str(error), row=str(number), text=cell, most=str(most)) from None

"""Reads a task as people write it, such as count:3 or "count 5 from 50 back"."""

from __future__ import annotations

from ...core.errors import HedgerowError, clash, either, quote
from ...core.options import Whole
from ...core.values import is_digits, plain, read_line
from ...grids.outlines.mask import unescaped, write_word
from ...language import TAGS
from .letters import ALPHABETS, language_of
from .quiz import Sums
from .sequences import Alphabet, Count, Spell
from .things import Avoid, Collect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .base import Task

FORMS = ("count:N", "alphabet", "spell:WORD", "add:N", "subtract:N", "times:N", "collect", "avoid")
_FEWEST_STEPS, _MOST_STEPS = 8, 100  # Of a count that has both its ends.
_FEWEST_LETTERS, _MOST_LETTERS = 3, 60
_OTHER_WORDS = {
    "counting": "count", "abc": "alphabet", "spelling": "spell", "addition": "add", "plus": "add",
    "subtraction": "subtract", "minus": "subtract", "multiply": "times", "multiplication": "times",
    "backwards": "back", "backward": "back", "down": "back", "small": "lower", "lowercase": "lower",
    "capitals": "upper", "uppercase": "upper", "english": "en", "arabic": "ar", "russian": "ru",
    "hidden": "secret",
}  # fmt: skip
# Accents, and Arabic's vowel marks, belong to the letter before them.
_MARKS = ((0x300, 0x36F), (0x64B, 0x65F), (0x670, 0x670))
_LETTERS = ((0x41, 0x5A), (0x61, 0x7A), (0xC0, 0xD6), (0xD8, 0xF6), (0xF8, 0x5F2), (0x621, 0x6D3))


def read_task(value: object, language: str = "en") -> Task:
    """``language`` is that of an alphabet which names none."""
    text = read_line("task", value, 1000)
    head = text.replace(":", " ").replace("=", " ").split()[:1]
    kind, rest = _word("".join(head)), text[len("".join(head)) + 1 :]
    words = [_word(one) for one in _parted(rest.replace(":", " "))]
    if kind == "spell":
        return _spell(rest)
    if kind == "count":
        return _count(words or ["1"], text)
    if kind == "alphabet":
        _refuse_others(words, list(TAGS) + ["upper", "lower"], text)
        tags = [word for word in words if word in ALPHABETS]
        return Alphabet(tags[0] if tags else language, "lower" in words)
    if kind in ("add", "subtract") and len(words) == 1:
        return Sums(kind, [Whole(f"the N of {kind}:N", 5, 1000).read(words[0])])
    if kind == "times" and words:
        return Sums(kind, _tables(words))
    if kind in ("collect", "avoid") and not words:
        return Collect() if kind == "collect" else Avoid()
    raise HedgerowError(f"task must be {either(FORMS)}, not {quote(value)}")


def _word(text: str) -> str:
    return _OTHER_WORDS.get(plain(text), plain(text))


def _parted(text: str) -> list[str]:
    for comma in ",;\u060c":
        text = text.replace(comma, " ")
    return text.split()


def _refuse_others(words: list[str], known: list[str], text: str) -> None:
    for word in [word for word in words if word not in known]:
        raise HedgerowError(
            f"cannot read {quote(word)} in the task {quote(text)}: give {either(known)}"
        )


def _count(words: list[str], text: str) -> Count:
    words = words if words[0] not in ("from", "to", "back") else ["1"] + words
    step = Whole("the N of count:N", 1, 1000).read(words[0].lstrip("-"))
    is_backwards, ends, rest = words[0].startswith("-"), {}, words[1:]
    while rest:
        word = rest.pop(0)
        _refuse_others([word], ["from", "to", "back"], text)
        if word == "back":
            is_backwards = True
        else:
            ends[word] = Whole(f"the number after {word}", 0, 9999).read(
                rest.pop(0) if rest else ""
            )
    first, last = ends.get("from"), ends.get("to")
    if last is not None and first is None and not is_backwards:
        first = last % step or step
    if first is not None and last is not None:
        if (last - first) % step or (is_backwards and last > first):
            problem = f"the task {quote(text)} never comes to {last}"
            raise clash("missed", f"{problem}: change a number", last=str(last))
        is_backwards = last < first
    task = Count(step, first, last, is_backwards)
    if task.steps and (
        task.steps < _FEWEST_STEPS or (task.steps > _MOST_STEPS and not task.may_stop)
    ):
        problem = f"the task {quote(text)} has {task.steps:,} numbers"
        limits = {"least": str(_FEWEST_STEPS), "most": str(_MOST_STEPS), "count": str(task.steps)}
        raise clash("steps", f"{problem}: a maze holds {_FEWEST_STEPS} to {_MOST_STEPS}", **limits)
    return task


def _tables(words: list[str]) -> list[int]:
    table = Whole("the N of times:N", 2, 20)
    numbers: set[int] = set()
    for word in ["2-10" if one == "mixed" else one.replace("\u2013", "-") for one in words]:
        ends = word.split("-") if all(map(is_digits, word.split("-"))) else [word]
        bounds = [table.read(end) for end in ends]
        numbers.update(range(min(bounds), max(bounds) + 1))
    return sorted(numbers)


def _as_typed(word: str) -> str:
    """A recipe escapes letters with an underscore. Any other underscore is the user's own."""
    try:
        return unescaped(word, "task")
    except HedgerowError:
        return word


def _spell(text: str) -> Spell:
    head, colon, tail = text.rpartition(":")
    is_secret = bool(colon) and _word(tail) == "secret"
    words = [_as_typed(word) for word in _parted(head if is_secret else text)]
    letters: list[str] = []
    for letter in "".join(words):
        if letters and any(low <= ord(letter) <= high for low, high in _MARKS):
            letters[-1] += letter
        elif any(low <= ord(letter) <= high for low, high in _LETTERS):
            letters.append(letter)
        elif letter not in "-'\u2019":
            problem = f"spell takes words of letters, and {quote(letter)} is none"
            raise clash("letter", f"{problem}: remove it", text=letter)
    if not _FEWEST_LETTERS <= len(letters) <= _MOST_LETTERS:
        problem = f"spell takes {_FEWEST_LETTERS} to {_MOST_LETTERS} letters, as in spell:rabbit"
        limits = {"least": str(_FEWEST_LETTERS), "most": str(_MOST_LETTERS)}
        raise clash("letters", f"{problem}, not {len(letters)}", **limits)
    if not language_of("".join(words)):
        problem = f"spell knows Latin, Arabic and Cyrillic letters, and not {quote(text)}"
        raise clash("script", problem)
    text = "spell:" + ",".join(map(write_word, words)) + (":secret" if is_secret else "")
    return Spell(words, letters, is_secret, text)

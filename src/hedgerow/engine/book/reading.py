"""Reads a book's spec, for the command, the library and the page. A host parses the TOML."""

from __future__ import annotations

from ..core.errors import HedgerowError, either, quote
from ..core.options import Choice, File, Flag, Line, Whole
from ..core.spelling import near_names
from ..core.values import hyphenated
from ..maze.options import ShapeName
from .options import BOOK_KEYS, CHAPTER_KEYS, TOP_KEYS, VERSION, key_named
from .spec import Book
from .values import Few, Fitted, Mazes, Several

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from ..core.options import Option
    from ..grids.outlines.stencil import Stencil
    from .sharing import Mapper

    # The values at the top of a spec, and those of each chapter.
    Spec = tuple[dict[str, Any], list[dict[str, Any]]]
    # The name and the stencil of each picture in a folder, in order.
    Stencils = Callable[[str], list[tuple[str, Stencil]]]
    # What a host does to a value before its option reads it.
    Prepare = Callable[[Option, object], object]

# No book was ever made of a spec of version 1 that has one of these keys.
_SINCE_2 = ("mazes", "scene", "task", "questions", "groups", "name_line", "hero", "goal")


class Mistake(HedgerowError):
    """What is wrong with one ``key``, as it was written. ``chapter`` is 0 at the top."""

    key = ""
    chapter = 0


def plain_toml(text: str) -> str:
    """A spec as people and their editors write it, made fit for a parser."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").split("\n")
    spellings = [""]
    for at, line in enumerate(lines):
        heading, bracket, rest = line.strip().partition("]]")
        names = [key_named(part) for part in heading[2:].split(".")]
        if heading.startswith("[[") and names in (["mazes"], ["chapter", "mazes"]):
            lines[at] = "[[" + ".".join(names) + bracket + rest
            continue
        if not (heading.startswith("[[") and names == ["chapter"]):
            lines[at] = _with_literal_path(line)
            continue
        spelling = heading[2:].strip()
        if spelling in spellings and spelling != spellings[-1]:
            # The order of the chapters decides their mazes, and this one can be read in two ways.
            problem = f"line {at + 1}: [[{spelling}]] comes again after [[{spellings[-1]}]]"
            remedy = "spell all alike, and put them in the order that you want"
            before = "Hedgerow 1.1.0 put the chapters of each spelling together"
            raise HedgerowError(f"{problem}: {remedy}. {before}")
        spellings.append(spelling)
        lines[at] = "[[chapter" + bracket + rest
    return "\n".join(lines)


def read_spec(table: Mapping[str, object], prepare: Prepare, is_stored: bool = False) -> Spec:
    """The values at the top of a spec, and those of each chapter. None is no value.

    A file or an address ``is_stored``, and is of version 1 unless it says otherwise. If such a spec
    has a number, its top keeps its ``version``, for `current` to see.
    """
    top, version = {}, 1 if is_stored else VERSION
    chapters: list[Any] = []
    for key, value in table.items():
        if key_named(key) == "version":
            version = version if value is None else _version(key, value)
        elif key_named(key) != "chapter":
            top[key] = value
        elif value is not None:
            tables = value if isinstance(value, (list, tuple)) else [value]
            if chapters or not all(hasattr(one, "items") for one in tables):
                raise _mistake(0, key, "begin each chapter with a line [[chapter]]")
            chapters = list(tables)
    values = _values(0, top, prepare)
    if version == 1 and "sheet" in values:
        values["version"] = 1
    return values, [_values(at, one, prepare) for at, one in enumerate(chapters, 1)]


def current(spec: Spec, stencils_of: Stencils, mapper: Mapper) -> Spec:
    """In today's version. A spec of version 1 gets the list of the mazes that it always gave."""
    top, chapters = dict(spec[0]), spec[1]
    given = [key for values in [top] + chapters for key in values if values[key]]
    if top.pop("version", VERSION) == VERSION or any(key in _SINCE_2 for key in given):
        return top, chapters
    from .version1 import migrated

    book = Book(top, chapters)
    try:
        listed, chapters = migrated(top, chapters, stencils_of, mapper)
    except HedgerowError:  # It never gave a book, so it has none to keep.
        return top, chapters
    return dict(listed, fitted=book.page), chapters


def written(values: dict[str, Any]) -> dict[str, object]:
    """Values as a spec should have them. Reading gives them back."""
    return {
        key: value
        if isinstance(TOP_KEYS[key], (Flag, Whole, Few, Several, Mazes, Fitted))
        or key == "questions"
        else TOP_KEYS[key].write(value)
        for key, value in values.items()
        if key != "version"
    }


def _with_literal_path(line: str) -> str:
    """A Windows path is meant with no escapes."""
    key, _, value = line.partition("=")
    parts = value.split('"', 2)
    if isinstance(TOP_KEYS.get(key_named(key)), File) and len(parts) == 3:
        before, path, after = parts
        if not before.strip() and "\\" in path.replace("\\\\", "") and "'" not in path:
            return f"{key}= '{path}'{after}"
    return line


def _version(key: str, version: object) -> int:
    if type(version) is not int or not 1 <= version <= VERSION:
        remedy = f"write version = {VERSION}, or update Hedgerow"
        raise _mistake(0, key, f"version {quote(version)} is not known: {remedy}")
    return version


def _values(chapter: int, table: Mapping[str, object], prepare: Prepare) -> dict[str, Any]:
    options = CHAPTER_KEYS if chapter else TOP_KEYS
    values = {}
    for key, value in table.items():
        name = key_named(key)
        if name in values:
            raise _mistake(chapter, key, f"{name} is given twice: remove one")
        if name not in options:
            known = sorted(options) + ([] if chapter else ["chapter"])
            raise _mistake(chapter, key, _unknown(key, known))
        try:
            if value is not None:
                values[name] = read_value(options[name], prepare(options[name], value))
        except HedgerowError as error:
            raise _mistake(chapter, key, str(error))  # noqa: B904
    return values


def read_value(option: Option, value: object) -> object:
    """Words may be written as a number, as in `title = 1984`."""
    if isinstance(option, Several) and isinstance(option.each, Choice):
        value = [read_value(option.each, part) for part in option.split(value)]
    if isinstance(option, Line) and type(value) is int:
        value = str(value)
    return _read_choice(option, value) if isinstance(option, Choice) else option.read(value)


def _read_choice(option: Choice, value: object) -> str:
    """A word processor may have made a dash of a hyphen. A misspelt word gets a suggestion."""
    try:
        return option.read(value.replace("\u2013", "-") if isinstance(value, str) else value)
    except HedgerowError as error:
        hint = (
            "" if isinstance(option, ShapeName) else _hint(hyphenated(str(value)), option.choices)
        )
        raise HedgerowError(f"{error}: {hint}" if hint else str(error))  # noqa: B904


def _unknown(key: str, known: list[str]) -> str:
    if key_named(key) in BOOK_KEYS:
        return f"{key} is for the whole book: move it above the first [[chapter]]"
    if key_named(key) == "book":
        return "the book's keys need no heading: remove [book]"
    return f"unknown key {quote(key)}: " + (_hint(key_named(key), known) or f"use {either(known)}")


def _hint(word: str, names: Sequence[str]) -> str:
    near = near_names(word, [[name] for name in names])
    return f"did you mean {near[0]}?" if near else ""


def _mistake(chapter: int, key: str, message: str) -> Mistake:
    error = Mistake(message)
    error.chapter, error.key = chapter, key
    return error

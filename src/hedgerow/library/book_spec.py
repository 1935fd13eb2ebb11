"""Reads a book's TOML spec. A mistake is told with its line and a suggestion."""

from __future__ import annotations

import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ..engine.book.options import (
    BOOK_KEYS,
    CHAPTER_KEYS,
    NOT_IN_A_PACK,
    TOP_KEYS,
    VERSION,
    key_named,
)
from ..engine.book.values import Lines, Several
from ..engine.core.errors import HedgerowError, either, quote
from ..engine.core.options import Choice, File, Line, Option
from ..engine.core.values import hyphenated
from ..engine.maze.options import ShapeName
from ..output.files import AnyPath, at_home, decode_text, explained, named

_MOST_BYTES = 1_000_000
_WINDOWS_PATH = re.compile(
    r"""^(\s*(?:font|pictures|cover.picture)\s*=\s*)"([^"'\n]*[^\\"]\\[^\\"][^"'\n]*)\"""",
    re.I | re.M,
)
# A flag or a keyword takes the place of these keys of a spec, as well as of its own.
_RIVALS = {"count": ["pages"], "pages": ["count"], "trim": ["pack"], "pack": NOT_IN_A_PACK}
_RIVALS |= {"stock": ["colour"], "colour": ["stock"]}
_HEADER = re.compile(r"\s*\[+\s*(\w+)")


def template(sheet: int, year: int) -> str:
    text = Path(__file__).with_name("book_template.toml").read_text(encoding="utf-8")
    return text.replace("123456", str(sheet)).replace("YEAR", str(year))


def read_value(option: Option, value: object) -> object:
    """Read the value of a key or a flag. This adds to the engine what MicroPython cannot do."""
    if isinstance(option, File):  # Windows may have written the path.
        text = os.fspath(value) if isinstance(value, os.PathLike) else value
        return at_home(re.sub(r"^~\\", "~/", str(option.read(text))))
    if isinstance(option, Lines):
        return unicodedata.normalize("NFC", option.read(value))
    if isinstance(option, Line) and type(value) in (str, int):
        return option.read(unicodedata.normalize("NFC", str(value)))
    if isinstance(option, Several):
        if isinstance(option.each, Choice):
            value = [_read_choice(option.each, part) for part in option.split(value)]
        return option.read(value)
    return _read_choice(option, value) if isinstance(option, Choice) else option.read(value)


def _read_choice(option: Choice, value: object) -> str:
    """A word processor may have made a dash of a hyphen. A misspelt word gets a suggestion."""
    try:
        return option.read(value.replace("\u2013", "-") if isinstance(value, str) else value)
    except HedgerowError as error:
        if isinstance(option, ShapeName):  # It makes its own suggestions.
            raise
        near = get_close_matches(hyphenated(str(value)), option.choices, 1, 0.7)
        raise HedgerowError(f"{error}: did you mean {near[0]}?" if near else str(error)) from None


def read_spec(path: AnyPath) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The values at the top, and those of each chapter."""
    with explained("read", path), Path(path).open("rb") as file:
        content = file.read(_MOST_BYTES + 1)
    try:
        top, chapters = _Spec(_decoded(content)).read()
    except HedgerowError as error:
        where = ", " if str(error).startswith("line ") else ": "
        raise HedgerowError(f"{named(path)}{where}{error}") from None
    for values in (top, *chapters):
        for key, value in values.items():
            if isinstance(TOP_KEYS[key], File) and value:
                values[key] = str(Path(path).parent / value.replace("\\", "/"))
    return top, chapters


def read_keywords(
    spec: AnyPath | None, keys: Mapping[str, object], chapters: object = None
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """As `read_spec`, with flags or keywords in place of the file's keys. None is no value."""
    top, own = read_spec(at_home(spec)) if spec is not None else ({}, [])
    keys = dict(keys)
    chapters = keys.pop("chapter", chapters)
    if (version := keys.pop("version", VERSION)) != VERSION:
        raise HedgerowError(f"version {quote(version)} is not known: leave it out")
    given = _keywords(keys, TOP_KEYS)
    for rival in (rival for name in given for rival in _RIVALS.get(name, [])):
        top.pop(rival, None)
    if chapters is not None:
        if not isinstance(chapters, list | tuple) or not all(
            isinstance(one, Mapping) for one in chapters
        ):
            raise HedgerowError(f"chapters must be a list of dicts, not {quote(chapters)}")
        own = [_keywords(one, CHAPTER_KEYS) for one in chapters]
    return top | given, own


def _keywords(given: Mapping[str, object], keys: Mapping[str, Option]) -> dict[str, Any]:
    for key in (key for key in given if key_named(key) not in keys):
        raise HedgerowError(_unknown(key, [*keys]))
    named = {key_named(key): value for key, value in given.items() if value is not None}
    return {key: read_value(keys[key], value) for key, value in named.items()}


def _decoded(content: bytes) -> str:
    """An old code page is not guessed at: a wrong guess would be printed on the title page."""
    if len(content) > _MOST_BYTES or content.startswith(b"%PDF"):
        raise HedgerowError("it is not a book spec: start one with hedgerow book --init")
    if (text := decode_text(content)) is None:
        number = content.decode(errors="replace").split("\ufffd")[0].count("\n") + 1
        raise HedgerowError(f"line {number}: the text is not UTF-8: use Save As, and choose UTF-8")
    return re.sub("\r\n?", "\n", text).replace("\xa0", " ")


class _Spec:
    """The text of a spec. Its chapters count from 1 here, and 0 stands for the top."""

    def __init__(self, text: str) -> None:
        # A path as Windows writes it is meant literally, not as escapes.
        self._text = _WINDOWS_PATH.sub(r"\1'\2'", text)
        self._lines = self._text.split("\n")

    def read(self) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        data = self._parsed()
        tables: list[object] = []
        for key in list(data):
            if key_named(key) == "chapter":
                value = data.pop(key)
                tables += value if isinstance(value, list) else [value]
            elif key_named(key) == "version" and (version := data.pop(key)) != VERSION:
                remedy = f"write version = {VERSION}, or update Hedgerow"
                raise self._mistake(0, key, f"version {quote(version)} is not known: {remedy}")
        chapters = [table for table in tables if isinstance(table, dict)]
        if len(chapters) < len(tables):
            raise self._mistake(0, "chapter", "begin each chapter with a line [[chapter]]")
        top = self._values(0, data, TOP_KEYS)
        return top, [self._values(at, one, CHAPTER_KEYS) for at, one in enumerate(chapters, 1)]

    def _parsed(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._text)
        except (RecursionError, ValueError) as error:
            reason, _, place = str(error).partition(" (at ")
            found = re.match(r"line (\d+)", place)
            number = int(found[1]) if found else len(self._text.rstrip().split("\n"))
            line = self._lines[number - 1].strip()
            message = f"line {number}: {quote(line)} is not valid TOML: {_remedy(line, reason)}"
            raise HedgerowError(message) from None

    def _values(
        self, chapter: int, table: dict[str, Any], keys: Mapping[str, Option]
    ) -> dict[str, Any]:
        values = {}
        for key, value in table.items():
            name = key_named(key)
            try:
                if name in values:
                    raise HedgerowError(f"{name} is given twice: remove one")
                if name not in keys:
                    raise HedgerowError(_unknown(key, [*keys] if chapter else [*keys, "chapter"]))
                values[name] = read_value(keys[name], value)
            except HedgerowError as error:
                raise self._mistake(chapter, key, str(error)) from None
        return values

    def _mistake(self, chapter: int, key: str, message: str) -> HedgerowError:
        """tomllib keeps no places, so the key is looked for in its part of the text."""
        part = 0
        setting = re.compile(rf"""\s*(\[+\s*(\w+\.)?)?["']?{re.escape(key)}["']?\s*[=.\]]""")
        for number, line in enumerate(self._lines, 1):
            header = _HEADER.match(line)
            if header and key_named(header[1]) == "chapter" and "." not in line.split("#")[0]:
                part += 1
            if setting.match(line) and (part == chapter or (header and not chapter)):
                return HedgerowError(f"line {number}: {message}")
        return HedgerowError(f"chapter {chapter}: {message}" if chapter else message)


def _unknown(key: str, known: list[str]) -> str:
    if key_named(key) in BOOK_KEYS:
        return f"{key} is for the whole book: move it above the first [[chapter]]"
    if key_named(key) == "book":
        return "the book's keys need no heading: remove [book]"
    near = get_close_matches(key_named(key), known, 1)
    return f"unknown key {quote(key)}: " + (
        f"did you mean {near[0]}?" if near else f"use {either(known)}"
    )


def _remedy(line: str, reason: str) -> str:
    key, equals, value = (part.strip() for part in line.partition("="))
    value = value.split("#")[0].strip()
    if re.match(r"\[?\s*[“”„«‘’]", value):
        return 'use straight quotes, "like these"'
    if line.startswith("[") and not equals:
        return "begin each chapter with a line [[chapter]]"
    if reason.startswith("Cannot overwrite"):
        return f"{key} is given twice, so remove one"
    if value.startswith('"') and value.count('"') > 2 and "," not in value:
        return "put text with a double quote in single quotes"
    if "\\" in value:
        return "put text with a backslash in single quotes"
    if value.lower() in ("true", "false", "yes", "no"):
        return "write true or false, in lower case"
    if value and not re.search("[\"'\\[]", value):
        return f'put text in quotes, as in {key} = "{value[:40]}"'
    return 'write key = "text", key = 12 or key = ["one", "two"], and close each quote and bracket'

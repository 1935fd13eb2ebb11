"""Opens a book's TOML file for the engine's reader, and tells a mistake with its line."""

from __future__ import annotations

import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..engine.book.options import NOT_IN_A_PACK, OF_MAZES, TOP_KEYS, VERSION, key_named
from ..engine.book.reading import Mistake, plain_toml, read_spec, written
from ..engine.core.errors import HedgerowError, quote
from ..engine.core.options import File, Option
from ..output.files import AnyPath, at_home, decode_text, explained, named

_MOST_BYTES = 20_000_000  # It may list 3,000 recipes, each with a picture's outline.
# A flag or a keyword takes the place of these keys of a spec, as well as of its own.
_RIVALS = {"count": ["pages"], "pages": ["count"], "trim": ["pack"], "pack": NOT_IN_A_PACK}
_RIVALS |= {"task": ["questions"], "questions": ["task"]}
_RIVALS |= {"stock": ["colour"], "colour": ["stock"]}
_PLANNING = ["sheet", "ages", "sizes", "grids", "shapes", "algorithms", "pairs", "groups", "scene"]
_PLANNING += ["task", "questions", *(option.key for option in OF_MAZES)]
_HEADER = re.compile(r"\s*\[+\s*(\w+)")


def template(sheet: int, year: int) -> str:
    text = Path(__file__).with_name("book_template.toml").read_text(encoding="utf-8")
    return text.replace("123456", str(sheet)).replace("YEAR", str(year))


def read_keywords(
    spec: AnyPath | None, keys: Mapping[str, object], chapters: object = None
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The values at the top and those of each chapter, with these keys in place of the file's."""
    top, own = _read_file(at_home(spec)) if spec is not None else ({}, [])
    keys = dict(keys)
    chapters = keys.pop("chapter", chapters)
    if chapters is not None and not (
        isinstance(chapters, list | tuple) and all(isinstance(one, Mapping) for one in chapters)
    ):
        raise HedgerowError(f"chapters must be a list of dicts, not {quote(chapters)}")
    given, given_chapters = read_spec(keys | {"chapter": chapters}, _prepared)
    for rival in (rival for name in given for rival in _RIVALS.get(name, [])):
        top.pop(rival, None)
    if any("mazes" in values for values in (top, *own)):
        for key in (key for key in _PLANNING if given.get(key, top.get(key)) != top.get(key)):
            problem = f"the spec lists its mazes, so another {key} would change none of them"
            raise HedgerowError(
                f"{problem}: remove its mazes to choose new ones, or leave {key} out"
            )
    return top | given, given_chapters or (own if chapters is None else [])


def spec_text(spec: tuple[dict[str, Any], list[dict[str, Any]]], path: AnyPath) -> str:
    """For a file at this path. Other files that lie in or under its folder are named from there."""
    import tomli_w

    def table(values: dict[str, Any]) -> dict[str, object]:
        own = written(values)
        for key, value in own.items():
            if _is_file(key, value):
                whole, folder = Path(str(value)).resolve(), Path(path).resolve().parent
                near = whole.relative_to(folder) if whole.is_relative_to(folder) else whole
                own[key] = near.as_posix()
        return dict(sorted(own.items(), key=lambda item: item[0] == "mazes"))

    chapters = {"chapter": [table(own) for own in spec[1]]} if spec[1] else {}
    return tomli_w.dumps({"version": VERSION} | table(spec[0]) | chapters)


def _is_file(key: str, value: object) -> bool:
    """A hero or a goal with no ending is the name of a picture of the art."""
    if not (value and isinstance(value, str)):
        return False
    return (
        bool(Path(value).suffix) if key in ("hero", "goal") else isinstance(TOP_KEYS.get(key), File)
    )


def _prepared(option: Option, value: object) -> object:
    """What MicroPython cannot do: find the home folder, and join letters with their accents."""
    if isinstance(option, File) and not isinstance(value, list | tuple):
        # Windows may have written the path.
        text = os.fspath(value) if isinstance(value, os.PathLike) else value
        return at_home(re.sub(r"^~\\", "~/", str(option.read(text))))
    if isinstance(value, list | tuple):
        return [_composed(part) for part in value]
    return _composed(value)


def _composed(value: object) -> object:
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def _read_file(path: AnyPath) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    with explained("read", path), Path(path).open("rb") as file:
        content = file.read(_MOST_BYTES + 1)
    try:
        top, chapters = _read_text(plain_toml(_decoded(content)))
    except HedgerowError as error:
        where = ", " if str(error).startswith("line ") else ": "
        raise HedgerowError(f"{named(path)}{where}{error}") from None
    for values in (top, *chapters):
        for key, value in values.items():
            if _is_file(key, value):
                values[key] = str(Path(path).parent / at_home(value.replace("\\", "/")))
    return top, chapters


def _decoded(content: bytes) -> str:
    """An old code page is not guessed at: a wrong guess would be printed on the title page."""
    if len(content) > _MOST_BYTES or content.startswith(b"%PDF"):
        raise HedgerowError("it is not a book spec: start one with hedgerow book --init")
    if (text := decode_text(content)) is None:
        number = content.decode(errors="replace").split("\ufffd")[0].count("\n") + 1
        raise HedgerowError(f"line {number}: the text is not UTF-8: use Save As, and choose UTF-8")
    return text


def _read_text(text: str) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    lines = text.rstrip().split("\n")
    try:
        table = tomllib.loads(text)
    except (RecursionError, ValueError) as error:
        reason, _, place = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", place)
        number = min(int(found[1]), len(lines)) if found else len(lines)
        line = lines[number - 1].strip()
        message = f"line {number}: {quote(line)} is not valid TOML: {_remedy(line, reason)}"
        raise HedgerowError(message) from None
    try:
        return read_spec(table, _prepared, True)
    except Mistake as mistake:
        raise HedgerowError(f"{_place(mistake, lines)}{mistake}") from None


def _place(mistake: Mistake, lines: list[str]) -> str:
    """tomllib keeps no places, so the key is looked for in its part of the text."""
    part, chapter = 0, mistake.chapter
    setting = re.compile(rf"""\s*(\[+\s*(\w+\.)?)?["']?{re.escape(mistake.key)}["']?\s*[=.\]]""")
    listed = re.match(r"maze (\d+) of the list", str(mistake))
    skipped = int(listed[1]) - 1 if listed else 0  # Each maze has a heading of its own.
    for number, line in enumerate(lines, 1):
        header = _HEADER.match(line)
        if header and key_named(header[1]) == "chapter" and "." not in line.split("#")[0]:
            part += 1
        if setting.match(line) and (part == chapter or (header and not chapter)):
            if not (header and skipped):
                return f"line {number}: "
            skipped -= 1
    return f"chapter {chapter}: " if chapter else ""


def _remedy(line: str, reason: str) -> str:
    key, equals, value = (part.strip() for part in line.partition("="))
    value = value.split("#")[0].strip()
    if re.match(r"\[?\s*[“”„«‘’]", value):
        return 'use straight quotes, "like these"'
    if line.startswith("[") and not equals:
        return "begin each chapter with a line [[chapter]]"
    if reason.startswith("Cannot overwrite") and key == "recipe":
        return "give each maze a heading of its own, as the first has"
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

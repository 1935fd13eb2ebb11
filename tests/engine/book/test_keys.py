"""The spec, the flags, the template and the manual all follow the tables of options."""

import csv
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from checks import call

from hedgerow import HedgerowError, book
from hedgerow.engine.book.options import FLAGS, OF_BOOK, OF_CHAPTER, TOP_KEYS
from hedgerow.engine.book.reading import read_spec, read_value, written
from hedgerow.engine.bridge.book import ask
from hedgerow.library.book_spec import read_keywords, template

MANUAL = [
    Path(__file__).parents[3] / f"docs/{name}.md" for name in ("books", "covers", "worksheets")
]
WITH_MORE_IN_BOOKS = """
from hedgerow.engine.draw.style import Looks
from hedgerow.engine.maze.options import Options
Options.start.in_books = Looks.wall_thickness.in_books = True
from hedgerow.cli import main
main()
"""


def test_the_template_shows_each_of_the_books_own_keys_with_a_value_that_it_takes():
    lines = re.findall(r"^(?:# )?(\w+ = .*)", template(1, 2000), re.MULTILINE)
    shown = [pair for line in lines for pair in tomllib.loads(line).items()]
    assert {key for key, _ in shown} >= {option.key for option in OF_BOOK + OF_CHAPTER} - {"fitted"}
    for key, value in shown:
        assert key == "version" or read_value(TOP_KEYS[key], value) is not None


def test_each_key_is_a_flag_and_is_in_the_manual():
    manual = "".join(path.read_text(encoding="utf-8") for path in MANUAL)
    flags = re.findall(r"--([\w-]+)", call("book", "--help").stdout)
    assert [one.key for one in FLAGS if one.key.replace("_", "-") not in flags] == []
    assert [key for key in TOP_KEYS if f"`{key}`" not in manual] == []


def test_an_option_or_a_look_joins_the_book_by_its_declaration_alone(tmp_path):
    spec = 'pack = "a4"\n[[chapter]]\ncount = 1\nsizes = "6x6"\nstart = "centre"'
    (tmp_path / "a.toml").write_text(spec)
    command = [sys.executable, "-c", WITH_MORE_IN_BOOKS, "book", "a.toml", "--list", "a.csv"]
    subprocess.run([*command, "--wall-thickness", "0.5"], cwd=tmp_path, check=True)
    (row,) = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    assert row["recipe"].endswith("/start=centre")
    assert float(row["corridor_mm"]) < 210 / 6 / 2, "walls take half of each cell"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("ISBN-13: 978-0-00-000000-2", "978-0-00-000000-2"),
        ("isbn 0 8044 2957 x", "0 8044 2957 X"),
        (9780000000002, "9780000000002"),
    ],
)
def test_an_isbn_loses_its_label(typed, printed):
    assert read_value(TOP_KEYS["isbn"], typed) == printed


@pytest.mark.parametrize("typed", ["080442958X", "X804429570", "978000000000X", "12345"])
def test_a_wrong_isbn_is_refused(typed):
    with pytest.raises(HedgerowError, match="check digit"):
        read_value(TOP_KEYS["isbn"], typed)


def test_chapters_keep_their_order_or_are_refused_where_it_was_once_another(tmp_path):
    parts = ["[[chapter]]\ntitle = 1", "[[ chapter ]]\ntitle = 2", "[[Chapters]]\ntitle = 3"]
    (tmp_path / "a.toml").write_text("\n".join(parts))
    _, chapters = read_keywords(tmp_path / "a.toml", {})
    assert chapters == [{"title": "1"}, {"title": "2"}, {"title": "3"}]
    (tmp_path / "a.toml").write_text("\n".join(parts[::2] + parts[1:2]))
    with pytest.raises(HedgerowError, match=r"line 5: ..chapter.. comes again after ..Chapters"):
        read_keywords(tmp_path / "a.toml", {})


def test_a_spec_that_the_page_writes_has_the_values_that_it_read():
    top, chapters = read_keywords(Path(__file__).parents[2] / "released/book.toml", {})
    top |= read_keywords(None, {"trim": "148x210mm", "pack": "9x12", "lines": ["A, b", "C"]})[0]
    table = written(top) | {"chapter": [written(chapter) for chapter in chapters]}
    assert read_spec(table, lambda _, value: value, True) == (top, chapters)


def in_the_page(name, *values):
    call = ask(name, *values)
    next(call)
    with pytest.raises(StopIteration) as end:
        next(call)
    return end.value.value


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("count = 30\ntitle = 19.84", "title must be text"),
        ("[[chapter]]\ncount = 0", "count must be"),
        ("count = 30\nswaps = 31", "swaps names maze 31"),
        ("[[chapter]]\n[[Chapter]]\n[[chapter]]", "line 3: .* comes again"),
    ],
)
def test_the_page_refuses_a_spec_as_the_command_does(tmp_path, text, words):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(HedgerowError, match=words):
        book(tmp_path / "a.toml")
    answer = in_the_page("toml", text)
    if isinstance(answer, str):
        answer = in_the_page("open_spec", tomllib.loads(answer), True)
    assert re.search(words, answer["cause"])
    assert answer["cause"].startswith("chapter 1: ") == (words == "count must be")

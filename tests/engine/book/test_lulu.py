"""Lulu's own rules, and books that were saved before those were kept."""

import hashlib

import pytest
from book_checks import Book
from checks import assert_refused, call

import hedgerow


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--printer lulu --trim 8x10 --count 40 --sheet 1", ["not printed by Lulu", "7.44x9.68"]),
        ("--printer lulu --trim 6x9 --pages 802", ["up to 800 pages"]),
        ("--printer lulu --pages 900", ["32 to 800", "ask for 800"]),
        ("--trim 9x7 --count 40", ["not printed by KDP", "8.5x7"]),
        ("--trim a4 --stock premium --pages 592", ["up to 590 pages"]),
        ("--trim a4 --colour --pages 602", ["in colour", "up to 600 pages"]),
    ],
)
def test_a_new_book_that_the_printer_would_refuse(tmp_path, arguments, words):
    assert_refused(call("book", *arguments.split(), cwd=tmp_path), *words)


@pytest.mark.parametrize("trim", ["9x7", "11x8.5", "297x210mm", "6.63x10.25", "letter"])
def test_lulu_binds_800_pages_of_each_of_its_trims(trim):
    assert hedgerow.book(printer="lulu", trim=trim, pages=800).pages == 800


def test_only_a_saved_book_may_break_a_rule():
    keys = {"printer": "lulu", "trim": "6x9", "pages": 828}
    assert hedgerow.book(sheet=1, **keys).pages == 828
    with pytest.raises(hedgerow.HedgerowError, match="up to 800 pages"):
        hedgerow.book(**keys)


@pytest.mark.heavy
def test_a_saved_book_keeps_its_mazes_within_lulus_margin(tmp_path):
    """The checksum is that of the recipes of release 1.1.0."""
    spec = 'sheet = 5\nprinter = "lulu"\ntrim = "4x6"\ntheme = "plain"\nages = "9-12"\ncount = 50\n'
    (tmp_path / "a.toml").write_text(spec + "blank_backs = true\nanswers_per_page = 1")
    book = Book(tmp_path, tmp_path / "a.toml")
    recipes = "\n".join(row["recipe"] for row in book.rows)
    assert hashlib.sha256(recipes.encode()).hexdigest()[:12] == "f9ea396bdfd7"
    assert book.report.startswith("Warning: trim 4x6 in is not printed by Lulu")
    assert all(words in book.report for words in ("Amazon or Ingram", "1 in by the spine"))
    assert len(book.pages) > 150
    for page in range(1, len(book.pages) + 1):
        assert not book.ink(page) or book.ink(page)[0 if page % 2 else 2] >= 0.98, page

import os
import re
import signal
import string
import subprocess
import sys
from contextlib import suppress

import pypdf
import pytest
from book_checks import Book
from checks import assert_refused, call, run
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from hedgerow.output.pictures.fonts import font_path

SPEC = """\
title = "Café"
sheet = 9
pack = "a4"

[[chapter]]
count = 1
sizes = ["5x5"]

[[chapter]]
count = 1
sizes = ["6x6"]
"""


def refuse(folder, arguments, *words):
    before = set(folder.iterdir())
    assert_refused(call("book", *arguments, "--jobs", 1, cwd=folder), *words)
    assert set(folder.iterdir()) == before


@pytest.mark.heavy
def test_the_template_makes_a_book_and_is_never_overwritten(tmp_path):
    assert call("book", "--init", cwd=tmp_path).returncode == 0
    refuse(tmp_path, ["--init"], "there already")
    text = (tmp_path / "book.toml").read_text(encoding="utf-8")
    (tmp_path / "book.toml").write_text(text.replace("count = 12", "count = 4"), encoding="utf-8")
    book = Book(tmp_path, tmp_path / "book.toml")
    book.assert_printable((8.5, 11))
    rows = re.findall(r"(First steps|Under the sea|For maze masters|Answers) (\d+)", book.text(3))
    assert len(rows) == 4
    assert all(title in book.text(int(page)) for title, page in rows)
    assert "/scene" in book.rows[0]["recipe"]


@pytest.mark.heavy
def test_spawned_workers_and_cp1252_output_give_the_same_bytes(tmp_path):
    options = ["--count", 9, "--pack", "a4", "--ages", "4-6", "--sheet", 3, "--language", "ru"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = run("book", "-o", tmp_path / "книга.pdf", "--jobs", 2, *options, env=environment)
    assert (result.returncode, result.stderr) == (0, "")
    assert Book(tmp_path, *options).path.read_bytes() == (tmp_path / "книга.pdf").read_bytes()


def test_a_spec_as_people_save_it(tmp_path):
    loose = SPEC.replace("title", "Title").replace("[[chapter]]", "[[Chapters]]")
    loose = loose.replace('sizes = ["5x5"]', 'Size = "5 X 5"').replace("= 9", '= "9"')
    books = set()
    for content in (
        SPEC.encode(),
        SPEC.replace("\n", "\r\n").encode("utf-8-sig"),
        SPEC.replace("\n", "\r\n").encode("utf-16"),
        loose.encode(),
        SPEC.replace("é", "e\u0301").replace("= ", "=\xa0").encode(),
    ):
        (tmp_path / "spec.toml").write_bytes(content)
        assert call("book", "spec.toml", cwd=tmp_path).returncode == 0
        books.add((tmp_path / "spec.pdf").read_bytes())
    assert len(books) == 1
    (tmp_path / "spec.toml").write_bytes(SPEC.encode("cp1252"))
    refuse(tmp_path, ["spec.toml"], "line 1:", "UTF-8")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("title", "tilte", ["line 1:", "did you mean title?"]),
        ('sizes = ["6x6"]', 'shapes = ["haert"]', ["line 11:", "did you mean heart"]),
        ('sizes = ["6x6"]', 'author = "A"', ["line 11:", "above the first [[chapter]]"]),
        ('sizes = ["6x6"]', "zzz = 1", ["line 11:", "'zzz'", "challenge"]),
        ('sizes = ["6x6"]', "sizes = []", ["line 11:", "empty"]),
        ('sizes = ["6x6"]', "count = 2", ["line 11:", "twice"]),
        ('sizes = ["6x6"]', "[extras]", ["line 11:", "'extras'"]),
        ('sizes = ["6x6"]', "challenge = 1.5", ["line 11:", "1 to 5"]),
        ('"Café"', "Café", ["line 1:", 'title = "Café"']),
        ('"Café"', "“Café”", ["line 1:", "straight quotes"]),
        ('"Café"', '"迷路"', ["U+8FF7", "give --font"]),
        ("sheet = 9", "colour = True", ["line 2:", "lower case"]),
        ("sheet = 9", "version = 3", ["line 2:", "update Hedgerow"]),
        ("sheet = 9", "pages = 30", ["leave out the book's pages"]),
        ("sheet = 9", 'trim = "6x9"', ["does not apply to a pack"]),
        ('sizes = ["6x6"]', 'grids = "hex"\nalgorithms = "eller"', ["chapter 2:", "kruskal"]),
        ("count = 1", "", ["each chapter a count"]),
    ],
)
def test_a_mistake_in_a_spec(tmp_path, old, new, words):
    (tmp_path / "spec.toml").write_text(SPEC.replace(old, new), encoding="utf-8")
    refuse(tmp_path, ["spec.toml"], *words)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--count 5", ["at least 24", "9 mazes or more", "--pack"]),
        ("--count 500", ["allows 590", "469 mazes or fewer"]),
        ("--pages 25", ["even", "ask for 26"]),
        ("--pages 830 --trim 6x9", ["ask for 828"]),
        ("--count 30 --pages 40", ["leave one"]),
        ("--count 30 --trim 9x12", ["such as 8.5x11.69"]),
        ("--count 30 --size 90x120", ["mm", "smaller size"]),
        ("--count 30 --size hard --ages 4-6", ["not 10 mm", "older ages"]),
        ("--count 80 --trim 4x6 --per-page 4 --ages 4-6", ["fewer mazes to a page"]),
        (
            "--count 30 --size 60x70 --corridor 2 --answers-per-page 9",
            ["fewer answers"],
        ),
        ("--count 30 --grid triangle --weave 1", ["hex is the nearest"]),
        ("--count 30 --size 2x2", ["too few different"]),
        ("--count 30 --isbn 978-0-00-000000-3", ["check digit"]),
        ("--count 30 --size easy --levels 9 --answers-per-page 9 --trim 4x6", ["fewer"]),
        ("--count 30 -o book.png", [".pdf"]),
        ("--count 30 --font none.ttf", ["none.ttf"]),
    ],
)
def test_a_book_that_cannot_be_printed(tmp_path, arguments, words):
    refuse(tmp_path, arguments.split(), *words)


def test_the_users_font(tmp_path):
    options = subset.Options()
    font = subset.load_font(font_path(bold=True), options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=range(32, 256))
    cutter.subset(font)
    (tmp_path / "new").mkdir()
    font.save(tmp_path / "new" / "the.ttf")
    (tmp_path / "spec.toml").write_text('font = "new\\the.ttf"\n' + SPEC, encoding="utf-8")
    data = Book(tmp_path, tmp_path / "spec.toml").path.read_bytes()
    assert set(re.findall(rb"/BaseFont /\w+\+(\w+)", data)) == {b"DejaVuSans"}
    refuse(tmp_path, ["spec.toml", "--language", "ru"], "CYRILLIC", "fixed text")
    whole = (tmp_path / "new" / "the.ttf").read_bytes()
    (tmp_path / "cut.ttf").write_bytes(whole[: len(whole) // 2])
    refuse(tmp_path, ["spec.toml", "--font", "cut.ttf"], "cannot be used")
    font["OS/2"].fsType = 2
    font.save(tmp_path / "closed.ttf")
    refuse(tmp_path, ["spec.toml", "--font", "closed.ttf"], "forbids embedding")


def test_a_font_with_postscript_outlines_and_no_digits(tmp_path):
    letters = {ord(letter): f"u{ord(letter)}" for letter in string.ascii_letters + " é"}
    names = [".notdef", *letters.values()]
    pen = T2CharStringPen(600, None)
    pen.moveTo((50, 0))
    pen.curveTo((50, 900), (550, 900), (550, 0))
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(letters)
    builder.setupCFF("Arches", {}, dict.fromkeys(names, pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Arches", "styleName": "Regular"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(tmp_path / "arches.otf")
    (tmp_path / "spec.toml").write_text(SPEC, encoding="utf-8")
    book = Book(tmp_path, tmp_path / "spec.toml", "--font", tmp_path / "arches.otf")
    assert book.text(1).startswith("Café Start")
    fonts = pypdf.PdfReader(book.path).pages[0]["/Resources"]["/Font"].values()
    assert sorted(font["/BaseFont"][8:] for font in fonts) == ["Arches-Own", "DejaVuSans"]
    refuse(tmp_path, ["spec.toml", "--font", "arches.otf", "--title", "Top 10"], "DIGIT ONE")


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
@pytest.mark.heavy
def test_a_terminal_shows_progress_and_an_interrupt_leaves_the_old_file(tmp_path):
    (tmp_path / "book.pdf").write_text("old")
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "hedgerow", "book", "--count", "400", "--jobs", "2"]
    command += ["-o", "book.pdf"]
    options = {"cwd": tmp_path, "stderr": theirs, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        os.close(theirs)
        shown = b""
        while not re.search(rb"Choosing.* [1-9]\d?%", re.sub(rb"\x1b\[[\d;]*m", b"", shown)):
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        with suppress(OSError):
            while more := os.read(ours, 4096):  # Until the last worker has let go of it.
                shown += more
    assert process.returncode == 130
    assert b"Traceback" not in shown
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]

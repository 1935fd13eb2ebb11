"""A themed book, read back from its PDF and its list."""

import re

import pypdf
import pytest
from book_checks import Book
from cases import further
from checks import assert_refused, call
from clip_art import chick, colouring_page, on
from maze_checks import check
from PIL import ImageChops

import hedgerow
from hedgerow import from_recipe
from hedgerow.engine.draw.style import THEME_NAMES


def shape_of(recipe):
    return "".join(re.findall(r"shape=([\w-]+)", recipe))


def is_grey(page):
    red, _, blue = page.render(scale=0.5).to_pil().convert("RGB").split()
    return not ImageChops.difference(red, blue).getbbox()


@pytest.fixture(scope="module", params=[30, *further(100)])
def animals(request, tmp_path_factory):
    options = ["--theme", "animals", "--ages", "4-8", "--count", request.param, "--sheet", 3]
    return Book(tmp_path_factory.mktemp("animals"), *options, "--title", "Animal Mazes")


@pytest.mark.heavy
def test_it_keeps_the_printers_rules_in_black_ink_and_fills_its_pages(animals):
    inks = animals.assert_printable((8.5, 11))
    assert all(map(is_grey, animals.pages))
    assert animals.path.stat().st_size < 50_000 * len(animals.rows)
    for row in animals.rows:
        page = animals.pages[int(row["page"]) - 1].render(scale=0.25, grayscale=True).to_pil()
        body = ImageChops.invert(page.crop((0, 28, page.width, 183)))
        _, top, _, bottom = body.getbbox()
        assert bottom - top > 0.75 * body.height, row
    assert "Microsoft" in animals.text(2)
    assert "Rubik" in animals.text(2)
    assert "This book belongs to" in animals.text(1)
    for row in animals.rows:
        has_roads = "/scene" in row["recipe"] and "shape=" not in row["recipe"]
        assert float(row["corridor_mm"]) >= (4.5 if has_roads else 6.5), row
    assert animals.text(len(inks) - 1).startswith("Maze Champion")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "theme",
    ["space", "plain", *further(*sorted({*THEME_NAMES[1:]} - {"space", "plain"}))],
)
def test_each_theme_makes_a_weeks_pages(theme, tmp_path):
    book = Book(tmp_path, "--theme", theme, "--count", 4, "--pack", "a4", "--ages", "6-9")
    assert len(book.pages) == 5
    assert ("Microsoft" in book.text(1)) == (theme != "plain")
    for row in book.rows:
        check(from_recipe(row["recipe"]))


@pytest.mark.heavy
def test_plain_has_no_cartoon(tmp_path):
    book = Book(tmp_path, "--theme", "plain", "--pages", 32, "--trim", "6x9", "--sheet", 1)
    book.assert_printable((6, 9))
    text = " ".join(book.text(number) for number in range(1, 33))
    assert not re.search("hedgehog|apple|Help|belongs|Champion|Microsoft", text)
    assert b"Lora" in book.path.read_bytes()
    assert {shape_of(row["recipe"]) for row in book.rows} <= {
        "",
        "circle",
        "diamond",
        "ring",
        "star",
        "heart",
        "moon",
    }


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("trim", "options"),
    [
        *further(((4, 6), ["--ages", "8-12", "--language", "ar", "--pages", 52])),
        ((4, 6), ["--ages", 6, "--language", "ar", "--pages", 24]),
        ((8.5, 8.5), ["--per-page", 2, "--language", "ru", "--pages", 24, "--colour", "--ages", 4]),
        ((8, 10), ["--per-page", 4, "--pages", 24, "--blank-backs", "--ages", "5-6"]),
    ],
)
def test_other_trims_and_languages(tmp_path, trim, options):
    size = "{}x{}".format(*trim)
    book = Book(tmp_path, "--theme", "dinosaurs", "--trim", size, "--sheet", 2, *options)
    book.assert_printable(trim, rtl="ar" in options)
    assert "--pages" not in options or len(book.pages) == options[options.index("--pages") + 1]


@pytest.mark.heavy
def test_a_chapter_of_the_publishers_own_pictures_and_lines(tmp_path):
    folder = tmp_path / "my art"
    folder.mkdir()
    chick().save(folder / "10.png")
    on(colouring_page(), "white").convert("RGB").save(folder / "2.JPG")
    for stray in ("Thumbs.db", "._2.JPG"):
        (folder / stray).write_text("no picture")
    spec = 'sheet = 1\ntheme = "animals"\npack = "a4"\nages = "7"\n[[chapter]]\ncount = 6\n'
    spec += 'pictures = "my art"\nlines = ["Cheep, cheep <&>", "Second"]\n[[chapter]]\ncount = 1'
    (tmp_path / "own.toml").write_text(spec, encoding="utf-8")
    book = Book(tmp_path, tmp_path / "own.toml")
    assert ["picture=" in row["recipe"] for row in book.rows] == [True] * 6 + [False]
    assert "Cheep, cheep <&>" in book.text(3)
    assert "Second" in book.text(6)
    pages = pypdf.PdfReader(book.path).pages
    images = {one.indirect_reference.idnum: one for page in pages for one in page.images}
    assert len(images) == 2
    assert all(one.image.mode == "L" for one in images.values())

    (folder / "3.png").write_text("no picture")
    assert_refused(call("book", tmp_path / "own.toml"), "3.png", "not a picture")


def test_each_flag_for_a_line_counts(tmp_path):
    lines = ["--lines", "One, two", "--lines", "Three"]
    book = Book(tmp_path, "--theme", "sea", "--pack", "a4", "--count", 2, *lines)
    assert ("One, two" in book.text(1), "Three" in book.text(2)) == (True, True)


@pytest.mark.parametrize("theme", ["animals", None])
def test_a_swap_changes_one_maze_alone(theme):
    def recipes(*swaps):
        made = hedgerow.book(theme=theme, ages="6-8", count=8, pack="a4", sheet=5, swaps=swaps)
        return [maze.recipe for maze in made.mazes]

    usual, once, twice = recipes(), recipes(4), recipes(4, 4)
    assert len({usual.pop(3), once.pop(3), twice.pop(3)}) == 3
    assert usual == once == twice


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--theme", "animal"], "did you mean animals?"),
        (["--theme", "sea", "--ages", "8-4"], "such as 4-8"),
        (["--theme", "sea", "--sizes", "expert"], "choose a smaller size"),
        (["--theme", "sea", "--grids", "triangle", "--weave", 1], "bridges need"),
        (["--theme", "sea", "--ages", 2, "--trim", "4x6", "--per-page", 4], "smallest maze"),
        (["--theme", "sea", "--swaps", 51], "the book has 50"),
        (["--theme", "sea", "--pictures", "nowhere"], "nowhere"),
        (["--lines", "Go!"], "need a theme"),
    ],
)
def test_bad_input_is_refused_with_its_remedy(options, words, tmp_path):
    assert_refused(call("book", "--count", 50, *options, cwd=tmp_path), words)
    assert not list(tmp_path.iterdir())

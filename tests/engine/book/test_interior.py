import re
from itertools import pairwise

import pypdf
import pytest
from book_checks import Book
from cases import further
from PIL import ImageChops

from hedgerow import from_recipe
from hedgerow.engine.book import spec
from hedgerow.engine.book.frames import Frames
from hedgerow.engine.book.pagination import paginate

KITCHEN_SINK = """
title = "WWWWWWWWWW <b>{nb}</b> (a title \\\\ that goes on, and on, and on, and on, and on)"
subtitle = "A subtitle that is long enough to need a second line on so small a page"
author = "Ångström & Daughters"
isbn = "978-0-00-000000-2"
trim = "4x6"
answers_per_page = 9
[[chapter]]
title = "A chapter whose name is far too long to stand at the foot of a pocket-sized page"
count = 5
levels = 2
braid = 0.5
[[chapter]]
count = 12
"""


def drawn(recipe, role, **look):
    svg = from_recipe(recipe).to_svg(solution=True, **look)
    return re.search(rf'class="{role}".* d="(.*)"', svg)[1]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    return Book(folder, "--count", 30, "--sheet", 5, "--title", "Hedges", "--author", "Nobody")


@pytest.mark.heavy
def test_the_default_book_keeps_the_rules_in_one_ink_and_fills_its_pages(book):
    book.assert_printable((8.5, 11))
    assert book.text(1) == "Hedges Nobody"
    assert "© Nobody All rights reserved." in book.text(2)
    assert book.text(3).startswith("How to play")
    for row in book.rows:
        page = int(row["page"])
        left, bottom, right, top = max(
            (item.get_bounds() for item, _ in book.strokes(page)),
            key=lambda box: (box[2] - box[0]) * (box[3] - box[1]),
        )
        assert max((right - left) / 612, (top - bottom) / 792) > 0.7, row
    for page in (1, 5, len(book.pages) - 1):
        red, _, blue = book.pages[page - 1].render().to_pil().convert("RGB").split()
        assert not ImageChops.difference(red, blue).getbbox()


@pytest.mark.heavy
def test_mazes_grow_and_get_harder_and_none_repeats(book):
    mazes = [from_recipe(row["recipe"]) for row in book.rows]
    assert len({maze.passages for maze in mazes}) == 30
    for one, other in pairwise(mazes):
        assert one.difficulty["hardness"] <= other.difficulty["hardness"]
    assert [int(row["hardness"]) for row in book.rows] == [m.difficulty["hardness"] for m in mazes]
    assert mazes[-1].cells > 10 * mazes[0].cells
    assert {maze.grid for maze in mazes} == {"square", "hex", "triangle", "polar"}


@pytest.mark.heavy
def test_each_answer_belongs_to_its_maze_and_they_refer_to_each_other(book):
    woven = [row for row in book.rows if "weave" in row["recipe"]]
    for row in [*book.rows[::7], woven[0]]:
        number, page, recipe = row["maze"], int(row["page"]), row["recipe"]
        assert book.text(page).startswith(f"Maze {number} ")
        key = int(re.search(r"Answer on page (\d+)", book.text(page))[1])
        assert book.text(key).endswith((f" {key} Hedges", f" Hedges {key}"))
        book.path_like(page, drawn(recipe, "corridor" if "weave" in recipe else "walls"))
        letters = book.pages[key - 1].get_textpage()
        first, _ = letters.search(f"Maze {number}, page {page}", match_whole_word=True).get_next()
        x, y, *_ = letters.get_charbox(first)
        route = book.path_like(key, drawn(recipe, "route"))
        lines = [drawn(recipe, "walls", style="thin"), drawn(recipe, "corridor", style="corridor")]
        has_lanes = "weave" in recipe and from_recipe(recipe).width < 13
        walls = book.path_like(key, lines[has_lanes])
        assert route.get_matrix() == walls.get_matrix()
        left, _, right, top = walls.get_bounds()
        assert left < x < right
        assert 0 < y - top < 45, "it is not right under its number"


@pytest.mark.parametrize(
    ("pages", "trim", "options"),
    [
        (24, (8.5, 8.5), ["--per-page", 2, "--answers-per-page", 6, "--language", "ru"]),
        (26, (4, 6), ["--blank-backs", "--answers-per-page", 1, "--language", "ar"]),
        *further(
            (150, (4, 6), ["--blank-backs", "--answers-per-page", 1]),
            (152, (4, 6), ["--blank-backs", "--answers-per-page", 1, "--language", "ar"]),
        ),
    ],
)
@pytest.mark.heavy
def test_an_exact_number_of_pages(tmp_path, pages, trim, options):
    size = "{}x{}".format(*trim)
    book = Book(tmp_path, "--pages", pages, "--trim", size, "--ages", "6-8", *options)
    inks = book.assert_printable(trim, rtl="ar" in options)
    assert len(inks) == pages
    page = int(book.rows[0]["page"])
    assert page <= 5
    assert (inks[page - 1][0] > inks[page - 1][2]) == ((page % 2 == 1) != ("ar" in options))
    if "--blank-backs" in options:
        assert all(inks[int(row["page"])] is None for row in book.rows)
    if "ar" in options:
        assert pypdf.PdfReader(book.path).viewer_preferences.direction == "/R2L"
        assert "طريقة اللعب" in book.text(3)


@pytest.mark.heavy
def test_the_tightest_book_keeps_the_rules_and_its_text_stays_text(tmp_path):
    (tmp_path / "spec.toml").write_text(KITCHEN_SINK, encoding="utf-8")
    book = Book(tmp_path, tmp_path / "spec.toml")
    book.assert_printable((4, 6))
    assert "<b>{nb}</b> (a title \\ that" in book.text(1)
    assert book.text(3).startswith("Contents A chapter whose name")
    assert "Stairs" in book.text(3)


@pytest.mark.parametrize(("ages", "least"), [("4-6", 10), ("9-12", 4.5)])
@pytest.mark.heavy
def test_corridors_measure_what_the_ages_need(tmp_path, ages, least):
    options = ["--grids", "square", "--shapes", "rectangle,house", "--style", "thin"]
    options += ["--sheet", 1, "--per-page", 2, "--trim", "a4"]
    book = Book(tmp_path, "--count", 20, "--ages", ages, *options)
    widths = []
    for row in book.rows:
        walls = book.path_like(int(row["page"]), drawn(row["recipe"], "walls"))
        wall = next(
            width
            for item, width in book.strokes(int(row["page"]))
            if item.get_bounds() == walls.get_bounds()
        )
        cell = 300 if "shape=" in row["recipe"] else 20  # In the units of the path.
        widths.append((cell * walls.get_matrix().a - wall) * 25.4 / 72)
    assert least <= min(widths) < 1.3 * least


def test_a_challenge_and_tiny_mazes(tmp_path):
    def estimates(*options):
        book = Book(tmp_path, "--count", 12, "--pack", "letter", "--sheet", 1, *options)
        assert len({from_recipe(row["recipe"]).passages for row in book.rows}) == 12
        return [float(row["estimate"]) for row in book.rows]

    easy, hard = (estimates("--size", "easy", "--challenge", one) for one in (1, 5))
    assert max(easy) < min(hard)
    estimates("--size", "3x3")


def test_a_chapter_with_bridges_keeps_the_mazes_of_the_first_release(tmp_path):
    (tmp_path / "saved.toml").write_text("sheet = 12")
    pack = [tmp_path / "saved.toml", "--count", 3, "--pack", "a4", "--per-page", 2]
    book = Book(tmp_path, *pack, "--weave", 1, "--ages", "6-8")
    assert [row["recipe"] for row in book.rows] == [
        "12x7/862494272/weave=1",
        "16x9/209094253/weave=1",
        "17x9/413871858/weave=1",
    ]


def test_every_length_is_filled_exactly_and_has_its_margin():
    for pages in [*range(24, 64, 2), 300, 302, 500, 502, 700, 702, 828]:
        for per_page, answers, backs in [(1, 9, False), (4, 1, True), (2, 6, False)]:
            top = {"sheet": 1, "pages": pages, "trim": (6, 9), "blank_backs": backs}
            top |= {"per_page": per_page, "answers_per_page": answers}
            book = spec.Book(top, [{"title": "A"}, {"title": "B", "count": 3}])
            counts, plan = paginate(book)
            assert len(plan) == pages
            total = list(range(sum(counts)))
            for role in ("mazes", "answers"):
                assert [at for page in plan if page.role == role for at in page.mazes] == total
            assert sum(page.role == "own" for page in plan) <= 5
            assert not any(a.role == b.role == "blank" for a, b in pairwise(plan))
        least = 0.375 + 0.125 * sum(pages > most for most in (150, 300, 500, 700))
        assert Frames(book, pages).within_margins(1).left >= least * 72

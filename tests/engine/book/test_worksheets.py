"""Packs as a teacher gets them, read back from their PDFs."""

import re
from collections import Counter
from math import hypot

import pytest
from book_checks import Book
from cases import further
from checks import assert_refused, call
from PIL import Image
from pypdfium2.raw import FPDFText_GetFontSize

import hedgerow
from hedgerow import from_recipe
from hedgerow.engine.book.series import level_of

CLASS = ("--pack", "a4", "--sheet", 5, "--name-line")


def feet(text):
    return [
        from_recipe(foot).recipe
        for foot in re.findall(r"Width \d+ · Height \d+ · Sheet number \d+", text)
    ]


@pytest.mark.parametrize(
    ("per_page", "cuts", "is_turned"), [(1, 0, False), (2, 1, True), (4, 2, False)]
)
def test_each_part_is_a_whole_sheet_and_the_key_follows(tmp_path, per_page, cuts, is_turned):
    pack = Book(
        tmp_path, *CLASS, "--count", 4, "--ages", 5, "--title", "Owls", "--per-page", per_page
    )
    assert len(pack.pages) == 4 // per_page + 1
    text, (width, height) = pack.text(1), pack.pages[0].get_size()
    assert text.count("Owls") == text.count("Name") == per_page
    assert "Answer" not in text
    assert feet(text) == [row["recipe"] for row in pack.rows[:per_page]]
    assert (width > height) == is_turned
    boxes = [item.get_bounds() for item, _ in pack.strokes(1)]
    across = [
        box for box in boxes if box[2] - box[0] > 0.95 * width or box[3] - box[1] > 0.95 * height
    ]
    assert len(across) == cuts
    assert "Answers: Owls Maze 1 Maze 2 Maze 3 Maze 4" in pack.text(len(pack.pages)).replace(
        "Sheet number 5 ", ""
    )


def test_levels_suit_the_age_and_only_the_key_tells_them(tmp_path):
    pack = Book(tmp_path, *CLASS, "--count", 7, "--ages", 9, "--per-page", 4, "--groups", 3)
    cells = [int(row["cells"]) for row in pack.rows]
    assert 49 <= cells[0] == cells[1] < cells[2] == cells[4] < cells[5] == cells[6]
    assert min(float(row["corridor_mm"]) for row in pack.rows) >= 4.5
    words = "easier|middle|harder"
    assert not re.search(words, pack.text(1) + pack.text(2))
    assert re.findall(words, pack.text(3)) == ["easier"] * 2 + ["middle"] * 3 + ["harder"] * 2


@pytest.mark.parametrize(
    "flags",
    [
        "--pack letter --per-page 4 --task times:7 --theme sea --language ru",
        *further(
            "--pack a4 --per-page 4 --task add:10",
            "--pack letter --per-page 4 --task spell:garden",
            "--pack a4 --per-page 2 --task times:7 --scene --language ru",
            "--pack letter --per-page 2 --task spell:garden --scene",
        ),
    ],
)
def test_labels_are_legible_on_a_part_of_a_page_and_in_the_key(tmp_path, flags):
    pack = Book(
        tmp_path, *flags.split(), "--sheet", 5, "--count", 1, "--name-line", "--title", "Owls"
    )
    labels = set(filter(None, from_recipe(pack.rows[0]["recipe"]).labels))
    for page, least in zip(pack.pages, (12, 8), strict=True):
        text = page.get_textpage()
        sizes = [
            FPDFText_GetFontSize(text, at) * hypot(*text.get_textobj(at).get_matrix().get()[:2])
            for at in range(text.count_chars())
            if text.get_text_range(at, 1) in set("".join(labels)) - set("Start Finish")
            and 0.55 * page.get_height() < text.get_charbox(at)[1] < page.get_height() - 90
        ]
        assert sizes
        assert min(sizes) >= least - 0.01


def test_levels_come_in_blocks_that_differ_by_one_sheet_at_most():
    for groups in (2, 3):
        for count in range(groups, 41):
            levels = [level_of(at, count, groups) for at in range(count)]
            sizes = Counter(levels)
            assert (levels, sorted(sizes)) == (sorted(levels), list(range(groups)))
            assert max(sizes.values()) - min(sizes.values()) <= 1


def test_a_task_has_three_levels_and_its_sums_on_sheet_and_key(tmp_path):
    pack = Book(tmp_path, *CLASS, "--task", "times:7", "--count", 3, "--groups", 3, "--per-page", 2)
    assert [re.findall(r"challenge=(\d)", row["recipe"])[0] for row in pack.rows] == list("135")
    assert pack.text(1).count("work out") == 2
    for row in pack.rows:
        for label in filter(None, from_recipe(row["recipe"]).labels):
            assert label in pack.text(int(row["page"]))
            assert label in pack.text(int(row["answer_page"]))


@pytest.mark.heavy
def test_a_books_chapters_have_their_own_tasks(tmp_path):
    (tmp_path / "q.csv").write_text("".join(f"half of {2 * n};{n}\n" for n in range(1, 21)))
    chapters = '[[chapter]]\ncount = 12\n[[chapter]]\ncount = 4\nquestions = "q.csv"'
    (tmp_path / "a.toml").write_text(f'sheet = 1\ntask = "spell:fox:secret"\n{chapters}')
    book = Book(tmp_path, tmp_path / "a.toml")
    first, last = book.rows[0], book.rows[-1]
    assert "_ _ _" in book.text(int(first["page"]))
    assert "fox" in book.text(int(first["answer_page"]))
    for page in ("page", "answer_page"):
        assert "half of" in book.text(int(last[page]))
    assert ("challenge=1" in first["recipe"], "challenge=5" in book.rows[11]["recipe"]) == (
        True,
        True,
    )


def test_no_two_are_alike_and_a_swap_changes_one():
    def walls(**keys):
        pack = hedgerow.book(pack="a4", sheet=1, count=12, sizes="3x3", groups=1, **keys)
        return [maze.passages for maze in pack.mazes]

    usual, swapped = walls(), walls(swaps=12)
    assert len(set(usual)) == 12
    assert usual[:11] == swapped[:11]
    assert usual[11] != swapped[11]


def test_a_scene_has_her_hero_from_beside_the_spec(tmp_path):
    Image.new("RGB", (60, 60), "red").save(tmp_path / "me.png")
    (tmp_path / "a.toml").write_text(
        'scene = true\nhero = "me.png"\ngoal = "bone"\nlines = "Run, Mia!"'
    )
    pack = Book(tmp_path, tmp_path / "a.toml", *CLASS, "--count", 1, "--ages", 4)
    assert "/scene" in pack.rows[0]["recipe"]
    assert "Run, Mia!" in pack.text(1)
    assert b"/Image" in pack.path.read_bytes()


@pytest.mark.parametrize(
    "flags",
    [
        "--task times:7 --ages 6",
        *further("--theme space --language ru", "--task collect --colour --language ar"),
    ],
)
def test_a_printed_book_may_have_scenes(tmp_path, flags):
    book = Book(tmp_path, "--scene", "--count", 15, "--trim", "6x9", "--sheet", 1, *flags.split())
    assert all("/scene" in row["recipe"] for row in book.rows)
    book.assert_printable((6, 9), rtl=flags.endswith(" ar"))


def test_questions_that_no_font_can_set_are_refused(tmp_path):
    pack = hedgerow.book(pack="a4", count=1, questions=[[f"迷 {n}", n] for n in range(20)])
    with pytest.raises(hedgerow.HedgerowError, match="lacks"):
        pack.save(tmp_path / "a.pdf")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--count 30 --groups 3", "only to a pack"),
        ("--pack a4 --count 2 --groups 3", "3 mazes or more"),
        ("--pack a4 --count 3 --groups 3 --challenge 2", "leave one"),
        ("--pack a4 --count 3 --name-line --corridor 5", "ages or sizes"),
        ("--pack a6 --count 3 --name-line --per-page 4", "too small"),
        ("--pack a4 --count 1 --name-line --per-page 4 --size 50x50", "too fine"),
        ("--pack a4 --count 9 --name-line --size 2x2", "too few different"),
        ("--pack a4 --count 1 --task alphabet --size 14x16 --answers-per-page 9", "answer key"),
        ("--pack a4 --count 1 --task add:10 --scene --per-page 4", "choose fewer mazes to a page"),
        ("--pack a4 --count 1 --task divide:3", "times"),
        ("--pack a4 --count 1 --questions none.csv", "none.csv"),
    ],
)
def test_what_cannot_be_made_is_refused(tmp_path, flags, words):
    assert_refused(call("book", *flags.split(), "--jobs", 1, cwd=tmp_path), words)
    assert not list(tmp_path.iterdir())

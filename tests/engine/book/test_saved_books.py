"""A spec that lists its mazes keeps them, whatever else changes."""

import json
import tomllib
from pathlib import Path

import pytest
import tomli_w
from book_checks import Book
from checks import assert_refused, call
from clip_art import chick

import hedgerow

RELEASED = Path(__file__).parents[2] / "released"


def recipes(*spec, **keys):
    return [maze.recipe for maze in hedgerow.book(*spec, **keys).mazes]


def listed(path):
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    return [one for part in table.get("chapter", [table]) for one in part["mazes"]]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "book.toml"
    hedgerow.book(theme="sea", ages="6-8", count=24, sheet=5, title="Sea").save_spec(path)
    return path


def test_each_page_has_its_recipe_and_its_pair(saved):
    assert tomllib.loads(saved.read_text())["version"] == 2
    assert [set(one) for one in listed(saved)] == [{"recipe", "pair"}] * 24
    assert recipes(saved) == [one["recipe"] for one in listed(saved)]


@pytest.mark.parametrize(
    "keys",
    [{"title": "Other"}, {"printer": "lulu"}, {"trim": "8x10"}, {"trim": "a4", "language": "ar"}],
)
def test_another_title_printer_or_paper_changes_no_maze(saved, keys):
    assert recipes(saved, **keys) == recipes(saved)


def test_only_a_maze_that_no_longer_fits_is_replaced_and_that_is_said(saved, tmp_path):
    small = hedgerow.book(saved, trim="5x8")
    pairs = zip(recipes(saved), small.mazes, strict=True)
    changed = [str(at) for at, (old, new) in enumerate(pairs, 1) if old != new.recipe]
    assert 0 < len(changed) < 20
    with pytest.warns(UserWarning, match=f"no longer fit.*: {', '.join(changed)}$"):
        small.save_spec(tmp_path / "small.toml")
    assert [one["pair"] for one in listed(tmp_path / "small.toml")] == [
        one["pair"] for one in listed(saved)
    ]
    assert recipes(tmp_path / "small.toml") == [maze.recipe for maze in small.mazes]


def test_a_swap_is_an_edit_of_the_list(saved, tmp_path):
    hedgerow.book(saved, swaps=4).save_spec(tmp_path / "once.toml")
    assert "swaps" not in tomllib.loads((tmp_path / "once.toml").read_text())
    usual, once, twice = (
        recipes(saved),
        recipes(tmp_path / "once.toml"),
        recipes(saved, swaps=[4, 4]),
    )
    assert len({usual.pop(3), once.pop(3), twice.pop(3)}) == 3
    assert usual == once == twice


def test_another_count_keeps_her_mazes_in_their_order(saved):
    usual, more, fewer = recipes(saved), recipes(saved, count=28), recipes(saved, count=18)
    assert (len(set(more)), len(fewer)) == (28, 18)
    assert [one for one in more if one in usual] == usual
    assert [one for one in usual if one in fewer] == fewer


def test_a_lower_count_names_the_mazes_that_it_leaves_out(saved, tmp_path):
    fewer = hedgerow.book(saved, count=21)
    kept = [maze.recipe for maze in fewer.mazes]
    lost = [str(at) for at, one in enumerate(listed(saved), 1) if one["recipe"] not in kept]
    assert len(lost) == 3
    with pytest.warns(UserWarning, match=f"left out: {', '.join(lost)}$"):
        fewer.save_spec(tmp_path / "fewer.toml")


def test_a_heading_in_another_case_is_of_the_same_list(saved, tmp_path):
    path = tmp_path / "edited.toml"
    path.write_text(saved.read_text().replace("[[chapter.mazes]]", "[[Chapter.Mazes]]", 2))
    assert recipes(path) == recipes(saved)


@pytest.mark.parametrize(
    ("end", "words"),
    [
        ('trim = "6x9"', "line 4: maze 2 of the list.*above the list"),
        ('recipe = "5x5/3"', "line 6: .*a heading of its own"),
    ],
)
def test_a_slip_at_the_end_of_a_list_is_told_with_its_line(tmp_path, end, words):
    path = tmp_path / "edited.toml"
    path.write_text('version = 2\n[[mazes]]\nrecipe = "5x5/1"\n[[mazes]]\nrecipe = "5x5/2"\n' + end)
    with pytest.raises(hedgerow.HedgerowError, match=words):
        hedgerow.book(path)


def test_a_list_takes_links_and_short_books_are_padded(tmp_path):
    link = "http://localhost:8000/#8x8/7/hex&title=Mine"
    mazes = [link, {"Recipe": "6X6/1", "pair": "Dog Bone", "line": "Run <&>"}]
    (tmp_path / "a.toml").write_text(tomli_w.dumps({"theme": "animals", "mazes": mazes}))
    book = Book(tmp_path, tmp_path / "a.toml")
    assert [(row["recipe"], row["pair"]) for row in book.rows] == [
        ("8x8/7/hex", ""),
        ("6x6/1", "dog-bone"),
    ]
    assert "Run <&>" in book.text(int(book.rows[1]["page"]))
    assert len(book.pages) == 24


def test_her_pictures_and_lines_stay_with_their_mazes(tmp_path):
    (tmp_path / "art").mkdir()
    chick().save(tmp_path / "art/b.png")
    keys = {"theme": "animals", "pack": "a4", "ages": 8, "count": 2, "lines": ["One", "Two"]}
    hedgerow.book(pictures=tmp_path / "art", **keys).save_spec(tmp_path / "a.toml")
    assert tomllib.loads((tmp_path / "a.toml").read_text())["pictures"] == "art"
    before = listed(tmp_path / "a.toml")
    assert [(one["picture"], one["line"]) for one in before] == [("b.png", "One"), ("b.png", "Two")]
    chick().rotate(90).save(tmp_path / "art/a.png")
    hedgerow.book(tmp_path / "a.toml").save_spec(tmp_path / "b.toml")
    assert listed(tmp_path / "b.toml") == before
    (tmp_path / "art/b.png").unlink()
    assert_refused(call("book", tmp_path / "a.toml"), "b.png", "put it back")


def test_a_worksheet_keeps_its_level_where_it_is_moved(tmp_path):
    hedgerow.book(pack="a4", ages=5, count=3, groups=3).save_spec(tmp_path / "a.toml")
    table = tomllib.loads((tmp_path / "a.toml").read_text())
    (tmp_path / "a.toml").write_text(tomli_w.dumps(table | {"mazes": table["mazes"][::-1]}))
    key = Book(tmp_path, tmp_path / "a.toml").text(4)
    assert key.index("harder") < key.index("middle") < key.index("easier")


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ('mazes = ["8x8/1"]', ["--ages", 5], "another ages would change none"),
        ('mazes = ["8x8/1", "8x8"]', [], "line 2: maze 2 of the list"),
        ('mazes = [{recipe = "8x8/1", par = "dog-bone"}]', [], "unknown key 'par'"),
        ('mazes = [{pair = "dog-bone"}]', [], "no recipe"),
        ("mazes = []", [], "must be a list"),
        ('mazes = ["8x8/1"]\n[[chapter]]\ncount = 20', [], "each lists its own"),
        ('mazes = ["8x8/1"]', ["--save-spec", "a.toml"], "a.toml"),
    ],
)
def test_a_bad_list_is_refused(tmp_path, text, flags, words):
    (tmp_path / "a.toml").write_text(f"version = 2\n{text}")
    assert_refused(call("book", "a.toml", *flags, cwd=tmp_path), words)
    assert [path.name for path in tmp_path.iterdir()] == ["a.toml"]


@pytest.mark.parametrize(
    "pin",
    json.loads((RELEASED / "books.json").read_bytes()),
    ids=lambda pin: str(pin["keys"].get("theme")),
)
def test_a_spec_of_version_1_keeps_its_mazes_and_again_when_saved(pin, tmp_path):
    (tmp_path / "1.toml").write_text(tomli_w.dumps(pin["keys"]))
    hedgerow.book(tmp_path / "1.toml").save_spec(tmp_path / "2.toml")
    assert [one["recipe"] for one in listed(tmp_path / "2.toml")] == pin["recipes"]
    assert recipes(tmp_path / "2.toml") == pin["recipes"]


def test_only_a_spec_with_a_number_is_of_version_1(tmp_path):
    def of_file(text, **keys):
        (tmp_path / "a.toml").write_text(f'pack = "a4"\nages = 6\ncount = 2\n{text}')
        return recipes(tmp_path / "a.toml", **keys)

    new = recipes(pack="a4", ages=6, count=2, sheet=5)
    assert new == of_file("", sheet=5) == of_file("version = 2\nsheet = 5")
    old = recipes(pack="a4", ages=6, count=2, sheet=5, version=1)
    assert new != old == of_file("sheet = 5") == of_file("version = 1\nsheet = 5")


@pytest.mark.parametrize("name", ["book-2.toml", "workbook-2.toml", "pack-2.toml"])
def test_a_released_spec_of_version_2_keeps_its_mazes(name):
    assert recipes(RELEASED / name) == [one["recipe"] for one in listed(RELEASED / name)]

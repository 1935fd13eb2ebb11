"""How a book's pages look, from its drawings and from the PDF that a publisher gets."""

import re

import pypdf
import pytest
from book_checks import Book

import hedgerow
from hedgerow.engine.book import spec
from hedgerow.engine.book.interior import Interior
from hedgerow.engine.book.pagination import paginate
from hedgerow.engine.book.reading import read_spec
from hedgerow.engine.core.errors import HedgerowError
from hedgerow.engine.draw.drawing import Path
from hedgerow.output.pictures.fonts import Fonts
from hedgerow.output.vendor import vendor_text

KINDS = [
    {"recipe": "7x8/1/scene", "pair": "rabbit-carrot"},
    {"recipe": "13x16/2/shape=rabbit/scene", "pair": "mouse-cheese"},
    {"recipe": "5rings/3/end=bottom", "pair": "dog-bone"},
    {"recipe": "6x7/4/task=collect", "pair": "dog-bone"},
    {"recipe": "8x8/5/weave=0.5", "pair": "dog-bone"},
]


def book_of(**given):
    return spec.Book(*read_spec({"version": 2, "sheet": 1} | given, lambda _, value: value))


def designer(**given):
    return Interior(book_of(**given)).designer(Fonts("").width)


def text_of(design, page):
    return " ".join(label.text for label in design.whole_page(page).labels)


def weights(drawing):
    """In points, of walls and rims, and of edges, which are what a floor leaves of a road."""
    paths = [one for one in drawing.paths if isinstance(one, Path)]
    wide, narrow = ([one for one in paths if one.role == role] for role in ("corridor", "floor"))
    if wide:
        return {round((wide[0].width - narrow[0].width) * wide[0].scale / 2, 2)}
    return {round(one.width * one.scale, 2) for one in paths if one.role == "walls"}


@pytest.mark.parametrize("theme", ["animals", "plain", "hedgehog"])
@pytest.mark.parametrize("chapters", [0, 3, 9])
@pytest.mark.parametrize("backs", [False, True])
def test_the_first_maze_is_on_page_4_or_5_and_only_backs_are_blank(theme, chapters, backs):
    tables = [{"title": f"Part {at}", "count": 7} for at in range(chapters)] or [{"count": 21}]
    roles = [
        one.role for one in paginate(book_of(theme=theme, blank_backs=backs, chapter=tables))[1]
    ]
    assert roles.index("mazes") + 1 in (4, 5)
    assert len(roles) % 2 == 0
    if backs:
        assert {roles[at + 1] for at, role in enumerate(roles) if role == "mazes"} == {"blank"}
    else:
        assert "blank" not in roles[:-1]
    if theme == "animals":
        assert roles[-2:] == ["certificate", "blank"]


def test_a_book_that_is_a_little_short_or_lists_its_mazes_is_padded():
    def own_pages(**given):
        roles = [page.role for page in paginate(book_of(**given))[1]]
        return len(roles), roles.count("own")

    assert own_pages(count=10) == (24, 8)
    assert own_pages(mazes=[{"recipe": "5x5/1"}]) == (24, 19)
    assert own_pages(mazes=[{"recipe": "5x5/1"}], pages=30) == (30, 25)
    with pytest.raises(HedgerowError, match="ask for 9 mazes or more"):
        own_pages(count=8)


def test_every_kind_of_maze_has_one_line_weight_and_a_key_with_no_landscape():
    design = designer(theme="animals", mazes=KINDS)
    mazes, answers, _ = zip(*[design.paint(design.job(at)) for at in range(5)], strict=True)
    assert len(set.union(*map(weights, mazes))) == 1
    assert set.union(*map(weights, answers)) == {0.76}
    assert any(one.role == "prop" for one in mazes[2].paths), "a round maze has no world"
    assert not any(one.role == "prop" for answer in answers for one in answer.paths)
    assert text_of(design, 7).count("all the") == 1
    assert not mazes[3].labels, "the instruction is not only in the banner"
    rules = text_of(design, 3)
    assert all(word in rules for word in ("road", "wall", "collect", "bridge", "dots"))
    assert "keep away" not in rules


def test_the_key_names_a_hidden_picture_and_its_page_does_not():
    design = designer(theme="plain", mazes=[{"recipe": "32x32/1/shape=heart/hidden"}])
    assert "heart" not in text_of(design, 4)
    assert "Maze 1, page 4: heart" in text_of(design, 5)
    thread, route = (
        next(one for one in design.whole_page(5).paths if one.role == role)
        for role in ("thread", "route")
    )
    assert thread.data == route.data
    assert thread.width < route.width / 3


def test_adults_get_no_hedgehog():
    def colours(ages):
        design = designer(ages=ages, colour=True, mazes=[{"recipe": "8x8/1"}])
        inks = {one.fill for page in (1, 4) for one in design.whole_page(page).paths}
        return "hedgehog" in text_of(design, 3), len(inks) > 5

    assert colours("6-8") == (True, True)
    assert colours("adult") == (False, False)


@pytest.mark.parametrize("language", ["en", "ar", "ru"])
def test_each_workbook_has_a_title_and_a_solved_example(language):
    for task in ("times:3", "add:10", "subtract:10", "count:2", "alphabet", "spell:CAT"):
        design = designer(task=task, language=language, mazes=[{"recipe": f"7x6/1/task={task}"}])
        assert design.book.shown_title != design.say("title")
        assert any(one.role == "right" for one in design.page(3).paths), task


@pytest.mark.heavy
def test_a_workbook_works_its_example_and_credits_what_it_prints(tmp_path):
    book = Book(tmp_path, "--task", "times:3", "--count", 9, "--sheet", 1)
    book.assert_printable((8.5, 11))
    assert book.text(1).startswith("Times Table Mazes")
    a, b, product = map(
        int, re.search(r"says (\d+) . (\d+). That makes (\d+)", book.text(3)).groups()
    )
    assert a * b == product
    assert "\u00d73" in book.text(4)
    assert "Times Table Champion" in book.text(23)
    licence = vendor_text("licences.txt").partition("(Fluent Emoji)")[2]
    licence = licence.partition("MIT License")[2].partition("====")[0]
    assert "Microsoft" in licence
    assert " ".join(licence.split()) in book.text(2)
    embedded = {
        re.search(r"\+([A-Z][a-z]+)", font.get_object()["/BaseFont"])[1]
        for page in pypdf.PdfReader(book.path).pages
        for font in page["/Resources"].get("/Font", {}).values()
    }
    assert embedded == set(re.search(r"Type: (.*?) \(", book.text(2))[1].split(", "))


def test_a_pair_from_another_theme_brings_its_world():
    listed = [{"recipe": "9x12/7/scene", "pair": "rocket-mars"}]
    made = [hedgerow.book(theme=one, mazes=listed, colour=True) for one in ("animals", "space")]
    entries = [one._edition.interior.entries[0] for one in made]
    away, home = [entry.painter.art_names(entry.recipe()) for entry in entries]
    assert away == home
    assert "comet" in home

import io
from xml.etree import ElementTree

import pdfplumber
import pypdf
import pytest
from cases import further
from checks import Picture, pairs, pdf_pages, steps
from PIL import Image

from hedgerow import HedgerowError, from_recipe, generate


@pytest.fixture
def saved(tmp_path):
    def save(maze, ending, **options):
        maze.save(tmp_path / f"maze.{ending}", **options)
        return (tmp_path / f"maze.{ending}").read_bytes()

    return save


@pytest.mark.parametrize("size", [[40, 56], *further([60, 4], [4, 60], [1, 2])])
@pytest.mark.heavy
def test_a_png_is_the_maze_at_print_quality(saved, size):
    maze = generate(*size, sheet=3)
    plain, solved = saved(maze, "png"), saved(maze, "png", solution=True)
    image = Image.open(io.BytesIO(plain))
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert max(image.size) >= 2000
    assert len(image.convert("L").getcolors()) > 50, "edges are not smoothed"
    question, answer = Picture(plain, *size), Picture(solved, *size)
    question.assert_floods_through()
    assert question.passages() == answer.passages() == pairs(maze.passages)
    assert question.box == answer.box
    assert (question.route(), answer.route()) == (set(), steps(maze.solution))


def test_the_route_shows_in_black_and_white(saved):
    picture = Picture(saved(generate(18, 26, sheet=3), "png", solution=True), 18, 26)
    greys = picture.image.convert("L").crop(picture.box).histogram()
    route = max(range(60, 250), key=greys.__getitem__)
    assert 90 < route < 170
    assert greys[route] > 0.03 * sum(greys)


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.28, 841.89)), ("Letter", (612, 792))])
@pytest.mark.heavy
def test_a_pdf_is_the_maze_then_its_solution(saved, paper, points):
    maze = generate(18, 26, sheet=4821)
    data = saved(maze, "pdf", paper=paper, title="Class 3", name_line=True)
    first, second = (Picture(page, 18, 26) for page in pdf_pages(data))
    assert first.passages() == second.passages() == pairs(maze.passages)
    assert (first.route(), second.route()) == (set(), steps(maze.solution))
    for page in pypdf.PdfReader(io.BytesIO(data), strict=True).pages:
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx(points)
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile3" in font["/DescendantFonts"][0]["/FontDescriptor"]
    with pdfplumber.open(io.BytesIO(data)) as document:
        question, answer = (page.extract_text().splitlines() for page in document.pages)
    caption = "Width 18 · Height 26 · Sheet number 4821"
    assert question == ["Class 3", "Name Date", "Start", "Finish", caption]
    assert answer == ["Solution: Class 3", "Start", "Finish", caption]


@pytest.mark.parametrize("solution", [False, True])
def test_a_pdf_of_one_page(saved, solution):
    (page,) = pdf_pages(saved(generate(8, 8, sheet=1), "pdf", solution=solution))
    assert bool(Picture(page, 8, 8).route()) == solution


@pytest.mark.parametrize("size", [[60, 4], [4, 60], [1, 2], *further([500, 400])])
@pytest.mark.parametrize("title", ["W" * 80, "Щ" * 80, "ش " * 40])
def test_nothing_leaves_the_margins(saved, size, title):
    maze = generate(*size, sheet=999_999_999, algorithm="eller", join=0.125, down=0.375)
    (page,) = pdf_pages(saved(maze, "pdf", solution=False, title=title, name_line=True), dpi=72)
    left, top, right, bottom = page.convert("L").point(lambda value: value < 250).getbbox()
    assert min(left, top, page.width - right, page.height - bottom) >= 34


def test_a_title_shrinks_no_more_than_its_letters_need(saved):
    data = saved(generate(5, 5, sheet=2), "pdf", title="Her maze " * 8 + "is here")
    with pdfplumber.open(io.BytesIO(data)) as document:
        line = document.pages[0].extract_text_lines()[0]
    assert (line["x0"], line["x1"]) == pytest.approx((36, 595.28 - 36), abs=0.1)


def test_any_other_maze_shows_its_recipe(saved):
    data = saved(generate(5, 5, sheet=2, algorithm="eller"), "pdf", language="ru")
    text = pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text()
    assert from_recipe(text).recipe == "5x5/2/eller"


def test_arabic_is_joined_and_runs_from_the_right(saved):
    data = saved(generate(5, 5, sheet=2), "pdf", title="بببا")
    with pdfplumber.open(io.BytesIO(data)) as document:
        title = sorted((c for c in document.pages[0].chars if c["top"] < 70), key=lambda c: c["x0"])
    assert "".join(letter["text"] for letter in title) == "اببب"
    assert all(letter["width"] < 10 for letter in title), "a lone ب is over 20 pt wide"


def test_a_number_follows_arabic_inside_a_latin_title(saved):
    data = saved(generate(5, 5, sheet=2), "pdf", title="Go با 3")
    with pdfplumber.open(io.BytesIO(data)) as document:
        title = sorted((c for c in document.pages[0].chars if c["top"] < 70), key=lambda c: c["x0"])
    assert "".join(letter["text"] for letter in title) == "Go 3 اب"


def test_walls_show_on_a_dark_background():
    assert 'stroke="#ffffff"' in generate(4, 4).to_svg(background="navy").split('"walls"')[1][:99]


def test_a_title_stays_text(saved):
    title = '</text><script>"&amp;</script> (a\\) {nb} **b**'
    svg = ElementTree.fromstring(generate(4, 4).to_svg(title=title))
    assert next(svg.iter("{http://www.w3.org/2000/svg}text")).text == title
    data = saved(generate(4, 4), "pdf", title=title)
    assert title in pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text()


@pytest.mark.parametrize("ending", ["pdf", "png"])
def test_a_character_that_the_font_lacks_is_refused(saved, ending):
    with pytest.raises(HedgerowError, match=r"U\+4E16"):
        saved(generate(4, 4), ending, title="世")


@pytest.mark.parametrize("ending", ["pdf", "png"])
def test_colours_and_thickness(saved, ending):
    def count(thickness):
        look = {"wall_colour": "navy", "route_colour": "0a0", "background": "#ffffe0"}
        maze = generate(6, 6, sheet=1)
        data = saved(maze, ending, solution=True, wall_thickness=thickness, **look)
        image = pdf_pages(data)[0] if ending == "pdf" else Image.open(io.BytesIO(data))
        return {colour: n for n, colour in image.convert("RGB").getcolors(100_000)}

    thin, thick = count(0.1), count(0.2)
    assert max(thin, key=thin.get) == (255, 255, 224)
    assert thin[0, 170, 0] > 10_000
    assert thick[0, 0, 128] / thin[0, 0, 128] == pytest.approx(2, rel=0.1)


def test_the_same_input_gives_the_same_bytes(saved):
    def files():
        maze = generate(7, 2, sheet=1)
        return [saved(maze, ending, title="Ёж") for ending in ("pdf", "png", "svg", "txt")]

    pdf, png, *_ = before = files()
    assert files() == before
    assert pypdf.PdfReader(io.BytesIO(pdf)).metadata.creation_date is None
    assert b"tIME" not in png[:200]

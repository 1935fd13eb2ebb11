"""Ages give corridors that suit them, and a name whose letters the route takes in order."""

import io
import random

import pypdfium2
import pytest
import resvg_py
from cases import further
from checks import assert_refused, call
from maze_checks import GRIDS, Drawn, assert_route_is_clear, check
from PIL import Image
from shapely import LineString, Polygon, unary_union

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.engine.grids.outlines.names import lines_of
from hedgerow.engine.maze.options import Request
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.output.options import FileStyle
from hedgerow.output.writers import sheet_of


@pytest.mark.parametrize(
    ("written", "ages"),
    [
        *[(one, (7, 7)) for one in (7, "7", " ٧ ", "Age 7", "7 years old", "7 лет")],
        *[(one, (4, 8)) for one in ("4-8", "4 – 8", "4 to 8", "Ages 4—8", (4, 8), "от 4 до 8")],
        *[(one, (16, 16)) for one in ("adult", "Adults", 40, "18+")],
        *[(one, (9, 16)) for one in ("9+", "9 to adult")],
    ],
)
def test_ages_as_people_write_them(written, ages):
    assert Request.ages.read(written) == ages


@pytest.mark.parametrize("written", ["", "8-4", "1", "4-", "-4", "4-6-8", 7.5, True, "kids", "999"])
def test_what_is_no_age(written):
    with pytest.raises(HedgerowError, match="ages must be an age"):
        generate(ages=written)


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize(("ages", "least"), [("4-8", 15), (7, 8), ("9-12", 5.8), ("adult", 3.6)])
def test_corridors_on_paper_suit_the_youngest(ages, least, paper, tmp_path):
    maze = generate(ages=ages, paper=paper, sheet=1)
    maze.save(tmp_path / "maze.pdf", paper=paper, title="A title")
    page = pypdfium2.PdfDocument(tmp_path / "maze.pdf")[0]
    left, bottom, right, top = max((item.get_bounds() for item in page.get_objects()), key=_area)
    free = (0.95 * (right - left) / maze.width - 0.7) * 25.4 / 72
    assert least <= free < 1.2 * least
    assert _area((left, bottom, right, top)) > 0.4 * page.get_width() * page.get_height()


def _area(box):
    return (box[2] - box[0]) * (box[3] - box[1])


@pytest.mark.parametrize("grid", GRIDS)
def test_every_kind_grows_with_the_age(grid):
    kinds = [{}, {"levels": 2}] + [{"shape": "cat"}] * (grid != "polar")
    for kind in kinds:
        mazes = [generate(ages=age, grid=grid, sheet=1, **kind) for age in (2, 5, 8, 12, "adult")]
        counts = [check(maze).data["cells"] for maze in mazes]
        assert counts == sorted(counts)
        assert counts[-1] > 4 * counts[0]


def test_the_command_takes_the_paper_for_any_format(tmp_path):
    for name in ("maze.png", "maze.pdf"):
        result = call(
            "maze", "--ages", "6 to 8", "--paper", "a5", "--sheet", 1, "-o", tmp_path / name
        )
        maze = generate(ages=6, paper="a5")
        assert f"Width {maze.width}, Height {maze.height}" in result.stderr
    assert_refused(call("maze", "--ages", 7, "--size", "easy"), "leave ages out")
    assert_refused(call("maze", "--recipe", "9x9/1", "--hidden"), "leave out --hidden")
    assert_refused(call("maze", "--lines", 2), "lines applies to a text")
    assert_refused(call("maze", "--recipe", "9x9/1/lines=2"), "no text")


def test_a_text_breaks_between_words_if_it_can():
    assert lines_of("Mohammed", 2) == ["Moha", "mmed"]
    assert lines_of("Anna-Maria", 2) == ["Anna-", "Maria"]
    assert lines_of("Rene\u0301e", 5)[3] == "e\u0301"
    assert lines_of("عبد الرحمن", 2) == ["عبد", "الرحمن"]
    with pytest.raises(HedgerowError, match="cannot be set on 2 lines"):
        lines_of("محمد", 2)


@pytest.mark.parametrize("text", ["Charlotte", "Happy Birthday Al", "Анна-Мария Ли"])
@pytest.mark.heavy
def test_no_new_sheet_breaks_a_word(text):
    for request in ({"ages": 4}, {"ages": 9}, {"size": "easy"}):
        count = read_recipe(generate(text=text, sheet=1, **request).recipe).lines
        assert " ".join(lines_of(text, count)).replace("- ", "-") == text
    with pytest.raises(HedgerowError, match="on 5 lines would have a word broken: give 1"):
        generate(text=text, lines=5)


@pytest.mark.parametrize("text", ["Olivia", "Christopher", "Happy Birthday Maya", "Noah"])
@pytest.mark.heavy
def test_an_easy_name_has_room_for_a_crayon(text):
    page = sheet_of(generate(text=text, size="easy", sheet=1)._model, FileStyle()).page(False)
    assert page.cell / 72 * 25.4 > 4.2


def letters_met(maze, is_rtl=False):
    """The numbers, in reading order, of the drawn letters that the drawn route passes over."""
    drawn = Drawn(maze.to_svg(solution=True, ink="black"), 0.1)
    letters = []
    for path in [one for one in drawn.paths["art"] if one.get("fill")]:
        drawn.paths["one"] = [path]
        letters.append(
            unary_union([Polygon(loop).buffer(0) for loop in drawn.lines("one")]).envelope
        )
    rows = [[]]
    for letter in sorted(letters, key=lambda letter: letter.centroid.y):
        if rows[-1] and letter.centroid.y > max(one.bounds[3] for one in rows[-1]):
            rows.append([])
        rows[-1].append(letter)
    way = -1 if is_rtl else 1
    letters = [one for row in rows for one in sorted(row, key=lambda one: way * one.centroid.x)]
    (route,) = map(LineString, drawn.lines("route"))
    points = [route.interpolate(at) for at in range(0, int(route.length), 2)]
    met = [at for point in points for at, letter in enumerate(letters) if letter.contains(point)]
    return list(dict.fromkeys(met)), len(letters)


@pytest.mark.parametrize("grid", GRIDS[:3])
@pytest.mark.parametrize("ages", [8, *further("adult")])
@pytest.mark.heavy
def test_the_route_takes_the_letters_in_order(ages, grid):
    dice = random.Random(f"{ages}{grid}")
    for name in ("Mohammed", dice.choice(["Maya", "Надежда", "BO"])):
        options = {"algorithm": dice.choice(["backtracker", "kruskal"]), "grid": grid}
        maze = generate(text=name, ages=ages, sheet=dice.randint(1, 999), **options)
        check(maze)
        assert_route_is_clear(maze)
        met, count = letters_met(maze)
        assert count == len(name)
        assert met == list(range(count)), maze.recipe
        assert from_recipe(maze.recipe).to_svg() == maze.to_svg()


@pytest.mark.heavy
@pytest.mark.parametrize("name", ["W" * 24, "i", "A B C D E F G H I J K L", "عبد الرحمن بن محمد"])
def test_a_name_is_never_refused(name):
    for ages, grid, paper in [(2, "hex", "a6"), (4, "square", "a4"), ("adult", "triangle", "a3")]:
        check(generate(text=name, ages=ages, grid=grid, paper=paper, sheet=1))


def test_letters_behind_a_maze_keep_their_holes():
    maze = generate(text="O", ages=3, sheet=1)
    assert "mask=" not in maze.recipe
    png = resvg_py.svg_to_bytes(svg_string=maze.to_svg(), dpi=72, skip_system_fonts=True)
    image = Image.open(io.BytesIO(png)).convert("HSV").getchannel("S")
    middle = image.crop((0, image.height // 4, image.width, image.height * 2 // 3))
    ring = middle.point(lambda value: 255 * (value > 40))
    left, _, right, _ = ring.getbbox()
    assert not ring.getpixel(((left + right) // 2, ring.height // 2))


def test_a_name_is_found_again_from_its_caption():
    for ages in (5, "adult"):
        maze = generate(text="Mohammed", ages=ages, sheet=3)
        assert from_recipe("\n".join(Drawn(maze.to_svg(), 0.1).texts)) == maze

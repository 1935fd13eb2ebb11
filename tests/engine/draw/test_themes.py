"""Themes: their pairs and lines, their ink, and where their pictures stand."""

import io
import json
import re
from xml.etree import ElementTree

import pdfplumber
import probe
import pytest
import shapely
from browser_engine import call_in_browser
from cases import further
from checks import assert_refused, call, pdf_pages

from hedgerow import generate
from hedgerow.engine.draw.decor.icons import icons_of
from hedgerow.engine.draw.style import THEME_NAMES
from hedgerow.engine.draw.themes.table import THEMES
from hedgerow.engine.grids.outlines.art import art_named
from hedgerow.engine.language import TAGS
from hedgerow.engine.language.themes import lines_in
from hedgerow.output.options import FileStyle
from hedgerow.output.pictures.fonts import Fonts
from hedgerow.output.pictures.pdf import to_pdf
from hedgerow.output.writers import sheet_of

PAIRS = [pair for theme in THEMES.values() for pair in theme.pairs]
LETTERS = {"en": "A-Za-zñ", "ar": "\u0621-\u064a", "ru": "А-яё"}
KINDS = {
    "rectangle": {},
    "tiny": {"width": 3, "height": 3},
    "strip": {"width": 40, "height": 6},
    "elephant": {"shape": "elephant"},
    "crab": {"shape": "crab", "grid": "hex"},
    "star": {"shape": "star", "grid": "triangle"},
    "word": {"text": "Maya"},
    "rings": {"rings": 6, "end": ["left", "right", "bottom"]},
    "levels": {"size": "easy", "levels": 2},
    "an exit between levels": {"size": "easy", "levels": 4, "end": ["left", "right"]},
    "a gap in a nook": {"size": "easy", "shape": "bee", "grid": "triangle"},
    "exits": {"end": ["left", "right", "bottom"]},
    "designed": {"algorithm": "designed"},
}


def drawn(svg, *roles):
    paths = ElementTree.fromstring(svg).iterfind(".//{*}path")
    return [path.attrib for path in paths if path.get("class") in roles]


def lines_of(path):
    """On the page, with each curve cut into four straight pieces."""
    lines = []
    for verb, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", path.data):
        values = [int(number) * path.scale for number in numbers.split()]
        spots = zip(values[::2], values[1::2], strict=True)
        points = [complex(path.x + (-x if path.is_mirrored else x), path.y + y) for x, y in spots]
        if verb == "M":
            lines.append(points * 2)
        elif verb == "C":
            a, (b, c, d) = lines[-1][-1], points
            for t, s in [(k / 4, 1 - k / 4) for k in range(1, 5)]:
                lines[-1].append(s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d)
        else:
            lines[-1] += points or lines[-1][:1]
    return shapely.MultiLineString([[(z.real, z.imag) for z in line] for line in lines])


def ink_of(drawing, *roles):
    paths = [path for path in drawing.paths if path.role in roles]
    return shapely.GeometryCollection([lines_of(path) for path in paths])


def test_each_theme_is_on_offer():
    assert ("hedgehog", *THEMES) == THEME_NAMES


def test_every_pair_has_two_pictures():
    for pair in PAIRS:
        assert pair.start != pair.goal
        assert art_named(pair.start).parts
        assert art_named(pair.goal).parts


@pytest.mark.parametrize("tag", TAGS)
def test_every_pair_has_a_whole_line_of_its_own(tag):
    lines = lines_in(tag)
    assert sorted(lines) == sorted(pair.name for pair in PAIRS)
    assert len(set(lines.values())) == len(PAIRS)
    for line in lines.values():
        assert re.fullmatch(f"[{LETTERS[tag]}.!-]+( [{LETTERS[tag]}.!-]+){{2,}}", line)
        assert not Fonts().first_missing(line)


def test_sheet_numbers_take_the_pairs_by_turns_and_a_shape_takes_its_neighbours():
    lines = lines_in("en")
    for sheet, pair in enumerate(THEMES["space"].pairs * 2, 1):
        assert f">{lines[pair.name]}<" in generate(4, 4, sheet=sheet).to_svg(theme="space")
    for sheet in (1, 2):
        svg = generate(shape="octopus", sheet=sheet).to_svg(theme="animals")
        assert f">{lines[('fish-starfish', 'fish-coral')[sheet - 1]]}<" in svg


@pytest.mark.parametrize(
    ("pair", "is_credited"), [("triceratops-fern", False), ("t-rex-baby", True)]
)
def test_a_sheet_credits_fluent_emoji_only_for_its_pictures(pair, is_credited):
    assert ("Fluent Emoji" in generate(4, 4).to_svg(pair=pair)) == is_credited


def test_the_command_lists_the_pairs():
    rows = [line.split(maxsplit=2) for line in call("pairs").stdout.splitlines()]
    assert [row[:2] for row in rows] == [[pair.name, pair.theme] for pair in PAIRS]
    name, _, line = rows[0]
    assert f">{line}<" in generate(4, 4).to_svg(pair=name)


def test_a_pair_brings_its_theme():
    maze = generate(4, 4)
    assert maze.to_svg(pair="Rocket Moon") == maze.to_svg(pair="rocket-moon", theme="space")
    assert maze.to_svg(pair="rocket-moon") != maze.to_svg(pair="rocket-moon", theme="sea")
    svg = ("maze", "--format", "svg")
    assert_refused(call(*svg, "--pair", "rabbit-moon"), "'rabbit-moon'", "rabbit-carrot")
    assert_refused(call(*svg, "--pair", "dog-bone", "--theme", "plain"), "plain", "pair")


@pytest.mark.parametrize("kind", ["rectangle", "elephant", "rings", "levels"])
@pytest.mark.heavy
def test_a_theme_never_changes_the_maze(kind):
    maze = generate(sheet=5, **KINDS[kind])
    found = set()
    for theme in THEME_NAMES:
        svg = maze.to_svg(solution=True, theme=theme)
        found.add(tuple(path["d"] for path in drawn(svg, "walls", "route")))
    [paths] = found
    assert len(paths) >= 2


@pytest.mark.heavy
@pytest.mark.parametrize("theme", THEME_NAMES)
def test_black_ink_has_no_colour(theme, tmp_path):
    kinds = [{"shape": "crab"}, {"text": "Al", "start": "centre"}, KINDS["levels"]]
    maze = generate(sheet=2, **kinds[THEME_NAMES.index(theme) % 3])
    for ink in ("colour", "black"):
        maze.save(tmp_path / "a.pdf", solution=True, theme=theme, ink=ink, title="Hi 🎂", qr=True)
        [page] = pdf_pages((tmp_path / "a.pdf").read_bytes(), 50)
        assert (page.convert("HSV").getextrema()[1][1] == 0) == (ink == "black")


def test_plain_has_arrows_alone():
    svg = generate(8, 8).to_svg(theme="plain", no_caption=True)
    marks = drawn(svg, "start", "end", "frame")
    assert [path["class"] for path in marks] == ["start", "start", "end", "end"]  # Shaft and head.
    assert {path["stroke"] for path in marks} == {drawn(svg, "walls")[0]["stroke"]}
    assert "<text" not in svg


@pytest.mark.parametrize("name", ["rabbit", "globe-showing-americas"])
def test_a_creature_turns_round_but_a_map_does_not(name):
    [pair, *_] = [pair for pair in PAIRS if name in (pair.start, pair.goal)]
    icon = icons_of(pair, FileStyle(pair=pair.name))[name == pair.goal]
    left, right = ([lines_of(path) for path in icon.paths(0, 0, 1, way)] for way in (True, False))
    assert (left != right) == (name == "rabbit")


@pytest.mark.parametrize("start", ["top-left", "top-right"])
def test_the_start_faces_the_way_in(start):
    maze = generate(12, 12, sheet=1, start=start, end="bottom")
    page = sheet_of(maze._model, FileStyle(pair="hedgehog-mushroom")).page(False)
    *parts, _, head = [path for path in page.paths if path.role == "start"]
    body = shapely.GeometryCollection([lines_of(part) for part in parts]).envelope.centroid.x
    darkest = min(part.fill for part in parts)  # Its nose and its eye.
    face = [lines_of(part).centroid.x for part in parts if part.fill == darkest]
    assert all((x - body) * (lines_of(head).centroid.x - body) > 0 for x in face)


@pytest.mark.heavy
@pytest.mark.parametrize("paper", ["a6", "a4", *further("a3")])
@pytest.mark.parametrize("kind", KINDS)
def test_nothing_overlaps_the_maze_or_leaves_the_paper(kind, paper):
    turn = list(KINDS).index(kind) + int(paper[1])
    maze = generate(sheet=turn, **KINDS[kind])
    look = {"theme": list(THEMES)[turn % len(THEMES)], "language": TAGS[turn % len(TAGS)]}
    if paper != "a6":
        look |= {"name_line": True, "qr": True}
    style = FileStyle(paper=paper, title="Happy Birthday 🎂", **look)
    page = sheet_of(maze._model, style).page(False)
    with pdfplumber.open(io.BytesIO(to_pdf([page]))) as pdf:
        letters = [
            shapely.box(*(one[side] for side in ("x0", "top", "x1", "bottom")))
            for one in pdf.pages[0].chars
        ]
    stairs = [lines_of(path).envelope for path in page.paths if path.role == "stairs"]
    inks = {role: ink_of(page, role) for role in ("walls", "start", "end", "frame", "rule", "qr")}
    inks["text"] = shapely.union_all(
        [box for box in letters if not any(one.contains(box.centroid) for one in stairs)]
    )
    assert not any(inks[role].is_empty for role in ("walls", "start", "end", "text"))
    printable = shapely.box(14, 14, page.width - 14, page.height - 14)
    while inks:
        role, ink = inks.popitem()
        assert ink.is_empty or printable.contains(ink.envelope), role
        assert [other for other in inks if ink.intersects(inks[other])] == [], role


def test_the_page_draws_the_same_sheets(new_page, server):
    calls = [
        ["probe", "maze", "9x9/1", {"pair": "girl-cake", "ink": "black", "language": "ar"}],
        ["probe", "maze", "6x8/2/levels=2", {"theme": "space"}],
        ["probe", "maze", "20x18/3/shape=heart", {"theme": "sea", "language": "ru"}],
        ["probe", "maze", "5rings/4", {"theme": "plain"}],
    ]
    theirs = json.loads(call_in_browser(new_page(), server, json.dumps(calls)))
    assert theirs == json.loads(json.dumps([probe.maze(*values) for _, _, *values in calls]))

"""A portrait keeps its face, and its body is the maze that it claims to be."""

import re

import networkx
import pytest
from cases import further
from ink import Layers, assert_sound
from maze_checks import GRIDS, ISLANDS
from on_paper import on_paper
from scipy import ndimage

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.engine.draw.style import THEME_NAMES, Style
from hedgerow.engine.draw.themes.company import NEIGHBOURS
from hedgerow.engine.draw.themes.table import pair_named
from hedgerow.engine.grids.outlines.catalogue import ENTRIES
from hedgerow.engine.maze.recipe import Recipe

PICTURED = [name for name, entry in ENTRIES.items() if entry.icon]
# A side view, a face alone, a mirrored thing with its own colours, and a body that was added.
USUAL = {("elephant", 4), ("bear", 8), ("spaceship", 8), ("sleepy-moon", 4)}
USUAL.add(("unicorn", 4))  # A wall there passes two capes of the rim.
CASES = [(name, (4, 8)[at % 2]) for at, name in enumerate(PICTURED[::11])]
AROUND = ("art", "prop", "terrain", "clearing")


def shown(layers, roles):
    """Where these classes make a difference to the sheet."""
    without = layers.greys_of(lambda part: part.get("class") not in roles).astype(int)
    return abs(layers.greys_of(lambda _: True) - without) > 24


def check_ink(maze, **look):
    svg = maze.to_svg(solution=True, **look)
    centres, cell = on_paper(maze, svg)
    lines = re.sub(r'class="(art|prop|terrain|clearing|ground|letters)"', 'class="start"', svg)
    ink = assert_sound(maze, lines, centres, cell, pixels=1000)

    # No art or prop shows where a pencil goes: in a cell, along the answer, or out of a gap.
    pencil = ink.route.copy()
    pencil[ink.pixels(centres)] = True
    reach = 0.2 * cell * ink.zoom
    pencil = ndimage.distance_transform_edt(~pencil) < reach
    unsolved = Layers(maze.to_svg(solution=False, **look), 1000)
    assert not (shown(unsolved, AROUND) & pencil).any(), (maze.recipe, "art is in the way")


@pytest.mark.heavy
@pytest.mark.parametrize(("name", "age"), [*sorted(USUAL), *further(*sorted(set(CASES) - USUAL))])
def test_a_body_is_a_sound_maze_with_gaps_to_the_paper(name, age):
    maze = generate(shape=name, ages=age, scene=True, sheet=7)
    assert maze.cells >= 24
    assert len(maze.passages) == maze.cells - 1
    check_ink(maze)


@pytest.mark.heavy
def test_every_shape_holds_a_maze_for_the_youngest():
    for name in PICTURED:
        maze = generate(shape=name, ages=3, scene=True, sheet=1)
        assert len(maze.passages) + 1 == maze.cells >= 24, name
        assert maze.width <= 16, name
        ways = networkx.Graph(maze.passages)
        ways.remove_nodes_from(maze.solution)
        assert sum(len(one) > 1 for one in networkx.connected_components(ways)) >= 2, name


@pytest.mark.parametrize("grid", GRIDS[1:3])
@pytest.mark.heavy
def test_other_cells_and_black_ink(grid):
    check_ink(generate(shape="pig", size="easy", scene=True, grid=grid, sheet=2), ink="black")


@pytest.mark.parametrize("name", ["frog", "whale", *further("koala", "puppy")])
def test_the_eyes_show_at_the_youngest_age(name):
    """They are all that is black in these pictures, but for a nose."""
    layers = Layers(generate(shape=name, ages=3, scene=True, sheet=1).to_svg(), 500)
    eyes = layers.greys_of(lambda part: part.get("class") == "art" and "fill" in part.attrib) < 45
    eyes = ndimage.binary_opening(eyes, iterations=2)
    assert eyes.any()
    assert (layers.greys_of(lambda _: True)[eyes] < 60).mean() > 0.85


def test_the_recipe_names_it_and_it_is_designed_unless_told_otherwise():
    maze = generate(14, 14, shape="frog", scene=True, sheet=3)
    assert maze.recipe == "14x14/3/shape=frog/scene"
    assert from_recipe("14x14/3/designed/shape=frog/scene").passages == maze.passages
    other = generate(14, 14, shape="frog", scene=True, sheet=3, algorithm="backtracker")
    assert from_recipe(other.recipe).passages == other.passages != maze.passages


def test_a_preset_is_for_the_body_alone():
    for name in ("dog", "frog", "balloon"):
        assert 350 < generate(shape=name, size="medium", scene=True).cells < 520


def test_a_size_with_no_room_for_a_body_is_refused():
    with pytest.raises(HedgerowError, match="use a preset"):
        generate(6, 6, shape="poodle", scene=True)


@pytest.mark.parametrize("outline", [{"shape": "heart"}, {"text": "Mia"}, {"mask": ISLANDS}])
def test_an_outline_with_no_art_keeps_its_maze_and_gains_a_world(outline, tmp_path):
    if "mask" in outline:
        outline = {"mask": tmp_path / "mask.txt"}
        outline["mask"].write_text("\n".join(ISLANDS))
    maze = generate(scene=True, sheet=5, **outline)
    assert maze.passages == generate(algorithm="designed", sheet=5, **outline).passages
    layers = Layers(maze.to_svg(), 400)
    props = layers.covered_by("prop")
    assert props.any()
    assert not (props & (layers.has("walls") | layers.has("start") | layers.has("end"))).any()


def test_a_long_name_leaves_room_for_its_themes_props():
    maze = generate(scene=True, text="Christopher", ages=4, sheet=503)
    assert Layers(maze.to_svg(theme="sea"), 400).covered_by("prop").any()


def test_every_shape_has_neighbours_that_exist():
    assert sorted(name for shapes, _ in NEIGHBOURS for name in shapes.split()) == sorted(ENTRIES)
    assert all(pair_named(name) for _, pairs in NEIGHBOURS for name in pairs.split())


@pytest.mark.parametrize("theme", [name for name in THEME_NAMES if name != "plain"])
def test_the_hero_is_never_the_shape_itself(theme):
    alike = {"kitten": "cat", "puppy": "dog", "bunny": "rabbit", "whale": "spouting-whale"}
    style = Style(theme=theme)
    for name, entry in ENTRIES.items():
        for sheet in (1, 2):
            recipe = Recipe(20, 20, sheet, {"shape": name, "scene": theme == "hedgehog"})
            assert style.pair_for(recipe).start not in (name, entry.icon, alike.get(name))


@pytest.mark.parametrize(
    ("shape", "line"),
    [
        ("carrot", "rabbit find the carrot"),
        ("earth", "to Earth"),
        ("frog", "duck"),
        ("t-rex", "triceratops"),
    ],
)
def test_a_shape_gets_someone_who_seeks_it_or_a_neighbour(shape, line):
    assert line in generate(12, 12, shape=shape, scene=True, sheet=1).to_svg()

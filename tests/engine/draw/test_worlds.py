"""A scene's world, and where its props stand."""

from collections import Counter
from functools import cache
from math import dist

import pytest

from hedgerow import generate
from hedgerow.engine.draw.drawing import lightness
from hedgerow.engine.draw.scene.props import STOPS
from hedgerow.engine.draw.scene.roads import Roads
from hedgerow.engine.draw.scene.scenery import compose
from hedgerow.engine.draw.scene.world_table import ROWS
from hedgerow.engine.draw.scene.worlds import World, world_of
from hedgerow.engine.draw.style import Style
from hedgerow.engine.draw.themes.pairs import PAIRS
from hedgerow.engine.grids.outlines.art import art_named

ALL_PAIRS = [row for rows in PAIRS.values() for row in rows]
AGES = [3, 5, 8, 11]


@cache
def roads_of(age, sheet=1):
    return Roads(generate(scene=True, ages=age, sheet=sheet)._model)


def world_for(**looks):
    return world_of(roads_of(3).maze.recipe, Style(**looks))


def test_every_pair_has_one_world():
    placed = [name for row in ROWS.values() for name in row[4].split()]
    assert sorted(placed) == sorted(name for name, _, _ in ALL_PAIRS)


def test_every_prop_is_a_picture_and_every_ground_is_pale():
    worlds = [World(name) for name in ROWS]
    for name in {name for world in worlds for name in world.art()} | set(STOPS.values()):
        assert art_named(name).parts
    assert min(lightness(world.ground) for world in worlds) > 215


def test_every_pair_has_a_furnished_page_without_its_own_pictures():
    for at, (pair, hero, goal) in enumerate(ALL_PAIRS):
        world = world_for(pair=pair)
        shown = Counter(prop[0] for prop in compose(roads_of(AGES[at % 4]), world))
        assert len(shown) >= 5, pair
        assert not {hero, goal} & set(world.art()), pair
        assert set(shown) <= set(world.art()), pair
        grouped = {name for mix in world.plenty for name in mix}
        assert all(count == 1 for name, count in shown.items() if name not in grouped), pair


@pytest.mark.parametrize(
    ("pair", "prop"),
    [("owl-tree", "firs"), ("rabbit-egg", "painted-egg"), ("octopus-treasure", "treasure-chest")],
)
def test_nothing_looks_like_the_goal(pair, prop):
    assert prop not in world_for(pair=pair).art()


@pytest.mark.parametrize(
    ("looks", "name", "way"),
    [
        ({"pair": "bus-school"}, "town", "street"),
        ({"pair": "fish-coral"}, "reef", "current"),
        ({"pair": "pterodactyl-nest"}, "valley", "trail"),
        ({"theme": "plain"}, "park", "path"),
        ({"theme": "sea", "pair": "rabbit-carrot"}, "beach", "tracks"),
        ({"theme": "sea", "pair": "penguin-fish"}, "ice", "tracks"),
        ({"theme": "animals", "pair": "fish-coral"}, "river", "current"),
        ({"theme": "space", "pair": "bee-sunflower"}, "space", "trail"),
        ({"theme": "feasts", "pair": "dog-bone"}, "party", "path"),
    ],
)
def test_the_world_suits_the_theme_and_the_hero(looks, name, way):
    world = world_for(**looks)
    assert (world.name, world.way) == (name, way)


def test_a_space_that_is_listed_twice_is_furnished_like_any_other():
    roads = Roads(generate(16, 23, sheet=357613, scene=True)._model)
    discs = [prop[1] for prop in compose(roads, World("savanna"), is_black=True)]
    assert len(set(discs)) == len(discs) > 20


def test_in_black_ink_no_prop_is_too_small_to_colour():
    roads = roads_of(11)
    props = compose(roads, world_for(pair="bee-sunflower"), is_black=True)
    assert min(disc[2] for _, disc, _ in props) > roads.width / 50


@pytest.mark.parametrize("age", AGES)
def test_a_fox_often_waits_at_a_dead_end_and_flowers_are_smaller_than_houses(age):
    foxes, pages = 0, set()
    for sheet in range(1, 7):
        roads = roads_of(age, sheet)
        props = compose(roads, world_for(pair="rabbit-carrot"))
        pages.add(frozenset(prop[0] for prop in props))
        for x, y, radius in [disc for name, disc, _ in props if name == "sitting-fox"]:
            foxes += 1
            assert min(dist((x, y), tip) for tip, _ in roads.tips()) < radius + roads.pitch
        houses = [disc[2] for name, disc, _ in props if name in ("cottage", "windmill")]
        flowers = [disc[2] for name, disc, _ in props if name in ("tulip", "daisy", "mushroom")]
        assert all(2 * max(flowers) < house for house in houses)
    assert foxes >= 2
    assert len(pages) >= 4

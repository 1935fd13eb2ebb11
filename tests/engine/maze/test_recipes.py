"""Any mix of options is a sound maze that its recipe brings back, or is refused with a remedy."""

import json
import random
from collections import Counter
from urllib.parse import quote

import pytest
from cases import further
from checks import call, pdf_pages
from maze_checks import ISLANDS, STYLES, assert_route_is_clear, check, random_options
from PIL import Image

from hedgerow import HedgerowError, from_recipe, generate, load
from hedgerow.engine.core.errors import Clash


def following_the_advice(options):
    """The maze, after taking the nearest thing that works for as long as one is offered."""
    for _ in range(9):
        try:
            return generate(**options), options
        except Clash as error:
            assert error.nearest, (options, error)  # noqa: PT017
            options = options | {name: value or None for name, value in error.nearest.items()}
            if "width" in error.nearest:
                options["size"] = None
            elif "size" in error.nearest:
                options["width"] = options["height"] = None
    pytest.fail(f"the advice leads nowhere: {options}")


@pytest.mark.parametrize("seed", [0, *further(1, 2)])
def test_any_mix_of_options(seed, tmp_path):
    dice, advised = random.Random(seed), Counter()
    (tmp_path / "mask.txt").write_text("\n".join(ISLANDS))
    for index in range(60):
        asked = random_options(dice)
        if "shape" not in asked and dice.random() < 0.2:
            asked["mask"] = tmp_path / "mask.txt"
        maze, options = following_the_advice(asked)
        advised[options != asked] += 1
        data = check(maze).data
        (tmp_path / "maze.json").write_text(json.dumps(data))
        link = "https://example.org/#" + quote(maze.recipe, "/=")
        for again in (
            from_recipe(link),
            from_recipe(maze.recipe.upper()),
            load(tmp_path / "maze.json"),
        ):
            assert (again.recipe, again.passages) == (maze.recipe, maze.passages)
            assert again.solution == maze.solution
        assert maze.difficulty["length"] == len(maze.solution)
        maze.save(tmp_path / "maze.txt", solution=True)
        assert str(maze.sheet) in (tmp_path / "maze.txt").read_text()
        if index % 6 == 0:
            assert_route_is_clear(maze, style=dice.choice(STYLES))
        if index % 20 == 0:
            look = {"style": dice.choice(STYLES), "heat_map": dice.random() < 0.5}
            maze.save(tmp_path / "maze.pdf", language=dice.choice(["en", "ar", "ru"]), **look)
            for page in pdf_pages((tmp_path / "maze.pdf").read_bytes(), dpi=72):
                left, top, right, bottom = page.convert("L").point(lambda v: v < 250).getbbox()
                assert min(left, top, page.width - right, page.height - bottom) >= 30, maze.recipe
    maze.save(tmp_path / "maze.png", **look)
    assert max(Image.open(tmp_path / "maze.png").size) >= 2000
    assert min(advised[True], advised[False]) >= 8


def test_the_flags_mirror_the_library():
    dice = random.Random(9)
    for _ in range(30):
        maze, options = following_the_advice(random_options(dice))
        if options.get("width"):
            options["size"] = f"{options.pop('width')}x{options.pop('height')}"
        ends = (options.pop("end", None) or "").split("+")
        flags = [f"--{name}={value}" for name, value in options.items() if value is not None]
        result = call("maze", *flags, *(f"--end={end}" for end in ends if end), "--format=json")
        assert json.loads(result.stdout)["recipe"] == maze.recipe


@pytest.mark.parametrize(
    ("options", "recipe"),
    [
        ({"rings": 5, "end": "center", "start": "top"}, "5rings/7"),
        ({"size": "11x30", "grid": "polar", "algorithm": "prim"}, "5rings/7/prim"),
        ({"size": "9x9", "levels": 1, "weave": 0, "braid": 0, "end": "bottom-right"}, "9x9/7"),
        ({"size": "9x9", "end": ["top", (1, 2)]}, "9x9/7/end=1,2+top"),
        (
            {"size": "9x9", "challenge": 2, "braid": 0.25, "shape": "Star", "grid": "hexagonal"},
            "9x9/7/hex/shape=star/braid=0.25/challenge=2",
        ),
    ],
)
def test_a_recipe_holds_only_what_differs_from_the_defaults(options, recipe):
    assert generate(sheet=7, **options).recipe == recipe


@pytest.mark.parametrize(
    ("options", "words", "remedy"),
    [
        (
            {"algorithm": "eller", "grid": "hex"},
            "rows.*hex grid: kruskal",
            {"algorithm": "kruskal"},
        ),
        ({"algorithm": "sidewinder", "shape": "cat"}, "outline: kruskal", {"algorithm": "kruskal"}),
        ({"algorithm": "binary-tree", "rings": 4}, "polar grid: kruskal", {"algorithm": "kruskal"}),
        ({"grid": "polar", "shape": "star"}, "no outline: hex", {"grid": "hex"}),
        ({"grid": "polar", "text": "Al"}, "no outline: hex", {"grid": "hex"}),
        ({"grid": "triangle", "weave": 0.5}, "opposite sides.*hex", {"grid": "hex"}),
        ({"size": "2x9", "weave": 1}, "bridges: make it 3x9", {"size": "3x9"}),
        ({"size": "5x5", "shape": "star"}, "shape: make it 6x6", {"size": "6x6"}),
        ({"size": "1x5", "grid": "triangle"}, "make it 2 wide", {"size": "2x5"}),
        ({"size": "3x9", "grid": "polar"}, "3x9.*make it 4x9", {"size": "4x9"}),
        ({"size": "2000x2000", "grid": "polar"}, "1,000 rings: keep to 500", {"size": "9x9"}),
        ({"size": "1001x1000", "grid": "hex"}, "limit is 1,000,000", {"size": "9x9"}),
        ({"size": "500x500", "levels": 5}, "on 5 levels.*1,000,000", {"size": "9x9"}),
        ({"size": "1001x6", "shape": "cat"}, "1,000 a side", {"size": "1000x6"}),
        ({"size": "10001x1", "algorithm": "wilson"}, "choose kruskal", {"algorithm": "kruskal"}),
        ({"rings": 5, "grid": "hex"}, "choose polar", {"grid": "polar"}),
        ({"rings": 5, "size": "easy"}, "leave rings out", {"rings": None}),
        ({"pick": "oldest"}, "choose growing-tree", {"algorithm": "growing-tree"}),
        ({"shape": "cat", "text": "Al"}, "one outline", {"shape": None}),
        ({"mask": "a.png", "text": "Al"}, "one outline", {"mask": None}),
        ({"shape": "elefant"}, "elephant", {"shape": "elephant"}),
        ({"text": " "}, "give a word", {"text": "Al"}),
        ({"text": "a" * 25}, "shorten it to 24", {"text": "Al"}),
        ({"text": "Al世"}, r"U\+4E16.*remove it", {"text": "Al"}),
        ({"levels": 10}, "1 to 9", {"levels": 9}),
        ({"challenge": 0}, "1 to 5", {"challenge": 1}),
        ({"braid": 50}, "0 to 1", {"braid": 0.5}),
        ({"start": (18, 3)}, "nearest is 17,3", {"start": (17, 3)}),
        ({"start": (-1, 3)}, "a cell such as 0,4", {"start": (0, 4)}),
        ({"start": 5}, "a cell such as 0,4", {"start": "0,4"}),
        ({"end": "3,3,left"}, "give 3,3 alone", {"end": "3,3"}),
        ({"end": "top-left"}, "one cell.*farthest", {"end": "farthest"}),
        ({"end": ["farthest", "top"]}, "one end", {"end": "farthest"}),
        ({"end": [(x, 1) for x in range(9)]}, "1 to 8 ends", {"end": [(x, 1) for x in range(8)]}),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_refusal_names_the_nearest_thing_that_works(options, words, remedy):
    with pytest.raises(HedgerowError, match=words):
        generate(sheet=1, **options)
    assert generate(sheet=1, **options | remedy).solution


@pytest.mark.parametrize("key", ["positions", "bridges", "exits"])
def test_an_edit_to_what_only_other_kinds_hold_is_refused(key, tmp_path):
    data = check(from_recipe("12x12/1/shape=heart/weave=1")).data
    (tmp_path / "maze.json").write_text(json.dumps(data | {key: data[key][1:]}))
    with pytest.raises(HedgerowError, match=f'"{key}" does not match'):
        load(tmp_path / "maze.json")

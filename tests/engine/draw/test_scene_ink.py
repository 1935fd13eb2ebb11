"""A scene as it is printed."""

import re

import numpy as np
import pytest
from cases import further
from PIL import Image
from scene_ink import assert_scene_is_sound
from scipy import ndimage

from hedgerow import generate
from hedgerow.engine.draw.style import THEME_NAMES

AGES = [3, 5, 8, 11]


@pytest.mark.heavy
@pytest.mark.parametrize("shift", [0, *further(1, 2, 3)])
@pytest.mark.parametrize("theme", THEME_NAMES)
def test_the_ink_of_every_theme_and_age(theme, shift):
    number = THEME_NAMES.index(theme)
    for turn, ink in enumerate(["colour", "black"]):
        age = AGES[(number + shift + 2 * turn) % 4]
        maze = generate(scene=True, ages=age, sheet=10 * number + 2 * shift + turn + 1)
        assert_scene_is_sound(maze, theme=theme, ink=ink)


@pytest.mark.heavy
def test_a_dead_end_stops_well_short_of_a_clearing_and_of_another_road():
    maze = generate(8, 13, scene=True, sheet=78253)
    roads = assert_scene_is_sound(maze).covered_by("corridor")
    grounds, _ = ndimage.label(ndimage.distance_transform_edt(~roads) > 1.5, np.ones((3, 3)))
    assert (np.bincount(grounds.ravel())[1:] > 3).sum() == 1


class Spoilt:
    """A maze whose sheet has a further stroke of some class, right across it."""

    def __init__(self, maze, role):
        self.recipe, self.save = maze.recipe, maze.save
        stroke = f'<path class="{role}" stroke="#000" stroke-width="6" d="M60 300L500 420"/>'
        self.svg = re.sub("</g>\n<g font", stroke + r"\g<0>", maze.to_svg(solution=True))

    def to_svg(self, solution):
        return self.svg


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("role", "words"), [("corridor", "touch"), ("route", "leaves the road"), ("prop", "stands")]
)
def test_the_checker_catches_faults(role, words):
    with pytest.raises(AssertionError, match=words):
        assert_scene_is_sound(Spoilt(generate(scene=True, ages=5, sheet=1), role), 400)


@pytest.mark.heavy
@pytest.mark.parametrize("solver", [None, "breadth-first"])
def test_a_film_shows_each_step(solver, tmp_path):
    maze = generate(scene=True, ages=3, sheet=1)
    maze.save(tmp_path / "a.gif", solver=solver)
    with Image.open(tmp_path / "a.gif") as film:
        assert film.n_frames > len(maze.solution)

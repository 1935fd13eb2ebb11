"""The rule by which a subject's outline becomes cells."""

import pytest
from cases import further
from maze_checks import GRIDS
from PIL import Image, ImageDraw

from hedgerow.engine.grids.grid import Grid
from hedgerow.engine.grids.outlines.corridors import joined
from hedgerow.engine.grids.outlines.silhouette import Silhouette
from hedgerow.engine.grids.tilings import tiling
from hedgerow.library.decoding import dots_where


def drawn(*boxes, holes=()):
    image = Image.new("L", (200, 200))
    for box in (*boxes, *holes):
        ImageDraw.Draw(image).rectangle(box, box in boxes)
    return Silhouette(dots_where(image, bool).text())


@pytest.mark.parametrize("left", [50, 53, 56, *further(51, 52, 54, 55, 57, 58, 59)])
@pytest.mark.parametrize("grid", GRIDS[:3])
def test_a_leg_thinner_than_a_cell_survives_in_one_piece(grid, left):
    cells = tiling(grid, 34 if grid == "triangle" else 20, 20)
    mask = drawn((0, 0, 199, 80), (left, 80, left + 5, 199)).mask(cells)
    assert any(mask[-2 * cells.width :])
    assert joined(Grid(cells), mask) == mask


def test_specks_and_pinholes_go_but_pieces_and_holes_stay():
    cells, body = tiling("square", 20, 20), ((0, 0, 199, 99), (0, 160, 39, 199))
    hole = (20, 20, 49, 49)
    clean = drawn(*body, holes=[hole]).mask(cells)
    assert sum(clean) == 200 + 16 - 9
    assert drawn(*body, (150, 150, 159, 159), holes=[hole, (120, 50, 129, 59)]).mask(cells) == clean

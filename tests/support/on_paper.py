"""Finds the cells of a maze with walls in its SVG."""

import re

from hedgerow.output.options import FileStyle
from hedgerow.output.writers import sheet_of


def on_paper(maze, svg, figure=None):
    """The centres of the cells and a corridor's width, in points."""
    figure = figure or sheet_of(maze._model, FileStyle(maze._artwork)).figure
    place = re.search(r'class="walls" transform="translate\((.*?) (.*?)\) scale\((.*?)\)', svg)
    x, y, scale = map(float, place.groups())
    centres = [figure.centre(cell) for cell in range(maze.cells)]
    return [(x + a * scale, y + b * scale) for a, b in centres], figure.tiling.cell * scale

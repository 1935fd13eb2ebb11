"""Checkers that share no code with Hedgerow. They read its output as a stranger would."""

import io
import os
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from itertools import pairwise
from unittest import mock

import networkx as nx
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw

from hedgerow import cli


def assert_perfect(width, height, passages):
    """A spanning tree of the grid: cells - 1 passages between neighbours, and all cells reached."""
    graph = nx.empty_graph(width * height)
    graph.add_edges_from(passages)
    assert len(passages) == width * height - 1 == graph.number_of_edges()
    for a, b in passages:
        assert abs(a % width - b % width) + abs(a // width - b // width) == 1
    assert nx.is_tree(graph)
    return graph


def pairs(passages):
    return {frozenset(passage) for passage in passages}


def steps(route):
    return pairs(pairwise(route))


def read_ascii(text):
    """The passages of a maze in +---+ form, and the cells marked with a star."""
    lines = [line for line in text.splitlines() if line.startswith(("+", "|"))]
    width, height = len(lines[0]) // 4, len(lines) // 2
    passages, stars = set(), set()
    for cell in range(width * height):
        row, column = cell // width * 2 + 1, cell % width * 4 + 2
        if lines[row][column + 2] == " ":
            passages.add(frozenset((cell, cell + 1)))
        if row + 2 < len(lines) and lines[row + 1][column] == " ":
            passages.add(frozenset((cell, cell + width)))
        if lines[row][column] == "*":
            stars.add(cell)
    return passages, stars


def pdf_pages(data, dpi=200):
    document = pypdfium2.PdfDocument(data)
    return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in document]


class Picture:
    """A maze as pixels. Its walls are the dark, colourless ones."""

    def __init__(self, image, width, height):
        if isinstance(image, bytes):
            image = Image.open(io.BytesIO(image))
        self.image = image.convert("RGB")
        self.width, self.height = width, height
        red, green, blue = self.image.split()
        brightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        self.walls = brightest.point(lambda value: 255 if value < 110 else 0)
        self.box = self._find_box()

    def _find_box(self):
        """The first and the last column that are mostly wall are the maze's outer sides."""
        wide, high = self.walls.size
        ink = self.walls.resize((wide, 1), Image.Resampling.BOX).tobytes()
        columns = [x for x in range(wide) if ink[x] > 0.6 * max(ink)]
        left, right = columns[0], columns[-1]
        column = self.walls.crop((left + 1, 0, left + 2, high)).tobytes()
        longest = max(column.split(b"\0"), key=len)
        top = column.index(longest)
        return left + 1, top + 1, right - 1, top + len(longest) - 2

    def _at(self, x, y):
        left, top, right, bottom = self.box
        return (
            round(left + x * (right - left) / self.width),
            round(top + y * (bottom - top) / self.height),
        )

    def _is_open(self, a, b):
        (x0, y0), (x1, y1) = self._at(*a), self._at(*b)
        return self.walls.crop((x0, y0, x1 + 1, y1 + 1)).getbbox() is None

    def _edges(self):
        for cell in range(self.width * self.height):
            x, y = cell % self.width + 0.5, cell // self.width + 0.5
            if x + 1 < self.width:
                yield frozenset((cell, cell + 1)), (x, y), (x + 1, y)
            if y + 1 < self.height:
                yield frozenset((cell, cell + self.width)), (x, y), (x, y + 1)

    def passages(self):
        return {edge for edge, a, b in self._edges() if self._is_open(a, b)}

    def route(self):
        """The passages that are painted in a strong colour."""
        found = set()
        for edge, a, b in self._edges():
            pixel = self.image.getpixel(self._at((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
            if max(pixel) - min(pixel) > 100:
                found.add(edge)
        return found

    def assert_floods_through(self):
        """Paint poured into the top left gap fills every cell, and leaves at the bottom right."""
        left, top, right, bottom = self.box
        inside = self.walls.crop((left, top, right + 1, bottom + 1))
        cell = 8
        inside = inside.resize((self.width * cell, self.height * cell), Image.Resampling.BOX)
        inside = inside.point(lambda value: 255 if value > 20 else 0)
        assert inside.getpixel((cell // 2, 0)) == 0, "the entrance is closed"
        ImageDraw.floodfill(inside, (cell // 2, 0), 128)
        wide, high = inside.size
        for x in range(cell // 2, wide, cell):
            for y in range(cell // 2, high, cell):
                assert inside.getpixel((x, y)) == 128, "a cell is sealed off"
        rim = [(x, y) for x in range(wide) for y in (0, high - 1)]
        rim += [(x, y) for y in range(high) for x in (0, wide - 1)]
        gaps = {(x // cell, y // cell) for x, y in rim if inside.getpixel((x, y)) == 128}
        assert gaps == {(0, 0), (self.width - 1, self.height - 1)}


def need(found, package):
    """A program that a test drives. CI must have it; elsewhere the test is skipped without it."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {package}")
    return found


def run(*arguments, **options):
    """Run the command."""
    command = [sys.executable, "-m", "hedgerow", *map(str, arguments)]
    options = {"text": True, "capture_output": True, "timeout": 120} | options
    return subprocess.run(command, check=False, **options)


def call(*arguments, cwd="."):
    """Run the command in this process, which is far quicker, with text for its output."""
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO()
    with (
        mock.patch("sys.argv", ["hedgerow", *map(str, arguments)]),
        chdir(cwd),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as stopped,
    ):
        cli.main()
    out.seek(0)
    return subprocess.CompletedProcess(
        arguments, stopped.value.code or 0, out.read(), err.getvalue()
    )


def assert_refused(result, *words):
    """Exit code 2, and one line that holds each of these words."""
    assert result.returncode == 2, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    for word in words:
        assert word in result.stderr

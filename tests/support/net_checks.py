"""The rules of Net, as plainly as they can be written, sharing no code with the engine.

A side is its bit in a tile. Odd rows of hexagons lie half a cell to the right.
"""

import re
from functools import cache

import networkx as nx

STEP = {1: (1, 0), 2: (0, -1), 4: (-1, 0), 8: (0, 1)}
HEX_STEPS = [
    {1: (1, 0), 2: (0, -1), 4: (-1, -1), 8: (-1, 0), 16: (-1, 1), 32: (0, 1)},  # From an even row.
    {1: (1, 0), 2: (1, -1), 4: (0, -1), 8: (-1, 0), 16: (0, 1), 32: (1, 1)},  # From an odd row.
]
OPPOSITE = {4: {1: 4, 2: 8, 4: 1, 8: 2}, 6: {1: 8, 2: 16, 4: 32, 8: 1, 16: 2, 32: 4}}
CLOCKWISE = {4: {2: 1, 1: 8, 8: 4, 4: 2}, 6: {2: 1, 1: 32, 32: 16, 16: 8, 8: 4, 4: 2}}
FORWARD = {4: (1, 8), 6: (1, 16, 32)}  # Each edge is one of these sides of just one cell.


@cache
def turn(tile, count=1, sides=4):
    for _ in range(count % sides):
        tile = sum(after for side, after in CLOCKWISE[sides].items() if tile & side)
    return tile


def ways(tile, sides=4):
    return {turn(tile, count, sides) for count in range(sides)}


def fewest_turns(tile, goal, sides=4):
    """Clockwise turns are positive, and win a tie."""
    return next(count for count in (0, 1, -1, 2, -2, 3) if turn(tile, count, sides) == goal)


def tiles_of(digits):
    return [int(digit, 16) for digit in digits]


class Puzzle:
    def __init__(self, game_id):
        self.head, body = game_id.split(":")
        width, height, wrap, hexagons = re.fullmatch(r"(\d+)x(\d+)(w?)(hex)?", self.head).groups()
        self.width, self.height, self.wrap = int(width), int(height), bool(wrap)
        self.sides, self.digits = (6, 2) if hexagons else (4, 1)
        self.opposite = OPPOSITE[self.sides]
        self.cells = re.findall(f"([0-9a-f]{{{self.digits}}})([vh]*)", body)
        self.tiles = tiles_of(digits for digits, _ in self.cells)

    def read(self, solution):
        return tiles_of(re.findall("." * self.digits, solution))

    def with_tiles(self, tiles):
        marked = zip(tiles, self.cells, strict=True)
        cells = (f"{tile:0{self.digits}x}{marks}" for tile, (_, marks) in marked)
        return f"{self.head}:{''.join(cells)}"

    def step(self, cell, side):
        """The column and the row beyond a side, which may be off the board."""
        y, x = divmod(cell, self.width)
        dx, dy = (STEP if self.sides == 4 else HEX_STEPS[y % 2])[side]
        return x + dx, y + dy

    def leaves(self, cell, side):
        """Whether a side lies on the edge of the board."""
        x, y = self.step(cell, side)
        return not (0 <= x < self.width and 0 <= y < self.height)

    def beyond(self, cell, side):
        """The neighbour, blank or not, or None at a border or a barrier."""
        if not self.wrap and self.leaves(cell, side):
            return None
        x, y = self.step(cell, side)
        other = y % self.height * self.width + x % self.width
        owner = cell if side in (1, 8) else other
        return None if ("v" if side in (1, 4) else "h") in self.cells[owner][1] else other

    def meets(self, tiles, cell, side):
        other = self.beyond(cell, side)
        return other is not None and bool(tiles[other] & self.opposite[side])

    def graph(self, tiles):
        graph = nx.MultiGraph()
        graph.add_nodes_from(cell for cell, tile in enumerate(tiles) if tile)
        for cell, tile in enumerate(tiles):
            for side in FORWARD[self.sides]:
                if tile & side and self.meets(tiles, cell, side):
                    graph.add_edge(cell, self.beyond(cell, side))
        return graph

    def sealed(self, tiles):
        """The cells of every island that has no opening left."""
        graph = self.graph(tiles)
        return sorted(
            cell
            for group in nx.connected_components(graph)
            if len(group) < len(graph)
            if all(graph.degree[cell] == tiles[cell].bit_count() for cell in group)
            for cell in group
        )

    def is_solution(self, tiles):
        graph = self.graph(tiles)
        pairs = zip(tiles, self.tiles, strict=True)
        return (
            all(tile in ways(first, self.sides) for tile, first in pairs)
            and sum(tile.bit_count() for tile in tiles) == 2 * graph.number_of_edges()
            and (not graph or nx.is_tree(graph))
        )

    def par(self, solution):
        pairs = zip(self.tiles, solution, strict=True)
        return sum(abs(fewest_turns(tile, goal, self.sides)) for tile, goal in pairs)

    def brute_force(self, tiles=()):
        """Every solution: all ways of all tiles, but for those that clash with earlier ones."""
        cell = len(tiles)
        if cell == len(self.tiles):
            return [list(tiles)] if self.is_solution(tiles) else []
        known = {
            side: self.meets(tiles, cell, side)
            for side in self.opposite
            if (other := self.beyond(cell, side)) is None or other < cell
        }
        return [
            solution
            for way in ways(self.tiles[cell], self.sides)
            if all(bool(way & side) == is_open for side, is_open in known.items())
            for solution in self.brute_force((*tiles, way))
        ]


def random_board(dice, width, height, wrap, blanks=0.0, barriers=0.0, sides=4):
    """The ID of a scrambled random tree, which may have any number of solutions but none."""
    kind, blank = ("", "0") if sides == 4 else ("hex", "00")
    puzzle = Puzzle(f"{width}x{height}{'w' * wrap}{kind}:" + blank * width * height)
    graph = nx.MultiGraph()
    graph.add_nodes_from(cell for cell in range(width * height) if dice.random() >= blanks)
    for cell in list(graph):
        for side in FORWARD[sides]:
            if (other := puzzle.beyond(cell, side)) in graph:
                graph.add_edge(cell, other, (cell, side), weight=dice.random())
    tiles = [0] * (width * height)
    largest = graph.subgraph(max(nx.connected_components(graph), key=len, default=[]))
    for _, _, (cell, side) in nx.minimum_spanning_edges(largest, data=False):
        tiles[cell] |= side
        tiles[puzzle.beyond(cell, side)] |= puzzle.opposite[side]
    marks = [
        "".join(m for m, side in (("v", 1), ("h", 8)) if not t & side and dice.random() < barriers)
        for t in tiles
    ]
    cells = (
        f"{turn(tile, dice.randrange(sides), sides):0{puzzle.digits}x}{mark}"
        for tile, mark in zip(tiles, marks, strict=True)
    )
    return f"{puzzle.head}:{''.join(cells)}"

"""The rules of Net, as plainly as they can be written, sharing no code with the engine."""

import re

import networkx as nx

STEP = {1: (1, 0), 2: (0, -1), 4: (-1, 0), 8: (0, 1)}
OPPOSITE = {1: 4, 2: 8, 4: 1, 8: 2}
CLOCKWISE = {2: 1, 1: 8, 8: 4, 4: 2}


def turn(tile, count=1):
    for _ in range(count % 4):
        tile = sum(CLOCKWISE[side] for side in STEP if tile & side)
    return tile


def ways(tile):
    return {turn(tile, count) for count in range(4)}


def fewest_turns(tile, goal):
    return min((count for count in (0, 1, -1, 2) if turn(tile, count) == goal), key=abs)


def tiles_of(digits):
    return [int(digit, 16) for digit in digits]


class Puzzle:
    def __init__(self, game_id):
        self.head, body = game_id.split(":")
        self.width, self.height = map(int, self.head.rstrip("w").split("x"))
        self.cells = re.findall("([0-9a-f])([vh]*)", body)
        self.tiles = tiles_of(digit for digit, _ in self.cells)

    def with_tiles(self, tiles):
        marked = zip(tiles, self.cells, strict=True)
        return self.head + ":" + "".join(f"{tile:x}{marks}" for tile, (_, marks) in marked)

    def beyond(self, cell, side):
        """The neighbour, or None at a border or a barrier."""
        x, y = cell % self.width + STEP[side][0], cell // self.width + STEP[side][1]
        if not self.head.endswith("w") and not (0 <= x < self.width and 0 <= y < self.height):
            return None
        other = y % self.height * self.width + x % self.width
        owner = cell if side in (1, 8) else other
        return None if ("v" if side in (1, 4) else "h") in self.cells[owner][1] else other

    def meets(self, tiles, cell, side):
        other = self.beyond(cell, side)
        return other is not None and bool(tiles[other] & OPPOSITE[side])

    def graph(self, tiles):
        graph = nx.MultiGraph()
        graph.add_nodes_from(cell for cell, tile in enumerate(tiles) if tile)
        for cell, tile in enumerate(tiles):
            for side in (1, 8):
                if tile & side and self.meets(tiles, cell, side):
                    graph.add_edge(cell, self.beyond(cell, side))
        return graph

    def is_solution(self, tiles):
        graph = self.graph(tiles)
        return (
            all(tile in ways(first) for tile, first in zip(tiles, self.tiles, strict=True))
            and sum(tile.bit_count() for tile in tiles) == 2 * graph.number_of_edges()
            and (not graph or nx.is_tree(graph))
        )

    def brute_force(self, tiles=()):
        """Every solution: all ways of all tiles, but for those that clash with earlier ones."""
        cell = len(tiles)
        if cell == len(self.tiles):
            return [list(tiles)] if self.is_solution(tiles) else []
        return [
            solution
            for way in ways(self.tiles[cell])
            if all(
                bool(way & side) == self.meets(tiles, cell, side)
                for side in STEP
                if (other := self.beyond(cell, side)) is None or other < cell
                if other != cell
            )
            for solution in self.brute_force((*tiles, way))
        ]

    def yields_to(self, dead_end_rule):
        """Whether borders and neighbours, and if wanted the dead-end rule, settle every cell."""
        options = [ways(tile) for tile in self.tiles]

        def fits(cell, way, side):
            other = self.beyond(cell, side)
            if other is None:
                return not way & side
            if dead_end_rule and way == side and self.tiles[other] in STEP:
                return False
            return any(bool(way & side) == bool(o & OPPOSITE[side]) for o in options[other])

        while True:
            kept = [
                {way for way in choices if all(fits(cell, way, side) for side in STEP)}
                for cell, choices in enumerate(options)
            ]
            if kept == options:
                return all(len(choices) == 1 for choices in options)
            options = kept

    def grade(self):
        return "easy" if self.yields_to(False) else "medium" if self.yields_to(True) else "hard"


def random_board(dice, width, height, wrap, blanks=0.0, barriers=0.0):
    """The ID of a scrambled random tree, which may have any number of solutions but none."""
    puzzle = Puzzle(f"{width}x{height}{'w' * wrap}:" + "0" * width * height)
    graph = nx.MultiGraph()
    graph.add_nodes_from(cell for cell in range(width * height) if dice.random() >= blanks)
    for cell in list(graph):
        for side in (1, 8):
            if (other := puzzle.beyond(cell, side)) in graph:
                graph.add_edge(cell, other, (cell, side), weight=dice.random())
    tiles = [0] * (width * height)
    largest = graph.subgraph(max(nx.connected_components(graph), key=len, default=[]))
    for _, _, (cell, side) in nx.minimum_spanning_edges(largest, data=False):
        tiles[cell] |= side
        tiles[puzzle.beyond(cell, side)] |= OPPOSITE[side]
    marks = [
        "".join(m for m, side in (("v", 1), ("h", 8)) if not t & side and dice.random() < barriers)
        for t in tiles
    ]
    cells = (f"{turn(t, dice.randrange(4)):x}{m}" for t, m in zip(tiles, marks, strict=True))
    return f"{puzzle.head}:{''.join(cells)}"

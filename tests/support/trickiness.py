"""Measures how much a maze of squares puzzles, from its public face and with NetworkX alone."""

from itertools import groupby
from math import dist
from statistics import mean

import networkx as nx


class Trickiness:
    def __init__(self, maze):
        self.maze, self.route = maze, list(maze.solution)
        self.graph = nx.Graph(maze.passages)
        off = self.graph.subgraph(set(self.graph) - set(self.route))
        # For each cell of the route, the first cell and the depth of each wrong branch.
        self.branches = [
            {
                first: 1 + max(nx.single_source_shortest_path_length(off, first).values())
                for first in self.graph[cell]
                if first in off
            }
            for cell in self.route
        ]
        self.deep = [{a: b for a, b in one.items() if b >= 6} for one in self.branches]
        self.forks = sum(map(bool, self.deep))

    def depth(self):
        return mean([depth for one in self.deep for depth in one.values()] or [0])

    def wrong_turns(self, backwards=False):
        """The number that the walker is expected to make."""
        route, deep = (part[:: -1 if backwards else 1] for part in (self.route, self.deep))
        total, at = 0, self.maze.position
        for onward, wrong in zip(route[1:], deep, strict=False):
            away = {cell: dist(at(cell), at(route[-1])) for cell in [onward, *wrong]}
            nearest = [cell for cell in away if away[cell] == min(away.values())]
            total += 1 - 0.7 * (onward in nearest) / len(nearest) - 0.3 / len(away)
        return total

    def near_miss(self):
        """How close to the goal a deep branch comes that leaves in the route's first half."""
        off, at = self.graph.subgraph(set(self.graph) - set(self.route)), self.maze.position
        firsts = [first for one in self.deep[: len(self.route) // 2] for first in one]
        cells = [cell for first in firsts for cell in nx.node_connected_component(off, first)]
        return min(dist(at(cell), at(self.route[-1])) for cell in cells)

    def longest_run(self):
        runs = [len(list(run)) for is_fork, run in groupby(map(bool, self.deep)) if not is_fork]
        return max(runs) / len(self.route)

    def zones(self):
        maze = self.maze
        spots = map(maze.position, self.route)
        return len({(4 * x // maze.width, 4 * y // maze.height) for x, y in spots}) / 16

    def along_the_wall(self):
        maze = self.maze
        spots = map(maze.position, self.route)
        return mean(x in (0, maze.width - 1) or y in (0, maze.height - 1) for x, y in spots)

    def bending(self):
        """How often the route bends, over how often the other corridors do."""
        route = self.route
        own = mean(a + c != 2 * b for a, b, c in zip(route, route[1:], route[2:], strict=False))
        others = [c for c in set(self.graph) - set(route) if self.graph.degree[c] == 2]
        return own / mean(sum(self.graph[cell]) != 2 * cell for cell in others)

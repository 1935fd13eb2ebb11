"""Checkers for any kind of maze. They know the JSON, the SVG and the manual, but no engine code."""

import io
import json
import re
import tempfile
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, pairwise
from math import ceil, cos, dist, sin, sqrt, tau
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import resvg_py
from PIL import Image

GRIDS = ["square", "hex", "triangle", "polar"]
STYLES = ["thin", "rounded", "corridor"]
ANY_GRID = ["backtracker", "wilson", "aldous-broder", "kruskal", "prim", "hunt-and-kill"]
ANY_GRID += ["growing-tree", "designed"]
ROWS_ONLY = ["eller", "recursive-division", "sidewinder", "binary-tree"]
PICKS = ["mixed", "newest", "random", "middle", "oldest"]
SHAPES = ["heart", "star", "circle", "diamond", "ring", "moon", "house", "tree", "fish", "cat"]
SHAPES += ["butterfly", "rocket"]
# Three pieces, one of them with a hole.
ISLANDS = [
    "######...###",
    "##..##...###",
    "##..##....#.",
    "######......",
    "######..####",
    ".####...####",
]

# The lengths on paper of the whole-number units of `corners`.
_UNITS = {"square": (1, 1), "hex": (sqrt(3), 1), "triangle": (1, sqrt(3))}


def random_options(dice):
    """Options for `generate`. Each is good by itself, but they may not go together."""
    options = {"size": f"{dice.randint(4, 14)}x{dice.randint(4, 12)}", "grid": dice.choice(GRIDS)}
    options["sheet"] = dice.randint(1, 999_999_999)
    options["algorithm"] = algorithm = dice.choice(ANY_GRID * 2 + ROWS_ONLY)
    spots = ["top", "left", "bottom-left", "top-right", "centre", "1,1", "0,3,left", "9,5"]
    for name, chance, values in (
        ("pick", algorithm == "growing-tree", PICKS),
        ("join", algorithm == "eller", [0, 0.3, 1]),
        ("shape", 0.3, SHAPES),
        ("levels", 0.3, [2, 3, 5]),
        ("weave", 0.4, [0.4, 1]),
        ("braid", 0.3, [0.001, 0.5, 1]),
        ("challenge", 0.15, [1, 2, 3, 4, 5]),
        ("start", 0.4, spots),
        ("end", 0.4, [*spots, "farthest", "+".join(dice.sample(spots, 3))]),
    ):
        if dice.random() < chance:
            options[name] = dice.choice(values)
    if "+" not in options.get("end", "") and dice.random() < 0.15:
        options["start"] = "farthest"
    return options


def corners(grid, x, y):
    if grid == "square":
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
    if grid == "hex":
        around = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]
        return [(2 * x + y % 2 + a, 3 * y + b) for a, b in around]
    tip, base = (y + 1, y) if (x + y) % 2 else (y, y + 1)
    return [(x + 1, tip), (x + 2, base), (x, base)]


def as_json(maze):
    with tempfile.TemporaryDirectory() as folder:
        maze.save(Path(folder, "maze.json"))
        return json.loads(Path(folder, "maze.json").read_bytes())


class Plan:
    """A maze's JSON on paper. ``doors`` has the middle of the side between two touching cells."""

    def __init__(self, data):
        self.data = data = data if isinstance(data, dict) else as_json(data)
        rectangle = [(x, y) for y in range(data["height"]) for x in range(data["width"])]
        self.spots = [tuple(spot) for spot in data.get("positions", rectangle)]
        self.floor = len(self.spots)
        self.bridges = data.get("bridges", [])
        self.graph = nx.empty_graph(data["cells"])
        self.graph.add_edges_from(data["passages"])
        self.doors, self.outer_doors = {}, []
        (self._rings if data["grid"] == "polar" else self._polygons)()

    def _polygons(self):
        grid = self.data["grid"]

        def middle(points):
            return tuple(sum(p[i] for p in points) * _UNITS[grid][i] / len(points) for i in (0, 1))

        shapes = [corners(grid, *spot) for spot in self.spots]
        self.centres = [middle(shape) for shape in shapes]
        self.extremes = [middle([corner]) for shape in shapes for corner in shape]
        owners = defaultdict(list)
        for cell, shape in enumerate(shapes):
            for side in pairwise(shape + shape[:1]):
                owners[frozenset(side)].append(cell)
        for side, cells in owners.items():
            if len(cells) == 2:
                self.doors[tuple(cells)] = middle(side)
            else:
                self.outer_doors.append((cells[0], middle(side)))

    def _rings(self):
        counts = Counter(ring for _, ring in self.spots)
        counts = dict(enumerate(self.data.get("ring_sizes", []))) or counts
        last = max(counts)
        arcs = [(Fraction(x, counts[y]), Fraction(x + 1, counts[y])) for x, y in self.spots]

        def point(turn, radius):
            angle = tau * (turn - 0.5 / counts[last])
            return radius * sin(angle), -radius * cos(angle)

        self.centres = [
            point(sum(arc) / 2, y and y + 0.25)
            for arc, (_, y) in zip(arcs, self.spots, strict=True)
        ]
        self.extremes = [(-last - 0.75,) * 2, (last + 0.75,) * 2]
        for (a, (x, y)), (b, (u, v)) in combinations(enumerate(self.spots), 2):
            if y == v and u - x in (1, counts[y] - 1):
                self.doors[a, b] = point(arcs[a][u - x == 1], y + 0.25)
            elif v == y + 1 and arcs[a][0] <= arcs[b][0] and arcs[b][1] <= arcs[a][1]:
                self.doors[a, b] = point(sum(arcs[b]) / 2, y + 0.75)
        outer = [cell for cell, (_, ring) in enumerate(self.spots) if ring == last]
        self.outer_doors = [(cell, point(sum(arcs[cell]) / 2, last + 0.75)) for cell in outer]

    def touch(self, a, b):
        pair = min(a, b) % self.floor, max(a, b) % self.floor
        return a // self.floor == b // self.floor and pair in self.doors

    def centre(self, cell):
        return self.centres[cell % self.floor]

    def is_between(self, a, cell, b):
        (ax, ay), (bx, by) = self.centre(a), self.centre(b)
        is_halfway = dist(((ax + bx) / 2, (ay + by) / 2), self.centre(cell)) < 1e-6
        return is_halfway and self.touch(a, cell) and self.touch(cell, b)

    def kind(self, a, b):
        if self.touch(a, b):
            return "door"
        if abs(a - b) == self.floor:
            return "stairs"
        return "tunnel" if any(self.is_between(a, c, b) for c in self.bridges) else "impossible"

    def rim(self):
        """The cells of one level that can be reached from outside."""
        if self.data["grid"] == "polar":
            return {cell for cell, _ in self.outer_doors}
        wide, high = self.data["width"], self.data["height"]
        empty = nx.Graph()
        for x in range(-2, wide + 2):
            for y in range(-2, high + 2):
                if (x, y) not in self.spots:
                    empty.add_edges_from(((x, y), side) for side in self._sides(x, y))
        outside = nx.node_connected_component(empty, (-1, -1))
        return {cell for cell, spot in enumerate(self.spots) if outside & self._sides(*spot)}

    def _sides(self, x, y):
        shape = corners(self.data["grid"], x, y)
        return set(map(frozenset, pairwise(shape + shape[:1])))


def check(maze):
    """The one checker, of a maze or its JSON. Gives the `Plan`."""
    plan = Plan(maze)
    data, graph, floor = plan.data, plan.graph, plan.floor
    assert len(set(plan.spots)) == floor
    assert data["cells"] == floor * data["levels"] == len(graph)
    assert len(data["passages"]) == graph.number_of_edges(), "a passage is listed twice"
    kinds = {(a, b): plan.kind(a, b) for a, b in data["passages"]}
    assert "impossible" not in kinds.values(), data["recipe"]
    tunnels = [pair for pair, kind in kinds.items() if kind == "tunnel"]
    assert len(tunnels) == len(plan.bridges)
    for cell in plan.bridges:
        one, other = graph[cell]
        assert plan.is_between(one, cell, other), "a deck is straight"
        assert sum(plan.is_between(a, cell, b) for a, b in tunnels) == 1
        assert (min(one, other), max(one, other)) not in tunnels
    assert nx.is_connected(graph), data["recipe"]
    assert re.search("braid=|rooms=", data["recipe"]) or nx.is_tree(graph), data["recipe"]
    if "rooms=" in data["recipe"]:
        _check_rooms(plan)

    start, exits, solution = data["start"], data["exits"], data["solution"]
    assert start < floor
    assert all(cell // floor == data["levels"] - 1 and cell != start for cell in exits)
    assert (solution[0], solution[-1]) == (start, data["end"])
    assert data["end"] in exits
    assert nx.is_path(graph, solution)
    away = nx.shortest_path_length(graph, start)
    assert len(solution) - 1 == min(away[cell] for cell in exits)
    return plan


def _check_rooms(plan):
    data, graph = plan.data, plan.graph
    room_of = {cell: number for number, room in enumerate(data["rooms"]) for cell in room}
    assert len(data["rooms"]) == int(re.search(r"rooms=(\d+)", data["recipe"])[1])
    assert len(room_of) == sum(map(len, data["rooms"]))
    for a, b in plan.doors:
        if a in room_of and b in room_of:
            assert room_of[a] == room_of[b], "rooms do not touch"
            assert graph.has_edge(a, b), "a room has no wall inside"
    leaving = [sorted(pair) for pair in graph.edges if len(room_of.keys() & pair) == 1]
    assert data["doors"] == sorted(leaving)
    for room in data["rooms"]:
        assert len(room) >= 3
        assert nx.is_connected(graph.subgraph(room))
        assert nx.cut_size(graph, room) <= 3, data["recipe"]
        if data["grid"] == "square":
            xs, ys = zip(*(plan.spots[cell] for cell in room), strict=True)
            assert (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1) == len(room)


class Drawn:
    """An SVG's paths as lines of points, and its walls as resvg paints them."""

    def __init__(self, svg, zoom=1.5):
        root = ElementTree.fromstring(svg)
        self.zoom = zoom
        self.paths = defaultdict(list)
        self.texts = [text.text for text in root.iterfind(".//{*}text")]
        for group in root.iterfind("{*}g"):
            for item in list(group):
                role = item.get("class")
                self.paths[role].append(item)
                if role in (None, "route", "start", "end", "stairs"):
                    group.remove(item)
        if self.paths["corridor"]:  # All that lies between the corridors counts as wall.
            root.find("{*}rect").set("fill", "#000000")
        png = resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(root, "unicode"),
            zoom=zoom,
            dpi=72,
            skip_system_fonts=True,
        )
        self._image = Image.open(io.BytesIO(png)).convert("L")

    def lines(self, role):
        """Each unbroken line of the paths with this class, in points."""
        lines = []
        for path in self.paths[role]:
            x, y, *scale = map(float, re.findall(r"-?[\d.]+", path.get("transform")))
            for verb, text in re.findall(r"([MLC])([^MLCZ]*)", path.get("d")):
                numbers = iter(map(int, text.split()))
                points = [(x + a * scale[0], y + next(numbers) * scale[-1]) for a in numbers]
                lines += [[]] * (verb == "M")
                lines[-1] += _curve(lines[-1][-1], *points) if verb == "C" else points
        return lines

    def is_wall(self, point):
        return self._image.getpixel((int(point[0] * self.zoom), int(point[1] * self.zoom))) < 128

    def crosses_a_wall(self, line):
        for a, b in pairwise(line):
            count = ceil(dist(a, b) * self.zoom * 2) + 1
            if any(self.is_wall(between(a, b, step / count)) for step in range(count + 1)):
                return True
        return False


def between(a, b, share):
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def distance_to(point, lines):
    def to_piece(a, b):
        along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
        return dist(point, between(a, b, min(max(along / (dist(a, b) ** 2 or 1), 0), 1)))

    return min(to_piece(a, b) for line in lines for a, b in pairwise(line))


def _curve(*controls):
    points = []
    for step in range(1, 13):
        level = controls
        while len(level) > 1:
            level = [between(a, b, step / 12) for a, b in pairwise(level)]
        points += level
    return points


def assert_route_is_clear(maze, **look):
    """The drawn route meets no drawn wall, and breaks off only at stairs and under bridges."""
    plan, drawn = Plan(maze), Drawn(maze.to_svg(solution=True, **look))
    lines = drawn.lines("route")
    assert len(lines) == 1 + sum(plan.kind(a, b) != "door" for a, b in pairwise(maze.solution))
    assert not any(map(drawn.crosses_a_wall, lines)), (maze.recipe, look)
    return drawn

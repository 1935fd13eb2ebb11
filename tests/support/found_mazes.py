"""Mazes for `hedgerow solve`, drawn from networkx graphs, which also judge the routes."""

from itertools import pairwise

import networkx as nx


def random_maze(rng, least=1):
    """A spanning tree of cells (x, y), with a few loops."""
    whole = nx.grid_2d_graph(rng.randint(least, 7), rng.randint(max(least, 2), 7))
    nx.set_edge_attributes(whole, {edge: rng.random() for edge in whole.edges}, "weight")
    maze = nx.minimum_spanning_tree(whole)
    maze.add_edges_from(edge for edge in whole.edges if rng.random() < 0.1)
    return maze


def tile_rows(maze):
    width, height = (2 * size + 3 for size in max(maze))
    rows = [["#"] * width for _ in range(height)]
    for (a, b), (c, d) in maze.edges:
        rows[2 * b + 1][2 * a + 1] = rows[2 * d + 1][2 * c + 1] = rows[b + d + 1][a + c + 1] = " "
    return rows


def open_gaps(rng, rows):
    """Open two sides of the outer wall, and give their tiles and the cells behind them."""
    right, bottom = len(rows[0]) - 1, len(rows) - 1
    x, y = rng.randrange(1, right, 2), rng.randrange(1, bottom, 2)
    u, v = rng.randrange(1, right, 2), rng.randrange(1, bottom, 2)
    gaps = rng.sample([(x, 0), (0, y), (u, bottom), (right, v)], 2)
    for x, y in gaps:
        rows[y][x] = " "
    return gaps, [(min(x, right - 1) // 2, min(y, bottom - 1) // 2) for x, y in gaps]


def floor_graph(rows):
    graph = nx.grid_2d_graph(len(rows[0]), len(rows))
    graph.remove_nodes_from([(x, y) for x, y in graph if rows[y][x] == "#"])
    return graph


def assert_shortest(solution, graph, starts, goals):
    route = solution.route
    if route[0] not in starts or route[-1] not in goals:
        route = route[::-1]
    assert route[0] in starts
    assert route[-1] in goals
    assert all(graph.has_edge(a, b) for a, b in pairwise(route))
    distances = nx.multi_source_dijkstra_path_length(graph, set(starts), weight=lambda *_: 1)
    assert solution.steps == len(route) - 1 == min(distances[goal] for goal in goals)

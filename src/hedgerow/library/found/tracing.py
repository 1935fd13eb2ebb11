"""Finds the route between a pictured maze's ends, checks it, and draws it."""

from __future__ import annotations

import cv2
import numpy as np

from .ends import Doubt, distance
from .floor import Floor
from .ink import Pixels, clearance, grown, pieces, rim
from .walls import Walls

_CRACKS = 6, 12  # Walls grow by one part in so many of a corridor's width, which shuts cracks.


def traced(maze: Walls, start: Pixels, goals: Pixels) -> Pixels:
    """The points of a shortest route that passes no crack in a wall, or none."""
    route = shortest(maze.floor, start, goals)
    if not len(route):
        return route
    room, ends = (
        clearance(~maze.outer),
        _mask(maze, [end for end in (start, goals) if len(end) < 9]),
    )
    for margin in (maze.corridor // part for part in _CRACKS):
        wide = maze.floor & ((room > margin) | grown(ends, margin + 1))
        if wide[route[:, 1], route[:, 0]].all():
            return route
        if len(safe := shortest(wide, start, goals)):
            apart = clearance(~_mask(maze, [route]))[safe[:, 1], safe[:, 0]].max()
            return route if apart < maze.corridor else safe
    crack = route[room[route[:, 1], route[:, 0]].argmin()]
    raise Doubt("the only route squeezes through a crack, which may be a wall, near {}", crack)


def shortest(floor: Pixels, starts: Pixels, goals: Pixels) -> Pixels:
    width = floor.shape[1]
    first, last = (
        [y * width + x for x, y in end.tolist() if floor[y, x]] for end in (starts, goals)
    )
    route = Floor(floor.tobytes(), width).route(first, last) if first and last else []
    return np.column_stack(np.divmod(np.array(route, int), width)[::-1])


def check(maze: Walls, route: Pixels, is_guess: bool) -> None:
    """Refuse a route that may lie outside the true outer wall."""
    width, middle = maze.corridor, route[len(route) // 2]
    if is_guess and len(route) < maze.reach / 3 and not maze.is_box:
        raise Doubt("the route from {} to {} crosses too little of the maze", route[0], route[-1])
    if maze.is_round:
        return
    # With one gap, two pieces of wall make one loop. So do two gaps that open on one bay.
    if len(maze.gaps) == 1 and len(maze.own) == 2:
        is_entered = min(distance(maze.gaps[0], end) for end in route[[0, -1]]) < width / 2
        beside = set(np.unique(maze.labels[grown(_mask(maze, [route]), width)]).tolist())
        if (is_guess or not is_entered) and beside >= {piece.label for piece in maze.own}:
            problem = "the gap at {} may be a bay with two gaps in its sides"
            raise Doubt(f"{problem}: if it is no corridor, paint it dark", maze.gaps[0][0])
    # Many walls branch from a true outer wall, and few from a frame.
    depth = clearance(maze.inside)
    thickness = np.quantile(
        depth[rim(maze.outer) & (depth > 1.5) & (depth < width + 2)].tolist() or [1], 0.5
    )
    ring = rim(depth > thickness + width / 3 + 1)
    joints = len(pieces(grown(ring & maze.outer, width // 2))[1]) - 1
    if joints < 3 and maze.reach > 7 * (width + thickness):
        along = np.count_nonzero(depth[route[:, 1], route[:, 0]] < thickness + 2 * width)
        if along > max(len(route) / 2, 3 * width):
            raise Doubt(
                "near {} the route may go round the maze, inside a frame: crop that off", middle
            )


def check_faint(maze: Walls, route: Pixels, faint: Pixels) -> None:
    """A faint line across the route is a smudge or art if there is no way round it."""
    line = np.rint(centred(maze, route)).astype(int)
    inner = line[2 * maze.corridor : -2 * maze.corridor]
    if len(crossed := inner[faint[inner[:, 1], inner[:, 0]]]):
        for spot in crossed[:: len(crossed) // 4 + 1]:
            rest = maze.floor & ~grown(_mask(maze, [spot[None]]), maze.corridor)
            if len(shortest(rest, route[:1], route[-1:])):
                raise Doubt("near {} the route crosses a faint line, which may be a wall", spot)


def check_spots(maze: Walls, route: Pixels, vivid: Pixels) -> None:
    """A spot of colour at an end may hide a wall, if two ways lead on from it to the other end."""
    spots = pieces(vivid)[0]
    for end, (x, y) in (route[[0, -1]], route[[-1, 0]]):
        if (label := spots[end[1], end[0]]) and label != spots[y, x]:
            spot = grown(spots == label, 1)
            parts = pieces(maze.floor & ~spot, 4)[0]
            ways = pieces(grown(spot, 1) & (parts == parts[y, x]))[1][:, 4]
            if np.count_nonzero(ways > maze.corridor / 4) > 1:
                raise Doubt("the spot at {} may hide a wall: give a picture without it", end)


def centred(maze: Walls, route: Pixels) -> Pixels:
    """The route, pushed away from the walls until it runs down the middle of its corridors."""
    room = np.minimum(clearance(maze.floor | ~maze.inside), 0.42 * maze.corridor)
    slopes = np.dstack([cv2.Sobel(room, cv2.CV_32F, *way, scale=1 / 8) for way in ((1, 0), (0, 1))])
    line, window = route.astype(np.float32), maze.corridor // 5 * 2 + 1
    for step in range(maze.corridor if maze.corridor > 3 else 0):
        x, y = np.rint(line).astype(int).T
        line += slopes[y, x]
        if (maze.corridor - 1 - step) % (maze.corridor // 8 + 1) == 0:
            # A point moves by less than its room, so it never jumps a wall.
            move = cv2.blur(line, (1, window), borderType=cv2.BORDER_REPLICATE) - line
            line += move * np.minimum(room[y, x] / (3 * np.hypot(*move.T) + 1), 1)[:, None]
    return line


def _mask(maze: Walls, sets: list[Pixels]) -> Pixels:
    mask = np.zeros(maze.floor.shape, bool)
    for points in sets:
        mask[points[:, 1], points[:, 0]] = True
    return mask

"""Finds the route between a pictured maze's ends, checks it, and draws it."""

from __future__ import annotations

import cv2
import numpy as np
from PIL import Image

from .ends import distance, spots_in
from .floor import Floor
from .ink import Pixels, clearance, grown, pieces, rim
from .routing import Doubt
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
    route = Floor(Image.fromarray(floor.view("u1"))).route(starts.tolist(), goals.tolist())
    return np.array(route, int)


def check(maze: Walls, route: Pixels, is_guess: bool) -> None:
    """Refuse a route that may lie outside the true outer wall."""
    width, middle = maze.corridor, route[len(route) // 2]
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
    crossed = inner[faint[inner[:, 1], inner[:, 0]]]
    for point in crossed[:: len(crossed) // 4 + 1]:
        if _has_way_round(maze, route, point):
            raise Doubt("near {} the route crosses a faint line, which may be a wall", point)


def check_task(maze: Walls, route: Pixels, vivid: Pixels) -> None:
    """Where there are several routes, numbers or icons on the floor may choose among them."""
    inner = route[3 * maze.corridor : -3 * maze.corridor]
    labels, beside = 0, grown(maze.main, 1)
    for spot in spots_in(maze, vivid):
        sides = np.ptp(spot, axis=0) + 1  # A loose wall is longer than a label, and a post solid.
        is_label = sides.max() < 0.9 * maze.corridor and len(spot) < 0.9 * sides.prod()
        if is_label and distance(route[[0, -1]], spot[0]) > 1.5 * maze.corridor:
            labels += beside[spot[0, 1], spot[0, 0]]
    for point in inner[:: len(inner) // 8 + 1] if labels > 1 else ():
        if _has_way_round(maze, route, point):
            problem = "marks on the floor may set a task or be bits of wall, and {} has a way round"
            raise Doubt(f"{problem}: solve the maze's JSON, or give a cleaner picture", point)


def _has_way_round(maze: Walls, route: Pixels, point: Pixels) -> bool:
    parts = pieces(maze.floor & ~grown(_mask(maze, [point[None]]), maze.corridor), 4)[0]
    first, last = parts[route[[0, -1], 1], route[[0, -1], 0]]
    return bool(first and first == last)


def check_spots(maze: Walls, route: Pixels, vivid: Pixels) -> None:
    """A dot may hide a wall if walls run into it, and any spot at an end if two ways lead on."""
    spots = pieces(vivid)[0]
    under = spots[route[:, 1], route[:, 0]]
    for label in np.unique(under[under > 0])[:20]:
        spot = grown(spots == label, 1)
        width = 2 * clearance(spot).max()
        is_dot = width > 1.1 * maze.corridor + 4 and np.count_nonzero(spot) < 1.1 * width**2
        ways = 0
        if np.count_nonzero(is_other := under[[0, -1]] != label) == 1:
            (x, y), parts = route[[0, -1]][is_other][0], pieces(maze.floor & ~spot, 4)[0]
            areas = pieces(grown(spot, 1) & (parts == parts[y, x]))[1][:, 4]
            ways = len(areas[areas > maze.corridor / 4])
        if ways > 1 or (is_dot and (spot & maze.outer).any()):
            problem = "the spot at {} may hide a wall: give a picture without it"
            raise Doubt(problem, route[under == label][0])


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
            move[[0, -1]] = 0
            line += move * np.minimum(room[y, x] / (3 * np.hypot(*move.T) + 1), 1)[:, None]
    return line


def _mask(maze: Walls, sets: list[Pixels]) -> Pixels:
    mask = np.zeros(maze.floor.shape, bool)
    for points in sets:
        mask[points[:, 1], points[:, 0]] = True
    return mask

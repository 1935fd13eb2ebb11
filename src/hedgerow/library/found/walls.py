"""Tells the mazes in a picture from the table, frame, title and icons, by its pieces of ink.

Gaps part a maze's walls into pieces that interlock. The longest piece takes in those that reach
into it, and then its neighbours for as long as its outer wall is torn.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

import cv2
import numpy as np

from .ink import Pixels, clearance, grown, middles, pieces, points_of, rim, usual_width

_MOST = 40  # Only so many of the longest pieces can be outer walls.
_LARGE = 6  # A piece of the outer wall reaches a sixth as far as the maze.
_RIVAL = 0.35  # Another maze has at least this share of the first one's length of wall.
_NICK = 0.3  # A gap is at least so many corridors wide.
_TORN = 3.5  # And at most so many.


class Piece:
    def __init__(self, labels: Pixels, label: int, stats: Pixels) -> None:
        left, top, width, height, area = stats
        mask = np.pad(labels[top : top + height, left : left + width] == label, 1)
        self.label, self.reach = label, max(width, height)
        self.edge = points_of(rim(mask)) + np.array([left - 1, top - 1], np.int32)
        self.hull = cv2.convexHull(self.edge)
        self.thickness = 2 * area / len(self.edge)

    def share_in(self, outline: Pixels, depth: float = 0) -> float:
        """How much of it lies deeper than so far within a polygon."""
        sample = self.edge[:: len(self.edge) // 300 + 1].tolist()
        return float(np.mean([cv2.pointPolygonTest(outline, at, True) > depth for at in sample]))

    @cached_property
    def is_frame(self) -> bool:
        """Whether it has four corners, and no branch."""
        is_box = cv2.contourArea(self.hull) > 0.82 * np.prod(cv2.minAreaRect(self.hull)[1])
        return is_box and self.share_in(self.hull, self.reach / 25 + 2 * self.thickness) < 0.01


class Walls:
    """A maze, cut out of the picture at ``corner``, with a margin.

    ``inside`` is all that a disc two corridors wide cannot reach from outside. It ends at the outer
    wall, so no route within it can go round the maze. ``main`` is the largest part of its floor.
    """

    def __init__(self, labels: Pixels, own: list[Piece]) -> None:
        self.own, self.hull = own, _hull(own)
        left, top, width, height = self.box = cv2.boundingRect(self.hull)
        self.reach = max(width, height)
        areas, labels = np.bincount(labels.ravel()), labels[top : top + height, left : left + width]
        within = cv2.fillConvexPoly(np.zeros(labels.shape, "u1"), self.hull - (left, top), 1) > 0
        outer = np.isin(labels, [piece.label for piece in own], kind="table")
        long = areas > self.reach * own[0].thickness / _LARGE
        room = clearance(~(outer | (long[labels] & (labels > 0))))
        rooms = room[middles(room) & within]
        self.corridor = usual_width(rooms, np.minimum(rooms, self.reach / 50))
        self.margin = margin = self.corridor + 3
        self.corner = np.array([left - margin, top - margin])
        sides = outer[0], outer[-1], outer[:, 0], outer[:, -1]
        self.is_box = min(side.mean() for side in sides) > 0.6
        self.labels, self.outer = np.pad(labels, margin), np.pad(outer, margin)
        self.inside = np.pad(within | self.is_box, margin)
        if not self.is_box:
            open_, _ = pieces(clearance(~self.outer) > self.corridor + 0.5)
            self.inside &= (clearance(open_ != open_[0, 0]) > self.corridor + 1) | self.outer
        # An arrow that pokes into a gap is no wall.
        held = np.bincount(self.labels[self.inside], minlength=len(long))
        self.is_island = held > 0.9 * areas
        self.is_island[[0, *(piece.label for piece in own)]] = False
        self.floor = self.inside & ~self.outer & ~self.is_island[self.labels]
        self.parts, stats = pieces(self.floor, 4)
        self.areas = stats[:, 4]
        self.main = self.floor & (self.parts == self.areas.argmax())

    @cached_property
    def mouths(self) -> list[Pixels]:
        """The points of each stretch of floor along the edge, from the top."""
        edge = rim(self.inside) & self.floor
        at = points_of(edge)
        labels = pieces(grown(edge, self.corridor // 8) & self.floor)[0][edge]
        keys = labels.astype(np.int64) * len(self.areas) + self.parts[edge]
        mouths = [at[keys == key] for key in dict.fromkeys(keys.tolist())]
        return [mouth for mouth in mouths if span(mouth) >= _NICK * self.corridor]

    @cached_property
    def gaps(self) -> list[Pixels]:
        """The mouths that lead to the main floor. The others are dents."""
        return [mouth for mouth in self.mouths if self.main[mouth[0, 1], mouth[0, 0]]]

    @cached_property
    def is_whole(self) -> bool:
        """Whether an outer wall holds the floor, unlike half a maze, a letter or an icon."""
        is_torn = any(span(gap) > _TORN * self.corridor for gap in self.gaps)
        is_one = self.areas.max() > 0.45 * self.areas.sum()
        # If two large parts lead right through, one is the inside of hollow walls.
        parts = np.bincount(
            [self.parts[y, x] for (x, y), *_ in self.mouths], minlength=len(self.areas)
        )
        is_one &= np.count_nonzero((parts > 1) & (3 * self.areas > self.areas.max())) < 2
        return bool(is_one and not is_torn and len(self.gaps) < 4)

    @cached_property
    def is_round(self) -> bool:
        if len(self.hull) < 12:
            return False
        ellipse = np.pi / 4 * np.prod(cv2.fitEllipse(self.hull)[1])
        is_filled = abs(np.count_nonzero(self.inside) / ellipse - 1) < 0.04
        return bool(is_filled and cv2.contourArea(self.hull) < 0.82 * np.prod(self.box[2:]))

    @cached_property
    def solid(self) -> float:
        """The share of it that is wall."""
        return float(1 - self.areas.sum() / np.count_nonzero(self.inside))

    def cut(self, pixels: Pixels) -> Pixels:
        left, top, width, height = self.box
        return np.pad(pixels[top : top + height, left : left + width], self.margin)


def mazes_in(ink: Pixels) -> Iterator[Walls]:
    """The thing with the longest walls, and then any other mazes."""
    labels, stats = pieces(ink)
    lengths = np.bincount(labels[rim(np.pad(ink, 1))[1:-1, 1:-1]])
    rest = [Piece(labels, n, stats[n]) for n in np.argsort(-lengths)[:_MOST] if lengths[n]]
    least, solid = 0.0, 1.0
    while rest:
        seed = next((piece for piece in rest[:4] if not piece.is_frame), rest[0])
        if len(seed.edge) < least:
            return
        seed = seed if _LARGE * seed.reach > rest[0].reach else rest[0]
        maze = _grown_whole(labels, seed, rest)
        length = sum(len(piece.edge) for piece in maze.own) / cv2.arcLength(maze.hull, True)
        if not least:
            least, solid = _RIVAL * len(seed.edge), maze.solid
            yield maze
        elif maze.is_whole and length > 2.5 and maze.solid < solid + 0.15:
            yield maze
        rest = [one for one in rest if one not in maze.own and not one.share_in(maze.hull)]
        rest = [one for one in rest if not (one.is_frame and seed.share_in(one.hull))]


def _grown_whole(labels: Pixels, seed: Piece, others: list[Piece]) -> Walls:
    others = [one for one in others if one.thickness < 4 * seed.thickness + 2]
    first = maze = Walls(labels, _interlocked([seed], others))
    if first.is_whole:  # A side of it may still be missing, behind a straight corridor.
        others = [one for one in others if 0.7 < one.thickness / seed.thickness < 1.4]
        others = [one for one in others if _LARGE * one.reach > first.reach]
    for _ in range(3):
        near = (
            one
            for one in others
            if one not in maze.own
            and one.reach > 1.5 * maze.corridor
            and one.share_in(maze.hull, -1.5 * maze.corridor - 2 * seed.thickness) > 0.02
        )
        if not (piece := next(near, None)):
            break
        maze = Walls(labels, _interlocked([*maze.own, piece], others))
        is_better = len(maze.gaps) == len(maze.mouths) == 2 and _walled(maze.own) > 0.8
        if maze.is_whole and (is_better or not first.is_whole):
            return maze
    return first


def _interlocked(own: list[Piece], others: list[Piece]) -> list[Piece]:
    """With the large pieces that reach into their hull, or that complete its outer wall."""
    hull, walled = _hull(own), _walled(own)
    box, reach = cv2.boxPoints(cv2.minAreaRect(hull)), cv2.arcLength(hull, True) / 4
    large = [one for one in others if one not in own and _LARGE * one.reach > reach]
    more = [
        one
        for one in large
        if one.share_in(hull) > 0.02 or one.share_in(box, -1 - one.thickness) > 0.7
    ] or [
        one
        for one in large
        if walled < 0.85
        and own[0].share_in(one.hull, one.thickness / 2) < 1
        and own[0].thickness < 2 * one.thickness
        and one.share_in(hull, -reach / 3)
        and _walled([*own, one]) > max(walled + 0.05, 0.75)
    ][:1]
    return _interlocked(own + more, others) if more else own


def _hull(own: list[Piece]) -> Pixels:
    return cv2.convexHull(np.concatenate([piece.hull for piece in own]))


def _walled(own: list[Piece]) -> float:
    """The share of their hull that runs along them."""
    hull = _hull(own)
    corner, zoom = hull.min(axis=0), 100 / span(hull[:, 0])
    ink, line = np.zeros((2, 101, 101), np.uint8)
    x, y = ((np.concatenate([piece.edge for piece in own]) - corner) * zoom).astype(int).T
    ink[y, x] = 1
    cv2.polylines(line, [((hull - corner) * zoom).astype(np.int32)], True, 1)
    return float(grown(ink, 1 + int(zoom / 2))[line > 0].mean())


def span(points: Pixels) -> float:
    return float(np.hypot(*np.ptp(points, axis=0))) + 1

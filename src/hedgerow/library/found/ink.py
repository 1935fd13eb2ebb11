"""Tells a picture's ink from its paper: ink is darker than what lies round it."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]  # Indexed [y, x]. A mask has booleans.

_GRAIN = 10  # Paper varies by so many tones.
_LINE = 5  # Any line is darker than its paper by one part in so many.
_SQUARE = np.ones((3, 3), np.uint8)
_VIVID = 60  # A mark has so much colour that neither the walls nor the paper have.


class Ink:
    """``depth`` is 0 for paper, lit or in shadow, and 1 for what is as dark as the usual wall."""

    def __init__(self, colours: Pixels, is_drawn: bool) -> None:
        grey = cv2.cvtColor(colours, cv2.COLOR_RGB2GRAY)
        paper = _paper(grey, max(max(grey.shape) // (12 if is_drawn else 28), 4))
        less = cv2.subtract(paper, grey)
        lines = (less > paper // _LINE) & (less > 2 * _GRAIN)
        self.is_drawn, self.is_blank = is_drawn, not lines.any()
        if self.is_blank:
            return
        # The longest and boldest piece of line is a sample of the walls.
        labels, room = pieces(lines)[0], clearance(lines)
        spine = middles(room)
        spine &= (
            labels
            == np.bincount(
                labels[rim(lines)], cv2.dilate(less, _SQUARE)[rim(lines)] ** 2.0
            ).argmax()
        )
        self.stroke = usual_width(room[spine], less[spine] ** 2.0)
        tone, light = np.median(grey[spine]), np.median(paper[spine])
        # In a photo, light specks and letters are no paper.
        lit = grey if is_drawn else ~_paper(cv2.bitwise_not(grey), self.stroke // 4)
        paper = _paper(lit, 3 * self.stroke // 2 + 2)
        less = cv2.subtract(paper, grey).astype(np.float32)
        less[less < _GRAIN] = 0
        self.depth = less / np.maximum(paper, 4 * _GRAIN)
        self.depth /= max(float(np.median(self.depth[spine])), 1 / _LINE)
        # What is as dark as the ink is a wall however broad it is, but for a table or a shadow.
        broad = paper < min(tone + (light - tone) / 8, 255 if is_drawn else light / 4)
        labels, _ = pieces(broad)
        beyond = np.isin(labels, np.r_[labels[0], labels[-1], labels[:, 0], labels[:, -1]]) & broad
        self.depth[broad] = 1
        if not is_drawn:
            self.depth[grown(beyond, 2)] = 0
        floor = grown(spine, self.stroke + 3) & ~lines
        self.colours = colours
        self.vivid = _vivid(colours, spine, floor if floor.any() else spine)
        if np.count_nonzero(self.vivid & spine) > np.count_nonzero(spine) / 4:
            self.vivid[:] = False  # The walls have many colours.
        self.depth[self.vivid] = 0

    def walls(self, level: float) -> Pixels:
        """Above half depth, a far thinner line than the walls is a guide for the pen."""
        hair = self.stroke // 5 if level > 0.5 else 0
        return grown(~grown(self.depth <= level, hair), hair)


def is_flat(colours: Pixels) -> bool:
    """Whether a computer drew the picture, so that most pixels are just like the next."""
    rows = colours[:: len(colours) // 200 + 1]
    alike = (rows[:, 3:] == rows[:, :-3]).all(axis=2)
    tones = np.sort(np.bincount(rows[:, 3:, 1][alike], minlength=8))
    return bool(tones[-8:].sum() > 0.55 * alike.size) or max(colours.shape) < 200


def _paper(grey: Pixels, reach: int) -> Pixels:
    """The picture without its dark lines, up to twice so wide. Shadows stay, with their edges."""
    return cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((2 * reach + 1,) * 2, np.uint8))


def _vivid(colours: Pixels, walls: Pixels, floor: Pixels) -> Pixels:
    """The colours that are no blend of the walls' and the floor's, with their paler fringes."""
    wall, paper = (np.median(colours[mask][::7], axis=0) + 1 for mask in (walls, floor))
    # Hue as a point of the plane, in which the paper is at the origin in any light.
    plane = np.array([[1, -0.5, -0.5], [0, 0.87, -0.87]]) * paper.max() / np.maximum(paper, 60)
    x, y = own = plane @ wall
    strength = float(np.hypot(x, y))
    if strength > _VIVID / 3:
        plane = np.array([[x, y], [-y, x]]) / np.hypot(*own) @ plane
    along, across = cv2.split(cv2.transform(colours.astype(np.float32), plane))
    amount = cv2.magnitude(along - np.clip(along, 0, 2 * strength), across)
    vivid = amount > _VIVID + strength / 3
    return vivid | (grown(vivid, 2) & (amount > _VIVID / 2))


def pieces(mask: Pixels, touching: int = 8) -> tuple[Pixels, Pixels]:
    """Each pixel's piece, or 0, and each piece's left, top, width, height and area."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view("u1"), connectivity=touching)
    stats[0] = 0
    return labels, stats


def clearance(mask: Pixels) -> Pixels:
    """How far each pixel is from the nearest that is not in the mask."""
    return cv2.distanceTransform(mask.view("u1"), cv2.DIST_L2, 5).clip(0, max(mask.shape))


def middles(room: Pixels) -> Pixels:
    return (room > 0) & (room >= cv2.dilate(room, _SQUARE))


def usual_width(rooms: Pixels, weights: Pixels) -> int:
    """Of lines or corridors, from the room along their middles."""
    if not len(rooms):
        return 1
    return round(2 * float(np.quantile(rooms, 0.5, weights=weights, method="inverted_cdf")) - 1)


def grown(mask: Pixels, steps: int) -> Pixels:
    return cv2.dilate(mask.view("u1"), np.ones((2 * steps + 1,) * 2, np.uint8)).view(bool)


def rim(mask: Pixels) -> Pixels:
    return np.asarray(mask & grown(~mask, 1))


def points_of(mask: Pixels) -> Pixels:
    """Rows of x and y."""
    return np.argwhere(mask)[:, ::-1].astype(np.int32)

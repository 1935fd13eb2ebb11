"""Settles where a picture's route begins and ends. An end is a set of points of a cut-out maze."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw

from .ink import Ink, Pixels, clearance, grown, pieces, points_of
from .routing import GIVE_BOTH, OUTSIDE, Doubt
from .walls import Walls

_LETTER = 0.3  # A letter correlates so well with the same one in another font.
_CHAMBER = 1.35  # A goal in the centre has so many times the room of a corridor.


class Mark(NamedTuple):
    at: Pixels
    hue: str  # Green or red, another colour, or "" for a letter or an icon in the walls' own ink.
    lateness: float


def given(maze: Walls, ink: Ink, name: str, point: Pixels) -> Pixels:
    """A point just outside a gap means the gap, and one on a letter or an icon the floor by it."""
    x, y = np.clip(point, 0, np.array(maze.floor.shape[::-1]) - 1)
    if not maze.inside[y, x]:
        gap = min(maze.mouths, key=lambda gap: distance(gap, point), default=None)
        gap = next((one for one in maze.gaps if distance(one, point) < maze.corridor), gap)
        if gap is None or distance(gap, point) > OUTSIDE * maze.corridor:
            raise Doubt(f"{name} {{}} is outside the outer wall, and by no gap in it", tuple(point))
        return gap
    if maze.floor[y, x] and maze.areas[maze.parts[y, x]] >= min(
        4 * maze.corridor**2, 0.1 * maze.areas.max()
    ):
        return np.array([point])
    is_marked = grown(maze.cut(ink.vivid), maze.corridor // 3)[y, x]
    if maze.outer[y, x] and not is_marked:
        raise Doubt(f"{name} {{}} is in a wall: X counts across and Y down, from 0", tuple(point))
    return _floor_by(maze, point)


def guessed(maze: Walls, ink: Ink) -> list[Pixels]:
    """Two gaps, two marks, or a gap and a mark or the centre."""
    is_parted = (
        maze.is_box
        and len({maze.parts[y, x] for (x, y), *_ in maze.mouths}) == len(maze.mouths) == 2
    )
    if maze.gaps and not maze.is_whole and not is_parted:
        raise Doubt(f"no whole outer wall with one or two gaps was found: {GIVE_BOTH}")

    def is_free(end: Pixels, others: list[Pixels]) -> bool:
        return all(distance(one, end[len(end) // 2]) > 1.5 * maze.corridor for one in others)

    marks, gaps = _marks(maze, ink), maze.gaps
    if is_parted and not marks:
        gaps = maze.mouths  # No route joins them.
    greens, reds = ([at for at, hue, _ in marks if hue == one] for one in ("green", "red"))
    spots = [at for at, hue, _ in marks if hue]
    spots = spots if len(spots) + len(gaps) > 1 else [at for at, _, _ in marks]
    is_split = maze.areas.max() < 0.8 * maze.areas.sum()
    if gaps and is_split and len(maze.mouths) > 4 and len(maze.own) != 2:
        raise Doubt(f"its floor lies in parts, as with hollow walls or bridges: {GIVE_BOTH}")
    if len(gaps) == 2:
        ends = sorted(gaps, key=lambda gap: (is_free(gap, greens), _is_last(maze, gap)))
        if len(greens) == len(reds) == 1 and any(is_free(at, gaps) for at in greens + reds):
            ends = greens + reds
    elif not gaps and (len(spots) > 2 or is_split):
        ends = _discs(maze) or (greens + reds if len(greens) == len(reds) == 1 else [])
    elif len(spots) == 2 and (
        len(greens) == len(reds) == 1 or not (gaps and is_free(gaps[0], spots))
    ):
        ends = sorted(spots, key=lambda at: (is_free(at, greens), not is_free(at, reds)))
    else:
        ends = gaps + [at for at in spots if is_free(at, gaps)]
        if len(gaps) == 1 and (len(ends) != 2 or not any(mark.hue for mark in marks)):
            ends = gaps + (_centre(maze) or (ends[1:] if len(ends) == 2 else []))
    return ends if len(ends) <= 2 else []


def _is_last(maze: Walls, gap: Pixels) -> bool:
    """Gaps on the top and the left of a box come first."""
    return bool(maze.is_box and gap[0].min() > maze.margin)


def spots_in(maze: Walls, vivid: Pixels) -> list[Pixels]:
    """The points of spots of colour, and of islands of ink too small for a wall but no dust."""
    width, blots = maze.corridor, (vivid & maze.inside) | maze.is_island[maze.labels]
    labels, stats = pieces(grown(blots, width // 8))
    sides = stats[:, 2:4] - width // 8 * 2
    is_spot = (sides.min(axis=1) >= width / 6) & (sides.max(axis=1) <= 3 * width + 4)
    points, owners = points_of(blots), labels[blots]
    return [points[owners == label] for label in np.flatnonzero(is_spot)[:20]]


def _marks(maze: Walls, ink: Ink) -> list[Mark]:
    """A letter that reads as a start comes first."""
    marks = []
    for spot in spots_in(maze, maze.cut(ink.vivid)):
        (x, y), sides = (spot + maze.corner).T, np.ptp(spot, axis=0) + 1
        colours = ink.colours[y, x][ink.vivid[y, x]]
        hue = _hue(*np.median(colours, axis=0)) if 3 * len(colours) > len(spot) else ""
        is_bold = 5 * len(spot) > sides.prod()
        if hue or (is_bold and sides.min() > max(2 * ink.stroke, maze.corridor / 4)):
            marks.append(
                Mark(_floor_by(maze, spot.mean(axis=0)), hue, 0 if hue else _lateness(spot))
            )
    marks.sort(key=lambda mark: mark.lateness)
    return [mark for mark in marks if not maze.gaps or maze.main[mark.at[0, 1], mark.at[0, 0]]]


def _hue(red: float, green: float, blue: float) -> str:
    if green > max(red, blue):
        return "green"
    return "red" if red > 1.5 * max(green, blue) else "other"


def _lateness(spot: Pixels) -> float:
    """How much more it looks like a goal's letter than like an S or an A."""
    own = Image.new("L", tuple(np.ptp(spot, axis=0) + 1))
    ImageDraw.Draw(own).point((spot - spot.min(axis=0)).ravel().tolist(), 255)
    likeness = []
    for letter in "SAEGBFX":
        drawn = Image.new("L", (60, 60))
        ImageDraw.Draw(drawn).text((9, 0), letter, 255, font_size=40, stroke_width=1)
        a, b = (np.asarray(one.crop(one.getbbox()).resize((6, 8)), "f4") for one in (own, drawn))
        likeness.append(cv2.matchTemplate(a, b, cv2.TM_CCOEFF_NORMED).item())
    return float(max(likeness[2:]) - max(likeness[:2])) if max(likeness) > _LETTER else 0


def _centre(maze: Walls) -> list[Pixels]:
    """The middle of a round maze, or a chamber in the middle of any other."""
    centre = points_of(maze.inside).mean(axis=0)
    room = clearance(~maze.outer) * maze.inside
    widest = points_of(room >= 0.97 * room.max()).mean(axis=0)
    is_chamber = 2 * room.max() > _CHAMBER * (maze.corridor + 1) * (1 if maze.is_round else 1.25)
    if is_chamber and distance(centre[None], widest) < maze.reach / 12:
        return [_floor_by(maze, widest)]
    return []


def _discs(maze: Walls) -> list[Pixels]:
    """The round places at which a landscape's roads begin and end."""
    lines = cv2.GaussianBlur(maze.outer * np.uint8(255), (0, 0), 2)
    limits = 3 * maze.corridor // 2, 5 * maze.corridor
    found = cv2.HoughCircles(
        lines, cv2.HOUGH_GRADIENT_ALT, 2, maze.reach / 4, None, 100, 0.7, *limits
    )
    turns = np.exp(2j * np.pi * np.arange(90) / 90)
    near, floor = grown(maze.outer, 3), points_of(maze.main)

    def walled(ring: Pixels) -> float:
        at = np.ravel_multi_index(
            (ring.imag.astype(int), ring.real.astype(int)), near.shape, "clip"
        )
        return float(near.flat[at].mean())

    discs, radii = [], []
    for x, y, radius in sorted([] if found is None else found.reshape(-1, 3), key=lambda at: at[1]):
        # A bend in a road is only a part of a circle, or has the road's other edge within it.
        outer, inner = (walled(complex(x, y) + r * turns) for r in (radius, radius - maze.corridor))
        if outer > 0.85 and inner < 0.5:
            discs.append(floor[[np.hypot(*(floor - (x, y)).T).argmin()]])
            radii.append(radius)
    return discs if len(discs) == 2 and max(radii) < 1.15 * min(radii) else []


def _floor_by(maze: Walls, point: Pixels) -> Pixels:
    """The nearest floor that is no mere hole in a letter."""
    is_large = maze.areas >= min(4 * maze.corridor**2, maze.areas.max())
    floor = points_of(is_large[maze.parts] & maze.floor)
    return floor[[np.hypot(*(floor - point).T).argmin()]]


def distance(points: Pixels, point: Pixels) -> float:
    return float(np.hypot(*(points - point).T).min())

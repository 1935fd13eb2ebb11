"""Keeps every corridor and gap of a bent mesh wide enough, and the rim from crossing itself.

The narrowest place between two walls is always at a corner of one of them, and the nearest walls to
a corner are sides of its own cells. So it is enough that within each cell, no corner comes much
nearer to any side than it was.
"""

from __future__ import annotations

from math import sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .contour import Spot
    from .mesh import Mesh

    # A corner, the ends of a side that has it on the right, and the least distance between them.
    # If both ends are the same, the span is between two corners.
    Span = tuple[int, int, int, float]

# Shares of the unbent distance. The promise is 60% of the free width, and the rest is for
# the thickness of the walls and the bulges of the rim.
_LEAST = 0.73
_LEAST_BETWEEN_RIMS = 0.85
_LEAST_GAP = 0.9
_LEAST_BRIDGE = 0.9  # Its deck is narrower than a corridor to begin with.
_LEAST_IN_A_WALL = 0.12  # Between parts of one wall, where no way leads through.
_LEAST_IN_A_NICHE = -0.1
_WIDEST = 1.3  # In pitches. What was farther apart counts as this far.

# How readily the rim gives way along itself, and across. An inner corner has 1.
_SLIDING = 0.7
_YIELDING = [0.01] * 14 + [0.1] * 6 + [0.5] * 20  # For each round.


def keep_widths(mesh: Mesh, gaps: set[int], pinned: set[int], bridges: set[int]) -> None:
    """Push apart what is too near. Where that does not settle, go back towards the unbent cells."""
    ways = {corner: way for rim in mesh.rims for corner, way in zip(rim, mesh.ways(rim))}
    for corner in pinned:
        ways[corner] = (0, 0)
    inner = set(mesh.inner)
    cells_at: list[list[int]] = [[] for _ in mesh.xs]
    for cell in mesh.cells:
        for corner in mesh.corners[cell]:
            cells_at[corner].append(cell)
    outside = _outer_spans(mesh, gaps)
    inside = {
        side >> mesh.floor.shift: _spans(mesh, side >> mesh.floor.shift, gaps) for side in gaps
    }
    for cell in [cell for cell in bridges if cell in mesh.corners]:
        inside[cell] = _spans(mesh, cell, gaps, _LEAST_BRIDGE)
    moved: Sequence[int] = range(len(mesh.xs))
    rounds = 0
    while moved:
        spans = [span for corner in moved for span in outside.get(corner, ())]
        for cell in sorted({cell for corner in moved for cell in cells_at[corner]}):
            if cell not in inside and _is_strained(mesh, cell):
                inside[cell] = _spans(mesh, cell, gaps)
            spans += inside.get(cell, ())
        pushed = set()
        for corner, a, b, least in spans:
            distance, across, down = _offset(mesh.xs, mesh.ys, corner, a, b)
            if distance >= least:
                continue
            ends = [corner, a] if a == b else [corner, a, b]
            pushed.update(ends)
            if rounds < len(_YIELDING):
                moves = [
                    (across, down) if end in inner else _move(ways.get(end), across, down, rounds)
                    for end in ends
                ]
                eases = [x * across + y * down for x, y in moves]
                ease = eases[0] + (eases[1] + eases[-1]) / 2 + 1e-9
                push = min((least - distance + mesh.pitch / 100) / ease, mesh.pitch / 2)
                for end, (x, y) in zip(ends, moves):
                    mesh.xs[end] += x * (push if end == corner else -push)
                    mesh.ys[end] += y * (push if end == corner else -push)
            else:
                for end in ends:
                    mesh.xs[end] += (mesh.home_x[end] - mesh.xs[end]) / 8
                    mesh.ys[end] += (mesh.home_y[end] - mesh.ys[end]) / 8
        moved = sorted(pushed)
        rounds += 1


def _move(way: Spot | None, across: float, down: float, rounds: int) -> Spot:
    """How a corner on a rim that runs this way answers a push. With no way, it is held fast."""
    if way is None:
        return 0, 0
    along, yielding = _SLIDING * (way[0] * across + way[1] * down), _YIELDING[rounds]
    return along * way[0] + yielding * across, along * way[1] + yielding * down


def _is_strained(mesh: Mesh, cell: int) -> bool:
    """Whether a cell's corners have shifted differently enough to bring any too near."""
    across = [mesh.xs[corner] - mesh.home_x[corner] for corner in mesh.corners[cell]]
    down = [mesh.ys[corner] - mesh.home_y[corner] for corner in mesh.corners[cell]]
    wide, high = max(across) - min(across), max(down) - min(down)
    return sqrt(wide * wide + high * high) > (1 - _LEAST_BETWEEN_RIMS) * mesh.floor.tiling.cell


def _spans(mesh: Mesh, cell: int, gaps: set[int], least: float = _LEAST) -> list[Span]:
    """What must stay apart in a cell.

    Sides that follow each other on the rim are one wall, which may be as flat as it likes. A cell
    with only one neighbour has no other wall, so it may shrink to a niche in that wall.
    """
    floor, corners = mesh.floor, mesh.corners[cell]
    count = len(corners)
    sides = [cell << floor.shift | k for k in range(count)]
    is_rim = [floor.twin[side] < 0 and side not in gaps for side in sides]
    is_leaf = len([side for side in sides if floor.twin[side] >= 0]) == 1
    has_gap = any(side in gaps for side in sides)
    is_clockwise = mesh.is_clockwise(cell)
    spans = []
    for k in range(count):
        a, b = mesh.ends(cell, k)
        if not is_clockwise:
            a, b = b, a
        if not is_rim[k]:
            share = _LEAST_BETWEEN_RIMS if mesh.is_on_rim[a] and mesh.is_on_rim[b] else least
            spans.append(_span(mesh, a, b, b, _LEAST_GAP if sides[k] in gaps else share))
        for step in range(2, count):
            # The sides between this one and the corner, each way round.
            onwards = [is_rim[(k + at) % count] for at in range(1, step)]
            backwards = [is_rim[(k - at) % count] for at in range(1, count - step + 1)]
            is_within_rim = is_rim[k] or (onwards[-1] and backwards[-1])
            is_one_wall = is_within_rim and (all(onwards) or all(backwards))
            corner = corners[(k + step) % count]
            share = _LEAST_BETWEEN_RIMS if is_rim[k] and mesh.is_on_rim[corner] else least
            share = _LEAST_IN_A_WALL if is_one_wall else share
            if is_leaf and (count == 3 or not has_gap):
                share = _LEAST_IN_A_NICHE
            spans.append(_span(mesh, corner, a, b, share))
        if count > 3 and not is_leaf:  # The cell stays convex, so a route through it is clear.
            before, after = corners[k - 1], corners[(k + 1) % count]
            share = _LEAST_IN_A_NICHE if is_rim[k - 1] and is_rim[k] else _LEAST_IN_A_WALL
            a, b = (after, before) if is_clockwise else (before, after)
            spans.append(_span(mesh, corners[k], a, b, share))
    return spans


def _outer_spans(mesh: Mesh, gaps: set[int]) -> dict[int, list[Span]]:
    """For each corner of a rim, the spans across the outside that it has a part in.

    An inlet may close up to a crack, unless a gap opens into it.
    """
    ends = [mesh.ends(*divmod(side, 1 << mesh.floor.shift)) for side in gaps]
    xs, ys, reach = mesh.home_x, mesh.home_y, int(1.6 * mesh.pitch)
    squares: dict[int, list[int]] = {}
    for corner in [corner for rim in mesh.rims for corner in rim]:
        squares.setdefault(ys[corner] // reach * 4096 + xs[corner] // reach, []).append(corner)
    spans: dict[int, list[Span]] = {}
    for rim in mesh.rims:
        for b, a in zip(rim, rim[1:] + rim):
            middle = (ys[a] + ys[b]) // 2 // reach * 4096 + (xs[a] + xs[b]) // 2 // reach
            dx, dy = xs[b] - xs[a], ys[b] - ys[a]
            share = _LEAST if (a, b) in ends or (b, a) in ends else _LEAST_IN_A_WALL
            for square in (-4097, -4096, -4095, -1, 0, 1, 4095, 4096, 4097):
                for corner in squares.get(middle + square, ()):
                    if (ys[corner] - ys[a]) * dx > (xs[corner] - xs[a]) * dy:
                        span = _span(mesh, corner, a, b, share)
                        if span[3] < share * _WIDEST * mesh.pitch:
                            for end in span[:3]:
                                spans.setdefault(end, []).append(span)
    return spans


def _span(mesh: Mesh, corner: int, a: int, b: int, share: float) -> Span:
    unbent = _offset(mesh.home_x, mesh.home_y, corner, a, b)[0]
    return corner, a, b, share * min(unbent, _WIDEST * mesh.pitch)


def _offset(
    xs: Sequence[float], ys: Sequence[float], corner: int, a: int, b: int
) -> tuple[float, float, float]:
    """The distance and the way from a side to a corner. If that has crossed, it is negative."""
    dx, dy = xs[b] - xs[a], ys[b] - ys[a]
    across, down = xs[corner] - xs[a], ys[corner] - ys[a]
    along, squared = across * dx + down * dy, dx * dx + dy * dy
    if 0 < along < squared:
        length = sqrt(squared)
        return (down * dx - across * dy) / length, -dy / length, dx / length
    if along > 0:
        across, down = across - dx, down - dy
    distance = sqrt(across * across + down * down) or 1e-9
    return distance, across / distance, down / distance

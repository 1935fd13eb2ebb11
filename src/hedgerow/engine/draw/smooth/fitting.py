"""Moves a mesh's rim onto a smooth curve, and has the inner corners follow."""

from __future__ import annotations

from math import sqrt

from .contour import dot, is_sharpest, turn_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from .contour import Contour, Spot
    from .mesh import Mesh

_ARM = 2  # In pitches. A corner of the cells alone needs two straight arms of this length,
_CORNER = 0.2  # and a turn with at most this cosine.
_CORNER_FROM_AFAR = 0.6  # With longer arms, one large step in a curve hardly turns at all.
_ROUNDS = 5  # Of blurring, for sides that are a pitch long.
_IRONING_ROUNDS = 18
_MOST_IRONED = 0.45
_REACH = 0.9  # How far a corner of the rim goes to meet the true edge,
_TIP_REACH = 1.5  # and to meet one of its tips.
_FOLLOWING_ROUNDS = 4


def smooth_rims(mesh: Mesh) -> dict[int, bool]:
    """Smooth each rim from its cells alone. Returns what `fit_rims` does."""
    tips = {}
    arm = max(int(_ARM * mesh.pitch / _side(mesh) + 0.5), 2)
    for rim in mesh.rims:
        points = mesh.points(rim)
        turns = [turn_at(points, at, arm) for at in range(len(rim))]
        for at, corner in enumerate(rim if len(rim) >= 4 * arm else []):
            is_sharp = turns[at] < _CORNER and is_sharpest(turns, at, arm - 1)
            if is_sharp and turn_at(points, at, arm * 3 // 2) < _CORNER_FROM_AFAR:
                tips[corner] = True
        _blur(mesh, rim, tips, _ROUNDS)
        _iron(mesh, rim, tips)
    return tips


def fit_rims(mesh: Mesh, contour: Contour) -> dict[int, bool]:
    """Lay each rim on the true edge, wherever that is near.

    Returns the corners that went to its tips, each with whether it is to stay sharp.
    """
    ways: dict[int, Spot] = {}
    for rim in mesh.rims:
        _blur(mesh, rim, (), _ROUNDS)
        ways.update(zip(rim, mesh.ways(rim)))
    tips = _claim_tips(mesh, contour, ways)
    held, pinned_tips = set(tips), set(tips)
    for rim in mesh.rims:
        # A corner that ends an inner wall goes the shortest way, so that the wall stays straight.
        # The others spread out between those.
        for corner in rim:
            if corner not in tips and len(mesh.neighbours[corner]) > 2:
                x = (2 * mesh.home_x[corner] + mesh.xs[corner]) / 3
                y = (2 * mesh.home_y[corner] + mesh.ys[corner]) / 3
                if _snap(mesh, corner, (x, y), ways[corner], contour):
                    held.add(corner)
        for corner in rim:
            if corner not in held:
                _snap(mesh, corner, (mesh.xs[corner], mesh.ys[corner]), ways[corner], contour)
        for pinned, share in ((held, 0.4), (held, 0.4), (pinned_tips, 0.1)):
            xs = _averaged([mesh.xs[corner] for corner in rim], rim, pinned, share)
            ys = _averaged([mesh.ys[corner] for corner in rim], rim, pinned, share)
            for corner, x, y, way in zip(rim, xs, ys, mesh.ways(rim)):
                if corner not in pinned:
                    _snap(mesh, corner, (x, y), way, contour)
    return tips


def _claim_tips(mesh: Mesh, contour: Contour, ways: dict[int, Spot]) -> dict[int, bool]:
    """Move to each tip of the true edge the nearest corner at which the rim runs the same way."""
    rows: dict[int, list[int]] = {}
    reach = _TIP_REACH * mesh.pitch
    for corner in ways:
        rows.setdefault(int(mesh.ys[corner] / reach + 2), []).append(corner)
    tips: dict[int, bool] = {}
    for tip, is_sharp in contour.tips:
        (x, y), way = contour.points[tip], contour.ways[tip]
        near = [
            (sqrt((mesh.xs[corner] - x) ** 2 + (mesh.ys[corner] - y) ** 2), corner)
            for row in (1, 2, 3)
            for corner in rows.get(int(y / reach + row), ())
            if dot(ways[corner], way) > 0.4
        ]
        corner = min(near + [(reach, -1)])[1]
        if corner >= 0 and corner not in tips:
            mesh.xs[corner], mesh.ys[corner] = x, y
            tips[corner] = is_sharp
    return tips


def follow(mesh: Mesh) -> None:
    """Shift each inner corner nearly as its neighbours have shifted, so that walls bend gently."""
    for values, homes in ((mesh.xs, mesh.home_x), (mesh.ys, mesh.home_y)):
        shifts = [value - home for value, home in zip(values, homes)]
        for _ in range(_FOLLOWING_ROUNDS):
            for corner in mesh.inner:
                total = 0.0
                for other in mesh.neighbours[corner]:
                    total += shifts[other]
                shifts[corner] = 0.8 * total / len(mesh.neighbours[corner])
        for corner in mesh.inner:
            values[corner] = homes[corner] + shifts[corner]


def _snap(mesh: Mesh, corner: int, spot: Spot, way: Spot, contour: Contour) -> bool:
    """Put a corner on the true edge next to a spot, and tell whether there was such a place."""
    x, y = spot
    index = contour.nearest(x, y, way, _REACH * mesh.pitch)
    if index >= 0:
        (a, b), (across, down) = contour.points[index], contour.ways[index]
        along = (x - a) * across + (y - b) * down
        along = max(min(along, mesh.pitch / 10), -mesh.pitch / 10)
        mesh.xs[corner], mesh.ys[corner] = a + along * across, b + along * down
    return index >= 0


def _iron(mesh: Mesh, rim: list[int], pinned: Container[int]) -> None:
    """Take the waves out of long slopes: blur much more, wherever that moves the rim but little."""
    before = mesh.points(rim)
    _blur(mesh, rim, pinned, _IRONING_ROUNDS)
    shifts = [(x - a, y - b) for (a, b), (x, y) in zip(before, mesh.points(rim))]
    most = _MOST_IRONED * mesh.pitch
    shares = [max(1 - dot(shift, shift) / (most * most), 0) for shift in shifts]
    for _ in range(2):
        shares = [min(near) for near in zip(shares, shares[-1:] + shares, shares[1:] + shares)]
    for _ in range(3):
        shares = _averaged(shares, rim, (), 0.25)
    for corner, (x, y), (across, down), share in zip(rim, before, shifts, shares):
        mesh.xs[corner], mesh.ys[corner] = x + share * across, y + share * down


def _blur(mesh: Mesh, rim: list[int], pinned: Container[int], rounds: int) -> None:
    """Blurring shrinks a loop. So what it took away is blurred too, and then given back."""
    rounds = int(rounds * max(mesh.pitch / _side(mesh), 0.8) ** 2)
    rounds = min(rounds, len(rim) * len(rim) // 50 + 1)
    for values in (mesh.xs, mesh.ys):
        homes = [values[corner] for corner in rim]
        smooth = [0.0] * len(rim)
        for _ in range(2):
            rest = [home - value for home, value in zip(homes, smooth)]
            for _ in range(rounds):
                rest = _averaged(rest, rim, pinned, 0.25)
            smooth = [value + more for value, more in zip(smooth, rest)]
        for corner, value in zip(rim, smooth):
            values[corner] = value


def _averaged(
    values: list[float], rim: list[int], pinned: Container[int], share: float
) -> list[float]:
    """Each value with a share of both its neighbours'."""
    return [
        value if corner in pinned else value + share * (before + after - 2 * value)
        for corner, value, before, after in zip(
            rim, values, values[-1:] + values, values[1:] + values
        )
    ]


def _side(mesh: Mesh) -> float:
    """The length of a cell's side."""
    (ax, ay), (bx, by) = mesh.floor.tiling.edge(0, 0)
    return sqrt((bx - ax) ** 2 + (by - ay) ** 2)

"""Shares out the ground within the rim among the cells, for all that colours a cell."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...grids.tilings.base import Point
    from .border import Border
    from .coast import Coast
    from .index import Index


class Floors:
    """A cell has what the rim leaves of its own place, and of the empty ones that are nearest."""

    def __init__(self, coast: Coast, index: Index, border: Border) -> None:
        self._coast, self._index = coast, index
        self._parts: dict[int, list[list[Point]]] = {}
        shift, twin = coast.grid.shift, coast.grid.twin
        # A side to go through, the cell that lies behind it, and a point of that cell.
        doors = [(side, gap.passed[0] >> shift) for gap in border.gaps for side in gap.passed]
        doors += [(side, side >> shift) for shore in coast.shores for side in shore]
        owned = set()
        for side, owner in doors:  # It grows meanwhile.
            place = coast.beyond(side)
            is_open = side not in border.blocked and twin[side] not in border.blocked
            if place < 0 or coast.is_cell[place] or place in owned or not is_open:
                continue
            ends = coast.ends(side)
            if index.crossings(*ends) or self._is_inside(ends[0], owner):
                owned.add(place)
                self._parts.setdefault(owner, []).extend(self._within_rim(place))
                doors += [(onward, owner) for onward in coast.sides(place)]

    def of(self, place: int) -> list[list[Point]]:
        """The outlines of the pieces of a cell's floor."""
        return self._within_rim(place) + self._parts.get(place, [])

    def _is_inside(self, point: Point, cell: int) -> bool:
        return len(self._index.crossings(self._coast.tiling.centre(cell), point)) % 2 == 0

    def _within_rim(self, place: int) -> list[list[Point]]:
        """Go round a place, and wherever that leaves the region, along the rim until it is back."""
        sides = [self._coast.ends(side) for side in self._coast.sides(place)]
        if sides[0][1] != sides[1][0]:
            sides.reverse()
        stops: list[tuple[Point, int, float, bool]] = []  # A corner is on no loop.
        for a, b in sides:
            stops.append((a, -1, 0, False))
            for _, loop, along, is_leaving in self._index.crossings(a, b):
                stops.append((self._index.spot(loop, along), loop, along, is_leaving))
        entries = [at for at, stop in enumerate(stops) if stop[1] >= 0 and not stop[3]]
        outlines = [] if entries else [[stop[0] for stop in stops]]
        left = list(entries)
        while left:
            outline, at = [], left[0]
            while at in left:
                left.remove(at)
                while not stops[at][3]:
                    outline.append(stops[at][0])
                    at = (at + 1) % len(stops)
                _, loop, along, _ = stops[at]
                count = len(self._index.loops[loop])
                own = [one for one in entries if stops[one][1] == loop]
                at = min([((stops[one][2] - along) % count, one) for one in own])[1]
                outline += self._index.stretch(loop, along, stops[at][2])[:-1]
            outlines += [outline] if len(outline) > 2 else []
        return outlines

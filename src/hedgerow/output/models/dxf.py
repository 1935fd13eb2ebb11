"""The closed outlines of the walls, as DXF of release 12, which every cutter's software reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .footprint import rings_of, walls_of

if TYPE_CHECKING:
    from .measures import Measures

_MILLIMETRES, _METRIC, _CLOSED = 4, 1, 1
_LAYER = (8, "WALLS")


def to_dxf(measures: Measures) -> Iterator[bytes]:
    """The beam is centred on an outline, so that lies half a kerf outside the wall."""
    yield _tags(
        *((0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")),
        *((9, "$INSUNITS"), (70, _MILLIMETRES), (9, "$MEASUREMENT"), (70, _METRIC)),
        *((0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")),
    )
    rings = rings_of(walls_of(measures, measures.kerf / 2))
    # A piece may shift once it is cut loose, so its holes are cut first.
    for ring in sorted(rings, key=lambda ring: ring.envelope.area):
        yield _tags((0, "POLYLINE"), _LAYER, (66, 1), (10, 0), (20, 0), (30, 0), (70, _CLOSED))
        for x, y in ring.coords[:-1]:
            yield _tags((0, "VERTEX"), _LAYER, (10, f"{x:.3f}"), (20, f"{y:.3f}"))
        yield _tags((0, "SEQEND"), _LAYER)
    yield _tags((0, "ENDSEC"), (0, "EOF"))


def _tags(*tags: tuple[int, object]) -> bytes:
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in tags).encode()

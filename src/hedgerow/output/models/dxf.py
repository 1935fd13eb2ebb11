"""The closed outlines of the walls, as DXF of release 2000.

OpenSCAD skips the POLYLINE of release 12, which has no other closed path.
"""

from __future__ import annotations

import io
from collections.abc import Iterator

from ezdxf import options, units  # type: ignore[attr-defined]
from ezdxf.filemanagement import new

from .footprint import marks_of, rings_of, walls_of
from .measures import Measures


def to_dxf(measures: Measures) -> Iterator[bytes]:
    """The beam is centred on an outline, so that lies half a kerf outside the wall."""
    walls = rings_of(walls_of(measures, measures.kerf / 2))
    # A piece may shift once it is cut loose, so its holes are cut first.
    rings = [("WALLS", ring) for ring in sorted(walls, key=lambda ring: ring.envelope.area)]
    rings += [("MARKS", ring) for ring in rings_of(marks_of(measures))]
    text = io.StringIO(newline="\r\n")
    # With no dates and no random identifiers, the same maze gives the same bytes.
    before = options.write_fixed_meta_data_for_testing
    options.write_fixed_meta_data_for_testing = True
    try:
        document = new("R2000", units=units.MM)
        for layer in dict(rings):
            document.layers.add(layer)
        for layer, ring in rings:
            outline = document.modelspace().add_lwpolyline(
                [], close=True, dxfattribs={"layer": layer}
            )
            points = [(round(x, 3), round(y, 3), 0, 0, 0) for x, y in ring.coords[:-1]]
            outline.lwpoints.extend(points)  # All at once: one by one takes quadratic time.
        document.write(text)
    finally:
        options.write_fixed_meta_data_for_testing = before
    yield text.getvalue().encode()

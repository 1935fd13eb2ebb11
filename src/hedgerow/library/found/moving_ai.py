"""Reads a map of the MovingAI benchmarks. Its letters are terrain, and none is a mark."""

from __future__ import annotations

import re

from .floor import FLOOR, WALL, WATER
from .lines import TextLine, redrawn
from .plan import Plan
from .puzzle import Ends, Solved, check_size

# Ground, swamp and a drawn route; out of bounds, and trees; water, which ground never joins.
_TERRAIN = dict.fromkeys(".GS*", FLOOR) | dict.fromkeys("@OT", WALL) | {"W": WATER}
_TO_TILES = bytes(_TERRAIN.get(chr(code), WALL) for code in range(256))
_UNKNOWN = re.compile(f"[^{''.join(_TERRAIN)}]")


def solve_map(lines: list[TextLine], ends: Ends) -> Solved | None:
    """None if the text lacks the header."""
    filled = [TextLine(number, text.strip()) for number, text in lines if text.strip()]
    words = [line.text.lower() for line in filled[:20]]
    if "map" not in words or not any(word.startswith("type") for word in words):
        return None
    first = words.index("map")
    size = dict(re.findall(r"^(width|height)\s+([1-9]\d{0,8})$", "\n".join(words[:first]), re.M))
    if len(size) < 2:
        raise filled[first].fault("the header lacks the map's width or height: add it above")
    width, height = int(size["width"]), int(size["height"])
    check_size(width, height, "characters")
    rows = filled[first + 1 : first + 1 + height]
    for row in rows:
        if match := _UNKNOWN.search(row.text):
            raise row.fault(f"{match[0]!r} is no terrain: use one of . G S @ O T W", match.start())
        if len(row.text) != width:
            raise row.fault(f"it has {len(row.text)} characters, but the header says width {width}")
    if len(rows) < height:
        raise filled[-1].fault(f"the map ends after {len(rows)} rows, but its height is {height}")
    for row in filled[first + 1 + height :]:
        if not _UNKNOWN.search(row.text):
            raise row.fault(f"the map goes on, but the header says height {height}")
    tiles = "".join(row.text for row in rows).encode().translate(_TO_TILES)
    route = Plan(tiles, rows, ([], [])).steps(ends)
    cleared = [TextLine(number, text.replace("*", ".")) for number, text in rows]
    return Solved(route, redrawn(lines, cleared, ((rows[y].number, x) for x, y in route), "*"))

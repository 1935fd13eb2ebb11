"""The genre of roads through a landscape: which options it takes, and its sizes."""

from __future__ import annotations

from ...core.errors import clash
from ...core.papers import MM
from ...grids.compass import COMPASS
from ..spots import CENTRE, RANDOM
from .usual import Genre

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ...grids.tilings.base import Tiling

LEAST_SIZE = (5, 6)
_MOST_SIDE = 300
_UNSUITED = ("algorithm", "lines", "levels", "braid", "rooms", "prune")
_BRIDGES_FROM = 10  # An age.
_AROUND = (72, 72 + 80)  # In points, across and down: the margins, a heading and the foot.
_COLUMNS_TO_A_ROW = 0.66  # Of hexagons that fill an upright page.


class Scene(Genre):
    has_roads = True
    needs_pair = True
    has_all_places = False
    defaults = (("grid", "hex"), ("start", RANDOM))

    def check(self, options: Mapping[str, str]) -> None:
        for key in [key for key in _UNSUITED if options.get(key, "designed") != "designed"]:
            problem = f"{key} does not apply to a scene, whose roads are laid in their own way"
            raise clash("scene", f"{problem}: leave it out", **{key: ""})
        if "grid" in options:
            problem = "the roads of a scene follow hexagons"
            raise clash("scene", f"{problem}: leave the grid out", grid="hex")
        for key in ("start", "end"):
            if options.get(key, RANDOM) not in COMPASS + (CENTRE, RANDOM):
                problem = f"a scene's {key} is one side, a corner, centre or random"
                raise clash("scene", f"{problem}, not {options[key]}", **{key: ""})
        if options.get("start", RANDOM) == options.get("end") != RANDOM:
            problem = f"a scene's start and end are both {options['end']}"
            raise clash("together", f"{problem}: leave the end out", end="")

    def check_size(self, width: int, height: int) -> None:
        wide, high = [
            max(least, min(side, _MOST_SIDE)) for least, side in zip(LEAST_SIZE, (width, height))
        ]
        if (wide, high) != (width, height):
            is_small = wide > width or high > height
            problem = f"size {width}x{height} is too {'small' if is_small else 'large'} for a scene"
            key, remedy = "small" if is_small else "heavy", f"make it {wide}x{high}"
            raise clash(key, f"{problem}: {remedy}", width=str(wide), height=str(high))

    def word(self, shape: str) -> str:
        return "scene"

    def suiting(self, age: int) -> dict[str, object]:
        return {"weave": "0.7"} if age >= _BRIDGES_FROM else {}

    def plain_size(self, tiling: type[Tiling], width: int, height: int) -> tuple[int, int]:
        """A road looks longer than a corridor, so it has fewer cells than the preset."""
        columns = width * 11 // 20 + 3
        return columns, int(columns / _COLUMNS_TO_A_ROW + 0.5)

    def size_on(self, paper: tuple[float, float], corridor: float) -> tuple[int, int] | None:
        """From one road's middle to the next lie about a corridor and some ground."""
        pitch = (1.5 * corridor + 2.2) * MM
        wide, high = [(side - around) / pitch for side, around in zip(paper, _AROUND)]
        columns = max(int(wide - 0.45), LEAST_SIZE[0])
        rows = int(((columns + 0.9) * high / wide - 0.7) / 0.866 + 0.3)
        return columns, max(rows, LEAST_SIZE[1])

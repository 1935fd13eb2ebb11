"""What suits each age. The figures are a judgement, not the result of a study."""

from typing import NamedTuple


class Kind(NamedTuple):
    """``least`` is how many cells it needs to look like itself."""

    grid: str = "square"
    shape: str = ""
    weave: str = ""
    least: int = 0


class Age(NamedTuple):
    """``corridor`` is the least width in millimetres. ``cells`` are of the first and last maze."""

    corridor: float
    cells: tuple[int, int]
    style: str
    kinds: tuple[Kind, ...]


_PLAIN = Kind()
_HEX = Kind("hex", least=40)
_ROUND = Kind("polar", least=40)
_TRIANGLES = Kind("triangle", least=100)
_BRIDGES = Kind(weave="0.6", least=150)


# The cells that a shape needs to look like itself.
LEAST_CELLS = (
    dict.fromkeys(["heart", "house", "circle", "diamond"], 50)
    | dict.fromkeys(["tree", "fish", "star", "moon", "ring"], 150)
    | dict.fromkeys(["rocket", "cat", "butterfly"], 240)
)


def _shapes(names: str, grid: str = "square") -> list[Kind]:
    return [Kind(grid, name, least=LEAST_CELLS[name]) for name in names.split()]


def _by_turns(grids: list[Kind], shapes: list[Kind]) -> tuple[Kind, ...]:
    """Two full pages of one grid or another, then a shape."""
    return tuple(
        kind
        for at, shape in enumerate(shapes)
        for kind in (grids[2 * at % len(grids)], grids[(2 * at + 1) % len(grids)], shape)
    )


_SIMPLE = _shapes("heart house circle diamond")
_PICTURES = _shapes("heart house tree fish star moon rocket cat butterfly")
_PATTERNS = _shapes("diamond circle") + _shapes("star ring heart", "hex")

AGES = {
    "4-6": Age(10, (24, 170), "rounded", _by_turns([_PLAIN, _ROUND, _PLAIN, _HEX], _SIMPLE)),
    "6-8": Age(6.5, (80, 450), "rounded", _by_turns([_PLAIN, _ROUND, _PLAIN, _HEX], _PICTURES)),
    "9-12": Age(
        4.5, (250, 1000), "", _by_turns([_PLAIN, _ROUND, _HEX, _BRIDGES, _TRIANGLES], _PICTURES)
    ),
    "adult": Age(
        2.5, (700, 2800), "", _by_turns([_PLAIN, _ROUND, _HEX, _BRIDGES, _TRIANGLES], _PATTERNS)
    ),
}
ANY_AGE = Age(2.5, (120, 1600), "", AGES["9-12"].kinds)

"""Paths as the operators of a PDF page. It needs no PDF library, so a worker starts quickly."""

import re
from collections.abc import Iterable

from ...engine.draw.drawing import Path

_STEP = re.compile(r"([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": " m\n", "L": " l\n", "C": " c\n", "Z": "h\n"}


def operators(paths: Iterable[Path], page_height: float) -> str:
    return "\n".join(_painted(path, page_height) for path in paths)


def colour(code: str, operator: str) -> str:
    """``operator`` is rg to fill or RG to stroke. A grey is given as such, to take one ink."""
    parts = bytes.fromhex(code[1:])
    if len(set(parts)) == 1:
        parts, operator = parts[:1], operator[1]
    return " ".join([*(f"{part / 255:.3f}" for part in parts), operator])


def _painted(path: Path, page_height: float) -> str:
    place = f"{path.scale:.6f} 0 0 {-path.scale:.6f} {path.x:.3f} {page_height - path.y:.3f} cm"
    paint = ""
    if path.stroke:
        paint += f"{colour(path.stroke, 'RG')} {path.width:.3f} w {int(not path.butt)} J 1 j "
    if path.fill:
        paint += colour(path.fill, "rg")
    steps = _STEP.sub(lambda step: step[2] + _OPERATORS[step[1]], path.data)
    verb = "B" if path.stroke and path.fill else "S" if path.stroke else "f"
    return f"q {place} {paint}\n{steps}{verb} Q"

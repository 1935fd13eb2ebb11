"""Paths as the operators of a PDF page. It needs no PDF library, so a worker starts quickly."""

import re
from collections.abc import Callable, Iterable

from ...engine.draw.drawing import Clipped, Path, Picture

_STEP = re.compile(r"([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": " m\n", "L": " l\n", "C": " c\n", "Z": "h\n"}
_PICTURE = re.compile(r"<(data:[^>]*)>")


def operators(paths: Iterable[Path | Picture | Clipped], page_height: float) -> str:
    """Only the document can name a picture, so its data stands in until `with_names`."""
    return "\n".join(_part(part, page_height) for part in paths)


def with_names(steps: str, name_of: Callable[[str], str]) -> str:
    """The same operators with the name of each picture in the place of its data."""
    return _PICTURE.sub(lambda found: name_of(found[1]), steps)


def colour(code: str, operator: str) -> str:
    """``operator`` is rg to fill or RG to stroke. A grey is given as such, to take one ink."""
    parts = bytes.fromhex(code[1:])
    if len(set(parts)) == 1:
        parts, operator = parts[:1], operator[1]
    return " ".join([*(f"{part / 255:.3f}" for part in parts), operator])


def _part(part: Path | Picture | Clipped, page_height: float) -> str:
    if isinstance(part, Clipped):
        return _clipped(part, page_height)
    if isinstance(part, Picture):
        corner = f"{part.x:.3f} {page_height - part.y - part.height:.3f}"
        return f"q {part.width:.3f} 0 0 {part.height:.3f} {corner} cm <{part.data}> Do Q"
    return _painted(part, page_height)


def _painted(path: Path, page_height: float) -> str:
    if not (path.data and (path.stroke or path.fill)):
        return ""
    place = f"{path.scale:.6f} 0 0 {-path.scale:.6f} {path.x:.3f} {page_height - path.y:.3f} cm"
    paint = ""
    if path.stroke:
        paint += f"{colour(path.stroke, 'RG')} {path.width:.3f} w {int(not path.butt)} J 1 j "
    if path.fill:
        paint += colour(path.fill, "rg")
    steps = _STEP.sub(lambda step: step[2] + _OPERATORS[step[1]], path.data)
    verb = "B" if path.stroke and path.fill else "S" if path.stroke else "f"
    rule = "*" if path.fill and path.even_odd else ""
    return f"q {place} {paint}\n{steps}{verb}{rule} Q"


def _clipped(clipped: Clipped, page_height: float) -> str:
    """A transform cannot end before a clip does, so the outline is in the page's own units."""
    outline = clipped.outline
    if not outline.data:
        return ""
    steps = ""
    for verb, text in _STEP.findall(outline.data):
        lengths = [int(number) * outline.scale for number in text.split()]
        points = zip(lengths[::2], lengths[1::2], strict=True)
        steps += " ".join(
            f"{outline.x + a:.3f} {page_height - outline.y - b:.3f}" for a, b in points
        )
        steps += _OPERATORS[verb]
    rule = "*" if outline.even_odd else ""
    return f"q {steps}W{rule} n\n{operators(clipped.parts, page_height)}\nQ"

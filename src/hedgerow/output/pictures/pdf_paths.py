"""Paths as the operators of a PDF page."""

import re
from base64 import b64decode
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from ...engine.draw.drawing import Clipped, Drawing, Path, Picture
from ...engine.pdf.document import colour

_VERB = re.compile("([MLCZ])")
_OPERATORS = {"M": " m\n", "L": " l\n", "C": " c\n", "Z": "h\n"}
_PICTURE = re.compile(r"<(data:[^>]*)> Do")


def operators(paths: Iterable[Path | Picture | Clipped], page_height: float) -> str:
    """Only a document can embed a picture, so its data stands in the text: see `at_pictures`."""
    return "\n".join(_part(part, page_height) for part in paths)


def at_pictures(steps: str) -> Iterator[tuple[str, bytes]]:
    """Stretches of operators, each with the file of any picture to paint next on a unit square."""
    pieces = _PICTURE.split(steps)
    for stretch, address in zip_longest(pieces[::2], pieces[1::2], fillvalue=""):
        yield stretch, b64decode(address.partition(",")[2])


def backdrop(page: Drawing) -> str:
    """Paints the background, and moves the origin to the foot of the trimmed sheet."""
    steps = []
    if page.background != "#ffffff":
        width, height = page.untrimmed
        steps.append(f"q {colour(page.background, 'rg')} 0 0 {width} {height} re f Q")
    if page.bleed:
        steps.append(f"1 0 0 1 {page.bleed:.3f} {page.bleed:.3f} cm")
    return "\n".join(steps)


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
    steps = "".join([numbers + _OPERATORS[verb] for verb, numbers in _steps(path.data)])
    verb = "B" if path.stroke and path.fill else "S" if path.stroke else "f"
    rule = "*" if path.fill and path.even_odd else ""
    return f"q {place} {paint}\n{steps}{verb}{rule} Q"


def _steps(data: str) -> Iterator[tuple[str, str]]:
    """Each verb of path data, with the text of its numbers."""
    pieces = _VERB.split(data)
    return zip(pieces[1::2], pieces[2::2], strict=True)


def _clipped(clipped: Clipped, page_height: float) -> str:
    """A transform cannot end before a clip does, so the outline is in the page's own units."""
    outline = clipped.outline
    if not outline.data:
        return ""
    steps = ""
    for verb, text in _steps(outline.data):
        lengths = [int(number) * outline.scale for number in text.split()]
        points = zip(lengths[::2], lengths[1::2], strict=True)
        steps += " ".join(
            f"{outline.x + a:.3f} {page_height - outline.y - b:.3f}" for a, b in points
        )
        steps += _OPERATORS[verb]
    rule = "*" if outline.even_odd else ""
    return f"q {steps}W{rule} n\n{operators(clipped.parts, page_height)}\nQ"

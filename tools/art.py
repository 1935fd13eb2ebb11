"""Converts an Iconify package and our own drawings into the engine's form, one JSON file each.

A file has a ``box`` around the ink, its ``reach``, its ``parts`` and its line art, for `Art`.
Skin tones are left out, and so is an icon that needs more than flat fills.
"""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from facing import facing
from fontTools.misc.bezierTools import cubicPointAtTC
from fontTools.misc.transform import Identity
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import PathBuilder, parse_path
from line_art import line_art

Part = tuple[str, str, bool]

_ZOOM = 64  # The pictures are 32 units wide.
# An arc's sines differ between platforms in their last bits. The package's coordinates have three
# decimals, so many lie at a multiple of 1/250 after zooming, and none lies at this threshold.
_ROUND_UP_FROM = 0.4987
_SKIN_TONE = re.compile(r"-(light|medium|dark)$")
_NOT_FLAT = re.compile(r"url\(|<use|stroke=")


def convert(icons: Path, drawings: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    own = {path.stem for path in drawings.glob("*.svg")}
    for name, body in _bodies(icons, drawings).items():
        mark = {"is_own": True} if name in own else {"facing": facing(name, icons.parent)}
        text = json.dumps(mark | _picture(name, body), separators=(",", ":"))
        (target / f"{name}.json").write_text(text, encoding="ascii")


def _bodies(icons: Path, drawings: Path) -> dict[str, str]:
    """Each picture's SVG elements, by its name."""
    package = json.loads(icons.read_text(encoding="utf-8"))
    bodies = {
        name: icon["body"]
        for name, icon in package["icons"].items()
        if not _SKIN_TONE.search(name) and not _NOT_FLAT.search(icon["body"])
    }
    for path in sorted(drawings.glob("*.svg")):
        body = re.sub(r"</?svg[^>]*>", "", path.read_text(encoding="utf-8"))
        if path.stem in package["icons"] or path.stem in package.get("aliases", ()):
            raise ValueError(f"{path} has the name of a picture in {icons}. Rename it.")
        if _NOT_FLAT.search(body):
            raise ValueError(f"{path} needs more than flat fills.")
        bodies[path.stem] = body
    return bodies


def _picture(name: str, body: str) -> dict[str, object]:
    bounds = BoundsPen(None)
    parts: list[Part] = []
    points: list[complex] = []
    root = ElementTree.fromstring(f"<g>{body}</g>")
    for outline, style in _outlines(root, {"fill": "#000"}, Identity.scale(_ZOOM)):
        outline.replay(bounds)
        points += _points_along(outline.value)
        colour = style["fill"].lower()
        if len(colour) == 4:
            colour = "#" + "".join(2 * digit for digit in colour[1:])
        parts.append((_path_data(outline.value), colour, style.get("fill-rule") == "evenodd"))
    left, top, right, bottom = box = [_whole(side) for side in bounds.bounds]
    middle = complex(left + right, top + bottom) / 2
    reach = round(max(abs(one - middle) for one in points))
    return {"box": box, "reach": reach, "parts": parts} | line_art(name, parts)


def _points_along(steps: list[tuple[str, list[tuple[float, float]]]]) -> Iterator[complex]:
    at = 0j
    for _, points in steps:
        if len(points) == 3:
            controls = [complex(*point) for point in points]
            yield from (cubicPointAtTC(at, *controls, t / 4) for t in (1, 2, 3))
        at = complex(*points[-1]) if points else at
        yield at


def _outlines(
    element: ElementTree.Element,
    inherited: dict[str, str],
    transform: Any,  # noqa: ANN401
) -> Iterator[tuple[RecordingPen, dict[str, str]]]:
    """Each filled shape with its attributes. What is translucent is mere shading, and left out."""
    for verb, text in re.findall(r"(\w+)\((.*?)\)", element.attrib.pop("transform", "")):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", text)]
        if verb == "rotate":
            angle, x, y = [*numbers, 0, 0][:3]
            transform = transform.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
        elif verb == "matrix":
            transform = transform.transform(numbers)
        else:
            transform = getattr(transform, verb)(*numbers)
    style = inherited | element.attrib
    if element.tag == "g":
        for child in element:
            yield from _outlines(child, style, transform)
    elif style["fill"] != "none" and float(style.get("opacity", 1)) > 0.5:
        builder, outline = PathBuilder(), RecordingPen()
        if builder.add_path_from_element(element):
            parse_path(builder.paths[0], TransformPen(outline, transform))
            yield outline, style


def _path_data(steps: list[tuple[str, list[tuple[float, float]]]]) -> str:
    data = ""
    x = y = 0.0
    for verb, points in steps:
        if verb == "qCurveTo":
            (((cx, cy), (ex, ey)),) = decomposeQuadraticSegment(points)
            first, second = (
                ((x + 2 * cx) / 3, (y + 2 * cy) / 3),
                ((ex + 2 * cx) / 3, (ey + 2 * cy) / 3),
            )
            points = [first, second, (ex, ey)]
        data += "M" if verb == "moveTo" else {0: "Z", 1: "L", 3: "C"}[len(points)]
        data += " ".join(str(_whole(number)) for point in points for number in point)
        x, y = points[-1] if points else (x, y)
    return data


def _whole(number: float) -> int:
    return math.floor(number + 1 - _ROUND_UP_FROM)

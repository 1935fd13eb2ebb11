"""A drawing's paths as the operators of a PDF page, which `backdrop` has given a drawing's axes."""

from __future__ import annotations

from ..draw.drawing import Clipped, Picture, channels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..draw.drawing import Drawing, Part, Path

_BATCH = 200_000  # Characters of path data.
_LINE_ART = {"#000000": "0.000 ", "#ffffff": "1.000 "}
_PROPS = ("prop", "start", "end")  # The roles of the pictures that come again and again.
_MOST_PROPS = 4000
_props: dict[str, str] = {}  # The operators for the data of their paths.


def backdrop(page: Drawing) -> str:
    """Paints the background, and puts the origin at the trimmed sheet's top, with y downwards."""
    width, height = page.untrimmed
    fill = f"q {colour(page.background, 'rg')} 0 0 {width:.3f} {height:.3f} re f Q "
    axes = f"1 0 0 -1 {page.bleed:.3f} {height - page.bleed:.3f} cm "
    return axes if page.background == "#ffffff" else fill + axes


def operators(parts: Iterable[Part]) -> str:
    """Only a host can embed a picture. It finds each as <its data URI>, and puts its name there."""
    return "".join([_part(part) for part in parts])


def colour(code: str, operator: str) -> str:
    """``operator`` is rg to fill or RG to stroke. A grey is given as such, to take one ink."""
    if code in _LINE_ART:
        return _LINE_ART[code] + operator[1]
    parts = channels(code)
    if len(set(parts)) == 1:
        parts, operator = parts[:1], operator[1]
    return " ".join([f"{part / 255:.3f}" for part in parts] + [operator])


def _part(part: Part) -> str:
    if isinstance(part, Clipped):
        return _clipped(part)
    if isinstance(part, Picture):
        place = f"{part.width:.3f} 0 0 {-part.height:.3f} {part.x:.3f} {part.y + part.height:.3f}"
        return f"q {place} cm <{part.data}> Do Q "
    return _painted(part)


def _painted(path: Path) -> str:
    if not (path.data and (path.stroke or path.fill)):
        return ""
    paint = ""
    if path.stroke:
        paint += f"{colour(path.stroke, 'RG')} {path.width:.3f} w {int(not path.butt)} J 1 j "
    if path.fill:
        paint += colour(path.fill, "rg") + " "
    verb = "B" if path.stroke and path.fill else "S" if path.stroke else "f"
    rule = "*" if path.fill and path.even_odd else ""
    return f"q {paint}{_outline(path)} {verb}{rule} Q "


def _clipped(clipped: Clipped) -> str:
    """To end the outline's transform would end the clip too, so its inverse undoes it."""
    outline = clipped.outline
    if not outline.data:
        return ""
    rule, zoom = "*" if outline.even_odd else "", 1 / round(outline.scale, 6)
    across = -zoom if outline.is_mirrored else zoom
    back = f"{across:.6f} 0 0 {zoom:.6f} {-outline.x * across:.3f} {-outline.y * zoom:.3f} cm"
    return f"q {_outline(outline)} W{rule} n {back} {operators(clipped.parts)}Q "


def _outline(path: Path) -> str:
    across = -path.scale if path.is_mirrored else path.scale
    steps = _props.get(path.data) or _steps(path.data)
    if path.role in _PROPS and len(_props) < _MOST_PROPS:
        _props[path.data] = steps
    return f"{across:.6f} 0 0 {path.scale:.6f} {path.x:.3f} {path.y:.3f} cm {steps}"


def _steps(data: str) -> str:
    """A long path is turned a batch at a time, since its pieces take much memory."""
    steps, begin = [], 0
    while (end := data.find("M", begin + _BATCH)) >= 0:
        steps.append(_turned(data[begin:end]))
        begin = end
    return " ".join(steps + [_turned(data[begin:])]) if begin else _turned(data)


def _turned(data: str) -> str:
    """A PDF has each verb after its numbers. For speed, a run of lines is turned in one go.

    MicroPython makes bytes much sooner than strings.
    """
    steps: list[bytes] = []
    marked = data.encode().replace(b"M", b",m").replace(b"C", b",c").replace(b"Z", b",h")
    for run in marked.split(b",")[1:]:
        first, _, lines = run.partition(b"L")
        steps += (first[1:], first[:1])
        if lines:
            steps += (lines.replace(b"L", b" l "), b"l")
    return b" ".join(steps).decode()

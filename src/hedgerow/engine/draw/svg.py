"""A drawing as SVG."""

from __future__ import annotations

from ..core.values import decimal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Drawing, Label, Path

_FONTS = "'DejaVu Sans', Verdana, Tahoma, sans-serif"


def to_svg(drawing: Drawing) -> str:
    width = _number(drawing.width)
    height = _number(drawing.height)
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        + f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">',
        f"<title>{_escape(drawing.description)}</title>",
        f'<rect width="{width}" height="{height}" fill="{drawing.background}"/>',
        '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
    ]
    lines += [_path(path) for path in drawing.paths]
    lines.append(f'</g>\n<g font-family="{_FONTS}" direction="ltr">')
    lines += [_label(label) for label in drawing.labels]
    lines.append("</g>\n</svg>\n")
    return "\n".join(lines)


def _path(path: Path) -> str:
    paint = f' fill="{path.fill}"' if path.fill else ""
    if path.stroke:
        paint += f' stroke="{path.stroke}" stroke-width="{_number(path.width)}"'
    if path.butt:
        paint += ' stroke-linecap="butt"'
    # Thousandths of a scale would misplace the far corner of a large maze, so it has millionths.
    whole, rest = divmod(int(path.scale * 1e6 + 0.5), 1_000_000)
    scale = f"{whole}.{rest:06}".rstrip("0").rstrip(".")
    place = f"translate({_number(path.x)} {_number(path.y)}) scale({scale})"
    return f'<path class="{path.role}" transform="{place}"{paint} d="{path.data}"/>'


def _label(label: Label) -> str:
    # Readers disagree on what "direction" does to the anchor. An embedding leaves the anchor alone.
    text = "\u202b" + label.text + "\u202c" if label.rtl else label.text
    anchor = {"left": "start", "centre": "middle", "right": "end"}[label.align]
    place = f'x="{_number(label.x)}" y="{_number(label.y)}" text-anchor="{anchor}"'
    look = f'font-size="{_number(label.size)}" fill="{label.colour}"'
    return f"<text {place} {look}>{_escape(text)}</text>"


def _number(value: float) -> str:
    return decimal(int(value * 1000 + 0.500001))


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

"""A drawing as SVG."""

from __future__ import annotations

from ..core.values import decimal
from .drawing import EM, SHARE_BEFORE, Clipped, Path, ems_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .drawing import Drawing, Label, Letter, Part, Picture

_FONTS = "'DejaVu Sans', Verdana, Tahoma, sans-serif"
# These are for a label that comes without letters.
_FAMILIES = {
    "friendly": f"Rubik, {_FONTS}",
    "elegant": "Lora, Georgia, serif",
    "school": f"Andika, {_FONTS}",
}


def to_svg(drawing: Drawing, letters: Callable[[Label], list[Letter]] | None = None) -> str:
    """A label that is given ``letters`` needs no font. Any other is left to the reader's."""
    width, height = [_number(length) for length in drawing.untrimmed]
    edge = _number(-drawing.bleed)
    corner = f'x="{edge}" y="{edge}" ' if drawing.bleed else ""
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        + f'width="{width}pt" height="{height}pt" viewBox="{edge} {edge} {width} {height}">',
        f"<title>{_escape(drawing.description)}</title>",
        f'<rect {corner}width="{width}" height="{height}" fill="{drawing.background}"/>',
        '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
    ]
    pieces = ["\n".join(lines)] + _painted(drawing.paths, lines[0] + lines[1])
    lines = [f'\n</g>\n<g font-family="{_FONTS}" direction="ltr">']
    lines += [_label(label, letters(label) if letters else []) for label in drawing.labels]
    pieces.append("\n".join(lines + ["</g>\n</svg>\n"]))
    return "".join(pieces)


def _painted(parts: Sequence[Part], setting: str) -> list[str]:
    """Pieces of text that give each part a new line.

    A scene has hundreds of paths, in runs at one place. MicroPython is slow to make a string, so a
    run's place is written once, and the rest is left in pieces.
    """
    pieces: list[str] = []
    run, opening = None, ""
    for index, part in enumerate(parts):
        if isinstance(part, Path):
            own = (part.x, part.y, part.scale, part.is_mirrored, part.role)
            if own != run:
                run, opening = own, f'\n<path class="{part.role}" transform="{_place(part)}"'
            pieces.append(opening)
            pieces += _paint(part)
            pieces += (' d="', part.data, '"/>')
        elif isinstance(part, Clipped):
            pieces += _clipped(part, f"{setting}{index} of {len(parts)}")
        else:
            pieces += ("\n", _picture(part))
    return pieces


def _clipped(clipped: Clipped, setting: str) -> list[str]:
    """The SVGs in one HTML page share their ids, so a clip's id is a digest of its outline.

    A browser ignores a clip that lies in a hidden SVG. So the digest also takes in the
    ``setting``, which tells a maze from its solution and from its printout.
    """
    from binascii import hexlify
    from hashlib import sha256

    outline = clipped.outline
    rule = ' clip-rule="evenodd"' if outline.even_odd else ""
    shape = f'<path transform="{_place(outline)}"{rule} d="{outline.data}"/>'
    name = "clip-" + hexlify(sha256((setting + shape).encode()).digest()[:8]).decode()
    opening = [
        f'\n<clipPath id="{name}">{shape}</clipPath>',
        f'\n<g class="{clipped.role}" clip-path="url(#{name})">',
    ]
    return opening + _painted(clipped.parts, setting) + ["\n</g>"]


def _picture(picture: Picture) -> str:
    corner = f'x="{_number(picture.x)}" y="{_number(picture.y)}"'
    size = f'width="{_number(picture.width)}" height="{_number(picture.height)}"'
    # Drawing programs that keep to SVG 1.1 do not know a plain href.
    source = f'xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="{picture.data}"'
    return f'<image class="{picture.role}" {corner} {size} preserveAspectRatio="none" {source}/>'


def _paint(path: Path) -> list[str]:
    paint = [' fill="', path.fill, '"'] if path.fill else []
    if path.even_odd:
        paint.append(' fill-rule="evenodd"')
    if path.stroke:
        paint.append(f' stroke="{path.stroke}" stroke-width="{_number(path.width)}"')
    if path.butt:
        paint.append(' stroke-linecap="butt"')
    return paint


def _place(path: Path) -> str:
    # Thousandths of a scale would misplace the far corner of a large maze, so it has millionths.
    scale = decimal(int(path.scale * 1e6 + 0.5), 6)
    scale = f"-{scale} {scale}" if path.is_mirrored else scale
    return f"translate({_number(path.x)} {_number(path.y)}) scale({scale})"


def _label(label: Label, letters: list[Letter]) -> str:
    # Readers disagree on what "direction" does to the anchor. An embedding leaves the anchor alone.
    text = "\u202b" + label.text + "\u202c" if label.rtl else label.text
    anchor = {"left": "start", "centre": "middle", "right": "end"}[label.align]
    x, y = _number(label.x), _number(label.y)
    place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
    if label.angle:
        place += f' transform="rotate({_number(label.angle)} {x} {y})"'
    size = label.fitted(letters)[0] if letters else label.size_for(ems_of(label.text))
    look = f'font-size="{_number(size)}" fill="{label.colour}"'
    if label.bold:
        look += ' font-weight="bold"'
    if label.face != "plain":
        look += f' font-family="{_FAMILIES[label.face]}" data-face="{label.face}"'
    if not letters:
        return f"<text {place} {look}>{_escape(text)}</text>"
    # The text stays, unseen, to be found, copied and read aloud.
    return (
        f'{_ink(label, letters, size)}<text {place} {look} fill-opacity="0">{_escape(text)}</text>'
    )


def _ink(label: Label, letters: list[Letter], size: float) -> str:
    paths, x = [], 0
    for letter in letters:
        if letter.data:
            paths.append(f'<path transform="translate({x})" d="{letter.data}"/>')
        x += letter.width
    place = f"translate({_number(label.x)} {_number(label.y)}) rotate({_number(label.angle)})"
    place += f" scale({_number(size)}) scale({_number(1 / EM)})"
    place += f" translate({_number(-x * SHARE_BEFORE[label.align])})"
    return f'<g class="letters" transform="{place}" fill="{label.colour}">{"".join(paths)}</g>'


def _number(value: float) -> str:
    thousandths = int(abs(value) * 1000 + 0.500001)
    return decimal(-thousandths if value < 0 else thousandths)


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

"""From a picture's ink to its subject: outlines are filled, and specks are dropped.

Lengths are in dots of a picture that is `finder.SIDE` long.
"""

from __future__ import annotations

from .background import difference

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..dots import Dots, Piece
    from .background import Background

_LINE = 6  # Half the width of the boldest line.
_EYE = 60  # A hole is filled if the ink has more than so many times its area.
_GAPS = (2, 5, 9, 14, 20)  # Half the widths of the gaps in an outline that are tried.
# A piece is kept if the largest is at most so many times its area. Letters' dots lie near.
_APART = 16
_NEAR = 150
_REACH = 16


def tidied(ink: Dots, pixels: bytes, background: Background | None) -> list[Piece]:
    """The filled pieces of some ink, specks among them.

    With no background, transparency gave the ink. Then its holes are truly empty, as they are if a
    colour shows through them. A white or black hole is more likely a belly or a face.
    """
    area = ink.area()
    if not area:
        return []
    bold = bold_part(ink)
    lines = area - bold.area()
    is_flat = _is_one_colour(ink, pixels)
    holes = ink.holes()
    is_hollow = 4 * sum([hole.area for hole in holes]) > 5 * area
    whole = ink | ink.of(holes)
    if 2 * lines > area or (is_flat and (5 * lines > area or is_hollow)):
        whole = _closed(whole, _GAPS)
    elif background and background.is_coloured:
        whole -= ink.of([hole for hole in holes if _EYE * hole.area >= area])
    elif is_flat or not background:
        whole -= ink.of([hole for hole in holes if _is_window(hole, area, bold)])
    else:
        whole = _closed(whole, _GAPS[:1])
    pieces = whole.pieces()
    return _without_margins(pieces, whole) if background else pieces


def bold_part(ink: Dots) -> Dots:
    """What is too broad to be a line."""
    return ink.shrunk(_LINE).grown(_LINE + 2) & ink


def _closed(whole: Dots, gaps: tuple[int, ...]) -> Dots:
    """With all that its outlines would enclose but for their gaps.

    Ink that has grown closes its gaps. What it then encloses is grown back, so the notches on the
    outside stay open. A wide gap may lie between two legs, and is closed only for a large gain.
    """
    grown, steps = whole, 0
    for gap in gaps:
        grown, steps = grown.grown(gap - steps), gap
        inner = whole.of(grown.holes())
        if not any(inner.rows):
            continue
        inner = inner.grown(gap + 2)
        if gap == gaps[0] or 3 * (inner - whole).area() > whole.area():
            whole = whole | inner
            whole = whole | whole.of(whole.holes())
            grown = whole.grown(gap)
    return whole


def _is_window(hole: Piece, area: int, bold: Dots) -> bool:
    """Whether a hole is the middle of a ring or a letter, and not an eye or a line's inside."""
    if _EYE * hole.area < area:
        return False
    dots = bold.of([hole])
    rim = dots.grown(2) - dots
    return 3 * (rim - bold).area() < rim.area()


def _is_one_colour(ink: Dots, pixels: bytes) -> bool:
    """Judged away from its edges, which blend with the background."""
    colours = []
    core = ink.shrunk(2)
    for y in range(0, ink.height, 5):
        for x in range(0, ink.width if core.rows[y] else 0, 5):
            if core.holds(x, y):
                at = 4 * (y * ink.width + x)
                colours.append(pixels[at : at + 3])
    usual = sorted(colours)[len(colours) >> 1] if colours else b""
    return 25 * len([one for one in colours if difference(one, usual) > 40]) <= len(colours)


def _without_margins(pieces: list[Piece], dots: Dots) -> list[Piece]:
    """A table's edge or a scanner's shadow runs along the border, apart from the subject."""
    within = max([piece.area for piece in pieces if not dots.is_at_border(piece)] + [0])

    def is_margin(piece: Piece) -> bool:
        wide, high = piece.right - piece.left, piece.bottom - piece.top
        if not dots.is_at_border(piece) or piece.area > 3 * within:
            return False
        along_top = (not piece.top or piece.bottom == dots.height) and 4 * high < dots.height
        along_side = (not piece.left or piece.right == dots.width) and 4 * wide < dots.width
        return (along_top and wide > 2 * high) or (along_side and high > 2 * wide)

    return [piece for piece in pieces if not is_margin(piece)]


def without_specks(pieces: list[Piece]) -> list[Piece]:
    """Of one piece or more."""
    largest = max([piece.area for piece in pieces])
    large = [piece for piece in pieces if _APART * piece.area >= largest]
    left, top = min([one.left for one in large]), min([one.top for one in large])
    right, bottom = max([one.right for one in large]), max([one.bottom for one in large])
    reach = max(right - left, bottom - top) // _REACH
    return large + [
        piece
        for piece in pieces
        if _APART * piece.area < largest <= _NEAR * piece.area
        and left - reach <= piece.left
        and top - 2 * reach <= piece.top
        and piece.right <= right + reach
        and piece.bottom <= bottom + reach
    ]

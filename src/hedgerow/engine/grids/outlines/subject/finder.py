"""Leads the search for a subject, and tells the host which part of the picture to show it next."""

from __future__ import annotations

from ....core.errors import clash
from ..art import Art
from ..silhouette import Silhouette
from .background import Background, difference, opaque_dots
from .tidying import tidied, without_specks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..art import Box
    from ..dots import Bounds, Dots, Piece

SIDE = 320  # The longer side of what the finder looks at, in dots.
_LEAST_SIDE = 16
_PIXEL_ART = 32  # A picture no longer than this is enlarged without smoothing.
_DUST = 6  # In dots. Less ink than this is no part of a line.
_MOST_PIECES = 40
_MOST_MARKS = 60
_LEAST_EDGE = 20  # Both are differences of colour.
_BOLD_EDGE = 85
_LEAST_MARK = 8


class Finder:
    """The host scales the part ``window`` of its picture to ``size``, and calls `look` until done.

    The first look is at the whole picture. A small subject gets a closer one, and so does the
    inside of a frame, or of a sheet of paper on a table. At the end, ``dots`` has the subject and
    ``box`` tells where in the picture it lies.
    """

    dots: Dots
    box: Box

    def __init__(self, width: int, height: int) -> None:
        self.is_pixel_art = max(width, height) <= _PIXEL_ART
        self._looks = 0
        self._area = 0.0
        self._is_in_frame = self._is_page = False
        self._aim((0, 0, width, height))

    def look(self, pixels: bytes) -> bool:
        """Whether the search is over."""
        is_over = self._look(pixels)
        if is_over and self._is_page:
            problem = "the picture has no clear subject, but only a frame or a sheet of paper"
            raise clash("unclear", f"{problem}: crop it to one thing, drawn in bold closed lines")
        return is_over

    def _look(self, pixels: bytes) -> bool:
        self._looks += 1
        dots = self._subject_in(pixels)
        if self._looks > 1 and (dots is None or self._has_lost_much(dots)):
            return True  # The earlier look stands.
        if dots is None:
            remedy = "use clip art, a drawing, or a photo of one thing on a plain background"
            raise clash("unclear", f"the picture has no clear subject: {remedy}")
        self.dots, self.box = dots, self._in_picture(dots.bounds())
        self._area = self._area_of(dots)
        self._is_page = _is_page(dots, pixels, self._looks == 1)
        closer = _inside_frame(dots) if self._looks == 1 and not self._is_cut_out else None
        self._is_in_frame = closer is not None
        closer = closer or _round_small(dots)
        if closer is None or self._looks == 3 or self.is_pixel_art:
            return True
        self._aim(self._in_picture(closer))
        return False

    def subject_size(self) -> tuple[int, int]:
        """In dots."""
        left, top, right, bottom = self.dots.bounds()
        return right - left, bottom - top

    def subject(self, image: str = "", grey: str = "") -> Silhouette:
        """With its art, if the host has made that: a data URI for each ink."""
        width, height = self.subject_size()
        art = Art((0, 0, width, height), (), image, grey) if image else None
        return Silhouette(self.dots.text(), "picture", art=art)

    def _area_of(self, dots: Dots) -> float:
        """In the picture's own pixels."""
        left, top, right, bottom = self.window
        return dots.area() * (right - left) * (bottom - top) / (dots.width * dots.height)

    def _has_lost_much(self, dots: Dots) -> bool:
        """From close by, a faint edge can pass for a change of light, and a gap is wider."""
        return not self._is_in_frame and self._area_of(dots) < 0.6 * self._area

    def _aim(self, window: Box) -> None:
        wide, high = window[2] - window[0], window[3] - window[1]
        across, down = [int(side * SIDE / max(wide, high) + 0.5) for side in (wide, high)]
        self.window, self.size = window, (max(across, _LEAST_SIDE), max(down, _LEAST_SIDE))

    def _in_picture(self, bounds: Bounds) -> Box:
        left, top, right, bottom = self.window
        (width, height), (a, b, c, d) = self.size, bounds
        xs = [min(left + x * (right - left) / width, right) for x in (a, c)]
        ys = [min(top + y * (bottom - top) / height, bottom) for y in (b, d)]
        return xs[0], ys[0], xs[1], ys[1]

    def _subject_in(self, pixels: bytes) -> Dots | None:
        width, height = self.size
        clear = len([at for at in range(3, len(pixels), 4 * 7) if pixels[at] < 128])
        self._is_cut_out = 200 * 7 * clear > width * height  # A stray clear dot decides nothing.
        background = None if self._is_cut_out else Background(pixels, width, height)
        if background and not background.is_plain:
            return None
        if background and self._is_in_frame and not background.is_paper:
            return None
        ink = background.ink() if background else opaque_dots(pixels, width)
        marks = ink.pieces()
        ink = ink.of([mark for mark in marks if mark.area >= _DUST])
        pieces = tidied(ink, pixels, background)
        if not pieces:
            return None
        kept = without_specks(pieces)
        if background:
            area = sum([piece.area for piece in kept])
            is_scattered = len(kept) > _MOST_PIECES or sum([one.area for one in pieces]) > 2 * area
            twentieths = 20 * area // (width * height)
            if is_scattered or twentieths >= 19 or (self._is_in_frame and not twentieths):
                return None
            if not background.is_even and _is_vague(kept, len(marks), ink, pixels):
                return None
        return ink.of(kept)


def _is_vague(kept: list[Piece], marks: int, ink: Dots, pixels: bytes) -> bool:
    """Whether a photo's subject is only a texture or a patch of light.

    A thing has an edge. That must be bold if the ink is in many marks, or runs out of the picture.
    """
    steps, at_border = [], 0
    for piece in kept:
        for y, start, end in piece.runs:
            at_border += end - start if y in (0, ink.height - 1) else 0
            at_border += int(not start) + int(end == ink.width)
            if 3 <= start < ink.width - 4 and not y & 1:
                first = 4 * (y * ink.width + start)
                outside = pixels[first - 12 : first - 9]
                inside = [pixels[one : one + 3] for one in range(first, first + 16, 4)]
                steps.append(max([difference(outside, colour) for colour in inside]))
    is_busy = marks > _MOST_MARKS or 10 * at_border > ink.width + ink.height
    return not steps or sorted(steps)[len(steps) >> 1] < (_BOLD_EDGE if is_busy else _LEAST_EDGE)


def _is_page(dots: Dots, pixels: bytes, is_whole_view: bool) -> bool:
    """Whether a subject is a rectangle that only holds the drawing which was meant.

    That is a frame round the whole picture, or a sheet with next to nothing on it. A rectangle
    that is blank, or has bold parts, is a thing.
    """
    left, top, right, bottom = dots.bounds()
    wide, high = right - left, bottom - top
    if 20 * dots.area() < 17 * wide * high or min(wide, high) < SIDE // 8:
        return False
    inset = max(wide, high) // 16
    tones = []
    for y in range(top + inset, bottom - inset, 3):
        for at in range(
            4 * (y * dots.width + left + inset), 4 * (y * dots.width + right - inset), 4
        ):
            colour = pixels[at : at + 3]
            is_grey = max(colour) - min(colour) < 50
            tones.append(255 if pixels[at + 3] < 128 else min(colour) if is_grey else 0)
    paper = sorted(tones)[len(tones) >> 1] if tones else 0
    marks = len([tone for tone in tones if tone < paper - _LEAST_MARK])
    is_frame = is_whole_view and 10 * wide > 9 * dots.width and 10 * high > 9 * dots.height
    return paper > 140 and 0 < marks * (6 if is_frame else 40) < len(tones)


def _round_small(dots: Dots) -> Bounds | None:
    """A subject with a margin, if it is small enough for a closer look to show more."""
    left, top, right, bottom = dots.bounds()
    long = max(right - left, bottom - top)
    if 5 * long > 3 * SIDE:
        return None
    margin = long // 8 + 2
    right, bottom = min(right + margin, dots.width), min(bottom + margin, dots.height)
    return max(left - margin, 0), max(top - margin, 0), right, bottom


def _inside_frame(dots: Dots) -> Bounds | None:
    """The space within a subject that is a large rectangle, be it a little askew."""
    left, top, right, bottom = dots.bounds()
    wide, high = right - left, bottom - top
    if 3 * wide * high < dots.width * dots.height or min(wide, high) < SIDE // 4:
        return None
    for inset in range(1, min(wide, high) // 9):
        core = dots.cropped((left + inset, top + inset, right - inset, bottom - inset))
        if not any(core.others().rows):
            within = inset + SIDE // 50
            return left + within, top + within, right - within, bottom - within
    return None

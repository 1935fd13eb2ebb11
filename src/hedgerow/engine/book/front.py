"""The pages round a book's mazes: its title, its copyright, its contents and its certificate."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..draw.decor.frame import frame
from ..draw.style import Style
from ..grids.outlines.art import CREDIT, permission_notice
from ..text.fonts import families_of
from .frames import Box
from .inks import BLACK
from .ornaments import disc, move, panel, picture
from .printer import LEAST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .design import Design
    from .typesetting import Typesetter

_EMBLEM = "7rings/12"  # The maze on the title page of a book with no pictures.


def title(design: Design, setter: Typesetter, number: int) -> None:
    """A child's has pictures, and a place for her name."""
    book, unit, is_for_children = design.book, design.unit, bool(design.theme.pairs)
    if is_for_children:
        box = _framed(design, setter, number)
        top, size = box.part(0.03, 0.27), 4.6 * unit
    else:
        box = design.frames.within_margins(number)
        top, size = box.part(0.1, 0.34), 3.8 * unit
    y = setter.block([book.shown_title], top, size, "centre", bold=True)
    if book.subtitle:
        area = Box(box.left, y + unit / 2, box.width, 0.1 * box.height)
        y = setter.block([book.subtitle], area, 1.6 * unit, "centre")
    if is_for_children:
        if book.author:
            area = Box(box.left, y + unit, box.width, 0.06 * box.height)
            y = setter.block([book.author], area, 1.6 * unit, "centre")
        names, stage = _cast(design, 5), box.less(y + 2 * unit - box.top, 0.22 * box.height)
        _row(design, setter, names[:2], stage.part(0, 0.55).narrowed(0.08))
        _row(design, setter, names[2:], stage.part(0.58, 1))
        _name_plate(design, setter, box.part(0.82, 0.99).narrowed(0.04))
        return
    room = box.less(y - box.top, 0.16 * box.height)
    side = min(0.62 * box.width, room.height - 3 * unit)
    emblem = Box(box.middle - side / 2, room.top + (room.height - side) / 2, side, side)
    design.illustrate(setter, _EMBLEM, emblem)
    if book.author:
        setter.block([book.author], box.part(0.86, 1), 1.8 * unit, "centre")


def imprint(design: Design, setter: Typesetter, number: int) -> None:
    """The art's licence asks for its whole notice, which is in English in every book."""
    box, book, say = design.frames.within_margins(number), design.book, design.say
    usual = [book.author and "\u00a9 " + book.author, say("rights")]
    texts = [": ".join(filter(None, [book.shown_title, book.subtitle]))]
    texts += book.copyright.split("\n") if book.copyright else usual
    texts += [book.isbn and "ISBN " + book.isbn, design.sheet_number()]
    if not book.font:
        texts.append(say("type", ", ".join(families_of(design.faces(), book.is_rtl))))
    if design.has_art:
        texts.append(say("art", CREDIT))
    end = setter.block(list(filter(None, texts)), box, 0.8 * design.unit, "start")
    if design.has_art:
        setter.rtl = False
        end = setter.block(permission_notice(), box.less(end - box.top + 6, 0), LEAST_TEXT, "start")
    setter.lower(box.bottom - end)


def contents(design: Design, setter: Typesetter, box: Box) -> float:
    """In a child's book, each chapter has one of its heroes if there is room. Returns its end."""
    book, unit = design.book, design.unit
    box = design.heading(setter, design.say("contents"), box)
    rows, seen = [], set()
    for number, page in enumerate(design.pages, 1):
        name = book.chapters[page.chapter].title
        if page.role in ("chapter", "mazes") and name and page.chapter not in seen:
            seen.add(page.chapter)
            rows.append((name, number, design.mazes_of(page.chapter)))
    rows.append((design.say("answers"), design.answer_frames[0][0], range(0)))
    has_pictures = design.theme.pairs and box.height / len(rows) >= 6 * unit
    step = min((13 if has_pictures else 2.8) * unit, box.height / len(rows))
    size = min((2 if has_pictures else 1.15) * unit, step / 1.3)
    if size < LEAST_TEXT:
        problem = f"{len(rows) - 1} chapters with titles are too many for the contents page"
        raise HedgerowError(f"{problem}: use fewer, or choose a larger trim")
    side = min(0.75 * step, 0.22 * box.width) if has_pictures else 0
    indent = 1.2 * side
    text = Box(box.left + (0 if book.is_rtl else indent), 0, box.width - indent, 0)
    shown = _cast(design, 5)
    for at, (name, target, mazes) in enumerate(rows):
        y = box.top + (at + (0.5 if has_pictures else 0.7)) * step
        width = setter.shortened(name, text, text.width - 4 * size, y, size)
        setter.line(str(target), text, y, size, "end")
        # A row of dots leads from the title to its page number.
        steps = range(int(2.5 * size), int(text.width - width - size / 2), 6)
        setter.drawing.paths += [
            disc(text.from_end(away, book.is_rtl), y - 0.6, 0.6, BLACK) for away in steps
        ]
        if has_pictures:
            heroes = [
                one.pair.start for one in design.entries[mazes.start : mazes.stop] if one.pair
            ]
            shown += ([one for one in heroes if one not in shown] + heroes + ["old-key"])[:1]
            x = box.from_end(side / 2, not book.is_rtl)
            setter.drawing.paths += picture(shown[-1], x, y, side, book.colour, book.is_rtl)
            if mazes:
                setter.line(design.span(mazes), text, y + 2 * unit, 1.15 * unit, "start")
    return box.top + len(rows) * step


def certificate(design: Design, setter: Typesetter, number: int) -> None:
    box, unit, say = _framed(design, setter, number), design.unit, design.say
    subject = design.book.subject
    ending = "." + subject if "book.certificate." + subject in design.book.words.words else ""
    setter.block([say("certificate" + ending)], box.part(0.02, 0.19), 4 * unit, "centre", bold=True)
    left, right = _cast(design, 2)
    _row(design, setter, [left, "trophy", right], box.part(0.2, 0.43))
    setter.block([say("certificate.to")], box.part(0.47, 0.54), 1.8 * unit, "centre")
    line = box.part(0.65, 0.65).narrowed(0.08)
    setter.rule(line.left, line.right, line.top)
    setter.block([say("certificate.for" + ending)], box.part(0.68, 0.82), 1.8 * unit, "centre")
    line = box.part(0.91, 0.91).narrowed(0.28)
    setter.rule(line.left, line.right, line.top)
    setter.line(design.book.say("date"), line, line.top + 1.5 * unit, 1.1 * unit, "centre")


def _name_plate(design: Design, setter: Typesetter, box: Box) -> None:
    unit = design.unit
    setter.drawing.paths.append(panel(box, 1.5 * unit, "", setter.heading_colour, 1.5))
    line = box.narrowed(0.07)
    setter.line(design.say("belongs"), line, box.top + 0.3 * box.height, 1.5 * unit, "centre", True)
    setter.rule(line.left, line.right, box.top + 0.8 * box.height)


def _framed(design: Design, setter: Typesetter, number: int) -> Box:
    """Draw the theme's frame along the margins. Returns what lies within."""
    box, band = design.frames.within_margins(number), 2.2 * design.unit
    style = Style(ink="colour" if design.book.colour else "black")
    parts = frame(design.theme, style, (box.width, box.height), 0, band)
    move(parts, box.left, box.top, 1)
    setter.drawing.paths += parts
    return box.grown(-band - 1.2 * design.unit)


def _cast(design: Design, count: int) -> list[str]:
    return list(design.theme.stars[:count])


def _row(design: Design, setter: Typesetter, names: list[str], box: Box) -> None:
    """Pictures side by side, which look towards the middle."""
    step = box.width / len(names)
    side = min(0.88 * step, box.height)
    for at, name in enumerate(names):
        x, y = box.left + (at + 0.5) * step, box.top + box.height / 2
        setter.drawing.paths += picture(name, x, y, side, design.book.colour, x > box.middle + 1)

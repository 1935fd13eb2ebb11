"""What the book page calls. Arguments and answers are JSON values.

It calls `open_spec`, measures what that asks for, and calls `begin`. Then it may ask for any page.
"""

from __future__ import annotations

from ..book.cover.jacket import Jacket, OwnPicture
from ..book.cover.wrap import Wrap
from ..book.interior import Interior, whole_page
from ..book.options import CHAPTER_KEYS, TOP_KEYS, VERSION, key_named
from ..book.painting import paint
from ..book.spec import Book
from ..book.themed.looks import SCENERY, ThemedPainter
from ..core.errors import Clash, HedgerowError, clash, quote
from ..core.papers import INCH
from ..draw.sheet import pixel_size
from ..draw.svg import to_svg
from ..grids.outlines.art import art_named
from ..grids.outlines.catalogue import ENTRIES
from ..language.themes import lines_in
from .packing import packed
from .widths import Widths, pieces_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, TypeVar

    from ..book.pages import Designer
    from ..core.options import Option

    Job = TypeVar("Job")
    Result = TypeVar("Result")

FRONT_PICTURE = "data:image/jpeg;base64,FRONT"  # The page puts the real one in its place.
_NEEDING_FILES = ("font", "pictures")

_interior: list[Interior] = []
_design: list[Designer] = []


def open_spec(spec: dict[str, Any]) -> dict[str, object]:
    """The spec with its keys as the tables name them, and the pieces of text to be measured.

    Or else a ``problem``, with its ``cause`` in English and perhaps the ``nearest`` that works.
    """
    try:
        top, chapters = _tables(spec)
        values = [_read(one, CHAPTER_KEYS) for one in chapters]
        top_values = _read(top, TOP_KEYS)
        book = Book(top_values, values)
        _interior[:] = [Interior(book)]
    except HedgerowError as error:
        return _refusal(error)
    texts = [book.title, book.subtitle, book.author, book.copyright, book.blurb]
    texts += [text for one in book.chapters for text in (one.title, one.lines)]
    texts += list(book.words.words.values()) + list(lines_in(book.language).values())
    faces = ["elegant" if one.theme == "plain" else "friendly" for one in book.chapters]
    shown = {key: TOP_KEYS[key].write(value) for key, value in top_values.items()}
    return {
        "spec": dict(top, version=VERSION, chapter=chapters),
        "shown": dict(shown, colour=str(book.colour)),
        "pieces": pieces_of(texts),
        "faces": sorted(set(faces + ["plain"] * (book.is_rtl or not book.look))),
    }


def begin(widths: dict[str, dict[str, float]]) -> dict[str, object]:
    """Choose the mazes. Each page has the numbers of its mazes, and none if it is of the key."""
    interior = _interior[0]
    book = interior.book
    try:
        interior.choose_mazes(_in_turn)
    except HedgerowError as error:
        return _refusal(error)
    _design[:] = [interior.designer(Widths(widths).of)]
    count = len(interior.pages)
    return {
        "pages": [
            [at + 1 for at in page.mazes] if page.role == "mazes" else [] for page in interior.pages
        ],
        "mazes": len(interior.entries),
        "title": _design[0].title,
        "is_pack": bool(book.pack),
        "is_rtl": book.is_rtl,
        "trim": f"{book.trim[0]:g} \u00d7 {book.trim[1]:g}",
        "bleed": book.bleed,
        "is_counted": all(chapter.count for chapter in book.chapters),
        "stock": book.press.stock(count),
        "spine": 0 if book.pack else book.press.spine(count) / INCH,
        "notes": [] if book.pack else list(book.press.cautions(count, book.language)),
    }


def page_picture(number: int) -> dict[str, object]:
    page = _design[0].pages[number - 1]
    for at in page.mazes if page.role in ("mazes", "answers") else []:
        _fetch_art(at)
    return _or_refusal(lambda: {"svgs": [to_svg(whole_page(_design[0], number))]})


def cover(kind: str, picture: list[int], as_svg: bool) -> dict[str, object]:
    """The "cover", its "proof" or its "front". ``picture`` has the pixels of an own picture."""

    def drawn() -> dict[str, object]:
        jacket = Jacket(_design[0], OwnPicture(FRONT_PICTURE, *picture) if picture else None)
        for at in jacket.samples() + [jacket.star]:
            _fetch_art(at)
        for name in jacket.cast(7):
            art_named(name)
        wrap = Wrap(jacket)
        drawing = {"cover": wrap.cover, "proof": wrap.proof, "front": wrap.front_alone}[kind]()
        answer = {"svgs": [to_svg(drawing)]} if as_svg else packed([drawing])
        return dict(answer, notes=list(jacket.notes), pixels=pixel_size(drawing))

    return _or_refusal(drawn)


def page_without_mazes(number: int) -> dict[str, object]:
    """For a PDF, as `packing.packed` gives it. The book's mazes follow from `maze`."""
    return _or_refusal(lambda: packed([_design[0].page(number)]))


def maze(at: int) -> dict[str, object]:
    """One maze and its answer, with the numbers of the ``pages`` that they are to be laid on."""
    _fetch_art(at)
    painting = _design[0].painting(at)
    numbers = [view[0] for view in painting.views]
    return _or_refusal(lambda: dict(packed(paint(painting)[0]), pages=numbers))


def _fetch_art(at: int) -> None:
    """A missing picture makes the page repeat the call, so that must come before the work."""
    entry = _design[0].entries[at]
    names = [ENTRIES[entry.shape].icon] if entry.shape else []
    if isinstance(entry.painter, ThemedPainter):
        pair = entry.painter.pair
        names += [pair.start, pair.goal] if pair else []
        names += SCENERY.get(entry.painter.theme, ())
    for name in [name for name in names if name]:
        art_named(name)


def _tables(spec: dict[str, Any]) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    top = _named(spec)
    if top.pop("version", VERSION) != VERSION:
        raise clash("later", "the spec's version is not known: update Hedgerow")
    tables = top.pop("chapter", [])
    tables = tables if isinstance(tables, list) else [tables]
    if not all(isinstance(table, dict) for table in tables):
        raise HedgerowError("begin each chapter with a line [[chapter]]")
    return top, [_named(table) for table in tables]


def _named(table: dict[str, Any]) -> dict[str, Any]:
    named = {key_named(key): value for key, value in table.items()}
    if len(named) < len(table):
        raise HedgerowError("a key is given twice: remove one")
    return named


def _read(table: dict[str, Any], keys: dict[str, Option]) -> dict[str, object]:
    values = {}
    for key, value in table.items():
        if key in _NEEDING_FILES:
            raise clash("files", f"{key} needs the command")
        if key not in keys:
            raise HedgerowError(f"unknown key {quote(key)}")
        try:
            values[key] = keys[key].read(value)
        except HedgerowError as error:
            raise clash("value", str(error), field=key)  # noqa: B904
    return values


def _or_refusal(action: Callable[[], dict[str, object]]) -> dict[str, object]:
    try:
        return action()
    except HedgerowError as error:
        return _refusal(error)


def _refusal(error: HedgerowError) -> dict[str, object]:
    key, nearest = (error.key, error.nearest) if isinstance(error, Clash) else ("other", {})
    return {"problem": key, "cause": str(error), "nearest": nearest}


def _in_turn(stage: str, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    return map(work, jobs)

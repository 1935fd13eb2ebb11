"""Decides what is on each page, and refuses a length that is not printed."""

from __future__ import annotations

from ..core.errors import HedgerowError, clash
from ..core.papers import page_name
from .options import MOST_MAZES
from .spec import shared_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from .spec import Book

    Role = Literal[
        "title",
        "copyright",
        "contents",
        "how",
        "chapter",
        "mazes",
        "answers",
        "own",
        "blank",
        "certificate",
    ]

_NO_MAZES = range(0)
_MOST_PADDING = 8  # Pages. A book that is further under its printer's least length is refused.
_MOST_OPENERS = 8  # More chapters need a whole page of contents.


class Page:
    """A page of the book. Its ``mazes`` and its ``chapter`` count from 0.

    The page that opens a chapter lists all of that chapter's mazes.
    """

    def __init__(self, role: Role, mazes: range = _NO_MAZES, chapter: int = 0) -> None:
        self.role = role
        self.mazes = mazes
        self.chapter = chapter


def paginate(book: Book) -> tuple[list[int], list[Page]]:
    """The number of mazes in each chapter, and the pages."""
    least, most = book.rules.page_limits()
    is_listed = all(chapter.mazes for chapter in book.chapters)
    if book.pages and not is_listed:
        return _filled(book, least, most)
    pages = _pages(book, book.counts)
    if book.pack:
        return book.counts, _padded(pages, book.pages)
    length = _even(max(len(pages), book.pages))
    if is_listed or length >= least - _MOST_PADDING:
        length = max(length, least)
    if not book.rules.allows(length):
        raise _bad_length(book, length, least, most)
    return book.counts, _padded(pages, length)


def _pages(book: Book, counts: list[int]) -> list[Page]:
    """The first maze is on page 4 or 5. Only blank backs leave a page blank."""
    pages: list[Page] = []
    is_for_children = book.theme.pairs and not book.pack
    titled = len([chapter for chapter in book.chapters if chapter.title])
    # The contents then share a page with how to play, which leaves page 4 to the first opener.
    has_openers = not (book.pack or is_for_children) and titled <= _MOST_OPENERS

    def keep_back_blank() -> None:
        if len(pages) % 2 and book.blank_backs:
            pages.append(Page("blank"))

    if not book.pack:
        pages += [Page("title"), Page("copyright")]
        if titled and not has_openers:
            pages.append(Page("contents"))
        pages.append(Page("how"))
    total = 0
    for at, chapter in enumerate(book.chapters):
        mazes = range(total, total + counts[at])
        total = mazes.stop
        if chapter.title and has_openers:
            if at:
                keep_back_blank()
            pages.append(Page("chapter", mazes, at))
        for first in range(0, len(mazes), book.per_page):
            keep_back_blank()
            pages.append(Page("mazes", mazes[first : first + book.per_page], at))
    keep_back_blank()
    for first in range(0, total, book.answers_per_page):
        pages.append(Page("answers", range(first, min(first + book.answers_per_page, total))))
    if is_for_children:  # On a leaf of its own, so that it can be cut out.
        pages += [Page("own")] * (len(pages) % 2) + [Page("certificate"), Page("blank")]
    return pages


def _padded(pages: list[Page], length: int) -> list[Page]:
    """Pages that are left over are for drawing one's own. A certificate stays on the last leaf."""
    end = len(pages) - (2 if pages[-1].role == "blank" else 0)
    return pages[:end] + [Page("own")] * (length - len(pages)) + pages[end:]


def _filled(book: Book, fewest: int, most: int) -> tuple[list[int], list[Page]]:
    """The book gets as many mazes as fit."""
    if not book.pack and (book.pages % 2 or not book.rules.allows(book.pages)):
        nearest = min(max(_even(book.pages), fewest), most)
        kind = f"a book of trim {page_name(book.trim)}{book.rules.stock_note()}"
        rule = f"{kind} has an even {fewest} to {most} pages"
        raise HedgerowError(f"{rule}, not {book.pages}: ask for {nearest}, or make a pack")
    least = sum([count or book.per_page for count in book.counts])
    totals = range(least, max(least, MOST_MAZES) + 1, book.per_page)

    def length_with(total: int) -> int:
        return len(_pages(book, shared_out(book.counts, total, book.per_page)))

    fitting = _count_fitting(totals, length_with, book.pages)
    counts = shared_out(book.counts, totals[max(fitting - 1, 0)], book.per_page)
    pages = _pages(book, counts)
    if not fitting:
        needed = len(pages) if book.pack else _even(len(pages))
        problem = f"{book.pages} pages are too few for this book"
        raise HedgerowError(f"{problem}: ask for {needed} or more")
    if fitting == len(totals) and len(pages) < book.pages:
        problem = f"{book.pages} pages would take over {MOST_MAZES:,} mazes"
        raise HedgerowError(f"{problem}: ask for {len(pages) // 2 * 2} or fewer")
    return counts, _padded(pages, book.pages)


def _bad_length(book: Book, length: int, least: int, most: int) -> HedgerowError:
    """The refusal of a book that is too short or too long, with the nearest count that works."""
    count = sum(book.counts)

    def length_with(total: int) -> int:
        """The chapters keep their proportions, and the last takes what is left."""
        counts = [max(own * total // count, 1) for own in book.counts[:-1]]
        return _even(len(_pages(book, counts + [max(total - sum(counts), 1)])))

    totals = range(1, MOST_MAZES + 1)
    problem = f"{count} {'mazes' if count > 1 else 'maze'} would make {length} pages"
    note = book.rules.stock_note()
    if length < least:
        enough = _count_fitting(totals, length_with, least - _MOST_PADDING - 1) + 1
        remedy = f"ask for {enough} mazes or more, or for a pack to print at home (--pack a4)"
        message = f"{problem}, and a printed book{note} has at least {least}: {remedy}"
        return clash("short", message, count=str(enough))
    fitting = _count_fitting(totals, length_with, most)
    remedy = f"ask for {fitting} mazes or fewer, or put more mazes or answers on a page"
    message = f"{problem}, and trim {page_name(book.trim)}{note} allows {most}: {remedy}"
    return clash("long", message, count=str(fitting))


def _count_fitting(totals: range, length_with: Callable[[int], int], pages: int) -> int:
    """How many of some rising totals of mazes fit into so many pages, by binary search."""
    low, high = 0, len(totals)
    while low < high:
        middle = (low + high) // 2
        if length_with(totals[middle]) <= pages:
            low = middle + 1
        else:
            high = middle
    return low


def _even(pages: int) -> int:
    return pages + pages % 2

"""Decides what is on each page, and refuses a length that is not printed."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from dataclasses import replace
from typing import Literal, NamedTuple

from ..core.errors import HedgerowError
from ..core.papers import page_name
from .printer import LEAST_PAGES, most_pages
from .spec import MOST_MAZES, Book, shared_out

Role = Literal[
    "title", "copyright", "contents", "how", "chapter", "mazes", "answers", "own", "blank"
]


class Page(NamedTuple):
    """``mazes`` count from 0. On a chapter's first page, they are all of that chapter's."""

    role: Role
    mazes: range = range(0)
    chapter: int = 0


def paginate(book: Book) -> tuple[Book, list[Page]]:
    """The book with a count for every chapter, and its pages."""
    most = most_pages(book.trim)
    if book.pages:
        return _filled(book, most)
    pages = _pages(book)
    pages += [Page("blank")] * (not book.pack and len(pages) % 2)
    if not book.pack and not LEAST_PAGES <= len(pages) <= most:
        raise HedgerowError(_bad_length(book, len(pages), most))
    return book, pages


def _pages(book: Book) -> list[Page]:
    pages: list[Page] = []

    def turn_to_front() -> None:
        """Go on to the next odd page."""
        if len(pages) % 2 and (book.blank_backs or not book.pack):
            pages.append(Page("blank"))

    if not book.pack:
        has_contents = any(chapter.title for chapter in book.chapters)
        pages += [Page("title"), Page("copyright"), *[Page("contents")] * has_contents, Page("how")]
        turn_to_front()
    total = 0
    for at, chapter in enumerate(book.chapters):
        mazes = range(total, total + chapter.count)
        total = mazes.stop
        if chapter.title and not book.pack:
            turn_to_front()
            pages.append(Page("chapter", mazes, at))
        for first in range(0, len(mazes), book.per_page):
            if book.blank_backs:
                turn_to_front()
            pages.append(Page("mazes", mazes[first : first + book.per_page], at))
    turn_to_front()
    step = book.answers_per_page
    return pages + [
        Page("answers", range(at, min(at + step, total))) for at in range(0, total, step)
    ]


def _filled(book: Book, most: int) -> tuple[Book, list[Page]]:
    """As many mazes as fit. The few pages that are left over are for drawing one's own."""
    if not book.pack and (book.pages % 2 or not LEAST_PAGES <= book.pages <= most):
        nearest = min(max(book.pages + book.pages % 2, LEAST_PAGES), most)
        rule = f"a book of trim {page_name(book.trim)} has an even {LEAST_PAGES} to {most} pages"
        raise HedgerowError(f"{rule}, not {book.pages}: ask for {nearest}, or make a pack")
    least = sum(chapter.count or book.per_page for chapter in book.chapters)
    totals = range(least, max(least, MOST_MAZES) + 1, book.per_page)

    def with_total(total: int) -> Book:
        return replace(book, chapters=shared_out(book.chapters, total, book.per_page))

    fitting = bisect_right(totals, book.pages, key=lambda total: len(_pages(with_total(total))))
    counted = with_total(totals[max(fitting - 1, 0)])
    pages = _pages(counted)
    if not fitting:
        needed = len(pages) + (not book.pack and len(pages) % 2)
        raise HedgerowError(
            f"{book.pages} pages are too few for this book: ask for {needed} or more"
        )
    if fitting == len(totals) and len(pages) < book.pages:
        problem = f"{book.pages} pages would take over {MOST_MAZES:,} mazes"
        raise HedgerowError(f"{problem}: ask for {len(pages) // 2 * 2} or fewer")
    return counted, pages + [Page("own")] * (book.pages - len(pages))


def _bad_length(book: Book, length: int, most: int) -> str:
    count = sum(chapter.count for chapter in book.chapters)

    def length_with(total: int) -> int:
        """The chapters keep their proportions, and the last takes what is left."""
        counts = [max(one.count * total // count, 1) for one in book.chapters[:-1]]
        counts.append(max(total - sum(counts), 1))
        chapters = tuple(
            replace(one, count=n) for one, n in zip(book.chapters, counts, strict=True)
        )
        pages = len(_pages(replace(book, chapters=chapters)))
        return pages + pages % 2

    totals = range(1, MOST_MAZES + 1)
    problem = f"{count} maze{'s' * (count > 1)} would make {length} pages"
    if length < LEAST_PAGES:
        enough = totals[bisect_left(totals, LEAST_PAGES, key=length_with)]
        remedy = f"ask for {enough} mazes or more, or for a pack to print at home (--pack a4)"
        return f"{problem}, and a printed book has at least {LEAST_PAGES}: {remedy}"
    fitting = bisect_right(totals, most, key=length_with)
    remedy = f"ask for {fitting} mazes or fewer, or put more mazes or answers on a page"
    return f"{problem}, and trim {page_name(book.trim)} allows {most}: {remedy}"

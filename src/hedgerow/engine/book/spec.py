"""A book and its chapters, as their spec describes them. Keys that clash are refused here."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..language import Language
from .ages import AGES, ANY_AGE
from .options import (
    BOOK_KEYS,
    MOST_MAZES,
    NOT_IN_A_PACK,
    OF_BOOK,
    OF_CHAPTER,
    OF_LOOKS,
    OF_MAZES,
    BookOptions,
    ChapterOptions,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.options import Option

    # The keys that were given, each with the value that its option has read.
    Values = dict[str, object]


class Chapter(ChapterOptions):
    """``options`` and ``looks`` have the text of each that it passes on to its mazes."""

    def __init__(self, values: Values) -> None:
        for option in OF_CHAPTER:
            setattr(self, option.key, values.get(option.key, option.default))
        self.age = dict(AGES).get(self.ages, ANY_AGE)
        self.options = _texts(OF_MAZES, values)
        self.looks = _texts(OF_LOOKS, values)
        # Bridges are part of a maze's kind, as its grid and its shape are.
        self.weave = self.options.pop("weave", "")
        # A recipe's challenge picks from 13 mazes. A book's picks from a whole chapter's samples.
        self.challenge = int(self.options.pop("challenge", 0))


class Book(BookOptions):
    """``top`` has the values at the top of a spec, and a sheet number must be among them.

    ``counts`` has each chapter's number of mazes, or 0 where the number of pages decides it.
    """

    def __init__(self, top: Values, chapters: list[Values]) -> None:
        for option in OF_BOOK:
            setattr(self, option.key, top.get(option.key, option.default))
        self.is_rtl = Language(self.language).is_rtl
        if self.count and self.pages:
            problem = "count and pages each set the book's length"
            raise HedgerowError(f"{problem}: leave one of them out")
        for key in NOT_IN_A_PACK:
            if self.pack and key in top:
                problem = f"{key} does not apply to a pack"
                raise HedgerowError(f"{problem}: leave it out, or leave out pack")
        shared = {key: value for key, value in top.items() if key not in BOOK_KEYS}
        self.chapters = [Chapter(shared | own) for own in chapters or [{}]]
        counts = [chapter.count for chapter in self.chapters]
        self._check_length(counts, bool(chapters))
        self.counts = shared_out(counts, self.count) if self.count else counts

    def say(self, key: str, *values: object) -> str:
        """One of the book's fixed texts, in its language."""
        return Language(self.language).say(key, *values)

    def _check_length(self, counts: list[int], has_chapters: bool) -> None:
        total = sum(counts)
        if not all(counts) and not self.count and not self.pages:
            which = "each chapter a count" if has_chapters else "a count, such as --count 100"
            raise HedgerowError(f"the book has no length: give {which}, or a number of pages")
        if all(counts) and (self.pages or self.count not in (0, total)):
            key = "pages" if self.pages else "count"
            problem = f"the chapters' counts already make {total} mazes"
            raise HedgerowError(f"{problem}: leave out the book's {key}, or one chapter's count")
        if total > MOST_MAZES:
            raise HedgerowError(f"the chapters have {total:,} mazes: the limit is {MOST_MAZES:,}")


def shared_out(counts: list[int], total: int, step: int = 1) -> list[int]:
    """The chapters whose count is 0 share what the others leave of a total, in whole steps."""
    sharers = [at for at, count in enumerate(counts) if not count]
    steps = (total - sum(counts)) // step
    if steps < len(sharers):
        least = total - (steps - len(sharers)) * step
        raise HedgerowError(f"count {total} leaves a chapter empty: make it {least} or more")
    shares = {at: (steps + index) // len(sharers) * step for index, at in enumerate(sharers)}
    return [shares.get(at, count) for at, count in enumerate(counts)]


def _texts(options: list[Option], values: Values) -> dict[str, str]:
    return {one.key: one.write(values[one.key]) for one in options if one.key in values}

"""A book and its chapters, as their spec describes them. Keys that clash are refused here."""

from __future__ import annotations

from ..core.errors import HedgerowError, clash
from ..draw.theme import USUAL_THEME
from ..draw.themes.table import THEMES, pair_named
from ..language.books import BookLanguage
from ..maze.options import Options
from .ages import age_for
from .options import (
    BOOK_KEYS,
    MOST_MAZES,
    NOT_IN_A_PACK,
    OF_BOOK,
    OF_CHAPTER,
    OF_LOOKS,
    OF_MAZES,
    ONLY_IN_A_PACK,
    BookOptions,
    ChapterOptions,
)
from .printer import COLOUR_STOCKS, PRINTERS
from .series import has_task, usual_answers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.options import Option
    from ..draw.theme import Pair
    from ..grids.outlines.stencil import Stencil

    # The keys that were given, each with the value that its option has read.
    Values = dict[str, object]

_USUAL_AGES = "4-8"  # With a theme for children.
# A themed book with no chapters of its own gets three, if it has so many mazes or pages.
_STAGED_FROM = {"count": 24, "pages": 48}
# With none of these and no for_age, a pack is planned as a book is: saved specs keep their mazes.
_FOR_A_CLASS = ("groups", "name_line", "scene", "task", "questions")


class Chapter(ChapterOptions):
    """``options`` and ``looks`` have the text of each that it passes on to its mazes.

    is_themed       whether its theme plans its mazes, which the usual one leaves to a search
    is_requested    whether its mazes are a `series.Series` instead, whatever its theme
    is_illustrated  whether it is made for children
    has_pairs       whether its mazes have pictures at their starts and goals, and not arrows alone
    stencils        the subjects of its ``pictures``, which the host reads
    """

    def __init__(self, values: Values, is_for_class: bool = False) -> None:
        for option in OF_CHAPTER:
            setattr(self, option.key, values.get(option.key, option.default))
        self.has_task = has_task(values)
        task = Options.task.read(self.task) if self.task else None
        self.has_things = bool(task and task.things)
        self.is_requested = is_for_class or self.has_task or bool(self.scene)
        if self.is_requested and self.corridor:
            problem = "corridor does not apply to worksheets, a scene or a task"
            raise HedgerowError(f"{problem}: give ages or sizes instead")
        theme = THEMES.get(self.theme, USUAL_THEME)
        self.is_themed, self.is_illustrated = theme.is_decorated, bool(theme.pairs)
        needs_theme = self.pairs or self.lines or self.pictures
        if (self.pairs if is_for_class else needs_theme) and not self.is_themed:
            raise HedgerowError(
                "pairs, lines and pictures need a theme: add one, such as animals or plain"
            )
        if self.pictures and self.shapes:
            raise HedgerowError(
                "a maze has one outline: give a chapter shapes or pictures, not both"
            )
        # Our pictures would not match the publisher's own words or subjects.
        self.has_pairs = bool(self.pairs) or (
            self.is_illustrated and (is_for_class or not needs_theme)
        )
        self.own_lines = self.lines.split("\n") if self.lines else []
        self.stencils: list[Stencil] = []
        if self.is_themed and not (self.ages or self.has_task or (is_for_class and theme.pairs)):
            self.ages = _USUAL_AGES if self.is_illustrated else "adult"
        self.age = age_for(self.ages)
        self.options = _texts(OF_MAZES, values)
        self.looks = _texts(OF_LOOKS, values)
        # Bridges are part of a maze's kind, as its grid and its shape are.
        self.weave = self.options.pop("weave", "")
        # A recipe's challenge picks from 13 mazes. A book's picks from a whole chapter's samples.
        self.challenge = int(self.options.pop("challenge", 0))

    def line_at(self, index: int) -> str:
        """The publisher's own for one of its mazes, if there are any. They come by turns."""
        return self.own_lines[index % len(self.own_lines)] if self.own_lines else ""

    def stencil_at(self, index: int) -> Stencil | None:
        return self.stencils[index % len(self.stencils)] if self.stencils else None

    def pair_at(self, index: int) -> Pair | None:
        return pair_named(self.pairs[index % len(self.pairs)]) if self.pairs else None


class Book(BookOptions):
    """``top`` has the values at the top of a spec, and a sheet number must be among them.

    ``counts`` has each chapter's number of mazes, or 0 where the number of pages decides it.
    ``own_pictures`` has the looks of its hero and its goal, which the host reads.
    ``rules`` are those of its printer.
    ``theme`` is that of its cover and its first pages: the one at the top, or else a chapter's.
    """

    def __init__(self, top: Values, chapters: list[Values]) -> None:
        for option in OF_BOOK:
            setattr(self, option.key, top.get(option.key, option.default))
        self.words = BookLanguage(self.language)
        self.is_rtl = self.words.is_rtl
        self.shown_title = self.title or self.say("book.title")
        self.swaps = list(self.swaps)
        if self.stock and top.get("colour") not in (None, self.stock in COLOUR_STOCKS):
            problem = f"stock {self.stock} is for {'black ink' if self.colour else 'colour'}"
            raise HedgerowError(f"{problem}: choose another, or leave colour out")
        self.colour = self.colour or self.stock in COLOUR_STOCKS
        self.rules = PRINTERS[self.printer](self.trim, self.stock, self.colour)
        if self.count and self.pages:
            problem = "count and pages each set the book's length"
            raise HedgerowError(f"{problem}: leave one of them out")
        for key in NOT_IN_A_PACK:
            if self.pack and key in top:
                problem = f"{key} does not apply to a pack"
                raise HedgerowError(f"{problem}: leave it out, or leave out pack")
        given = [key for values in [top] + chapters for key in values if values[key]]
        for key in [key for key in ONLY_IN_A_PACK if key in given and not self.pack]:
            raise HedgerowError(f"{key} applies only to a pack: leave it out, or add pack")
        if self.groups > 1 and "challenge" in given:
            raise HedgerowError("groups sets each level's challenge: leave one of them out")
        self.is_for_class = self._is_for_class(top, chapters, given)
        if self.is_for_class and "answers_per_page" not in top:
            self.answers_per_page = usual_answers(self.per_page, dict.fromkeys(given, True))
        self.own_pictures: Values = {}
        shared = {key: value for key, value in top.items() if key not in BOOK_KEYS}
        self._is_divided = len(chapters) > 1
        self.chapters = [
            Chapter(_joined(shared, own), self.is_for_class)
            for own in chapters or self._stages(shared)
        ]
        themes = [chapter.theme for chapter in self.chapters if chapter.is_themed]
        themes = [name for name in themes if name == shared.get("theme")] or themes
        self.theme = THEMES[themes[0]] if themes else USUAL_THEME
        counts = [chapter.count for chapter in self.chapters]
        self._check_length(counts, bool(chapters))
        self.counts = shared_out(counts, self.count) if self.count else counts

    def say(self, key: str, *values: object) -> str:
        """One of the book's fixed texts, in its language."""
        return self.words.say(key, *values)

    def properties(self, of_cover: bool) -> dict[str, str]:
        """For its PDF. With a binding, a reader shows facing pages, as they lie in the book."""
        binding = "" if self.pack or of_cover else "R2L" if self.is_rtl else "L2R"
        about = {"title": self.shown_title, "author": self.author, "language": self.language}
        return dict(about, binding=binding)

    def chapter_prefix(self, at: int) -> str:
        """The words that name a chapter in a message, if the spec has several."""
        title = self.chapters[at].title
        name = f"chapter {at + 1} ({title}): " if title else f"chapter {at + 1}: "
        return name if self._is_divided else ""

    def check_cover(self, kind: str = "cover") -> None:
        """Refuse a cover, or its proof or its front, if the book has none."""
        if self.pack:
            raise HedgerowError(f"a pack has no cover: leave out the {kind}, or leave out pack")

    def _is_for_class(self, top: Values, chapters: list[Values], given: list[str]) -> bool:
        """Whether it is a pack of worksheets, whose mazes are a `series.Series`."""
        if self.pack and any(key in given for key in _FOR_A_CLASS):
            return True
        if not self.for_age or "corridor" in given or "pictures" in given:
            return False
        # On a whole page, a theme's own subjects already have the cells that suit the age.
        names = [str(values.get("theme", top.get("theme"))) for values in chapters or [top]]
        has_subjects = all(THEMES.get(name, USUAL_THEME).pairs for name in names)
        return not (has_subjects and self.per_page == 1)

    def _stages(self, shared: Values) -> list[Values]:
        """The chapters of a book whose spec has none."""
        chapter = Chapter(shared, self.is_for_class)
        is_long = self.count >= _STAGED_FROM["count"] or self.pages >= _STAGED_FROM["pages"]
        is_ours = not (chapter.sizes or chapter.lines or chapter.pictures or chapter.has_task)
        if self.pack or not (chapter.is_themed and is_long and is_ours):
            return [{}]
        key = "book.stage." if chapter.is_illustrated else "book.stage.plain."
        return [{"title": self.say(key + str(stage))} for stage in (1, 2, 3)]

    def _check_length(self, counts: list[int], has_chapters: bool) -> None:
        total = sum(counts)
        if not all(counts) and not self.count and not self.pages:
            which = "each chapter a count" if has_chapters else "a count, such as --count 100"
            raise clash("length", f"the book has no length: give {which}, or a number of pages")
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


def _joined(shared: Values, own: Values) -> Values:
    """A chapter's own task or questions take the place of either at the top."""
    return shared | ({"task": "", "questions": ""} if has_task(own) else {}) | own


def _texts(options: list[Option], values: Values) -> dict[str, str]:
    return {one.key: one.write(values[one.key]) for one in options if one.key in values}

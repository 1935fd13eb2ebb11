"""A book and its chapters, as their spec describes them. Keys that clash are refused here."""

from __future__ import annotations

from ..core.errors import HedgerowError, clash, quote
from ..core.papers import INCH, paper_points
from ..draw.theme import USUAL_THEME
from ..draw.themes.table import THEMES
from ..language.books import BookLanguage
from ..maze.ages import ADULT
from ..maze.options import Options, Request
from ..maze.sizing.paper_space import FINEST_CORRIDOR, corridor_for
from ..maze.sizing.task import usual_age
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
    from typing import Any

    from ..core.options import Option
    from ..grids.outlines.stencil import Stencil

    # The keys that were given, each with the value that its option has read.
    Values = dict[str, object]

_USUAL_AGES = "4-8"  # With a theme for children.
# A themed book with no chapters of its own gets three, if it has so many mazes or pages.
_STAGED_FROM = {"count": 24, "pages": 48}
_ANY_AGES = (7, 14)  # Of a book with no theme.
_TEENS = 13
_SAME_ROOM = 0.9
_WORKBOOK_THEME = "animals"
_FOR_A_CLASS = ("groups", "name_line", "scene", "task", "questions")


class Chapter(ChapterOptions):
    """``options`` and ``looks`` have the text of each that it passes on to its mazes.

    is_themed       whether it has a theme other than the usual one
    is_illustrated  whether that theme has pictures
    has_pairs       whether its new mazes get pictures at their starts and goals
    has_own_order   whether its mazes take turns that the publisher has set
    is_young        whether its ages start under `_TEENS`
    years           its youngest age and its oldest
    finest          the least width of its corridors, in millimetres
    tables          the times tables of its task, if it has any
    stencils        the subjects of its ``pictures`` by their files' names, which the host reads
    """

    def __init__(self, values: Values, is_for_class: bool = False) -> None:
        for option in OF_CHAPTER:
            setattr(self, option.key, values.get(option.key, option.default))
        self.has_task = has_task(values)
        task: Any = Options.task.read(self.task) if self.task else None
        self.has_things = bool(task and task.things)
        self.subject = task.kind if task else "questions" if self.questions else ""
        self.tables: list[int] = task.numbers if self.subject == "times" else []
        if self.corridor and (is_for_class or self.has_task):
            problem = "corridor does not apply to worksheets or a task"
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
        self.has_own_order = bool(self.lines or self.pictures or (self.shapes and self.is_themed))
        self._lines = self.lines.split("\n") if self.lines else []
        if self._lines:
            self.mazes = [dict(one, line=self.line_at(at)) for at, one in enumerate(self.mazes)]
        self.own_lines = self._lines or [one["line"] for one in self.mazes if "line" in one]
        self.stencils: dict[str, Stencil] = {}
        self._names: list[str] = []
        if self.is_themed and not (self.ages or self.has_task or (is_for_class and theme.pairs)):
            self.ages = _USUAL_AGES if self.is_illustrated else "adult"
        age = usual_age(task) if task else 9 if self.questions else 0
        self.years = (
            Request.ages.read(self.ages) if self.ages else (age, age + 1) if age else _ANY_AGES
        )
        is_grown = self.years[1] == ADULT or not (self.ages or age)
        self.is_young = bool(self.ages) and self.years[0] < _TEENS
        self.finest = self.corridor or (
            FINEST_CORRIDOR if is_grown else corridor_for(self.years[1])
        )
        self.options = _texts(OF_MAZES, values)
        self.looks = _texts(OF_LOOKS, values)
        # Bridges are part of a maze's kind, as its grid and its shape are.
        self.weave = self.options.pop("weave", "")
        # A book's challenge also decides how hard its mazes are to begin with.
        self.challenge = int(self.options.pop("challenge", 0))

    def grows_with(self, other: Chapter) -> bool:
        """Whether the mazes of both rise as one series."""
        own, others = [(one.ages, one.challenge, one.task, one.sizes) for one in (self, other)]
        return own == others and not self.sizes

    def take_pictures(self, pictures: list[tuple[str, Stencil]]) -> None:
        """Each with its file's name, in the order of their turns."""
        self._names, self.stencils = [name for name, _ in pictures], dict(pictures)
        for name in [one["picture"] for one in self.mazes if "picture" in one]:
            if name not in self.stencils:
                problem = f"the picture {quote(name)} of a listed maze is not among the pictures"
                raise clash("picture", f"{problem}: put it back, or remove that maze", name=name)

    def line_at(self, index: int) -> str:
        """The publisher's own for one of its mazes, if there are any. They come by turns."""
        return self._lines[index % len(self._lines)] if self._lines else ""

    def picture_at(self, index: int) -> str:
        return self._names[index % len(self._names)] if self._names else ""

    def stencil_at(self, index: int) -> Stencil | None:
        return self.stencils.get(self.picture_at(index))


class Book(BookOptions):
    """``top`` has the values at the top of a spec, and a sheet number must be among them.

    ``counts`` has each chapter's number of mazes, or 0 where the number of pages decides it.
    ``own_pictures`` has the looks of its hero and its goal, which the host reads.
    ``page`` is as the key ``fitted`` has it.
    ``rules`` are those of its printer.
    ``subject`` is the kind of a workbook's task, or "mixed". Any other book has none.
    ``tables`` has each chapter's own values, with our three stages if the spec has no chapters.
    ``theme`` is that of its cover and its first pages: the one at the top, or else a chapter's.
    """

    def __init__(self, top: Values, chapters: list[Values]) -> None:
        for option in OF_BOOK:
            setattr(self, option.key, top.get(option.key, option.default))
        inches = [side / INCH for side in paper_points(self.pack)] if self.pack else self.trim
        if "language" not in top and all(8 * side % 1 == 0 for side in inches):  # It is American.
            self.language = "en-US"
        self.words = BookLanguage(self.language)
        self.is_rtl = self.words.is_rtl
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
        if chapters and "mazes" in top:
            raise HedgerowError(
                "the book has chapters, so each lists its own mazes: move them there"
            )
        is_workbook = all(has_task(_joined(top, own)) for own in chapters or [{}])
        is_for_adults = top.get("ages") == "adult"
        if is_workbook and not (self.pack or is_for_adults or "theme" in given):
            top = dict(top, theme=_WORKBOOK_THEME)
        self.top = top
        self.is_for_class = self._is_for_class(top, chapters, given)
        if self.is_for_class and "answers_per_page" not in top:
            self.answers_per_page = usual_answers(self.per_page, dict.fromkeys(given, True))
        elif self.per_page == 2 and "answers_per_page" not in top and not is_workbook:
            self.answers_per_page = (
                6  # Its mazes are wide, and four would leave the page half bare.
            )
        self.page = (round(inches[0], 2), round(inches[1], 2), self.per_page, self.answers_per_page)
        self.own_pictures: Values = {}
        shared = {key: value for key, value in top.items() if key not in BOOK_KEYS}
        self._is_divided = len(chapters) > 1
        self.tables = chapters or self._stages(shared)
        self.chapters = [Chapter(_joined(shared, own), self.is_for_class) for own in self.tables]
        for chapter in [chapter for chapter in self.chapters if chapter.stage]:
            key = "book.stage." if chapter.is_illustrated else "book.stage.plain."
            chapter.title = chapter.title or self.say(key + str(chapter.stage))
        subjects = list({chapter.subject for chapter in self.chapters}) if is_workbook else [""]
        self.subject = subjects[0] if len(subjects) == 1 else "mixed"
        self.shown_title = self.title or self.say(
            "book.title" + (self.subject and "." + self.subject)
        )
        themes = [chapter.theme for chapter in self.chapters if chapter.is_themed]
        themes = [name for name in themes if name == shared.get("theme")] or themes
        self.theme = THEMES[themes[0]] if themes else USUAL_THEME
        is_young = any(chapter.is_young for chapter in self.chapters) and not themes
        self.is_for_children = bool(self.theme.pairs) or is_young
        counts = [chapter.count for chapter in self.chapters]
        listed = [chapter.count or len(chapter.mazes) for chapter in self.chapters]
        is_scaled = self.count and all(listed) and not all(counts)
        counts = _scaled(listed, counts, self.count) if is_scaled else listed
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

    def has_shrunk(self) -> bool:
        """Whether its listed mazes may have far less room than they were made for."""
        now, then = self.page, self.fitted
        if not then:
            return True
        shares = [now[0] / then[0], now[1] / then[1], then[2] / now[2], then[3] / now[3]]
        return min(shares) < _SAME_ROOM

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
        """Whether it is a pack of like worksheets, and not of mazes that rise as a book's do."""
        if self.pack and any(key in given for key in _FOR_A_CLASS):
            return True
        if not self.pack or "corridor" in given or "pictures" in given:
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
        if self.pack or chapter.mazes or not (chapter.is_themed and is_long and is_ours):
            return [{}]
        return [{"stage": stage} for stage in (1, 2, 3)]

    def _check_length(self, counts: list[int], has_chapters: bool) -> None:
        total = sum(counts)
        if not all(counts) and not self.count and not self.pages:
            which = "each chapter a count" if has_chapters else "a count, such as --count 100"
            raise clash("length", f"the book has no length: give {which}, or a number of pages")
        is_listed = all(chapter.mazes for chapter in self.chapters)
        if all(counts) and ((self.pages and not is_listed) or self.count not in (0, total)):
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


def _scaled(lengths: list[int], fixed: list[int], total: int) -> list[int]:
    """The chapters with no ``fixed`` count keep their proportions, and make up a total."""
    free = [0 if count else length for length, count in zip(lengths, fixed)]
    shared_out(fixed, total)  # It refuses a total that leaves one empty.
    counts = list(fixed)
    # Each keeps one maze. Where the total grows, each keeps all.
    kept = free if total >= sum(lengths) else [min(one, 1) for one in free]
    rest = total - sum(fixed) - sum(kept)
    for at in [at for at, length in enumerate(free) if length]:
        share = rest * sum(free[: at + 1]) // sum(free) - rest * sum(free[:at]) // sum(free)
        counts[at] = kept[at] + share
    return counts


def _joined(shared: Values, own: Values) -> Values:
    """A chapter's own task or questions take the place of either at the top."""
    return shared | ({"task": "", "questions": ""} if has_task(own) else {}) | own


def _texts(options: list[Option], values: Values) -> dict[str, str]:
    return {one.key: one.write(values[one.key]) for one in options if one.key in values}

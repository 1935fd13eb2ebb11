"""How many mazes each chapter had, and the areas that they had to fit. Lengths are in points."""

from __future__ import annotations

from ...core.errors import HedgerowError
from ...core.papers import INCH, paper_points
from ...maze.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Values = dict[str, Any]
    Area = tuple[float, float]  # A width and a height.

_MOST_MAZES, _MOST_PAGES = 3000, 828


def refusal(cause: str) -> HedgerowError:
    return HedgerowError(f"this spec gives no book in version 1, as {cause}")


class Chapter:
    """`lay_out` gives it its mazes' ``numbers`` in the book, and their areas."""

    numbers = range(0)
    maze_area = answer_area = (0.0, 0.0)

    def __init__(self, top: Values, own: Values) -> None:
        values = dict(top, **own)
        self.count: int = own.get("count", 0)
        self.has_title = bool(own.get("title") or own.get("stage"))
        self.theme: str = values.get("theme", "").replace("hedgehog", "")
        self.is_for_children = self.theme not in ("", "plain")
        usual_ages = "4-8" if self.is_for_children else "adult" if self.theme else ""
        self.ages: str = values.get("ages", usual_ages)
        self.sizes, self.grids, self.shapes, self.algorithms, self.pairs = [
            values.get(key, []) for key in ("sizes", "grids", "shapes", "algorithms", "pairs")
        ]
        self.lines, self.pictures, self.style = [
            values.get(key, "") for key in ("lines", "pictures", "style")
        ]
        self.corridor: float = values.get("corridor", 0)
        self.challenge: int = values.get("challenge", 0)
        self.levels: int = values.get("levels", 1)
        given = [one for one in (Options.levels, Options.braid, Options.weave) if one.key in values]
        self.options = {one.key: one.write(values[one.key]) for one in given}
        self.weave = self.options.pop("weave", "")
        named = [self.sizes, self.grids, self.shapes, self.algorithms, self.weave]
        self.names_its_kinds = any(named) or "levels" in values
        self.has_pairs = bool(self.pairs) or (
            self.is_for_children and not (self.lines or self.pictures)
        )

    def size_at(self, index: int) -> str:
        return self.sizes[index * len(self.sizes) // len(self.numbers)] if self.sizes else ""


def stages(top: Values) -> list[Values]:
    """The chapters that a long themed book got if it had none."""
    one = Chapter(top, {})
    is_long = top.get("count", 0) >= 24 or top.get("pages", 0) >= 48
    is_ours = not (top.get("pack") or one.sizes or one.lines or one.pictures)
    return [{"stage": stage} for stage in (1, 2, 3)] if one.theme and is_long and is_ours else []


def lay_out(top: Values, chapters: list[Chapter]) -> None:
    counts, per_page = _counts(top, chapters), top.get("per_page", 1)
    pages = top.get("pages") or _pages(top, chapters, counts)
    if top.get("pack"):
        (width, height), inside, outside = paper_points(top["pack"]), 0.5, 0.5
    elif pages <= _MOST_PAGES:
        width, height = [side * INCH for side in top.get("trim", (8.5, 11))]
        outside = 0.57 if top.get("printer") == "lulu" else 0.5 if width >= 7 * INCH else 0.375
        gutter = 0.375 + 0.125 * len([most for most in (150, 300, 500, 700) if pages > most])
        inside = max(gutter, outside) + 0.125
    else:
        raise refusal(f"it has {pages} pages")
    unit = min(max(min(width, height * 0.8) / 52, 8), 11.5)
    width, height = width - (inside + outside) * INCH, height - 2 * outside * INCH - 2 * unit
    maze = _part(width, height, per_page, 1.8 * unit)
    answer = _part(width, height - 3.2 * unit, top.get("answers_per_page", 4), 1.3 * unit)
    heading, foot = {1: (1.5, 0), 2: (1.25, 1.3), 4: (1.05, 1.3)}[per_page]
    for at, chapter in enumerate(chapters):
        above = heading * (3.7 if chapter.is_for_children else 1.9)
        chapter.numbers = range(sum(counts[:at]) + 1, sum(counts[: at + 1]) + 1)
        chapter.maze_area = maze[0], maze[1] - (above + foot) * unit
        chapter.answer_area = answer[0], answer[1] - 1.4 * unit


def _part(width: float, height: float, count: int, gap: float) -> Area:
    few, many = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}[count]
    columns, rows = (many, few) if width > height else (few, many)
    return (width + gap) / columns - gap, (height + gap) / rows - gap


def _counts(top: Values, chapters: list[Chapter]) -> list[int]:
    """The chapters with no count share the rest of the book's, or as many pages as are left."""
    count, pages, per_page = top.get("count", 0), top.get("pages", 0), top.get("per_page", 1)
    own = [chapter.count for chapter in chapters]
    free = [at for at, one in enumerate(own) if not one]

    def shared(steps: int, step: int) -> list[int]:
        return [one or (steps + free.index(at)) // len(free) * step for at, one in enumerate(own)]

    steps = len(free)
    most = _MOST_MAZES + 1 if free else -1  # One too many, which is then refused.
    while steps <= most and _pages(top, chapters, shared(steps, per_page)) <= pages:
        steps += 1
    counts = shared(steps - 1, per_page) if pages else shared(count - sum(own), 1)
    is_clash = count not in (0, sum(counts)) or (pages and (count or not free))
    if is_clash or min(counts) < 1 or sum(counts) > _MOST_MAZES:
        raise refusal("its counts and pages settle no length within the limits")
    if max([0] + top.get("swaps", [])) > sum(counts):
        raise refusal("swaps names a maze that it lacks")
    return counts


def _pages(top: Values, chapters: list[Chapter], counts: list[int]) -> int:
    is_bound, has_blank_backs = not top.get("pack"), top.get("blank_backs")
    themes = [one.theme for one in chapters if one.theme]
    theme = top["theme"] if top.get("theme") in themes else "".join(themes[:1])
    is_for_children = is_bound and theme not in ("", "plain")

    def turned(pages: int) -> int:
        return pages + pages % 2 if is_bound or has_blank_backs else pages

    has_contents = any(one.has_title for one in chapters)
    pages = 0 if not is_bound else 6 if is_for_children and has_contents else 4
    for chapter, count in zip(chapters, counts):
        if chapter.has_title and is_bound:
            pages = turned(pages) + 1
        filled = -(-count // top.get("per_page", 1))
        pages = turned(pages) + 2 * filled - 1 if has_blank_backs else pages + filled
    pages = turned(pages) - (-sum(counts) // top.get("answers_per_page", 4))
    return turned(pages) + 1 if is_for_children else pages  # The last is the certificate.

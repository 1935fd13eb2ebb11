"""What a cover is made of: its colours, its scene, its words, and the book's mazes and pictures."""

from __future__ import annotations

from ...core.errors import HedgerowError
from ...core.papers import INCH
from ...draw.scene.world_table import ROWS
from ...draw.scene.worlds import world_of
from ...draw.style import Style
from ...draw.task.instruction import shown_labels
from ...draw.themes.table import THEMES, pair_named
from ...language.covers import CoverLanguage
from ...maze.ages import ADULT
from ...maze.making import build
from ...maze.options import Request
from ...maze.recipe import Recipe
from ...maze.task.sequences import Spell
from ..options import ABSTRACTS
from ..painting import figure_of, paint
from ..palettes import WHITE, Palette, palette_for
from ..typesetting import Typesetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...draw.drawing import Drawing
    from ...draw.scene.worlds import World
    from ...draw.theme import Pair
    from ..entries import Entry
    from ..frames import Box
    from ..pages import Designer

_BEST_CELLS = 260  # On the front, a maze of about so many cells still reads as a thumbnail.
_LONGEST_CARD = 10  # In characters.
_HEADS = ("boy", "girl", "man-cook")  # So large, a head with no body makes a poor hero.
_ROADS = (False, False, True)  # The kind of the first sample, if the book has it.
_NO_NAMES = ("boy", "girl", "baby", "fairy", "t")  # In a title, these seldom mean a hero.
_GRIDS = {"rings": "polar", "hexagons": "hex", "triangles": "triangle"}


class FrontPicture:
    """The publisher's front, as a host has read it: the data URI of a JPEG, and its pixels."""

    def __init__(self, data: str, width: int, height: int) -> None:
        self.data = data
        self.width = width
        self.height = height


class Jacket:
    """The choices that the spec leaves open are made here, by the sheet number.

    pair      the hero and the goal of its landscape, or None
    abstract  otherwise the name of its scene
    practice  what a workbook's front shows on cards
    readers   for whom it is, in words, or nothing
    notes     what the publisher should know of the cover, by the keys of the page
    """

    has_art = True

    def __init__(self, design: Designer, picture: FrontPicture | None = None) -> None:
        self.design = design
        self.book = book = design.book
        book.check_cover()
        self.layout = book.layout or "scene"
        if book.cover_scene and self.layout != "scene":
            problem = f"the layout {self.layout} has no cover_scene"
            raise HedgerowError(f"{problem}: leave one of them out")
        self.picture = picture
        self.height = book.trim[1] * INCH
        self.unit = min(book.trim[0] * INCH, 0.8 * self.height) / 52
        self.notes: dict[str, str] = {}
        self.words = CoverLanguage(book.language)
        self.say = self.words.say
        self.count = str(len(design.entries))
        self.noun = self.say("count." + book.words.plural(len(design.entries)))
        self._read_ages()
        self.is_workbook = bool(book.subject)
        self.pair, self.abstract = self._scene() if self.layout == "scene" else (None, "")
        is_quiet = not (self.pair or (self.is_for_children and not self.abstract))
        self.palette = palette = Palette(book.palette or palette_for(book.sheet), is_quiet)
        is_dark = self.layout == "pattern"
        self.ground, self.on_ground = (
            (palette.dark, WHITE) if is_dark else (palette.ground, palette.ink)
        )
        self.practice = self._practice() if self.is_workbook and self.has_art else []

    def setter(self, drawing: Drawing, colour: str) -> Typesetter:
        setter = Typesetter(drawing, self.design.measure, self.book.is_rtl)
        setter.face = "friendly" if self.is_for_children else "elegant"
        setter.colour = setter.heading_colour = colour
        return setter

    def world(self) -> World:
        assert self.pair
        return world_of(Recipe(5, 6, 1, {"scene": True}), Style(pair=self.pair.name))

    def art_names(self) -> list[str]:
        """The pictures that it reads, beside those of the book's own pages."""
        own = [self.pair.start, self.pair.goal] + self.world().art() if self.pair else []
        return own + list(self.book.theme.stars)

    def paint_maze(self, drawing: Drawing, area: Box) -> None:
        """One of the book's own, in colour."""
        if self.has_art:
            entry = min(self.design.entries, key=self._rank)
            drawing.add(paint(figure_of(entry), entry.painter.for_the_cover(), area, False)[0])

    def cast(self, count: int) -> list[str]:
        """The theme's stars. The sheet number says with which they begin."""
        stars = list(self.book.theme.stars) or (
            [self.pair.start, self.pair.goal] if self.pair else []
        )
        first = self.book.sheet % max(len(stars), 1)
        return (stars[first:] + stars[:first])[:count] if self.has_art else []

    def samples(self, count: int) -> list[int]:
        """Mazes by their indexes, from easy to hard, and of different kinds if there are any."""
        entries = self.design.entries
        kinds = [(bool(one.shape), one.is_round, "scene" in one.features) for one in entries]
        chosen: list[int] = []
        for step in range(min(count, len(entries)) if self.has_art else 0):
            wanted = len(entries) * (2 * step + 1) // (2 * count)
            shown, ranks = [kinds[at] for at in chosen], []
            for at, one in enumerate(entries):
                is_unfit = one.is_hidden or ("task" in one.features and not self.is_workbook)
                is_stale = kinds[at] in shown if step else kinds[at] != _ROADS
                ranks.append((at in chosen, is_unfit, is_stale, abs(at - wanted), at))
            chosen.append(min(ranks)[-1])
        return sorted(chosen)

    def _scene(self) -> tuple[Pair | None, str]:
        """The theme's stars take turns, and each its own pairs. Those that she names come first."""
        book, number = self.book, self.book.sheet - 1
        if book.cover_scene in ABSTRACTS:
            return None, book.cover_scene
        if book.cover_scene:
            return pair_named(book.cover_scene), ""
        if not self.is_for_children:
            # It promises no kind of cell that the book's own choice of grids has left out.
            named = [grid for one in book.chapters for grid in one.grids or _GRIDS.values()]
            names = [name for name in ABSTRACTS if name not in _GRIDS or _GRIDS[name] in named]
            return None, names[number % len(names)]
        own = [pair_named(name) for chapter in book.chapters for name in chapter.pairs]
        theme = book.theme if book.theme.pairs else THEMES["animals"]
        if own := own or _named_in(book.title, theme.cast):
            return own[number % len(own)], ""
        casts = [
            [pair for pair in theme.cast if pair.start == star]
            or [pair for pair in theme.cast if pair.goal == star]
            for star in theme.stars
        ]
        casts = [[pair for pair in pairs if pair.start not in _HEADS] for pairs in casts]
        casts = [pairs for pairs in casts if pairs]
        pairs = casts[number % len(casts)]
        return pairs[number // len(casts) % len(pairs)], ""

    def _practice(self) -> list[str]:
        """Up to three of the book's own questions, numbers, letters or words."""
        entries, texts = self.design.entries, []
        for at in sorted({len(entries) * sixths // 6 for sixths in (1, 3, 5)}):
            recipe = entries[at].recipe()
            task = recipe.task
            if isinstance(task, Spell):
                texts += [] if task.is_secret else list(task.words)
            elif task and not task.things and len(texts) < 3:
                maze = build(recipe)
                labels = shown_labels(maze, self.book.words)
                cells = [cell for cell in maze.solution() if labels[cell]]
                asked = [labels[cell] for cell in cells if cell in maze.answers]
                asked = [one for one in asked if len(one) <= _LONGEST_CARD and one not in texts]
                texts += sorted(asked)[-1:] if task.asks else [labels[cell] for cell in cells[:3]]
        texts = [one for at, one in enumerate(texts) if one not in texts[:at]]
        texts = [one for one in texts if len(one) <= _LONGEST_CARD][:3]
        is_riddle = self.pair and self.book.subject in ("questions", "spell")
        return texts or (["?"] * 3 if is_riddle else [])

    def _rank(self, entry: Entry) -> tuple[bool, bool, int]:
        """The lowest is for the front: a shape for a child, and a round maze for an adult."""
        is_wanted = bool(entry.shape) if self.is_for_children else entry.is_round
        return entry.is_hidden, not is_wanted, abs(entry.cells - _BEST_CELLS)

    def _read_ages(self) -> None:
        """``ages`` are as the front has them, such as 4-8 with a dash. Adults have none."""
        book = self.book
        ranges = [Request.ages.read(one.ages) for one in book.chapters if one.ages]
        youngest, oldest = min([ADULT] + [a for a, _ in ranges]), max([0] + [b for _, b in ranges])
        self.is_for_adults = bool(ranges) and youngest == ADULT
        self.is_for_children = book.is_for_children
        self.ages = "" if youngest == ADULT else f"{youngest}\u2013{oldest}"
        if self.ages and oldest in (youngest, ADULT):
            self.ages = str(youngest) + ("+" if oldest == ADULT else "")
        self.readers = f"{self.say('ages')} {self.ages}" if self.ages else ""
        self.readers = self.say("adults") if self.is_for_adults else self.readers


def _named_in(title: str, pairs: Sequence[Pair]) -> list[Pair]:
    """Those whose hero or world an English title names, as Unicorn Mazes or Farm Mazes does."""
    words = "".join([one if "a" <= one <= "z" else " " for one in title.lower()]).split()
    words = [word for word in words + [one.rstrip("s") for one in words] if word not in _NO_NAMES]
    at_home = [name for word in words if word in ROWS for name in ROWS[word][4].split()]
    return [one for one in pairs if one.name in at_home or one.name.split("-")[0] in words]


class BareJacket(Jacket):
    """Without the mazes and the art, which are slow to draw. It has the same notes."""

    has_art = False

"""The looks of a book's mazes, and the inks that it is printed with."""

from __future__ import annotations

from ..core.papers import MM
from ..draw.choice import plate_type
from ..draw.drawing import Path, lightness, mix
from ..draw.plate import LARGEST_CELL, Plate
from ..draw.scene.portrait import VERGE, PortraitPlate
from ..draw.scene.worlds import world_of
from ..draw.style import Style
from ..draw.task.things import things_of
from ..draw.theme import USUAL_THEME
from ..draw.themes.table import THEMES
from ..grids.corridor import WALL_POINTS, WALL_SHARE
from ..maze.ages import ADULT
from ..maze.sizing.paper_space import corridor_for
from .printer import LEAST_LINE, LEAST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing, Row
    from ..draw.figure import Figure
    from ..draw.theme import Pair, Theme
    from ..maze.recipe import Recipe
    from .frames import Box
    from .spec import Book, Chapter

BLACK, WHITE = "#000000", "#ffffff"
PALE_GREY = "#e5e5e5"  # A press may lose less than 10% of black.
_ANSWER_WALLS = "#808080"  # The walls of an answer are grey, so that a black route stands out.
_CHILDS_WALL = 0.065  # Of the finest corridor. Bold walls stand out from the pictures round them.
_ANSWER_ROUTE = "#d7301f"
_DRAWN_ROUTE = "#a6a6a6"  # In black ink, that of an example and of a task's first step.
_HIDDEN_FILL = 0.2  # Of its ink, in which a hidden picture's route is painted.
_FINE_CELL = 20  # An answer with narrower cells, in points, has no room for the corridor style.
_ROUNDED_BELOW = 300  # A child's maze with fewer cells has rounded walls.
_OLDEST_CHILD = 8  # In a book with no theme, mazes for older children have square corners.
# The sizes that are tried for a pair's pictures, each with the share of its size that the maze
# must then keep. The first is only for a wide area, where they can stand beside the maze.
_PAIR_SIZES = ((2.3, 0.96), (1.7, 0.88), (1.35, 0.8), (1.05, 0.7), (0.8, 0), (0.55, 0))
_AT_NO_COST = 0.96  # Of a maze's size with no pictures. Smaller ones would gain it nothing.


class Painter:
    """Gives a maze of a chapter its looks.

    ``corridor`` is the least width that the pair's pictures must leave, in millimetres.
    ``line`` is the weight in points of every wall, rim and road's edge in the book.
    """

    # Whether a solved maze is drawn as its page has it, and not as the key does.
    is_example = False

    def __init__(self, book: Book, chapter: Chapter, pair: Pair | None = None) -> None:
        self.in_colour = book.colour
        self.pair = pair
        self.corridor = chapter.finest
        share = _CHILDS_WALL if book.theme.pairs else WALL_SHARE
        finest = max(min([one.finest for one in book.chapters]), corridor_for(ADULT))
        self.line = WALL_POINTS + share * MM * finest
        self.is_illustrated = chapter.is_illustrated
        self._theme = theme_of(chapter).name
        self._is_soft = chapter.is_illustrated or (
            not chapter.is_themed and chapter.years[1] <= _OLDEST_CHILD
        )
        self._language = book.language
        self._looks = chapter.looks

    def for_the_cover(self) -> Painter:
        """A copy that paints an example, in colour. MicroPython has no module `copy`."""
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        twin.in_colour = twin.is_example = True
        return twin

    def things(self, recipe: Recipe) -> dict[str, str]:
        """The pictures of a task's things, by their labels."""
        return things_of(recipe, Style(**self._story(bool(recipe.scene))))

    def art_names(self, recipe: Recipe) -> list[str]:
        """Nearly all that it will ask of `art_named`, for a page to fetch side by side."""
        style = Style(ink=None if self.in_colour else "black", **self._story(bool(recipe.scene)))
        pair = style.pair_for(recipe)
        names = list(self.things(recipe).values()) + ([pair.start, pair.goal] if pair else [])
        has_world = recipe.scene or (self.pair and self.is_illustrated)
        return names + (world_of(recipe, style).art() if has_world else [])

    def plate(self, figure: Figure, area: Box, is_answer: bool) -> Plate:
        if is_answer:
            return self._answer(figure, area)
        kind, recipe = plate_type(figure), figure.maze.recipe
        usual = min(area.width, 0.8 * area.height) / (1300 if self.is_example else 1800)
        if recipe.genre.has_roads or not self.pair:
            is_hedgehog = self._theme == USUAL_THEME.name
            return self._maze(kind, figure, min(max(usual, 0.12), 0.32), 1 if is_hedgehog else 0.8)
        # A child's maze of any kind stands in its pair's world, unless its labels need that room.
        has_world = self.is_illustrated and not (self.is_example or recipe.genre.route_is_picture)
        room = area.grown(-VERGE if has_world else 0)
        whole = min(room.width / figure.width, room.height / figure.height)
        whole = min(whole, LARGEST_CELL / figure.tiling.cell)
        for share, kept in _PAIR_SIZES[0 if area.width > area.height else 1 :]:
            plate = self._maze(PortraitPlate if has_world else kind, figure, usual, share)
            scale = plate.fit(area.width, area.height)
            if plate.task and plate.task.least_scale:
                words = height_of(plate.task.rows(False, task_zoom(area), area.width))
                is_enough = plate.fit(area.width, area.height - words) >= plate.task.least_scale
            else:
                is_enough = plate.clearance(scale) >= self.corridor * MM
                is_enough = is_enough or scale >= _AT_NO_COST * whole
            if scale >= kept * whole and (is_enough or self.is_example):
                return plate
        return self._maze(kind, figure, usual, share) if recipe.task else plate

    def _maze(self, kind: type[Plate], figure: Figure, size: float, zoom: float) -> Plate:
        looks = self._story(kind is not Plate)
        looks["style"] = self._style(figure)
        if not self.in_colour:
            looks.update(wall_colour=BLACK, route_colour=_DRAWN_ROUTE)
        plate = self._plate(kind, figure, (size, zoom), looks)
        plate.line, plate.fills_room = self.line, not self.is_example
        if self._theme == "plain" and kind is Plate:
            plate.tint = ""
        elif plate.tint not in ("", WHITE) and not self.in_colour:
            plate.tint = PALE_GREY
        return plate

    def _answer(self, figure: Figure, area: Box) -> Plate:
        """It has no landscape and no art behind its walls, which at its size would be blots."""
        recipe, is_fine = figure.maze.recipe, area.width / figure.grid.width < _FINE_CELL
        route, is_hidden = _ANSWER_ROUTE if self.in_colour else BLACK, recipe.genre.route_is_picture
        looks = self._story(recipe.genre.has_roads)
        if not (recipe.genre.has_roads or recipe.task):  # The story also chooses a task's things.
            looks = {"theme": "plain"}
        looks["style"] = "thin" if is_fine else self._style(figure)
        looks["wall_colour"] = _ANSWER_WALLS
        looks["route_colour"] = mix(WHITE, route, _HIDDEN_FILL) if is_hidden else route
        size = max(min(area.width, 0.8 * area.height) / 2000, 0.08)
        plate = self._plate(plate_type(figure), figure, (size, 0.6 if recipe.task else 1), looks)
        plate.art, plate.line, plate.is_bare = None, LEAST_LINE, True
        plate.tint = WHITE if recipe.genre.has_setting else ""
        plate.shows_tunnels = is_fine and bool(figure.maze.bridges)
        plate.thread = route if is_hidden else ""
        return plate

    def _story(self, has_world: bool) -> dict[str, str | None]:
        """What chooses its pictures. A pair from another theme brings its own world."""
        if not self.pair:
            return {"theme": "plain" if self.is_illustrated and not has_world else self._theme}
        theme = self.pair.theme if has_world else self._theme
        return {"theme": theme if self.is_illustrated else None, "pair": self.pair.name}

    def _style(self, figure: Figure) -> str | None:
        """Roads, outlines, bridges and tasks show best in the style that a plate gives them."""
        recipe = figure.maze.recipe
        is_plain = not (recipe.has_outline or recipe.weave or recipe.genre.has_roads or recipe.task)
        is_rounded = self._is_soft and is_plain and figure.grid.cells < _ROUNDED_BELOW
        return self._looks.get("style", "rounded" if is_rounded else None)

    def _plate(
        self,
        kind: type[Plate],
        figure: Figure,
        marks: tuple[float, float],
        looks: dict[str, str | None],
    ) -> Plate:
        style = Style(language=self._language, ink=None if self.in_colour else "black", **looks)
        return kind(figure, style, marks[0], LEAST_LINE, LEAST_TEXT, marks[1])


def task_zoom(area: Box) -> float:
    """Of the words above a task's maze."""
    return min(area.width / 500, 1)


def height_of(rows: list[Row]) -> float:
    return sum([1.4 * row[1] for row in rows])


def theme_of(chapter: Chapter) -> Theme:
    """With no theme, only children get the hedgehog."""
    is_for_adults = not chapter.is_themed and chapter.years[0] == ADULT
    return THEMES.get("plain" if is_for_adults else chapter.theme, USUAL_THEME)


def for_the_press(drawing: Drawing, in_colour: bool) -> Drawing:
    """The same drawing, with no line that is too fine, and in greys unless it is in colour."""
    greys = ("", BLACK, WHITE)  # Nearly all of the line art's.
    for path in drawing.paths:
        if isinstance(path, Path):
            path.width = max(path.width, LEAST_LINE / path.scale) if path.stroke else path.width
            if not (in_colour or (path.stroke in greys and path.fill in greys)):
                path.stroke, path.fill = _grey(path.stroke), _grey(path.fill)
    return drawing


def _grey(colour: str) -> str:
    """Dark inks become solid black, and faint ones white, since a press would blotch either."""
    if not colour:
        return ""
    level = lightness(colour)
    level = 0 if level < 95 else 255 if level > 240 else min(level, 229)
    return "#" + f"{level:02x}" * 3

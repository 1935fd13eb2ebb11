"""Paints a themed maze: its pair as large as the page can spare, and scenery in what is left."""

from __future__ import annotations

from ...core.papers import MM
from ..inks import ANSWER_WALLS, BLACK, FINE_CELL, Painter
from ..ornaments import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.drawing import Drawing
    from ...draw.figure import Figure
    from ...draw.plate import Plate
    from ...draw.theme import Pair, Theme
    from ..entries import Entry
    from ..frames import Box
    from ..spec import Book, Chapter

# What stands along the foot of a page that a wide maze does not fill.
SCENERY = {
    "animals": ("deciduous-tree", "tulip", "mushroom", "sunflower", "herb"),
    "sea": ("coral", "spiral-shell", "bubbles", "blowfish", "tropical-fish"),
    "dinosaurs": ("palm-tree", "volcano", "rock", "herb", "egg"),
    "space": ("glowing-star", "ringed-planet", "comet", "sparkles", "crescent-moon"),
    "vehicles": ("house", "evergreen-tree", "deciduous-tree", "construction", "fuel-pump"),
    "food": ("cherries", "grapes", "lemon", "strawberry", "cupcake"),
    "fairy-tales": ("mushroom", "rose", "sparkles", "evergreen-tree", "crown"),
    "seasons": ("tulip", "sunflower", "maple-leaf", "evergreen-tree", "mushroom"),
    "birthday": ("balloon", "cupcake", "wrapped-gift", "party-popper", "candy"),
    "feasts": ("candle", "wrapped-gift", "sparkles", "red-paper-lantern", "glowing-star"),
}
_MARK_HEIGHT = 290  # Of a pair's picture with its arrow, in the units of marks.
_MOST_GROWTH = 2.1  # Of the pictures, where a maze leaves room.
_ROUNDED_BELOW = 300  # A child's maze with fewer cells has rounded walls.
_HIDDEN_ROUTE = "#707070"  # In black, so thick a route would soak the paper.


class ThemedPainter(Painter):
    """``corridor`` is the least width that the pair's pictures must leave, in millimetres."""

    def __init__(
        self,
        book: Book,
        chapter: Chapter,
        pair: Pair | None,
        corridor: float = 0,
        is_example: bool = False,
    ) -> None:
        super().__init__(book, chapter)
        self.pair = pair
        self.corridor = corridor
        self.is_example = is_example
        self.theme = chapter.theme
        self._is_illustrated = chapter.is_illustrated

    def plate(self, figure: Figure, area: Box, is_answer: bool) -> Plate:
        if figure.maze.recipe.genre.has_roads:
            pair = self.pair.name if self.pair else None
            return self._scene(figure, is_answer, theme=self.theme, pair=pair)
        if is_answer:
            return self._answer(figure, area)
        usual = min(area.width, 0.8 * area.height) / 2300
        if not self.pair:
            return self._maze(figure, usual)
        scale = min(area.width / figure.width, 100 / figure.tiling.cell)
        size = min((area.height - figure.height * scale) / (2 * _MARK_HEIGHT), _MOST_GROWTH * usual)
        if size > 1.1 * usual:  # Larger pictures may also take from the width, which is worse.
            plate = self._maze(figure, size)
            if plate.fit(area.width, area.height) > 0.94 * scale and self._is_wide(plate, area):
                return plate
        for share in (1, 0.7, 0.45):  # A picture that must stand beside the maze gives way to it.
            plate = self._maze(figure, share * usual)
            if self._is_wide(plate, area):
                break
        return plate

    def _is_wide(self, plate: Plate, area: Box) -> bool:
        return (
            self.is_example
            or plate.clearance(plate.fit(area.width, area.height)) >= self.corridor * MM
        )

    def decorate(self, drawing: Drawing, area: Box, height: float, sheet: int) -> Box:
        side = min(0.7 * (area.height - height), area.width / 5.6)
        if self.theme not in SCENERY or side < area.width / 9:
            return area
        own = (self.pair.start, self.pair.goal) if self.pair else ()
        names = [name for name in SCENERY[self.theme] if name not in own]
        for at in range(4):
            x, name = area.left + area.width * (at + 0.5) / 4, names[(sheet + at) % len(names)]
            drawing.paths += picture(name, x, area.bottom - side / 2 - 2, side, self.in_colour)
        return area.less(0, 1.15 * side)

    def _maze(self, figure: Figure, mark_size: float) -> Plate:
        looks = {"theme": "plain", "wall_colour": None if self.in_colour else BLACK}
        if self.pair:
            looks.update(theme=self.theme if self._is_illustrated else None, pair=self.pair.name)
        plate = self._plate(figure, mark_size, self._style(figure), **looks)
        if not self._is_illustrated:
            plate.tint = ""
        return plate

    def _answer(self, figure: Figure, area: Box) -> Plate:
        """It has arrows alone, and no art: at its size, pictures would be blots."""
        route = _HIDDEN_ROUTE if figure.maze.recipe.genre.route_is_picture else BLACK
        is_fine = area.width / figure.grid.width < FINE_CELL
        plate = self._plate(
            figure,
            max(min(area.width, 0.8 * area.height) / 2000, 0.08),
            "thin" if is_fine else self._style(figure),
            theme="plain",
            wall_colour=ANSWER_WALLS,
            route_colour=None if self.in_colour else route,
        )
        plate.art, plate.tint = None, ""
        plate.shows_tunnels = is_fine and bool(figure.maze.bridges)
        return plate

    def _style(self, figure: Figure) -> str:
        recipe = figure.maze.recipe
        is_soft = self._is_illustrated and figure.grid.cells < _ROUNDED_BELOW
        usual = "rounded" if is_soft and not (recipe.has_outline or recipe.weave) else ""
        return self._looks.get("style", usual)


def pairs_of(entries: list[Entry]) -> list[Pair]:
    """Of those mazes that have one."""
    painters = [entry.painter for entry in entries]
    return [one.pair for one in painters if isinstance(one, ThemedPainter) and one.pair]


def cast_of(pairs: list[Pair], theme: Theme) -> list[str]:
    """Pictures, each once: the starts of these pairs, the theme's own starts, and its scenery."""
    names: list[str] = []
    starts = [pair.start for pair in pairs + list(theme.book_pairs)]
    for name in starts + list(SCENERY[theme.name]):
        names += [] if name in names else [name]
    return names

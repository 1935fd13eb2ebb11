"""How a sheet looks. Nothing here changes the maze, so none of it is in the recipe."""

from __future__ import annotations

from ..core.errors import HedgerowError
from ..core.options import Choice, Flag, Share, read_line
from ..core.papers import Paper
from ..language.words import LANGUAGES

MAX_TITLE = 80
LANGUAGE = Choice("language", LANGUAGES)
PAPER = Paper("paper")
STYLE = Choice("style", ("thin", "rounded", "corridor"), {"walls": "thin", "corridors": "corridor"})
THICKNESS = Share("wall thickness", 0, low=20, high=500)
NAME_LINE = Flag("name line")
NO_CAPTION = Flag("no caption")
HEAT_MAP = Flag("heat map")
WALL_COLOUR = "#1b1b1b"
ROUTE_COLOUR = "#e8472b"
BACKGROUND = "#ffffff"


class Style:
    """Colours are #rrggbb. None is an option's default."""

    def __init__(
        self,
        title: object = None,
        name_line: object = False,
        no_caption: object = False,
        language: object = None,
        paper: object = None,
        style: object = None,
        heat_map: object = False,
        wall_thickness: object = None,
        wall_colour: str | None = None,
        route_colour: str | None = None,
        background: str | None = None,
    ) -> None:
        self.title = "" if title is None else read_line("title", title, MAX_TITLE)
        self.name_line = NAME_LINE.read(name_line)
        self.no_caption = NO_CAPTION.read(no_caption)
        self.language = LANGUAGE.default if language is None else LANGUAGE.read(language)
        self.paper = PAPER.default if paper is None else PAPER.read(paper)
        # Left open, it is the corridor style for a maze with bridges and thin walls for the rest.
        self.style = "" if style is None else STYLE.read(style)
        self.heat_map = HEAT_MAP.read(heat_map)
        self.can_spell = True  # Whether the writer's font has the letters of the maze's word.
        # In thousandths of a cell; 0 leaves it to the layout, which knows how large a cell is.
        self.thickness = 0 if wall_thickness is None else THICKNESS.read(wall_thickness)
        self.background = background or BACKGROUND
        self.wall_colour = wall_colour or (BACKGROUND if _is_dark(self.background) else WALL_COLOUR)
        self.route_colour = route_colour or ROUTE_COLOUR
        for name, colour in (("wall", self.wall_colour), ("route", self.route_colour)):
            if colour == self.background:
                problem = f"{name} colour {colour} is also the background"
                raise HedgerowError(problem + ", so it would not show: change one of them")


def _is_dark(colour: str) -> bool:
    red, green, blue = [int(colour[at : at + 2], 16) for at in (1, 3, 5)]
    return 3 * red + 6 * green + blue < 1100

"""The table of a sheet's looks. None of them changes the maze, so none is in the recipe.

The command's flags, a book's spec and the page all read this table. A look's ``applies_to`` says
what a format must have to show it: `WORDS`, a `PICTURE`, or pages of `PAPER`.
"""

from __future__ import annotations

from ..core.errors import HedgerowError, quote
from ..core.options import (
    Choice,
    Colour,
    File,
    FileName,
    Flag,
    Line,
    Share,
    declare,
    options_of,
    read_into,
)
from ..core.papers import Paper
from ..language import LanguageOption
from .drawing import grey, lightness
from .theme import USUAL_THEME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.recipe import Recipe
    from .own import OwnPicture
    from .photo import Photo
    from .theme import Pair

WORDS, PICTURE, PAPER = "words", "picture", "paper"
WALL_COLOUR = "#1b1b1b"
BACKGROUND = "#ffffff"
THEME_NAMES = (
    USUAL_THEME.name,
    "animals",
    "sea",
    "dinosaurs",
    "space",
    "vehicles",
    "food",
    "fairy-tales",
    "seasons",
    "birthday",
    "feasts",
    "plain",
)
_GREY_ROUTE = "#767676"
_LEAST_CONTRAST = 90  # Of 255. A theme's colour gives way on a background that is nearer to it.


class Address(Line):
    """The address of a web page, without what follows a #."""

    form = "URL"

    def read(self, value: object) -> str:
        address = super().read(value).split("#")[0]
        scheme, _, rest = address.partition("://")
        is_plain = all("!" <= letter <= "~" for letter in rest)
        if scheme.lower() not in ("http", "https") or rest[:1] in "/?:" or not is_plain:
            problem = f"{self.name} must be a web address in ASCII, like https://example.org/mazes/"
            raise HedgerowError(f"{problem}, not {quote(value)}")
        return address


class PhotoFile(File):
    """A user names a file, and the host puts a `photo.Photo` in its place."""

    def read(self, value: object) -> Photo:
        from .photo import Photo

        if not isinstance(value, Photo):
            raise HedgerowError(f"{self.name} must be the path of a file, not {quote(value)}")
        return value


class NameOrFile(File):
    """The host turns a user's word into the art's name, and a file into an `own.OwnPicture`."""

    form = "NAME|FILE"

    def read(self, value: object) -> str | OwnPicture:
        if isinstance(value, str) and not value.strip("abcdefghijklmnopqrstuvwxyz0123456789-"):
            return value
        from .own import OwnPicture

        if not isinstance(value, OwnPicture):
            raise HedgerowError(
                f"{self.name} must be a picture's name or a file, not {quote(value)}"
            )
        return value


class Looks:
    title = declare(Line("title", 80), "A heading.", (WORDS,))
    font = declare(
        FileName("font"), "A .ttf or .otf file for the title and --text, in any script.", (PICTURE,)
    )
    name_line = declare(Flag("name line"), "Add a line for a name and a date.", (WORDS,))
    no_caption = declare(Flag("no caption"), "Leave out the line that finds the maze.", (WORDS,))
    language = declare(LanguageOption("language"), "Of the words on the sheet.", (WORDS,))
    theme = declare(
        Choice("theme", THEME_NAMES, {"fairytales": "fairy-tales", "fairy": "fairy-tales"}),
        "Colours, a frame, and a start and a goal with their line.",
        (PICTURE,),
    )
    pair = declare(
        Line("pair", 60),
        "A start and a goal, such as rabbit-carrot. Otherwise the sheet number picks the theme's.",
        (PICTURE,),
    )
    hero = declare(
        NameOrFile("hero"),
        "Who starts: a picture's name, such as dog, or your own photo or clip art.",
        (PICTURE,),
    )
    goal = declare(NameOrFile("goal"), "What waits at the exit, likewise.", (PICTURE,))
    line = declare(Line("line", 140), "Your own sentence, in place of the pair's.", (WORDS,))
    paper = declare(Paper("paper", "a4"), "The size of the pages.", (PAPER,))
    style = declare(
        Choice(
            "style", ("thin", "rounded", "corridor"), {"walls": "thin", "corridors": "corridor"}, ""
        ),
        "Of the walls. It is thin unless given, or corridor for a maze with bridges.",
        (PICTURE,),
        in_books=True,
    )
    ink = declare(
        Choice("ink", ("colour", "black"), {"color": "colour", "grey": "black", "gray": "black"}),
        "In black ink, the art is a light line drawing.",
        (PICTURE,),
    )
    photo = declare(
        PhotoFile("photo"),
        "Walls as thick as a photo is dark. With no size given, a fine one is chosen.",
        (PICTURE,),
    )
    qr = declare(Flag("qr"), "Add a QR code that holds the maze's recipe or link.", (PICTURE,))
    qr_address = declare(
        Address("qr address", 2000),
        "Where the page is hosted. It adds a QR code that opens the maze there.",
        (PICTURE,),
    )
    heat_map = declare(
        Flag("heat map"), "Colour each cell by its distance from the start.", (PICTURE,)
    )
    wall_thickness = declare(  # If it is 0 the plate decides, which knows how large a cell is.
        Share("wall thickness", low=20, high=500), "As a share of a cell.", (PICTURE,)
    )
    wall_colour = declare(
        Colour("wall colour"), "Such as navy or 1a5fb4.", (PICTURE,), ("wall-color",)
    )
    route_colour = declare(
        Colour("route colour", "#e8472b"), "Of the solution.", (PICTURE,), ("route-color",)
    )
    background = declare(Colour("background", BACKGROUND), "Behind the maze.", (PICTURE,))


LOOKS = options_of(Looks)


class Style(Looks):
    """A value for each look. Every value may be given as text, and None is a look's default.

    ``own_theme`` is the theme that ``theme`` names. ``own_pair`` is None unless a pair was named.
    ``own_names`` are those of the hero and the goal, each empty unless it is a picture of the art.
    """

    def __init__(self, **given: object) -> None:
        read_into(self, LOOKS, given)
        self.qr = self.qr or bool(self.qr_address)
        self.is_black = self.ink == "black"
        self.own_names = [one if isinstance(one, str) else "" for one in (self.hero, self.goal)]
        self.own_theme = USUAL_THEME
        self.own_pair: Pair | None = None
        if self.pair or self.theme != USUAL_THEME.name:
            self._find_theme()
        self.has_wall_colour = bool(self.wall_colour)  # Whether the user chose one.
        self._settle_colours(given.get("route_colour") is not None)
        if self.photo and (self.wall_thickness or self.style not in ("", "thin")):
            other = "wall thickness" if self.wall_thickness else "style"
            raise HedgerowError(f"a photo decides how the walls are drawn: leave the {other} out")
        for name, colour in (("wall", self.wall_colour), ("route", self.route_colour)):
            if colour == self.background:
                problem = f"{name} colour {colour} is also the background"
                raise HedgerowError(problem + ", so it would not show: change one of them")

    def inked(self, colour: str) -> str:
        """One of our own colours, as this ink prints it."""
        return grey(colour) if self.is_black else colour

    def pair_for(self, recipe: Recipe) -> Pair | None:
        """The pair that was named or else the theme's, with the user's own hero and goal."""
        pair = self._usual_pair(recipe)
        if not (pair and (self.hero or self.goal)):
            return pair
        from .themes.own_pair import OwnPair, suiting

        hero, goal = self.own_names
        pair = self.own_pair or suiting(
            pair, self.own_theme, recipe, hero if self.hero else None, goal
        )
        is_same = self.hero in ("", pair.start) and self.goal in ("", pair.goal)
        return pair if is_same else OwnPair(pair, hero, goal)

    def line_for(self, pair: Pair | None) -> str:
        """A title may tell another story, so it replaces the line of a pair that was not named."""
        if self.line or not pair or (self.title and not self.own_pair):
            return self.line
        return pair.line(self.language)

    def _usual_pair(self, recipe: Recipe) -> Pair | None:
        """With no theme, a genre that tells a story borrows a pair."""
        if recipe.genre.needs_pair and not self.own_theme.is_decorated:
            from .themes.table import borrowed_pair

            return borrowed_pair(recipe)
        return self.own_pair or self.own_theme.pair_for(recipe)

    def _find_theme(self) -> None:
        """A pair that is named with no theme brings its own."""
        from .themes.table import THEMES, pair_named

        if self.pair and self.theme == "plain":
            raise HedgerowError("the theme plain has arrows alone: leave the pair out")
        if self.pair:
            self.own_pair = pair_named(self.pair, self.theme)
            self.theme = self.theme if self.theme in THEMES else self.own_pair.theme
        self.own_theme = THEMES[self.theme]

    def _settle_colours(self, has_route: bool) -> None:
        """The user's colours come first, then the ink's, then the theme's."""
        theme, paper = USUAL_THEME if self.is_black else self.own_theme, lightness(self.background)

        def shown(colour: str) -> str:
            return colour if colour and abs(lightness(colour) - paper) >= _LEAST_CONTRAST else ""

        usual = BACKGROUND if paper < 110 else WALL_COLOUR
        self.wall_colour = self.wall_colour or shown(theme.wall) or usual
        self.title_colour = shown(theme.title) or self.wall_colour
        self.tint_colour = self.inked(theme.tint)
        if not has_route and self.is_black:
            self.route_colour = _GREY_ROUTE
        elif not has_route:
            self.route_colour = shown(theme.route) or self.route_colour

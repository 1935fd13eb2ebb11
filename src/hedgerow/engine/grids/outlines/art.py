"""A picture that belongs to an outline or stands for an opening. It never decides a cell."""

from __future__ import annotations

from ...core.assets import art_file, read_asset, read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Box = tuple[float, float, float, float]  # Left, top, right and bottom.

# It is printed on whatever shows one of Fluent Emoji's pictures. It holds names alone, so it needs
# no translation.
CREDIT = "Fluent Emoji \u00a9 Microsoft Corporation (MIT)"

_read: dict[str, NamedArt] = {}  # A scene asks for some twenty pictures each time it is painted.


class Art:
    """Flat shapes of colour, or else a raster image. ``box`` holds it, in its own units.

    parts  in painting order: path data, a colour, and whether what is inside twice is a hole
    image  a data URI, for colour ink. It is already light enough to lie behind walls
    grey   the same for black ink

    A stencil's art fills the stencil's own width and height, so the two need no further fitting.
    """

    def __init__(
        self,
        box: Box,
        parts: Sequence[tuple[str, str, bool]] = (),
        image: str = "",
        grey: str = "",
    ) -> None:
        self.box = box
        self.parts = parts
        self.image = image
        self.grey = grey


class NamedArt(Art):
    """A picture as `tools/art.py` converted it, which is also line art for black ink.

    reach    how far its ink lies from the middle of its box at the most
    facing   left, right, or fixed if it would be wrong in a mirror
    layers   like parts, with a way to paint in place of a colour: outlined, solid, blank, line, or
             detail, which is outlined if there is room
    contour  the path data that lies under the layers
    """

    def __init__(self, picture: dict[str, Any]) -> None:
        super().__init__(tuple(picture["box"]), [tuple(part) for part in picture["parts"]])
        self.reach: float = picture["reach"]
        self.facing: str = picture.get("facing", "left")
        self.layers: Sequence[tuple[str, str, bool]] = picture["layers"]
        self.contour: str = picture["contour"]
        self.needs_credit = "is_own" not in picture


def permission_notice() -> list[str]:
    """The paragraphs of Fluent Emoji's licence, from its copyright line on."""
    notices = read_text("licences.txt")
    own = notices[notices.index("art/ (Fluent Emoji)") :].split("\n==")[0]
    return [" ".join(one.split()) for one in own[own.index("Copyright") :].strip().split("\n\n")]


def art_named(icon: str) -> NamedArt:
    """A picture of Fluent Emoji or of our own, such as "rabbit". Its box bounds its ink.

    The site holds only the pictures whose names stand in quotes somewhere in the engine.
    """
    if icon not in _read:
        _read[icon] = NamedArt(read_asset(art_file(icon)))
    return _read[icon]

"""What a maze's drawing needs, and its recipe does not hold."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.grids.outlines.stencil import Stencil


class Artwork:
    """What shaped a maze.

    picture  the user's picture that gave the outline
    font     the path of the font that drew the word
    looks    the photo, paper and language that it was made for, for each format that can show them
    """

    def __init__(
        self, picture: Stencil | None = None, font: str = "", looks: dict[str, object] | None = None
    ) -> None:
        self.picture = picture
        self.font = font
        self.looks = looks or {}


NO_ARTWORK = Artwork()

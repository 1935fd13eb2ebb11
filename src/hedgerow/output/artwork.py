"""What a maze's drawing needs, and its recipe does not hold."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.grids.outlines.stencil import Stencil


class Artwork:
    """The user's picture that gave the outline, and the path of the font that drew the word."""

    def __init__(self, picture: Stencil | None = None, font: str = "") -> None:
        self.picture = picture
        self.font = font


NO_ARTWORK = Artwork()

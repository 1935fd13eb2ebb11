"""Takes the user's own picture of the hero or the goal, as web/paper/cutout.js cuts it."""

from __future__ import annotations

from ..draw.own import OwnPicture, light_greys
from .state import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Call


def take_picture(key: str, counts: list[int], rows: list[str]) -> Call[None]:
    """``counts`` are those of its greys. Its data URIs come in short pieces, for speed."""
    colour, grey = yield {"ask": "inks", "greys": light_greys(counts)}
    page.pictures[key] = OwnPicture("".join(colour), "".join(grey), rows)

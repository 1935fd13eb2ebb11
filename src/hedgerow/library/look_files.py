"""Reads what the looks name: the photo that the walls are to show, the hero and the goal."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..engine.core.errors import HedgerowError
from ..output.files import from_file
from ..output.options import FileStyle

if TYPE_CHECKING:
    from ..engine.draw.photo import Photo


def with_files(given: Mapping[str, Any]) -> dict[str, Any]:
    """The same looks as the engine takes them, with pictures in place of paths and words."""
    looks = dict(given)
    if looks.get("photo") is not None:
        looks["photo"] = from_file("photo", looks["photo"], _photo)
    for key, option in (("hero", FileStyle.hero_crop), ("goal", FileStyle.goal_crop)):
        crop = None if looks.get(option.key) is None else option.read(looks[option.key])
        if looks.get(key) not in (None, ""):
            from .own_pictures import read_picture

            looks[key] = read_picture(key, looks[key], crop)
        elif crop:
            raise HedgerowError(
                f"{option.name} needs a file as the {key}: give one, or leave it out"
            )
    return looks


def _photo(content: bytes) -> Photo:
    """The page does the same in web/mazes/outlines/reading.js."""
    from PIL import Image

    from ..engine.draw.photo import PHOTO_SIDE, Photo
    from .decoding import decoded, on_white, scaled

    grey = on_white(decoded(content, is_art=True)).convert("L")
    small = scaled(grey, PHOTO_SIDE, Image.Resampling.BILINEAR)
    return Photo(small.width, small.height, small.tobytes())

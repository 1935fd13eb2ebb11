"""Reads the photo that a maze's walls are to show, as web/mazes/outlines/photo.js does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..output.files import from_file

if TYPE_CHECKING:
    from ..engine.draw.photo import Photo


def with_photo(look: Mapping[str, Any]) -> dict[str, Any]:
    """The same options, with the photo in place of its path."""
    if look.get("photo") is None:
        return dict(look)
    return {**look, "photo": from_file("photo", look["photo"], _photo)}


def _photo(content: bytes) -> Photo:
    from PIL import Image

    from ..engine.draw.photo import PHOTO_SIDE, Photo
    from .decoding import decoded, on_white

    grey = on_white(decoded(content, is_art=True)).convert("L")
    width, height = [max(round(side * PHOTO_SIDE / max(grey.size)), 1) for side in grey.size]
    return Photo(width, height, grey.resize((width, height), Image.Resampling.BILINEAR).tobytes())

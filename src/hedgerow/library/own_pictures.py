"""Reads a hero or a goal. The page does the same for a file in web/paper/cutout.js."""

from __future__ import annotations

import os
from pathlib import Path

from PIL import Image

from ..engine.core.errors import HedgerowError, quote
from ..engine.draw.own import CLEAR_SHARE, CROP, DOTS, FAINTEST, SIDE, OwnPicture, light_greys
from ..output.files import at_home, from_file
from .art_names import art_called, unknown
from .decoding import decoded, dots_where, on_white, scaled, where
from .pictures import data_uri

Crop = tuple[float, float, float]


def read_picture(option: str, given: object, crop: Crop | None) -> str | OwnPicture:
    """The name of a picture of the art, or the picture in a file. A name comes first."""
    if not isinstance(given, str | os.PathLike):
        raise HedgerowError(f"{option} must be a picture's name or a file, not {quote(given)}")
    if isinstance(given, str) and Path(given).name == given:
        if name := art_called(given):
            if crop:
                raise HedgerowError(f"{option} crop is for a file, not for {name}: leave it out")
            return name
        if not (Path(given).suffix or os.path.lexists(at_home(given))):
            raise unknown(option, given)
    return from_file(option, given, lambda content: _cut_out(content, crop))


def _cut_out(content: bytes, crop: Crop | None) -> OwnPicture:
    """Clip art stays whole, unless it is given a crop."""
    image = decoded(content, is_art=True)
    alpha = image.getchannel("A")
    ink = where(alpha, lambda level: level >= FAINTEST)
    box = ink.getbbox()
    if not box:
        raise HedgerowError("the picture is wholly transparent: choose another")
    if crop or ink.histogram()[0] <= CLEAR_SHARE * image.width * image.height:
        return OwnPicture(*_in_both_inks(image.crop(_square(image.size, crop or CROP))))
    dots = dots_where(scaled(ink.crop(box), DOTS, Image.Resampling.BOX), bool)
    return OwnPicture(*_in_both_inks(image.crop(box)), dots.text())


def _square(size: tuple[int, int], crop: Crop) -> tuple[int, int, int, int]:
    """It keeps within the photo, or has the photo in its middle if it is the larger."""
    side = max(round(min(size) / crop[2]), 1)
    left, top = (
        round(min(max(whole * at / 100 - side / 2, 0), whole - side))
        if side < whole
        else (whole - side) // 2
        for whole, at in zip(size, crop, strict=False)
    )
    return left, top, left + side, top + side


def _in_both_inks(image: Image.Image) -> tuple[str, str]:
    colour = scaled(on_white(image), SIDE, Image.Resampling.BICUBIC)
    grey = colour.convert("L")
    return data_uri(colour, "jpeg"), data_uri(grey.point(light_greys(grey.histogram())), "jpeg")

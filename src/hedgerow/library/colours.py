"""Gives a picture the colours that its maker saw, in sRGB, from which screens and presses work."""

from __future__ import annotations

import io
from contextlib import suppress

from PIL import Image, ImageCms

# For each kind of profile, the mode of the pixels that it describes.
_MODES = {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}


def in_srgb(image: Image.Image) -> Image.Image:
    """``image`` is in RGB, RGBA, L or CMYK. A damaged profile is ignored, as viewers ignore it."""
    with suppress(OSError, KeyError, TypeError, ImageCms.PyCMSError):
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
        mode = _MODES[profile.profile.xcolor_space]
        if (mode == "CMYK") == (image.mode == "CMYK"):
            # Each colour stays as it is on white paper, if sRGB has it.
            intent, srgb = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.createProfile("sRGB")
            change = ImageCms.buildTransform(profile, srgb, mode, "RGB", intent)
            true = change.apply(image.convert(mode))
            del true.info["icc_profile"]
            if image.mode == "RGBA":
                true.putalpha(image.getchannel("A"))
            return true
    return _as_printed(image) if image.mode == "CMYK" else image


def _as_printed(image: Image.Image) -> Image.Image:
    """CMYK with no profile, as a PDF viewer shows it. Pillow's own formula gives neon colours."""
    import pypdfium2

    file = io.BytesIO()
    image.save(file, "PDF", resolution=72, quality=98, subsampling=0)
    with pypdfium2.PdfDocument(file) as document:
        shown: Image.Image = document[0].render().to_pil().convert("RGB")
    return shown

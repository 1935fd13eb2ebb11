"""Which text a PDF cannot set without HarfBuzz, which has no build for Windows on Arm."""

import unicodedata
from importlib import import_module

from ...engine.core.errors import HedgerowError, quote

REMEDY = "pip install uharfbuzz (on Windows on Arm, with an x64 Python)"


def can_shape() -> bool:
    try:
        import_module("uharfbuzz")
    except ImportError:
        return False
    return True


def can_set(text: str) -> bool:
    """Letters that follow each other from left to right, with no loose marks, need no shaping."""
    return not any(map(_needs_shaping, unicodedata.normalize("NFC", text))) or can_shape()


def check_shaping(*texts: str) -> None:
    for text in texts:
        if not can_set(text):
            problem = (
                f"a PDF needs the package uharfbuzz to join and order the letters of {quote(text)}"
            )
            raise HedgerowError(f"{problem}: {REMEDY}. SVG and PNG do without it")


def check_own_font() -> None:
    if not can_shape():
        raise HedgerowError(f"--font needs the package uharfbuzz to set its letters: {REMEDY}")


def _needs_shaping(letter: str) -> bool:
    is_selector = "\ufe00" <= letter <= "\ufe0f"  # As after a heart. It takes no place.
    is_mark = unicodedata.category(letter).startswith("M") and not is_selector
    return is_mark or unicodedata.bidirectional(letter) in ("R", "AL")

"""Makes the modules of a sheet's QR code, and refuses a code that would be of no use."""

from __future__ import annotations

from typing import TYPE_CHECKING

import segno

from ...engine.bridge.form import fits_page
from ...engine.core.errors import HedgerowError
from ...engine.draw.qr import LONGEST, code_text, is_readable

if TYPE_CHECKING:
    from ...engine.draw.style import Style
    from ...engine.maze.recipe import Recipe


def check_code(recipe: Recipe, style: Style) -> None:
    if style.qr_address and not fits_page(recipe):
        problem = f"the page does not draw this maze of size {recipe.size}, so no link can open it"
        raise HedgerowError(f"{problem}: give qr without qr address, and the code holds the recipe")
    text = code_text(recipe, style)
    if not is_readable(text):
        kind = "link" if style.qr_address else "recipe"
        problem = f"this maze's {kind} has {len(text.encode()):,} characters"
        limit = f"a QR code on a sheet holds {LONGEST:,}"
        raise HedgerowError(f"{problem}, and {limit}: use fewer cells, or leave the code out")


def code_rows(recipe: Recipe, style: Style) -> list[str]:
    """The smallest code, with as much error correction as fits into that size."""
    code = segno.make_qr(code_text(recipe, style), error="L", boost_error=True)
    return ["".join(map(str, row)) for row in code.matrix]

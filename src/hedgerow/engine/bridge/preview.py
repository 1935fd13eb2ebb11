"""The SVG that the mazes page shows and prints, which fetches HarfBuzz only if it must."""

from __future__ import annotations

from ..draw.svg import to_svg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing


def preview_svg(drawing: Drawing) -> str:
    """A browser sets a heading as we do, but it colours emoji, and lets wide ligatures overflow."""
    headings = [label.text for label in drawing.labels if label.face != "plain"]
    if all(character < "\ufb50" for character in "".join(headings)):
        return to_svg(drawing)
    from .text import outlined_svg

    return outlined_svg(drawing, every=False)

"""How to make any font's letters bold enough to hold a maze, without filling them in.

A stroke of length L and thickness t has an area of L t and an edge of about 2 L, so a drawing tells
both. If the strokes lay evenly over the word's box, they would be its area over L apart. They are
thickened to a share of that distance. Intricate letters, such as the Chinese, are then still thin,
and are drawn larger instead, which gives them more cells.
"""

from __future__ import annotations

from .dots import Dots

TRIAL_EM = 160  # A host first draws the word as it is, this many dots high.

# In ems. The plain font's letters are as thick as the first.
_BOLD, _LEAST_STROKE = 0.19, 0.04
_SHARE_INKED = 0.5
_MOST_ZOOM = 2.5


def emboldening(rows: list[str]) -> tuple[float, float]:
    """From the trial's rows of # and dots: the ems to thicken by, and how much larger to draw."""
    inked = [row for row in rows if "#" in row]
    if not inked:
        return 0, 1
    dots = Dots(len(rows[0]), [int(row.replace(".", "0").replace("#", "1"), 2) for row in rows])
    left, _, right, _ = dots.bounds()
    # An edge of dots is longer than the slope or the curve that it follows.
    length = 0.43 * dots.perimeter()
    thickness = dots.area() / length / TRIAL_EM
    wanted = min(_SHARE_INKED * (right - left) * len(inked) / length / TRIAL_EM, _BOLD)
    stroke = max(wanted - thickness, _LEAST_STROKE)
    zoom = min(max(_BOLD / (thickness + stroke), 1), _MOST_ZOOM)
    return int(100 * stroke + 0.5) / 100, int(10 * zoom + 0.5) / 10

"""How light the art of a user's picture is. The host applies these tables to its pixels.

The art is made light by its opacity, so that it suits paper of any colour.
"""

from __future__ import annotations

from math import sqrt

ART_SIDE = 512  # In pixels.
_STRENGTH = 0.36  # The opacity of a light colour.
_MOST_CONTRAST = 50  # Of 255, between white paper and black art.
_SHADE = 0.16  # In black ink, the opacity of a line and of what is black.
_GRAIN = 9  # Neighbours that differ by less than this have no edge between them.
_EDGE = 30  # Those that differ by this much get a whole line.


def tones() -> dict[str, list[int]]:
    """Each table has a byte for each byte.

    channel  red, green or blue in fewer steps, which pale art does not show and which pack better
    colour   by a pixel's lightness, its opacity in colour ink
    fill     by a pixel's lightness, the opacity of black ink
    edge     the same by the difference between its neighbours. The greater of the two counts
    """
    values, line = range(256), 255 * _SHADE
    flattening = 1 / _MOST_CONTRAST - 1 / (255 * _STRENGTH)
    darkness = [1 - value / 255 for value in values]
    return {
        "channel": [(value + 2) // 5 * 5 for value in values],
        "colour": [
            int(255 / (1 / _STRENGTH + 255 * one * flattening)) // 4 * 4 for one in darkness
        ],
        "fill": [int(line * one * sqrt(one)) // 3 * 3 for one in darkness],
        "edge": [int(line * min(max(value - _GRAIN, 0) / (_EDGE - _GRAIN), 1)) for value in values],
    }

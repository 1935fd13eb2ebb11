"""How light the art of a user's picture is. The host applies these tables to its pixels.

The art is made light by its opacity, so that it suits paper of any colour.
"""

from __future__ import annotations

ART_SIDE = 512  # In pixels.
_STRENGTH = 0.36  # The opacity of a light colour.
_MOST_CONTRAST = 50  # Of 255, between white paper and black art.
_SHADE = 0.16  # In black ink, the opacity of what is black.
_EDGE = 160  # Of 255. A pixel that the subject covers less is clear.


def tones() -> dict[str, list[int]]:
    """Each table has a byte for each byte.

    channel  red, green or blue in fewer steps, which pale art does not show and which pack better
    colour   by a pixel's lightness, its opacity in colour ink
    fill     the same in black ink
    edge     by how far the subject covers a pixel, the share of that opacity which it keeps. The
             very edge blends with the picture's background, and is left out
    """
    values, shade = range(256), 255 * _SHADE
    flattening = 1 / _MOST_CONTRAST - 1 / (255 * _STRENGTH)
    darkness = [1 - value / 255 for value in values]
    return {
        "channel": [(value + 2) // 5 * 5 for value in values],
        "colour": [
            int(255 / (1 / _STRENGTH + 255 * one * flattening)) // 4 * 4 for one in darkness
        ],
        "fill": [int(shade * one) // 3 * 3 for one in darkness],
        "edge": [min(max(4 * (value - _EDGE), 0), 255) for value in values],
    }

"""The colours of covers. Light and deep ones take turns, so neighbouring numbers differ plainly."""

from __future__ import annotations

from ..draw.drawing import lightness, mix

WHITE = "#ffffff"
_CREAM = "#fbf5e6"

# The sky, the glow at its horizon, a dark colour, a vivid one that reads on white, a bright one
# that reads on the dark, and the ground of a quiet cover. Their number is prime, so that every
# palette meets every scene in turn.
_ROWS = {
    "sky": "62cbfa d5f3ff 0c2c6c c8201e ffd52e dcebf2",
    "berry": "a3125f ff8f8a 43082e a3125f ffdc4a 4d1030",
    "sunshine": "ffd52e fff4b8 3c1670 c81e3c ffd52e f2c14e",
    "midnight": "16246b 5f7fe0 0a1238 2c43b8 ffc93c 121c38",
    "peach": "ffa477 ffe9b0 55122e a81238 ffe066 f6dcc6",
    "lagoon": "00707a 6fe0cf 04343c 00707a ffe45c 0a4046",
    "blossom": "ffadd2 fff0e0 47125e b0126a ffe066 f3d6dc",
    "royal": "1450cc 7fd4ff 0a2160 1450cc ffdf3d 15398c",
    "mint": "8cebcf f2ffd9 093f3e b8241c ffd84a d7e6d0",
    "violet": "5b21b0 e58af0 270b55 6a22c4 ffd84a 2d1b52",
    "cherry": "c4161f ffa85c 4a080e c4161f ffe680 8c1c1c",
}
PALETTES = tuple(sorted(_ROWS))
_BY_TURNS = "sky berry sunshine midnight peach lagoon blossom royal mint violet cherry".split()  # noqa: SIM905


class Palette:
    """A quiet one is for adults.

    ground  what the whole cover is painted in
    ink     for text on the ground
    accent  for other text on the ground, and for a route
    """

    def __init__(self, name: str, is_quiet: bool) -> None:
        colours = ["#" + digits for digits in _ROWS[name].split()]
        self.sky, self.glow, self.dark, self.vivid, bright, quiet = colours
        self.name = name
        self.ground = quiet if is_quiet else self.sky
        self.bright = mix(bright, "#d9b98a", 0.45) if is_quiet else bright
        self.is_light = lightness(self.ground) > 128
        self.ink = self.dark if self.is_light else _CREAM if is_quiet else WHITE
        self.accent = mix(self.vivid, self.dark, 0.38) if self.is_light else self.bright


def palette_for(sheet: int) -> str:
    return _BY_TURNS[(sheet - 1) % len(_BY_TURNS)]

"""The table of themes, and the choice of a maze's pair."""

from __future__ import annotations

from ...core.errors import HedgerowError, either, quote
from ...core.values import hyphenated
from ..theme import Pair, Theme
from .pairs import PAIRS, STAND_INS, STARS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...maze.recipe import Recipe


class Decorated(Theme):
    """``colours`` are those of the walls, the route, the title, and then of the frame's motifs.

    The first motif's colour is also the tint.
    ``kin`` names other themes, whose pairs it borrows for a shape that none of its own suits.
    """

    is_decorated = True

    def __init__(
        self,
        name: str,
        colours: str,
        motifs: tuple[str, ...] = (),
        kin: tuple[str, ...] = (),
        face: str = "friendly",
    ) -> None:
        inks = ["#" + digits for digits in colours.split()]
        self.name = name
        self.wall, self.route, self.title, self.tint = inks[:4]
        self.accents = inks[3:]
        self.motifs = motifs
        self.face = face
        self.pairs: list[Pair] = _pairs_of(name)
        self.stars = STARS.get(name, ())
        cast = [one for one in self.pairs if one.name not in STAND_INS]
        leads = [one for star in self.stars for one in cast if one.start == star]
        self.cast: list[Pair] = leads + [one for one in cast if one not in leads]
        self._kin = kin

    def pair_for(self, recipe: Recipe) -> Pair | None:
        return _by_turns(recipe, self.pairs, self._kin)

    def cast_for(self, shape: str) -> list[Pair]:
        """Those of its cast that may walk through a shape, which is never their hero."""
        from .company import company_of

        return company_of(shape, self.cast, []) if shape and self.cast else self.cast


def borrowed_pair(recipe: Recipe) -> Pair | None:
    """For a sheet with no theme: a pair of the animals, or of any theme that suits its shape."""
    return _by_turns(recipe, THEMES["animals"].pairs, [theme.name for theme in _TABLE])


def _by_turns(recipe: Recipe, pairs: list[Pair], kin: Sequence[str]) -> Pair | None:
    """Consecutive sheet numbers take the pairs by turns, of those that suit the shape."""
    if pairs and recipe.shape and recipe.has_outline:
        from .company import company_of

        pairs = company_of(recipe.shape, pairs, [one for name in kin for one in _pairs_of(name)])
    return pairs[(recipe.sheet - 1) % len(pairs)] if pairs else None


def _pairs_of(theme: str) -> list[Pair]:
    return [Pair(theme, *row) for row in PAIRS.get(theme, ())]


_TABLE = (
    Decorated(
        "animals",
        "3d2b1f e8472b 2b7a35 6fb84a f0a030 b9814f",
        ("paw", "leaf"),
        ("sea", "dinosaurs", "fairy-tales"),
    ),
    Decorated("sea", "0c3b66 f2622e 0a6fb5 35b0e8 1fbfae ff8f70", ("fish", "wave"), ("animals",)),
    Decorated("dinosaurs", "24401c e8590c 2f7d32 8dbb36 e58a2e 3f9e72", ("track", "leaf")),
    Decorated("space", "1f1b54 f0433a 5136b8 8272e6 f7b81e 3fb4ec", ("star", "sparkle")),
    Decorated("vehicles", "22303f e5322d 1565c0 f7bd1e e8503f 3d8fe0", ("wheel", "cone")),
    Decorated("food", "4d2418 16934a d2381f ff9a3c ee5566 6fb84a", ("slice", "heart")),
    Decorated("fairy-tales", "46205e e62e8b a3279a e278cf f5b82e 9378ea", ("crown", "sparkle")),
    Decorated("seasons", "26403a e8472b c2570f 4fbf9a f08a24 58aef0", ("flower", "leaf", "snow")),
    Decorated("birthday", "2e2a66 f0386b d81b73 ff6fa3 f7b81e 35b0e8 5fc460", ("balloon", "star")),
    Decorated("feasts", "571622 11895a b71c2c f2ae1c dd3d45 2fa36b", ("sparkle", "flower")),
    Decorated("plain", "23272e b3392f 23272e b5ad9c", face="elegant"),
)
THEMES = {theme.name: theme for theme in _TABLE}


def pair_named(name: str, theme: str = "") -> Pair:
    """A pair of any theme. If there is none, the message lists those of ``theme``."""
    pairs = [pair for one in _TABLE for pair in one.pairs]
    for pair in pairs:
        if pair.name == hyphenated(name):
            return pair
    word = hyphenated(name).split("-")[0]
    near = [pair for pair in pairs if word in pair.name.split("-")][:12]
    choices = either([pair.name for pair in near or _pairs_of(theme) or pairs[:12]])
    remedy = f"give one such as {choices}, or see `hedgerow pairs`"
    raise HedgerowError(f"there is no pair {quote(name)}: {remedy}")

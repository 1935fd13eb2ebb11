"""What the drawing asks of a theme. `themes` has those that need more than the first load."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..language import Language
    from ..maze.recipe import Recipe


class Pair:
    """``start`` and ``goal`` are the names of its pictures."""

    def __init__(self, theme: str, name: str, start: str, goal: str) -> None:
        self.theme = theme
        self.name = name
        self.start = start
        self.goal = goal

    def line(self, language: Language) -> str:
        from ..language.themes import lines_in

        return language.spelt(lines_in(language.tag)[self.name])


class Theme:
    """This is the one of a plain sheet, with the hedgehog and its apple.

    wall, route, title  its colours, where it has its own
    tint                much paled, the colour of the frame and of an outline's cells
    motifs, accents     what its frame is made of, and in which colours
    face                of its headings, as in `drawing.Label`
    cast                those of its ``pairs`` that a book chooses from, best first
    stars               the pictures for a cover and for a book's first pages, best first
    is_decorated        whether it has large marks, and sizes in proportion to the paper
    """

    name = "hedgehog"
    wall = route = title = ""
    tint = "#7fb850"
    motifs: Sequence[str] = ()
    accents: Sequence[str] = ()
    face = "friendly"
    pairs: Sequence[Pair] = ()
    cast: Sequence[Pair] = ()
    stars: Sequence[str] = ()
    is_decorated = False

    def pair_for(self, recipe: Recipe) -> Pair | None:
        return None


USUAL_THEME = Theme()

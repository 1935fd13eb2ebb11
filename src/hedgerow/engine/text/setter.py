"""Turns a label into letters. All measuring, and every writer, goes by them."""

from __future__ import annotations

from ..draw.drawing import EM, Letter
from .characters import is_emoji, is_unseen
from .fonts import OWN, fonts_to_try
from .runs import path_data, placed, runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Label
    from .fonts import Font, Glyph
    from .runs import Run


class Setter:
    """A host supplies the first three methods. ``own`` is the user's font, if there is one."""

    def __init__(self, own: Font | None = None, is_all_own: bool = False) -> None:
        self.own = own
        self._is_all_own = is_all_own and own is not None
        self._chosen: dict[tuple[str, str, bool], Font | None] = {}
        self._lines: dict[tuple[str, str, bool, bool], list[Letter]] = {}
        self._clusters: dict[object, list[Letter]] = {}
        self._inks: dict[object, str] = {}

    def font(self, name: str) -> Font:
        """One of `fonts.FILES`."""
        raise NotImplementedError

    def composed(self, text: str) -> str:
        """In Unicode's normal form C."""
        raise NotImplementedError

    def last_resort(self, cluster: str, bold: bool) -> Font:
        """A font for what all others lack, or else a refusal."""
        raise NotImplementedError

    def choose(self, cluster: str, face: str = "plain", bold: bool = False) -> Font | None:
        """The first font that has the whole cluster."""
        key = (cluster, face, bold)
        if key not in self._chosen:
            self._chosen[key] = self._first(cluster, face, bold)
        return self._chosen[key]

    def letters(self, label: Label) -> list[Letter]:
        """From left to right."""
        face, bold = label.face, label.bold
        key = (label.text, face, bold, label.rtl)
        if key not in self._lines:
            text = self.composed(label.text)

            def choose(cluster: str) -> Font:
                return self.choose(cluster, face, bold) or self.last_resort(cluster, bold)

            parts = runs(text, label.rtl, choose)
            self._lines[key] = [letter for run in parts for letter in self._of_run(text, run)]
        return self._lines[key]

    def width(self, label: Label) -> float:
        """In points."""
        return label.fitted(self.letters(label))[1]

    def _first(self, cluster: str, face: str, bold: bool) -> Font | None:
        for name in fonts_to_try(cluster, face, bold, self._is_all_own):
            font = self.own if name == OWN else self.font(name)
            if font and font.has(cluster):
                return font
        return None

    def _of_run(self, text: str, run: Run) -> list[Letter]:
        """HarfBuzz's clusters may be larger than ours: all the letters of a ligature make one."""
        groups: list[list[Glyph]] = []
        for glyph in run.font.shape(text, run.begin, run.end, run.rtl):
            if groups and groups[-1][0][1] == glyph[1]:
                groups[-1].append(glyph)
            else:
                groups.append([glyph])
        starts = [group[0][1] for group in groups]
        ends = [run.end] + starts[:-1] if run.rtl else starts[1:] + [run.end]
        letters = []
        for at, group in enumerate(groups):
            characters = text[starts[at] : ends[at]]
            key = (run.font, run.rtl, characters, tuple([(one[0], one[2:]) for one in group]))
            if key not in self._clusters:
                self._clusters[key] = self._of_cluster(run, characters, group)
            letters += self._clusters[key]
        return letters

    def _of_cluster(self, run: Run, characters: str, glyphs: list[Glyph]) -> list[Letter]:
        """The characters share the cluster's width, and the one on the left has all its ink.

        So each character is one letter however it was shaped, and a PDF's reader can copy them all.
        """
        font, places, advance = run.font, [], 0
        for number, _, own_advance, right, up in glyphs:
            places.append((number, advance / font.units, right, up))
            advance += own_advance
        key = (font, tuple(places))

        def ink() -> str:
            if key not in self._inks:
                steps = [step for place in places for step in placed(font, *place)]
                self._inks[key] = path_data(steps, EM)
            return self._inks[key]

        if all(map(is_unseen, characters)) and not ink():
            return []
        order = list(characters)
        if run.rtl:
            order.reverse()
        share, rest = divmod(int(advance * EM / font.units + 0.5), len(order))
        first = Letter(font.name, order[0], ink, share + rest)
        return [first] + [Letter(font.name, character, str, share) for character in order[1:]]


def needs_fonts(label: Label) -> bool:
    """Whether an SVG must have a label's letters. Any reader's fonts will do for plain text."""
    return label.face != "plain" or is_emoji(label.text)

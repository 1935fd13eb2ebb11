"""Hedgerow's fonts, and what a host must do with a font."""

from __future__ import annotations

from .characters import is_emoji, is_unseen

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A glyph's number, the index of its cluster's first character, its advance, and how far it is
    # moved to the right and upwards.
    Glyph = tuple[int, int, int, int, int]
    # M, L, Q, C or Z, with the x and the y of each of its points.
    Step = tuple[str, list[float]]

FONT = "DejaVuSans.ttf"
BOLD_FONT = "DejaVuSans-Bold.ttf"
EMOJI_FONT = "NotoEmoji_500Medium.ttf"
_NASKH = ("NotoNaskhArabic_500Medium.ttf", "NotoNaskhArabic_700Bold.ttf")
_ANDIKA = "Andika_400Regular.ttf"
# For each face, its fonts in the order in which they are tried: regular, and bold.
_FACES = {
    "plain": [],
    "friendly": [("Rubik_500Medium.ttf", "Rubik_700Bold.ttf")],
    "elegant": [("Lora_500Medium.ttf", "Lora_700Bold.ttf"), _NASKH],
    "school": [(_ANDIKA, _ANDIKA), _NASKH],
}
_FAMILIES = (("friendly", "Rubik"), ("elegant", "Lora"), ("school", "Andika"))
_PAIRS = _FACES["friendly"] + _FACES["elegant"]
FILES = [FONT, BOLD_FONT, EMOJI_FONT, _ANDIKA] + [name for pair in _PAIRS for name in pair]
OWN = "own"  # This stands for the user's font.


class Font:
    """A font as the host's HarfBuzz has it. Lengths are in ``units`` to the em, with y upwards."""

    name: str
    units: int

    def has_character(self, character: str) -> bool:
        raise NotImplementedError

    def shape(self, text: str, begin: int, end: int, rtl: bool) -> list[Glyph]:
        """A stretch of the text, from left to right. Its letters join those beyond its ends."""
        raise NotImplementedError

    def outline(self, glyph: int) -> list[Step]:
        raise NotImplementedError

    def has(self, cluster: str) -> bool:
        return all(self.has_character(one) or is_unseen(one) for one in cluster)


def families_of(faces: list[str], is_arabic: bool) -> list[str]:
    """For a credit: the names of the fonts that set text in these faces, with their licences."""
    names = [name for face, name in _FAMILIES if face in faces]
    if is_arabic and ("elegant" in faces or "school" in faces):
        names.append("Noto Naskh Arabic")
    credits = [", ".join(names) + " (SIL Open Font License)"] if names else []
    return credits + (["DejaVu Sans (Bitstream Vera License)"] if "plain" in faces else [])


def fonts_to_try(cluster: str, face: str, bold: bool, is_all_own: bool = False) -> list[str]:
    """The user's font sets the headings, or with ``is_all_own`` every label.

    Every face ends with the others' fonts, so that all faces have the same characters.
    """
    order = [EMOJI_FONT] if is_emoji(cluster) else []
    if is_all_own or face not in ("plain", "school"):
        order.append(OWN)
    order += [pair[int(bold)] for pair in _FACES[face]]
    order += [BOLD_FONT if bold and not is_all_own else FONT, OWN, EMOJI_FONT, FONT]
    return order + [pair[int(bold)] for pair in _PAIRS] + [_ANDIKA]

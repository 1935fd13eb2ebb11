"""A mask tells which places are inside an outline. This is its text in a recipe.

Each place is compared with the one above it. The text has the lengths of the runs of places that
are the same and that differ, by turns. A length is its decimal digits of 26s, if it has any, then a
letter for the rest. The runs add up to the whole grid, so a link that was cut short is noticed.
"""

from __future__ import annotations

from ...core.errors import HedgerowError, clash, quote
from ...core.values import plain, read_line
from . import MAX_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ..tilings.base import Tiling
    from .stencil import Stencil

TO_COME = object()  # Stands for a mask that has not been made yet.


def options_of(stencil: Stencil, tiling: Tiling, is_shown: bool) -> dict[str, str]:
    """What a recipe holds of a stencil: its cells, and the rim of a picture that shows."""
    options = {stencil.key: write_mask(stencil.mask(tiling), tiling.width)}
    if is_shown and not (stencil.word or stencil.own_size):
        from .rim_text import write_rim

        options["rim"] = write_rim(stencil, tiling)
    return options


def write_mask(mask: bytearray, width: int) -> str:
    runs = [0]
    for place, inside in enumerate(mask):
        if (inside ^ (mask[place - width] if place >= width else 0)) == len(runs) & 1:
            runs.append(0)
        runs[-1] += 1
    return "".join([(str(run // 26) if run >= 26 else "") + chr(97 + run % 26) for run in runs])


def write_word(word: str) -> str:
    """In letters that outlast a link and a change of case: any other byte is _ and two digits."""
    codes = word.encode()
    return "".join([chr(c) if 97 <= c <= 122 or 48 <= c <= 57 else f"_{c:02x}" for c in codes])


def read_mask(
    given: Mapping[str, object], width: int, height: int, written: dict[str, str]
) -> tuple[bytearray, str]:
    """A mask and the word that it shows, if any. Their texts are put into ``written``."""
    key = "picture" if "picture" in given else "mask"
    if given.get(key) is TO_COME:
        return bytearray(), ""
    mask = bytearray()
    if key in given or "lines" not in given:  # A name on lines may lie behind the maze instead.
        mask = _unpack(key, plain(str(given.get(key, ""))), width, width * height)
        if sum(mask) < 2:
            problem = f"the {key} has no room for a passage"
            raise clash("small", f"{problem}: it needs two cells or more", size="medium")
        written[key] = write_mask(mask, width)
    word = read_word(str(given.get("text", "")))
    if word:
        written["text"] = write_word(word)
    return mask, word


def _unpack(key: str, text: str, width: int, count: int) -> bytearray:
    mask = bytearray(count)
    place = differs = high = 0
    for letter in text:
        if "0" <= letter <= "9" and high < count:
            high = high * 10 + int(letter)
            continue
        end = place + high * 26 + ord(letter) - 97
        if end > count or not "a" <= letter <= "z":
            place = -1
            break
        for at in range(place, end):
            mask[at] = differs ^ (mask[at - width] if at >= width else 0)
        place, differs, high = end, 1 - differs, 0
    if place != count or high:
        problem = f"{key} {quote(text)} does not fit the recipe's size"
        raise HedgerowError(f"{problem}: copy the whole recipe or link")
    return mask


def read_word(text: str) -> str:
    return read_line("text", unescaped(text, "text"), MAX_TEXT)


def unescaped(text: str, option: str) -> str:
    """What `write_word` was given."""
    parts = text.split("_")
    try:
        rest = [bytes([int(part[:2], 16)]) + part[2:].encode() for part in parts[1:]]
        return (parts[0].encode() + b"".join(rest)).decode()
    except (ValueError, UnicodeError):
        problem = f"the recipe's {option} {quote(text)} is damaged"
        raise HedgerowError(f"{problem}: copy the whole recipe or link") from None

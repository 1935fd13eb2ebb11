"""A recipe in digits alone, which can be typed in any language: 27-22-4821-4252-48843.

After the width, the height and the sheet number, the groups only help the eye. They spell the
recipe's options with two digits for each of `_PIECES`, and end with two that check the whole.
Sheets are printed with these, so a piece may be added at the end, and nothing else may change.
"""

from __future__ import annotations

from ..core.errors import clash, quote
from ..core.values import is_digits
from ..grids.outlines.mask import unescaped, write_word
from .genres.hidden import code_of, shape_with
from .short_form import abridged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .recipe import Recipe

# Each of these is followed by a hash of 16 bits, in five digits.
_HASHED = ("/shape=", "/hidden=", "/mask=...", "/picture=...", "/questions=...")
_WORD = "/text="  # All that follows it is the word.
_SPELL = "/task=spell:"  # All that follows it is the rest of the task, as it is typed.
_PIECES = tuple("0123456789abcdefghijklmnopqrstuvwxyz/=.,+-") + (
    "/shape=", "/hidden=", "/mask=...", "/picture=...",
    _WORD, "/hex", "/triangle", "/polar", "/scene", "/hidden",
    "/designed", "/wilson", "/aldous-broder", "/kruskal", "/prim", "/hunt-and-kill",
    "/growing-tree", "/eller", "/recursive-division", "/sidewinder", "/binary-tree",
    "/join=", "/down=", "/pick=", "/lines=", "/levels=", "/weave=", "/braid=", "/rooms=", "/prune=",
    "/start=", "/end=", "/challenge=", "0.",
    "top", "bottom", "left", "right", "centre", "farthest", "random",
    "/lines=1", "/lines=2", "/weave=0.5", "/start=top-right",
    "/questions=...", _SPELL, "/task=", ":", "count:", "alphabet:", "subtract:", "times:",
)  # fmt: skip
# A letter of a word is its distance from a base, in two digits. The base is a multiple of 16, and
# moves only when a letter lies out of its reach, so a name in one alphabet moves it once at most.
_FIRST_BASE = 32
_SPACE, _MOVE = 98, 99  # After the second come the new base's sixteenths, in five digits.
_GROUP = 5


def in_digits(recipe: Recipe) -> str:
    """For a recipe that has options. No digits stand for walls, so one with those stays whole."""
    if recipe.walls:
        return recipe.text
    numbers = f"{recipe.width}-{recipe.height}-{recipe.sheet}"
    parts = ["polar"] if recipe.rings else []
    for part in abridged(recipe).split("/")[2:]:
        parts.append("shape=" + code_of(recipe.shape) if part.startswith("shape=") else part)
    head, spell, words = "".join(["/" + part for part in parts]).partition(_SPELL)
    digits = _spelt(head + (_WORD if recipe.word else spell))
    digits += _of_word(recipe.word or unescaped(words, "task"))
    digits += _check(f"{numbers}-{digits}")
    count = (len(digits) + _GROUP - 1) // _GROUP
    cuts = [len(digits) * at // count for at in range(count + 1)]
    return "-".join([numbers] + [digits[begin:end] for begin, end in zip(cuts, cuts[1:])])


def groups_in(word: str) -> list[str]:
    """The groups of a recipe in digits, or none if the word has not that form."""
    groups = word.replace("\u2013", "-").split("-")
    is_number = all(group and not group.strip("0123456789") for group in groups)
    return groups if is_number and len(groups) > 3 and all(map(is_digits, groups[:3])) else []


def read_digits(groups: list[str]) -> str:
    """The short form that they stand for. It is abridged if it has a mask."""
    head, digits = "{}x{}/{}".format(*groups[:3]), "".join(groups[3:])
    try:
        if digits[:-2] and digits[-2:] == _check("-".join(groups[:3] + [digits[:-2]])):
            return head + _options_in(digits[:-2])
    except (IndexError, ValueError):  # One slip in 97 passes the check.
        pass
    problem = f"{quote('-'.join(groups))} is not a recipe"
    raise clash("mistyped", f"{problem}: check each digit, from left to right")


def _spelt(text: str) -> str:
    digits = ""
    while text:
        _, at = max([(len(one), at) for at, one in enumerate(_PIECES) if text.startswith(one)])
        digits, text = digits + f"{at:02}", text[len(_PIECES[at]) :]
        if _PIECES[at] in _HASHED:
            digits, text = digits + f"{int(text[:4], 16):05}", text[4:]
    return digits


def _options_in(digits: str) -> str:
    text = ""
    while digits:
        piece, digits = _PIECES[int(digits[:2])], digits[2:]
        text += piece
        if piece == _WORD:
            return text + write_word(_word_in(digits))
        if piece == _SPELL:
            return text + _word_in(digits)
        if piece in _HASHED:
            code, digits = f"{int(digits[:5]):04x}", digits[5:]
            text += shape_with(code) if piece == "/shape=" else code
    return text


def _of_word(word: str) -> str:
    digits, base = "", _FIRST_BASE
    for code in map(ord, word):
        if code != 32 and not base <= code < base + _SPACE:
            base = max(code // 16 * 16 - 32, _FIRST_BASE)
            digits += f"{_MOVE}{base // 16:05}"
        digits += f"{_SPACE if code == 32 else code - base:02}"
    return digits


def _word_in(digits: str) -> str:
    word, base = "", _FIRST_BASE
    while digits:
        number, digits = int(digits[:2]), digits[2:]
        if number == _MOVE:
            base, digits = int(digits[:5]) * 16, digits[5:]
        else:
            word += " " if number == _SPACE else chr(base + number)
    return word


def _check(text: str) -> str:
    """As in a bank's numbers, it changes with any one digit, and when two neighbours swap."""
    rest = 1
    for letter in text:
        rest = (11 * rest + "0123456789-".index(letter)) % 97
    return f"{rest:02}"

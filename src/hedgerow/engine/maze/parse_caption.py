"""Reads what was copied or typed from a sheet of paper, and gives the recipe's short form.

A copied caption may come with the sheet's title, and a title may say anything. So labelled numbers
are looked for first, and then nothing counts but they and the recipe printed under them.
"""

from __future__ import annotations

from ..core.errors import clash, quote
from ..core.values import is_digits, plain
from ..grids.outlines.art import CREDIT
from ..language import TAGS, Language
from .options import KEYS
from .short_form import is_short_form, option_named

_DOT = "\u00b7"  # It parts a caption's facts from each other and from the title, as a line does.
_FACTS = (("width", "height", "sheet"), ("rings", "sheet"))
_QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"


def short_form_in(text: str) -> str:
    """The short form that a caption stands for, or "" if it is none. The text is `plain`."""
    text = text.replace("\n", f" {_DOT} ")
    return _from_labels(_words(text)) or _from_numbers(_words(text.split("#")[-1]))


def word_in(text: str) -> str:
    """What follows the recipe, as it was typed: the word, with its label and quotes or without."""
    for mark in "\u202a\u202b\u202c\u200e\u200f":
        text = text.replace(mark, " ")
    parts = text.replace(CREDIT, "").split()
    last = max([at for at, part in enumerate(parts) if "mask=" in plain(part)])
    rest = " ".join(parts[last + 1 :]).lstrip(_DOT + ",; ")
    for language in map(Language, TAGS):
        if rest.startswith(language.say("picture")):  # A hidden word may be typed after this line.
            rest = "".join(rest.split(language.say("rest"))[1:]).lstrip(_DOT + ".,; ")
    for language in map(Language, TAGS):
        label = language.words["word"].split("{")[0][:-1]
        if rest[1:].startswith(label[1:]):
            rest = rest[len(label) :]
    if rest and rest[0] in _QUOTES:
        return rest[1 : max([rest.rfind(mark) for mark in _QUOTES]) or None]
    return rest


def _words(text: str) -> list[str]:
    """Numbers and words without their punctuation, and each short form whole."""
    found = []
    for part in text.replace(_DOT, f" {_DOT} ").split():
        if is_short_form(part) or "=" in part:
            found.append(part)
        else:
            for separator in ",;:\u060c" + ("x*" if is_digits(part[0]) else ""):
                part = part.replace(separator, " ")
            found += [piece.rstrip(".") for piece in part.split() if piece.rstrip(".")]
    return ["designed" if _LABELS.get(one.lstrip("+")) == "tricky" else one for one in found]


def _from_labels(words: list[str]) -> str:
    """The short form for a caption such as "Width 18, Height 26, Sheet number 4821"."""
    keys = [_LABELS.get(one, "") for one in words]
    # Right-to-left text can come out of a PDF with each number before its label.
    facts, end = _facts(words, keys, 1)
    if not facts:
        facts, end = _facts(words, keys, -1)
    if not facts:
        return ""
    size = facts["rings"] + "rings" if "rings" in facts else f"{facts['width']}x{facts['height']}"
    head = f"{size}/{facts['sheet']}"
    for at in range(len(words) - 1, -1, -1):
        if not is_short_form(words[at]):
            continue
        is_labelled = at > 0 and keys[at - 1] == "recipe"
        agrees = _numbers_of(words[at]) == _numbers_of(head)
        if agrees and (is_labelled or at >= end):
            return words[at]
        if is_labelled and at >= end:
            problem = f"the caption's numbers say {head}, but its recipe is {quote(words[at])}"
            raise clash("disagrees", f"{problem}: check both")
    rest = words[end:]
    if rest[:2] == ["+", "designed"]:
        rest = rest[1:]
    elif "+" in rest[:1] and "recipe" in keys[end:]:
        problem = "this caption lacks the recipe that is printed under its numbers"
        raise clash("more", f"{problem}: give that too")
    rest = _first_part(rest)
    return "/".join([head] + (_options(rest) if _are_options(rest) else []))


def _numbers_of(short: str) -> list[int]:
    """The size and the sheet number with which a short form begins."""
    head = "/".join(short.split("/")[:2])
    return [int(run[:30]) for run in "".join([c if is_digits(c) else " " for c in head]).split()]


def _labels() -> dict[str, str]:
    """The key of each word of each label. The words after a label's first are "filler"."""
    keys = {}
    for language in map(Language, TAGS):
        for key in ("width", "height", "rings", "sheet", "recipe", "tricky"):
            first, *others = language.say(key).split()
            # MicroPython's lower() knows only ASCII, and this is the rule for Cyrillic.
            small = chr(ord(first[0]) + 32) + first[1:] if "А" <= first[0] <= "Я" else first
            keys.update({plain(first): key, plain(small): key})
            keys.update({plain(other): "filler" for other in others})
    return keys


_LABELS = _labels()


def _facts(words: list[str], keys: list[str], step: int) -> tuple[dict[str, str], int]:
    """The last run of labelled numbers that makes a caption, and the place of the word after it."""
    pairs = []
    for at, key in enumerate(keys):
        if key in ("width", "height", "rings", "sheet"):
            number = at + step
            while 0 <= number < len(words) and keys[number] == "filler":
                number += step
            beyond = number + step
            is_split = 0 <= beyond < len(words) and is_digits(words[beyond])  # As in 4 821.
            if 0 <= number < len(words) and is_digits(words[number]) and not is_split:
                pairs.append((key, words[number], max(at, number) + 1))
    for in_order in (True, False):
        for last in range(len(pairs), 1, -1):
            for names in _FACTS:
                run = pairs[max(last - len(names), 0) : last]
                found = [key for key, _, _ in run]
                if found == list(names) or (not in_order and sorted(found) == sorted(names)):
                    return {key: value for key, value, _ in run}, run[-1][2]
    return {}, 0


def _from_numbers(words: list[str]) -> str:
    """The short form among these words, or the one for three numbers and some options."""
    for one in words:
        if is_short_form(one):
            return one
    if not any(is_digits(one) for one in words):  # 28-40-188479 and 28/40/188479
        words = [part for one in words for part in _parts(one)]
    places = [at for at, one in enumerate(words) if is_digits(one)]
    keys = [_LABELS.get(one, "") for one in words]
    labels = [key for key in keys if key in _FACTS[0]]
    if len(places) != 3 or "rings" in keys[places[0] - 1 if places[0] else 0 :]:
        return ""
    if sorted(labels) == sorted(_FACTS[0]):  # As in "Sheet no. 4821, width is 18, height is 26".
        places = [places[labels.index(name)] for name in _FACTS[0]]
    elif "width" in keys[places[0] :]:  # The first number is a title's, and one is missing.
        return ""
    width, height, sheet = [words[at] for at in places]
    before, after = words[: min(places)], _first_part(words[max(places) + 1 :])
    after = [one for one in after if one != "+"]
    if _options(after) and not _are_options(after):
        problem = f"cannot tell whether {quote(_options(after)[0])} is an option or part of a title"
        raise clash("unclear", f"{problem}: give the numbers and the options alone")
    options = _options(words[min(places) : max(places)] + after)
    if _are_options(before):  # Even then, the name of a grid or a shape is a likely title.
        options += [one for one in _options(before) if option_named(one) not in ("grid", "shape")]
    return "/".join([f"{width}x{height}", sheet] + options)


def _first_part(words: list[str]) -> list[str]:
    return words[: (words + [_DOT]).index(_DOT)]


def _parts(text: str) -> list[str]:
    parts = text.split("/") if "/" in text else text.replace("\u2013", "-").split("-")
    return parts if all(parts) and is_digits(parts[0]) else [text]


def _options(words: list[str]) -> list[str]:
    return [one for one in words if option_named(one) or "=" in one]


def _are_options(words: list[str]) -> bool:
    """Whether the words are options and nothing else, and so no title."""
    return all(option_named(one) or one.split("=")[0] in KEYS for one in words)

"""Reads what was copied or typed from a sheet of paper, and gives the recipe's short form.

A sheet's title stands before its numbers and may say anything, so the last digits count, or else
the last labelled numbers. From the numbers on, every word counts: `_options` reads it,
knows it as part of a sentence that sheets carry, or refuses it.
"""

from __future__ import annotations

from ..core.errors import Clash, clash, quote
from ..core.values import is_digits, plain
from ..grids.outlines.art import CREDIT
from ..grids.outlines.catalogue import ENTRIES
from ..language import TAGS, Language
from ..language.captions import LABELS, SENTENCES, STRAY_LABELS, WORD_LABELS
from .digits import groups_in, read_digits
from .options import GENRE_KEYS, KEYS
from .short_form import CUT, is_short_form, option_named, unread

_DOT = "\u00b7"  # It parts a caption's facts from each other and from the title, as a line does.
_FACTS = (("width", "height", "sheet"), ("rings", "sheet"))
_QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"
_SIGNS = ("+", "-", "\u2013", "\u2014", "#", "\u2116", "|", "")
# What people put between the numbers.
_LINKS = ("x", "*", "by", "на", "في", "and", "и", "و", "is", "no", "cells", "wide", "high", _DOT)
_LONGEST_NAME = 3  # In words, as in "hunt and kill".
# What may stand after a caption's numbers, the longest first.
_SENTENCES = sorted(
    [Language(tag).say(key) for tag in TAGS for key in ("find", "own", "own.questions", "qr.or")]
    + [CREDIT]
    + list(SENTENCES),
    key=lambda sentence: (-len(sentence), sentence),
)


def short_form_in(text: str) -> str:
    """The short form that a caption stands for, or "" if it is none. The text is `plain`."""
    words = _words(_rejoined(text).replace("\n", f" {_DOT} "))
    for at, one in enumerate(words):
        if "mask=" + CUT in one:  # The rest is for `word_in`.
            words = words[: at + 1]
    for read in (_from_digits, _from_labels, _from_short_form, _from_numbers):
        short = read(words)
        if short:
            return short
    return ""


def word_in(text: str) -> str:
    """What follows the recipe, as it was typed: the word, with its label and quotes or without."""
    for mark in "\u202a\u202b\u202c\u200e\u200f":
        text = text.replace(mark, " ")
    parts = _rejoined(text).split()
    bare = [plain(part).strip(".,;") for part in parts]
    ends = [at for at, part in enumerate(bare) if "mask=" in part or groups_in(part)]
    rest = " ".join(parts[max(ends) + 1 :] if ends else [])
    if not _unexplained(_words(plain(rest))):
        return ""
    for sentence in _SENTENCES:
        rest = rest.replace(sentence + ".", "").replace(sentence, "")
    rest = rest.lstrip(_DOT + ",; ").rstrip(_DOT + " ")
    if any(mark in rest for mark in _QUOTES):  # A PDF may put a right-to-left label after its text.
        rest = " ".join([one for one in rest.split() if one not in STRAY_LABELS])
    for label in WORD_LABELS:
        if rest[1:].startswith(label[1:]):
            rest = rest[len(label) :]
    if not (rest and rest[0] in _QUOTES):
        return rest
    end = max([rest.rfind(mark) for mark in _QUOTES]) or len(rest)
    for one in _unexplained(_words(plain(rest[end + 1 :]))):
        raise unread(one)
    return rest[1:end]


def _rejoined(text: str) -> str:
    """An email may break a row of digits after any hyphen. Its end alone could pass for a maze."""
    parts = text.split("-")
    for at in range(1, len(parts)):
        after = parts[at].lstrip()
        if is_digits(plain(parts[at - 1][-1:])) and is_digits(plain(after[:1])):
            parts[at] = after
    return "-".join(parts)


def _words(text: str) -> list[str]:
    """Numbers and words without their punctuation, and each short form or setting whole."""
    found = []
    for part in text.replace(_DOT, f" {_DOT} ").split():
        if is_short_form(part.split("#")[-1]):
            found.append(part.split("#")[-1])
        elif "=" in part:
            found.append(part)
        else:
            for separator in ",;:()\u060c":
                part = part.replace(separator, " ")
            for piece in [one.rstrip(".").lstrip("#") for one in part.split()]:
                sides = piece.replace("x", " ").replace("*", " ").split()
                found += sides if sides and all(map(is_digits, sides)) else [piece]
    return ["designed" if _LABELS.get(one.lstrip("+")) == "tricky" else one for one in found if one]


def _from_digits(words: list[str]) -> str:
    """The short form for a recipe in digits, unless other numbers follow it."""
    if groups_in("-".join(words)):  # It was typed with spaces.
        words = ["-".join(words)]
    elif not any(map(groups_in, words)) and groups_in("-".join(_unexplained(words))):
        words = ["-".join(_unexplained(words))]  # With the words before it, or spaced hyphens.
    numbers = [at for at, one in enumerate(words) if is_digits(one[0]) or "=" in one]
    places = [at for at, one in enumerate(words) if groups_in(one)]
    if not places or any("=" not in words[at] for at in numbers if at > places[-1]):
        return ""
    short = read_digits(groups_in(words[places[-1]]))
    if "/mask=" in short and "/text=" not in short:  # The rest is for `word_in`.
        return short
    return _alone(short, words, places[-1])


def _from_labels(words: list[str]) -> str:
    """The short form for a caption such as "Width 18, Height 26, Sheet number 4821"."""
    keys = [_LABELS.get(one, "") for one in words]
    # Right-to-left text can come out of a PDF with each number before its label.
    facts = _facts(words, keys, 1)
    is_reversed = not facts
    facts = facts or _facts(words, keys, -1)
    if not facts:
        return ""
    sides = [words[facts[name]] for name in ("rings", "width", "height") if name in facts]
    head = "x".join(sides) + ("rings/" if "rings" in facts else "/") + words[facts["sheet"]]
    begin, end = min(facts.values()), max(facts.values()) + 1
    if is_reversed:  # Its last label follows, and perhaps the word "Solution".
        while end < len(words) and (words[end] == _DOT or keys[end] not in ("", "recipe")):
            end += 1
    rest = _between(words, list(facts.values())) + words[end:]
    if is_reversed and words[begin - 1 : begin] == ["+"]:  # The end of its line comes first.
        rest = ["+"] + [one for one in words[begin - 2 : begin] if one == "designed"] + rest
    for at in range(len(words) - 1, -1, -1):
        if not is_short_form(words[at]):
            continue
        is_labelled = at > 0 and keys[at - 1] == "recipe"
        if _numbers_of(words[at]) == _numbers_of(head) and (is_labelled or at >= end):
            above = rest[: rest.index(words[at])] if words[at] in rest else []
            rest = [one for one in above if one != _DOT] + rest[len(above) :]
            return _with_options(words[at], [one for one in rest if one != words[at]])
        if is_labelled and at >= end:
            problem = f"the caption's numbers say {head}, but its recipe is {quote(words[at])}"
            raise clash("disagrees", f"{problem}: check both")
    if "+" in rest and not _options(rest):
        problem = "this caption lacks the recipe that is printed under its numbers"
        raise clash("more", f"{problem}: give that too")
    return _with_options(head, rest)


def _numbers_of(short: str) -> list[int]:
    """The size and the sheet number with which a short form begins."""
    head = "/".join(short.split("/")[:2])
    return [int(run[:30]) for run in "".join([c if is_digits(c) else " " for c in head]).split()]


def _labels() -> dict[str, str]:
    """The key of each word of each label. The words after a label's first are "filler"."""
    keys = {}
    for key, *labels in LABELS:
        for first, *others in [label.split() for label in labels]:
            # MicroPython's lower() knows only ASCII, and this is the rule for Cyrillic.
            small = chr(ord(first[0]) + 32) + first[1:] if "А" <= first[0] <= "Я" else first
            swapped = first.replace("لا", "ال")  # As some PDF readers copy this ligature.
            keys.update({plain(one): key for one in (first, small, swapped)})
            keys.update({plain(other): "filler" for other in others})
    return keys


_LABELS = _labels()
_SENTENCE_WORDS = [_words(plain(sentence)) for sentence in _SENTENCES]


def _facts(words: list[str], keys: list[str], step: int) -> dict[str, int]:
    """Where each number stands, in the last run of labelled numbers that makes a caption."""
    pairs = []
    for at, key in enumerate(keys):
        if key in ("width", "height", "rings", "sheet"):
            number = at + step
            while 0 <= number < len(words) and keys[number] == "filler":
                number += step
            beyond = number + step
            is_split = 0 <= beyond < len(words) and is_digits(words[beyond])  # As in 4 821.
            if 0 <= number < len(words) and is_digits(words[number]) and not is_split:
                pairs.append((key, number))
    for in_order in (True, False):
        for last in range(len(pairs), 1, -1):
            for names in _FACTS:
                run = pairs[max(last - len(names), 0) : last]
                found = [key for key, _ in run]
                if found == list(names) or (not in_order and sorted(found) == sorted(names)):
                    return dict(run)
    return {}


def _from_short_form(words: list[str]) -> str:
    places = [at for at, one in enumerate(words) if is_short_form(one)]
    return _alone(words[places[0]], words, places[0]) if places else ""


def _alone(short: str, words: list[str], at: int) -> str:
    """The short form that one of the words stands for, with the options that follow it."""
    for name in [name for name in _options_before(words[:at]) if name not in short]:
        raise _unclear(name)
    return _with_options(short, words[at + 1 :])


def _from_numbers(words: list[str]) -> str:
    """The short form for three numbers and some options."""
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
    before = _options_before(words[: min(places)])
    for name in before:
        if _option_named(name) in ("grid", "shape"):  # It is as likely to be a title.
            raise _unclear(name)
    rest = before + _between(words, places) + words[max(places) + 1 :]
    return _with_options(f"{width}x{height}/{sheet}", rest)


def _parts(text: str) -> list[str]:
    parts = text.rstrip("/").split("/") if "/" in text else text.replace("\u2013", "-").split("-")
    return parts if all(parts) and is_digits(parts[0]) else [text]


def _between(words: list[str], numbers: list[int]) -> list[str]:
    """What stands among the numbers at these places, but for their labels and links."""
    among = [at for at in range(min(numbers), max(numbers)) if at not in numbers]
    return [words[at] for at in among if words[at] not in _LINKS and words[at] not in _LABELS]


def _options_before(words: list[str]) -> list[str]:
    """The words before the numbers if all are options, and so perhaps no title."""
    words = [one for one in words if one not in _LABELS]
    return words if all(map(_is_option, words)) else []


def _with_options(short: str, words: list[str]) -> str:
    """A short form with the options that the words after it stand for."""
    parts = short.split("&")
    options = [one for one in _options(words) if one not in parts[0].split("/")]
    if options:
        parts[0] = "/".join([parts[0].rstrip("/.,;")] + options)
    return "&".join(parts)


def _options(words: list[str]) -> list[str]:
    """The options that words stand for. Any other word is refused, unless a sheet prints it."""
    rest, options = _unexplained(words, True), []
    at, is_apart = 0, False
    while at < len(rest):
        ends = range(min(at + _LONGEST_NAME, len(rest)), at, -1)
        end = ([end for end in ends if _option_named("-".join(rest[at:end]))] + [at + 1])[0]
        name, at = "-".join(rest[at:end]), end
        if name == _DOT:
            is_apart = True
        elif not _is_option(name):
            raise unread(name)
        elif is_apart and _option_named(name):
            raise _unclear(name)
        else:
            options.append(name)
    return options


def _unexplained(words: list[str], with_dots: bool = False) -> list[str]:
    """The words that are no sign, no label of a recipe, and no part of a sheet's whole sentence.

    A PDF may give the words of a right-to-left sentence in any order.
    """
    rest = list(words)
    for own in _SENTENCE_WORDS:
        if all(one in rest or one in _SIGNS for one in own):
            for one in own:
                if one in rest:
                    rest.remove(one)
    rest = [one for one in rest if _LABELS.get(one) != "recipe"]
    parts = [part.rstrip(",;") for one in rest for part in one.split("/")]
    return [one for one in parts if one not in _SIGNS and (with_dots or one != _DOT)]


def _option_named(word: str) -> str:
    return option_named(word) or ("shape" if word in ENTRIES else "")


def _is_option(word: str) -> bool:
    key, is_set, _ = word.partition("=")
    return key in KEYS if is_set else word in GENRE_KEYS or bool(_option_named(word))


def _unclear(word: str) -> Clash:
    problem = f"cannot tell whether {quote(word)} is an option or part of a title"
    remedy = "put an option straight after the numbers, and leave a title out"
    return clash("unclear", f"{problem}: {remedy}", word=word)

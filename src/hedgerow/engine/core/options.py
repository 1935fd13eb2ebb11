"""Kinds of option. Each reads a value or its text, and refuses a bad one by name."""

from __future__ import annotations

from .errors import HedgerowError, either, quote

# Arabic-Indic and Persian digits.
_ZEROS = (0x660, 0x6F0)
# The Arabic percent sign and decimal separator, and the spaces of other widths.
_SIGNS = {0x66A: "%", 0x66B: ".", 0xA0: " ", 0x2009: " ", 0x202F: " ", 0x3000: " "}
# Multiplication signs, and the Cyrillic letter that stands in for x.
_SIGNS.update({0xD7: "x", 0x2715: "x", 0x2716: "x", 0x2A2F: "x", 0x445: "x", 0x425: "x"})
# Text copied from a PDF may have nothing but an embedding mark between two words.
_SIGNS.update({0x202A: " ", 0x202B: " ", 0x202C: " "})
# Marks that travel unseen with copied text: direction marks and the byte order mark.
_UNSEEN = (0x61C, 0x200E, 0x200F, 0x2066, 0x2067, 0x2068, 0x2069, 0xFEFF)
# What stands between a width and a height, besides x: "by" in each of our languages.
_TIMES = ("*", "by", "на", "في")
_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "0")
_SLACK = 0.0001  # In thousandths. A 32-bit 0.02 is a little less than 0.02.


def plain(text: str) -> str:
    """Text as typed or pasted anywhere, with ASCII digits, in lower case and trimmed."""
    letters = []
    for letter in text:
        code = ord(letter)
        if code < 128:
            letters.append(letter)
        elif 0xFF01 <= code <= 0xFF5E:  # The full-width forms of ASCII.
            letters.append(chr(code - 0xFEE0))
        elif code not in _UNSEEN:
            digits = [str(code - zero) for zero in _ZEROS if zero <= code <= zero + 9]
            letters.append(digits[0] if digits else _SIGNS.get(code, letter))
    return "".join(letters).strip().lower()


def hyphenated(text: str) -> str:
    """A name of several words, however they were joined."""
    return "-".join(plain(text).replace("_", " ").split())


def is_digits(text: str) -> bool:
    """Whether text is ASCII digits, and few enough of them to be worth reading."""
    return 0 < len(text) <= 30 and all("0" <= letter <= "9" for letter in text)


def split_pair(value: object) -> tuple[str, str] | None:
    """The plain texts of the two sides of 18x26, 18*26 or 18 by 26. None if it is no such pair.

    The first side has a digit in it. The second may be empty.
    """
    text = plain(value) if isinstance(value, str) else ""
    for times in _TIMES:
        text = text.replace(times, "x")
    sides = text.split("x")
    if len(sides) != 2 or not any(is_digits(letter) for letter in sides[0]):
        return None
    return sides[0].strip(), sides[1].strip()


def native(value: object) -> object:
    """A NumPy scalar as Python's own number, truth value or text. Anything else as it is."""
    if getattr(value, "shape", None) == () and hasattr(value, "item"):
        return value.item()
    return value


class Option:
    def read(self, value: object) -> object:
        raise NotImplementedError

    def accepts(self, value: object) -> bool:
        try:
            self.read(value)
        except HedgerowError:
            return False
        return True


class Flag(Option):
    """Yes or no: True or False, or a word or digit for one of them. None is no."""

    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, value: object) -> bool:
        given = native(value)
        if given is None:
            return False
        if isinstance(given, (bool, int)) and given in (0, 1):  # MicroPython's bool is no int.
            return given == 1
        if isinstance(given, str) and plain(given) in _YES + _NO:
            return plain(given) in _YES
        raise HedgerowError(f"{self.name} must be true or false, not {quote(value)}")


class Whole(Option):
    """A whole number between limits."""

    def __init__(self, name: str, low: int, high: int) -> None:
        self.name = name
        self.low = low
        self.high = high

    def read(self, value: object) -> int:
        number = native(value)
        if isinstance(value, str):
            groups = plain(value).replace(" ", ",").replace("\u066c", ",").split(",")
            in_thousands = groups[0] and all(len(group) == 3 for group in groups[1:])
            number = int("".join(groups)) if in_thousands and is_digits("".join(groups)) else None
        elif hasattr(number, "__index__") and not isinstance(number, bool):
            number = None if hasattr(number, "__len__") else number.__index__()
        if type(number) is int and self.low <= number <= self.high:
            return number
        limits = f"from {self.low:,} to {self.high:,}"
        raise HedgerowError(f"{self.name} must be a whole number {limits}, not {quote(value)}")


class Share(Option):
    """A number from 0 to 1, or a percentage. It is kept in thousandths, to be exact everywhere."""

    def __init__(self, name: str, default: int, low: int = 0, high: int = 1000) -> None:
        self.name = name
        self.default = default
        self.low = low
        self.high = high

    def read(self, value: object) -> int:
        given, whole = value, 1000
        if isinstance(value, str) and plain(value).count("%") == 1:
            given, whole = plain(value).strip("%"), 10
        number = read_number(given)
        if number is not None and self.low - _SLACK <= number * whole <= self.high + _SLACK:
            return int(number * whole + 0.5)
        limits = f"from {decimal(self.low)} to {decimal(self.high)}"
        if whole == 10 or (number is not None and 2 <= number <= 100):
            limits += f", or from {self.low // 10}% to {self.high // 10}%"
        raise HedgerowError(f"{self.name} must be a number {limits}, not {quote(value)}")


class Choice(Option):
    """One of a few words, in any letter case. The first is the default."""

    def __init__(
        self, name: str, choices: tuple[str, ...], aliases: dict[str, str] | None = None
    ) -> None:
        self.name = name
        self.choices = choices
        self.default = choices[0]
        self.aliases = aliases or {}

    def read(self, value: object) -> str:
        word = hyphenated(value) if isinstance(value, str) else ""
        word = self.aliases.get(word, word)
        if word in self.choices:
            return word
        raise HedgerowError(f"{self.name} must be {either(self.choices)}, not {quote(value)}")


def read_number(value: object) -> float | None:
    """A number, or its text with a decimal point or comma. None for anything else."""
    number = native(value)
    if isinstance(number, str):
        text = plain(number).replace(",", ".")
        return float(text) if is_digits(text.replace(".", "", 1)) else None
    return number if isinstance(number, (int, float)) and not isinstance(number, bool) else None


def read_line(name: str, value: object, most: int) -> str:
    """A user's words, on one line."""
    if not isinstance(value, str):
        raise HedgerowError(f"{name} must be text, not {quote(value)}")
    text = " ".join(value.split())
    if len(text) > most:
        raise HedgerowError(f"{name} has {len(text):,} characters: shorten it to {most:,}")
    for letter in text:
        code = ord(letter)
        if code < 32 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000 or code in (0xFFFE, 0xFFFF):
            raise HedgerowError(f"{name} holds the unprintable character U+{code:04X}: remove it")
    return text


def decimal(thousandths: int) -> str:
    """The shortest text for a number of thousandths: 400 is "0.4"."""
    whole, rest = divmod(abs(thousandths), 1000)
    text = f"{whole}.{rest:03}".rstrip("0").rstrip(".")
    return "-" + text if thousandths < 0 else text

"""Numbers, words and sizes as people type and paste them."""

from __future__ import annotations

from hashlib import sha256

from .errors import HedgerowError, quote

# The zero of each set of digits: Arabic-Indic, Persian, Devanagari, Bengali and Thai.
_ZEROS = (0x660, 0x6F0, 0x966, 0x9E6, 0xE50)
# The Arabic percent sign and decimal separator, and the spaces of other widths.
_SIGNS = {0x66A: "%", 0x66B: ".", 0xA0: " ", 0x2009: " ", 0x202F: " ", 0x3000: " "}
# Multiplication signs, and the Cyrillic letter that stands in for x.
_SIGNS.update({0xD7: "x", 0x2715: "x", 0x2716: "x", 0x2A2F: "x", 0x445: "x", 0x425: "x"})
# Text copied from a PDF may have nothing but an embedding mark between two words.
_SIGNS.update({0x202A: " ", 0x202B: " ", 0x202C: " "})
_SIGNS[0xFB01] = "fi"  # A browser prints these two letters as one.
# Marks that travel unseen with copied text: direction marks and the byte order mark.
_UNSEEN = (0x61C, 0x200E, 0x200F, 0x2066, 0x2067, 0x2068, 0x2069, 0xFEFF)
# What stands between a width and a height, besides x: "by" in each of our languages.
_TIMES = ("*", "by", "на", "في")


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


def decimal(parts: int, places: int = 3) -> str:
    """The shortest text for a number of thousandths, or of parts with more places: 400 is "0.4"."""
    whole, rest = divmod(abs(parts), 10**places)
    while rest and not rest % 10:
        rest, places = rest // 10, places - 1
    text = "%d.%0*d" % (whole, places, rest) if rest else str(whole)  # noqa: UP031
    return "-" + text if parts < 0 else text


def four_digits(content: bytes | bytearray) -> str:
    """The first of its hash, in hex. They tell one mask or one shape from another."""
    return "".join([f"{byte:02x}" for byte in sha256(content).digest()[:2]])

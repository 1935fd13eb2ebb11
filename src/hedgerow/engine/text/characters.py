"""What Unicode says of characters. MicroPython has no `unicodedata`, so the build makes a table."""

from __future__ import annotations

from ..core.assets import read_asset

_JOINER = "\u200d"
# These carry on a cluster, as marks do: the joiners, the skin tones and the tags of a flag.
_FOLLOWERS = ((0x200C, 0x200D), (0x1F3FB, 0x1F3FF), (0xE0020, 0xE007F))
_UNSEEN = (
    (0xAD, 0xAD),
    (0x61C, 0x61C),
    (0x200B, 0x200F),
    (0x202A, 0x202E),
    (0x2060, 0x206F),
    (0xFE00, 0xFE0F),
    (0xFEFF, 0xFEFF),
    (0xE0000, 0xE0FFF),
)
_EMOJI = ((0xFE0F, 0xFE0F), (0x20E3, 0x20E3), (0x1F000, 0x1FAFF))
_FLAG_LETTERS = ((0x1F1E6, 0x1F1FF),)
# In these, each script has a block of 128 characters: Hebrew, and South and South-East Asia.
_BLOCKS = ((0x580, 0x5FF), (0x900, 0x10FF), (0x1780, 0x17FF))

_table: list[tuple[int, str]] = []  # The first code of each stretch of one kind, and that kind.
_kinds: dict[str, str] = {}


def kind_of(character: str) -> str:
    """Its class in Unicode's bidirectional algorithm, such as "AL". Every mark is "NSM"."""
    if character not in _kinds:
        if not _table:
            _table.extend(read_asset("characters.json"))
        low, high = 0, len(_table)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if _table[middle][0] <= ord(character) else (low, middle)
        _kinds[character] = _table[low][1]
    return _kinds[character]


def clusters(text: str) -> list[str]:
    found: list[str] = []
    for character in text:
        if found and character > "\x7f" and _carries_on(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def is_emoji(text: str) -> bool:
    return any(_within(character, _EMOJI) for character in text)


def is_unseen(character: str) -> bool:
    """Whether it takes no place, so that a font need not have it."""
    return _within(character, _UNSEEN)


def script_of(character: str) -> int:
    """A number that differs between scripts that HarfBuzz shapes by different rules."""
    return ord(character) >> 7 if character > "\x7f" and _within(character, _BLOCKS) else 0


def _carries_on(cluster: str, character: str) -> bool:
    if _within(character, _FLAG_LETTERS) and len(cluster) == 1:
        return _within(cluster, _FLAG_LETTERS)
    if cluster.endswith(_JOINER) and is_emoji(cluster):
        return True
    return kind_of(character) == "NSM" or _within(character, _FOLLOWERS)


def _within(character: str, ranges: tuple[tuple[int, int], ...]) -> bool:
    code = ord(character)
    return any(low <= code <= high for low, high in ranges)

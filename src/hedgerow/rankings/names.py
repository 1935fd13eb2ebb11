"""Nicknames in any script, by the Nickname profile of PRECIS (RFC 8266)."""

import re
import unicodedata

import precis_i18n

from .errors import Refusal

MAX_NAME = 24

_PROFILE = precis_i18n.get_profile("NicknameCasePreserved")
# Symbols and marks that the profile allows, although they show nothing.
_BLANKS = "\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
_SELECTORS = "\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
_STRETCHERS = "\u0640\u07fa"  # Arabic's tatweel, and its like in N'Ko.
_EMOJI = "\u2190-\u2bff\U0001f000-\U0001faff"
# What the profile refuses, but keyboards type: it only styles the characters beside it.
_STYLING = re.compile(
    f"[{_STRETCHERS}]|(?<=[^\\s{_SELECTORS}])[{_SELECTORS}]"
    f"|(?:(?<=[{_EMOJI}])|(?<=[{_EMOJI}]\ufe0f))\u200d(?=[{_EMOJI}])"
)
# The blocks to which Unicode adds emoji every year, sooner than Python's own tables learn of them.
_GROWING = re.compile("[\U0001f680-\U0001f7ff\U0001f900-\U0001f9ff\U0001fa70-\U0001faff]")
# The flags of England, Scotland and Wales: a black flag, and a code in invisible tag letters.
_TAGGED_FLAG = re.compile(
    "|".join(
        "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in code + "\x7f")
        for code in ("gbeng", "gbsct", "gbwls")
    )
)
_ANY_EMOJI = "\U0001f994"  # Stands in for those two kinds before the profile.
_IGNORED = re.compile(f"[{_STRETCHERS}{_SELECTORS}\u200c\u200d]")


def read_name(text: str) -> str:
    """The name as it will be shown: in one Unicode form, with single spaces."""
    text = unicodedata.normalize("NFKC", text)
    name, bare = " ".join(text.split()), _STYLING.sub("", text)
    bare = _TAGGED_FLAG.sub(_ANY_EMOJI, _GROWING.sub(_ANY_EMOJI, bare))
    unfit = [c for c in bare if c in _BLANKS or unicodedata.category(c) in ("Cc", "Cs")]
    try:
        # The profile allows the two joiners only where a script needs them.
        bare = _PROFILE.enforce(bare) if bare.strip() and not unfit else ""
    except UnicodeEncodeError as error:
        unfit = [error.object[error.start]]
    if unfit:
        character = f"U+{ord(unfit[0]):04X} {unicodedata.name(unfit[0], '')}".strip()
        raise Refusal("bad-character", f"a name may not hold the character {character}")
    kinds = "".join(unicodedata.category(letter)[0] for letter in bare)
    if len(name) > MAX_NAME:
        raise Refusal("bad-name", f"a name may have at most {MAX_NAME} characters")
    if not re.search("[LN]", kinds):
        raise Refusal("bad-name", "a name needs a letter or a digit")
    if re.search("^M|M{5}", kinds):
        problem = "a name may not start with a combining mark, or stack five"
        raise Refusal("bad-character", problem)
    return name


def name_key(name: str) -> str:
    """The same for names that differ only by letter case, Unicode form, spacing or styling."""
    bare = _IGNORED.sub("", unicodedata.normalize("NFKD", name))
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", bare).casefold())
    # Turkish pairs I with a dotless i, and i with a dotted I.
    folded = folded.casefold().replace("ı", "i").replace("i\u0307", "i")
    return " ".join(folded.split())

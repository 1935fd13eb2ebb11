"""Nicknames in any script, by the Nickname profile of PRECIS (RFC 8266)."""

import re
import unicodedata

import precis_i18n

from .errors import Refusal

MAX_NAME = 24

_PROFILE = precis_i18n.get_profile("NicknameCasePreserved")


def read_name(text: str) -> str:
    """The name as it will be shown: in one Unicode form, with single spaces."""
    # The profile allows the two joiners only where a script needs them, and no other unseen mark.
    unfit = [letter for letter in text if unicodedata.category(letter) in ("Cc", "Cs")]
    name = ""
    try:
        name = _PROFILE.enforce(text) if text.strip() and not unfit else ""
    except UnicodeEncodeError as error:
        unfit = [error.object[error.start]]
    if unfit:
        raise Refusal("bad-name", f"a name may not hold the character U+{ord(unfit[0]):04X}")
    kinds = "".join(unicodedata.category(letter)[0] for letter in name)
    if len(name) > MAX_NAME:
        raise Refusal("bad-name", f"a name may have at most {MAX_NAME} characters")
    if not re.search("[LN]", kinds):
        raise Refusal("bad-name", "a name needs a letter or a digit")
    if re.search("^M|M{5}", kinds):
        raise Refusal("bad-name", "a name may not start with a combining mark, or stack five")
    return name


def name_key(name: str) -> str:
    """The same for names that differ only by letter case, Unicode form, spacing or a joiner."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    # Turkish pairs I with a dotless i, and i with a dotted I.
    folded = folded.casefold().replace("ı", "i").replace("i\u0307", "i")
    return " ".join(re.sub("[\u200c\u200d]", "", folded).split())

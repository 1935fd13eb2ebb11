"""The languages, one module each. Each is imported when it is first needed."""

from __future__ import annotations

from ..core.options import Choice, Option
from .american import in_american

TAGS = ("en", "ar", "ru")
AMERICAN = "en-US"
LOCALES = TAGS[:1] + (AMERICAN,) + TAGS[1:]


class Language:
    """``name`` is its own name for itself. All print 0 to 9, as a recipe and any keyboard do.

    ``locale`` is what a user chooses, such as en-US. ``tag`` names its modules, such as en.
    """

    def __init__(self, locale: str) -> None:
        self.locale, self.tag = locale, locale.split("-")[0]
        module = __import__(__name__ + "." + self.tag, None, None, ["WORDS"])
        self.name: str = module.NAME + (" (US)" if locale == AMERICAN else "")
        self.english_name: str = module.ENGLISH_NAME
        self.is_rtl: bool = module.IS_RTL
        self.is_printed_by_kdp: bool = module.IS_PRINTED_BY_KDP  # Kindle Direct Publishing.
        self.words: dict[str, str] = module.WORDS

    def say(self, key: str, *values: object) -> str:
        """The words for a key, with a value in place of each {}."""
        return self.spelt(self.words[key]).format(*values)

    def spelt(self, text: str) -> str:
        """A text of our own as this locale writes it, before any user's words are put in."""
        return in_american(text) if self.locale == AMERICAN else text


ENGLISH = Language("en")


def locale_option(name: str) -> Choice:
    return Choice(name, LOCALES, {"en-us": AMERICAN, "en-gb": "en"})


class LanguageOption(Option):
    """A language, given as its tag."""

    form = "TAG"

    def __init__(self, name: str) -> None:
        super().__init__(name, ENGLISH)
        self.tags = locale_option(name)

    def read(self, value: object) -> Language:
        return Language(self.tags.read(value))

    def write(self, value: object) -> str:
        return value.locale if isinstance(value, Language) else str(value)

    def limits(self) -> str:
        return self.tags.limits()


def is_rtl(text: str, otherwise: bool) -> bool:
    """Whether text runs from right to left, as its first letter says."""
    for letter in text:
        code = ord(letter)
        if 0x590 <= code <= 0x8FF or 0xFB1D <= code <= 0xFDFF or 0xFE70 <= code <= 0xFEFC:
            return True
        if 65 <= code <= 90 or 97 <= code <= 122 or 0xC0 <= code < 0x2000:
            return False
    return otherwise

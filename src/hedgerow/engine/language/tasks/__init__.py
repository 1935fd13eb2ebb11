"""What a task's sheet says, with one module for each language.

Each has its ``DIGITS`` and its ``WORDS``. A thing's name is in the form that its sentence needs.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .. import Language


class TaskWords:
    def __init__(self, language: Language) -> None:
        module = __import__(__name__ + "." + language.tag, None, None, ["WORDS"])
        self._words: dict[str, str] = module.WORDS
        self._digits: str = module.DIGITS
        self._language = language

    def say(self, key: str, *values: str) -> str:
        return self._language.spelt(self._words[key]).format(*values)

    def in_digits(self, text: str) -> str:
        """With the digits that the language's pupils learn."""
        return "".join([self._digits[int(one)] if "0" <= one <= "9" else one for one in text])

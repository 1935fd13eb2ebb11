"""The words of a cover, with one module for each language.

Each has its ``WORDS``, and as ``TURNS`` the texts among which a book's number chooses.
"""

from __future__ import annotations

from .. import Language


class CoverLanguage(Language):
    def __init__(self, tag: str) -> None:
        super().__init__(tag)
        module = __import__(__name__ + "." + self.tag, None, None, ["WORDS"])
        self.words = dict(module.WORDS)
        self._turns: dict[str, tuple[str, ...]] = module.TURNS
        for key, texts in self._turns.items():
            self.words.update({f"{key}.{at}": text for at, text in enumerate(texts)})

    def by_turns(self, key: str, number: int, *values: object) -> str:
        return self.say(f"{key}.{number % len(self._turns[key])}", *values)

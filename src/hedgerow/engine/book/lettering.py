"""Finds a letter of a book that its fonts lack."""

from __future__ import annotations

from ..draw.task.instruction import own_texts
from ..maze.options import Options
from ..text.characters import clusters
from ..text.fonts import EMOJI_FONT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..text.setter import Setter
    from .spec import Book


def lacking_letter(book: Book, setter: Setter) -> tuple[str, str]:
    """The first cluster that cannot be set, and the user's text that has it. Either may be empty.

    The user's font sets the whole book. Ours add only emoji, and the fixed text's signs.
    """
    language = book.words
    fixed = "".join([language.say(key, 1, 2) for key in list(language.basic) + ["sheet", "level"]])
    # MicroPython's isalpha knows only ASCII. No sign lies among the letters of these blocks.
    letters = [one for one in fixed if one.isalpha() or "\u0400" <= one <= "\u04ff"]
    letters += [one for one in fixed if "\u0621" <= one <= "\u064a"]
    for text, whose in [(own, own) for own in _own_texts(book)] + [("".join(letters), "")]:
        for cluster in clusters(setter.composed(text)):
            if not _can_set(setter, cluster):
                return cluster, whose
    return "", ""


def _own_texts(book: Book) -> list[str]:
    own = [book.title, book.subtitle, book.author]
    own += book.copyright.split("\n") + book.blurb.split("\n")
    for chapter in book.chapters:
        own += [chapter.title] + chapter.own_lines
        option = Options.task if chapter.task else Options.questions
        if given := getattr(chapter, option.key):
            own += [text for _, text in own_texts(option.read(given))]
    return own


def _can_set(setter: Setter, cluster: str) -> bool:
    if setter.own and not setter.own.has(cluster):
        # The emoji font has digits too, but only to put them on keys.
        return max(cluster) > "\x7f" and setter.font(EMOJI_FONT).has(cluster)
    return setter.choose(cluster) is not None

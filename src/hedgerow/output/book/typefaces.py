"""The fonts of a book: the user's or ours, checked against all that is to be set in them."""

from __future__ import annotations

from ...engine.book.spec import Book
from ...engine.core.errors import HedgerowError, quote
from ...engine.text.characters import clusters
from ...engine.text.fonts import EMOJI_FONT
from ..files import named
from ..pictures.fonts import FAMILY, Fonts, described, ours


def fonts_for(book: Book) -> Fonts:
    """The user's font sets the whole book. Ours add only emoji, and the fixed text's signs."""
    fonts = Fonts(book.font, is_all_own=True)
    own = [book.title, book.subtitle, book.author, *book.copyright.splitlines()]
    own += book.blurb.splitlines()
    own += [text for chapter in book.chapters for text in (chapter.title, *chapter.own_lines)]
    language = book.words
    fixed = "".join(language.say(key, 1, 2) for key in [*language.basic, "sheet", "level"])
    texts = [(text, f"in {quote(text)}") for text in own]
    for text, where in [*texts, ("".join(filter(str.isalpha, fixed)), "in the book's fixed text")]:
        for cluster in clusters(fonts.composed(text)):
            if not _can_set(fonts, cluster):
                name = named(book.font) if book.font else FAMILY
                problem = f"the font {name} lacks {described(cluster)}, {where}"
                raise HedgerowError(f"{problem}: give --font a font that has it")
    return fonts


def _can_set(fonts: Fonts, cluster: str) -> bool:
    if fonts.own and not fonts.own.has(cluster):
        # The emoji font has digits too, but only to put them on keys.
        return not cluster.isascii() and ours(EMOJI_FONT).has(cluster)
    return fonts.choose(cluster) is not None

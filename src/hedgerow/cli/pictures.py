"""`hedgerow pictures`: the names that --hero and --goal take."""

import click

from ..engine.core.errors import HedgerowError, quote
from ..engine.core.values import hyphenated
from ..library.art_names import art_words


@click.command()
@click.argument("word", default="")
def command(word: str) -> None:
    """List the pictures that --hero and --goal take.

    With WORD, only those that it finds, in English, Arabic or Russian.
    """
    names = [
        name
        for name, words in art_words().items()
        if any(hyphenated(word) in hyphenated(one) for one in (name, *words))
    ]
    if not names:
        raise HedgerowError(f"no picture is called {quote(word)}: try a shorter word")
    click.echo("\n".join(names))

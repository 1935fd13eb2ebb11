"""`hedgerow pairs`: the names that --pair takes."""

import click

from ..engine.draw.themes.table import THEMES
from ..engine.language import ENGLISH


@click.command()
def command() -> None:
    """List the pairs of a start and a goal that --pair takes.

    Each line has a name, its theme, and what the sheet says.
    """
    pairs = [pair for theme in THEMES.values() for pair in theme.pairs]
    width = max(len(pair.name) for pair in pairs)
    for pair in pairs:
        click.echo(f"{pair.name:{width}}  {pair.theme:11}  {pair.line(ENGLISH)}")

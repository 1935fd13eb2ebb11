"""`hedgerow shapes`: the names that --shape takes."""

import click

from ..engine.grids.outlines.catalogue import ENTRIES, GROUPS
from ..engine.language.shape_words import shape_words


@click.command()
def command() -> None:
    """List the shapes that --shape takes.

    Each line has a name, its group, the fewest cells at which it looks like itself, and words to
    search for.
    """
    width = max(map(len, ENTRIES))
    for group, entries in GROUPS:
        for entry in entries:
            words = [one for one in shape_words(entry.name, "en") if one != entry.name]
            facts = f"{entry.name:{width}}  {group:9}  {entry.least_cells:3} cells"
            click.echo(f"{facts}  {', '.join(words)}")

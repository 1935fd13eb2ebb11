"""`hedgerow site`: the pages as static files."""

from pathlib import Path

import click

from ..output.files import at_home
from ..site.files import write_site


@click.command()
@click.argument("folder", metavar="DIR", type=at_home)
def command(folder: str) -> None:
    """Write the pages as static files for any web host."""
    count = write_site(Path(folder))
    click.echo(f"Wrote {count} files to {folder}. Upload its contents to any web host.")

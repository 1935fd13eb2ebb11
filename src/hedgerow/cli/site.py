"""`hedgerow site`: the pages as static files."""

from pathlib import Path

import click

from .._site import write_site


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Write the pages as static files for any web host."""
    count = write_site(folder)
    click.echo(f"Wrote {count} files to {folder}. Upload its contents to any web host.")

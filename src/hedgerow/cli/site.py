"""`hedgerow site`: the pages as static files, or as one file."""

from pathlib import Path

import click

from ..output.files import at_home
from ..site.files import write_one_file, write_site


@click.command()
@click.argument("target", metavar="DIR|FILE.html", type=at_home)
def command(target: str) -> None:
    """Write the pages for any web host, or as one file.

    A name that ends in .html gives one file, which opens by a double click and needs no network.
    Any other name is a folder, for a static site.
    """
    path = Path(target)
    if target.lower().endswith((".html", ".htm")) and not path.is_dir():
        size = write_one_file(path)
        click.echo(f"Wrote {target} ({size / 1e6:.1f} MB). Open it in a browser, or pass it on.")
    else:
        count = write_site(path)
        click.echo(f"Wrote {count} files to {target}. Upload its contents to any web host.")

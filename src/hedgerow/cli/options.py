"""Options that several commands share."""

import click

from ..output.files import at_home

database_option = click.option(
    "--database",
    type=at_home,
    metavar="URL",
    envvar="HEDGEROW_DATABASE",
    show_envvar=True,
    help="For the rankings: an SQLite file, or postgresql://USER@HOST/NAME."
    " [default: a file in your data folder]",
)

"""`hedgerow book`: a print-ready interior, or a pack to print at home."""

from __future__ import annotations

import csv
import io
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..engine.book.options import NOT_IN_A_PACK, TOP_KEYS
from ..engine.book.printer import cautions
from ..engine.book.spec import Book
from ..engine.core.errors import HedgerowError
from ..engine.core.papers import page_name
from ..library.book_spec import read_spec, read_value, template
from ..library.chance import short_number
from ..output.files import at_home, check_targets, explained, named, write_files
from .maze_options import flags_for, jobs_option, with_options
from .progress import progress_bar

if TYPE_CHECKING:
    from ..engine.book.interior import Interior

# A flag takes the place of these keys of a spec, as well as of its own.
_RIVALS = {"count": ["pages"], "pages": ["count"], "trim": ["pack"], "pack": NOT_IN_A_PACK}


@click.command()
@click.argument("spec", metavar="[SPEC.toml]", type=at_home, required=False)
@click.option(
    "-o",
    "--output",
    metavar="FILE.pdf",
    type=at_home,
    help="[default: the spec's name, or book.pdf]",
)
@click.option("--init", is_flag=True, help="Write a commented spec, as SPEC.toml or book.toml.")
@with_options(flags_for(TOP_KEYS.values()))
@click.option(
    "--list", "listing", metavar="FILE.csv", type=at_home, help="List each maze's pages and recipe."
)
@jobs_option
def command(
    spec: str | None,
    output: str | None,
    init: bool,
    listing: str | None,
    jobs: str | None,
    **flags: Any,  # noqa: ANN401
) -> None:
    """Make a book of mazes with an answer key, ready for print on demand.

    \b
    hedgerow book -o book.pdf --count 100 --title "Hedge Mazes" --author "A. Gardener"
    hedgerow book -o kids.pdf --pages 60 --ages 6-8 --blank-backs
    hedgerow book -o week.pdf --count 5 --pack a4
    hedgerow book --init, then: hedgerow book book.toml

    A flag takes the place of the same key at the top of a spec.
    """
    given = {name: value for name, value in flags.items() if value not in (None, False, ())}
    if init:
        others = given | {"list": listing or None, "output": output if spec else None}
        for name in (name for name, value in others.items() if value is not None):
            raise HedgerowError(f"--init only writes a spec: leave out --{name.replace('_', '-')}")
        _write_template(spec or output or "book.toml")
        return
    from ..engine.book.interior import Interior
    from ..output.book.pdf import to_pdf
    from ..output.workers import Workers

    top, chapters = read_spec(spec) if spec else ({}, [])
    for name in given:
        for rival in _RIVALS.get(name, []):
            top.pop(rival, None)
    top |= {name: read_value(TOP_KEYS[name], value) for name, value in given.items()}
    book = Book({"sheet": short_number()} | top, chapters)
    if output is None:
        output = str(Path(spec or "book").with_suffix(".pdf"))
        _check_ours(output)
    for path, ending in ((output, ".pdf"), (listing, ".csv")):
        if path is not None and Path(path).suffix.lower() != ending:
            raise HedgerowError(f"{named(path)} must be a {ending} file: change its ending")
    check_targets([output, listing] if listing else [output], [*filter(None, (spec, book.font))])

    interior = Interior(book)
    with progress_bar() as report, Workers(jobs, report) as workers:
        pdf = to_pdf(interior, workers)
    write_files([(output, [pdf]), *([(listing, [_table(interior)])] if listing else [])])
    click.echo("\n".join(_summary(interior, output)))


def _check_ours(path: str) -> None:
    """A file that the user did not name is replaced only if Hedgerow made it."""
    from ..output.pictures.pdf import CREATOR_ENTRY

    with explained("read", path):
        is_foreign = Path(path).is_file() and CREATOR_ENTRY not in Path(path).read_bytes()
    if is_foreign:
        problem = f"{named(path)} is there already, and Hedgerow did not make it"
        raise HedgerowError(f"{problem}: name the book's file with -o")


def _write_template(path: str) -> None:
    if Path(path).suffix.lower() != ".toml":
        raise HedgerowError(f"{named(path)} must be a .toml file: change its ending")
    if Path(path).exists():
        raise HedgerowError(f"{named(path)} is there already: give another name")
    write_files([(path, [template(short_number(), date.today().year).encode()])])
    typed = f'"{path}"' if " " in path else path
    click.echo(f"Wrote {path}. Edit it, then run: hedgerow book {typed}")


def _table(interior: Interior) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["maze", "page", "answer_page", "recipe", "cells", "estimate", "corridor_mm"])
    pages, answer_pages = interior.page_numbers("mazes"), interior.page_numbers("answers")
    for at, entry in enumerate(interior.entries):
        measures = [entry.trial.cells, entry.estimate, f"{entry.trial.corridor:.2f}"]
        table.writerow([at + 1, pages[at], answer_pages[at], entry.recipe, *measures])
    return text.getvalue().encode()


def _summary(interior: Interior, output: str) -> list[str]:
    book, entries, pages = interior.book, interior.entries, len(interior.pages)
    mazes = f"{len(entries)} mazes" if len(entries) > 1 else "1 maze"
    corridor = int(10 * min(entry.trial.corridor for entry in entries)) / 10
    estimates = [entry.estimate for entry in entries]
    lines = [
        f"Wrote {output}: {mazes}, sheet number {book.sheet}",
        f"Estimated difficulty {min(estimates)} to {max(estimates)}, "
        f"corridors at least {corridor:g} mm wide",
    ]
    if book.answers_per_page > 1 and any(entry.trial.has_finest_answer for entry in entries):
        lines.append(
            "The answer key limits the mazes' size: fewer answers to a page allow larger ones"
        )
    if book.pack:
        return [*lines, f"{pages} pages of {book.pack.capitalize()} paper"]
    if not book.author:
        lines.append("The title page has no author: add --author NAME")
    lines += cautions(book.trim, pages, book.colour, book.language)
    ink = "colour" if book.colour else "black ink"
    binding = ", bound on the right" if book.is_rtl else ""
    cover = f"{pages} pages, trim {page_name(book.trim)} in, no bleed, {ink}{binding}"
    return [*lines, f"For the cover: {cover}"]

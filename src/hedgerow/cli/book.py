"""`hedgerow book`: a print-ready interior, or a pack to print at home."""

from __future__ import annotations

import csv
import io
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..engine.book.ages import AGES, ANY_AGE
from ..engine.book.printer import TRIM_NAMES, cautions
from ..engine.book.spec import NOT_IN_A_PACK, TOP_KEYS, Book, make_book
from ..engine.core.errors import HedgerowError
from ..engine.core.papers import page_name
from ..engine.draw.style import Looks
from ..engine.maze.options import Options
from ..library.book_spec import read_spec, template
from ..library.chance import short_number
from ..output.files import at_home, check_targets, explained, named, write_files
from .maze_options import Flags, flag, jobs_option, with_options
from .progress import progress_bar

if TYPE_CHECKING:
    from ..output.book.pdf import Made

_AGES = ", ".join(f"{name} ({age.corridor:g} mm)" for name, age in AGES.items())
_KEYS: Flags = {
    "count": flag("N", "How many mazes."),
    "pages": flag("N", "Fill exactly so many pages instead."),
    "ages": flag("AGES", f"Sets sizes, shapes and the least corridor: {_AGES}."),
    "trim": flag(
        "WxH", f"Such as 6x9 (inches) or 148x210mm, or {', '.join(TRIM_NAMES)}. [default: 8.5x11]"
    ),
    "pack": flag("PAPER", "Plain pages to print at home, not a book: a4, letter or another size."),
    "sheet": flag("N", "The same number gives the same book. [default: at random]"),
    "title": flag("TEXT", "[default: Mazes]"),
    "subtitle": flag("TEXT", ""),
    "author": flag("NAME", ""),
    "copyright": flag("TEXT", "The notice on page 2. [default: the author, all rights reserved]"),
    "isbn": flag("NUMBER", ""),
    "language": flag(
        "|".join(Looks.language.tags.choices), "Arabic is bound on the right. [default: en]"
    ),
    "font": flag("FILE", "A .ttf or .otf file. [default: DejaVu Sans]"),
    "per_page": flag("1|2|4", "Mazes on a page. [default: 1]"),
    "answers_per_page": flag("1|4|6|9", "[default: 4]"),
    "blank_backs": {"is_flag": True, "help": "Leave the back of each maze empty."},
    "colour": {
        "is_flag": True,
        "help": "For a colour interior. [default: black ink]",
        "also": ["color"],
    },
    "sizes": flag("LIST", "Such as easy,medium,20x30, in equal shares.", "size"),
    "grids": flag("LIST", f"Of {', '.join(Options.grid.choices)}, by turns.", "grid"),
    "shapes": flag("LIST", "Such as rectangle,heart,star, by turns.", "shape"),
    "algorithms": flag("LIST", "Such as backtracker,wilson, by turns.", "algorithm"),
    "challenge": flag("1-5", "Easier or harder mazes of the same sizes."),
    "weave": flag("P", "How many bridges, 0 to 1."),
    "braid": flag("P", "The share of dead ends that become loops, 0 to 1."),
    "levels": flag("N", "Joined by stairs."),
    "style": flag("|".join(Looks.style.choices), ""),
    "corridor": flag("MM", f"The least width. [default: by ages, or {ANY_AGE.corridor:g}]"),
}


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
@with_options(_KEYS)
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
    given = {name: value for name, value in flags.items() if value not in (None, False)}
    if init:
        for name in [*given, *["list"] * bool(listing), *["output"] * bool(spec and output)]:
            raise HedgerowError(f"--init only writes a spec: leave out --{name.replace('_', '-')}")
        _write_template(spec or output or "book.toml")
        return
    from ..output.book.pdf import make
    from ..output.workers import Workers

    top, chapters = read_spec(spec) if spec else ({}, [])
    for name, rival in (
        ("count", "pages"),
        ("pages", "count"),
        ("trim", "pack"),
        *(("pack", key) for key in NOT_IN_A_PACK),
    ):
        if name in given:
            top.pop(rival, None)
    top |= {name: TOP_KEYS[name](value) for name, value in given.items()}
    book = make_book({"sheet": short_number()} | top, chapters)
    if output is None:
        output = str(Path(spec or "book").with_suffix(".pdf"))
        _check_ours(output)
    for path, ending in ((output, ".pdf"), (listing, ".csv")):
        if path is not None and Path(path).suffix.lower() != ending:
            raise HedgerowError(f"{named(path)} must be a {ending} file: change its ending")
    check_targets([output, listing] if listing else [output], [*filter(None, (spec, book.font))])

    with progress_bar() as report, Workers(jobs, report) as workers:
        made = make(book, workers)
    write_files([(output, [made.pdf]), *([(listing, [_table(made)])] if listing else [])])
    click.echo("\n".join(_summary(book, made, output)))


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


def _table(made: Made) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["maze", "page", "answer_page", "recipe", "cells", "estimate", "corridor_mm"])
    for number, (one, pages) in enumerate(zip(made.entries, made.places, strict=True), 1):
        table.writerow([number, *pages, one.recipe, one.cells, one.estimate, f"{one.corridor:.2f}"])
    return text.getvalue().encode()


def _summary(book: Book, made: Made, output: str) -> list[str]:
    entries = made.entries
    corridor = int(10 * min(entry.corridor for entry in entries)) / 10
    estimates = [entry.estimate for entry in entries]
    lines = [
        f"Wrote {output}: {len(entries)} maze{'s' * (len(entries) > 1)}, sheet number {book.sheet}",
        f"Estimated difficulty {min(estimates)} to {max(estimates)}, "
        f"corridors at least {corridor:g} mm wide",
    ]
    if book.answers_per_page > 1 and any(entry.is_held_back for entry in entries):
        lines.append(
            "The answer key limits the mazes' size: fewer answers to a page allow larger ones"
        )
    if book.pack:
        return [*lines, f"{made.pages} pages of {book.pack.capitalize()} paper"]
    if not book.author:
        lines.append("The title page has no author: add --author NAME")
    lines += cautions(book.trim, made.pages, book.colour, book.language)
    ink = "colour" if book.colour else "black ink"
    binding = ", bound on the right" * book.rtl
    cover = f"{made.pages} pages, trim {page_name(book.trim)} in, no bleed, {ink}{binding}"
    return [*lines, f"For the cover: {cover}"]

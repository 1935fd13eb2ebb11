"""`hedgerow book`: a print-ready interior and its cover, or a pack to print at home."""

from __future__ import annotations

import re
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..engine.book.options import FLAGS
from ..engine.core.errors import HedgerowError
from ..engine.core.papers import INCH, page_name
from ..engine.language import TAGS, Language
from ..library.book_spec import read_keywords, template
from ..library.chance import short_number
from ..output.files import at_home, named, reserved, write_files
from .options import jobs_option, with_options
from .progress import progress_bar
from .sections import Sectioned

if TYPE_CHECKING:
    from ..engine.book.interior import Interior

# With one of these flags, a spec's book is no longer the one that was saved.
_OF_THE_PRINTER = {"printer", "trim", "pages", "count", "stock", "colour"}
_LAST_PAGES = 8  # A few spare pages may follow a key.
_SECTIONS = {
    "Everyday": "output theme ages count title author cover trim colour language",
    "Keeping a book": "save-spec init sheet swaps list",
    "Workbooks and worksheets": "task questions pack groups name-line hero goal",
    "The pages": "pages per-page answers-per-page blank-backs bleed font subtitle copyright isbn",
    "The cover": "palette cover-scene layout cover-picture no-plaque blurb proof front",
    "The printer": "printer stock",
    "Your own words and pictures": "pairs lines pictures",
    "The kinds of maze": "challenge scene sizes grids shapes algorithms weave braid levels "
    "corridor style",
}


@click.command(cls=Sectioned, sections=_SECTIONS)
@click.argument("spec", metavar="[SPEC.toml]", type=at_home, required=False)
@click.option(
    "-o",
    "--output",
    metavar="FILE.pdf",
    type=at_home,
    help="[default: the spec's name, or book.pdf]",
)
@click.option("--init", is_flag=True, help="Write a commented spec, as SPEC.toml or book.toml.")
@click.option("--cover", metavar="FILE.pdf", type=at_home, help="Write the cover too.")
@click.option("--proof", metavar="FILE.pdf", type=at_home, help="The cover with guides, to check.")
@click.option("--front", metavar="FILE.png", type=at_home, help="The cover's front, for a shop.")
@with_options(FLAGS)
@click.option(
    "--list", "listing", metavar="FILE.csv", type=at_home, help="List each maze's pages and recipe."
)
@click.option(
    "--save-spec", metavar="FILE.toml", type=at_home, help="Write a spec that keeps these mazes."
)
@jobs_option
def command(
    spec: str | None,
    output: str | None,
    init: bool,
    cover: str | None,
    proof: str | None,
    front: str | None,
    listing: str | None,
    save_spec: str | None,
    jobs: str | None,
    **flags: Any,  # noqa: ANN401
) -> None:
    """Make a book for the printer, or worksheets for a class.

    \b
    hedgerow book --theme animals --ages 4-8 --count 100 --title "Animal Mazes" --cover cover.pdf
    hedgerow book -o calm.pdf --theme plain --pages 120 --trim 6x9
    hedgerow book -o week.pdf --theme space --count 10 --pack a4
    hedgerow book -o class.pdf --pack a4 --task times:7 --count 28 --groups 3 --name-line
    hedgerow book --init, then: hedgerow book book.toml

    A flag takes the place of the same key at the top of a spec.
    """
    given = {name: value for name, value in flags.items() if value not in (None, False, ())}
    paths = {
        "cover": cover,
        "proof": proof,
        "front": front,
        "list": listing,
        "save_spec": save_spec,
    }
    if init:
        others = given | paths | {"output": output if spec else None}
        for name in (name for name, value in others.items() if value is not None):
            raise HedgerowError(f"--init only writes a spec: leave out --{name.replace('_', '-')}")
        _write_template(spec or output or "book.toml")
        return
    from ..output.workers import Workers

    top, chapters = read_keywords(spec, given)
    paths["spec"] = paths.pop("save_spec")
    interior = str(Path(spec or "book").with_suffix(".pdf")) if output is None else output
    targets = {
        kind: path for kind, path in ({"interior": interior} | paths).items() if path is not None
    }
    is_saved = spec is not None and not given.keys() & _OF_THE_PRINTER
    with ExitStack() as stack:
        if output is None:
            stack.enter_context(reserved(interior))
            _check_default(interior, top.get("sheet") if spec else None)
        workers = stack.enter_context(Workers(jobs, stack.enter_context(progress_bar())))
        workers.start("hedgerow.engine.book.interior")
        from ..library.publishing import Edition

        edition = Edition(top, chapters, spec, workers.map, is_new=not is_saved)
        notes = edition.write(targets)
    if not (
        save_spec or all(chapter.mazes for chapter in edition.book.chapters) or edition.book.pack
    ):
        notes.append("To keep these very mazes for later releases, add --save-spec FILE.toml")
    click.echo("\n".join([*edition.warnings, *_summary(edition.interior, targets, notes)]))


def _check_default(path: str, sheet: int | None) -> None:
    """A file that the user did not name is replaced only if it is the same spec's earlier book."""
    if not Path(path).exists():
        return
    if sheet is None or not _is_book(path, sheet):
        problem = f"{named(path)} is there already, and would be lost"
        raise HedgerowError(f"{problem}: give the new book's file a name with -o")


def _is_book(path: str, sheet: int) -> bool:
    """Whether it is ours and has this number, which is on a book's page 2 and in a pack's key."""
    from pypdfium2 import PdfDocument, PdfiumError

    try:
        with PdfDocument(Path(path).read_bytes()) as pdf:
            pages = [at for at in range(len(pdf)) if at < 2 or at >= len(pdf) - _LAST_PAGES]
            text = " ".join(pdf[at].get_textpage().get_text_range() for at in pages)
            is_ours = pdf.get_metadata_value("Creator") == "Hedgerow"
    except (OSError, PdfiumError):
        return False
    # A small number might be that of a page or of a maze.
    label = "|".join(re.escape(Language(tag).say("sheet")) for tag in TAGS)
    return is_ours and bool(re.search(rf"({label}) {sheet}\b|\b{sheet} ({label})", text))


def _write_template(path: str) -> None:
    if Path(path).suffix.lower() != ".toml":
        raise HedgerowError(f"{named(path)} must be a .toml file: change its ending")
    if Path(path).exists():
        raise HedgerowError(f"{named(path)} is there already: give another name")
    write_files([(path, [template(short_number(), date.today().year).encode()])])
    typed = f'"{path}"' if " " in path else path
    click.echo(f"Wrote {path}. Edit it, then run: hedgerow book {typed}")


def _summary(interior: Interior, targets: dict[str, str], notes: list[str]) -> list[str]:
    book, entries, pages = interior.book, interior.entries, len(interior.pages)
    mazes = f"{len(entries)} mazes" if len(entries) > 1 else "1 maze"
    corridor = int(10 * min(one.corridor for one in interior.measures)) / 10
    hardnesses = [entry.hardness for entry in entries]
    lines = [
        f"Wrote {targets['interior']}: {mazes}, sheet number {book.sheet}",
        f"Hardness {min(hardnesses)} to {max(hardnesses)}, corridors at least {corridor:g} mm wide",
    ]
    lines += [f"Wrote {targets['spec']}"] if "spec" in targets else []
    if not (book.theme.is_decorated or book.pack or book.subject):
        lines.append(
            "For a new subject on every page, add --theme animals. For adults: --theme plain"
        )
    if book.pack:
        return [*lines, *notes, f"{pages} pages of {book.pack.capitalize()} paper"]
    if not book.author:
        lines.append("The title page has no author: add --author NAME")
    lines += [*book.rules.cautions(pages, book.language).values(), *notes]
    ink, bleed = "colour" if book.colour else "black ink", "bleed" if book.bleed else "no bleed"
    binding = ", bound on the right" if book.is_rtl else ""
    facts = f"{pages} pages, trim {page_name(book.trim)} in, {bleed}, {ink}{binding}"
    lines += [f"Wrote {targets[kind]}" for kind in ("proof", "front") if kind in targets]
    if "cover" not in targets:
        return [*lines, "To make its cover, add --cover cover.pdf", f"For the cover: {facts}"]
    spine = (
        f"a spine of {book.rules.spine(pages) / INCH:.3f} in, for {book.rules.stock(pages)} stock"
    )
    return [*lines, f"Wrote {targets['cover']}: {spine}", f"Tell the printer: {facts}"]

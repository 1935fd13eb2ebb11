"""What KDP takes, and what the publisher is told."""

from pathlib import Path

import pytest
from checks import assert_refused, call

from hedgerow.engine.book.printer import Kdp


def cautions(trim, pages, colour, tag):
    return list(Kdp(trim, "", colour).cautions(pages, tag).values())


@pytest.mark.parametrize(
    ("trim", "most"),
    [
        ("square", 590),
        ("8½x11", 590),
        ("210x297mm", 780),
        ("8.25x6", 800),
        ("8.25x8.25", 800),
        ("8x10", 828),
    ],
)
def test_the_most_pages_depend_on_the_trim(tmp_path: Path, trim: str, most: int) -> None:
    result = call("book", "--trim", trim, "--pages", most + 2, cwd=tmp_path)
    assert_refused(result, f"ask for {most},")


@pytest.mark.parametrize(
    ("pages", "is_dearer"), [(70, True), (72, False), (600, False), (602, True)]
)
def test_the_standard_colour_ink_has_limits(pages: int, is_dearer: bool) -> None:
    assert ("premium" in "".join(cautions((6, 9), pages, True, "en"))) == is_dearer


@pytest.mark.parametrize(
    ("trim", "most"), [((8.5, 8.5), 550), ((8.27, 11.69), 730), ((8.25, 6), 750), ((6, 9), 776)]
)
def test_cream_paper_takes_fewer_pages(trim: tuple[float, float], most: int) -> None:
    assert cautions(trim, most, False, "en") == []
    assert f"up to {most}" in cautions(trim, most + 2, False, "en")[0]


@pytest.mark.parametrize(("language", "name"), [("ar", "Arabic"), ("ru", "Russian")])
@pytest.mark.heavy
def test_the_summary_warns_a_publisher_but_not_a_teacher(
    tmp_path: Path, language: str, name: str
) -> None:
    book = ("book", "--size", "6x6", "--colour", "--language", language, "--jobs", 1)
    told = call(*book, "--pages", 24, cwd=tmp_path).stdout
    assert all(words in told for words in ("premium ink", "KDP may not print", name))
    told = call(*book, "--count", 1, "--pack", "a4", "-o", "pack.pdf", cwd=tmp_path).stdout
    assert "Wrote" in told
    assert "KDP" not in told

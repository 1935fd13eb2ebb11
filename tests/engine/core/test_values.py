"""Values as people write them: each kind has one reader."""

from pathlib import Path
from typing import Any

import numpy as np
import pdfplumber
import pypdf
import pytest
from cases import further
from checks import assert_refused, call
from PIL import Image

import hedgerow
from hedgerow import HedgerowError
from hedgerow.engine.book.options import TOP_KEYS

MAZE = hedgerow.generate(5, 5, sheet=1)


@pytest.mark.parametrize(
    "size",
    ["18*26", "18 by 26", "18 BY 26", "18 × 26", "１８ｘ２６", "１８＊２６", "١٨×٢٦", "18 на 26"],
)
def test_a_size_is_read_however_it_is_written(size: str) -> None:
    assert hedgerow.generate(size=size, sheet=1).recipe == "18x26/1"


@pytest.mark.parametrize("size", ["18 26", "18**26", "18x26x2", "by 26", "18 by", "experts"])
def test_what_is_no_pair_is_no_size(size: str) -> None:
    with pytest.raises(HedgerowError, match="size must be easy"):
        hedgerow.generate(size=size)


@pytest.mark.parametrize("name", ["name_line", "no_caption", "heat_map", "solution"])
def test_a_yes_or_no_means_what_it_says(name: str) -> None:
    def drawn(value: object) -> str:
        return MAZE.to_svg(**{name: value})  # type: ignore[arg-type]

    assert drawn(True) != drawn(False)
    assert {drawn(no) for no in ("false", "No", " off ", "0", 0, None)} == {drawn(False)}
    assert {drawn(yes) for yes in ("true", "YES", "on", "1", 1)} == {drawn(True)}
    for neither in ("maybe", "", 2, 0.5, [], "answer.svg"):
        with pytest.raises(HedgerowError, match=f"{name.replace('_', ' ')} must be true or false"):
            drawn(neither)


def test_a_no_applies_to_every_format(tmp_path: Path) -> None:
    MAZE.save(tmp_path / "maze.json", heat_map="no")  # type: ignore[arg-type]
    assert hedgerow.load(tmp_path / "maze.json") == MAZE


@pytest.mark.parametrize(
    ("share", "read"), [("50%", "0.5"), ("12,5 %", "0.125"), ("٥٠٪", "0.5"), ("1%", "0.01")]
)
def test_a_share_may_be_a_percentage(share: str, read: str) -> None:
    maze = hedgerow.generate(5, 5, sheet=1, braid=share)  # type: ignore[arg-type]
    assert maze.recipe == f"5x5/1/braid={read}"


@pytest.mark.parametrize("share", ["101%", "50", "%", "5%0", "50%%"])
def test_a_share_is_not_guessed_at(share: str) -> None:
    with pytest.raises(HedgerowError, match="braid must be a number from 0 to 1"):
        hedgerow.generate(5, 5, braid=share)  # type: ignore[arg-type]


def test_numpy_values_are_pythons() -> None:
    given: dict[str, Any] = {
        "sheet": np.uint8(7),
        "braid": np.float32(0.3),
        "weave": np.int64(0),
        "grid": np.str_("hex"),
        "start": np.array([0, 2]),
        "end": [np.array([5, 1]), (np.int32(5), np.int32(3))],
    }
    sides: Any = np.array([6, 5])
    maze = hedgerow.generate(*sides, **given)
    assert maze.recipe == "6x5/7/hex/braid=0.3/start=0,2/end=5,1+5,3"
    look: dict[str, Any] = {"wall_thickness": np.float32(0.02), "name_line": np.True_}
    assert MAZE.to_svg(**look) == MAZE.to_svg(wall_thickness=0.02, name_line=True)
    bad: Any
    for bad in (np.True_, np.float32("nan"), np.array([1, 1])):
        for name in ("braid", "levels"):
            with pytest.raises(HedgerowError, match=f"{name} must be"):
                hedgerow.generate(5, 5, **{name: bad})


@pytest.mark.parametrize("colour", ["Light Blue", "light-blue", "LIGHT_BLUE", "＃ＡＤＤ８Ｅ６"])
def test_a_colours_name_may_be_several_words(colour: str) -> None:
    assert MAZE.to_svg(background=colour) == MAZE.to_svg(background="#add8e6")


def paper_of(path: Path) -> list[float]:
    return sorted(map(float, pypdf.PdfReader(path).pages[0].mediabox[2:]))


@pytest.mark.parametrize(
    ("text", "inches"),
    [
        ('6"x9"', (6, 9)),
        ("6” × 9”", (6, 9)),
        ("6 in x 9 in", (6, 9)),
        ("6 by 9 inches", (6, 9)),
        ("152 x 229 mm", (6, 9)),
        ("148x210mm", (5.83, 8.27)),
        ("21cm x 29,7cm", (8.27, 11.69)),
        ("127mm x 7in", (5, 7)),
        ("8½x11", (8.5, 11)),
        ("8 1/2 x 11 in.", (8.5, 11)),
        ("6-1/8 x 9¼", (6.125, 9.25)),
        ("216x279mm", (8.5, 11)),
        ("US Letter", (8.5, 11)),
        ("DIN A4", (8.27, 11.69)),
    ],
)
def test_trim_and_paper_are_read_alike(
    text: str, inches: tuple[float, float], tmp_path: Path
) -> None:
    assert TOP_KEYS["trim"].read(text) == inches
    MAZE.save(tmp_path / "maze.pdf", paper=text)
    assert paper_of(tmp_path / "maze.pdf") == pytest.approx([72 * side for side in inches], abs=0.3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("210x297", "needs its unit"),
        ("21x29.7", "needs its unit"),
        ("6x9mm", "keep to 4"),
        ("81/2x11", "must be a size"),
        ("8 1/0x11", "must be a size"),
        ("6x9ft", "must be a size"),
        ("6x", "must be a size"),
    ],
)
def test_a_page_is_not_guessed_at(text: str, words: str, tmp_path: Path) -> None:
    for command in ("maze --paper", "book --trim", "book --pack"):
        assert_refused(call(*command.split(), text, "-o", tmp_path / "a.pdf"), words)


@pytest.mark.parametrize("paper", ["4x5.8", *further("5.8x4"), "48x48in"])
@pytest.mark.heavy
def test_the_fullest_sheet_fits_any_paper(paper: str, tmp_path: Path) -> None:
    maze = hedgerow.generate(
        text="Christopher Li",
        levels=3,
        braid=0.5,
        end=["left", "right", "bottom"],
        start="top",
        sheet=1,
    )
    maze.save(tmp_path / "a.pdf", paper=paper, title="Class 3", name_line=True, heat_map=True)
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        for page in pdf.pages:
            for line in page.lines + page.curves:
                assert 0 < line["x0"] <= line["x1"] < page.width
                assert 0 < line["top"] <= line["bottom"] < page.height


def test_a_pack_takes_any_paper(tmp_path: Path) -> None:
    result = call("book", "--count", 1, "--pack", "9x12", cwd=tmp_path)
    assert "pages of 9x12 in paper" in result.stdout
    assert paper_of(tmp_path / "book.pdf") == [648, 864]


@pytest.mark.parametrize("corridor", [6.35, "6,35", "6.35 mm", "0.635cm", '¼"'])
def test_a_corridor_is_a_length(corridor: object) -> None:
    assert TOP_KEYS["corridor"].read(corridor) == 6.35


@pytest.mark.parametrize("text", ["X..x\n....\n.XX.\n", "\r\n  X..X\r\n  ....  \r\n  .XX.\r\n\r\n"])
def test_crosses_are_outside(text: str, tmp_path: Path) -> None:
    (tmp_path / "crosses.txt").write_bytes(text.encode())
    (tmp_path / "hashes.txt").write_text(".##.\n####\n#..#")
    crosses, hashes = (hedgerow.generate(mask=path, sheet=1) for path in sorted(tmp_path.iterdir()))
    assert (crosses, crosses.cells) == (hashes, 8)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" X \nXXX", "line 1, column 1.*If the Xs are the maze, write #"),
        ("X..X\n..", "line 2 of the mask has 2 characters, not 4"),
        ("X..X\n\nX..X", "line 2 of the mask has 0"),
        ("XX\nXX", "nothing inside"),
        ("X.\n.o", "line 2, column 2.*X for outside"),
        ("X.\n##", "line 1, column 1.*X for outside"),
    ],
)
def test_crosses_that_could_mean_either_are_refused(text: str, words: str, tmp_path: Path) -> None:
    (tmp_path / "mask.txt").write_text(text)
    with pytest.raises(HedgerowError, match=words):
        hedgerow.generate(mask=tmp_path / "mask.txt")


@pytest.mark.parametrize(("clear", "ink"), [(0, 3000), (300, 301)])
def test_a_16_bit_transparent_grey_is_outside(clear: int, ink: int, tmp_path: Path) -> None:
    greys = np.full((40, 40), ink, np.uint16)
    greys[:20, 20:] = clear
    Image.fromarray(greys).save(tmp_path / "deep.png", transparency=clear)
    assert hedgerow.generate(4, 4, mask=tmp_path / "deep.png").cells == 12

"""A sheet's QR code is read at 150 dpi by someone else's decoder, and gives the maze again."""

import random

import pytest
import zxingcpp
from checks import call
from clip_art import chick
from codes import codes_in, words_in
from PIL import Image

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.engine.core.paths import read_path
from hedgerow.engine.draw.qr import LONGEST
from hedgerow.engine.grids.outlines.mask import write_mask
from hedgerow.engine.maze.making import build
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.output.options import FileStyle
from hedgerow.output.writers import sheet_of

ADDRESS = "https://example.org/mazes/"


@pytest.fixture
def pdf(tmp_path):
    def saved(maze, **look):
        maze.save(tmp_path / "maze.pdf", **look)
        return (tmp_path / "maze.pdf").read_bytes()

    return saved


def test_the_command_prints_the_recipe_or_the_link_on_both_pages(tmp_path):
    path = tmp_path / "maze.pdf"
    for flags, held in (
        (["--qr"], "18x26/4821"),
        (["--qr-address", ADDRESS], ADDRESS + "#18x26/4821"),
    ):
        assert call("maze", "--sheet", "4821", *flags, "-o", path).returncode == 0
        assert codes_in(path.read_bytes()) == [held, held]
        assert from_recipe(held).recipe == "18x26/4821"


@pytest.mark.heavy
def test_a_word_is_found_again_from_its_code(pdf):
    maze = generate(text="Анастасия", sheet=5)
    assert codes_in(pdf(maze, qr=True, solution=False)) == [maze.recipe]


@pytest.mark.parametrize(
    "look",
    [{"background": "black"}, {"language": "ar"}, {"paper": "a6"}, {"no_caption": True}],
    ids=str,
)
def test_no_look_spoils_a_long_code(pdf, look):
    address = ADDRESS + "a" * 300
    maze = from_recipe("9x9/5")
    assert codes_in(pdf(maze, qr_address=address, solution=False, **look)) == [address + "#9x9/5"]


@pytest.mark.heavy
def test_a_sheet_with_a_code_is_found_from_its_words_too(pdf):
    maze = generate(text="Maya", sheet=5)
    words = words_in(pdf(maze, qr=True))[0]
    assert f"or type {maze.width}-{maze.height}-5-" in words
    assert from_recipe(words) == maze


@pytest.mark.parametrize("length", [40, 150, 400, 700, LONGEST])
@pytest.mark.heavy
def test_every_length_is_readable(pdf, length):
    address = ADDRESS + "".join(random.Random(1).choices("abcxyz-/", k=length - len(ADDRESS) - 6))
    assert codes_in(pdf(from_recipe("9x9/5"), qr_address=address))[0] == address + "#9x9/5"


def test_a_png_has_the_code_too(tmp_path):
    from_recipe("9x9/5").save(tmp_path / "maze.png", qr=True)
    assert [code.text for code in zxingcpp.read_barcodes(Image.open(tmp_path / "maze.png"))] == [
        "9x9/5"
    ]


@pytest.mark.parametrize("paper", ["a4", "a6"])
@pytest.mark.parametrize("recipe", ["18x26/1", "40x12/2", "6x30/3/end=bottom-left"])
def test_nothing_is_painted_in_the_quiet_zone(recipe, paper):
    page = sheet_of(build(read_recipe(recipe)), FileStyle(qr=True, paper=paper)).page(True)

    def bottom(path):
        ys = [y for _, numbers in read_path(path.data) for y in numbers[1::2]]
        return path.y + (max(ys) + path.width / 2) * path.scale

    (ground,) = [path for path in page.paths if path.role == "qr-ground"]
    assert max(bottom(path) for path in page.paths if not path.role.startswith("qr")) < ground.y


def test_a_recipe_too_long_for_a_code_is_refused():
    comb = bytearray(x % 2 == 0 or y % 2 == 0 for y in range(59) for x in range(59))
    maze = from_recipe(f"59x59/1/mask={write_mask(comb, 59)}")
    with pytest.raises(HedgerowError, match=f"has {len(maze.recipe):,} characters.*holds 1,000"):
        maze.to_svg(qr=True)


def test_a_link_that_the_page_could_not_open_is_refused():
    with pytest.raises(HedgerowError, match="the page does not draw"):
        from_recipe("70x70/1").to_svg(qr_address=ADDRESS)
    assert 'class="qr"' in from_recipe("70x70/1").to_svg(qr=True)


@pytest.mark.parametrize("address", ["", "example.org", "ftp://a.org", "https://", "http://a b", 7])
def test_a_bad_address_is_refused(address):
    with pytest.raises(HedgerowError, match="qr address must be"):
        from_recipe("9x9/5").to_svg(qr_address=address)


def test_a_link_to_another_maze_serves_as_the_address(pdf):
    assert (
        codes_in(pdf(from_recipe("9x9/5"), qr_address=ADDRESS + "#4x4/1"))[0] == ADDRESS + "#9x9/5"
    )


@pytest.mark.heavy
def test_a_code_holds_a_pictures_rim_unless_only_its_cells_fit(pdf, tmp_path):
    chick().save(tmp_path / "chick.png")
    maze = generate(picture=tmp_path / "chick.png", size="easy", sheet=5)
    assert codes_in(pdf(maze, qr=True))[0] == maze.recipe
    cells, _ = maze.recipe.split("/rim=")
    address = ADDRESS + "a" * (LONGEST - len(ADDRESS + cells) - 1)
    assert codes_in(pdf(maze, qr_address=address))[0] == f"{address}#{cells}"

"""Shapes, text files, pictures and words as outlines."""

import struct
import zlib

import networkx as nx
import pytest
from cases import further
from maze_checks import GRIDS, ISLANDS, SHAPES, check
from PIL import Image, ImageDraw, ImageFont

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.engine.maze.options import Options
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.engine.maze.short_form import abridged
from hedgerow.library.request import recipe_for
from hedgerow.output.pictures.fonts import font_path

FLAT = GRIDS[:3]
# No turn or flip leaves it the same.
LETTER = ["######", "##....", "####..", "##....", "##....", "##...."]


def spots_of(rows):
    return {(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"}


def spots(maze):
    return {maze.position(cell) for cell in range(maze.cells)}


def pieces(cells):
    graph = nx.empty_graph(cells)
    graph.add_edges_from((a, b) for a in cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)))
    return list(nx.connected_components(graph.subgraph(cells)))


def inked(text, **options):
    """The maze of a word, and its cells without the corridors between them."""
    recipe, _ = recipe_for({"text": text} | options, 1)
    width = recipe.width
    cells = {(at % width, at // width) for at, inside in enumerate(recipe.mask) if inside}
    return from_recipe(recipe.text), cells


def picture(mode, inside, outside):
    image = Image.new(mode, (160, 140), outside)
    for x, y in spots_of(LETTER):
        image.paste(inside, (20 * x + 30, 20 * y + 10, 20 * x + 50, 20 * y + 30))
    return image


@pytest.fixture
def chart(tmp_path):
    def write(content):
        (tmp_path / "mask.txt").write_bytes(content if type(content) is bytes else content.encode())
        return tmp_path / "mask.txt"

    return write


@pytest.mark.heavy
@pytest.mark.parametrize("grid", FLAT)
def test_every_shape_is_one_maze_of_about_the_presets_size(grid):
    assert list(Options.shape.choices) == SHAPES
    mazes = [generate(size="medium", sheet=1, shape=shape, grid=grid) for shape in SHAPES]
    for maze in mazes:
        assert maze.cells == pytest.approx(468, rel=0.12), maze.recipe
        check(maze)
    assert len({frozenset(spots(maze)) for maze in mazes}) == len(SHAPES)


@pytest.mark.parametrize("grid", FLAT)
def test_every_shape_works_at_its_smallest_and_in_any_box(grid):
    for shape in SHAPES:
        for size in ("6x6", "6x30", "30x6"):
            check(generate(size=size, sheet=1, shape=shape, grid=grid))


@pytest.mark.parametrize("grid", FLAT)
def test_a_circle_is_round_on_every_grid(grid):
    centres = check(generate(size="hard", shape="circle", grid=grid, sheet=1)).centres
    wide, high = (max(axis) - min(axis) for axis in zip(*centres, strict=True))
    assert wide == pytest.approx(high, rel=0.05)


@pytest.mark.parametrize("grid", FLAT)
def test_no_piece_of_a_text_file_is_dropped(grid, chart):
    maze = generate(mask=chart("\n".join(ISLANDS)), grid=grid, sheet=1)
    check(maze)
    assert (maze.width, maze.height) == (12, 6)
    assert spots(maze) >= spots_of(ISLANDS)
    assert (2, 1) not in spots(maze), "the hole is filled"


def test_corridors_are_as_short_as_they_can_be(chart):
    rows = ["##...##.#", "##...##..", ".........", "......##."]
    assert len(spots(generate(mask=chart("\n".join(rows)))) - spots_of(rows)) == 3 + 1 + 1
    assert generate(mask=chart("#.\n.#")).cells == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \t\r\n"])
@pytest.mark.parametrize("outside", [".", " ", "\xa0"])
def test_a_text_file_is_read_as_people_save_it(chart, encoding, newline, outside):
    rows = [".##", "####", "#..#"]
    text = newline.join([*rows, "", ""]).replace(".", outside)
    assert spots(generate(mask=chart(text.encode(encoding)))) == spots_of(rows)


def test_a_text_file_is_scaled_to_a_size_that_is_given(chart):
    maze = generate(12, 12, mask=chart("\n".join(LETTER)))
    assert spots(maze) == {
        (2 * x + a, 2 * y + b) for x, y in spots_of(LETTER) for a in (0, 1) for b in (0, 1)
    }


@pytest.mark.parametrize(
    ("name", "mode", "inside", "outside", "options"),
    [
        ("a.png", "1", 0, 1, {}),
        ("a.png", "L", 100, 160, {}),
        ("a.png", "RGB", "navy", "yellow", {}),
        ("a.png", "RGBA", (0, 0, 0, 255), (0, 0, 0, 0), {}),
        ("a.png", "RGBA", (0, 0, 0, 200), (0, 0, 0, 60), {}),
        ("a.png", "LA", (0, 255), (0, 0), {}),
        ("a.png", "L", 20, 0, {"transparency": 0}),
        ("a.png", "RGB", (9, 9, 9), (0, 0, 0), {"transparency": (0, 0, 0)}),
        ("a.jpg", "RGB", "black", "white", {"quality": 40}),
        ("a.jpg", "CMYK", (0, 0, 0, 255), (0, 0, 0, 0), {}),
        ("misnamed.txt", "L", 0, 255, {"format": "JPEG", "progressive": True}),
    ],
)
def test_dark_is_inside_and_transparent_is_outside(tmp_path, name, mode, inside, outside, options):
    picture(mode, inside, outside).save(tmp_path / name, **options)
    assert spots(generate(6, 6, mask=tmp_path / name)) == spots_of(LETTER)


def test_a_palette_and_sixteen_bits(tmp_path):
    indexed = picture("P", 1, 0)
    indexed.putpalette([0, 0, 0, 30, 30, 30])
    indexed.save(tmp_path / "indexed.png", transparency=0)
    picture("I", 20_000, 50_000).convert("I;16").save(tmp_path / "deep.png")
    for name in ("indexed.png", "deep.png"):
        assert spots(generate(6, 6, mask=tmp_path / name)) == spots_of(LETTER)


@pytest.mark.parametrize("ending", ["jpg", "png"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(2, "FLIP_LEFT_RIGHT"), (6, "ROTATE_90"), *further((3, "ROTATE_180"), (8, "ROTATE_270"))],
)
def test_a_photo_is_turned_upright(tmp_path, ending, orientation, stored):
    exif = Image.Exif()
    exif[0x112] = orientation
    picture("L", 0, 255).transpose(Image.Transpose[stored]).save(
        tmp_path / f"a.{ending}", exif=exif
    )
    assert spots(generate(6, 6, mask=tmp_path / f"a.{ending}")) == spots_of(LETTER)


@pytest.mark.parametrize("grid", FLAT)
def test_a_piece_smaller_than_a_cell_is_kept(tmp_path, grid):
    image = Image.new("L", (400, 400), 255)
    image.paste(0, (0, 0, 200, 400))
    image.paste(0, (396, 0, 400, 4))
    image.save(tmp_path / "a.png")
    with pytest.warns(UserWarning, match="specks"):
        maze = generate(10, 10, mask=tmp_path / "a.png", grid=grid, sheet=1)
    check(maze)
    assert any(x == 9 and y < 4 for x, y in spots(maze))


def png_header(width, height):
    chunks = [b"IHDR" + struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0), b"IDAT", b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty: put a #"),
        ("..\n  \n", "empty: put a #"),
        ("..#", "two cells or more"),
        ("#", "no room for a passage"),
        ("##\n#x", "line 2, column 2.*'x': use #"),
        ("#\t#", "line 1, column 2"),
        ("#" * 1001, "1,001 by 1 characters: keep to 1,000"),
        (b"GIF89a\x01\x00\xff", "not GIF: use --picture"),
        (b"PK\x03\x04\x00\xff", "not a PNG, a JPEG or a text file"),
        (b"\xff\xd8\xff\xe0", "damaged or cut short"),
        (png_header(50, 50), "damaged or cut short"),
        (png_header(8000, 8000), "8000x8000, over the limit.*scale it down"),
        (png_header(90_000, 90_000), "over the limit.*scale it down"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_mask_that_cannot_work_is_refused_with_a_remedy(chart, content, words):
    with pytest.raises(HedgerowError, match=words):
        generate(mask=chart(content))


@pytest.mark.parametrize("colour", [(255, 255, 255, 255), (0, 0, 0, 0)])
def test_a_picture_with_nothing_dark_is_refused(tmp_path, colour):
    Image.new("RGBA", (20, 20), colour).save(tmp_path / "a.png")
    with pytest.raises(HedgerowError, match=r"a\.png.*nothing dark.*black on white"):
        generate(mask=tmp_path / "a.png")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Jiji", 7),
        ("Ёж!", 6),
        ("نور", 3),
        ("<&>", 3),
        *further(("Maya", 4), ("O'Neil", 7), ("بنت", 5)),
    ],
)
def test_a_word_keeps_each_letter_and_dot(text, count):
    """Arabic letters join: نور is two strokes and a dot."""
    maze, cells = inked(text, size="hard")
    check(maze)
    assert len(pieces(cells)) == count
    assert spots(maze) >= cells


def test_a_letter_has_the_shape_that_the_font_gives_it():
    _, cells = inked("R", size="hard")
    image = Image.new("L", (400, 400))
    ImageDraw.Draw(image).text((20, 20), "R", 255, ImageFont.truetype(font_path(bold=True), 300))
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    image = image.crop(image.getbbox()).resize((right - left + 1, bottom - top + 1))
    box = [(x, y) for x in range(image.width) for y in range(image.height)]
    glyph = {(left + x, top + y) for x, y in box if image.getpixel((x, y)) > 127}
    assert len(glyph & cells) > 0.9 * len(glyph | cells)


def test_arabic_runs_from_the_right_and_starts_there():
    maze, cells = inked("اب")
    tallest = max(pieces(cells), key=lambda piece: len({y for _, y in piece}))
    assert max(tallest) == max(cells), "the alif is not on the right"
    assert maze.position(maze.start) in tallest
    assert maze.position(maze.end)[0] < maze.width / 3


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("Christopher Li", "square"),
        ("Al Montgomery", "hex"),
        ("Happy birthday Jo", "triangle"),
        ("عبدالرحمن علي", "square"),
    ],
)
def test_a_text_of_several_lines_runs_from_the_first_to_the_last(text, grid):
    maze = generate(text=text, grid=grid, sheet=1)
    line = maze.height / len(text.split())
    assert maze.position(maze.start)[1] < 0.7 * line
    assert maze.position(maze.end)[1] > maze.height - 0.7 * line


def test_a_word_too_fine_to_read_is_told_the_size_that_works():
    with pytest.raises(HedgerowError, match="cannot be read at size 10x10") as caught:
        generate(10, 10, text="Alexandra")
    check(generate(size=str(caught.value).split(" or ")[1].split()[0], text="Alexandra"))


def test_a_fine_line_stays_closed(tmp_path):
    image = Image.new("L", (600, 600), 255)
    ImageDraw.Draw(image).ellipse((10, 10, 590, 590), outline=0, width=4)
    image.save(tmp_path / "hoop.png")
    with pytest.warns(UserWarning, match="only the dark parts"):
        maze = generate(30, 30, mask=tmp_path / "hoop.png")
    free = nx.grid_2d_graph(range(-1, 31), range(-1, 31))
    free.remove_nodes_from(map(maze.position, range(maze.cells)))
    assert not nx.has_path(free, (15, 15), (-1, -1))


@pytest.mark.heavy
def test_a_recipe_prints_though_the_font_lacks_its_word(tmp_path):
    ours = generate(text="Maximilian", sheet=1)
    foreign = from_recipe(ours.recipe.replace("text=_4daximilian", "text=_e6_9d_8e"))
    assert "李" not in foreign.to_svg()
    foreign.save(tmp_path / "maze.pdf")
    assert b"DejaVu" in (tmp_path / "maze.pdf").read_bytes()


@pytest.mark.heavy
def test_cut_captions_tell_two_masks_apart_and_a_heart_is_no_arabic():
    one, other = (generate(48, 14, text=text, sheet=1) for text in ("Maxus", "Maxun"))
    assert len({abridged(read_recipe(maze.recipe)) for maze in (one, other)}) == 2
    assert "start" not in generate(text="❤\ufe0f Mia").recipe

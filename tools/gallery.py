"""Draws the pictures of docs/gallery.md: python dev.py python tools/gallery.py"""

import io
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pypdfium2
import resvg_py
from PIL import Image, ImageDraw, ImageFont

import hedgerow
from hedgerow.engine.draw.drawing import Drawing
from hedgerow.engine.draw.drawing import Path as Outline
from hedgerow.engine.draw.style import Looks
from hedgerow.engine.grids.outlines.art import art_named
from hedgerow.engine.maze.options import Options
from hedgerow.output.pictures.fonts import font_path
from hedgerow.output.pictures.png import paint

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "gallery"
WIDTH = 1200
LABEL_ROOM = 44
SHEET = 4821
LOOK = ("style", "heat_map", "solution", "theme", "ink")
KEY = "\n".join(
    [
        ".######...............",
        "########..............",
        "###..#################",
        "###..#################",
        "########......##..###.",
        ".######.......##..###.",
    ]
)

Tile = dict[str, Any]


def plates(key: Path, photo: Path) -> dict[str, tuple[int, float, list[Tile]]]:
    """For each picture: its columns, a tile's height over its width, and each tile's options.

    A tile's first option is its label.
    """
    easy: Tile = {"size": "easy", "solution": True}
    square: Tile = {"size": "12x12", "solution": True}
    grids: list[Tile] = [{"grid": "square"} | square, {"grid": "hex"} | square | {"size": "11x13"}]
    grids += [{"grid": "triangle"} | square | {"size": "17x10"}, {"grid": "polar"} | easy]
    art: list[Tile] = [{"shape": name} for name in ("elephant", "t-rex", "peacock", "unicorn")]
    art += [{"shape": "fire-engine", "grid": "hex"}, {"picture": photo}]
    art += [{"ink": "black", "shape": name} for name in ("owl", "castle")]
    return {
        "grids": (4, 1.15, grids),
        "algorithms": (
            4,
            1.1,
            [{"algorithm": a, "size": "16x16"} for a in Options.algorithm.choices],
        ),
        "shapes": (4, 1.05, [{"shape": name, "size": "medium"} for name in Options.shape.choices]),
        "art": (4, 1.05, art),
        "outlines": (3, 0.55, [{"text": "Maya"}, {"text": "نور"}, {"mask": key}]),
        "names": (3, 0.75, [{"ages": age, "text": "Mohammed"} for age in (6, 9, "adult")]),
        "themes": (4, 1.4, [{"theme": name, "size": "easy"} for name in Looks.theme.choices]),
        "puzzles": (
            4,
            1.3,
            [
                {"algorithm": "designed", "size": "hard", "solution": True},
                {"hidden": True, "shape": "t-rex"},
                {"hidden": True, "shape": "t-rex", "solution": True},
                {"photo": photo},
            ],
        ),
        "structure": (
            3,
            1.15,
            [
                {"weave": 1} | square,
                {"levels": 2, "size": "10x5", "solution": True},
                {"braid": 1} | square,
                {"start": "farthest"} | square,
                {"end": "bottom+right", "start": "centre"} | square,
                {"heat_map": True, "grid": "polar"},
            ],
        ),
        "styles": (
            3,
            1.1,
            [{"style": name, "grid": "hex"} | square for name in ("thin", "rounded", "corridor")],
        ),
        "challenges": (5, 1.2, [{"challenge": n} | square for n in range(1, 6)]),
    }


def label(tile: Tile) -> str:
    name, value = next(iter(tile.items()))
    flag = "--" + name.replace("_", "-")
    if name == "text" and not value.isascii():  # Pillow may lack the means to join its letters.
        return flag + ", in Arabic"
    return flag if value is True else f"{flag} {getattr(value, 'name', value)}"


def draw(tile: Tile, box: tuple[int, int]) -> Image.Image:
    """One maze without its caption, as large as fits."""
    options = {name: value for name, value in tile.items() if name not in LOOK}
    look = {name: value for name, value in tile.items() if name in LOOK}
    svg = hedgerow.generate(sheet=SHEET, **options).to_svg(no_caption=True, **look)
    png = resvg_py.svg_to_bytes(
        svg_string=svg, zoom=2, dpi=72, skip_system_fonts=True, font_files=[font_path()]
    )
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image = image.crop(image.convert("L").point(lambda value: value < 250).getbbox())
    image.thumbnail(box, Image.Resampling.BOX)
    return image


def plate(columns: int, shape: float, tiles: list[Tile]) -> Image.Image:
    wide = WIDTH // columns
    high = int(wide * shape)
    rows = -(-len(tiles) // columns)
    image = Image.new("RGB", (WIDTH, rows * (high + LABEL_ROOM)), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(font_path(), 17)
    for index, tile in enumerate(tiles):
        x, y = index % columns * wide, index // columns * (high + LABEL_ROOM)
        maze = draw(tile, (wide - 24, high - 8))
        image.paste(maze, (x + (wide - maze.width) // 2, y + (high - maze.height) // 2))
        pen.text((x + wide // 2, y + high + 22), label(tile), "#333333", font, anchor="ms")
    return image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)


def sample_picture() -> bytes:
    """A PNG that stands in for the user's own."""
    drawing = Drawing(2048, 2048, 0, "#ffffff", "")
    for data, fill, odd in art_named("dog-face").parts:
        drawing.paths.append(Outline("art", data, (0, 0, 1), fill=fill, even_odd=odd))
    return paint(drawing, 800, 800)


def book(folder: Path) -> Image.Image:
    options = ["--count", "24", "--ages", "6-8", "--sheet", str(SHEET), "--trim", "8x10"]
    options += ["--title", "Hedge Mazes", "--author", "Your Name", "-o", "book.pdf"]
    subprocess.run([sys.executable, "-m", "hedgerow", "book", *options], cwd=folder, check=True)
    pages = pypdfium2.PdfDocument((folder / "book.pdf").read_bytes())
    wide = WIDTH // 4
    image = Image.new("L", (WIDTH, wide * 10 // 8), "#999999")
    for index, number in enumerate((1, 11, 24, 32)):
        page = pages[number - 1].render(scale=2, grayscale=True).to_pil()
        page.thumbnail((wide - 8, image.height - 8), Image.Resampling.BOX)
        image.paste(page, (index * wide + 4, 5))
    return image.quantize(16)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        key = Path(folder, "key.txt")
        key.write_text(KEY, encoding="utf-8")
        photo = Path(folder, "dog.png")
        photo.write_bytes(sample_picture())
        for name, layout in plates(key, photo).items():
            plate(*layout).save(FOLDER / f"{name}.png", optimize=True)
        book(Path(folder)).save(FOLDER / "book.png", optimize=True)


if __name__ == "__main__":
    main()

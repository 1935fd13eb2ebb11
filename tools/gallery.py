"""Draws the pictures of docs/gallery.md: python dev.py python tools/gallery.py"""

import io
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
    ages = [(3, "animals", 12), (5, "dinosaurs", 2), (8, "sea", 9), (11, "vehicles", 3)]
    scenes: list[Tile] = [{"ages": age, "theme": name, "sheet": n} for age, name, n in ages]
    worlds: list[Tile] = [{"theme": name} for name in Looks.theme.choices[1:-1]]
    worlds += [{"ink": "black", "theme": name} for name in ("animals", "fairy-tales")]
    faces: list[Tile] = [{"shape": name} for name in ("elephant", "turtle", "t-rex")]
    faces += [{"ink": "black", "shape": "owl"}]
    scene: Tile = {"scene": True, "ages": 6}
    tasks: list[Tile] = [{"task": "times:7"}, {"task": "count:2", "scene": True}]
    tasks += [{"task": "spell:rabbit", "theme": "animals"}, {"task": "collect", "scene": True}]
    return {
        "scenes": (4, 1.45, [tile | {"scene": True} for tile in scenes]),
        "worlds": (4, 1.45, [tile | scene | {"sheet": at} for at, tile in enumerate(worlds, 1)]),
        "portraits": (4, 1.3, [tile | scene for tile in faces]),
        "tasks": (4, 1.45, tasks),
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
        "dungeons": (
            3,
            1.1,
            [
                {"rooms": 5, "size": "18x18"},
                {"prune": 0.8, "rooms": 4, "grid": "hex", "size": "16x18"},
                {"prune": 1, "rooms": 4, "rings": 9, "solution": True},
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
    options.setdefault("sheet", SHEET)
    svg = hedgerow.generate(**options).to_svg(no_caption=True, **look)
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
    keys = {"theme": "animals", "ages": "4-8", "count": 100, "sheet": SHEET}
    made = hedgerow.book(None, chapters=None, title="Animal Mazes", author="Your Name", **keys)
    made.save(folder / "book.pdf", cover=folder / "cover.pdf")
    cover, pages = [
        pypdfium2.PdfDocument((folder / name).read_bytes()) for name in ("cover.pdf", "book.pdf")
    ]
    image = Image.new("RGB", (WIDTH, 520), "#999999")
    places = [(cover[0], 4, 4, 790)]
    places += [
        (pages[number], 800 + at % 2 * 200, 4 + at // 2 * 258, 196)
        for at, number in enumerate((4, 35, 72, 104))
    ]
    for page, x, y, width in places:
        picture = page.render(scale=2).to_pil()
        picture.thumbnail((width, 512), Image.Resampling.BOX)
        image.paste(picture, (x, y))
    return image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)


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

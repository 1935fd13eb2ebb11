"""`hedgerow solve` on pictures of about 2,000 pixels a side: the whole command, median of 3."""

import tempfile
from pathlib import Path

from harness import run_hedgerow
from PIL import Image

import hedgerow


def picture(cells: int, pixels: int) -> Image.Image:
    """Walls and corridors of so many pixels, with a gap at the top and one at the bottom."""
    tiles = b"".join(hedgerow.generate(cells, cells, sheet=1).tiles().rows)
    side = 2 * cells + 1
    image = Image.frombytes("L", (side, side), tiles).point([255] + [0] * 255)
    for gap in ((1, 0), (side - 2, side - 1)):
        image.putpixel(gap, 255)
    return image.resize((side * pixels, side * pixels), Image.Resampling.NEAREST)


with tempfile.TemporaryDirectory() as folder:
    path = str(Path(folder, "maze.png"))
    for cells, pixels in ((1000, 1), (50, 20)):
        picture(cells, pixels).save(path)
        seconds, megabytes = sorted(run_hedgerow("solve", path, "-o", "a.png") for _ in range(3))[1]
        print(f"{cells}x{cells} cells, corridors of {pixels}: {seconds:.1f} s, {megabytes:.0f} MB")

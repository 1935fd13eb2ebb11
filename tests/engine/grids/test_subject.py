"""The finder gives the silhouette that a picture was drawn from."""

import json

import pytest
from browser_engine import call_in_browser
from clip_art import SIZE, chick, clutter, colouring_page, encoded, on, unevenly_lit
from PIL import Image, ImageChops, ImageDraw, ImageOps

from hedgerow import HedgerowError, generate
from hedgerow.library.decoding import decoded, mask_of
from hedgerow.library.pictures import search


def found_in(image):
    kind = "JPEG" if image.mode == "RGB" else "PNG"
    dots = search(decoded(encoded(image, kind, quality=60))).dots
    return mask_of(dots).crop(dots.bounds())


def assert_alike(found, truth):
    truth = truth.crop(truth.getbbox())
    assert found.width / found.height == pytest.approx(truth.width / truth.height, rel=0.04)
    wrong = ImageChops.difference(found, truth.resize(found.size, Image.Resampling.NEAREST))
    assert wrong.histogram()[255] < 0.06 * found.histogram()[255]


def chequered():
    squares = bytes([255 - 45 * ((x + y) % 2) for y in range(25) for x in range(30)])
    page = Image.frombytes("L", (30, 25), squares).resize(SIZE, Image.Resampling.NEAREST)
    return Image.alpha_composite(page.convert("RGBA"), chick()).convert("RGB")


def on_the_ground():
    page = Image.new("RGBA", SIZE, "skyblue")
    page.paste("seagreen", (0, 300, *SIZE))
    return Image.alpha_composite(page, chick()).convert("RGB")


def framed():
    page = on(colouring_page(), "white", (700, 900))
    ImageDraw.Draw(page).rectangle((20, 20, 680, 880), outline="black", width=4)
    return page


def on_a_table():
    paper = on(colouring_page(), "white", (700, 900)).convert("RGBA")
    return unevenly_lit(on(paper, "saddlebrown", (900, 1100)))


def beside_a_tables_edge():
    page = on(colouring_page(), "white", (800, 600))
    page.paste("#432", (0, 0, 40, 600))
    return page


def lines_on_nothing():
    lines = Image.new("RGBA", SIZE)
    lines.putalpha(ImageOps.invert(colouring_page().convert("L")))
    return lines


SCENES = {
    "on nothing": chick,
    "on white": lambda: on(chick(), "white"),
    "on blue": lambda: on(chick(), "royalblue"),
    "on black": lambda: on(chick(), "black"),
    "cropped closely": lambda: on(chick().crop(chick().getbbox()), "white"),
    "small in a large picture": lambda: on(chick(), "white", (3000, 2400)),
    "unevenly lit": lambda: unevenly_lit(on(chick(), "white")),
    "on false transparency": chequered,
    "on the ground": on_the_ground,
    "in outline": colouring_page,
    "in outline with gaps": lambda: colouring_page(16),
    "in outline and unevenly lit": lambda: unevenly_lit(colouring_page(6)),
    "in outline on nothing": lines_on_nothing,
    "in a frame": framed,
    "on a table": on_a_table,
    "beside a table's edge": beside_a_tables_edge,
}
QUICK = ("on nothing", "on white", "in outline with gaps")


@pytest.mark.parametrize(
    "scene",
    [one if one in QUICK else pytest.param(one, marks=pytest.mark.heavy) for one in SCENES],
)
def test_the_chick_is_found(scene):
    assert_alike(found_in(SCENES[scene]()), chick().getchannel("A"))


@pytest.mark.parametrize(("ink", "ground"), [("black", "white"), ("white", "black"), ("red", 0)])
def test_a_bold_ring_keeps_its_hole_and_a_letter_its_dot(ink, ground):
    truth = Image.new("L", (500, 360))
    pen = ImageDraw.Draw(truth)
    pen.ellipse((30, 40, 330, 340), outline=255, width=70)
    pen.rectangle((390, 130, 460, 340), 255)
    pen.ellipse((400, 40, 450, 90), 255)
    image = Image.new("RGBA", truth.size, ground)
    image.paste(ink, mask=truth)
    found = found_in(image)
    assert_alike(found, truth)
    assert found.getpixel((found.width * 395 // 430, found.height // 12))


@pytest.mark.parametrize(
    "image",
    [clutter(), clutter(200), Image.new("RGB", SIZE, "teal"), Image.new("RGBA", (1, 1))],
    ids=["patches", "noise", "blank", "one clear dot"],
)
def test_a_picture_with_no_subject_is_refused(image):
    with pytest.raises(HedgerowError, match="no clear subject"):
        found_in(image)


def in_a_frame_on_nothing():
    page = lines_on_nothing()
    pen = ImageDraw.Draw(page)
    pen.rectangle((1, 1, SIZE[0] - 2, SIZE[1] - 2), outline="black", width=3)
    pen.line((0, 300, SIZE[0], 330), "black", 3)
    return page


def faint_on_a_sheet():
    page = Image.new("RGB", (900, 700), "white")
    page.paste("#ddd", (250, 200, 650, 500))
    ImageDraw.Draw(page).ellipse((400, 320, 500, 380), outline="#aab")
    return page


@pytest.mark.parametrize("scene", [in_a_frame_on_nothing, faint_on_a_sheet])
def test_a_frame_or_a_sheet_is_no_subject(scene):
    with pytest.raises(HedgerowError, match="only a frame or a sheet of paper"):
        found_in(scene())


@pytest.mark.parametrize("colour", ["saddlebrown", "pink"])
def test_a_door_is_a_rectangle_and_is_called_one(colour, tmp_path):
    page = Image.new("RGB", (500, 600), "white")
    pen = ImageDraw.Draw(page)
    pen.rectangle((130, 60, 370, 540), colour, "black", 5)
    for box in ((170, 110, 330, 260), (170, 340, 330, 490), (335, 290, 350, 305)):
        pen.rectangle(box, outline="black", width=4)
    page.save(tmp_path / "door.png")
    with pytest.warns(UserWarning, match="finds a rectangle"):
        maze = generate(10, 20, picture=tmp_path / "door.png")
    assert maze.cells > 170


FIRST_LOOK = """
from hedgerow.engine.bridge.pictures import read_subject

def rows_in(width, height, pixels):
    call = read_subject(width, height)
    next(call)
    try:
        return call.send(pixels).get("rows")
    except StopIteration:
        return None
"""


def test_the_page_finds_the_same_dots(new_page, server):
    calls, here = [], {}
    for image in (chick(), unevenly_lit(colouring_page(9)), on_the_ground(), clutter()):
        pixels = image.convert("RGBA").resize((320, 267)).tobytes().hex()
        pieces = [pixels[at : at + 512] for at in range(0, len(pixels), 512)]
        calls.append(["look", "rows_in", *SIZE, pieces])
    exec(FIRST_LOOK, here)
    ours = [here["rows_in"](*values) for _, _, *values in calls]
    theirs = call_in_browser(new_page(), server, json.dumps(calls), look=FIRST_LOOK)
    assert json.loads(theirs) == ours
    assert len([rows for rows in ours if rows]) == 3

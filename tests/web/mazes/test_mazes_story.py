"""A user's own hero, goal and line on the mazes page."""

import io
from base64 import b64decode

import pypdfium2
from pages import PHONE, assert_accessible, button, choose, download
from PIL import Image, ImageDraw, ImageStat
from playwright.sync_api import expect

from hedgerow import from_recipe


def give(page, role, image):
    file = io.BytesIO()
    image.save(file, "png")
    files = {"name": "mine.png", "mimeType": "image/png", "buffer": file.getvalue()}
    page.set_input_files(f"#{role}-file", files)


def wide_photo():
    """Red, green and blue squares, side by side."""
    photo = Image.new("RGB", (300, 100), "red")
    photo.paste("lime", (100, 0, 200, 100))
    photo.paste("blue", (200, 0, 300, 100))
    return photo


def hero_colour(page):
    """Once the sheet has caught up: a 1 for each channel that is full all over the hero's photo."""
    expect(page.locator("#paper:not([aria-busy]) .start image")).to_be_visible()
    data = page.locator("#paper .start image").evaluate("(image) => image.href.baseVal")
    picture = Image.open(io.BytesIO(b64decode(data.split(",")[1])))
    return [int(mean > 240) for mean in ImageStat.Stat(picture).mean]


def test_pictures_are_chosen_by_looking_or_searching_and_a_link_holds_them(visit):
    page, line = visit("#6x6/5"), "Help <b>Biscuit</b> & Maya"
    page.click("#story summary")
    for role, word, name in (("hero", "собака", "Dog"), ("goal", "cake", "Cake")):
        page.click(f"#{role}-choose")
        page.fill("#search", word)
        button(page, name).click()
    page.click("#hero-choose")
    page.fill("#search", "جدة")
    assert_accessible(page)
    expect(button(page, "Old woman")).to_be_visible()
    page.click("#gallery-close")
    page.fill("#line", line)
    expect(page.locator("#paper")).to_contain_text(line)
    page.reload()
    expect(page.locator("#line")).to_have_value(line)
    wanted = from_recipe("6x6/5").to_svg(hero="dog", goal="cake", line=line)
    assert download(page, "Download SVG").decode() == wanted
    page.evaluate("location.hash = '6x6/5&hero=abacus&goal=../x'")
    for role in ("hero", "goal"):
        expect(page.locator(f"#{role}-error")).to_contain_text("does not have")
    assert download(page, "Download SVG").decode() == from_recipe("6x6/5").to_svg()


def test_a_photo_is_moved_walked_and_printed_but_does_not_travel(visit):
    page = visit("#6x6/5", **PHONE)
    choose(page)
    give(page, "hero", wide_photo())
    assert hero_colour(page) == [0, 1, 0]
    crop = page.locator("#hero-crop")
    crop.hover()
    page.mouse.down()
    page.mouse.move(359, crop.bounding_box()["y"] + 50)
    page.mouse.up()
    assert hero_colour(page) == [1, 0, 0]
    for _ in range(3):
        crop.press("ArrowLeft")
    assert hero_colour(page) == [0, 0, 0]  # Some green has come in, and a zoom leaves it out.
    for key in "+++":
        crop.press(key)
    assert hero_colour(page) == [1, 0, 0]
    assert_accessible(page)

    star = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(star).polygon([(20, 50), (180, 50), (100, 130)], "purple")
    give(page, "goal", star)
    expect(page.locator("#paper .end image")).to_be_visible()
    expect(page.locator("#goal-crop")).to_be_hidden()
    give(page, "goal", Image.new("RGBA", (9, 9)))
    expect(page.locator("#goal-error")).to_contain_text("transparent")
    page.check("#ink")
    file = download(page, "Download PDF")
    assert b"SMask" not in file
    assert b"DeviceRGB" not in file
    parts = pypdfium2.PdfDocument(file)[0].get_objects()
    sizes = [one.get_px_size() for one in parts if isinstance(one, pypdfium2.PdfImage)]
    assert [round(wide / high) for wide, high in sizes] == [1, 2]

    button(page, "Copy link").click()
    expect(page.locator("#progress")).to_contain_text("without your photo")
    button(page, "Solve on screen").click()
    expect(page.locator("#stage .walker image")).to_be_visible()
    page.go_back()
    page.reload()
    expect(page.locator("#hero-error")).to_contain_text("a link cannot hold")
    expect(page.locator("#paper svg")).to_be_visible()
    expect(page.locator("#paper image")).to_have_count(0)

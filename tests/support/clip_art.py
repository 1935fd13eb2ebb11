"""A chick to find, on several backgrounds."""

import io
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

SIZE = (600, 500)


def chick():
    """On nothing. It has a white wing and a black eye."""
    image = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(image)
    pen.polygon([(60, 150), (160, 115), (160, 185)], "darkorange")
    pen.rectangle((300, 380, 335, 460), "darkorange")
    pen.ellipse((130, 50, 310, 230), "gold")
    pen.ellipse((190, 160, 540, 400), "gold")
    pen.ellipse((310, 240, 460, 330), "white")
    pen.ellipse((185, 110, 210, 135), "black")
    return image


def on(image, background, size=None):
    page = Image.new("RGBA", size or image.size, background)
    page.alpha_composite(
        image, ((page.width - image.width) // 2, (page.height - image.height) // 2)
    )
    return page.convert("RGB")


def colouring_page(gap=0):
    """The chick's outline, cut across by a gap, among specks."""
    inside = chick().getchannel("A")
    line = ImageChops.subtract(inside, inside.filter(ImageFilter.MinFilter(7)))
    page = ImageChops.invert(line).convert("RGBA")
    pen = ImageDraw.Draw(page)
    if gap:
        pen.rectangle((0, 280, 600, 280 + gap), "white")
    for x, y in [(20, 30), (570, 470), (480, 60), (90, 400)]:
        pen.ellipse((x, y, x + 5, y + 5), "black")
    return page


def unevenly_lit(image):
    """Darker towards the foot, and in a soft shadow."""
    light = Image.linear_gradient("L").resize(image.size).point(lambda value: 240 - value // 3)
    shadow = Image.new("L", image.size)
    ImageDraw.Draw(shadow).ellipse([side * at for at in (0.6, 1.4) for side in image.size], 45)
    light = ImageChops.subtract(light, shadow.filter(ImageFilter.GaussianBlur(25)))
    return ImageChops.multiply(image.convert("RGB"), light.convert("RGB"))


def clutter(cells=12):
    """Patches of colour from edge to edge."""
    noise = random.Random(cells).randbytes(3 * cells * cells)
    return Image.frombytes("RGB", (cells, cells), noise).resize(SIZE, Image.Resampling.BICUBIC)


def encoded(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def portrait():
    """A face in greys, lit from the left."""
    image = Image.linear_gradient("L").rotate(90).resize((300, 400)).point(lambda v: 230 - v // 4)
    pen = ImageDraw.Draw(image)
    pen.ellipse((10, 310, 290, 560), 60)
    pen.ellipse((45, 20, 255, 270), 20)
    pen.ellipse((70, 80, 230, 320), 200)
    for x in (100, 165):
        pen.ellipse((x, 160, x + 35, 185), 30)
    pen.chord((110, 220, 190, 280), 0, 180, 70)
    return image

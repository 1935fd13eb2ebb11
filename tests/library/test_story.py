"""A user's own hero, goal and line, as they come out in the files."""

import io
import re
import zipfile
from base64 import b64decode
from xml.etree import ElementTree

import pypdfium2
import pytest
from checks import call
from PIL import Image, ImageDraw, ImageStat

import hedgerow
from hedgerow.library.art_names import art_called, art_words

PLAIN = hedgerow.generate(6, 6, sheet=1)
SCENE = hedgerow.generate(scene=True, ages=3, sheet=1)
RED, BLUE = (220, 20, 20), (20, 20, 220)
RABBIT = "Help the rabbit find the carrot"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """A wide photo that is red on the left and blue on the right, and a green cross on nothing."""
    monkeypatch.chdir(tmp_path)
    photo = Image.new("RGB", (300, 100), RED)
    photo.paste(BLUE, (150, 0, 300, 100))
    photo.save("photo.png")
    cross = Image.new("RGBA", (300, 200))
    for box in ((30, 90, 270, 110), (140, 40, 160, 160)):
        ImageDraw.Draw(cross).rectangle(box, "#00c000")
    cross.save("cross.png")


def texts(svg):
    return [one.text for one in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def embedded(svg):
    return Image.open(io.BytesIO(b64decode(re.search('base64,([^"]+)', svg)[1])))


def is_near(colour, other):
    return all(abs(a - b) < 25 for a, b in zip(colour, other, strict=True))


def dots_of(path, *colours):
    """Those pixels of a PDF's first page that have one of these colours."""
    page = pypdfium2.PdfDocument(path)[0].render(scale=0.7).to_pil().convert("RGB")
    wanted = {c for _, c in page.getcolors(1 << 24) if any(is_near(c, one) for one in colours)}
    pixels = page.load()
    return {(x, y) for x in range(page.width) for y in range(page.height) if pixels[x, y] in wanted}


def box_of(dots):
    xs, ys = zip(*dots, strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("DOG", "dog"),
        ("Cake", "birthday-cake"),
        ("Hot air_balloon", "hot-air-balloon"),
        ("T. rex", "t-rex"),
        ("heart", "red-heart"),
        ("diplodocus", "sauropod"),
        ("grandma", "old-woman"),
        ("Торт", "birthday-cake"),
        ("كلب", "dog"),
    ],
)
def test_an_everyday_word_means_a_picture(word, name):
    assert PLAIN.to_svg(hero=word) == PLAIN.to_svg(hero=name) != PLAIN.to_svg()


def test_every_picture_and_every_shape_can_be_named():
    assert len(art_words()) > 1500
    assert [name for name in art_words() if art_called(name) != name] == []
    shapes = [line.split()[0] for line in call("shapes").stdout.splitlines()]
    assert [shape for shape in shapes if art_called(shape) not in art_words()] == []
    assert {"dog", "guide-dog"} <= set(call("pictures", "dog").stdout.split())


@pytest.mark.parametrize(
    ("looks", "message"),
    [
        ({"hero": "elefant"}, "did you mean elephant"),
        ({"goal": "medal"}, "sports-medal"),
        ({"hero": "missing.jpg"}, "cannot read"),
        ({"hero": __file__}, "or SVG file$"),
        ({"hero": 5}, "a picture's name or a file"),
        ({"hero": "dog", "hero_crop": "5,5"}, "for a file"),
        ({"goal_crop": "5,5"}, "needs a file"),
        ({"hero": "photo.png", "hero_crop": "5,5,20"}, "zoom from 0.5 to 8"),
        ({"hero": "photo.png", "hero_crop": (5, float("nan"))}, "from 0 to 100"),
        ({"hero": "clear.png"}, "wholly transparent"),
        ({"line": "x" * 141}, "shorten"),
        ({"line": "迷路"}, "the line's character"),
    ],
)
def test_what_cannot_be_shown_is_refused_and_leaves_no_file(looks, message, tmp_path):
    Image.new("RGBA", (9, 9)).save("clear.png")
    with pytest.raises((hedgerow.HedgerowError, OSError), match=message):
        PLAIN.save("maze.pdf", **looks)
    assert not (tmp_path / "maze.pdf").exists()


@pytest.mark.parametrize("maze", [PLAIN, SCENE], ids=["plain", "scene"])
def test_a_photo_is_round_and_clip_art_is_whole_in_a_pdf_with_no_transparency(maze, tmp_path):
    maze.save("maze.pdf", hero="photo.png", goal=tmp_path / "cross.png", theme="plain")
    assert b"SMask" not in (tmp_path / "maze.pdf").read_bytes()
    disc, cross = dots_of("maze.pdf", RED, BLUE), dots_of("maze.pdf", (0, 192, 0))
    wide, high = box_of(disc)
    assert wide == pytest.approx(high, rel=0.1)  # A scene's ribbon covers a little of it.
    assert len(disc) / (wide * high) == pytest.approx(3.14 / 4, abs=0.06)
    assert box_of(cross)[0] / box_of(cross)[1] == pytest.approx(2, abs=0.15)


@pytest.mark.parametrize(("crop", "colour"), [("0,50", RED), ((80, 10, 4), BLUE)])
def test_a_crop_moves_the_circle_and_the_file_has_no_more_of_the_photo(crop, colour):
    picture = embedded(PLAIN.to_svg(goal="photo.png", goal_crop=crop))
    assert is_near(ImageStat.Stat(picture).mean, colour)


def test_a_photo_stands_as_the_camera_was_held():
    exif = Image.Exif()
    exif[0x112] = 6  # Its left side is its top.
    Image.open("photo.png").save("turned.jpg", exif=exif)
    picture = embedded(PLAIN.to_svg(hero="turned.jpg", hero_crop="50,50"))
    assert is_near(picture.getpixel((600, 40)), RED)
    assert is_near(picture.getpixel((40, 600)), BLUE)


def test_in_black_ink_a_dark_photo_is_a_light_grey():
    Image.linear_gradient("L").point(lambda grey: grey // 2).save("dark.png")
    picture = embedded(PLAIN.to_svg(hero="dark.png", ink="black"))
    assert picture.mode == "L"
    assert picture.getextrema()[0] > 40
    assert ImageStat.Stat(picture).mean[0] > 150


@pytest.mark.parametrize(
    ("looks", "shown"),
    [
        ({}, True),
        ({"hero": "bunny"}, False),
        ({"hero": "rabbit"}, True),
        ({"goal": "photo.png"}, False),
        ({"title": "Maya"}, False),
        ({"title": "Maya", "pair": "rabbit-carrot"}, True),
        ({"line": "Hop!", "pair": "rabbit-carrot"}, False),
    ],
)
def test_the_pairs_line_shows_only_where_it_is_true(looks, shown):
    said = [text for text in texts(PLAIN.to_svg(theme="animals", **looks)) if "Help" in text]
    assert said == ([RABBIT] if shown else [])


def test_a_long_line_takes_two_rows_of_one_direction():
    line = (
        "ساعد بسبوس في العثور على كعكة عيد الميلاد قبل وصول الضيوف Maya and all her friends at last"
    )
    rows = ElementTree.fromstring(PLAIN.to_svg(line=line)).findall(".//{*}text")[:2]
    assert " ".join(row.text.strip("\u202b\u202c") for row in rows) == line
    assert [row.text[0] for row in rows] == ["\u202b"] * 2
    assert all(float(row.get("font-size")) > 9 for row in rows)


def test_a_line_stays_text():
    line = '<b>Tom & "Jerry"</b>'
    assert line in texts(SCENE.to_svg(line=line, title="Maya"))
    assert call("maze", "--size", "4x4", "--line", line).stdout.startswith(line + "\n")


@pytest.mark.parametrize(
    ("looks", "is_credited"),
    [
        ({"hero": "photo.png"}, False),
        ({"hero": "photo.png", "goal": "cake"}, True),
        ({"hero": "photo.png", "goal": "lighthouse", "theme": "animals"}, False),
        ({"hero": "photo.png", "theme": "animals"}, True),
    ],
)
def test_the_credit_goes_with_fluents_art(looks, is_credited):
    assert ("Fluent" in PLAIN.to_svg(**looks)) == is_credited


@pytest.mark.parametrize("hero", ["whale", "jellyfish"])
def test_a_scene_is_where_its_hero_lives(hero):
    ground = re.compile('class="ground"[^>]* fill="([^"]+)"')
    at_sea, usual = (
        ground.search(SCENE.to_svg(**one))[1] for one in ({"hero": hero}, {"hero": "photo.png"})
    )
    assert int(at_sea[5:], 16) > int(at_sea[1:3], 16)
    assert int(usual[5:], 16) < int(usual[1:3], 16)


@pytest.mark.heavy
def test_a_class_set_by_workers_and_an_animation_have_the_photo():
    story = ["--size", "5x5", "--hero", "photo.png", "--hero-crop", "0,0", "--line", "Go, Biscuit"]
    result = call("maze", *story, "--count", "4", "--jobs", "2", "--format", "svg", "-o", "a.zip")
    assert result.returncode == 0, result.stderr
    with zipfile.ZipFile("a.zip") as made:
        svgs = [made.read(name).decode() for name in made.namelist() if name.endswith(".svg")]
    assert len(svgs) == 8
    assert all("Go, Biscuit" in svg and embedded(svg).size == (640, 640) for svg in svgs)
    assert call("maze", *story, "-o", "a.gif").returncode == 0
    colours = Image.open("a.gif").convert("RGB").getcolors()
    assert sum(count for count, colour in colours if is_near(colour, RED)) > 2000

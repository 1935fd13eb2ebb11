"""A publisher's own pictures, as they lie in the PDF: sharp, and in their true colours."""

import re
from pathlib import Path

import pypdfium2
import pytest
from book_checks import Book
from checks import need
from clip_art import chick, encoded
from PIL import Image, ImageDraw, ImageStat

import hedgerow
from hedgerow.library.decoding import decoded
from hedgerow.library.pictures import read_subject

PROFILES = Path("/usr/share/color/icc/ghostscript")
GREEN = (40, 161, 84)


def pictures_on(page):
    """Each image, with its dots to the inch."""
    for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        image, (left, _, right, _) = item.get_bitmap().to_pil(), item.get_bounds()
        yield image, 72 * image.width / (right - left)


def profile(name):
    need((PROFILES / name).exists(), "libgs-common")
    return (PROFILES / name).read_bytes()


@pytest.mark.heavy
def test_a_picture_is_as_sharp_as_its_file_and_a_coarse_one_is_named(tmp_path):
    (folder := tmp_path / "own").mkdir()
    fine = Image.new("RGB", (3600, 2000), "white")
    ImageDraw.Draw(fine).ellipse((1000, 200, 2600, 1800), "gold")
    for x in range(1500, 2100, 6):  # A smaller copy would lose these stripes.
        ImageDraw.Draw(fine).rectangle((x, 700, x + 2, 1300), "black")
    fine.save(folder / "1.png")
    fine.resize((450, 250)).save(folder / "2.png")
    (folder / "3.svg").write_text(
        '<svg viewBox="0 0 30 30"><circle cx="15" cy="15" r="6" fill="red"/></svg>'
    )
    keys = ("--theme", "plain", "--count", 3, "--pack", "a6", "--colour", "--sheet", 1)
    book = Book(tmp_path, "--pictures", folder, *keys)
    found = [next(pictures_on(page)) for page in book.pages[:3]]
    assert all(dpi >= 300 for _, dpi in found)
    art = found[0][0].convert("L")
    middle = art.crop([round(side * share) for share in (0.45, 0.55) for side in art.size])
    assert ImageStat.Stat(middle).stddev[0] > 6
    ((name, told),) = re.findall(r"(\d\.\w+)' has (\d+) dpi", book.report)
    inches = found[1][0].width / found[1][1]
    assert (name, int(told)) == ("2.png", pytest.approx(200 / inches, abs=2))


@pytest.mark.parametrize(
    ("mode", "stored", "name", "leeway"),
    [
        ("CMYK", (215, 33, 255, 0), "default_cmyk.icc", 3),
        ("CMYK", (215, 33, 255, 0), None, 24),
        ("RGB", (96, 160, 89), "a98.icc", 4),
    ],
)
def test_a_cover_has_the_pictures_true_colours(tmp_path, mode, stored, name, leeway):
    image = Image.new(mode, (60, 90), stored)
    image.save(tmp_path / "a.jpg", icc_profile=name and profile(name), quality=95)
    book = hedgerow.book(theme="plain", pages=24, ages=5, cover_picture=tmp_path / "a.jpg")
    with pytest.warns(UserWarning, match="dpi|spine"):
        book.save_cover(tmp_path / "a.pdf")
    ((front, _),) = pictures_on(pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())[0])
    assert front.convert("RGB").getpixel((30, 45)) == pytest.approx(GREEN, abs=leeway)


@pytest.mark.heavy
def test_a_panorama_is_not_scaled_down_and_then_blamed(tmp_path):
    Image.new("L", (9000, 2000), 99).save(tmp_path / "a.jpg")
    keys = {"theme": "plain", "pages": 24, "ages": 5, "trim": "4x6"}
    with pytest.warns(UserWarning, match="spine") as told:
        hedgerow.book(cover_picture=tmp_path / "a.jpg", **keys).save_cover(tmp_path / "a.pdf")
    assert not any("dpi" in str(one.message) for one in told)
    ((_, dpi),) = pictures_on(pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())[0])
    assert dpi >= 300


def test_a_profile_changes_the_art_and_never_the_cells():
    plain, tagged, damaged = (
        read_subject(encoded(chick(), icc_profile=one))
        for one in (None, profile("rommrgb.icc"), b"no profile")
    )
    assert tagged.art.image != plain.art.image == damaged.art.image
    rows = range(plain.height)
    assert [tagged.spans(y) for y in rows] == [plain.spans(y) for y in rows]
    clear = decoded(encoded(chick(), icc_profile=profile("rommrgb.icc")), is_art=True)
    assert clear.getchannel("A") == chick().getchannel("A")

"""Covers and bleed, held to the printers' rules on the rendered ink."""

import pdfplumber
import pypdfium2
import pytest
from book_checks import Book
from cases import further
from checks import assert_refused, call
from PIL import Image, ImageChops

import hedgerow
from hedgerow import HedgerowError

WORDS = {"title": "Animal Mazes for Kids", "subtitle": "Grow with them", "author": "Joy Quigg"}
PAGE = {"white": 0.002252, "cream": 0.0025, "colour": 0.002252, "premium": 0.002347}


def rendered(path, without_text=False):
    """At 144 dpi."""
    page = (document := pypdfium2.PdfDocument(path.read_bytes()))[0]
    assert len(document) == 1
    for text in list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])) if without_text else []:
        page.remove_obj(text)
    return page.render(scale=2).to_pil().convert("RGB")


def crop(image, *inches):
    return image.crop([round(144 * length) for length in inches])


@pytest.mark.parametrize(
    "keys",
    [
        *further({"theme": "animals", "pages": 120}),
        {
            "theme": "space",
            "pages": 200,
            "layout": "burst",
            "stock": "cream",
            "trim": "8.5x8.5",
            "ages": 4,
        },
        {"theme": "plain", "pages": 160, "printer": "lulu", "trim": "6x9", "ages": "9-12"},
        {
            "theme": "sea",
            "pages": 140,
            "language": "ar",
            "title": "متاهات البحر",
            "stock": "colour",
            "ages": "4-5",
        },
        *further(
            {"theme": "food", "pages": 78, "layout": "pattern", "stock": "premium", "trim": "5x8"},
            {
                "theme": "food",
                "pages": 98,
                "printer": "lulu",
                "layout": "burst",
                "trim": "4.25x6.875",
            },
        ),
        {"pages": 24, "ages": "4-6", "layout": "banner", "stock": "premium", "trim": "8x10"},
    ],
    ids=lambda keys: str(keys["pages"]),
)
@pytest.mark.heavy
def test_a_cover_keeps_the_rules(keys, tmp_path):
    path, pages, is_lulu = tmp_path / "cover.pdf", keys["pages"], "printer" in keys
    has_spine_text = pages >= 100
    if has_spine_text:
        hedgerow.book(sheet=1, **WORDS | keys).save_cover(path)
    else:
        with pytest.warns(UserWarning, match="spine"):
            hedgerow.book(sheet=1, **WORDS | keys).save_cover(path)
    width, height = map(float, keys.get("trim", "8.5x11").split("x"))
    spine = pages / 444 + 0.06 if is_lulu else pages * PAGE[keys.get("stock", "white")]
    size = [side / 72 for side in pypdfium2.PdfDocument(path.read_bytes())[0].get_size()]
    assert size == pytest.approx([2 * width + spine + 0.25, height + 0.25], abs=0.001)

    image = rendered(path)
    for edge in [
        (0, 0, size[0], 0.1),
        (0, 0, 0.1, size[1]),
        (0.1, size[1] - 0.1, size[0], size[1]),
    ]:
        assert crop(image, *edge).convert("L").getextrema()[1] < 250, "the bleed is inked"
    fold, is_rtl = 0.125 + width, "language" in keys
    left = fold + spine + 0.25 if is_rtl else fold - 2.25
    barcode = crop(image, left, height - 1.325, left + 2, height - 0.125)
    assert barcode.getcolors() == [(barcode.width * barcode.height, (255, 255, 255))]

    letters = ImageChops.difference(image, rendered(path, without_text=True)).convert("L")
    inset, clear = (0.5, 0.125) if is_lulu else (0.125, 0.0625)
    top, bottom = 0.125 + inset, 0.125 + height - inset
    places = [(0.125 + inset, fold - inset), (fold + spine + inset, size[0] - 0.125 - inset)]
    places += [(fold + clear, fold + spine - clear)] * has_spine_text
    for begin, end in places:
        assert crop(letters, begin, top, end, bottom).getbbox()
        letters.paste(0, [round(144 * length) for length in (begin, top, end, bottom)])
    assert letters.getextrema()[1] < 64, "no text lies elsewhere"

    with pdfplumber.open(path) as pdf:
        upright = [one for one in pdf.pages[0].chars if one["upright"]]
    largest = max(upright, key=lambda one: one["size"])
    assert largest["size"] / 72 / height * 160 >= 8
    assert (largest["x0"] / 72 < fold) == is_rtl
    assert min(one["size"] for one in upright) >= 7


@pytest.mark.heavy
def test_the_command_writes_a_book_its_cover_a_proof_and_a_front(tmp_path):
    files = [
        "--cover",
        tmp_path / "c.pdf",
        "--proof",
        tmp_path / "p.pdf",
        "--front",
        tmp_path / "f.png",
    ]
    book = Book(
        tmp_path, "--theme", "space", "--ages", "3-4", "--count", 16, "--blurb", "Mine.", *files
    )
    cover, proof = (pypdfium2.PdfDocument(tmp_path / name)[0] for name in ("c.pdf", "p.pdf"))
    text = cover.get_textpage().get_text_range()
    assert all(words in text for words in ("16", "mazes", "3–4", "Mine."))
    assert "PROOF" in proof.get_textpage().get_text_range()
    assert "PROOF" not in text
    assert f"a spine of {len(book.pages) * 0.002252:.3f} in" in book.report
    front = Image.open(tmp_path / "f.png").convert("RGB")
    assert front.size == (2550, 3300)
    whole = rendered(tmp_path / "c.pdf")
    same = whole.crop((whole.width - 18 - 1224, 18, whole.width - 18, 18 + 1584))
    apart = ImageChops.difference(*[one.resize((85, 110), Image.BOX) for one in (front, same)])
    assert max(high for _, high in apart.getextrema()) < 48


@pytest.mark.heavy
def test_an_own_picture_covers_the_front_and_its_resolution_is_told(tmp_path):
    def saved(size):
        Image.new("RGB", size, "crimson").save(tmp_path / "front.png")
        keys = {"theme": "sea", "ages": 3, "pages": 120, "trim": "6x9", "palette": "royal"}
        made = hedgerow.book(**keys, cover_picture=tmp_path / "front.png")
        made.save_cover(tmp_path / "cover.pdf")
        return rendered(tmp_path / "cover.pdf")

    with pytest.warns(UserWarning, match="has 97 dpi.*1838x2775 pixels"):
        saved((1200, 900))
    image = saved((1838, 2775))
    assert image.getpixel((image.width - 3, 3)) == pytest.approx((220, 20, 60), abs=3)
    assert image.getpixel((3, 3))[0] < 200


@pytest.mark.parametrize(("printer", "more"), [("kdp", 0.125), ("lulu", 0.25)])
@pytest.mark.heavy
def test_an_interior_with_bleed(printer, more, tmp_path):
    options = ["--theme", "food", "--ages", 4, "--pages", 32, "--trim", "6x9", "--printer", printer]
    book = Book(tmp_path, *options, "--bleed")
    outer = 0.125 + (0.5 if printer == "lulu" else 0.375)
    for row in book.rows[:4]:
        page = book.pages[int(row["page"]) - 1]
        assert [side / 72 for side in page.get_size()] == pytest.approx([6 + more, 9.25])
        image = page.render(scale=2, grayscale=True).to_pil()
        assert image.getpixel((0, 0)) == image.getpixel((image.width - 1, image.height - 1)) < 240
        left, top, right, bottom = image.point(lambda grey: 255 * (grey < 200)).getbbox()
        sides = [left / 144, (image.width - right) / 144][:: 1 if int(row["page"]) % 2 else -1]
        assert min(sides[1], top / 144, (image.height - bottom) / 144) >= outer - 0.01
        assert sides[0] >= 0.375 + more - 0.125


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--count", 30, "--stock", "colour"], "on colour stock has at least 72"),
        (["--pages", 560, "--stock", "cream"], "24 to 550"),
        (["--pages", 24, "--printer", "lulu"], "at Lulu has an even 32"),
        (["--count", 30, "--stock", "white", "--colour"], "white is for black ink"),
        (["--count", 5, "--pack", "a4"], "a pack has no cover"),
        (["--count", 30, "--cover-picture", "none.jpg"], "none.jpg"),
        (["--count", 30, "-o", "cover.pdf"], "cover.pdf"),
        (["--count", 30, "--front", "front.jpg"], "must be a .png file"),
    ],
)
def test_a_broken_rule_is_refused_and_nothing_is_written(options, words, tmp_path):
    assert_refused(
        call("book", "--theme", "sea", "--cover", "cover.pdf", *options, cwd=tmp_path), words
    )
    assert not list(tmp_path.iterdir())


def test_the_library_takes_a_specs_keys(tmp_path):
    (tmp_path / "a.toml").write_text(
        'version = 2\ntheme = "sea"\nsheet = 9\ncount = 2\npack = "a4"\n[[chapter]]\ntitle = "A"'
    )
    made = hedgerow.book(theme="sea", sheet=9, count=2, pack="a4", chapters=[{"title": "A"}])
    assert made.mazes == hedgerow.book(tmp_path / "a.toml").mazes
    assert made.mazes != hedgerow.book(tmp_path / "a.toml", sheet=10).mazes
    made.save(tmp_path / "own.pdf")
    book = Book(tmp_path, tmp_path / "a.toml")
    assert (tmp_path / "own.pdf").read_bytes() == book.path.read_bytes()
    assert (made.pages, made.sheet) == (len(book.pages), 9)
    with pytest.raises(HedgerowError, match="did you mean theme"):
        hedgerow.book(them="sea", count=20)
    with pytest.raises(HedgerowError, match="list of dicts"):
        hedgerow.book(count=20, chapters="A")

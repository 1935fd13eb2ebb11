"""What a cover shows and says: its contrast, its variety, and the truth of its blurb."""

import copy
import functools
import io
import itertools

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from hedgerow import HedgerowError
from hedgerow.engine.book.cover.blurb import paragraphs_of, usual_blurb
from hedgerow.engine.book.cover.jacket import BareJacket, FrontPicture, Jacket
from hedgerow.engine.book.cover.wrap import Wrap
from hedgerow.engine.book.interior import Interior
from hedgerow.engine.book.options import ABSTRACTS, LAYOUTS, BookOptions
from hedgerow.engine.book.reading import read_spec
from hedgerow.engine.book.spec import Book
from hedgerow.engine.draw.drawing import Clipped
from hedgerow.engine.draw.themes.table import THEMES
from hedgerow.engine.language import TAGS
from hedgerow.engine.language.covers import CoverLanguage
from hedgerow.output.pictures.fonts import Fonts
from hedgerow.output.pictures.png import paint

FONTS = Fonts()
WORDS = {"title": "Great Big Mazes", "subtitle": "To get lost in", "author": "Joy Quigg"}


@functools.cache
def planned(**keys):
    spec = {"version": 2, "sheet": 1, "count": 20} | WORDS | keys
    return Interior(Book(*read_spec(spec, lambda _, value: value))).designer(FONTS.width)


def designed(**keys):
    design = copy.copy(planned(**keys))
    design.book = copy.copy(design.book)
    return design


def drawn(design, kind="front", jacket=Jacket, **keys):
    """These keys change only the cover, so one plan serves them all."""
    vars(design.book).update(keys)
    return Wrap(jacket(design)).draw(kind)


def thumbnail(drawing):
    width = round(160 * drawing.width / drawing.height)
    return Image.open(io.BytesIO(paint(drawing, width, 160, FONTS))).convert("RGB")


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        shares = [one / 255 for one in colour]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    low, high = sorted(map(luminance, colours))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.heavy
@pytest.mark.parametrize("palette", BookOptions.palette.choices)
def test_a_fronts_words_stand_out_from_all_that_lies_behind_them(palette):
    young, adult = designed(theme="sea", ages=4), designed(theme="plain", ages=6)
    cases = [(young, {"sheet": sheet}) for sheet in (1, 2, 3)]
    cases += [(adult, {"cover_scene": name}) for name in ABSTRACTS]
    cases += [(young, {"layout": name}) for name in LAYOUTS[1:]]
    for design, keys in cases:
        drawing = drawn(design, jacket=BareJacket, palette=palette, **keys)
        # A title's shadow has the same text, and comes first.
        labels, drawing.labels = {one.text: one for one in drawing.labels}.values(), []
        behind, zoom = thumbnail(drawing), 160 / drawing.height
        assert {"To get lost in", "Joy Quigg"} < {one.text for one in labels}
        for label in labels:
            half = FONTS.width(label) / 2
            box = (label.x - half, label.y - 0.7 * label.size, label.x + half, label.y)
            ink = ImageColor.getrgb(label.colour)
            for _, colour in behind.crop([round(at * zoom) for at in box]).getcolors(9999):
                assert contrast(ink, colour) >= 4.5, (keys, label.text)


@pytest.mark.parametrize("theme", ["dinosaurs", "plain"])
def test_neighbouring_numbers_give_plainly_different_covers(theme):
    design, covers = designed(theme=theme, ages=5), []
    for sheet in range(1, 13):
        front, jacket = thumbnail(drawn(design, sheet=sheet)), Jacket(design)
        covers.append((front, jacket.abstract or jacket.pair.start, usual_blurb(jacket)[0]))
    for one, other in itertools.pairwise(covers):
        assert max(ImageStat.Stat(ImageChops.difference(one[0], other[0])).mean) > 30
        assert one[1] != other[1]
        assert one[2] != other[2]


@pytest.mark.parametrize("theme", [name for name, one in THEMES.items() if one.pairs])
def test_a_landscape_has_a_star_of_its_theme_and_a_road_to_the_goal(theme):
    design = designed(theme=theme, ages=3, trim="8.25x6")
    for sheet in range(1, 8):
        design.book.sheet = sheet
        pair = BareJacket(design).pair
        assert {pair.start, pair.goal} & set(THEMES[theme].stars)
    assert {"corridor", "prop", "art"} <= {part.role for part in drawn(design).paths}


@pytest.mark.parametrize(
    ("theme", "title", "hero"),
    [("fairy-tales", "I Love UNICORNS!", "unicorn"), ("feasts", "Halloween Mazes", "ghost")],
)
def test_a_title_that_names_a_hero_or_a_place_gets_it(theme, title, hero):
    design = designed(theme=theme, ages=3, trim="8.25x6")
    for sheet in (1, 2, 3):
        vars(design.book).update(title=title, sheet=sheet)
        assert BareJacket(design).pair.start == hero


@pytest.mark.parametrize("keys", [{"theme": "plain"}, {"ages": "adult"}])
def test_an_adults_cover_has_no_pictures_unless_she_chooses_them(keys):
    design = designed(**keys, trim="5x8")

    def roles(kind, **keys):
        parts = drawn(design, kind, **keys).paths
        parts += [one for part in parts if isinstance(part, Clipped) for one in part.parts]
        return {part.role for part in parts}

    for sheet in range(1, 6):
        assert not roles("front", sheet=sheet) & {"art", "prop", "start", "end"}
    assert not roles("cover") & {"art", "prop"}
    assert "art" in roles("front", cover_scene="owl-tree")


def test_the_blurb_tells_only_what_the_book_has():
    def blurb(**keys):
        return "\n".join(text for _, text in usual_blurb(BareJacket(designed(**keys))))

    mixed = blurb(theme="dinosaurs", ages="4-8", count=21, colour=True)
    for words in ("21 mazes for ages 4–8", "dinosaurs", "round mazes", "full colo", "certificate"):
        assert words in mixed
    level = blurb(ages="adult", grids="hex", sizes="12x12", challenge=3, sheet=3)
    assert "20 mazes for adults" in level
    for words in ("round", "harder", "colo", "certificate", "Practice"):
        assert words not in level.split("\n", 1)[1]
    assert "21 лабиринт, возраст 5" in blurb(theme="sea", ages=5, count=21, language="ru")


def test_every_language_has_all_of_a_covers_words():
    english = CoverLanguage("en").words
    assert all("theme." + name in english for name, one in THEMES.items() if one.pairs)
    for tag in TAGS:
        words = CoverLanguage(tag).words
        assert {key: text.count("{}") for key, text in words.items()} == {
            key: text.count("{}") for key, text in english.items()
        }


@pytest.mark.parametrize(
    "typed",
    [
        "Hi\n- one\n- two",
        "Hi\r\n\r\n  *\tone\r\n  *\ttwo\r\n",
        "Hi\n•one\n• two",
        "Hi\n\uf0b7\tone\n\uf0b7\ttwo",
        "Hi\n-one\n-two",
        "Hi\n• one • two",
    ],
)
def test_bullets_are_read_as_people_type_and_paste_them(typed):
    assert paragraphs_of(BookOptions.blurb.read(typed)) == [("", "Hi"), ("•", "one"), ("•", "two")]


def test_other_signs_stay_text():
    lines = ["-5 is cold", "-6 too", "*New* mazes", "2024 was good"]
    assert paragraphs_of("\n".join(lines)) == [("", line) for line in lines]


@pytest.mark.parametrize(("language", "word", "way"), [("en", "maze", 1), ("ar", "متاهة", -1)])
def test_a_bullets_lines_hang_beside_it(language, word, way):
    blurb = f"{word}\n- {' '.join([word] * 30)}"
    drawing = drawn(designed(ages=3, language=language, blurb=blurb), "cover", BareJacket)
    first, *rest = [one for one in drawing.labels if one.text.startswith(word) and not one.bold]
    assert len(rest) > 1
    (indent,) = {way * (one.x - first.x) for one in rest}
    dots = [one for one in drawing.paths if one.role == "disc" and 0 < rest[0].y - one.y < 15]
    assert [one for one in dots if 0 < way * (one.x - first.x) < indent]


def test_a_picture_keeps_the_title_unless_she_leaves_out_the_plaque():
    design, picture = designed(ages=3), FrontPicture("data:", 2588, 3375)
    assert "Joy Quigg" in [one.text for one in Wrap(Jacket(design, picture)).draw("front").labels]
    assert drawn(design, no_plaque=True).labels, "with no picture, the title stays"
    bare = Wrap(Jacket(design, picture)).draw("front")
    assert (bare.labels, len(bare.paths)) == ([], 1)


@pytest.mark.parametrize("trim", ["8.5x11", "6x9"])
def test_a_workbook_shows_its_sums_on_both_sides_in_legible_type(trim):
    design = designed(task="times:7", theme="animals", ages="7-9", trim=trim)
    labels = drawn(design, "cover").labels
    sums = [one for one in labels if "×" in one.text]
    assert all("7" in one.text for one in sums)
    assert {one.x > design.book.trim[0] * 72 for one in sums} == {True, False}
    assert min(one.size for one in labels) >= 7


def test_a_scene_that_cannot_show_is_refused():
    with pytest.raises(HedgerowError, match="cover_scene must be rings"):
        designed(cover_scene="castle")
    with pytest.raises(HedgerowError, match="layout burst has no cover_scene"):
        Jacket(designed(ages=3, cover_scene="rings", layout="burst"))

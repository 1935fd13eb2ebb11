"""The first screen, and what is chosen by looking: shapes, themes, ages, tricks and photos."""

import io
import json
import re

import pdfplumber
import pytest
from cases import further
from clip_art import encoded, portrait
from pages import PHONE, assert_accessible, button, choose, download, expect_maze, field, upload
from PIL import Image, ImageChops
from playwright.sync_api import expect

from hedgerow import from_recipe, generate
from hedgerow.engine.grids.outlines.catalogue import ENTRIES

SMALL = PHONE | {"viewport": {"width": 390, "height": 720}}
PHOTO = "A photo in the walls"


@pytest.mark.parametrize(
    "language",
    ["ru", *further("en", "ar")],
)
def test_a_phones_first_screen_has_the_size_the_maze_and_print(visit, language):
    page = visit(f"?lang={language}", **SMALL)
    for name in ("presets", "tricky", "paper", "width", "height", "sheet", "draw", "print"):
        expect(page.locator(f"#{name}")).to_be_in_viewport(ratio=1)
    assert page.locator("#paper").bounding_box()["height"] > 280
    assert_accessible(page)


@pytest.mark.parametrize(
    ("language", "search", "title"),
    [("ar", "الفيل", "فيل"), *further(("en", "Elephants", "Elephant"), ("ru", "СЛО", "Слон"))],
)
def test_a_shape_is_found_in_the_gallery(new_page, server, language, search, title):
    page, urls = new_page(**SMALL), []
    page.context.on("request", lambda request: urls.append(request.url))
    page.goto(f"{server}?lang={language}#10x14/7")
    expect_maze(page, "10x14/7")
    assert not [url for url in urls if re.search("/tiles/|/art/|/shapes/|ttf", url)]
    page.click("#to-shapes")
    expect(page.locator("#groups button")).to_have_count(len(ENTRIES))
    assert_accessible(page)
    page.fill("#search", "zzz")
    expect(page.locator("#gallery-status")).not_to_be_empty()
    page.fill("#search", search)
    assert page.locator("#groups button:visible").count() < 4
    button(page, title).click()
    expect_maze(page, generate(shape="elephant", size="easy", sheet=7).recipe)
    expect(page.locator("#spare")).to_have_text(title)
    page.select_option("#language", "ru")
    expect(page.locator("#spare")).to_have_text("Слон")
    page.select_option("#language", "en")
    page.click("#to-shapes")
    page.fill("#search", "Elephants")
    expect(page.locator("#groups button:visible")).to_have_text(["Elephant"])


def test_the_gallery_comes_after_a_lost_connection(visit):
    page = visit("#5x5/7")
    page.context.route("**/shapes/*", lambda route: route.abort())
    page.click("#to-shapes")
    expect(page.locator("#notice")).to_contain_text("Check your connection")
    page.context.unroute("**/shapes/*")
    page.click("#to-shapes")
    expect(page.locator("#gallery")).to_be_visible()


def test_a_theme_and_its_pair_outlast_a_reload(visit):
    page = visit("#10x14/7")
    button(page, "Themes").click()
    field(page, "Animals").check()
    field(page, "Who is looking for what").select_option(label="Help the rabbit find the carrot")
    choose(page)
    field(page, "Black ink only").check()
    expect(page).to_have_url(re.compile("#10x14/7&theme=animals&pair=rabbit-carrot&ink=black$"))
    page.reload()
    ours = generate(10, 14, sheet=7).to_svg(theme="animals", pair="rabbit-carrot", ink="black")
    assert download(page, "Download SVG").decode() == ours
    button(page, "Solve on screen").click()
    expect(page.locator("#stage-status")).to_contain_text("from the start to the goal")
    button(page, "Close").click()
    choose(page)
    field(page, "For adults").check()
    expect(page).to_have_url(re.compile("#10x14/7&theme=plain&ink=black$"))


def test_a_link_with_a_look_that_cannot_be_had_still_opens_its_maze(visit):
    page = visit("#5x5/7&pair=nobody")
    expect_maze(page, "5x5/7")
    for recipe, look in [("5x5/8", "theme=plain&pair=dog-bone"), ("5x5/9", "theme=later")]:
        page.evaluate("(link) => location.hash = link", f"{recipe}&{look}")
        expect_maze(page, recipe)


def test_a_title_is_in_the_friendly_face_in_every_file(revisit, tmp_path):
    page = revisit("#10x14/7&title=Happy+Birthday")
    with pdfplumber.open(io.BytesIO(download(page, "Download PDF"))) as pdf:
        word = pdf.pages[0].extract_words(extra_attrs=["fontname"])[0]
    assert (word["text"], word["fontname"][7:]) == ("Happy", "Rubik_500Medium")

    def title_box(png):
        image = Image.open(io.BytesIO(png)).convert("L")
        return ImageChops.invert(image.crop((0, 0, image.width, 190))).getbbox()

    from_recipe("10x14/7").save(tmp_path / "ours.png", title="Happy Birthday")
    plain = title_box(download(page, "Download maze (PNG)"))
    assert plain == pytest.approx(title_box((tmp_path / "ours.png").read_bytes()), abs=4)
    field(page, "Title").fill("Happy Birthday 🎂")
    assert title_box(download(page, "Download maze (PNG)"))[2] > plain[2] + 40
    assert b"/Subtype /Image" not in download(page, "Download PDF")


def test_an_age_fills_the_chosen_paper_until_a_size_is_chosen(revisit):
    page = revisit("#18x26/7")
    field(page, "Age").select_option("6")
    field(page, "Walls").check()
    expect_maze(page, generate(ages=6, sheet=7).recipe)
    choose(page, shape="heart", **{"paper-size": "letter"})
    expect_maze(page, generate(ages=6, sheet=7, shape="heart", paper="letter").recipe)
    choose(page, shape="rectangle", grid="triangle", ages="adult")
    expect(page).to_have_url(re.compile(r"#\d+x\d+/7/triangle"))
    expect(page.locator("#notice")).to_be_empty()
    page.click("#presets [value=easy]")
    expect_maze(page, generate(size="easy", sheet=7, grid="triangle").recipe)
    expect(field(page, "Age")).to_have_value("")


def test_a_long_name_suits_an_age_and_comes_back_from_its_link(visit):
    page = visit("#18x26/7", **SMALL)
    button(page, "A name").click()
    page.keyboard.type("Mohammed")
    field(page, "Fill the page, for an age").select_option("7")
    recipe = generate(text="Mohammed", ages=7, sheet=7).recipe
    expect_maze(page, recipe)
    expect(page.locator("#paper path.art")).to_have_count(8)
    field(page, "Fill the page, for an age").select_option("adult")
    expect(page).to_have_url(re.compile("/lines=1/text=_4dohammed&ages=adult"))

    page.reload()
    expect(field(page, "Age")).to_have_value("adult")
    expect(page.locator("#lines")).to_have_value("")


def test_one_switch_makes_it_tricky_and_its_caption_finds_it(revisit):
    page = revisit("#10x14/7")
    field(page, "Tricky: more wrong turns").check()
    expect_maze(page, "10x14/7/designed")
    caption = page.locator("#paper text").last.text_content()
    field(page, "Tricky: more wrong turns").uncheck()
    expect_maze(page, "10x14/7")
    choose(page)
    field(page, "Caption or recipe").fill(caption)
    button(page, "Find sheet").click()
    expect_maze(page, "10x14/7/designed")
    expect(field(page, "Tricky: more wrong turns")).to_be_checked()


def test_a_hidden_picture_is_walked_with_a_thick_trail(revisit):
    page = revisit("#18x26/7")
    choose(page, shape="star")
    page.check("#hidden")
    recipe = generate(shape="star", hidden=True, sheet=7).recipe
    expect_maze(page, recipe)
    page.reload()
    expect(page.locator("#hidden")).to_be_checked()
    button(page, "Solve on screen").click()
    assert float(page.locator("#scene .route").get_attribute("stroke-width")) > 17
    button(page, "Close").click()
    choose(page, shape="word")
    field(page, "Name or word").fill("Ivy")
    expect(page).to_have_url(re.compile("/7/hidden/mask="))
    assert "Ivy" not in page.inner_html("#paper") + page.url
    choose(page, shape="rectangle")
    expect_maze(page, "18x26/7")


def test_a_photo_stays_on_the_device_and_takes_its_size_away_with_it(visit, tmp_path):
    page, requests = visit("#18x26/7"), []
    page.context.on("request", lambda request: requests.append(request))
    choose(page, ages="6")
    field(page, "Walls").check()
    upload(page, PHOTO, encoded(portrait()))
    expect(page).to_have_url(re.compile("#45x60/7$"))
    portrait().save(tmp_path / "face.png")
    widths = re.compile(r'class="walls".*stroke-width="(.*?)" d="(.*)"')
    ours = widths.findall(generate(45, 60, sheet=7, photo=tmp_path / "face.png").to_svg())
    theirs = widths.findall(download(page, "Download SVG").decode())
    assert [width for width, _ in theirs] == [width for width, _ in ours]
    assert len(theirs[-1][1]) == pytest.approx(len(ours[-1][1]), rel=0.2)
    assert json.loads(download(page, "Save maze (JSON)"))["recipe"] == "45x60/7"

    for content, words in [
        (b"words", "cannot read"),
        (encoded(Image.new("L", (9, 9))), "one tone"),
    ]:
        upload(page, PHOTO, content)
        expect(page.locator("#photo-error")).to_contain_text(words)
        button(page, "Download SVG").click()
        expect(page.locator("#progress")).to_contain_text("Nothing was made")
    button(page, "Remove the photo").click()
    expect_maze(page, generate(ages=6, sheet=7).recipe)
    assert {(request.method, request.post_data) for request in requests} == {("GET", None)}

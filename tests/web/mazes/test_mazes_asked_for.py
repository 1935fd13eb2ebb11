"""What is printed, saved or found is the maze that the user asked for, or there is nothing."""

import io
import json
import re

import pytest
from cases import further
from pages import PHONE, button, choose, download, expect_maze, field, upload
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from hedgerow import from_recipe, generate
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.engine.maze.short_form import abridged

DELIVERIES = [
    "Print maze and solution",
    "Download maze (PNG)",
    "Download solution (PNG)",
    "Download PDF",
    "Download SVG",
    "Copy link",
    "Print class set",
    "Download class set",
    "Save maze (JSON)",
    "Solve on screen",
]


def count_prints(page):
    page.evaluate("() => { window.prints = 0; window.print = () => window.prints++; }")


def saved_recipe(page):
    return json.loads(download(page, "Save maze (JSON)"))["recipe"]


def find(page, text):
    field(page, "Caption or recipe").fill(text)
    button(page, "Find sheet").click()


def blots(count):
    image, data = Image.new("L", (400, 300), 255), io.BytesIO()
    for n in range(count):
        ImageDraw.Draw(image).ellipse((n * 60, n * 37 % 150, n * 60 + 130, n * 37 % 150 + 140), 0)
    image.save(data, "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    "fault",
    ["width", "no word", "picture", "clash", *further("sheet", "join")],
)
def test_a_refused_choice_delivers_nothing(revisit, fault):
    page, downloads = revisit("#9x9/5/eller" if fault in ("join", "clash") else "#9x9/5"), []
    page.on("download", lambda file: downloads.append(file.suggested_filename))
    count_prints(page)
    choose(page)
    if fault in ("width", "sheet", "join"):
        page.fill(f"#{fault}", {"width": "70", "sheet": "12345O", "join": "2"}[fault])
    else:
        choose(page, shape={"picture": "picture", "no word": "word", "clash": "star"}[fault])
    if fault == "picture":
        upload(page, "Picture or text file", blots(0))
    for name in DELIVERIES:
        button(page, name).click()
        report = page.locator("#set-progress" if "set" in name else "#progress")
        expect(report).to_contain_text("Nothing was made")
    expect(page.locator("#link")).to_be_hidden()
    expect(page.locator("#stage")).to_be_hidden()
    assert page.evaluate("prints") == 0

    page.evaluate("location.hash = '6x6/6'")
    expect_maze(page, "6x6/6")
    assert saved_recipe(page) == "6x6/6"
    assert downloads == ["maze-6x6-6.json"]


def test_a_download_has_the_whole_word_however_soon_it_is_asked_for(revisit):
    page = revisit("#10x14/7")
    choose(page, shape="word")
    field(page, "Name or word").fill("Tom")
    expect(page).to_have_url(re.compile("/text=_54om/"))
    with page.expect_download() as event:
        page.evaluate("""() => {
            Object.assign(word, { value: "Tommy" }).dispatchEvent(new Event("input"));
            pdf.click();
        }""")
    assert event.value.suggested_filename.endswith("-Tommy.pdf")


def test_a_download_waits_for_a_file_that_is_still_being_read(visit):
    page = visit("#9x9/5")
    choose(page, shape="picture")
    expect(page.locator("#picture-error")).to_have_text("Choose a file.")
    page.evaluate("""() => {
        const read = Blob.prototype.arrayBuffer;
        const held = new Promise((resolve) => window.release = resolve);
        File.prototype.arrayBuffer = function () { return held.then(() => read.call(this)); };
    }""")
    upload(page, "Picture or text file", b"####\n#..#\n####\n")
    with page.expect_download() as event:
        button(page, "Save maze (JSON)").click()
        page.evaluate("release()")
    assert event.value.suggested_filename.startswith("maze-4x3-")


def test_a_double_click_prints_once_and_a_blocked_print_can_be_had_at_a_tap(revisit):
    page = revisit("#5x5/98")
    count_prints(page)
    choose(page)
    field(page, "Number of mazes").fill("3")
    button(page, "Print maze and solution").dblclick(delay=60)
    button(page, "Print class set").dblclick()
    expect(page.locator("#set-progress")).to_contain_text("Sheets made: 3.")
    assert page.evaluate("prints") == 2
    at_once = "(button) => (button.click(), [prints, printout.children.length])"
    page.mouse.click(1, 1)
    assert button(page, "No print window? Print the set now").evaluate(at_once) == [3, 4]
    page.locator("#set-print").evaluate("(button) => [button.click(), button.click()]")
    saved_recipe(page)
    assert page.evaluate("prints") == 4


@pytest.mark.parametrize("key", ["Enter", *further("Tab")])
def test_a_typed_number_outlasts_a_correction(revisit, key):
    page = revisit("#10x14/7")
    for name, value in [("sheet", "188479"), ("width", "8"), ("height", "11")]:
        page.fill(f"#{name}", value)
        page.keyboard.press(key)
    button(page, "Create maze").click()
    expect_maze(page, "8x11/188479")
    field(page, "Height (cells)").fill("10")
    for _ in range(2):
        button(page, "Create maze").click()
        assert b"Height 10 \xc2\xb7 Sheet number 188479<" in download(page, "Download SVG")
    button(page, "Another maze").click()
    expect(field(page, "Sheet number")).not_to_have_value("188479")
    expect_maze(page, "8x10/" + field(page, "Sheet number").input_value())


def test_the_maze_and_its_look_outlast_a_reload_and_a_visit_to_the_game(visit):
    page, title = visit("#9x9/5", service_workers="block"), "نور & 100% #1/2+3"
    choose(page, grid="hex", style="rounded")
    field(page, "Title").fill(title)
    field(page, "Name and date line").check()
    before = download(page, "Download SVG")
    ours = from_recipe(page.url).to_svg(title=title, name_line=True, style="rounded")
    assert ours == before.decode()
    page.reload()
    assert download(page, "Download SVG") == before
    page.get_by_role("link", name="Play").click()
    expect(page).to_have_url(re.compile("play/"))
    page.go_back()
    assert download(page, "Download SVG") == before
    expect(field(page, "Title")).to_have_value(title)


@pytest.mark.parametrize(
    ("word", "language"),
    [("نور", "ar"), *further(("Maya Lee", "en"), ("Юля", "ru"))],
)
def test_a_name_is_found_from_the_foot_of_its_sheet(visit, word, language):
    page = visit(f"?lang={language}#10x14/7")
    choose(page, shape="word")
    page.check("#qr")
    page.uncheck("#qr")
    page.fill("#word", word)
    expect(page).to_have_url(re.compile("/text="))
    foot = " ".join(page.locator("#paper text").all_text_contents()).strip("\u202c")
    recipe = from_recipe(page.url).recipe

    other = visit("#9x9/5")
    choose(other)
    find(other, foot[:-1] + "10"[foot.endswith("1")])
    expect(other.locator("#caption-error")).to_contain_text("A digit is wrong")
    find(other, abridged(read_recipe(recipe)) + " The word “Bob”")
    expect(other.locator("#caption-error")).to_contain_text("not give the printed outline")
    field(other, "The word on the sheet").fill(word)
    other.keyboard.press("Enter")
    expect_maze(other, recipe)
    other.evaluate("location.hash = '6x6/6'")
    expect_maze(other, "6x6/6")
    find(other, foot)
    expect_maze(other, recipe)
    expect(field(other, "Name or word")).to_have_value(word)


def test_a_linked_name_behind_its_maze_is_drawn_when_its_lines_are_dropped(revisit):
    page = revisit("#" + generate(text="Al", lines=1, size="easy", sheet=3).recipe)
    choose(page, lines="")
    assert "/3/text=_41l/" in saved_recipe(page)


def test_a_picture_is_asked_for_and_checked(revisit, visit):
    page = revisit("#18x26/7")
    choose(page, shape="picture")
    page.check("#dark-only")
    upload(page, "Picture or text file", blots(5))
    expect(page.locator("#qr")).to_be_checked()
    page.uncheck("#qr")
    expect(page.locator("#paper text", has_text="and its picture")).to_have_count(1)
    lines, recipe = page.locator("#paper text").all_text_contents(), saved_recipe(page)

    other = visit("#9x9/5")
    choose(other)
    for text, words in [
        ("Width 9 Height 9 Sheet number 7 + the recipe below", "has a recipe under its numbers"),
        ("98 13 476051", "may have a name or a picture"),
        (" ".join(lines), "choose the picture's file"),
    ]:
        find(other, text)
        expect(other.locator("#caption-error")).to_contain_text(words)
    upload(other, "Or the file of its picture", blots(4))
    expect(other.locator("#caption-error")).to_contain_text("not give the printed outline")
    assert saved_recipe(other) == "9x9/5"
    upload(other, "Or the file of its picture", blots(5))
    assert saved_recipe(other) == recipe


def test_a_sheet_is_found_from_its_caption_whatever_its_title(revisit):
    page = revisit("#10x14/7")
    choose(page)
    find(page, "Width 10")
    expect(page.locator("#caption-error")).to_contain_text("not a caption")
    for text, recipe in [
        ("Mrs Wilson · Width 18 · Height 26 · Sheet number 4821", "18x26/4821"),
        ("Week 1/2 Rings 12 · Sheet number 188479", "12rings/188479"),
        ("Класс 3, ширина 8, высота 9, номер листа 10", "8x9/10"),
        ("12-14-188479", "12x14/188479"),
    ]:
        find(page, text)
        expect_maze(page, recipe)
    expect(field(page, "Height (cells)")).to_have_value("14")


def test_too_many_cells_are_not_called_too_few(revisit):
    page = revisit("#10x14/7")
    choose(page, shape="picture", levels="9")
    upload(page, "Picture or text file", ("#" * 400 + "\n").encode() * 400)
    expect(page.locator("#notice")).to_contain_text("more cells than")


class Finger:
    """Walks a maze on a phone. A spot is a cell's middle on the screen."""

    def __init__(self, revisit, recipe):
        self.maze, self.page = from_recipe(recipe), revisit("#" + recipe, **PHONE)
        self.session = self.page.context.new_cdp_session(self.page)
        button(self.page, "Solve on screen").tap()
        expect(self.page.locator("#scene .walker").first).to_be_visible()

    def spot(self, cell):
        box = self.page.locator("#scene .walls").evaluate("(e) => e.getBoundingClientRect()")
        x, y = self.maze.position(cell)
        return {
            "x": box["x"] + box["width"] * (x + 0.5) / self.maze.width,
            "y": box["y"] + box["height"] * (y + 0.5) / self.maze.height,
        }

    def touch(self, *spots, pause=0):
        for index, spot in enumerate(spots):
            kind = "touchMove" if index else "touchStart"
            self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [spot]})
        self.page.wait_for_timeout(pause)
        self.session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def expect_steps(self, count):
        pieces = re.compile(f"^(M[^M]*){{{count + 1}}}$")
        expect(self.page.locator("#scene .route")).to_have_attribute("d", pieces)


def test_only_a_tap_goes_back_and_it_can_be_undone(revisit):
    finger = Finger(revisit, "10x14/7")
    page, route = finger.page, finger.maze.solution[:21]
    finger.touch(*map(finger.spot, route))
    finger.expect_steps(20)
    finger.touch(finger.spot(route[3]), pause=700)
    button(page, "Step back").tap()
    finger.expect_steps(19)
    page.touchscreen.tap(**finger.spot(route[3]))
    finger.expect_steps(3)
    button(page, "Undo").tap()
    finger.expect_steps(19)
    button(page, "Start again").tap()
    finger.expect_steps(0)
    button(page, "Undo").tap()
    page.go_back()
    button(page, "Solve on screen").tap()
    finger.expect_steps(19)


def test_levels_open_whole_and_one_finger_looks_around(revisit):
    finger = Finger(revisit, "28x40/7/levels=2")
    page = finger.page
    for role in ("walker", "end"):
        expect(page.locator(f"#scene .{role}").first).to_be_in_viewport()
    button(page, "Zoom in").tap()
    expect(page.locator("#stage-status")).to_contain_text("look around")
    # A longer hint may resize the view, which then centres itself in the next frame.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    before = page.evaluate("scene.scrollTop")
    finger.touch(*[{"x": 250, "y": y} for y in range(500, 190, -50)])
    page.wait_for_function("(top) => scene.scrollTop > top + 200", arg=before)
    finger.expect_steps(0)


def test_enter_takes_the_stairs_after_zooming(revisit):
    page = revisit("#10x14/122/levels=2/start=farthest")
    button(page, "Solve on screen").click()
    expect(page.locator("#stage-status")).to_contain_text("There are stairs here")
    button(page, "Zoom in").click()
    page.keyboard.press("Enter")
    expect(page.locator("#scene .route")).to_have_attribute("d", re.compile("^M[^M]*M[^M]*$"))

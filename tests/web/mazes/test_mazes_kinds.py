import io
import json
import re
from itertools import pairwise

import pytest
from cases import further
from checks import pdf_pages
from pages import PHONE, assert_accessible, button, choose, download, expect_maze, field, upload
from PIL import Image, ImageChops, ImageDraw
from playwright.sync_api import expect

from hedgerow import from_recipe, generate
from hedgerow.engine.maze.options import Options

KEYS = {(0, -1): "ArrowUp", (1, 0): "ArrowRight", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft"}


def saved(page):
    return json.loads(download(page, "Save maze (JSON)"))


def spots(maze):
    return {tuple(position) for position in maze["positions"]}


def test_the_picker_makes_what_the_library_makes(revisit):
    page = revisit("#10x14/7")
    expect(field(page, "Heart")).to_be_hidden()
    wishes = {}
    for name, value, words in [
        ("shape", "heart", "inside the outline"),
        ("grid", "hex", "hexagons"),
        ("weave", "0.4", "At a bridge"),
        ("braid", "0.3", "more than one route"),
        ("algorithm", "growing-tree", "called the growing tree"),
        ("pick", "oldest", "called the growing tree"),
        ("levels", "2", "stairs join them"),
    ]:
        choose(page, **{name: value})
        wishes[name] = value
        maze = generate(size="easy", sheet=7, **wishes)
        expect_maze(page, maze.recipe)
        expect(page.locator(".about")).to_contain_text(words)
    expect(page.locator("#figures dd").first).to_have_text(str(maze.difficulty["hardness"]))
    choose(page, style="rounded")
    field(page, "Colour by distance from the start").check()
    assert download(page, "Download SVG").decode() == maze.to_svg(style="rounded", heat_map=True)

    button(page, "Back to a plain maze").click()
    expect_maze(page, "10x14/7")
    expect(page.locator(".about")).to_contain_text("only one route")
    for algorithm in Options.algorithm.choices[1:]:
        choose(page, algorithm=algorithm)
        expect_maze(page, f"10x14/7/{algorithm}")
        expect(page.locator("#carved")).to_have_attribute("data-t", f"carved.{algorithm}")
        expect(page.locator("#carved")).not_to_be_empty()
    choose(page, algorithm="prim", challenge="5")
    expect_maze(page, "10x14/7/prim/challenge=5")
    expect(page.locator(".about")).to_contain_text("Thirteen mazes")


def test_a_link_sets_the_picker_so_that_the_next_maze_is_of_its_kind(revisit):
    rest = "/hex/wilson/levels=2/weave=0.37/start=0,3,left/end=bottom+centre+top/challenge=2"
    page = revisit("#9x8/5" + rest)
    field(page, "Sheet number").fill("6")
    button(page, "Create maze").click()
    expect_maze(page, "9x8/6" + rest)


def test_rings_and_openings(revisit):
    page = revisit("#18x26/7")
    choose(page, grid="polar")
    expect_maze(page, "12rings/7")
    expect(field(page, "Width (cells)")).to_be_hidden()
    field(page, "Rings").fill("31")
    button(page, "Download SVG").click()
    expect(field(page, "Rings")).to_have_accessible_description(re.compile("2 to 30"))
    field(page, "Rings").fill("5")
    button(page, "Add an exit").click()
    expect_maze(page, "5rings/7/end=centre+bottom-left")
    page.locator("#spots select").first.select_option("farthest")
    expect(page.locator("#ends-error")).to_contain_text("one exit")
    button(page, "Remove this exit").click()
    expect_maze(page, "5rings/7/start=farthest/end=centre")

    page.evaluate("location.hash = '9x9/7/start=top-right'")
    expect_maze(page, "9x9/7/start=top-right")
    button(page, "Add an exit").click()
    expect_maze(page, "9x9/7/start=top-right/end=bottom-left+left")
    page.locator("#spots select").last.select_option("cell")
    page.locator("#spots input").last.fill("99,3")
    page.keyboard.press("Tab")
    button(page, "Use the nearest cell").click()
    expect_maze(page, "9x9/7/start=top-right/end=bottom-left+8,3")


def test_a_clash_gives_the_reason_and_the_nearest_that_works(revisit):
    page = revisit("#4x4/7/eller")
    for choice, reason, remedy, recipe in [
        ({"grid": "triangle"}, "full rows", "Carve by Kruskal's method", "4x4/7/triangle/kruskal"),
        ({"weave": "1"}, "A bridge needs", "Use hexagons", "4x4/7/hex/kruskal/weave=1"),
        ({"shape": "circle"}, "too small", "Use a larger size", "6x6/7/hex/kruskal/circle/weave=1"),
    ]:
        choose(page, **choice)
        expect(page.locator("#notice")).to_contain_text(reason)
        button(page, "Download SVG").click()
        expect(button(page, remedy)).to_be_focused()
        button(page, remedy).click()
        expect_maze(page, recipe)
        expect(page.locator("#notice")).to_be_empty()


@pytest.mark.parametrize(
    "word",
    ["Bo", *further("Maya Lee", "نور")],
)
def test_a_name_is_drawn_as_the_command_draws_it_and_its_link_needs_no_font(revisit, visit, word):
    page = revisit("#10x14/7")
    choose(page, shape="word")
    expect(page.locator("#word-error")).to_contain_text("Type a name")
    field(page, "Name or word").fill(word)
    expect(page).to_have_url(re.compile("/text="))
    maze, ours = saved(page), generate(text=word, size="easy", sheet=7)
    # Two rasterisers never agree on every dot.
    assert (maze["width"], maze["height"]) == pytest.approx((ours.width, ours.height), abs=1)
    assert len(spots(maze) & set(map(ours.position, range(ours.cells)))) > 0.7 * ours.cells

    other = visit("#" + maze["recipe"])
    expect_maze(other, maze["recipe"])
    other.route("**/*.ttf", lambda route: route.abort())
    field(other, "Sheet number").fill("8")
    button(other, "Create maze").click()
    expect_maze(other, maze["recipe"].replace("/7/", "/8/"))
    choose(other, shape="heart")
    expect_maze(other, generate(shape="heart", sheet=8).recipe)

    field(page, "Width (cells)").fill("70")
    field(page, "Height (cells)").fill("12")
    field(page, "Name or word").fill("Sam")
    expect(page.locator("#paper")).to_contain_text(" 70-12-")


def test_pictures_and_charts_are_read_in_the_browser(visit, tmp_path):
    page, requests = visit("#18x26/7"), []
    page.context.on("request", lambda request: requests.append(request))
    choose(page, shape="picture")
    field(page, "Only the dark parts").check()
    clear = Image.new("RGBA", (1200, 900), (0, 0, 0, 0))
    for box in [(100, 100, 299, 699), (100, 500, 499, 699), (600, 100, 699, 199)]:
        ImageDraw.Draw(clear).rectangle(box, "navy")
    clear.save(tmp_path / "clear.png")
    turned = Image.Exif()
    turned[0x112] = 6
    photo = Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear).convert("RGB")
    photo.save(tmp_path / "turned.jpg", exif=turned)
    chart = "\ufeff####  ##\r\n#..#  ##\r\n####\r\n"
    (tmp_path / "chart.txt").write_bytes(chart.encode("utf-16-le"))
    for name in ("clear.png", "turned.jpg", "chart.txt"):
        field(page, "Picture or text file").set_input_files(tmp_path / name)
        maze, ours = saved(page), generate(mask=tmp_path / name, sheet=7)
        assert maze["width"] == pytest.approx(ours.width, abs=1)
        alike = generate(maze["width"], maze["height"], mask=tmp_path / name)
        assert len(spots(maze) ^ set(map(alike.position, range(alike.cells)))) < alike.cells / 10
    expect_maze(page, ours.recipe)

    blank, huge = io.BytesIO(), io.BytesIO()
    Image.new("L", (50, 50), 255).save(blank, "PNG")
    Image.new("1", (12_000, 11_000)).save(huge, "PNG")
    for content, reason in [
        (blank.getvalue(), "Nothing in that file"),
        (huge.getvalue(), "Scale it down"),
        (b"##x", "# for inside"),
        (blank.getvalue()[:30], "cannot be read"),
    ]:
        upload(page, "Picture or text file", content)
        expect(page.locator("#picture-error")).to_contain_text(reason)
    expect_maze(page, ours.recipe)
    assert {(request.method, request.post_data) for request in requests} == {("GET", None)}


def test_a_saved_file_opens_here_and_in_the_library(revisit, tmp_path):
    page = revisit("#9x9/5")
    choose(page)
    maze = generate(text="Bo", grid="hex", weave=0.5, sheet=3)
    maze.save(tmp_path / "maze.json")
    text = (tmp_path / "maze.json").read_text()
    upload(page, "Open a saved maze", text.replace(", ", ",\r\n").encode("utf-8-sig"))
    expect_maze(page, maze.recipe)
    assert download(page, "Save maze (JSON)").decode() == text
    data = json.loads(text)
    for content, reason in [
        (text[:-9], "not a maze"),
        (json.dumps(data | {"version": 2}), "later version"),
        ("[1]", "not a maze"),
        (json.dumps(data | {"passages": data["passages"][1:]}), "was changed"),
        (json.dumps(data | {"recipe": "900x900/1/hex"}), "cells a side"),
    ]:
        upload(page, "Open a saved maze", content.encode())
        expect(page.locator("#saved-error")).to_contain_text(reason)
    expect_maze(page, maze.recipe)


@pytest.mark.parametrize(
    "recipe",
    ["12x12/2/hex/shape=star/weave=1", *further("6rings/2/levels=2")],
)
def test_the_pdf_looks_like_the_commands(revisit, tmp_path, recipe):
    from_recipe(recipe).save(tmp_path / "maze.pdf")
    theirs = pdf_pages(download(revisit("#" + recipe), "Download PDF"))
    for one, other in zip(theirs, pdf_pages((tmp_path / "maze.pdf").read_bytes()), strict=True):
        above_caption = (0, 0, one.width, one.height * 85 // 100)
        wrong = ImageChops.difference(one, other).crop(above_caption).convert("L").histogram()[128:]
        assert sum(wrong) < 300


def test_walking_by_keys_up_the_stairs_with_a_timer(revisit):
    maze = from_recipe("5x5/3/levels=2/weave=1")
    page = revisit("#" + maze.recipe)
    button(page, "Solve on screen").click()
    expect(page.locator("#clock")).to_be_hidden()
    field(page, "Timer").check()
    assert_accessible(page)
    page.focus("#scene")
    page.keyboard.press("ArrowLeft")
    for a, b in pairwise(maze.solution):
        way = [(q > p) - (q < p) for p, q in zip(maze.position(a), maze.position(b), strict=True)]
        page.keyboard.press(KEYS.get(tuple(way), "Enter"))
    steps = len(maze.solution) - 1
    words = rf"apple in 0:\d\d! Your steps: {steps}\. The fewest possible: {steps}\."
    expect(page.locator("#stage-status")).to_have_text(re.compile(words))
    button(page, "Start again").click()
    expect(page.locator("#clock")).to_have_text("0:00")
    page.go_back()
    expect(button(page, "Solve on screen")).to_be_focused()
    assert page.context.storage_state(indexed_db=True) == {"cookies": [], "origins": []}


@pytest.mark.parametrize(
    ("recipe", "options"),
    [
        ("5rings/4", PHONE),
        ("10x14/100003/weave=0.4", {}),
        ("11x15/8/scene/weave=1", PHONE),
        *further(("9x7/4/triangle", {}), ("10x14/100011/hex/weave=1", PHONE)),
    ],
)
def test_walking_by_finger_or_mouse_along_the_drawn_solution(revisit, recipe, options):
    page = revisit("#" + recipe, **options)
    field(page, "Show solution").check()
    button(page, "Solve on screen").click()
    expect(page.locator("#scene .walker").first).to_be_visible()
    points = page.evaluate("""() => {
        const [answer, trail] = document.querySelectorAll("#paper .route, #scene .route");
        return Array.from({ length: 81 }, (_, n) => {
            const point = answer.getPointAtLength(answer.getTotalLength() * n / 80);
            const { x, y } = point.matrixTransform(trail.getScreenCTM());
            return { x, y };
        });
    }""")
    session = page.context.new_cdp_session(page)
    for index, point in enumerate(points):
        if options:
            touch = {"type": "touchMove" if index else "touchStart", "touchPoints": [point]}
            session.send("Input.dispatchTouchEvent", touch)
        else:
            page.mouse.move(**point)
            if not index:
                page.mouse.down()
    expect(page.locator("#stage-status")).to_contain_text("Your steps")


def test_the_carving_is_replayed_in_its_order(visit):
    page = visit("#6x6/4/sidewinder", reduced_motion="reduce")
    page.locator(".about").get_by_role("button", name="Watch it being carved").click()
    standing = page.locator("#scene .standing:not(.gone)")
    expect(standing).to_have_count(35)
    assert_accessible(page)
    field(page, "How much is carved").fill("5")
    expect(page.locator("#stage-status")).to_have_text("Passages opened: 5 of 35")
    gone = page.locator("#scene .standing.gone")
    walls = gone.evaluate_all("(walls) => walls.map((wall) => wall.getBBox().y)")
    assert walls == [0] * 5, "sidewinder opens its top row first"
    field(page, "How much is carved").fill("31")
    button(page, "Play").click()
    expect(standing).to_have_count(0)
    expect(page.locator("#scene .earth:not(.gone)")).to_have_count(0)

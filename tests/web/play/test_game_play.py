import re

import pytest
from cases import further
from net_checks import Puzzle, turn
from pages import assert_accessible, button, field
from playing import PHONE, turns_to_solve
from playwright.sync_api import expect

from hedgerow import net

HINT = """() => {
    const [cell, message, because] = ["#board .hinted", "#message", "#board .because"]
        .map((part) => document.querySelector(part));
    return cell && [cell.ariaLabel, message.textContent, because !== null];
}"""
CUT_OFF = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    const isCut = (part) => {
        const { left, right } = part.getBoundingClientRect();
        pen.font = getComputedStyle(part).font;
        // A list's own width leaves out its padding and its arrow.
        const widths = [...part.options ?? []].map(({ text }) => pen.measureText(text).width + 40);
        return left < 0 || right > innerWidth ||
            Math.max(part.scrollWidth, ...widths) > part.clientWidth + 1;
    };
    return [...document.querySelectorAll("h2, h3, p, b, small, label, button, select")]
        .filter((part) => part.clientWidth > 1 && isCut(part)).map((part) => part.innerText);
}"""


def expect_perfect(page, par):
    expect(page.locator("#cheer")).to_contain_text("in par")
    expect(page.locator("#score")).to_have_text(
        re.compile(rf"Time \d+:\d\d · Turns {par} · Par {par}")
    )
    expect(page.locator("#board .cell:not(.lit)")).to_have_count(0)


def test_a_whole_game_by_mouse_and_then_the_next_deal(desktop):
    player = desktop("4x4/11")
    player.expect_deal(net.deal(4, 4, deal=11))
    for motion, duration in [("reduce", "0s"), ("no-preference", "0.14s")]:
        player.page.emulate_media(reduced_motion=motion)
        expect(player.page.locator("#board .tile").first).to_have_css(
            "transition-duration", duration
        )
    player.page.emulate_media(reduced_motion="reduce")
    player.click_through(player.turns_to_win("4x4"))
    expect_perfect(player.page, net.deal(4, 4, deal=11).par)
    expect(player.page.locator("#remark")).to_contain_text("personal best")
    player.press("Next deal")
    player.expect_deal(net.deal(4, 4, deal=12))
    player.open("4x4/11")
    player.expect_deal(net.deal(4, 4, deal=11))
    player.win("4x4")
    expect(player.page.locator("#remark")).to_be_empty()


def test_a_whole_game_by_touch(phone):
    player = phone()
    page = player.page
    page.set_viewport_size({"width": 360, "height": 640})
    player.open("7x7/12/medium")
    assert player.cells.first.bounding_box()["width"] >= 44
    assert page.evaluate("document.documentElement.scrollHeight") <= 640
    player.open("4x4/12/medium")
    turns, centres = player.turns_to_win("4x4"), player.centres()
    for tool, sign in (("Turn", 1), ("Turn back", -1)):
        field(page, tool).tap()
        for cell, count in turns.items():
            for _ in range(count * sign):
                page.touchscreen.tap(*centres[cell])
    expect_perfect(page, net.deal(4, 4, deal=12, grade="medium").par)
    assert page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_a_whole_wrapping_game_by_keyboard(desktop):
    player = desktop("5x5w/13")
    page, turns = player.page, player.turns_to_win("5x5w")
    for _ in range(12):
        if not page.locator("#board .cell:focus").count():
            page.keyboard.press("Tab")
    for key in ("ArrowUp", "ArrowUp", "Home"):
        page.keyboard.press(key)
    for cell in range(25):
        assert page.evaluate("document.activeElement.dataset.cell") == str(cell)
        for _ in range(abs(turns.get(cell, 0))):
            page.keyboard.press("Space" if turns[cell] > 0 else "a")
        if cell == max(turns):
            break
        if cell == min(turns):
            page.keyboard.press("l")
            expect(page.locator("#spoken")).to_have_text(re.compile(r"Row 1, column \d: .*locked"))
        page.keyboard.press("ArrowRight")
        if cell % 5 == 4:
            page.keyboard.press("ArrowDown")
    expect_perfect(page, net.deal(5, 5, deal=13, wrap=True).par)
    page.keyboard.press("Space")  # One too many.
    expect(page.locator("#result")).to_be_focused()


def test_a_whole_game_by_hints_alone(desktop):
    player = desktop("5x5/903100652/hard")
    page, said = player.page, set()
    player.cells.nth(min(player.turns_to_win("5x5"))).click(modifiers=["Control"])
    for step in range(len(player.turns_to_win("5x5"))):
        page.keyboard.press("h")
        label, message, is_marked = page.wait_for_function(HINT).json_value()
        place, reason = message.split(". ", 1)
        assert label.startswith(place)
        assert ("locked the wrong way" in reason) == (step == 0)
        assert ("shaded" in reason) == is_marked
        said.add(reason)
        page.keyboard.press("h")
    expect(page.locator("#score")).to_contain_text(f"Hints {step + 1}")
    assert len(said) >= 4
    expect(page.locator("#remark")).to_be_empty()  # A helped game sets no best.


def test_a_hint_stands_until_its_cell_is_right(desktop):
    player = desktop("7x7/5")
    for _ in range(3):
        player.press("Hint")
        cell = int(player.page.locator("#board .hinted").get_attribute("data-cell"))
        player.page.wait_for_timeout(100)
        for _ in range(player.turns_to_win("7x7")[cell] % 4):
            expect(player.page.locator("#board .hinted")).to_have_count(1)
            player.cells.nth(cell).click()
        expect(player.page.locator("#board .hinted")).to_have_count(0)


def test_locking_by_tool_drag_and_long_press_and_two_thumbs(phone):
    player = phone("7x7/1")
    page, at = player.page, player.centre
    player.touch([at(14)], [at(15)], hold=900)
    assert player.locked() == [14, 15]
    page.touchscreen.tap(*at(14))
    expect(page.locator("#message")).to_contain_text("locked")
    field(page, "Lock").tap()
    player.touch([at(0)], [at(4)], [at(1)])
    page.touchscreen.tap(*at(15))
    assert player.locked() == [0, 1, 2, 3, 4, 14]
    player.press("Undo")
    player.press("Undo")
    assert player.locked() == [14, 15]
    expect(page.locator("#turns")).to_have_text("0")
    field(page, "Turn").tap()
    player.touch([at(8), at(12)])  # Two thumbs may overlap.
    expect(page.locator("#turns")).to_have_text("2")


def test_a_large_board_zooms_and_pans_without_stray_turns(phone):
    player = phone("15x15/1")
    page, first = player.page, player.tiles()
    x, y = player.centre(112)
    player.touch(*[[(x - gap, y), (x + gap, y)] for gap in (20, 40, 60)])
    assert player.cells.first.bounding_box()["width"] >= 44
    assert player.centre(112) == pytest.approx((x, y), abs=12)
    before = player.centre(112)
    player.touch(*[[(x + step, y + step)] for step in (0, 15, 30, 60)])
    assert player.centre(112) == pytest.approx((before[0] + 60, before[1] + 60), abs=2)
    player.touch([(x - 50, y), (x + 50, y)])
    expect(page.locator("#turns")).to_have_text("0")
    page.touchscreen.tap(*player.centre(111))
    first[111] = turn(first[111])
    player.expect_tiles(first)
    assert page.evaluate("visualViewport.scale") == 1


def test_undo_redo_restart_and_a_mistaken_new_game(desktop):
    player = desktop("5x5/2")
    start = player.tiles()
    moved = [turn(start[0]), turn(start[1], -1), *start[2:]]
    player.click_through({0: 1, 1: -1})
    for name, tiles in [
        ("Undo", [moved[0], *start[1:]]),
        ("Redo", moved),
        ("Restart", start),
        ("Undo", moved),
    ]:
        player.press(name)
        player.expect_tiles(tiles)
    player.press("New game")
    expect(player.cells).to_have_count(49)
    expect(player.page.locator("#stage")).to_have_attribute("aria-busy", "false")
    player.press("Undo")
    player.expect_tiles(moved)


def test_unfinished_games_wait_on_the_shelf(desktop):
    player = desktop("5x5/2")
    page = player.page
    for name in ("Daily", "New game", "New game"):
        player.click_through({0: 1})
        title = page.locator("#deal-name").inner_text()
        player.press(name)
        expect(page.locator("#deal-name")).not_to_have_text(title)
    player.click_through({0: 1})
    player.press("Undo")
    expect(button(page, "Undo")).to_be_disabled()
    player.press("Daily")
    expect(page.locator("#turns")).to_have_text("1")
    page.click("#choose")
    page.locator("#shelf button", has_text="Deal 2 ·").click()
    expect(player.cells).to_have_count(25)
    expect(page.locator("#turns")).to_have_text("1")


@pytest.fixture
def speaking(phone):
    """Opens a link on the phone, after a switch of language."""

    def switch(language):
        page = phone().page
        page.select_option("#language", language, force=True)
        expect(page.locator("html")).to_have_attribute("lang", language)

    def open_game(language, link=None):
        switch(language)
        return phone(link)

    yield open_game
    switch("en")


def test_everything_fits_a_short_screen(speaking):
    player = speaking("ru", "7x7/1")
    page = player.page
    expect(player.cells.first).to_have_attribute("aria-label", re.compile("^Ряд 1"))
    page.click("#hint")
    expect(page.locator("#board .goal")).to_have_count(1)
    for width, height in [(568, 280), (320, 500), (375, 553)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#board", "#new", "#open-menu"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.wait_for_function(
        "() => document.querySelector('#board .cell').getBoundingClientRect().width >= 44"
    )


@pytest.mark.parametrize("language", ["ar", "ru", *further("en")])
def test_no_text_is_cut_off_on_a_phone(speaking, language):
    player = speaking(language)
    page = player.page

    def expect_all_in_sight():
        for width in (390, 360, 320):
            page.set_viewport_size({"width": width, "height": 640})
            assert page.evaluate(CUT_OFF) == []

    page.locator("#open-rankings").wait_for()
    for name in ("9x9/904800007/hard", "7x7/20251124/medium", "11x11hex/123456/medium/owl"):
        player.open(name)
        expect_all_in_sight()
    for opener in ("#choose", "#open-menu", "#open-rankings"):
        page.click(opener)
        expect_all_in_sight()
        page.keyboard.press("Escape")


def test_pause_hides_the_board_and_stops_the_clock(desktop):
    player = desktop("5x5/2")
    page = player.page
    expect(page.locator("#time")).not_to_have_text("0:00")
    player.press("Pause")
    stopped = page.locator("#time").inner_text()
    page.wait_for_timeout(1000)
    player.reload()
    expect(button(page, "Resume")).to_be_visible()
    expect(page.locator("#board")).to_be_hidden()
    expect(page.locator("#time")).to_have_text(stopped)
    player.press("Resume")
    expect(page.locator("#time")).not_to_have_text(stopped)
    player.press("Menu")
    field(page, "Show the timer").uncheck()
    expect(page.locator("#time")).to_be_hidden()
    field(page, "Show the timer").check()
    expect(page.locator("#time")).to_be_visible()


def test_loops_islands_and_the_last_dark_cell_are_flagged(desktop):
    player = desktop()
    page = player.page
    page.evaluate("location.hash = '2x2:3333'")
    expect(page.locator("#game-id-error")).to_contain_text("no solution")
    page.keyboard.press("Escape")
    page.evaluate("location.hash = '4x4:242459dddb651863'")
    expect(player.cells).to_have_count(16)
    expect(page.locator("#board .loop")).to_have_count(0)  # Nothing has explained it yet.
    player.cells.first.click(modifiers=["Control"])
    expect(page.locator("#board .loop")).to_have_count(4)
    expect(page.locator("#message")).to_contain_text("loop")
    player.open("4x4:caa67b85552816e1")
    expect(page.locator("#board .sealed")).to_have_count(0)
    player.cells.first.click(modifiers=["Control"])
    expect(page.locator("#message")).to_contain_text("striped")
    expect(page.locator("#board .sealed")).to_have_count(2)
    expect(page.locator("#board .sealed").first).to_have_attribute(
        "aria-label", re.compile("sealed")
    )

    dealt = net.deal(11, 11, deal=1)
    tiles = [int(digit, 16) for digit in dealt.solution]
    last = tiles.index(1)
    tiles[last] = 2
    page.evaluate(f"location.hash = '{Puzzle(dealt.id).with_tiles(tiles)}'")
    expect(page.locator("#board .straggler")).to_have_attribute("data-cell", str(last))
    for _ in range(3):
        player.press("Zoom in")
    expect(player.cells.nth(last)).not_to_be_in_viewport()
    page.locator("#find").click()
    expect(player.cells.nth(last)).to_be_in_viewport(ratio=0.99)


def test_choosing_a_board_and_pasting_an_id(desktop):
    player = desktop()
    page = player.page
    page.locator("#choose").click()
    for name, value in (("Width", "٣"), ("Height", "26"), ("Deal number (optional)", "۷")):
        field(page, name).fill(value)
    player.press("Start")
    expect(page.locator("#height-error")).to_contain_text("3 to 25")
    field(page, "Height").fill("4")
    field(page, "Grade").select_option("hard")
    player.press("Start")
    expect(page.locator("#grade-error")).to_contain_text("No board of this size")
    field(page, "Wrap round the edges").check()
    player.press("Start")
    player.expect_deal(net.deal(3, 4, deal=7, wrap=True, grade="hard"))

    page.locator("#choose").click()
    page.fill("#game-id", "4x4:1v37<b>")
    player.press("Play it")
    expect(page.locator("#game-id-error")).to_contain_text("Character 9 is '<'")
    page.fill("#game-id", " 3X3:0101F1H010 ")
    player.press("Play it")
    expect(page.locator("#board .barrier")).to_have_count(1)
    player.win("3x3")


def test_the_lesson_is_played_once(new_page, server):
    page = new_page(service_workers="block", reduced_motion="reduce")
    page.goto(server + "play")
    for _ in range(2):
        framed = page.locator("#lesson .hinted").get_attribute("data-cell")
        page.locator("#lesson .hinted").click()
        expect(page.locator(f"#lesson .hinted[data-cell='{framed}']")).to_have_count(0)
    expect(page.locator("#lesson-step")).to_contain_text("whole")
    button(page, "Let's play").click()
    page.wait_for_function("() => localStorage['hedgerow.settings']")
    page.reload()
    page.locator("#board .cell").first.click()
    expect(page.locator("#turns")).to_have_text("1")
    expect(page.locator("#deal-name")).to_have_text("Level 1")


DIALOGS = [
    ["#choose"],
    ["#open-journey"],
    ["#open-menu"],
    ["#open-menu", "#teach", "#lesson summary"],
]


@pytest.mark.parametrize(
    ("language", "options", "dialogs"),
    [
        ("ar", PHONE, DIALOGS),
        ("ru", {"color_scheme": "dark"}, DIALOGS[:1]),
        *further(("ru", {"color_scheme": "dark"}, DIALOGS[1:])),
    ],
)
def test_accessibility(play, language, options, dialogs):
    player = play(f"?lang={language}#3x3/1", **options)
    page = player.page
    assert player.centre(0)[0] < player.centre(1)[0], "the board is mirrored"
    assert_accessible(page)
    for opener in dialogs:
        for target in opener:
            page.click(target)
        assert_accessible(page)
        page.keyboard.press("Escape")
    player.turn_at_once(turns_to_solve(net.deal(3, 3, deal=1).id))
    expect(page.locator("#result")).to_be_visible()
    assert_accessible(page)

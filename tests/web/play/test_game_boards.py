"""Hexagons, shapes and boards that scroll."""

import re

import pytest
from databases import backdate
from net_checks import Puzzle, turn
from pages import field
from playing import PHONE, Player
from playwright.sync_api import expect
from ranking import join, open_rankings, start
from serving import serving_here

from hedgerow import net


def test_a_hexagonal_board_is_chosen_and_won_by_touch_in_par(phone):
    player = phone()
    page = player.page
    page.click("#choose")
    field(page, "Hexagons").check()
    player.press("5×5")
    field(page, "Wrap round the edges").check()
    expect(field(page, "Height")).to_have_value("6")
    field(page, "Height").fill("5")
    field(page, "Deal number (optional)").fill("4")
    player.press("Start")
    expect(page.locator("#height-error")).to_contain_text("even")
    field(page, "Wrap round the edges").uncheck()
    player.press("Start")
    dealt = net.deal(5, 5, deal=4, grid="hex")
    player.expect_deal(dealt)
    turns = player.turns_to_win("5x5hex")
    assert set(turns.values()) == {-2, -1, 1, 2, 3}
    player.touch_through(turns)
    expect(page.locator("#score")).to_contain_text(f"Turns {dealt.par} · Par {dealt.par}")
    player.press("Menu")
    expect(page.locator("#bests tbody")).to_contain_text("hexagons")


def test_a_wrapping_hexagonal_board_is_won_by_one_key_a_cell(phone):
    player = phone("4x4whex/2")
    page, turns = player.page, player.turns_to_win("4x4whex")
    player.cells.first.focus()
    for key in ("ArrowUp", "ArrowUp", "Home"):
        page.keyboard.press(key)
    for cell in range(max(turns) + 1):
        assert page.evaluate("document.activeElement.dataset.cell") == str(cell)
        if cell in turns:
            page.keyboard.press({-2: "q", -1: "a", 1: "d", 2: "e", 3: "w"}[turns[cell]])
        page.keyboard.press("ArrowRight")
        if cell % 4 == 3:
            page.keyboard.press("ArrowDown")
    expect(page.locator("#cheer")).to_contain_text("in par")


@pytest.mark.parametrize(("size", "grid"), [("7x7", "square"), ("7x7hex", "hex")])
def test_a_shaped_board_is_won_by_touch_and_shows_its_picture(phone, size, grid):
    player = phone(f"{size}/3/fox")
    page, dealt = player.page, net.deal(7, 7, deal=3, grid=grid, shape="fox")
    player.expect_deal(dealt)
    assert 0 < page.locator("#board .cell:visible").count() == sum(map(bool, player.tiles())) < 49
    expect(page.locator("#board .portrait path")).to_have_count(0)
    player.touch_through(player.turns_to_win(size))
    expect(page.locator("#subject")).to_have_text("The picture: fox")
    player.reload()
    expect(page.locator("#board .portrait")).to_have_css("opacity", "1")
    picture, board = (page.locator(part).bounding_box() for part in (".portrait svg", "#board"))
    assert picture["width"] == pytest.approx(board["width"], rel=0.15)
    player.press("Next deal")
    player.expect_deal(net.deal(7, 7, deal=4, grid=grid, shape="fox"))
    expect(page.locator("#board .portrait path")).to_have_count(0)


@pytest.mark.parametrize(
    ("size", "straights", "clockwise"),
    [
        ("5x5", (5, 10), "up right down left"),
        ("5x5hex", (9, 18, 36), "up-right right down-right down-left left up-left"),
    ],
)
def test_straights_are_named_and_keys_count_the_sides_from_the_top(
    phone, size, straights, clockwise
):
    player = phone(f"{size}/2")
    named = player.cells.evaluate_all("cells => cells.map((one) => /straight/.test(one.ariaLabel))")
    assert any(named)
    assert named == [tile in straights for tile in player.tiles()]
    middle = player.cells.nth(12)
    middle.focus()
    for key, side in enumerate(clockwise.split(), 1):
        player.page.keyboard.press(str(key))
        expect(middle).to_have_attribute("aria-label", re.compile(f"marked as open {side}$"))
        player.page.keyboard.type(str(key) * 2)  # Closed, and then unmarked again.


def test_choosing_a_shape(phone):
    player = phone()
    page = player.page
    page.click("#choose")
    field(page, "Wrap round the edges").check()
    field(page, "Shape").select_option(label="owl")
    expect(field(page, "Wrap round the edges")).not_to_be_checked()
    expect(field(page, "Width")).to_have_value("11")
    field(page, "Width").fill("3")
    player.press("Start")
    expect(page.locator("#shape-error")).to_contain_text("too small")
    field(page, "Width").fill("11")
    field(page, "Shape").select_option(label="A surprise picture")
    player.press("Start")
    expect(page.locator("#deal-name")).to_have_text(re.compile(r"Picture \d+"))
    page.click("#choose")
    expect(field(page, "Shape")).to_have_value("any")


def test_a_ranked_hexagonal_board_is_won_by_touch_and_a_double_tap_stays_in_the_next(
    new_page, tmp_path
):
    address = str(tmp_path / "rankings.sqlite")
    with serving_here(address) as site:
        player = Player(new_page(service_workers="block", **PHONE), site + "play/")
        join(open_rankings(player), "Bee")
        start(player, "5x5hex")
        backdate(address, 60)
        expect(player.page.locator("#board")).to_have_attribute("data-grid", "hex")
        expect(player.page.locator("#board .lit").first).to_be_visible()
        player.touch_through(player.turns_to_win("5x5hex"))
        expect(player.page.locator("#remark")).to_contain_text("Your place today: 1")
        player.page.click("#see-rankings")
        expect(player.page.locator("#table-size :checked")).to_contain_text("hexagons")
        expect(player.page.locator("#standings tbody")).to_contain_text("Bee")
        player.page.select_option("#table-size", "5x5")
        expect(player.page.locator("#table-count")).to_contain_text("Nobody")
        player.page.keyboard.press("Escape")
        player.tap_twice("#next", until="#message:has-text('The clock is running')")
        expect(player.page.locator("#deal-name")).to_have_text("Ranked")


@pytest.mark.parametrize(("size", "sides"), [("6x6w", 4), ("6x6whex", 6)])
def test_a_wrapping_board_scrolls_without_end(phone, size, sides):
    player = phone(f"{size}/5")
    page, tiles, before = player.page, player.tiles(), player.centres()
    across, down = before[1][0] - before[0][0], before[6][1] - before[0][1]
    x, y = before[7]
    player.touch(*[[(x + step * across, y + step * down / 2)] for step in (0, 1.6, 2)])
    after = player.centres()
    assert after[0] == pytest.approx((before[2][0], before[6][1]), abs=2)
    assert after[0][0] - after[5][0] == pytest.approx(across, abs=1), "the edges do not meet"
    assert after[0][1] - after[30][1] == pytest.approx(down, abs=1)
    expect(player.cells.first).to_have_attribute("aria-label", re.compile("^Row 2, column 3"))
    expect(page.locator("#turns")).to_have_text("0")
    page.touchscreen.tap(*after[35])
    tiles[35] = turn(tiles[35], 1, sides)
    player.expect_tiles(tiles)
    player.reload()
    assert player.centres() == after
    page.keyboard.press("ArrowLeft")
    for key in ["Shift+ArrowRight"] * 4 + ["Shift+ArrowUp"]:
        page.keyboard.press(key)
    assert player.centres() == before


def test_a_zoomed_wrapping_board_shows_no_edge(phone):
    player = phone("12x12whex/1")
    for _ in range(3):
        player.press("Zoom in")
    frame = player.page.locator("#frame").bounding_box()
    for _ in range(3):
        player.touch(*[[(30 + step, 200 + step)] for step in (0, 100, 280)])
        board = player.page.locator("#board").bounding_box()
        for start_at, length in (("x", "width"), ("y", "height")):
            assert board[start_at] < frame[start_at]
            assert board[start_at] + board[length] > frame[start_at] + frame[length]
    before = player.centres()
    player.touch([(150, 300)], [(150, 260)])  # Straight up is no swipe, however short.
    assert player.centres() != before
    player.page.keyboard.press("ArrowLeft")
    for _ in range(7):
        before = player.centres()
        player.page.keyboard.press("Shift+ArrowRight")
        assert player.centres() != before
    assert player.tiles() == Puzzle(net.deal(12, 12, deal=1, wrap=True, grid="hex").id).tiles

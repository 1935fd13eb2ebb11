"""What a finger does by the way: a second tap, a harmless tap, a short pan, the long way round."""

import pytest
from net_levels import LEVELS
from pages import field
from playing import PHONE, Player
from playwright.sync_api import expect
from ranking import join, open_rankings, start
from serving import serving


def tap_again(player, first, until):
    """Taps a control, and its place again as soon as the page shows the tap's effect.

    The page's clock stands still, so that the second tap is in time on however slow a machine.
    """
    page = player.page
    box = page.locator(first).bounding_box()
    place = box["x"] + box["width"] * 0.8, box["y"] + box["height"] * 0.7
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(*place)
    expect(page.locator(until)).to_be_visible()
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
    page.touchscreen.tap(*place)
    page.clock.run_for(600)
    page.clock.resume()
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")
    expect(page.locator(until)).to_be_visible()


def test_a_second_tap_presses_nothing_that_has_come_under_it(play):
    player = play(f"#{LEVELS[0][0]}", **PHONE)
    page = player.page
    player.win("3x3")
    tap_again(player, "#next", until="#deal-name:text-is('Level 2')")
    tap_again(player, "#hint", until="#hint:has-text('Do it')")
    player.press("Pause")
    tap_again(player, "#resume", until="#board")
    tap_again(player, "#open-menu", until="#menu")
    tap_again(player, "#menu .close", until="body:not(:has(dialog[open]))")
    tap_again(player, "#open-journey", until="#journey")
    tap_again(player, "[data-level='2']", until="body:not(:has(dialog[open]))")
    expect(page.locator("#turns")).to_have_text("0")
    # The same cell again, or the same button, is meant.
    for _ in range(2):
        page.touchscreen.tap(*player.centre(0))
    expect(page.locator("#turns")).to_have_text("2")
    for _ in range(2):
        page.tap("#undo")
    expect(page.locator("#turns")).to_have_text("0")
    page.dblclick("#hint")
    expect(page.locator("#hint")).to_have_text("Do it")


def test_a_second_tap_on_next_ranked_stays_in_the_ranked_game(new_page, tmp_path):
    with serving("--database", str(tmp_path / "rankings.sqlite")) as (site, _):
        player = Player(new_page(service_workers="block", **PHONE), site + "play/")
        join(open_rankings(player), "Bee")
        start(player, "5x5")
        expect(player.cells).to_have_count(25)
        player.win("5x5")
        expect(player.page.locator("#remark")).to_contain_text("Not ranked")
        tap_again(player, "#next", until="#message:has-text('The clock is running')")
        expect(player.page.locator("#deal-name")).to_have_text("Ranked")


def test_the_first_ten_levels_are_won_in_par_by_tapping_alone(play):
    player = play()
    for name, _ in LEVELS[:10]:
        player.open(name)
        player.win(name.split("/")[0])
        expect(player.page.locator("#stars .earned")).to_have_count(3)


def test_turn_back_and_par_are_taught_when_they_are_first_needed(play):
    player = play(f"#{LEVELS[0][0]}", **PHONE)
    page, message = player.page, player.page.locator("#message")
    for count, words in [("1", "wall"), ("2", "wall"), ("1", "Turn back does it")]:
        page.touchscreen.tap(*player.centre(0))
        expect(page.locator("#turns")).to_have_text(count)
        expect(message).to_contain_text(words)
    player.turn_at_once({1: 3})
    expect(message).to_contain_text("wall")
    player.turn_at_once({0: 2, 1: 2})
    page.wait_for_timeout(200)
    player.win("3x3")
    expect(page.locator("#stars .earned")).to_have_count(2)
    expect(page.locator("#remark")).to_contain_text("For par")
    player.open(LEVELS[2][0])
    expect(message).to_contain_text("Par is the fewest")


def test_a_harmless_tap_wipes_no_message(play):
    player = play(f"#{LEVELS[12][0]}", **PHONE)
    page, message = player.page, player.page.locator("#message")

    def tap_about():
        page.touchscreen.tap(*player.centre(0))
        field(page, "Mark").tap()
        box = player.cells.first.bounding_box()
        page.touchscreen.tap(box["x"] + 3, box["y"] + box["height"] / 2)
        field(page, "Turn").tap()

    page.clock.install()
    player.cells.first.click(modifiers=["Control"])
    lesson = message.inner_text()
    page.touchscreen.tap(*player.centre(0))
    expect(message).to_contain_text("is locked")
    tap_about()
    page.clock.run_for(6000)
    assert message.inner_text() == lesson
    player.press("Hint")
    expect(message).to_contain_text("Row")
    explanation = message.inner_text()
    tap_about()
    assert message.inner_text() == explanation
    player.press("Restart")
    player.press("Pause")
    player.press("Resume")
    expect(message).to_contain_text("Undo brings your work back")


@pytest.mark.parametrize(
    ("size", "zooms", "drags"),
    [
        ("13x13hex", 2, [(20, 0), (-40, 0), (25, 25), (0, 30)]),
        ("4x4whex", 0, [(20, 0), (0, 30)]),
        ("4x4w", 0, [(20, 0)]),
        ("7x7hex", 0, [(150, 0)]),
    ],
)
def test_a_pan_turns_no_cell(play, size, zooms, drags):
    player = play(f"#{size}/1", **PHONE)
    for _ in range(zooms):
        player.press("Zoom in")
    for dx, dy in drags:
        x, y = min(player.centres(), key=lambda at: abs(at[0] - 170) + abs(at[1] - 330))
        before = player.centres()
        player.flick(x, y, dx, dy)
        assert (player.centres() != before) == bool(zooms)
    expect(player.page.locator("#undo")).to_be_disabled()

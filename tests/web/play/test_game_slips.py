"""What a finger does by the way: a second tap, a harmless tap, a short pan, the long way round."""

import pytest
from cases import further
from net_levels import LEVELS
from pages import field
from playwright.sync_api import expect


def test_a_second_tap_presses_nothing_that_has_come_under_it(phone):
    player = phone(LEVELS[0][0])
    page = player.page
    player.win("3x3")
    player.tap_twice("#next", until="#deal-name:text-is('Level 2')")
    player.tap_twice("#hint", until="#hint:has-text('Do it')")
    player.press("Pause")
    player.tap_twice("#resume", until="#board")
    player.tap_twice("#open-menu", until="#menu")
    player.tap_twice("#menu .close", until="body:not(:has(dialog[open]))")
    player.tap_twice("#open-journey", until="#journey")
    player.tap_twice("[data-level='2']", until="body:not(:has(dialog[open]))")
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


@pytest.mark.parametrize("numbers", [[1, 3, 6], *further([2, 4, 5, 7, 8, 9, 10])])
def test_the_first_levels_are_won_in_par_by_tapping_alone(phone, numbers):
    player = phone()
    for name, _ in (LEVELS[number - 1] for number in numbers):
        player.open(name)
        player.win(name.split("/")[0])
        expect(player.page.locator("#stars .earned")).to_have_count(3)


def test_turn_back_and_par_are_taught_when_they_are_first_needed(phone):
    player = phone(LEVELS[0][0])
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


def test_a_harmless_tap_wipes_no_message(phone):
    player = phone(LEVELS[12][0])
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
def test_a_pan_turns_no_cell(phone, size, zooms, drags):
    player = phone(f"{size}/1")
    for _ in range(zooms):
        player.press("Zoom in")
    for dx, dy in drags:
        x, y = min(player.centres(), key=lambda at: abs(at[0] - 170) + abs(at[1] - 330))
        before = player.centres()
        player.flick(x, y, dx, dy)
        assert (player.centres() != before) == bool(zooms)
    expect(player.page.locator("#undo")).to_be_disabled()

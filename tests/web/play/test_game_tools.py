"""Edge marks, checkpoints and the journey."""

import json
import re

from net_checks import Puzzle
from pages import assert_accessible, button, download, field
from playing import PHONE, Player, turns_to_solve
from playwright.sync_api import expect

from hedgerow import net

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
WARNINGS = "#board :is(.sealed, .loop, .straggler)"
# The labels that are small, cut off or off the screen, and the controls that are hard to hit.
CRAMPED = """() => [...document.querySelectorAll(":is(header, main) :is(button, label, small)")]
    .filter((part) => part.offsetWidth && !part.closest("#choose"))
    .filter((part) => {
        const box = part.getBoundingClientRect();
        return parseFloat(getComputedStyle(part).fontSize) < 12 ||
            part.scrollWidth > part.clientWidth + 1 ||
            box.left < 0 || box.right > innerWidth || box.bottom > innerHeight ||
            (part.tagName !== "SMALL" && (box.width < 40 || box.height < 32));
    }).map((part) => part.textContent)"""


def between(player, a, b):
    (ax, ay), (bx, by) = player.centre(a), player.centre(b)
    return ax + 0.42 * (bx - ax), ay + 0.42 * (by - ay)


def test_marks_are_set_by_touch_and_a_hint_points_out_a_wrong_one(phone):
    player = phone("5x5hex/4")
    page, dealt = player.page, net.deal(5, 5, deal=4, grid="hex")
    goal = Puzzle(dealt.id).read(dealt.solution)
    walled = next(cell for cell in range(5, 9) if not goal[cell] & 1)
    expect(field(page, "Mark")).to_be_hidden()
    expect(button(page, "Checkpoint")).to_be_hidden()
    player.press("Menu")
    field(page, "More tools: edge marks and checkpoints").check()
    page.keyboard.press("Escape")
    field(page, "Mark").tap()
    for state in ("open", "closed", None, "open"):
        # From either side, it is the same edge.
        page.touchscreen.tap(*between(player, *[walled, walled + 1][:: 1 if state else -1]))
        expect(page.locator(f"#board .mark.{state}" if state else "#board .mark")).to_have_count(
            int(bool(state))
        )
    expect(player.cells.nth(walled + 1)).to_have_attribute(
        "aria-label", re.compile("marked as open left")
    )
    player.press("Hint")
    expect(page.locator("#message")).to_contain_text("no path crosses")
    player.reload()
    expect(page.locator("#board .wrong")).to_have_count(1)
    player.press("Do it")
    expect(page.locator("#board .mark.closed")).to_have_count(1)
    expect(page.locator("#board .wrong")).to_have_count(0)
    expect(page.locator("#turns")).to_have_text("0")
    player.press("Undo")
    expect(page.locator("#board .mark.open")).to_have_count(1)


def test_an_idea_is_tried_from_a_checkpoint(desktop):
    player = desktop("5x5/2")
    page = player.page
    player.click_through({0: 1})
    expect(page.locator("#turns")).to_have_text("1")
    page.keyboard.press("c")
    expect(button(page, "Go back")).to_be_disabled()
    before = player.tiles()
    player.click_through({6: 1, 7: -1})
    page.keyboard.press("l")
    page.keyboard.press("2")
    expect(page.locator("#board .tried")).to_have_count(2)
    expect(player.cells.nth(7)).to_have_attribute("aria-label", re.compile("marked as open right"))
    player.reload()
    player.press("Go back")
    player.expect_tiles(before)
    assert player.locked() == []
    expect(page.locator("#board :is(.tried, .mark)")).to_have_count(0)
    player.click_through({8: 1})
    player.press("Keep it")
    expect(page.locator("#board .tried")).to_have_count(0)
    expect(page.locator("#turns")).to_have_text("2")


def test_a_newcomer_sets_out_and_takes_the_stars_to_another_device(new_page, server, desktop):
    player = Player(new_page(service_workers="block", **PHONE), server + "play/", lesson=True)
    page = player.page
    expect(page.locator("#deal-name")).to_have_text("Level 1")
    expect(page.locator("#message")).to_contain_text("wall")
    for cell, count in player.turns_to_win("3x3").items():
        expect(page.locator(WARNINGS)).to_have_count(0)
        player.click_through({cell: count})
    expect(page.locator("#stars .earned")).to_have_count(3)
    player.press("Next level")
    expect(page.locator("#deal-name")).to_have_text("Level 2")
    player.press("Hint")
    expect(page.locator("#board .hinted")).to_have_count(1)
    player.win("3x3")
    expect(page.locator("#stars .earned")).to_have_text([re.compile("Finished")])
    player.press("Menu")
    saved = download(page, "Export progress")
    assert json.loads(saved)["journey"] == {"1": 3, "2": 1}

    other = desktop()
    other.press("Menu")
    other.page.set_input_files("#import-file", {"name": "a", "mimeType": "", "buffer": saved})
    expect(other.page.locator("#backup-note")).to_contain_text("Imported")
    other.page.keyboard.press("Escape")
    other.press("Journey")
    expect(other.page.locator("#journey-about")).to_contain_text("4 of 180")
    expect(other.page.locator("[data-level='3']")).to_be_focused()
    other.page.click("[data-level='13']")
    expect(other.page.locator("#message")).to_contain_text("Choose Mark")
    field(other.page, "Mark").check()
    other.open("9x9/904800007/hard")
    expect(field(other.page, "Turn")).to_be_checked()
    other.press("Checkpoint")
    expect(other.page.locator("#board .sealed").first).to_be_visible()


def test_every_tool_can_be_read_and_hit_on_the_smallest_phone_in_russian(play):
    player = play("?lang=ru#6x6/901300001/medium", **NARROW)
    page = player.page
    expect(page.locator("#open-rankings")).to_be_visible()
    expect(page.locator("#checkpoint")).to_be_hidden()
    page.click("#open-menu")
    page.check("#show-tools")
    page.keyboard.press("Escape")
    expect(page.locator("#checkpoint")).to_be_visible()
    assert page.evaluate(CRAMPED) == []
    assert page.locator("#deal-name").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    assert player.cells.first.bounding_box()["width"] >= 44
    assert_accessible(page)
    player.turn_at_once(turns_to_solve(net.deal(6, 6, deal=901300001, grade="medium").id))
    expect(page.locator("#stars")).to_be_visible()
    assert page.evaluate(CRAMPED) == []
    assert_accessible(page)

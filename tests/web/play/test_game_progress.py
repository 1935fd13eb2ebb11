"""Nothing that a player has done is lost: not by a date, an import, a slip or a reload."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

from net_checks import Puzzle
from pages import assert_accessible, button, download, field
from playing import Player, begin, listed
from playwright.sync_api import expect

from hedgerow import net

SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
ASKS = "navigator.storage.persist = async () => void (window.asked = (window.asked ?? 0) + 1);"


def export(player):
    player.page.click("#open-menu")
    saved = download(player.page, "Export progress")
    player.page.keyboard.press("Escape")
    return saved


def take_in(player, saved):
    player.page.click("#open-menu")
    file = {"name": "p.json", "mimeType": "application/json", "buffer": saved}
    player.page.set_input_files("#import-file", file)
    expect(player.page.locator("#backup-note")).to_have_attribute("data-t", "import.done")
    player.page.keyboard.press("Escape")


def test_a_daily_counts_for_its_day_whenever_and_however_it_was_opened(play):
    player = play(timezone_id="UTC")
    page = player.page

    def on(day):
        page.clock.set_system_time(datetime(2027, 3, day, 12, tzinfo=UTC))

    def win(streak):
        player.win("7x7")
        expect(page.locator("#remark")).to_contain_text(f"Day streak: {streak}")

    on(1)
    player.open("7x7/20270302/medium")
    expect(page.locator("#message")).to_contain_text("tomorrow's daily")
    player.turn_at_once({0: 1})
    player.open(net.deal(deal=20270303, grade="medium").id)
    player.turn_at_once({0: 2})
    for day, turns in [(2, "1"), (3, "2")]:
        on(day)
        player.press("Daily")
        expect(page.locator("#turns")).to_have_text(turns)
        expect(page.locator("#deal-name")).to_have_text("Daily puzzle")
        win(day - 1)

    on(4)
    player.open("7x7/20270304/medium")
    player.turn_at_once({0: 1})
    on(5)
    player.reload()
    expect(page.locator("#deal-name")).to_have_text("Yesterday's")
    expect(page.locator("#message")).to_contain_text("yesterday's daily")
    expect(page.locator("#turns")).to_have_text("1")
    win(3)


def test_an_old_file_does_not_replace_moves_made_after_an_undo(desktop):
    player = desktop()
    player.open("5x5/1")
    player.turn_at_once({0: 3, 1: 1})
    old = export(player)
    for _ in range(3):
        player.press("Undo")
    player.turn_at_once({20: 1})
    take_in(player, old)
    expect(player.page.locator("#turns")).to_have_text("2")
    assert listed(player) == []


def test_games_go_there_and_back_and_none_is_dropped_or_doubled(desktop, phone):
    home, away = desktop(), phone()
    begin(home, 1, 2, 3)
    begin(away, 4, 5)
    old = export(home)
    take_in(away, old)
    assert sorted(listed(away)) == [(1, 1), (2, 1), (4, 1), (5, 1)]
    away.turn_at_once({1: 2})
    away.open("5x5/1")
    away.win("5x5")
    away.open("3x3/9")

    take_in(home, export(away))
    take_in(home, old)
    expect(home.page.locator("#deal-name")).to_have_text("Deal 3")
    expect(home.page.locator("#turns")).to_have_text("3")
    others = [(2, 1), (4, 1), (5, 1)]
    assert sorted(listed(home)) == others

    home.open("3x3/1")
    home.press("New game")
    expect(home.cells).to_have_count(49)
    home.press("Undo")
    expect(home.page.locator("#message")).to_contain_text("back in the game")
    expect(home.page.locator("#turns")).to_have_text("3")
    assert sorted(listed(home)) == others


def test_two_old_games_on_one_deal_both_survive_an_import_and_can_be_played(desktop):
    player = desktop()
    file = json.loads((Path(__file__).parents[2] / "released/progress.json").read_bytes())
    for cells in ([0], [1, 2], [0]):
        moves = [{"kind": "turn", "cells": [cell], "by": 1} for cell in cells]
        file["games"]["current"] |= {"moves": moves, "at": len(moves)}
        take_in(player, json.dumps(file).encode())
    for here, other in [(1, 2), (2, 1)]:
        expect(player.page.locator("#turns")).to_have_text(str(here))
        assert listed(player) == [(2, other)]
        player.page.click("#choose")
        player.page.locator("#shelf button").first.click()


def test_undo_leads_to_no_blank_board_and_a_game_can_be_removed(phone):
    player = phone("5x5/1")
    page = player.page
    player.press("New game")
    expect(player.cells).to_have_count(49)
    expect(button(page, "Undo")).to_be_disabled()
    begin(player, 1, 2, 3)
    page.click("#choose")
    assert_accessible(page)
    remove = page.get_by_role("button", name="Remove Deal 2")
    remove.click()  # The question is dismissed.
    expect(page.locator("#shelf li")).to_have_count(2)
    page.once("dialog", lambda dialog: dialog.accept())
    remove.click()
    expect(page.locator("#shelf li")).to_have_count(1)
    player.reload()
    assert listed(player) == [(1, 1)]


def test_a_released_file_with_keys_a_hint_and_a_zoom_opens_whole(phone):
    player = phone()
    take_in(player, (Path(__file__).parents[2] / "released/progress-keys.json").read_bytes())
    expect(player.page.locator("#deal-name")).to_have_text("Deal 3")
    expect(button(player.page, "Do it")).to_be_visible()
    assert player.cells.first.bounding_box()["width"] > 30
    assert listed(player) == [(2, 1)]


def test_a_released_file_with_hexagons_marks_a_checkpoint_and_stars_opens_whole(desktop):
    player = desktop()
    page = player.page
    take_in(player, (Path(__file__).parents[2] / "released/progress-journey.json").read_bytes())
    expect(page.locator("#board .mark.open")).to_have_count(1)
    expect(page.locator("#board .tried")).to_have_count(2)
    expect(page.locator("#turns")).to_have_text("3")
    page.click("#choose")
    expect(page.locator("#shelf li")).to_have_text(re.compile("Picture 2.*Turns 1"))
    page.keyboard.press("Escape")
    player.press("Go back")
    first, *rest = Puzzle(net.deal(5, 5, deal=4, grid="hex").id).tiles
    player.expect_tiles([(first >> 1 | first << 5) & 63, *rest])
    player.press("Journey")
    expect(page.locator("#journey-about")).to_contain_text("3 of 180")


def test_a_released_file_of_version_2_opens_whole(desktop):
    player = desktop()
    released = (Path(__file__).parents[2] / "released/progress-2.json").read_bytes()
    take_in(player, released)
    expect(button(player.page, "Do it")).to_be_visible()
    assert listed(player) == [(9, 3), (2, 1), (1, 1)]
    before, after = json.loads(released), json.loads(export(player))
    after["games"]["current"]["elapsed"] = before["games"]["current"]["elapsed"]
    assert after == before


def test_an_import_shows_at_once(desktop, play):
    old, new = desktop(), play()
    old.press("Daily")
    expect(old.page.locator("#deal-name")).to_have_text("Daily puzzle")
    old.win("7x7")
    saved = json.loads(export(old))
    take_in(new, json.dumps(saved).encode())
    expect(new.page.locator("#remark")).to_contain_text("Day streak: 1")
    expect(new.page.locator("#daily")).not_to_have_class(re.compile("waiting"))
    saved["settings"]["language"] = "ru"
    take_in(new, json.dumps(saved).encode())
    expect(new.page.locator("#remark")).to_contain_text("Дней подряд: 1")


def test_storage_that_fills_in_mid_game_is_reported_until_there_is_room(desktop):
    player = desktop("5x5/1")
    page = player.page
    page.evaluate("""() => {
        for (let size = 1 << 22, key = 0; size; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
        }
    }""")
    expect(page.locator("#unsaved")).to_be_hidden()
    player.turn_at_once({0: 2, 2: 1})
    expect(page.locator("#unsaved")).to_contain_text("not saving")
    expect(page.locator("#unsaved")).to_be_visible()
    page.evaluate("localStorage.removeItem(0)")
    player.turn_at_once({1: 1})
    expect(page.locator("#unsaved")).to_be_hidden()
    player.reload()
    expect(page.locator("#turns")).to_have_text("4")


def test_safaris_players_are_told_how_to_keep_their_progress(new_page, server):
    page = new_page(service_workers="block")
    page.add_init_script(ASKS)
    player = Player(page, server + "play/#3x3/1")
    assert page.evaluate("window.asked") is None
    player.win("3x3")
    assert page.evaluate("window.asked") == 1
    expect(page.locator("#keep-tip")).to_be_hidden()
    page.add_init_script(SAFARI)
    player.reload()
    page.click("#keep-tip")
    expect(page.locator("#keeping")).to_be_in_viewport()
    expect(page.locator("#keeping")).to_contain_text("7 days")
    player.reload()
    expect(page.locator("#keep-tip")).to_be_hidden()
    page.add_init_script("navigator.standalone = true; localStorage.removeItem('hedgerow.records')")
    player.reload()
    expect(page.locator("#message")).to_contain_text("Played in the browser before?")


def test_a_hint_keeps_its_explanation_and_is_counted_once(desktop):
    player = desktop("5x5/5")
    page, message = player.page, player.page.locator("#message")
    wrong = player.cells.nth(min(player.turns_to_win("5x5")))
    wrong.click(modifiers=["Control"])
    player.press("Hint")
    expect(message).to_contain_text("is locked the wrong way")
    field(page, "Turn back").click()
    expect(message).to_contain_text("is locked the wrong way")
    wrong.click(modifiers=["Control"])
    expect(message).to_contain_text("was locked the wrong way")
    player.reload()
    expect(message).to_contain_text("was locked the wrong way")
    expect(wrong).to_have_class(re.compile("hinted"))
    player.press("Do it")
    expect(wrong).to_have_attribute("aria-label", re.compile("locked"))
    player.win("5x5")
    expect(page.locator("#score")).to_contain_text("Hints 1")


def test_a_hints_cells_are_in_sight_even_across_the_edge(phone):
    player = phone("13x13w/1")
    page, turns = player.page, player.turns_to_win("13x13w")
    widest = 0
    # Only cells on the edge are left wrong, so that a neighbour across it explains some hint.
    edge = [cell for cell in turns if cell % 13 == 0][:3]
    player.turn_at_once({cell: count for cell, count in turns.items() if cell not in edge})
    for _ in edge:
        player.press("Hint")
        expect(page.locator("#board .goal")).to_have_count(1)
        frame = page.locator("#frame").bounding_box()
        marked = page.locator("#board :is(.hinted, .because)").all()
        for box in (cell.bounding_box() for cell in marked):
            for start, size in (("x", "width"), ("y", "height")):
                assert 0 <= box[start] - frame[start] <= frame[size] - box[size]
        columns = [int(cell.get_attribute("data-cell")) % 13 for cell in marked]
        widest = max(widest, max(columns) - min(columns))
        player.press("Do it")
    assert widest == 12


def test_a_pinch_or_a_resting_finger_locks_nothing_and_a_reload_keeps_the_zoom(phone):
    player = phone("15x15/1")
    page = player.page
    x, y = player.centre(112)
    pinch = [[(x - gap, y), (x + gap, y)] for gap in (20, 30, 40)]
    player.touch([(x - 20, y)], *pinch, hold=900)
    before = player.centre(112)
    player.touch([(x, y)], [(x + 20, y)], [(x + 40, y)], hold=900)
    assert player.centre(112)[0] > before[0] + 30
    player.touch([(x, y)], hold=2600)
    field(page, "Lock").tap()
    player.touch([(x, y)], [(x - 20, y)], *pinch)
    assert player.locked() == []
    expect(button(page, "Undo")).to_be_disabled()

    box = player.cells.nth(112).bounding_box()
    assert box["width"] > 40
    player.reload()
    assert player.cells.nth(112).bounding_box() == box


def test_links_and_ids_as_people_paste_them(desktop):
    """The engine's tests have every form of text. These come through a field of one line."""
    player = desktop()
    page = player.page
    board = net.deal(3, 3, deal=4).id.split(":")[1]
    save = f"SAVEFILE:4:Mine\nGAME    :3:Net\nPARAMS  :3:3x3\nDESC    :9:{board}\n"

    def paste(text):
        page.click("#choose")
        page.locator("#game-id").focus()
        page.keyboard.insert_text(text)
        player.press("Play it")

    for text in ("box.example/play/#3x3%2F4", save):
        player.open("3x3/1")
        paste(text)
        player.expect_deal(net.deal(3, 3, deal=4))
    for text, words in [
        ("https://example.org/net.html#5x5%23123456", "random seed"),
        (save.replace("Net", "Map"), "another of"),
        (save[:30], "cut short"),
    ]:
        paste(text)
        expect(page.locator("#game-id-error")).to_contain_text(words)
        page.keyboard.press("Escape")

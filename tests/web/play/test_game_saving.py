import json
import os
import time
from datetime import UTC, datetime

import pytest
from cases import further
from net_checks import turn
from pages import download, field, static_host
from playing import Player
from playwright.sync_api import expect

from hedgerow import net
from hedgerow.site import files as _site

OFFLINE_READY = "() => navigator.serviceWorker.controller !== null"
REDIRECT_READY = """async () => {
    for (let tries = 0; tries < 200; tries++) {
        if ((await navigator.serviceWorker.getRegistration("../play"))?.active) return true;
        await new Promise((resume) => setTimeout(resume, 50));
    }
}"""


def test_a_game_goes_on_offline_after_a_reload(new_page, tmp_path):
    _site.write_site(tmp_path / "games")
    page = new_page()
    with static_host(tmp_path) as port:
        player = Player(page, f"http://127.0.0.1:{port}/games/play/#5x5/21")
        turns = player.turns_to_win("5x5")
        player.turn_at_once(dict(list(turns.items())[:10]))
        player.cells.nth(min(turns)).click(modifiers=["Control"])
        expect(page.locator("#board [aria-label*=locked]")).to_have_count(1)
        tiles = player.tiles()
        page.wait_for_function(OFFLINE_READY)
        if not page.evaluate(
            REDIRECT_READY
        ):  # A registration that fails is left to the next visit.
            page.reload()
            assert page.evaluate(REDIRECT_READY)
        device = page.context.new_cdp_session(page)
        assert device.send("Page.getAppManifest")["errors"] == []
        problems = device.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        # The mazes page stays outside the worker's scope.
        assert page.evaluate("navigator.serviceWorker.getRegistration('../')") is None
    device.send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.goto(page.url.removesuffix("/") + "?lang=en")
    assert page.url.endswith("/games/play/?lang=en")
    player.expect_tiles(tiles)
    assert player.locked() == [min(turns)]
    player.press("Hint")
    player.press("Do it")
    page.wait_for_timeout(200)
    player.win("5x5")
    player.press("Next deal")
    player.expect_deal(net.deal(5, 5, deal=22))

    # The journey's pictures came with the game. Any other shape needs a connection once.
    player.press("Journey")
    page.locator("#map img").evaluate("(hedgehog) => hedgehog.decode()")
    page.click("[data-level='10']")
    expect(page.locator("#deal-name")).to_have_text("Level 10")
    player.win("9x9")
    expect(page.locator("#subject")).to_have_text("The picture: mushroom")
    player.open("9x9/1/owl")
    expect(page.locator("#game-id-error")).to_contain_text("could not be fetched")
    page.click("#sizes [value='9']")
    page.select_option("#shape", "any")
    player.press("Start")
    expect(page.locator("#deal-name")).to_contain_text("Picture")


def test_a_new_release_replaces_the_cached_one(new_page, tmp_path, monkeypatch):
    _site.write_site(tmp_path)
    page = new_page()
    with static_host(tmp_path) as port:
        player = Player(page, f"http://127.0.0.1:{port}/play/#5x5/1")
        player.click_through({0: 1})
        page.wait_for_function(OFFLINE_READY)
        (old,) = page.evaluate("caches.keys()")

        engines = {name: content + b" " for name, content in _site._engines().items()}
        monkeypatch.setattr(_site, "_engines", lambda: engines)
        _site.write_site(tmp_path)
        for file in (tmp_path / "play").iterdir():  # The host tells files' ages in whole seconds.
            os.utime(file, (time.time() + 2,) * 2)
        page.reload()
        expect(page.locator("#message")).to_contain_text("new version")
        player.press("Hint")
        player.press("Do it")
        turns = page.locator("#turns").inner_text()
    page.reload()
    expect(page.locator("#turns")).to_have_text(turns)
    (new,) = page.evaluate("caches.keys()")
    assert new != old
    assert new.split()[-1] in page.content()


BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
FULL = "Storage.prototype.setItem = () => { throw new Error('full'); }"


@pytest.mark.parametrize("script", [BLOCKED, *further(FULL)], ids=["blocked", "full"])
def test_blocked_storage_does_not_stop_play(new_page, server, script):
    page = new_page(service_workers="block")
    page.add_init_script(script)
    player = Player(page, server + "play/#3x3/1", lesson=True)
    player.win("3x3")
    expect(page.locator("#unsaved")).to_be_visible()
    expect(page.locator("#remark")).to_contain_text("personal best")


def damaged_games():
    """Each current game is of a sound shape, and fails only as it is opened."""
    puzzle = {"name": "3x3/1", "id": net.deal(3, 3, deal=1).id, "grade": "easy", "par": 9}
    game = {"puzzle": puzzle, "moves": [], "at": 0, "elapsed": 0, "hints": 0, "daily": None}
    shelf = [game | {"at": 4}, game | {"moves": [None]}]
    changes = [
        {"moves": [{"kind": "turn", "cells": [99], "by": 1}]},
        {"puzzle": puzzle | {"id": "3x3:zz"}},
    ]
    return [{"current": game | change, "shelf": [*shelf, game | change]} for change in changes]


def test_damaged_storage_does_not_stop_play_and_a_newer_releases_is_left_alone(new_page, server):
    page = new_page(service_workers="block")
    odd = {"bests": {"7x7/easy": None}, "width": "900", "theme": 3}
    one, two, seven, odd = (
        json.dumps({"version": 1, "value": value}) for value in (*damaged_games(), 7, odd)
    )
    newer = '{"version":3}'
    # The games, and everything else.
    for games, rest in [(one, "{"), (two, seven), (newer, odd)]:
        page.goto(server + "play/worker.js")
        stored = dict.fromkeys(("records", "settings", "journey", "account", "outbox"), rest)
        stored = {f"hedgerow.{name}": text for name, text in (stored | {"games": games}).items()}
        page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        player = Player(page, server + "play/", lesson=True)
        expect(page.locator("#deal-name")).to_have_text("Level 1")
        player.click_through({0: 1})
        expect(page.locator("#turns")).to_have_text("1")
        player.press("New game")
        expect(player.cells).to_have_count(49)
        player.press("Menu")
        expect(page.locator("#no-bests")).to_be_visible()
    assert page.evaluate("localStorage['hedgerow.games']") == newer
    expect(page.locator("#unsaved")).to_contain_text("newer version")


def test_the_daily_puzzle_goes_by_the_local_date_and_keeps_a_streak(new_page, server):
    page = new_page(
        service_workers="block", timezone_id="Pacific/Auckland", permissions=["clipboard-read"]
    )
    player = Player(page, server + "play/")
    # Noon in Greenwich is already the next day in Auckland.
    for day, date, streak in [(27, 20270228, 1), (28, 20270301, 2)]:
        page.clock.set_system_time(datetime(2027, 2, day, 12, tzinfo=UTC))
        player.press("Daily")
        player.expect_deal(net.deal(deal=date, grade="medium"))
        player.win("7x7")
        expect(page.locator("#remark")).to_contain_text(f"Day streak: {streak}")
    player.press("Share")
    lines = page.locator("#shared-text").input_value().splitlines()
    assert "2027-03-01" in lines[0]
    assert lines[2:] == ["Day streak: 2", f"{server}play/#7x7/20270301/medium"]
    page.keyboard.press("Escape")
    page.clock.set_system_time(datetime(2027, 3, 2, 12, tzinfo=UTC))
    player.press("Menu")
    expect(page.locator("#dailies")).to_have_text("Daily puzzles solved: 2 · Day streak: 0")


def test_progress_moves_to_another_device(play):
    player = play("#3x3/1")
    player.win("3x3")
    player.press("Next deal")
    player.expect_deal(net.deal(3, 3, deal=2))
    tiles = player.tiles()
    player.click_through({0: 1})
    player.press("Menu")
    field(player.page, "Theme").select_option("dark")
    saved = download(player.page, "Export progress").decode()
    assert json.loads(saved).items() >= {"format": "hedgerow-progress", "version": 2}.items()

    player.start_afresh()
    player.press("Menu")
    expect(player.page.locator("#no-bests")).to_be_visible()
    expect(player.page.locator("html")).not_to_have_css("color-scheme", "dark")
    for content, words in [
        (b"\x89PNG", "not one"),
        (saved.replace('"version":2', '"version":3').encode(), "newer"),
        (saved.replace("3x3:", "3x9:").encode(), "damaged"),
        (saved.encode("utf-16"), "Imported"),
        (saved.encode("utf-8-sig"), "Imported"),
    ]:
        player.page.evaluate("document.getElementById('backup-note').textContent = ''")
        file = {"name": "p.json", "mimeType": "application/json", "buffer": content}
        player.page.set_input_files("#import-file", file)
        expect(player.page.locator("#backup-note")).to_contain_text(words)
    expect(player.page.locator("#bests tbody")).to_contain_text("3×3")
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")
    player.expect_tiles([turn(tiles[0]), *tiles[1:]])

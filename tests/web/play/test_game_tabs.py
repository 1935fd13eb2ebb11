"""No tab undoes what another has done."""

import json
from pathlib import Path

import pytest
from playing import Player, begin, listed
from playwright.sync_api import expect

RELEASED = Path(__file__).parents[2] / "released"


@pytest.fixture(scope="module")
def second_tab(desktop, server):
    return Player(desktop().page.context.new_page(), server + "play/")


@pytest.fixture
def tabs(desktop, second_tab):
    """Two tabs, with one begun game on both tables."""
    second_tab.start_afresh()
    first = desktop()
    begin(first, 3)
    second_tab.open("5x5/3")
    return first, second_tab


def return_to(player):
    player.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(player.page.locator("#stage")).to_have_attribute("aria-busy", "false")


def test_a_tab_keeps_to_its_game_with_the_others_moves_and_undos(tabs):
    first, second = tabs
    second.turn_at_once({1: 2, 2: 1})
    return_to(first)
    expect(first.page.locator("#turns")).to_have_text("4")
    first.press("Undo")
    return_to(second)
    expect(second.page.locator("#turns")).to_have_text("3")
    begin(second, 4)
    # With no word of the other tab, as when a page comes back by the Back button.
    first.turn_at_once({5: 1})
    first.reload()
    expect(first.page.locator("#turns")).to_have_text("4")
    assert listed(first) == [(4, 1)]


def test_moves_made_in_both_tabs_at_once_are_both_kept(tabs):
    first, second = tabs
    second.turn_at_once({1: 1})
    first.turn_at_once({2: 2})
    for player, turns, other in [(first, "3", 2), (second, "2", 3), (first, "3", 2)]:
        return_to(player)
        expect(player.page.locator("#turns")).to_have_text(turns)
        assert listed(player) == [(3, other)]


def test_a_game_that_was_won_or_removed_does_not_come_back(tabs):
    first, second = tabs
    second.win("5x5")
    begin(second, 4)
    return_to(first)
    expect(first.page.locator("#message")).to_contain_text("won that game in another tab")
    expect(first.page.locator("#deal-name")).to_have_text("Deal 4")
    assert listed(first) == []

    begin(second, 5)
    second.page.once("dialog", lambda dialog: dialog.accept())
    second.page.click("#choose")
    second.page.get_by_role("button", name="Remove Deal 4").click()
    expect(second.page.locator("#unfinished")).to_be_hidden()
    return_to(first)
    expect(first.page.locator("#message")).to_contain_text("removed that game")
    first.reload()
    assert listed(first) == []

    first.win("5x5")
    return_to(second)
    expect(second.page.locator("#result")).to_be_visible()


def test_all_that_an_older_release_saved_is_out_of_its_reach_at_once(new_page, server):
    """Releases 1.0.0 and 1.1.0 overwrite no value whose version is above 1."""
    saved = json.loads((RELEASED / "progress-journey.json").read_bytes())
    values = {name: saved[name] for name in ("games", "records", "journey", "settings")}
    values["lapsed"] = [{"name": "Ann", "token": "t", "code": "c"}]
    stored = {f"hedgerow.{name}": {"version": 1, "value": values[name]} for name in values}
    texts = {key: json.dumps(value) for key, value in stored.items()}
    page = new_page(service_workers="block")
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(texts)})")
    player = Player(page, server + "play/")
    expect(player.page.locator("#board .tried")).to_have_count(2)
    for key, old in stored.items():
        new = json.loads(player.page.evaluate("(key) => localStorage[key]", key))
        assert new["version"] == 2
        assert key == "hedgerow.games" or new["value"] == old["value"]

import re

import httpx
import pytest
from checks import run
from contestants import Contestant
from pages import PHONE, assert_accessible, button, field, static_host
from playing import Player
from playwright.sync_api import expect
from serving import serving


@pytest.fixture(scope="module")
def server():
    """These tests count the players, so they share no server with the rest."""
    with serving() as (address, _):
        yield address


def join(player, name):
    player.press("Rankings")
    field(player.page, "Nickname").fill(name)
    player.press("Join")
    expect(player.page.locator("#my-name")).to_have_text(name)
    player.page.on("dialog", lambda dialog: dialog.accept())
    return player


def start(player, size):
    field(player.page, "Size of the ranked board").select_option(size)
    player.press("Play ranked")
    expect(player.page.locator("#rankings")).to_be_hidden()


def win_at_a_human_pace(player, size):
    turns = player.turns_to_win(size)
    least = 1 + int(player.page.locator("#par").inner_text()) // 10 + 1
    late_enough = "(least) => +document.querySelector('#time').textContent.split(':')[1] >= least"
    last = dict([turns.popitem()])
    player.click_through(turns)
    player.page.wait_for_function(late_enough, arg=least)
    player.click_through(last)


def test_two_browsers_race_and_see_each_other(play):
    names = ["<img src=x> Ann", "قنفذ"]
    racers = [join(play(), names[0]), join(play(**PHONE), names[1])]
    for racer in racers:
        racer.press("Daily race: one try")
        expect(racer.page.locator("#deal-name")).to_have_text("Daily race")
        for name in ("Hint", "Pause"):
            expect(button(racer.page, name)).to_be_disabled()
    assert racers[0].tiles() == racers[1].tiles()
    for racer in racers:
        win_at_a_human_pace(racer, "7x7")
        expect(racer.page.locator("#remark")).to_contain_text("Your place in the race")
    for racer, name in zip(racers, names, strict=True):
        racer.page.click("#see-rankings")
        expect(racer.page.locator("#standings bdi")).to_have_count(2)
        assert set(racer.page.locator("#standings bdi").all_inner_texts()) == set(names)
        expect(racer.page.locator("#standings .you bdi")).to_have_text(name)
        expect(button(racer.page, "You have raced today")).to_be_disabled()
        assert_accessible(racer.page)


def test_a_reload_resumes_and_a_result_is_sent_until_it_is_answered(play):
    player = join(play(), "Cat")
    page = player.page
    start(player, "5x5")
    player.click_through(dict([player.turns_to_win("5x5").popitem()]))
    page.wait_for_timeout(200)
    tiles = player.tiles()
    page.reload()
    player.expect_tiles(tiles)
    expect(page.locator("#waiting")).to_be_hidden()

    answers = []

    def lose_the_reply(route):
        answers.append(route.fetch().json())
        route.abort()

    page.route("**/result", lose_the_reply)
    win_at_a_human_pace(player, "5x5")
    expect(page.locator("#remark")).to_contain_text("kept and will be sent again")
    page.goto("about:blank")
    page.unroute("**/result")
    page.go_back()
    expect(page.locator("#remark")).to_have_text(
        f"Your place today: 1 · Rating {answers[0]['rating']}"
    )
    player.press("Next ranked")
    expect(page.locator("#message")).to_contain_text("The clock is running")


def test_moving_renaming_giving_up_and_deleting(play):
    old = join(play(), "Dan")
    code = old.page.locator("#first-code").inner_text()
    start(old, "9x9")

    new = play()
    page = new.page
    page.on("dialog", lambda dialog: dialog.accept())
    new.press("Rankings")
    field(page, "Nickname").fill("DAN")
    new.press("Join")
    expect(page.locator("#nickname-error")).to_contain_text("taken")
    page.get_by_text("I already have a nickname").click()
    field(page, "Recovery code").fill(code.lower())
    new.press("Sign in")
    page.click("#resume-ranked")
    new.expect_tiles(old.tiles())
    new.press("Rankings")
    new.press("Give up")
    expect(button(page, "Play ranked")).to_be_visible()
    page.get_by_text("Your nickname and data").click()
    field(page, "New nickname").fill("Даня")
    new.press("Rename")
    expect(page.locator("#my-name")).to_have_text("Даня")
    new.press("Delete my nickname and all my scores")
    expect(button(page, "Join")).to_be_visible()
    old.press("Rankings")
    expect(old.page.locator("#rankings-error")).to_contain_text("signed out")


def test_ones_own_place_shows_off_the_first_page(new_page):
    with serving() as (site, _), httpx.Client(base_url=site + "api/v1") as client:
        rivals = [Contestant(client, f"Rival {number}") for number in range(12)]
        player = join(Player(new_page(service_workers="block"), site + "play/"), "Eve")
        start(player, "5x5")
        games = [(rival, rival.start()) for rival in rivals]
        player.page.wait_for_timeout(1100 + 100 * max(attempt["par"] for _, attempt in games))
        for rival, attempt in games:
            rival.finish(attempt)
        win_at_a_human_pace(player, "5x5")
        player.page.click("#see-rankings")
        rows = player.page.locator("#standings tbody tr")
        expect(rows).to_have_count(11)
        expect(rows.last).to_have_text(re.compile(r"13\s*Eve \(you\)"))
        player.press("Lower")
        expect(rows).to_have_count(3)


def test_there_are_no_dead_buttons_offline_or_on_a_static_site(play, new_page, tmp_path):
    page = play().page
    for offline in (False, True, False):
        page.context.set_offline(offline)
        expect(page.locator("#open-rankings")).to_be_visible(visible=not offline)

    run("site", tmp_path)
    page, requests = new_page(service_workers="block"), []
    page.on("request", lambda request: requests.append(request.url))
    with static_host(tmp_path) as port:
        Player(page, f"http://127.0.0.1:{port}/play/#3x3/1").win("3x3")
    expect(page.get_by_role("button", name="Rankings")).to_have_count(0)
    assert not [url for url in requests if "/api/" in url]

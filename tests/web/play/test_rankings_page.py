import re

import httpx
import pytest
from contestants import Contestant
from databases import backdate
from pages import assert_accessible, button, field, static_host
from playing import PHONE, Player
from playwright.sync_api import expect
from ranking import join, lose_replies, open_rankings, sign_in, start
from serving import serving_here

from hedgerow.site import files as _site

SAVED = "localStorage['hedgerow.games']"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return str(tmp_path_factory.mktemp("rankings") / "rankings.sqlite")


@pytest.fixture(scope="module")
def server(address):
    """These tests count the players, so each has a table to itself, and the rest another server."""
    with serving_here(address) as site:
        yield site


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server + "api/v1") as opened:
        yield opened


@pytest.fixture
def visit(play):
    return lambda **options: open_rankings(play(**options))


def test_two_browsers_race_and_then_others_on_the_same_device(visit, address):
    names = ["<img src=x> Ann", "قنفذ"]
    racers = [join(visit(), names[0]), join(visit(**PHONE), names[1])]
    for racer in racers:
        start(racer, "race")
        expect(racer.page.locator("#deal-name")).to_have_text("Daily race")
        for name in ("Hint", "Pause"):
            expect(button(racer.page, name)).to_be_disabled()
    assert racer.page.locator("#deal-name").evaluate(
        "(name) => name.offsetHeight < 30 && name.scrollWidth <= name.clientWidth"
    )
    dealt = racers[0].tiles()
    assert racers[1].tiles() == dealt
    backdate(address, 60)
    for racer in racers:
        racer.win("7x7")
        expect(racer.page.locator("#remark")).to_contain_text("Your place in the race")
    for racer, name in zip(racers, names, strict=True):
        racer.page.click("#see-rankings")
        expect(racer.page.locator("#standings bdi")).to_have_count(2)
        assert set(racer.page.locator("#standings bdi").all_inner_texts()) == set(names)
        expect(racer.page.locator("#standings .you bdi")).to_have_text(name)
        expect(button(racer.page, "You have raced today")).to_be_disabled()
    assert_accessible(racer.page)

    player, page = racers[0], racers[0].page
    page.get_by_text("Your nickname and data").click()
    player.press("Sign out")
    start(join(player, "Ann's brother"), "race")
    player.expect_tiles(dealt)
    expect(page.locator("#turns")).to_have_text("0")

    # A race that is given up leaves nothing to share, export or take hints on.
    player.press("Rankings")
    player.press("Give up")
    expect(button(page, "You have raced today")).to_be_disabled()
    assert player.tiles() != dealt
    assert '"race"' not in page.evaluate(SAVED)
    assert "".join(f"{tile:x}" for tile in dealt) not in page.evaluate(SAVED)


def test_lost_replies_a_reload_and_an_outage_lose_nothing(visit, client, address):
    player = visit()
    page = player.page
    joined = lose_replies(page, "**/players")
    field(page, "Nickname").fill("Cat")
    player.press("Join")
    expect(page.locator("#nickname-error")).to_contain_text("No answer came")
    page.unroute("**/players")
    join(player, "Cat")
    expect(page.locator("#first-code")).to_have_text(joined[0]["recovery_code"])
    player.press("I have written it down")
    expect(page.locator("#first-code")).to_be_hidden()

    renewed = lose_replies(page, "**/recovery-code")
    page.get_by_text("Your nickname and data").click()
    player.press("New code")
    expect(page.locator("#rankings-error")).to_contain_text("No answer came")
    expect(page.locator("#my-code")).to_have_value("")
    start(player, "5x5")
    backdate(address, 60)
    player.click_through(dict([player.turns_to_win("5x5").popitem()]))
    expect(page.locator("#turns")).not_to_have_text("0")
    page.wait_for_timeout(200)
    tiles = player.tiles()
    page.reload()
    player.expect_ready()
    player.expect_tiles(tiles)

    answers = lose_replies(page, "**/result")
    player.click_through(player.turns_to_win("5x5"))
    expect(page.locator("#remark")).to_contain_text("No connection. Your result is kept")
    down = {"code": "unavailable", "message": "the database is unavailable"}
    page.route("**/api/**", lambda route: route.fulfill(status=503, json=down))
    expect(page.locator("#remark")).to_contain_text("cannot take your result just now")
    expect(page.get_by_role("button", name="Rankings")).to_have_count(0)
    player.press("Next deal")
    expect(player.cells).to_have_count(49)
    page.goto("about:blank")
    page.unroute_all()
    page.go_back()
    verdict = f"Your place today: 1 · Rating {answers[0]['rating']}"
    expect(page.locator("#message")).to_contain_text(verdict)
    player.press("Rankings")
    expect(page.locator("#latest")).to_contain_text(verdict)
    expect(page.locator("#my-code")).to_have_value(renewed[0]["recovery_code"])
    assert client.post("/devices", json=renewed[0]).json()["name"] == "Cat"


def test_moving_renaming_giving_up_and_deleting(visit, address):
    old = join(visit(), "Dan")
    code = old.page.locator("#first-code").inner_text()
    start(old, "9x9")

    new = visit()
    page = new.page
    for name, words in [("DAN", "taken"), ("Dan\u2800", "invisible character")]:
        field(page, "Nickname").fill(name)
        new.press("Join")
        expect(page.locator("#nickname-error")).to_contain_text(words)
    sign_in(new, code.lower())
    page.click("#resume-ranked")
    new.expect_tiles(old.tiles())
    new.press("New game")
    expect(page.locator("#message")).to_contain_text("ranked game is still open")
    new.press("Rankings")
    page.get_by_text("Your nickname and data").click()
    new.press("New code")
    expect(page.locator("#my-code")).not_to_have_value(re.compile(f"^({code})?$", re.IGNORECASE))

    # That has signed out the old device, whose win waits until it is signed in again.
    backdate(address, 60)
    old.win("9x9")
    expect(old.page.locator("#remark")).to_contain_text("is not signed in")
    old.page.click("#see-rankings")
    sign_in(old, page.locator("#my-code").input_value())
    expect(old.page.locator("#standings .you")).to_contain_text("Dan")

    page.click("#resume-ranked")
    expect(page.locator("#rankings-error")).to_contain_text("already over")
    expect(button(page, "Play ranked")).to_be_visible()
    old.page.keyboard.press("Escape")
    old.press("Next ranked")
    expect(old.page.locator("#message")).to_contain_text("The clock is running")
    old.press("Rankings")
    old.press("Give up")
    expect(button(old.page, "Play ranked")).to_be_visible()
    old.page.keyboard.press("Escape")
    expect(button(old.page, "Hint")).to_be_enabled()

    field(page, "New nickname").fill("Даня")
    new.press("Rename")
    expect(page.locator("#my-name")).to_have_text("Даня")
    new.press("Delete my nickname and all my scores")
    expect(button(page, "Join")).to_be_visible()
    old.press("Rankings")
    expect(old.page.locator("#lapsed")).to_contain_text("unless it was replaced or the nickname")
    old.press("Sign in again")
    expect(old.page.locator("#lapsed")).to_contain_text("did not know this code")
    old.press("Forget it")
    expect(old.page.locator("#lapsed")).to_be_empty()
    expect(page.locator("#lapsed")).to_be_empty()


def test_ones_own_place_off_the_first_page_and_no_dead_buttons_offline(visit, client, address):
    names = ["A" + "\ufdfd" * 22, *(f"Rival {number}" for number in range(11))]
    rivals = [Contestant(client, name) for name in names]
    player = join(visit(**PHONE), "Eve")
    page = player.page
    start(player, "7x7")
    games = [(rival, rival.start("7x7")) for rival in rivals]
    backdate(address, 20)
    for rival, attempt in games:
        rival.finish(attempt)
    backdate(address, 60)
    player.win("7x7")
    page.click("#see-rankings")
    rows = page.locator("#standings tbody tr")
    expect(rows).to_have_count(11)
    expect(rows.last).to_have_text(re.compile(r"13\s*Eve \(you\)"))
    heights = rows.evaluate_all("(rows) => rows.map((row) => row.offsetHeight)")
    player.press("Lower")
    expect(rows).to_have_count(3)
    heights += rows.evaluate_all("(rows) => rows.map((row) => row.offsetHeight)")
    assert max(heights) <= 2 * min(heights)

    for offline in (True, False):
        page.context.set_offline(offline)
        for part in ("#open-rankings", "#play-ranked", "#which"):
            expect(page.locator(part)).to_be_visible(visible=not offline)
        assert ("cannot be reached" in page.locator("#service").inner_text()) == offline


def test_a_static_site_has_no_dead_buttons(new_page, tmp_path):
    _site.write_site(tmp_path)
    page, requests = new_page(service_workers="block"), []
    page.on("request", lambda request: requests.append(request.url))
    with static_host(tmp_path) as port:
        Player(page, f"http://127.0.0.1:{port}/play/#3x3/1").win("3x3")
    expect(page.get_by_role("button", name="Rankings")).to_have_count(0)
    assert not [url for url in requests if "/api/" in url]

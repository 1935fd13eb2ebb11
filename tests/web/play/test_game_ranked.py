"""Whatever befalls a ranked game, what the page says about it is true."""

import re
from contextlib import closing

import pytest
from databases import backdate
from pages import assert_accessible, button, download, field
from playing import PHONE
from playwright.sync_api import expect
from ranking import join, open_rankings, sign_in, start
from serving import serving_here

from hedgerow.rankings import rules
from hedgerow.rankings.database import Database

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return str(tmp_path_factory.mktemp("ranked") / "rankings.sqlite")


@pytest.fixture(scope="module")
def server(address):
    with serving_here(address) as site:
        yield site


@pytest.fixture
def playing(play, address):
    """A new player, a minute into a ranked game."""

    def begin(name, size="5x5", **options):
        player = join(open_rankings(play(**options)), name)
        player.code = player.page.locator("#first-code").inner_text()
        player.press("I have written it down")
        start(player, size)
        backdate(address, 60)
        return player

    return begin


def win(player, size, words="Your place"):
    player.win(size)
    expect(player.page.locator("#remark")).to_contain_text(words)


def test_a_server_started_on_an_empty_database_locks_nobody_out(playing, server, tmp_path):
    player = playing("Ada", **PHONE)
    page = player.page
    with serving_here(str(tmp_path / "empty.sqlite")) as empty:
        page.route(
            "**/api/**",
            lambda route: route.fulfill(
                response=route.fetch(url=route.request.url.replace(server, empty))
            ),
        )
        win(player, "5x5", "is not signed in")
        player.reload()
        page.click("#see-rankings")
        player.press("Sign in again")
        expect(page.locator("#lapsed")).to_contain_text("did not know this code")
        expect(page.locator("#lapsed code")).to_have_text(player.code)
        assert_accessible(page)
        page.unroute_all(behavior="wait")
    player.press("Sign in again")
    expect(page.locator("#standings .you")).to_contain_text("Ada")
    expect(page.locator("#remark")).to_contain_text("Your place today")


def test_an_unsent_win_cannot_be_given_up_and_news_is_of_the_latest_game(playing):
    player = playing("Bea")
    page = player.page
    page.route("**/result", lambda route: route.abort())
    win(player, "5x5", "Your result is kept")
    player.press("Next ranked")
    expect(page.locator("#rankings-error")).to_contain_text("had not been sent")
    expect(page.locator("#latest")).to_contain_text("Your result is kept")
    for name in ("Give up", "Resume", "Play ranked"):
        expect(button(page, name)).to_be_hidden()
    page.unroute_all()
    page.locator("#send-now").dispatch_event("click")  # Unless a retry was quicker.
    expect(page.locator("#latest")).to_contain_text("Your place today")
    expect(page.locator("#standings .you")).to_contain_text("Bea")
    expect(page.locator("#rankings-error")).to_be_empty()
    start(player, "9x9")
    player.press("Rankings")
    expect(button(page, "Give up")).to_be_visible()
    expect(page.locator("#latest")).to_be_hidden()


def test_a_win_without_its_letter_is_sent_or_says_why_not(playing, play):
    old, new = playing("Cy"), open_rankings(play())
    old.page.route("**/result", lambda route: route.abort())
    win(old, "5x5", "Your result is kept")
    old.press("Menu")
    saved = download(old.page, "Export progress")
    new.page.keyboard.press("Escape")
    file = {"name": "p.json", "mimeType": "application/json", "buffer": saved}
    new.page.set_input_files("#import-file", file)
    expect(new.page.locator("#remark")).to_contain_text("is not signed in")
    new.page.click("#see-rankings")
    sign_in(new, old.code)
    expect(new.page.locator("#remark")).to_contain_text("Your place today")

    old.page.clock.set_system_time((rules.now() + 3 * rules.DAY) / 1000)
    old.reload()
    expect(old.page.locator("#remark")).to_contain_text("no longer being sent")


def test_a_game_given_up_on_another_device_is_void_here(playing, play):
    here, there = playing("Di"), open_rankings(play())
    sign_in(there, here.code)
    there.press("Give up")
    expect(button(there.page, "Play ranked")).to_be_visible()
    here.reload()
    expect(here.page.locator("#message")).to_contain_text("has ended elsewhere")
    expect(here.page.locator("#deal-name")).to_have_text("Not ranked")
    win(here, "5x5", "has ended elsewhere")


def test_a_silent_server_shows_and_a_fault_goes_when_it_is_over(playing):
    player = playing("Ed")
    page, held = player.page, []
    win(player, "5x5")
    page.route("**/attempts", lambda route: held.append(route))
    player.press("Next ranked")
    expect(page.locator("#remark")).to_contain_text("Waiting for the server")
    page.route("**/tables/**", lambda route: held.append(route))
    page.click("#see-rankings")
    expect(page.locator("#slow")).to_contain_text("Waiting for the server")
    page.route("**/tables/**", lambda route: route.abort())
    for route in held:
        route.abort()
    expect(page.locator("#table-count")).to_contain_text("did not load")
    page.unroute_all()
    expect(page.locator("#standings .you")).to_contain_text("Ed")
    expect(page.locator("#slow")).to_be_empty()
    expect(page.locator("#rankings")).not_to_contain_text(re.compile("be reached|did not load"))


def test_a_second_space_starts_nothing_and_rankings_opens_on_ones_own_table(playing, address):
    player = playing("Flo", "9x9", **NARROW)
    page = player.page
    backdate(address, 11 * 3600)
    player.cells.first.focus()
    win(player, "9x9")
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
    player.open("3x3/1")
    player.reload()
    player.press("Rankings")
    time = page.locator("#standings .you td").last
    expect(time).to_contain_text("11:01:")
    assert time.evaluate("(cell) => cell.scrollWidth <= cell.clientWidth")
    expect(field(page, "Board")).to_have_value("9x9")
    expect(page.locator("#my-rating")).to_contain_text("Rating")
    expect(button(page, "Give up")).to_be_hidden()


def test_a_race_finished_after_midnight_and_a_sign_out(playing, address):
    player = playing("Gus", "race")
    page, board = player.page, "".join(f"{tile:x}" for tile in player.tiles())
    with closing(Database(address)) as database, database.writing() as db:
        yesterday = rules.day_of(rules.now() - rules.DAY)
        db.run("UPDATE attempts SET race_day = :day WHERE kind = 'race'", day=yesterday)
    win(player, "7x7")
    page.click("#see-rankings")
    expect(page.locator("#standings .you")).to_contain_text("Gus")
    expect(page.locator("#which")).to_have_value("race/yesterday")

    page.get_by_text("Your nickname and data").click()
    for name in ("Hal", "Ivy"):  # First a won race is on the table, and then an open one.
        assert board in page.evaluate("JSON.stringify(localStorage)")
        player.press("Sign out")
        expect(field(page, "Nickname")).to_be_focused()
        expect(page.locator("#deal-name")).to_contain_text("Deal")
        assert board not in page.evaluate("JSON.stringify(localStorage)")
        expect(page.locator("#lapsed")).to_be_empty()
        start(join(player, name), "race")
        player.press("Rankings")


def test_a_deleted_players_game_becomes_an_ordinary_one(playing):
    player = playing("Jo")
    page = player.page
    player.turn_at_once({0: 1})
    player.press("Rankings")
    page.get_by_text("Your nickname and data").click()
    player.press("Delete my nickname and all my scores")
    expect(field(page, "Nickname")).to_be_focused()
    page.keyboard.press("Escape")
    player.press("Undo")
    expect(page.locator("#turns")).to_have_text("1")
    player.win("5x5")
    expect(page.locator("#remark")).to_be_empty()

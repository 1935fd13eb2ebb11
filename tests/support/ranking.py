"""What a player does in the rankings dialog, for the browser tests."""

from pages import field
from playwright.sync_api import expect


def open_rankings(player):
    """From here on, the player agrees to whatever is asked."""
    player.page.on("dialog", lambda dialog: dialog.accept())
    player.press("Rankings")
    return player


def join(player, name):
    field(player.page, "Nickname").fill(name)
    player.press("Join")
    expect(player.page.locator("#my-name")).to_have_text(name)
    return player


def sign_in(player, code):
    player.page.get_by_text("I already have a nickname").click()
    field(player.page, "Recovery code").fill(code)
    player.press("Sign in")


def start(player, size):
    if size == "race":
        player.press("Daily race: one try")
    else:
        field(player.page, "Size of the ranked board").select_option(size)
        player.press("Play ranked")
    expect(player.page.locator("#rankings")).to_be_hidden()


def lose_replies(page, path):
    """Gives the list of the answers that the page does not get."""
    answers = []

    def lose(route):
        answers.append(route.fetch().json())
        route.abort()

    page.route(path, lose)
    return answers

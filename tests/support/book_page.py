"""Helpers for the tests of the book page."""

import json
import tomllib
from urllib.parse import quote

from pages import download

BOOK, COVER = "Download book (PDF)", "Download cover (PDF)"

# Few mazes of few cells. The default book has 50, and its cover alone takes seconds.
SMALL = {"theme": "space", "ages": "3", "count": 16, "sheet": 4821, "title": "Mine", "version": 2}


def address(**spec):
    return "#" + quote(json.dumps(spec))


def open_book(new_page, server, rest=None, **options):
    """The small book, unless the rest of an address is given. Its preview may be yet to come."""
    page = new_page(**options)
    page.set_default_timeout(120_000)
    page.goto(f"{server}book/{address(**SMALL) if rest is None else rest}")
    unfolded(page)
    return page


def unfolded(page):
    page.wait_for_function("() => document.getElementById('sheet').value")
    page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")


def settled(page):
    """The preview has caught up with the last edit."""
    page.wait_for_selector("#spread:not([aria-busy])", state="attached")


def turn_to_second_maze(page):
    """Of a book with no chapters."""
    settled(page)
    page.fill("#place", "3")
    settled(page)


def saved_spec(page):
    return tomllib.loads(download(page, "Save the spec (TOML)").decode())


def listed(spec):
    return [maze for chapter in spec.get("chapter", [spec]) for maze in chapter["mazes"]]

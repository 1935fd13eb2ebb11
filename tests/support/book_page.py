"""Helpers for the tests of the book page."""

import json
from urllib.parse import quote

BOOK, COVER = "Download book (PDF)", "Download cover (PDF)"


def address(**spec):
    return "#" + quote(json.dumps(spec))


def open_book(new_page, server, rest="", **options):
    page = new_page(**options)
    page.set_default_timeout(120_000)
    page.goto(f"{server}book/{rest}")
    unfolded(page)
    return page


def unfolded(page):
    settled(page)
    page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")


def settled(page):
    """The preview has caught up with the last edit."""
    page.wait_for_selector("#spread:not([aria-busy])", state="attached")

"""Pages that the tests of a module share, since starting the engine is most of a test's cost.

A test that changes the language or the date, or that needs a first visit, takes `play` instead.
"""

from contextlib import contextmanager

import pytest
from playing import PHONE, WINDOW, Player


@contextmanager
def shared_page(chromium, server, options):
    """Gives what opens a link, for a player who has played nothing before."""
    errors = []
    with chromium.new_context(locale="en-GB", service_workers="block", **options) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        player = Player(page, server + "play/#3x3/1")

        def open_game(link=None):
            page.set_viewport_size(options["viewport"])
            player.start_afresh()
            if link:
                player.open(link)
            return player

        yield open_game
    assert not errors


@pytest.fixture(scope="module")
def desktop(chromium, server):
    with shared_page(chromium, server, {"viewport": WINDOW}) as open_game:
        yield open_game


@pytest.fixture(scope="module")
def phone(chromium, server):
    with shared_page(chromium, server, PHONE) as open_game:
        yield open_game

"""Pages that the tests share, since starting the engine is a large part of a test's cost.

A test takes `visit` if it needs a first visit, watches requests, or changes the language or photo.
"""

import pytest
from playwright.sync_api import expect

# A link sets every other choice.
_FOLLOW = """(link) => new Promise((resolve) => {
    for (const part of document.querySelectorAll("details")) part.open = false;
    for (const id of ["picker", "set", "find"]) document.getElementById(id).reset();
    solved.checked = timed.checked = false;
    delete document.body.dataset.printed;
    scrollTo(0, 0);
    history.replaceState(null, "", location.pathname);
    addEventListener("hashchange", () => resolve(), { once: true });
    location.hash = link;
})"""


@pytest.fixture(scope="session")
def shared_pages():
    """By the options of their browsers. Each has the list of its uncaught errors."""
    return {}


@pytest.fixture
def revisit(chromium, server, shared_pages):
    """As `visit`, for a link to a maze, on a page that earlier tests have used."""

    def follow(link, **options):
        if repr(options) not in shared_pages:
            page, errors = chromium.new_page(locale="en-GB", **options), []
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(server + link)
            shared_pages[repr(options)] = page, errors
        else:
            page, _ = shared_pages[repr(options)]
            if page.locator("#stage").is_visible():
                page.go_back()
                expect(page.locator("#scene")).to_be_empty()
            page.evaluate(_FOLLOW, link)
        expect(page.locator("#paper:not([aria-busy]) svg")).to_be_visible()
        return page

    yield follow
    for _, errors in shared_pages.values():
        found, errors[:] = list(errors), []
        assert not found

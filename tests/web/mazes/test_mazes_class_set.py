"""The class set, on a phone."""

import re

import pypdfium2
from pages import PHONE, assert_accessible, button, download, field
from playwright.sync_api import expect

from hedgerow import from_recipe


def test_five_taps_give_three_levels_for_a_class_two_to_a_page(revisit):
    page = revisit("#10x14/7&ages=5&title=Owls", **PHONE)
    page.get_by_text("Class set", exact=True).tap()
    for name in ("10", "Three levels", "Two to a page"):
        field(page, name).tap()
    assert_accessible(page)
    with pypdfium2.PdfDocument(download(page, "Download class set")) as pdf:
        texts = [one.get_textpage().get_text_range() for one in pdf]
    sheets, key = " ".join(texts[:5]), " ".join(texts[5:])
    assert sheets.count("Owls") == sheets.count("Name") == 10
    mazes = [from_recipe(foot) for foot in re.findall(r"again: [\d-]+", sheets)]
    assert [maze.sheet for maze in mazes] == list(range(7, 17))
    assert mazes[0].cells < mazes[5].cells < mazes[9].cells
    assert [key.count(word) for word in ("easier", "middle", "harder")] == [3, 4, 3]


def test_it_can_be_cancelled_and_says_what_does_not_fit(revisit):
    page, downloads = revisit("#50x60/7", **PHONE), []
    page.on("download", lambda event: downloads.append(event))
    page.get_by_text("Class set", exact=True).tap()
    button(page, "Download class set").tap()
    button(page, "Cancel").tap()
    expect(page.locator("#set-progress")).to_contain_text("Cancelled")
    field(page, "Four to a page").tap()
    button(page, "Download class set").tap()
    expect(page.locator("#set-progress")).to_contain_text("too fine")
    assert not downloads

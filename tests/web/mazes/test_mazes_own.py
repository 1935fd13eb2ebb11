"""A programmer's own maze on the page."""

import json

from codes import codes_in
from pages import button, choose, download, expect_maze, upload
from playwright.sync_api import expect

from hedgerow import from_passages, generate

OWN = from_passages(6, 5, generate(6, 5, sheet=2, braid=1).passages)


def test_its_link_opens_it_and_another_number_gives_an_ordinary_maze(revisit):
    page = revisit(f"#{OWN.recipe}")
    expect_maze(page, OWN.recipe)
    choose(page)
    expect(page.locator("#next")).to_contain_text("no number brings back")
    expect(page.locator("#set, button.replay").locator("visible=true")).to_have_count(0)
    button(page, "Another maze").click()
    saved = json.loads(download(page, "Save maze (JSON)"))
    assert saved["recipe"] == f"6x5/{saved['sheet']}"

    own = {"width": 6, "height": 5, "passages": OWN.passages}
    upload(page, "Open a saved maze", json.dumps(own).encode())
    expect_maze(page, OWN.recipe)


def test_its_qr_code_holds_it(tmp_path):
    OWN.save(tmp_path / "m.pdf", qr=True, solution=False)
    assert codes_in((tmp_path / "m.pdf").read_bytes()) == [OWN.recipe]

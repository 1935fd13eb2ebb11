"""The page plays each solver, and MicroPython counts as the library does."""

import re

from pages import assert_accessible, button, field
from playwright.sync_api import expect

from hedgerow import from_recipe
from hedgerow.engine.solvers import NAMES
from hedgerow.engine.solvers.words import WORDS


def test_the_solvers_are_compared_on_one_maze(visit):
    maze = from_recipe("7x7/5/hex/levels=2/weave=1/braid=0.6/start=centre")
    assert not maze.solving("wall-follower").route
    page = visit("#" + maze.recipe, reduced_motion="reduce", viewport={"width": 320, "height": 568})
    button(page, "Watch it being solved").click()
    slider, route = field(page, "How far the search has got"), page.locator("#scene .route")
    text, status = page.locator("#solver-text"), page.locator("#stage-status")
    counts = []
    for index, name in enumerate(NAMES):
        found = maze.solving(name)
        if index:
            page.locator("#solvers button").nth(index).click()
        expect(text).to_have_text(WORDS["en"][name + ".how"])
        expect(page.locator("#scene :is(.visited, .route):not(.gone)")).to_have_count(0)
        slider.fill(str(len(found.cells) - 1))
        button(page, "Play").click()
        expect(button(page, "Play")).to_be_visible()
        expect(status).to_contain_text(f": {found.visited} of {maze.cells}")
        expect(text).to_have_text(found.note or WORDS["en"][name + ".how"])
        expect(route.and_(page.locator(":not(.gone)"))).to_have_count(int(bool(found.route)))
        if found.route:
            expect(status).to_contain_text(f"Steps in the route: {len(found.route) - 1}")
        looked_at = maze.cells if name == "dead-end-filling" else found.visited
        counts.append(f"{looked_at}{'' if found.route else ' ✗'}")
    expect(page.locator("#solvers b")).to_have_text(counts)
    page.wait_for_function("() => scene.scrollHeight <= scene.clientHeight")  # All is in sight.
    assert_accessible(page)
    page.set_viewport_size({"width": 667, "height": 375})
    assert page.locator("#scene").bounding_box()["height"] == 375
    expect(slider).to_be_in_viewport(ratio=1)


def test_a_dungeon_opens_from_its_link_and_lasts_until_the_size_changes(revisit):
    maze = from_recipe("14x16/2/rooms=3/prune=0.6/start=random")
    page = revisit("#" + maze.recipe)
    expect(page.locator("#routes")).to_have_text("Routes through a dungeon")
    doors = page.locator("#paper svg .door")
    assert doors.get_attribute("d").count("M") == len(maze.doors)
    button(page, "Another maze").click()
    expect(page).to_have_url(re.compile(r"#14x16/\d{3,}/rooms=3/prune=0.6/start=random"))
    page.locator("#presets button").first.click()
    expect(doors).to_have_count(0)

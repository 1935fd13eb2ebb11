"""The page's QR codes, read from its PDFs at 150 dpi."""

from codes import codes_in
from pages import button, choose, download, expect_maze, field
from playwright.sync_api import expect

from hedgerow import generate
from hedgerow.engine.grids.outlines.mask import write_mask
from hedgerow.engine.maze.digits import in_digits
from hedgerow.engine.maze.parse import read_recipe


def public(server):
    """The same server, by a name that is not the loopback's."""
    return server.replace("127.0.0.1", "hedgerow.test").replace("localhost", "hedgerow.test")


def test_a_plain_sheet_or_class_set_has_codes_only_if_asked(new_page, server):
    page, urls = new_page(), []
    page.context.on("request", lambda request: urls.append(request.url))
    page.goto(server + "#9x9/5")
    expect_maze(page, "9x9/5")
    expect(page.locator(".qr")).to_have_count(0)
    assert not [url for url in urls if "qr" in url.rsplit("/", 1)[1]]
    choose(page)
    field(page, "QR code").check()
    assert codes_in(download(page, "Download PDF")) == ["9x9/5"] * 2
    assert page.url.endswith("#9x9/5&qr=1")
    expect(page.locator("#printout .qr")).to_have_count(2)
    page.fill("#copies", "2")
    assert codes_in(download(page, "Download class set")) == ["9x9/5", "9x9/6", None]


def test_a_name_has_a_code_that_opens_its_maze(visit, server):
    recipe = generate(text="Al", size="easy", sheet=5).recipe
    page = visit("#" + recipe, address=public(server))
    expect(page.locator("#qr")).to_be_checked()
    size = recipe.split("/")[0].split("x")
    expect(page.locator("#paper")).to_contain_text("or type {}-{}-5-".format(*size))
    link, again = codes_in(download(page, "Download PDF"))
    assert link == again == f"{public(server)}#{recipe}"
    assert page.url == link
    expect_maze(page, recipe)
    expect(button(page, "Solve on screen")).to_be_enabled()

    choose(page)
    field(page, "QR code").uncheck()
    expect(page.locator("#paper .qr")).to_have_count(0)
    page.reload()
    expect(page.locator("#paper text", has_text="To find this maze again:")).to_have_count(1)
    expect(page.locator("#paper .qr")).to_have_count(0)


def test_the_smallest_picture_and_name_have_a_code_too(revisit):
    page = revisit("#9x9/5")
    for recipe in (
        "8x5/3/picture=bcccbbccccgbbbebdbccb",
        generate(text="I", ages=3, sheet=1).recipe,
    ):
        page.evaluate("(recipe) => location.hash = recipe", recipe)
        expect(page.locator("#paper")).to_contain_text("or type " + in_digits(read_recipe(recipe)))
        assert codes_in(download(page, "Download PDF")) == [recipe] * 2


def test_a_recipe_too_long_for_a_code_keeps_its_lines(revisit):
    comb = bytearray(x % 2 == 0 or y % 2 == 0 for y in range(39) for x in range(39))
    page = revisit(f"#39x39/1/mask={write_mask(comb, 39)}")
    expect(page.locator("#paper text", has_text="To find this maze again:")).to_have_count(1)
    choose(page)
    field(page, "QR code").check()
    expect(page.locator("#qr-hint")).to_contain_text("too long")
    expect(page.locator("#paper .qr")).to_have_count(0)

"""A copy of Hedgerow gains options, a look, a grid and a language. No script or HTML is touched."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from checks import run
from pages import choose, field, static_host
from playwright.sync_api import expect

import hedgerow

OPTIONS = """class Options:
    moss = declare(Share("moss"), "", menu=(("0", "amount.none"), ("0.5", "amount.some")))
    lean = declare(Whole("lean", 0, 99, 5), "", ("prim",), menu=(("1", ""), ("5", "")))
"""
LOOKS = """class Looks:
    ink_kind = declare(Choice("ink kind", ("dry", "wet")), "", menu=(("dry", ""), ("wet", "")))
"""
WORDS = {
    "moss": "Moss",
    "feature.moss": "It is mossy.",
    "lean": "Lean",
    "ink_kind": "Ink",
    "grid.disc": "Disc",
}


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended")
    package = folder / "hedgerow"
    shutil.copytree(
        Path(hedgerow.__file__).parent, package, ignore=shutil.ignore_patterns("*.so", "*.pyd")
    )

    def edit(path, old, new, save_as=None):
        text = (package / "engine" / path).read_text(encoding="utf-8")
        assert old in text
        (package / "engine" / (save_as or path)).write_text(text.replace(old, new, 1), "utf-8")

    edit("maze/options.py", "class Options:\n", OPTIONS)
    edit("algorithms/prim.py", ") -> None:", ", lean=0) -> None:")
    edit("draw/style.py", "class Looks:\n", LOOKS)
    edit(
        "draw/style.py",
        "        self.is_black =",
        "        self.title += self.ink_kind\n        self.is_black =",
    )
    (package / "engine/grids/tilings/disc.py").write_text("from .polar import Cells\n")
    edit("grids/tilings/__init__.py", '"polar"', '"polar", "disc"')
    edit("language/ar.py", '\nNAME = "', '\nNAME = "Another ', save_as="language/fa.py")
    shutil.copy(package / "engine/language/books/ar.py", package / "engine/language/books/fa.py")
    edit("language/__init__.py", '"ru"', '"ru", "fa"')
    for texts in package.glob("web/*/text"):
        shutil.copy(texts / "ar.json", texts / "fa.json")
    english = package / "web/mazes/text/en.json"
    english.write_text(json.dumps(json.loads(english.read_bytes()) | WORDS))

    made = run("site", folder / "site", env=os.environ | {"PYTHONPATH": str(folder)})
    assert made.returncode == 0, made.stderr
    with static_host(folder / "site") as port:
        yield f"http://127.0.0.1:{port}/"


def expect_address(page, end):
    expect(page).to_have_url(re.compile(re.escape(end) + "$"))


def test_an_option_is_offered_read_and_filled_from_a_link(visit, extended):
    page = visit("#9x9/5", address=extended)
    choose(page, moss="0.5")
    expect_address(page, "#9x9/5/moss=0.5")
    expect(page.locator("#features")).to_have_text("It is mossy.")
    page.evaluate("location.hash = '9x9/5/moss=0.25'")
    expect(field(page, "Moss")).to_have_value("0.25")
    page.click("#plain")
    expect_address(page, "#9x9/5")


def test_an_option_shows_only_where_it_applies(visit, extended):
    page = visit("#9x9/5", address=extended)
    choose(page)
    expect(field(page, "Lean")).to_be_hidden()
    choose(page, algorithm="prim")
    expect(page.locator("#lean :checked")).to_have_text("5")
    choose(page, lean="1")
    expect_address(page, "#9x9/5/lean=1/prim")
    choose(page, algorithm="kruskal")
    expect_address(page, "#9x9/5/kruskal")
    expect(field(page, "Lean")).to_be_hidden()


def test_a_look_reaches_the_engine_and_the_address(visit, extended):
    page = visit("#9x9/5", address=extended)
    choose(page, ink_kind="wet")
    expect_address(page, "#9x9/5&ink-kind=wet")
    page.reload()
    expect(page.locator("#paper")).to_contain_text("wet")


def test_a_round_grid_is_sized_in_rings(visit, extended):
    page = visit("#9x9/5", address=extended)
    choose(page, grid="disc")
    expect(field(page, "Rings")).to_have_value("4")
    expect(field(page, "Width (cells)")).to_be_hidden()


@pytest.mark.parametrize("path", ["", "play/"])
def test_a_language_is_offered_with_its_direction(new_page, extended, path):
    page = new_page(locale="fa", service_workers="block")
    page.goto(extended + path)
    expect(page.locator("html")).to_have_attribute("lang", "fa")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#language :checked")).to_contain_text("Another")
    expect(page.locator("#waiting")).to_be_hidden()

"""The manual's examples run, its links lead somewhere, and it names all that is public."""

import re
import shlex
from pathlib import Path

import pytest
from checks import call
from PIL import Image, ImageDraw

import hedgerow
from hedgerow.engine.draw.themes.table import THEMES

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
MANUAL = "".join(text for page, text in TEXTS.items() if page.name != "CHANGELOG.md")
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^hedgerow (?!serve)(.*)", re.MULTILINE)  # A server would never return.


def examples(page):
    """The language and the text of each block that does something, in order."""
    return [
        (language, text)
        for language, text in BLOCK.findall(TEXTS[page])
        if language in ("python", "toml", "json") or COMMAND.search(text)
    ]


def links(page):
    return re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', TEXTS[page])


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", TEXTS[page]), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def supply_the_readers_own_files(text):
    for name in {"dog.png", "cat.jpg"} & set(text.split()):
        picture = Image.new("RGB", (120, 90), "white")
        ImageDraw.Draw(picture).ellipse((20, 15, 100, 75), "brown")
        picture.save(name)
    if "scan.png" in text:
        hedgerow.generate(8, 8, sheet=1).save("scan.png")
        with Image.open("scan.png") as sheet:
            sheet.reduce(6).save("scan.png")


@pytest.mark.heavy
@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    supply_the_readers_own_files(TEXTS[page])
    names = {}
    for language, text in examples(page):
        if language == "python":
            exec(text, names)
        elif language == "toml":
            Path("garden.toml").write_text(text, encoding="utf-8")
        elif language == "json":
            Path("sample.json").write_text(text, encoding="utf-8")
            hedgerow.load("sample.json")
        else:
            for line in COMMAND.findall(text):
                result = call(*shlex.split(line, comments=True))
                assert result.returncode == 0, (line, result.stderr)


def test_each_link_leads_to_a_file_and_to_its_heading():
    for page in PAGES:
        for path, anchor in links(page):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, path, anchor)


def test_the_readme_leads_to_each_page_and_some_page_shows_each_picture():
    assert {ROOT / path for path, _ in links(PAGES[0])} >= set(PAGES[1:])
    linked = {(page.parent / path).resolve() for page in PAGES for path, _ in links(page)}
    assert set(ROOT.glob("docs/**/*.*")) - linked == set()


def test_each_public_name_is_in_the_manual():
    for name in [*hedgerow.__all__, *hedgerow.net.__all__]:
        assert re.search(rf"`(hedgerow\.)?{name}[`(]", MANUAL), name


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_theme_is_in_the_manual_and_the_command_lists_its_pairs_as_that_says(theme):
    assert f"`{theme.name}`" in MANUAL
    listed = call("maze", "--theme", theme.name, "--pair", "list", "--format", "svg").stderr
    assert [pair.name for pair in theme.pairs if pair.name not in listed] == []

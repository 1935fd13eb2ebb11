"""No language lacks a text: on paper, or on either page."""

import json
import re
from pathlib import Path

import pytest

import hedgerow
from hedgerow.engine.language import TAGS, Language, is_rtl
from hedgerow.engine.language.books import BookLanguage
from hedgerow.engine.language.covers import CoverLanguage

WEB = Path(hedgerow.__file__).parent / "web"
PAGES = ["book", "file", "mazes", "play", "tasks"]


def blanks(words):
    return {key: sorted(re.findall(r"\{\w*\}", text)) for key, text in words.items() if text}


def texts(page, tag):
    return json.loads((WEB / page / f"text/{tag}.json").read_text(encoding="utf-8"))


def test_these_are_all_the_pages():
    assert sorted(folder.parent.name for folder in WEB.glob("*/text")) == PAGES


@pytest.mark.parametrize("tag", TAGS)
def test_a_language_has_every_text_with_the_same_blanks(tag):
    assert blanks(BookLanguage(tag).words) == blanks(BookLanguage("en").words)
    for page in PAGES:
        assert blanks(texts(page, tag)) == blanks(texts(page, "en"))


@pytest.mark.parametrize("tag", TAGS)
def test_its_traits_fit_its_words(tag):
    language = Language(tag)
    assert is_rtl(language.say("maze"), not language.is_rtl) == language.is_rtl


def test_a_count_of_mazes_has_its_noun_in_the_right_form():
    def nouns(tag, *counts):
        language, plural = CoverLanguage(tag), BookLanguage(tag).plural
        return [language.say("count." + plural(count)) for count in counts]

    assert nouns("en", 1, 21) == ["maze", "mazes"]
    assert nouns("ru", 21, 24, 112, 100) == ["лабиринт", "лабиринта", "лабиринтов", "лабиринтов"]
    assert nouns("ar", 50, 105) == ["متاهة", "متاهات"]


def in_file(page):
    """The keys of a page's texts that the one file has of its own."""
    keys = [key.split("/") for key in texts("file", "en")]
    return {key[1] for key in keys if key[0] == page}


@pytest.mark.parametrize("page", sorted(set(PAGES) - {"file"}))
def test_every_text_that_a_page_names_exists(page):
    files = [path for path in (WEB / page).rglob("*") if path.suffix in (".js", ".html")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    uses = r'(?:data-t(?:-label)?=|\bt\(|\bsay\((?:\w+|element\("[\w-]+"\)), )"([\w.-]+)"'
    named = set(re.findall(uses, source))
    assert len(named) > (10 if page == "tasks" else 30)
    assert named - set(texts(page, "en")) - set(texts("tasks", "en")) - in_file(page) == set()
    assert in_file(page) - set(texts(page, "en")) - named == set()

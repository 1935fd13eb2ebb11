"""No sentence comes twice in 60 pages of a children's book, and each is true of its page."""

import re
from functools import cache

import pytest

from hedgerow.engine.book.frames import Box
from hedgerow.engine.book.interior import Interior
from hedgerow.engine.book.lines import Lines
from hedgerow.engine.book.painting import figure_of
from hedgerow.engine.book.reading import read_spec
from hedgerow.engine.book.spec import Book
from hedgerow.engine.draw.themes.table import THEMES, pair_named
from hedgerow.engine.language import LOCALES, TAGS
from hedgerow.engine.language.lines import sentences_in
from hedgerow.engine.maze.recipe import Recipe

CHILDRENS = [name for name, theme in THEMES.items() if theme.cast]
SCRIPTS = {"en": "[a-z]", "ar": "[\u0621-\u064a]", "ru": "[а-яё]"}


def book_of(**keys):
    return Book(*read_spec({"sheet": 7, "count": 60} | keys, lambda _, value: value))


@cache
def recipe_on(page, task=None):
    return Recipe(9, 12, 1 + page * 7919, {"task": task})


def said(book, pairs, tasks=(None,)):
    lines = Lines(book)
    return [
        lines.next(book.chapters[0], recipe_on(at, tasks[at % len(tasks)]), pairs[at % len(pairs)])
        for at in range(60)
    ]


@pytest.mark.parametrize("tag", TAGS)
def test_each_pair_of_a_cast_has_short_sentences_in_the_right_script(tag):
    for name in [*CHILDRENS, "general"]:
        table = sentences_in(name, tag)
        if name in THEMES:
            assert set(table) == {pair.name for pair in THEMES[name].cast}
        for line in [line for lines in table.values() for line in lines]:
            assert [one for one in TAGS if re.search(SCRIPTS[one], line)] == [tag], line
            assert len(line) <= 56, line
            assert line.rstrip("”»")[-1] in ".!?؟", line


@pytest.mark.parametrize("language", LOCALES)
def test_a_theme_has_60_sentences_about_its_own_pairs(language):
    for theme in CHILDRENS:
        book = book_of(theme=theme, language=language)
        lines = said(book, THEMES[theme].cast)
        general = map(book.words.spelt, sentences_in("general", book.words.tag)["any"])
        assert not set(lines) & set(general)
        parts = [part for line in lines for part in re.split(r"(?<=[.!?؟]) ", line)]
        parts = [part for part in parts if " " in part and part != "T."]
        assert [part for part in parts if parts.count(part) > 1 and "T." not in part] == []
        assert len(set(lines)) == 60


@pytest.mark.parametrize("language", TAGS)
@pytest.mark.parametrize("pair", [None, "t-rex-egg", "scientist-bone"])
def test_nothing_is_repeated_with_one_pair_or_none(language, pair):
    book = book_of(theme="dinosaurs", language=language)
    for tasks in ((None,), ("collect", "avoid")):
        assert len(set(said(book, [pair and pair_named(pair)], tasks))) == 60


def test_an_adults_maze_has_no_sentence():
    assert set(said(book_of(theme="plain"), [None])) == {""}


@pytest.mark.heavy
def test_a_planned_book_tells_each_task_in_new_words_and_names_the_things_that_it_draws():
    entries = Interior(book_of(theme="sea", language="en_us")).entries
    assert len({entry.line for entry in entries}) == 60
    tasks = [entry for entry in entries if "task" in entry.features]
    assert len(tasks) >= 8
    for entry in tasks:
        plate = entry.painter.plate(figure_of(entry), Box(0, 0, 500, 600), False)
        assert plate.task.is_told_by(entry.line)

"""A sheet says in words where the maze starts and ends, and which page is the answer."""

import io

import pypdfium2
import pytest
from cases import further
from PIL import ImageChops

from hedgerow import from_recipe
from hedgerow.engine.language import TAGS, Language
from hedgerow.output.options import FileStyle
from hedgerow.output.pictures.pdf import to_pdf
from hedgerow.output.writers import sheet_of

RECIPES = [
    "18x26/1",
    "4x4/2/start=left",
    "6rings/3",
    "14x14/4/shape=star/start=random",
    "8x8/5/hex/levels=2",
    "12x9/6/start=centre/end=left+top+bottom-right",
    "7x11/7/scene",
    "15x16/8/shape=lion/scene/start=top",
]
MORE = [
    f"{size}/{sheet}/{kind}"
    for sheet in (1, 2, 3)
    for size, kind in [
        ("18x28", "scene/weave=0.5"),
        ("15x15", "shape=frog/scene"),
        ("60x4", "start=random"),
        ("20x20", "shape=octopus/start=random"),
        ("12x12", "triangle/start=right"),
    ]
]


def page_of(recipe, solved=False, **look):
    return sheet_of(from_recipe(recipe)._model, FileStyle(**look)).page(solved)


def rendered(drawing):
    return pypdfium2.PdfDocument(io.BytesIO(to_pdf([drawing])))[0].render(1.5).to_pil().convert("L")


@pytest.mark.parametrize("recipe", [*RECIPES, *further(*MORE)])
@pytest.mark.parametrize("theme", ["hedgehog", "sea", *further("plain")])
@pytest.mark.heavy
def test_both_words_are_legible_and_lie_on_bare_paper_or_ground(recipe, theme):
    language = Language(TAGS[(len(recipe) + len(theme)) % len(TAGS)])
    page = page_of(recipe, True, theme=theme, language=language.tag)
    words = {language.say("start"), language.say("end")}
    signs = [label for label in page.labels if label.text.lstrip("= ") in words]
    assert {label.text.lstrip("= ") for label in signs} == words
    assert min(label.size for label in signs) >= 8
    page.labels = [label for label in page.labels if label not in signs]
    without, least = rendered(page), 190 if "shape" in recipe and "scene" in recipe else 255
    for label in signs:
        page.labels.append(label)
        box = ImageChops.difference(rendered(page), without).getbbox()
        assert without.crop(box).getextrema()[0] >= least, label.text
        page.labels.pop()


def test_wide_corridors_get_larger_words():
    easy, hard = (page_of(recipe).labels[0] for recipe in ("6x8/1", "28x40/1"))
    assert easy.text == hard.text == "Start"
    assert easy.size > 1.5 * hard.size


@pytest.mark.parametrize("look", [{}, {"title": "Class 3"}, {"theme": "sea", "language": "ru"}])
def test_an_answer_says_so_above_a_maze_that_has_not_moved(look):
    question, answer = (page_of("9x9/1", solved, **look) for solved in (False, True))
    word = Language(look.get("language", "en")).say("solution")
    assert min(answer.labels, key=lambda label: label.y).text.startswith(word)
    assert not any(word in label.text for label in question.labels)
    places = {
        (path.x, path.y, path.scale)
        for path in question.paths + answer.paths
        if path.role == "walls"
    }
    assert len(places) == 1


def test_bridges_are_explained_where_there_are_any():
    for recipe, has_bridges in (("16x24/1/scene/weave=1", True), ("7x11/1/scene", False)):
        assert any("bridge" in label.text for label in page_of(recipe).labels) == has_bridges

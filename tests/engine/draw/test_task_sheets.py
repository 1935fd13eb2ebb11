"""A task's sheet, as its PDF and its ink have it."""

import io
import re
from collections import Counter
from itertools import product

import pdfplumber
import pypdfium2
import pytest
from cases import further
from PIL import ImageChops, ImageFilter

from hedgerow import HedgerowError, generate
from hedgerow.engine.draw.alike import like
from hedgerow.engine.draw.scene.worlds import world_of
from hedgerow.engine.draw.style import THEME_NAMES, Style
from hedgerow.engine.draw.task.instruction import wordings
from hedgerow.engine.draw.task.things import things_of
from hedgerow.engine.language import TAGS, Language
from hedgerow.output.options import FileStyle
from hedgerow.output.pictures.pdf import to_pdf
from hedgerow.output.writers import sheet_of

CAPITALS = [
    [f"What is the capital of {country}?", city]
    for country, city in re.findall(
        r"(\w+):(\w+)",
        "Denmark:Copenhagen Peru:Lima Spain:Madrid Egypt:Cairo Italy:Rome Cuba:Havana",
    )
]
FULL = {"theme": "sea", "title": "Monday", "name_line": True}
SHEETS = [
    ({"questions": CAPITALS}, {}),
    ({"task": "times:7", "scene": True}, {"ink": "black"}),
    ({"task": "alphabet:ar"}, {"language": "ar", **FULL}),
    *further(
        ({"task": "times:2-12"}, FULL),
        ({"task": "subtract:100", "paper": "a5"}, {"language": "ar"}),
        ({"task": "count:25", "scene": True}, FULL),
        ({"task": "alphabet:ru:lower", "scene": True}, {"language": "ru"}),
        ({"task": "alphabet:ar", "scene": True}, {"language": "ar"}),
        ({"task": "spell:jumpy,WOW", "ages": 4}, {"style": "rounded"}),
    ),
]


def page_of(maze, solved=False, **looks):
    return sheet_of(maze._model, FileStyle(maze._artwork, **maze._artwork.looks | looks)).page(
        solved
    )


def read(drawing):
    return pdfplumber.open(io.BytesIO(to_pdf([drawing]))).pages[0]


def ink(drawing, paths, labels):
    """Where it is not light, at two pixels to a point."""
    drawing.paths, drawing.labels = paths, labels
    image = pypdfium2.PdfDocument(to_pdf([drawing]))[0].render(scale=2).to_pil().convert("L")
    return image.point(lambda grey: 255 * (grey < 190))


def words_on(drawing):
    return " ".join(label.text for label in drawing.labels)


@pytest.mark.parametrize("solved", [False, *further(True)])
@pytest.mark.parametrize(("options", "looks"), SHEETS)
def test_labels_are_legible_and_touch_nothing(options, looks, solved):
    maze = generate(**{"sheet": 5} | options)
    drawing = page_of(maze, solved, **looks)
    labels = [one for one in drawing.labels if one.face == "school" and not one.max_width]
    western = str.maketrans("٠١٢٣٤٥٦٧٨٩", "0123456789")
    shown = " ".join(label.text for label in labels).translate(western)
    assert Counter(shown.split()) == Counter(" ".join(maze.labels).split())
    art = ink(drawing, drawing.paths, [])
    letters = ink(drawing, [], labels).filter(ImageFilter.MaxFilter(3))
    assert letters.getbbox()
    assert not ImageChops.multiply(art, letters).getbbox()
    assert min(letter["size"] for letter in read(drawing).chars) >= 12


def test_younger_children_get_larger_labels():
    pages = [read(page_of(generate(task="count:1", ages=age, sheet=1))) for age in (4, 7, 11)]
    sizes = [page.chars[len(page.chars) // 2]["size"] for page in pages]
    assert sizes[0] > sizes[1] > sizes[2] >= 12


@pytest.mark.parametrize("task", ["times:7", *further("count:3", "collect")])
def test_each_preset_is_printed_and_a_harder_one_has_more_cells(task):
    mazes = [generate(task=task, size=size, sheet=1) for size in ("easy", "medium", "hard")]
    assert mazes[0].cells < mazes[1].cells < mazes[2].cells
    assert all(page_of(maze, **FULL).labels for maze in mazes)


def test_an_arabic_sum_begins_on_the_right():
    maze = generate(task="subtract:9", sheet=2)
    letters = read(page_of(maze, language="ar")).chars
    found = []
    for sign in [one for one in letters if one["text"] == "\u2212"]:
        beside = [
            one
            for one in letters
            if abs(one["x0"] - sign["x0"]) < 1.2 * sign["size"]
            and abs(one["top"] - sign["top"]) < 0.6 * sign["size"]
            and "\u0660" <= one["text"] <= "\u0669"
        ]
        right, left = sorted(beside, key=lambda one: -one["x0"])
        found.append(f"{int(right['text'])} \u2212 {int(left['text'])}")
    assert sorted(found) == sorted(text for text in maze.labels if "\u2212" in text)


def test_the_instruction_is_true_and_has_no_rival():
    maze = generate(task="count:3", sheet=4)
    last = [maze.labels[cell] for cell in maze.solution if maze.labels[cell]][-1]
    words = words_on(page_of(maze, pair="rabbit-carrot"))
    assert f"Count in 3s from 3 to {last} " in words
    assert "rabbit" not in words


def test_a_language_chooses_the_alphabet_and_another_sheet_names_it():
    russian = generate(task="alphabet", language="ru", sheet=1)
    assert "от «А» до" in words_on(page_of(russian))
    assert "Иди по буквам" in russian.to_svg()
    assert "the Russian alphabet" in words_on(page_of(russian, language="en"))
    assert "английского" in words_on(page_of(generate(task="alphabet"), language="ru"))
    with pytest.raises(HedgerowError, match="give it to save"):
        generate(language="ru")


def test_a_secret_word_is_on_the_key_alone():
    maze = generate(task="spell:garden:secret", sheet=1)
    assert "garden" not in words_on(page_of(maze)) + str(maze).split("\n+")[0]
    assert "garden" in words_on(page_of(maze, True))


def test_the_first_step_gives_away_no_fork_of_a_word():
    for word, ringed in (("cat", 0), ("rabbit", 1)):  # The longer one has a letter at the start.
        svg = generate(task=f"spell:{word}", sheet=3).to_svg()
        assert (svg.count('class="example"'), svg.count('class="right"')) == (1, ringed)


def test_the_puzzle_rings_one_answer_and_the_key_each_on_its_route():
    maze = generate(task="add:20", sheet=1)
    asked = sum("+" in maze.labels[cell] for cell in maze.solution)
    rings = [maze.to_svg(solution=solved).count('class="right"') for solved in (False, True)]
    assert rings == [1, asked]


@pytest.mark.parametrize("task", ["collect", "avoid"])
def test_things_are_named_in_each_language_and_are_nothing_else_on_the_sheet(task):
    first = generate(task=task, scene=True, sheet=1)._model.recipe
    recipes = [first.on_sheet(sheet) for sheet in range(1, 7)]
    for theme, recipe in product(THEME_NAMES, recipes):
        for pair in Style(theme=theme).own_theme.pairs or [None]:
            style = Style(theme=theme, pair=pair and pair.name)
            things = things_of(recipe, style)
            ends = [pair.start, pair.goal] if pair else []
            alike = {name for thing in things.values() for name in like(thing)}
            assert not alike & set(ends + world_of(recipe, style).art())
            said = {line for tag in TAGS for line in wordings(recipe, Language(tag), things)}
            assert len(said) == 8 * len(TAGS)


@pytest.mark.parametrize(
    ("options", "ending", "looks", "message"),
    [
        ({"width": 20, "height": 30}, "pdf", {}, r"under 12 pt.*keep the size to \d+x\d+"),
        ({}, "pdf", {"paper": "a6"}, "under 12 pt.*larger paper"),
        ({"paper": "a6"}, "pdf", {}, "does not fit at 12 pt"),
        ({}, "pdf", {"style": "corridor"}, "no room"),
        *[({}, name, {}, "cannot show a task") for name in ("gif", "csv", "stl", "edges")],
    ],
)
def test_what_would_lose_the_labels_is_refused(tmp_path, options, ending, looks, message):
    with pytest.raises(HedgerowError, match=message):
        generate(task="times:7", sheet=1, **options).save(tmp_path / f"a.{ending}", **looks)
    assert not list(tmp_path.iterdir())


def test_a_question_that_cannot_be_printed_is_named(tmp_path):
    with pytest.raises(HedgerowError, match="in the row of 'Long'"):
        generate(questions=[*CAPITALS, ["Long", "W" * 20]], paper="a6")
    with pytest.raises(HedgerowError, match="question 'Water'"):
        generate(questions=[*CAPITALS, ["Water", "水"]], sheet=1).save(tmp_path / "a.pdf")


@pytest.mark.parametrize(
    ("options", "looks"), [({"scene": True}, FULL), *further(({"paper": "a5"}, {}))]
)
def test_questions_too_long_for_their_cells_are_listed_by_number_and_letter(options, looks):
    rows = [*CAPITALS, ["What is the capital of Ivory Coast?", "Yamoussoukro"]]
    maze = generate(questions=rows, sheet=1, **options)
    drawing = page_of(maze, **looks)
    labels = [one for one in drawing.labels if one.face == "school" and not one.max_width]
    cells = [cell for cell, text in enumerate(maze.labels) if text]
    marks, listed = dict(zip(cells, labels, strict=False)), labels[len(cells) :]
    asked = [cell for cell in cells if maze.labels[cell].endswith("?")]
    assert len(asked) >= 4
    for fork in asked:
        beside = sorted(marks.keys() & maze.neighbours(fork))
        answers = " ".join(f"{marks[cell].text}) {maze.labels[cell]}" for cell in beside)
        row = f"{marks[fork].text}) {maze.labels[fork]} {answers}"
        assert row in " ".join(label.text for label in listed)
    assert min(label.size for label in labels) >= 12
    art = ink(drawing, drawing.paths, [])
    assert not ImageChops.multiply(art, ink(drawing, [], listed)).getbbox()


def test_a_picture_grows_for_its_labels():
    svg = generate(14, 20, task="times:7", sheet=1).to_svg()
    assert min(map(float, re.findall(r'font-size="([\d.]+)"[^>]*"school"', svg))) >= 12


def test_text_has_each_label_and_no_solver_pretends():
    maze = generate(task="times:7", sheet=1)
    drawn = re.findall(r"\d+(?: × \d+)?", str(maze))
    assert drawn == [text for text in maze.labels if text]
    listed = generate(questions=CAPITALS, sheet=1)
    assert re.findall(r"(?m)^\w\w: (.*)", str(listed)) == [text for text in listed.labels if text]
    with pytest.raises(HedgerowError, match="cannot do a task"):
        maze.solving("a-star")

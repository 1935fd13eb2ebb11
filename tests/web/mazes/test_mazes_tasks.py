"""Choosing a task, and pasting questions."""

import json
import re

import pypdfium2
import pytest
from cases import further
from pages import PHONE, assert_accessible, button, choose, download, field, upload
from playwright.sync_api import expect

from hedgerow import from_recipe, generate

ROWS = [
    ["<script>", '"so"'],
    ["1/2 + 1/4", "3/4", "2/6"],
    ["a&b=#c", "it's"],
    ["مصر", "القاهرة"],
    ["%20 _41", "</b>\\"],
]
PASTED = '<script>\t"""so"""\n1/2 + 1/4\t3/4\t2/6\na&b=#c\tit\'s\nمصر\tالقاهرة\n%20 _41\t</b>\\'


def pick(page, name):
    button(page, "Tasks").click()
    page.get_by_role("radio", name=name, exact=True).check()


def shown_maze(page, part):
    """The maze on screen, once its recipe has this part."""
    expect(page).to_have_url(re.compile(re.escape(part)))
    expect(page.locator("#paper:not([aria-busy], .refused)")).to_be_visible()
    return from_recipe(page.url)


def test_under_ten_taps_give_times_tables_in_three_levels_for_a_class(visit):
    page = visit(**PHONE | {"viewport": {"width": 390, "height": 844}})
    page.evaluate("taps = 0; addEventListener('pointerdown', () => taps++, true)")
    button(page, "Tasks").tap()
    page.get_by_role("radio", name="Times tables").tap()
    page.select_option("#ages", label="Age 8")  # Two taps, in the phone's own list.
    page.get_by_text("Class set", exact=True).tap()
    for name in ("28", "Three levels", "Two to a page"):
        field(page, name).tap()
    with page.expect_download(timeout=120_000) as event:
        button(page, "Download class set").tap()
    assert page.evaluate("taps") + 2 == 9
    assert_accessible(page)
    with pypdfium2.PdfDocument(event.value.path()) as pdf:
        texts = [one.get_textpage().get_text_range() for one in pdf]
    assert [text.count("Name") for text in texts[:15]] == [2] * 14 + [0]
    for text in texts[:14]:
        mazes = [from_recipe(foot) for foot in re.findall(r"again: [\d-]+", text)]
        sums = [label for maze in mazes for label in maze.labels if "×" in label]
        assert len(mazes) == 2
        assert len(sums) >= 6
        assert sorted(re.findall(r"\d+ × \d+", text)) == sorted(sums)
    key = " ".join(texts[14:])
    assert [key.count(word) for word in ("easier", "middle", "harder")] == [9, 10, 9]


@pytest.mark.parametrize(
    ("name", "edits", "task"),
    [
        ("Counting", {"From": "20", "To": "1"}, "count:1:from:20:to:1"),
        ("Spelling", {"A word, or several": "cat, dog"}, "spell:cat,dog"),
        ("Times tables", {"7": True, "8": True}, "times:7,8"),
        *further(
            ("Alphabet", {"а б в": True}, "alphabet:ru:lower"),
            ("Adding", {}, "add:20"),
            ("Subtracting", {"100": True}, "subtract:100"),
            ("Collect", {}, "collect"),
            ("Avoid", {}, "avoid"),
        ),
    ],
)
def test_a_task_comes_back_from_its_foot_with_its_controls(revisit, name, edits, task):
    page = revisit("#18x26/7")
    pick(page, name)
    controls = {page.locator("#tasks").get_by_label(key, exact=True): edits[key] for key in edits}
    for control, value in controls.items():
        control.check() if value is True else control.fill(value)
    maze = generate(task=task, sheet=7)
    assert shown_maze(page, f"task={task}").recipe == maze.recipe
    foot = re.search(r"again: [\d-]+", page.locator("#paper").text_content())[0]
    page = revisit("#18x26/8")
    expect(page.locator("#tasks")).to_be_hidden()
    page.evaluate(
        "document.querySelectorAll('#tasks [type=text]').forEach((one) => one.value = '')"
    )
    choose(page)
    page.fill("#caption", foot)
    button(page, "Find sheet").click()
    assert shown_maze(page, f"task={task}").recipe == maze.recipe
    for control, value in controls.items():
        expect(control).to_be_checked() if value is True else expect(control).to_have_value(value)


def test_a_task_puts_other_choices_away_and_gives_them_back(revisit):
    page = revisit("#18x26/7/hex/prim/braid=1")
    pick(page, "Avoid")
    assert shown_maze(page, "task=").recipe == generate(task="avoid", sheet=7).recipe
    for part in ("#kinds", "#method", "#presets", "#tricky", "#to-shapes"):
        expect(page.locator(part)).to_be_hidden()
    field(page, "Scene").check()
    assert shown_maze(page, "scene").recipe == generate(task="avoid", scene=True, sheet=7).recipe
    field(page, "Walls").check()
    button(page, "No task").click()
    before = generate(size="medium", grid="hex", algorithm="prim", braid=1, sheet=7)
    assert shown_maze(page, "braid").recipe == before.recipe
    expect(page.locator("#tasks")).to_be_hidden()


def test_a_size_with_no_room_for_labels_is_settled(revisit):
    page = revisit("#18x26/7")
    pick(page, "Adding")
    fitting = shown_maze(page, "task=add").recipe
    page.fill("#width", "25")
    page.fill("#height", "25")
    button(page, "Create maze").click()
    expect(page.locator("#notice")).to_contain_text("too small for a child")
    button(page, "Use a size that suits the task").click()
    assert shown_maze(page, fitting).recipe == fitting
    page.evaluate("location.hash = '25x25/7/task=add:20'")
    expect(page.locator("#notice")).to_contain_text("not the link's maze")


def test_questions_stay_text_in_the_link_the_file_and_on_another_device(revisit, visit):
    page = revisit("#18x26/7")
    pick(page, "My questions")
    page.fill("#task-questions", PASTED)
    maze = generate(questions=ROWS, sheet=7)
    assert shown_maze(page, maze.recipe).labels == maze.labels
    assert set(page.locator("#paper text").all_text_contents()) >= {"<script>", '"so"', "</b>\\"}
    foot = re.search(r"again: [\d-]+", page.locator("#paper").text_content())[0]
    saved = (choose(page), download(page, "Save maze (JSON)"))[1]
    assert json.loads(saved)["labels"] == list(maze.labels)

    other = visit("#" + page.url.partition("#")[2])
    expect(other.locator("#task-questions")).to_have_value("Question\tAnswer\n" + PASTED)
    other.select_option("#task-level", "5")
    assert shown_maze(other, "challenge=5").recipe.endswith(maze.recipe.partition("/7")[2])
    choose(other)
    other.fill("#caption", foot)
    button(other, "Find sheet").click()
    assert shown_maze(other, maze.recipe).recipe == maze.recipe
    other.fill("#task-questions", "")
    shown_maze(other, "_46rance")
    button(other, "Find sheet").click()
    expect(other.locator("#caption-error")).to_contain_text("needs its own questions")
    upload(other, "Open a saved maze", saved)
    assert shown_maze(other, maze.recipe).recipe == maze.recipe


def test_a_bad_row_is_named_in_her_language_and_her_text_stays(visit):
    page = visit("?lang=ru#18x26/7")
    button(page, "Задания").click()
    page.get_by_role("radio", name="Мои вопросы").check()
    box, error = page.locator("#task-questions"), page.locator("#task-questions-error")
    table = "Столицы\n\nВопрос;Ответ\nА;1\nБ;2\nВ;3\nГ;4\nБ;5"
    files = page.locator("#task-file")
    files.set_input_files({"name": "a.csv", "mimeType": "", "buffer": table.encode("utf-16")})
    expect(error).to_contain_text("Строка 8 повторяет вопрос из строки 5")
    page.click("#pdf")
    expect(box).to_be_focused()
    files.set_input_files({"name": "a.csv", "mimeType": "", "buffer": table.encode("cp1251")})
    expect(error).to_contain_text("CSV UTF-8")
    expect(box).to_have_value(table)
    box.fill(table.replace("Б;5", "Ш" * 40 + ";5"))
    expect(error).to_contain_text(re.compile("В строке 8 .* не помещается"))
    page.select_option("#language", "ar")
    expect(error).to_contain_text("في الصف 8")
    box.fill("")
    assert "القاهرة" in shown_maze(page, "start=top-right").labels
    expect(error).to_be_empty()

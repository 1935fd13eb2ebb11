"""A task on the mazes page: its sheet is the command's, and it is walked by its rules."""

import io

import pdfplumber
from pages import assert_accessible, download
from playwright.sync_api import expect

from hedgerow import generate

KEYS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}


def test_a_wrong_answer_is_told_and_the_right_ones_win(visit):
    maze = generate(task="times:7", sheet=3)
    route, grid = maze.solution, maze._model.grid
    page = visit(f"#{maze.recipe}")
    expect(page.locator("#paper")).to_contain_text("At each sign")
    expect(page.locator("#watch")).to_be_hidden()
    page.click("#walk")
    status = page.locator("#stage-status")
    expect(status).to_contain_text("At each sign")
    assert not page.locator("#scene .right").count()

    def step(cell, other):
        (x, y), (a, b) = [grid.tiling.position(grid.place(one)) for one in (cell, other)]
        page.keyboard.press(KEYS[a - x, b - y])

    for before, cell, after in zip((-1, *route), route, route[1:], strict=False):
        for wrong in set(maze.neighbours(cell)) - {before, after}:
            expect(status).to_have_text(maze.labels[cell])
            expect(page.locator("#ways")).to_contain_text(maze.labels[after])
            step(cell, wrong)
            expect(status).to_contain_text(f"the answer is not {maze.labels[wrong]}.")
        step(cell, after)
    expect(status).to_contain_text("Well done")
    assert_accessible(page)


def test_the_pages_arabic_pdf_has_the_commands_letters(visit, tmp_path):
    maze = generate(task="subtract:20", scene=True, sheet=3)
    maze.save(tmp_path / "a.pdf", language="ar")
    page = visit(f"?lang=ar#{maze.recipe}")
    expect(page.locator("#paper")).to_contain_text("لافتة")
    files = [io.BytesIO(download(page, page.inner_text("#pdf"))), tmp_path / "a.pdf"]
    ours, theirs = [
        [(one["text"], round(one["x0"]), round(one["top"])) for one in pdf.pages[0].chars]
        for pdf in map(pdfplumber.open, files)
    ]
    assert ours == theirs

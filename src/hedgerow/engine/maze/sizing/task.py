"""The size of a task's maze, from the age and the paper. The figures are a judgement.

A title or a theme never changes a maze, so its labels should stay legible on the fullest sheet.
Where no size allows that, they are legible on a usual one.
"""

from __future__ import annotations

from ...core.errors import clash
from ...core.papers import MM, Paper, paper_points
from ..options import Request
from ..task.fitting import LEAST_SIZE, Fitting, ems, stretch_of
from ..task.quiz import Questions
from .paper_space import corridor_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ..task.base import Task

    Room = tuple[float, float]  # A width and a height, in points.

_USUAL_AGES = {"alphabet": 5, "collect": 6, "avoid": 5, "spell": 6, "times": 8, "questions": 9}
_LABEL_SIZES = (30, 30, 28, 24, 21, 18, 16, 15, 14)  # In points, from age 2 to 10 and over.
_CELL = 1.8  # Times as high as the corridor of a maze with no task.
_PLACES_A_YEAR = 11  # More would take too long, and a count would outrun the child's numbers.
_MOST_COLUMNS = 20
_SAMPLES = 5
_OVER_A_LIST = [(7, 6), (8, 5)]  # Low mazes between walls, which leave room for it.
_LIST_HEIGHT = 100  # Of a short list of questions.
_LIST_INDENT = 3  # In ems.
_WORD_HEIGHT = 28  # Of the word to spell, on a part of a page.


def usual_age(task: Task) -> int:
    if task.kind == "count":
        return 5 if len(task.longest) < 3 else 7
    return _USUAL_AGES.get(task.kind, 6 if len(task.longest) <= len("10 + 10") else 7)


def task_size(
    task: Task, given: Mapping[str, object], has_roads: bool, is_listed: bool = False
) -> tuple[int, int]:
    """The most cells that suit the age, or else the largest labels among enough cells.

    ``given`` is the request of `sizing.plan`. It has the cells' ``room`` on a part of a page.
    Questions that fit no cell are listed under the maze, which then has as few cells as it can.
    """
    age = Request.ages.read(given["ages"])[0] if "ages" in given else usual_age(task)
    paper = paper_points(Paper("paper").read(given.get("paper", "a4")))
    usual, full = _rooms(min(paper), max(paper), has_roads)
    part: Any = given.get("room")
    if part:
        usual = full = (part[0], part[1] - (_WORD_HEIGHT if task.kind == "spell" else 0))
    texts, needed = _samples(task), task.least_places(has_roads, bool(part))
    most = max(needed, 3 * task.steps) * 1.3 if task.steps else _PLACES_A_YEAR * age
    if is_listed:
        texts, most, needed = ["10"], 0, task.least_places(True) if has_roads else needed
        usual, full = [(wide, high - _LIST_HEIGHT) for wide, high in (usual, full)]
    most *= 2 if has_roads and (task.may_stop or not task.steps) else 1
    zoom = min(0.2 + min(paper) / 750, 1)  # On small paper, an age's sizes would leave few cells.
    zoom = max(zoom, 0.8) if part else zoom  # A compact sheet has more room than its paper says.
    spans: dict[float, float] = {}
    ranked = []
    shapes = _shapes(usual, task.asks, has_roads)
    for columns, rows in _OVER_A_LIST if is_listed and not has_roads else shapes:
        if columns * rows < needed:
            continue
        stretch = stretch_of(columns, rows) if task.asks and not has_roads else 1
        if stretch not in spans:
            spans[stretch] = Fitting(task.asks, has_roads, stretch).span(texts)
        wide, high = _extent(columns, rows / stretch, has_roads)
        pitch, least = [min(a / wide, b / high) for a, b in (usual, full)]
        size = pitch / spans[stretch]
        is_safe = least / spans[stretch] >= LEAST_SIZE
        suits = size >= zoom * _LABEL_SIZES[min(age, 10) - 2] and columns * rows <= most
        suits = suits and is_safe and pitch / stretch >= zoom * _CELL * corridor_for(age) * MM
        if size >= LEAST_SIZE:
            ranked.append(
                (
                    is_safe,
                    suits,
                    columns * rows if suits else (pitch + least) / spans[stretch],
                    columns,
                    rows,
                )
            )
    widest = max([0.0] + [ems(word) for text in texts for word in text.split()])
    has_line = (widest + _LIST_INDENT) * LEAST_SIZE <= usual[0]
    if not ranked and task.may_be_listed(has_roads) and has_line and not is_listed:
        return task_size(task, given, has_roads, True)
    if not ranked:
        raise _no_room(task, has_roads, bool(part))
    return max(ranked)[3:]


def label_size(
    task: Task, paper: Room, has_roads: bool, size: tuple[int, int], is_listed: bool = False
) -> float:
    """In points, on a usual sheet. Questions that are listed leave only a number in each cell."""
    (columns, rows), (width, height) = size, _rooms(paper[0], paper[1], has_roads)[0]
    stretch = stretch_of(columns, rows) if task.asks and not has_roads else 1
    wide, high = _extent(columns, rows / stretch, has_roads)
    pitch = min(width / wide, (height - (_LIST_HEIGHT if is_listed else 0)) / high)
    return pitch / Fitting(task.asks, has_roads, stretch).span(
        ["10"] if is_listed else _samples(task)
    )


def sizes_on(task: Task, paper: Room, has_roads: bool) -> list[tuple[float, int, int]]:
    """Each size that holds a task and fills the paper, after the size of its labels."""
    shapes = _shapes(_rooms(paper[0], paper[1], has_roads)[0], task.asks, has_roads)
    least = task.least_places(has_roads)
    sizes = [
        (label_size(task, paper, has_roads, (a, b)), a, b) for a, b in shapes if a * b >= least
    ]
    return [one for one in sizes if one[0] >= LEAST_SIZE]


def _rooms(width: float, height: float, has_roads: bool) -> list[tuple[float, float]]:
    """For the cells of a usual sheet, and of one that has a theme, a title and a name line."""
    if has_roads:
        return [(width - 50, height - 150), (width - 60, height - 250)]
    return [
        (width - 80, height - 130 - 0.2 * width),
        (0.9 * width - 55, height - 225 - 0.18 * width),
    ]


def _shapes(room: tuple[float, float], asks: bool, has_roads: bool) -> list[tuple[int, int]]:
    """Columns and rows that about fill a room. Between walls, questions may have wide cells."""
    shapes = []
    for columns in range(5 if has_roads else 4, _MOST_COLUMNS):
        rows = columns * room[1] / room[0]
        least = int((rows + 0.3) / 0.866 if has_roads else rows)
        most = int(2 * rows) + 3 if asks and not has_roads else max(least + 1, columns)
        shapes += [(columns, count) for count in range(max(least - 1, columns), most + 1)]
    return shapes


def _extent(columns: int, rows: float, has_roads: bool) -> tuple[float, float]:
    """In pitches. A scene has hexagons, and some ground round them."""
    if not has_roads:
        return columns, rows
    ground = 0.32 + 0.024 * columns
    return columns + 0.5 + ground, 0.866 * rows + 0.29 + ground


def _samples(task: Task) -> list[str]:
    """The texts that take the most room: the longest, and those with the longest words."""
    if not isinstance(task, Questions):
        return [] if task.things else [task.longest]
    texts = {text for row in task.rows for text in row}
    longest = sorted([(ems(text), text) for text in texts])
    widest = sorted([(max(map(ems, text.split())), text) for text in texts])
    return [text for _, text in longest[-_SAMPLES:] + widest[-_SAMPLES:]]


def _no_room(task: Task, has_roads: bool, is_part: bool) -> Exception:
    text = task.longest
    name, remedies = task.text, "choose fewer mazes to a page" if is_part else "use larger paper"
    if isinstance(task, Questions):
        fitting = Fitting(True, has_roads, 1.6)
        text = max([(fitting.span([text]), text) for text in _samples(task)])[1]
        name, remedies = task.naming(text), "shorten it, or " + remedies
    problem = f"{name} does not fit" + ("" if task.things else f" at {LEAST_SIZE} pt")
    remedies += ", or no scene" if has_roads else ""
    return clash("labels", f"{problem}: {remedies}", text=text)

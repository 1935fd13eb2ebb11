"""The size of a task's maze, from the age and the paper. The figures are a judgement.

A title or a theme never changes a maze, so its labels must stay legible on the fullest sheet.
"""

from __future__ import annotations

from ...core.errors import clash
from ...core.papers import MM, Paper, paper_points
from ..options import Request
from ..paper_space import corridor_for
from .fitting import LEAST_SIZE, span_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from .base import Task

_USUAL_AGES = {"alphabet": 5, "collect": 6, "avoid": 5, "spell": 6, "times": 8, "questions": 9}
_LABEL_SIZES = (30, 30, 28, 24, 21, 18, 16, 15, 14)  # In points, from age 2 to 10 and over.
_LEAST_PICTURE = 26  # In points: the pitch at which a thing can still be told.
_STEP = 0.97  # By this the cells shrink, until there are as many as the task needs.
_ROOMY = 1.3  # A route of known length gets so many times the places that it needs.


def usual_age(task: Task) -> int:
    if task.kind == "count":
        return 5 if task.step == 1 else 7
    return _USUAL_AGES.get(task.kind, 6 if len(task.longest) <= len("10 + 10") else 7)


def size_for(task: Task, given: Mapping[str, object], has_roads: bool) -> tuple[int, int]:
    """``given`` is the request of `sizing.plan`."""
    age = Request.ages.read(given["ages"])[0] if "ages" in given else usual_age(task)
    paper = paper_points(Paper("paper").read(given.get("paper", "a4")))
    texts = [one for row in task.rows for one in row] if task.kind == "questions" else []
    span = span_of(texts or [task.longest], has_roads)
    least = _LEAST_PICTURE if task.has_things else LEAST_SIZE * span
    most = _cells(paper, least, has_roads, True)
    needed = task.least_places(has_roads)
    if most[0] * most[1] < needed:
        raise _no_room(task, has_roads)
    pitch = max(corridor_for(age) * MM * 1.8, least, _LABEL_SIZES[min(age, 10) - 2] * span)
    if task.steps:
        pitch = max(paper)
        needed = int(max(needed, min(_ROOMY * needed, 8 * age), _ROOMY * 2 * task.steps))
    while True:
        wide, high = map(min, _cells(paper, pitch, has_roads, False), most)
        if wide * high >= needed or (wide, high) == most:
            return wide, high
        pitch *= _STEP


def _cells(
    paper: tuple[float, float], pitch: float, has_roads: bool, is_full: bool
) -> tuple[int, int]:
    """The columns and the rows on a usual sheet, or on one with a theme, a title and a name line."""
    width, height = min(paper), max(paper)
    if has_roads:
        wide, high = (width - 60) / pitch, (height - (235 if is_full else 160)) / pitch
        return max(int((wide - 0.8) / 1.025), 0), max(int((high - 0.025 * wide - 0.6) / 0.866), 0)
    around = 130 + 0.42 * width if is_full else 110 + 0.25 * width
    return max(int((0.9 * width - 50) / pitch), 0), max(int((height - around) / pitch), 0)


def _no_room(task: Task, has_roads: bool) -> Exception:
    """It names the row that takes the most room."""
    problem = f"{task.text} does not fit on this paper"
    remedies = "use larger paper or fewer mazes to a page"
    if task.kind == "questions":
        _, at = max([(span_of(row, has_roads), at) for at, row in enumerate(task.rows)])
        problem = f"the row of {task.rows[at][0]!r} does not fit on this paper"
        remedies = "shorten its texts, or " + remedies
    problem += "" if task.has_things else f" with labels of {LEAST_SIZE} pt"
    return clash("labels", f"{problem}: {remedies}" + (", or no scene" if has_roads else ""))

"""Walking a maze that has a task. A wrong step is not taken, and the walker is told why."""

from __future__ import annotations

from ..draw.task.instruction import shown_labels
from ..language.tasks import TaskWords
from ..maze.task.things import APPLE, FOX
from .walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..language import Language


class TaskWalk(Walk):
    """A trail never crosses itself, so the only one that may enter the exit is the solution."""

    _refused = -1  # The cell that the latest move could not enter, until that has been told.

    def told(self, language: Language, instruction: str) -> dict[str, object]:
        """What the page says: of the latest move, and of the label on each of the `ways`."""
        maze, words, here = self.maze, TaskWords(language), self.trail[-1]
        texts = shown_labels(maze, language)
        if maze.recipe.task and maze.recipe.task.things:
            texts = [words.say("thing." + text) if text else "" for text in texts]
        if self._refused >= 0:
            fault = self._fault(self._refused)
            left = words.in_digits(str(self._left()))
            status = words.say(fault, left if fault == "wrong.collect" else texts[self._refused])
        elif self.has_won():
            status = words.say("won")
        else:
            status = texts[here] if here in maze.answers else instruction
        self._refused = -1
        return {"status": status, "labels": [texts[cell] for cell, _ in self.ways()]}

    def _enter(self, cell: int) -> None:
        if self._refused >= 0 or self.has_won():
            return
        if cell not in self.trail and self._fault(cell):
            self._refused = cell
        else:
            super()._enter(cell)

    def _fault(self, cell: int) -> str:
        """The key of the words for what is wrong with a step to a new cell, if anything is."""
        maze, task, label = self.maze, self.maze.recipe.task, self.maze.labels[cell]
        if maze.answers.get(self.trail[-1], cell) != cell:
            return "wrong.answer"
        if task and task.things and label == FOX:
            return "wrong.avoid"
        if task and task.is_sequence and label:
            due = [maze.labels[one] for one in maze.solution() if maze.labels[one]]
            done = len([one for one in self.trail if maze.labels[one]])
            if due[done : done + 1] != [label]:
                return "wrong.sequence"
        if cell in maze.exits and self.trail + [cell] != list(maze.solution()):
            return "wrong.collect" if task and task.things else "wrong.end"
        return ""

    def _left(self) -> int:
        labels = self.maze.labels
        return labels.count(APPLE) - [labels[cell] for cell in self.trail].count(APPLE)

"""The sentence that tells a child what to do, and the other texts of a task as she sees them."""

from __future__ import annotations

from ...language.tasks import TaskWords
from ...maze.task.quiz import Questions, Sums
from ...maze.task.sequences import Alphabet, Count, Spell
from ...maze.task.things import APPLE, FOX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...language import Language
    from ...maze.model import Maze
    from ...maze.recipe import Recipe

_WORDINGS = 8


def shown_labels(maze: Maze, language: Language) -> list[str]:
    """Our own numbers are in the language's digits. A user's words stay as she wrote them."""
    if isinstance(maze.recipe.task, (Count, Sums)):
        return list(map(TaskWords(language).in_digits, maze.labels))
    return list(maze.labels)


def instruction(
    maze: Maze, language: Language, things: dict[str, str], is_listed: bool = False
) -> str:
    """``things`` has the picture for each label, as `things_of` gives it."""
    task, words = maze.recipe.task, TaskWords(language)
    met = [maze.labels[cell] for cell in maze.solution() if maze.labels[cell]]
    if isinstance(task, Count):
        key = ("count.back" if task.is_backwards else "count") + (".one" if task.step == 1 else "")
        return words.in_digits(words.say(key, str(task.step), met[0], met[-1]))
    if isinstance(task, Alphabet):
        key = "alphabet" if task.language == language.tag else "alphabet." + task.language
        return words.say(key, met[0], met[-1])
    if isinstance(task, Spell):
        key = "spell.secret" if task.is_secret else "spell"
        return words.say(key + (".many" if len(task.words) > 1 else ""))
    if is_listed:
        return words.say("questions.listed")
    if maze.answers:
        return words.say("questions" if isinstance(task, Questions) else "sums")
    return wordings(maze.recipe, language, things)[0]


def wordings(recipe: Recipe, language: Language, things: dict[str, str]) -> list[str]:
    """The ways to say what to collect or to avoid, a sheet's own first. Other tasks have none."""
    if not (recipe.task and recipe.task.things):
        return []
    words, kind = TaskWords(language), recipe.task.kind
    name = words.say("all." + things[APPLE] if kind == "collect" else "any." + things[FOX])
    return [words.say(f"{kind}.{at}" if at else kind, name) for at in range(_WORDINGS)]


def word_above(maze: Maze, solved: bool) -> str:
    """What is to be spelt, or a blank for each of its letters while it is a secret."""
    task = maze.recipe.task
    if not isinstance(task, Spell):
        return ""
    if task.is_secret and (maze.trail or not solved):
        return " · ".join([" ".join("_" * len(word)) for word in task.words])
    return " · ".join(task.words)


def own_texts(task: object) -> list[tuple[str, str]]:
    """What the user wrote, each with the name by which a message can point to it."""
    if isinstance(task, Questions):
        return [(f"question {row[0]!r}", " ".join(row)) for row in task.rows]
    return [("word", " ".join(task.words))] if isinstance(task, Spell) else []

"""The sentence that tells a child what to do."""

from __future__ import annotations

from ...language.tasks import TaskWords

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...language import Language
    from ...maze.model import Maze


def shown_labels(maze: Maze, language: Language) -> list[str]:
    """Our own numbers are in the language's digits. A user's words stay as she wrote them."""
    if maze.recipe.task.kind in ("questions", "spell"):
        return list(maze.labels)
    return list(map(TaskWords(language).in_digits, maze.labels))


def instruction(maze: Maze, language: Language, things: dict[str, str]) -> str:
    """``things`` has the picture for each label, as `things_of` gives it."""
    task, words = maze.recipe.task, TaskWords(language)
    if task.kind == "collect":
        return words.say("collect", words.say("all." + things["apple"]))
    if task.kind == "avoid":
        return words.say("avoid", words.say("any." + things["fox"]))
    if task.asks:
        return words.say("questions" if task.kind == "questions" else "sums")
    if task.kind == "spell":
        key = "spell.secret" if task.is_secret else "spell"
        return words.say(key + (".many" if len(task.words) > 1 else ""))
    met = [maze.labels[cell] for cell in maze.solution() if maze.labels[cell]]
    if task.kind == "alphabet":
        return words.say("alphabet", met[0], met[-1])
    key = ("count.back" if task.is_backwards else "count") + (".one" if task.step == 1 else "")
    return words.in_digits(words.say(key, str(task.step), met[0], met[-1]))


def word_above(maze: Maze, solved: bool) -> str:
    """What is to be spelt, or a blank for each of its letters while it is a secret."""
    task = maze.recipe.task
    if task.kind != "spell":
        return ""
    if task.is_secret and not solved:
        return " · ".join([" ".join("_" * len(word)) for word in task.words])
    return " · ".join(task.words)

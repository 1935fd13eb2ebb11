"""Between a recipe's task and the controls of `web/tasks/`, whose values are its choices."""

from __future__ import annotations

from ..core.errors import Clash, HedgerowError
from ..core.values import is_digits, plain
from ..maze.task.reading import read_task
from ..maze.task.table import read_questions, row_with

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The field that holds the cause of a task's refusal.
_FIELDS = {"count": "last", "spell": "words", "questions": "questions"}


def options_of(choices: dict[str, str]) -> dict[str, object]:
    """The recipe's ``options``, and for a spec the ``rows`` of questions. Or else a `_refusal`."""
    kind = choices["kind"]
    for end in ("first", "last"):
        if choices.get(end, "").strip() and not is_digits(plain(choices[end])):
            return _refusal(end, "number", {})
    try:
        if kind == "questions":
            # With a line's end, it is never taken for a recipe's form.
            questions = read_questions(choices["questions"] + "\n")
            return {"options": {"questions": questions.text}, "rows": questions.rows}
        return {"options": {"task": read_task(_text_of(choices)).text}}
    except Clash as error:
        return _refusal(_FIELDS[kind], error.key, error.nearest)
    except HedgerowError:
        return _refusal(_FIELDS[kind], "unreadable", {})


def _refusal(field: str, problem: str, blanks: dict[str, str]) -> dict[str, object]:
    return {"field": field, "problem": problem, "blanks": blanks}


def _text_of(choices: dict[str, str]) -> str:
    parts = [choices.get(name, "") for name in ("kind", "step", "letters", "top", "tables")]
    # Among her words, these two are no part of the syntax.
    parts.append(choices.get("words", "").replace("_", "_5f").replace(":", "_3a"))
    ends = [plain(choices.get(name, "")).strip() for name in ("first", "last")]
    if all(ends) and choices.get("back"):  # Their order tells the direction.
        ends = sorted(ends, key=int, reverse=True)
    parts += [word + ":" + end for word, end in zip(("from", "to"), ends) if end]
    parts += [flag for flag in ("back", "secret") if choices.get(flag) and not all(ends)]
    return ":".join([part for part in parts if part])


def choices_of(options: dict[str, Any], headings: list[str], typed: str) -> dict[str, str]:
    """``options`` are a recipe's or a spec's. The same questions stay as they were ``typed``."""
    if options.get("questions"):
        questions = read_questions(options["questions"])
        if options_of({"kind": "questions", "questions": typed}).get("rows") == questions.rows:
            return {"kind": "questions"}
        rows = ["\t".join(map(_cell, row)) for row in [headings] + questions.rows]
        return {"kind": "questions", "questions": "\n".join(rows)}
    if not options.get("task"):
        return {"kind": ""}
    task: Any = read_task(options["task"], options.get("language", "en"))
    kind, _, rest = task.text.partition(":")
    if kind == "count":
        parts = rest.split(":")
        ends = dict(zip(parts, parts[1:]))
        own = {"step": parts[0], "first": ends.get("from", ""), "last": ends.get("to", "")}
        return dict(own, kind=kind, back="1" if task.is_backwards else "")
    if kind == "spell":
        return {
            "kind": kind,
            "words": ", ".join(task.words),
            "secret": "1" if task.is_secret else "",
        }
    if kind == "times":
        return {
            "kind": kind,
            "tables": "mixed" if task.text == read_task("times:mixed").text else rest,
        }
    return (
        {"kind": kind, "letters" if kind == "alphabet" else "top": rest} if rest else {"kind": kind}
    )


def _cell(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def unfit(typed: str, text: str) -> dict[str, object]:
    """The refusal of a text among her questions, for which no maze has room."""
    return _refusal("questions", "unfit", {"row": str(row_with(typed + "\n", text)), "text": text})

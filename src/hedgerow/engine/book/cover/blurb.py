"""The text of a cover's back: the publisher's own, or one that is made from the book's facts."""

from __future__ import annotations

from ...maze.task.quiz import Sums

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .jacket import Jacket

    Paragraph = tuple[str, str]  # Its mark, which is empty, a `BULLET` or a number, and its text.

BULLET = "\u2022"
_SIGNS = "\u2022\u00b7\u2023\u2043\u2219\u25aa\u25a0\u25cf\u25cb\u25e6\u25ba\u27a2\u2713\u2714"
_DASHES = "-*+\u2013"  # Only before a space, or "-5" and "*new*" would be bullets.
_KINDS = ("scene", "shape", "round", "hex", "triangle", "weave", "levels", "hidden")
_RISE = 1.25  # The last third must be so much harder than the first, for the blurb to say so.


def paragraphs_of(blurb: str) -> list[Paragraph]:
    """A list that was pasted as one line is parted again."""
    paragraphs = []
    lines = blurb.split("\n")
    # Several lines that each begin with a dash are a list, with a space or without.
    tight = [
        line for line in lines if (line[0] in "-*" and line.count(line[0]) == 1) or line[0] == "-"
    ]
    for line in lines:
        head, _, rest = line.partition(" ")
        is_tight = len(tight) > 1 and line in tight and not line[1:2].isdigit()
        if line[0] in _SIGNS or is_tight or (len(head) == 1 and head in _DASHES):
            parts = [part.strip() for part in line[1:].split(BULLET)]
            paragraphs += [(BULLET, part) for part in parts if part]
        elif rest and len(head) < 4 and head[-1] in ".)" and head[:-1].isdigit():
            paragraphs.append((head, rest))
        else:
            paragraphs.append(("", line))
    return paragraphs


def usual_blurb(jacket: Jacket) -> list[Paragraph]:
    """Its first paragraph is a headline. Each bullet is read from the book's own mazes."""
    book, words, entries = jacket.book, jacket.words, jacket.design.entries
    voice = "young" if jacket.is_for_children else "quiet"
    count = f"{jacket.count} {jacket.noun}"
    facts = [words.say("for ages", count, jacket.ages) if jacket.ages else count]
    facts = [words.say("for adults", count)] if jacket.is_for_adults else facts
    facts += _practice(jacket)
    found = {kind for entry in entries for kind in entry.features}
    found |= {entry.recipe().grid for entry in entries if "grid" in entry.features}
    found -= {"scene", "shape"}
    for one in entries:
        kind = "shape" if one.shape else "scene" if "scene" in one.features else ""
        found.add("hidden" if one.is_hidden else "round" if one.is_round else kind)
    kinds = [words.say("kind." + kind) for kind in _KINDS if kind in found]
    facts += [words.say("kinds", _listed(jacket, kinds))] if len(kinds) > 1 else []
    third = max(len(entries) // 3, 1)
    first, last = [
        sum([one.hardness for one in some]) for some in (entries[:third], entries[-third:])
    ]
    facts += [words.by_turns("rising", book.sheet)] if last >= _RISE * first else []
    facts += [words.say("colour")] if book.colour and jacket.is_for_children else []
    facts.append(words.by_turns("answers", book.sheet))
    if any(page.role == "certificate" for page in jacket.design.pages):
        facts.append(words.say("certificate"))
    is_learning = jacket.is_workbook and jacket.is_for_children
    opening = [words.by_turns("learning" if is_learning else voice, book.sheet)]
    if book.theme.pairs and all(one.theme == book.theme.name for one in book.chapters):
        opening.append(words.say("theme." + book.theme.name))
    end = words.by_turns(voice + ".end", book.sheet)
    return [("", text) for text in opening] + [(BULLET, fact) for fact in facts] + [("", end)]


def _practice(jacket: Jacket) -> list[str]:
    say, entries = jacket.say, jacket.design.entries
    found = [one.recipe().task for one in entries if {"task", "questions"} & set(one.features)]
    tasks = [task for task in found if task]
    names = [say("task." + kind) for kind in sorted({task.kind for task in tasks})]
    facts = [say("tasks", _listed(jacket, names))] if names else []
    sums = [task for task in tasks if isinstance(task, Sums)]
    tables = sorted({number for task in sums if task.kind == "times" for number in task.numbers})
    if len(tables) > 3 and tables[-1] - tables[0] == len(tables) - 1:
        facts.append(say("tables", f"{tables[0]}\u2013{tables[-1]}"))
    elif tables:
        facts.append(say("tables", _listed(jacket, [str(one) for one in tables])))
    elif sums and len(sums) == len(tasks):
        facts.append(say("within", max([task.numbers[0] for task in sums])))
    return facts


def _listed(jacket: Jacket, names: list[str]) -> str:
    text = names[0]
    for at, name in enumerate(names[1:], 2):
        text = jacket.say("and" if at == len(names) else "comma", text, name)
    return text

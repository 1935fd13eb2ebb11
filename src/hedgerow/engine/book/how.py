"""The page that tells how to play. It has the rules that this book needs, with solved examples."""

from __future__ import annotations

from ..draw.task.instruction import shown_labels
from ..maze.making import build
from ..maze.parse import read_recipe
from .design import task_of
from .frames import Box
from .options import OF_MAZES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .design import Design
    from .typesetting import Typesetter

# The example of each rule that has one. A rule's name is its key under "how.".
_EXAMPLES = {
    "lead": "7x5/9",
    "plain": "9x6/9",
    "young": "6x4/14/wilson",
    "roads": "8x6/3/scene",
    "weave": "6x4/9/weave=0.5",
    "times": "7x5/3/task=times:2",
    "add": "7x5/3/task=add:10",
    "subtract": "7x5/3/task=subtract:10",
    "questions": "7x5/3/task=add:10",
    "count": "6x4/3/task=count:1",
    "alphabet": "6x4/3/task=alphabet:{}",
    "spell": "6x4/3/task=spell:{}",
    "collect": "6x4/3/task=collect",
    "avoid": "6x4/3/task=avoid",
}
_WITH_SIGNS = ("times", "add", "subtract", "questions")
_THINGS = ("collect", "avoid")
_MOST_EXAMPLES = 4
_CAPTION = 5  # The room for a rule under its example, in units.
_TALLEST = 0.75  # An example's height, over its width.
_LEAST_CARD = (140, 110)  # In points: an example with its rule below it.
_LEAST_LESSON = (220, 200)  # The same, if it has labels to read.


def how_to_play(design: Design, setter: Typesetter, box: Box) -> None:
    """A rule stands under its example if there is room, or else in the text below."""
    unit, rules = design.unit, _rules(design)
    box = design.heading(setter, design.say("how"), box).less(0.3 * unit, 0)
    shown = [rule for rule in rules if rule in _EXAMPLES][:_MOST_EXAMPLES]
    while True:
        notes = [_text(design, rule) for rule in rules if rule not in shown]
        height = setter.height(notes, box.width, 1.15 * unit)
        cards = _cards(design, box.less(0, height + 1.5 * unit), len(shown))
        if all(_fits(rule, card) for rule, card in zip(shown, cards)):
            break
        shown.pop()
    y = box.top
    for at, (rule, card) in enumerate(zip(shown, cards)):
        area = card.less(0, _CAPTION * unit)
        design.illustrate(setter, _example(design, rule), area, at + 1)
        below = card.less(area.height + 0.4 * unit, -unit)
        setter.block([_text(design, rule)], below, 1.15 * unit, "centre")
        y = card.bottom + 1.4 * unit
    setter.block(notes, box.less(y - box.top, 0), 1.15 * unit, "start")


def _rules(design: Design) -> list[str]:
    """Those with an example come in the order of their claim to room."""
    own = [task_of(entry) for entry in design.entries]
    tasks: list[str] = []
    for kind in [task.kind for task in own if task]:
        is_told = kind in tasks or (kind in _WITH_SIGNS and any(t in _WITH_SIGNS for t in tasks))
        tasks += [] if is_told else [kind]
    bare = [one for one, task in zip(design.entries, own) if not task]
    has_roads = ["scene" in one.features and one.recipe().genre.has_roads for one in bare]
    theme = design.theme
    walls = "young" if theme.pairs else "plain" if theme.is_decorated else "lead"
    rules = [kind for kind in tasks if _is_lesson(kind)]
    rules += (["roads"] if any(has_roads) else []) + ([] if all(has_roads) else [walls])
    rules += ["collect"] if "collect" in tasks else []
    used = {key for entry in design.entries for key in entry.features}
    # An option that some maze uses is explained, if the languages have words for it.
    for key in [option.key for option in OF_MAZES] + ["hidden"]:
        rules += [key] if key in used and "book.how." + key in design.book.words.words else []
    rules += ["avoid"] if "avoid" in tasks else []
    return rules + ["young.stuck" if theme.pairs else "stuck", "dots"]


def _is_lesson(rule: str) -> bool:
    return "task=" in _EXAMPLES[rule] and rule not in _THINGS


def _fits(rule: str, card: Box) -> bool:
    width, height = _LEAST_LESSON if _is_lesson(rule) else _LEAST_CARD
    return card.width >= width and card.height >= height


def _cards(design: Design, box: Box, count: int) -> list[Box]:
    """One or two to a row, whichever shows more. One that is left over stands in the middle."""
    gap, caption = 1.4 * design.unit, _CAPTION * design.unit
    layouts = []
    for columns in (1, 2):
        across = (box.width + gap) / columns
        down = (box.height + gap) / max((count + columns - 1) // columns, 1)
        layouts.append((min(down, _TALLEST * (across - gap) + caption + gap), across, columns))
    down, across, columns = max(layouts)
    cards = []
    for at in range(count):
        column = 1 - at % 2 if design.book.is_rtl else at % 2
        shift = 0 if columns == 1 else 0.5 if at == count - 1 and count % 2 else column
        left, top = box.left + shift * across, box.top + at // columns * down
        cards.append(Box(left, top, across - gap, down - gap))
    return cards


def _example(design: Design, rule: str) -> str:
    word = design.say("how.word") if rule == "spell" else design.book.words.tag
    return _EXAMPLES[rule].format(word) + ("/start=top-right" if design.book.is_rtl else "")


def _text(design: Design, rule: str) -> str:
    if rule == "dots":
        return design.say("how.dots", design.answer_frames[0][0])
    if rule not in _WITH_SIGNS:
        return design.say("how." + rule, design.say("how.word"))
    maze = build(read_recipe(_example(design, rule)))
    sign = next(cell for cell in maze.solution() if cell in maze.answers)
    labels = shown_labels(maze, design.book.words)
    return design.say("how.signs", labels[sign], labels[maze.answers[sign]])

"""Asks the engine for everything that it can tell of a maze. It runs on all three runtimes.

test_runtimes.py adds it to the engine as hedgerow.engine.probe, so it keeps to the engine's rules.
"""

import json
from hashlib import sha256

from hedgerow.engine.core.errors import HedgerowError
from hedgerow.engine.draw.choice import figure_for
from hedgerow.engine.draw.photo import Photo
from hedgerow.engine.draw.sheet import Sheet
from hedgerow.engine.draw.style import Style
from hedgerow.engine.draw.svg import to_svg
from hedgerow.engine.grids.outlines.bitmaps import Bitmap, Chart, Word
from hedgerow.engine.maze.difficulty import difficulty
from hedgerow.engine.maze.document import rebuild, recipe_in, to_json
from hedgerow.engine.maze.making import build
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.engine.maze.sizing import plan
from hedgerow.engine.net.deals import Settings, numbered
from hedgerow.engine.net.parse import read_board, read_puzzle


def maze(text, look=None):
    """Its JSON, the order of its carving and its figures. With a look, its pictures too."""
    made = build(read_recipe(text))
    answer = {"json": "".join(to_json(made)), "order": list(made.order)}
    answer["difficulty"] = difficulty(made)
    if look is not None:
        sheet = Sheet(figure_for(made), Style(**_with_photo(look)))
        answer["pictures"] = [to_svg(sheet.picture(True)), to_svg(sheet.page(False))]
    return answer


def recipe(request, kind="", rows=()):
    """The recipe for a request, and for rows of # and dots if there are any."""

    def planned():
        if kind == "chart":
            return plan(request, 7, Chart("\r\n".join(rows)))
        if kind:
            return plan(request, 7, Bitmap(rows) if kind == "picture" else Word(rows, kind))
        return plan(request, 7)

    return _outcome(planned)


def read(text):
    return _outcome(lambda: build(read_recipe(text)).recipe)


def load(text):
    data = json.loads(text)
    return _outcome(lambda: rebuild(data, recipe_in(data)).recipe)


def pasted(text):
    """The game ID in a text, or its problem and the place of that."""
    try:
        return read_board(text).game_id()
    except HedgerowError as error:
        return [getattr(error, "problem", ""), getattr(error, "details", {}).get("at")]


def pin(kind, *arguments):
    """A name and a digest, for known answers. Nothing of how it is drawn or written goes in."""
    if kind == "level":
        one = read_puzzle(arguments[0])
        number = int(one.number)
        return pin("deal", one.width, one.height, one.wrap, one.grade, one.grid, one.shape, number)
    if kind == "deal":
        settings = Settings(*arguments[:-1])
        dealt = numbered(settings, arguments[-1])
        name = settings.name(arguments[-1])
        facts = [dealt.board.game_id(), dealt.solution, dealt.grade, dealt.par]
    else:
        made = build(
            read_recipe(arguments[0])
            if kind == "recipe"
            else plan(_with_photo(arguments[0]), *arguments[1:])
        )
        name = made.recipe.text
        facts = [_sorted_passages(made), list(made.grid.places), made.openings, made.solution()]
        facts += [made.rooms, made.doors] if made.rooms else []
        facts += [list("|".join(made.labels).encode())] if made.labels else []
    digest = sha256(json.dumps(facts).encode()).digest()
    return [name, "".join([f"{byte:02x}" for byte in digest[:8]])]


def _sorted_passages(made):
    """Cell by cell, since MicroPython takes quadratic time to sort a list that is nearly sorted."""
    beyond = [[] for _ in range(made.grid.cells)]
    for cell, other in made.passages():
        beyond[cell].append(other)
    return [(cell, other) for cell, others in enumerate(beyond) for other in sorted(others)]


def _with_photo(options):
    """A photo is given as its width and its height, and shows rings."""
    if "photo" not in options:
        return options
    width, height = options["photo"]
    greys = [((x - 20) ** 2 + (y - 9) ** 2) // 3 % 200 for y in range(height) for x in range(width)]
    return dict(options, photo=Photo(width, height, bytes(greys)))


def _outcome(action):
    """Of a refusal, the words are left out: each runtime quotes a value in its own way."""
    try:
        return action().text
    except HedgerowError as error:
        return {"key": getattr(error, "key", ""), "nearest": getattr(error, "nearest", {})}

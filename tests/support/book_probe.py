"""Makes a book with the engine alone, in CPython or in MicroPython."""

import json

from hedgerow.engine.book.cover.jacket import Jacket
from hedgerow.engine.book.cover.wrap import Wrap
from hedgerow.engine.book.interior import Interior
from hedgerow.engine.book.reading import read_spec
from hedgerow.engine.book.spec import Book
from hedgerow.engine.bridge.packing import packed
from hedgerow.engine.core.errors import HedgerowError


def measure(label):
    return len(label.text) * label.size * (0.65 if label.bold else 0.55)


def book(spec):
    """A spec goes in as JSON. Its recipes and all its drawings, or its refusal, come out."""
    top, *chapters = json.loads(spec)
    try:
        interior = Interior(Book(*read_spec(dict(top, chapter=chapters), lambda _, value: value)))
        design = interior.designer(measure)
        drawings = list(interior.drawings(design))
        if not interior.book.pack:
            drawings.append(Wrap(Jacket(design)).draw("cover"))
        pages = [json.loads(text) for text in packed(drawings)["drawings"]]
    except HedgerowError as error:
        return json.dumps({"refused": str(error)})
    return json.dumps(
        {"recipes": [entry.recipe().text for entry in interior.entries], "pages": pages}
    )

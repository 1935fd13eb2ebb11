"""Drawings for the page's PDF writer, in the form that MicroPython hands over soonest."""

from __future__ import annotations

import json

from ..pdf.paths import operators

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing


def packed(drawings: list[Drawing]) -> dict[str, object]:
    """Its ``drawings`` are the JSON text of each, which the worker parses.

    Each has the attributes of its class, with ``operators`` in place of its paths.
    """
    return {"drawings": [_drawing(drawing) for drawing in drawings]}


def _drawing(drawing: Drawing) -> str:
    """`json` writes a character at a time, and operators need no escapes."""
    values = dict(drawing.__dict__, labels=[label.__dict__ for label in drawing.labels])
    del values["paths"]
    return json.dumps(values)[:-1] + ',"operators":"' + operators(drawing.paths) + '"}'

"""Drawings for the page's PDF writer, in the form that MicroPython hands over soonest."""

from __future__ import annotations

import json

from ..draw.drawing import Clipped, Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.drawing import Drawing, Part


def packed(drawings: list[Drawing]) -> dict[str, object]:
    """Its ``svgs`` are the JSON text of each drawing. The worker passes those on as they are.

    Each part names its ``kind``, and has the attributes of its class.
    """
    return {"svgs": [_drawing(drawing) for drawing in drawings]}


def _drawing(drawing: Drawing) -> str:
    values = dict(drawing.__dict__, labels=[label.__dict__ for label in drawing.labels])
    del values["paths"]
    return json.dumps(values)[:-1] + ',"paths":[' + ",".join(map(_part, drawing.paths)) + "]}"


def _part(part: Part) -> str:
    """`json` writes a character at a time. Path data, colours and data URIs need no escapes."""
    if isinstance(part, Clipped):
        inner = ",".join(map(_part, part.parts))
        return '{"kind":"clipped","outline":' + _part(part.outline) + ',"parts":[' + inner + "]}"
    place = f'"x":{part.x},"y":{part.y},"width":{part.width},'
    if isinstance(part, Picture):
        own = f'"kind":"picture","height":{part.height}'
    else:
        own = f'"kind":"path","scale":{part.scale},"stroke":"{part.stroke}","fill":"{part.fill}"'
        own += f',"butt":{int(part.butt)},"even_odd":{int(part.even_odd)}'
    return "{" + place + own + ',"data":"' + part.data + '"}'

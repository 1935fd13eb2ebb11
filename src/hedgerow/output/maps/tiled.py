"""Maps for the Tiled editor and the engines that read them, as XML (tmx) or JSON (tmj).

The tileset is embedded in the map. Its picture lies beside it, since few engines read one from
inside a map.
"""

from __future__ import annotations

import io
import json
from collections.abc import Iterator
from xml.etree import ElementTree

from ...engine.maze.model import Maze
from .tiles import GOAL, START, WALL, door_tiles, marked_rows, room_boxes, tile_of, with_commas

PICTURE = "hedgerow-tiles.png"

_SIDE = 32
_NAMES = ("floor", "wall", "start", "goal", "route")
_IDS = b"12345"  # In a layer, 0 is no tile.
_TILESET = {
    "firstgid": 1,
    "name": "hedgerow",
    "tilewidth": _SIDE,
    "tileheight": _SIDE,
    "tilecount": len(_NAMES),
    "columns": len(_NAMES),
}


def to_tmx(maze: Maze, solved: bool) -> Iterator[bytes]:
    def add(parent: ElementTree.Element, tag: str, /, **values: object) -> ElementTree.Element:
        return ElementTree.SubElement(parent, tag, {key: str(values[key]) for key in values})

    root = add(ElementTree.Element("document"), "map", **_header(maze), infinite=0)
    add(add(root, "properties"), "property", name="recipe", value=maze.recipe.text)
    tileset = add(root, "tileset", **_TILESET)
    add(tileset, "image", source=PICTURE, width=_SIDE * len(_NAMES), height=_SIDE)
    wall = add(tileset, "tile", id=WALL)
    add(add(wall, "properties"), "property", name="collides", type="bool", value="true")
    add(add(root, "layer", id=1, name="maze", **_size(maze)), "data", encoding="csv").text = "\0"
    objects = add(root, "objectgroup", id=2, name="objects")
    for thing in _objects(maze):
        add(objects, "object", **thing)
    ElementTree.indent(root, " ")
    head, tail = ElementTree.tostring(root, "UTF-8", xml_declaration=True).split(b"\0")
    yield head + b"\n"
    yield from _data(maze, solved)
    yield b"\n  " + tail + b"\n"


def to_tmj(maze: Maze, solved: bool) -> Iterator[bytes]:
    layer = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    picture = {"image": PICTURE, "imagewidth": _SIDE * len(_NAMES), "imageheight": _SIDE}
    wall = {"id": WALL, "properties": [{"name": "collides", "type": "bool", "value": True}]}
    objects = [thing | {"rotation": 0, "visible": True} for thing in _objects(maze)]
    document = _header(maze) | {
        "type": "map",
        "infinite": False,
        "properties": [{"name": "recipe", "type": "string", "value": maze.recipe.text}],
        "tilesets": [{**_TILESET, **picture, "margin": 0, "spacing": 0, "tiles": [wall]}],
        "layers": [
            {"id": 1, "name": "maze", "type": "tilelayer", **layer, **_size(maze), "data": []},
            {"id": 2, "name": "objects", "type": "objectgroup", "draworder": "topdown"}
            | {**layer, "objects": objects},
        ],
    }
    head, tail = json.dumps(document, indent=1).encode().split(b'"data": [')
    yield head + b'"data": [\n'
    yield from _data(maze, solved)
    yield tail + b"\n"


def tileset_picture() -> bytes:
    """Paint the five tiles in a row: sand, hedge, the hedgehog, the apple, and sand with a dot."""
    from PIL import Image, ImageDraw

    from ...engine.draw.drawing import Drawing
    from ...engine.draw.icons import APPLE, HEDGEHOG
    from ..pictures.png import paint

    strip = Image.new("RGBA", (_SIDE * len(_NAMES), _SIDE), "#f3e7c6")
    strip.paste("#3f7d3a", (WALL * _SIDE, 0, (WALL + 1) * _SIDE, _SIDE))
    pen = ImageDraw.Draw(strip)
    for x, y in ((7, 6), (22, 10), (12, 20), (26, 25)):
        pen.arc((WALL * _SIDE + x - 4, y - 3, WALL * _SIDE + x + 4, y + 5), 200, 340, "#69a857", 2)
    pen.circle((4.5 * _SIDE, _SIDE / 2), _SIDE / 5, "#e8472b")
    for tile, icon, size in ((START, HEDGEHOG, 0.21), (GOAL, APPLE, 0.28)):
        drawing = Drawing(_SIDE, _SIDE, 0, icon.tint, "")
        drawing.paths += icon.paths(_SIDE / 2, _SIDE / 2, size)
        strip.paste(Image.open(io.BytesIO(paint(drawing, _SIDE, _SIDE))), (tile * _SIDE, 0))
    file = io.BytesIO()
    strip.save(file, "PNG")
    return file.getvalue()


def _size(maze: Maze) -> dict[str, object]:
    return {"width": 2 * maze.grid.width + 1, "height": 2 * maze.grid.height + 1}


def _header(maze: Maze) -> dict[str, object]:
    return {
        "version": "1.8",
        "tiledversion": "1.8.0",  # The format leaves it optional, but pytiled-parser needs it.
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **_size(maze),
        "tilewidth": _SIDE,
        "tileheight": _SIDE,
        "nextlayerid": 3,
        "nextobjectid": len(maze.openings) + len(maze.rooms) + len(maze.doors) + 1,
    }


def _data(maze: Maze, solved: bool) -> Iterator[bytes]:
    for y, row in enumerate(marked_rows(maze, solved, with_ends=False)):
        yield (b",\n" if y else b"") + with_commas(row, _IDS)


def _objects(maze: Maze) -> list[dict[str, object]]:
    """List the start and the exits as tiles, then the rooms and the doors as rectangles.

    Tiled places a tile by its bottom left corner, and a rectangle by its top left one.
    """
    found: list[dict[str, object]] = []

    def add(name: str, box: tuple[int, int, int, int], **more: int) -> None:
        x, y, width, height = (tiles * _SIDE for tiles in box)
        kind = {"id": len(found) + 1, "name": name, "type": name, **more}
        found.append(kind | {"x": x, "y": y, "width": width, "height": height})

    for cell in dict.fromkeys([maze.start, maze.end, *maze.exits]):
        tile = START if cell == maze.start else GOAL
        x, y = tile_of(maze, cell)
        add(_NAMES[tile], (x, y + 1, 1, 1), gid=tile + 1)
    for box in room_boxes(maze):
        add("room", box)
    for x, y in door_tiles(maze):
        add("door", (x, y, 1, 1))
    return found

"""The pictures that the mazes page offers as a hero or a goal."""

import json
from functools import cache

from ..engine.draw.scene.world_table import ROWS
from ..engine.draw.scene.worlds import World
from ..engine.draw.themes.pairs import PAIRS
from ..engine.grids.outlines.catalogue import GROUPS
from ..engine.language.shape_words import group_title, shape_words
from ..library.art_names import art_words, picture_of_shape

_PEOPLE = ("girl", "boy", "baby", "woman", "man", "old-woman", "old-man", "person-with-crown")


@cache
def offered() -> dict[str, list[str]]:
    """By group, each once: people, the shapes', the pairs', others with words, and props."""
    shapes = {group: [picture_of_shape(one.name) for one in entries] for group, entries in GROUPS}
    shapes["simple"] = shapes.pop("simple")  # Few of them make a hero, so they come last.
    paired = [name for rows in PAIRS.values() for row in rows for name in row[1:]]
    groups = {
        "people": list(_PEOPLE),
        **shapes,
        "more": paired + [name for name, words in art_words().items() if words],
        "props": [name for world in ROWS for name in World(world).art()],
    }
    homes = {name: group for group, names in reversed(groups.items()) for name in names}
    return {
        group: [name for name in dict.fromkeys(names) if homes[name] == group]
        for group, names in groups.items()
    }


def picture_list(tag: str) -> bytes:
    """In the form of the shapes' catalogue. The page has the titles that are empty here."""
    called = {
        picture_of_shape(one.name): shape_words(one.name, tag)[:1]
        for _, entries in GROUPS
        for one in entries
    }
    groups = [
        {
            "name": group,
            "title": group_title(group, tag) if group in dict(GROUPS) else "",
            "shapes": [
                {
                    "name": name,
                    "words": called.get(name, [name.replace("-", " ")]) + art_words()[name],
                }
                for name in names
            ],
        }
        for group, names in offered().items()
    ]
    return json.dumps(groups, ensure_ascii=False, separators=(",", ":")).encode()

"""The flags that decide a maze and its look. The engine checks the values, so all are text."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import click

from ..engine.core.options import Choice, decimal
from ..engine.draw import style
from ..engine.maze import recipe
from ..engine.maze.spots import MAX_ENDS
from ..output.files import at_home

Command = Callable[..., Any]
Flags = Mapping[str, Mapping[str, Any]]

_SIZES = ", ".join(f"{name} ({width}x{height})" for name, width, height in recipe.PRESETS)
_ALSO = {
    "end": ["--exit"],
    "wall_colour": ["--wall-color"],
    "route_colour": ["--route-color"],
    "colour": ["--color"],
    **{name + "s": ["--" + name] for name in ("size", "grid", "shape", "algorithm")},
}


def choices(words: tuple[str, ...]) -> str:
    return "|".join(words)


def _one_of(option: Choice, about: str = "") -> dict[str, Any]:
    return flag(choices(option.choices), f"{about} [default: {option.default}]".strip())


def flag(metavar: str, about: str) -> dict[str, Any]:
    return {"metavar": metavar, "help": about}


KIND: Flags = {
    "size": flag("SIZE", f"{_SIZES}, or WxH. [default: {recipe.DEFAULT_PRESET}]"),
    "sheet": flag(
        "N",
        f"1 to {recipe.SHEET.high:,}. The same number gives the same maze. [default: at random]",
    ),
    "challenge": flag("1-5", "An easier or a harder maze of the same size."),
    "grid": _one_of(recipe.GRID),
    "rings": flag("N", "A polar grid of so many rings, counting its centre."),
    "shape": flag("SHAPE", ", ".join(recipe.SHAPE.choices) + "."),
    "text": flag("WORD", f"A word or a name as the outline, up to {recipe.MAX_TEXT} characters."),
    "mask": flag(
        "FILE",
        "An outline: the dark part of a PNG or JPEG, or a text file's #s (or dots, if it has Xs).",
    )
    | {"type": at_home},
    "weave": flag("P", "How many bridges, 0 to 1."),
    "braid": flag("P", "The share of dead ends that become loops, 0 to 1."),
    "levels": flag("N", f"Up to {recipe.LEVELS.high}, joined by stairs."),
    "start": flag(
        "WHERE", "A side such as top, a corner such as top-left, centre, farthest or X,Y."
    ),
    "end": flag("WHERE", f"The same. Repeat it for up to {MAX_ENDS} exits.") | {"multiple": True},
    "algorithm": flag("NAME", ", ".join(recipe.ALGORITHM.choices) + ". [default: backtracker]"),
    "join": flag(
        "P", f"Eller's chance of joining across. [default: {decimal(recipe.JOIN.default)}]"
    ),
    "down": flag("P", f"Eller's chance of going down. [default: {decimal(recipe.DOWN.default)}]"),
    "pick": _one_of(recipe.PICK, "The growing tree's choice of cell."),
}
LOOK: Flags = {
    "title": flag("TEXT", f"A heading of up to {style.MAX_TITLE} characters."),
    "name_line": {"is_flag": True, "help": "Add a line for a name and a date."},
    "no_caption": {"is_flag": True, "help": "Leave out the sheet number and the recipe."},
    "paper": flag(
        "PAPER", "a4, letter, a5 and so on, or 6x9 (inches), or 148x210mm. [default: a4]"
    ),
    "language": _one_of(style.LANGUAGE, "Of the words on the sheet."),
    "style": flag(choices(style.STYLE.choices), "[default: thin; corridor with bridges]"),
    "heat_map": {"is_flag": True, "help": "Colour each cell by its distance from the start."},
    "wall_thickness": flag(
        "SHARE",
        f"As a share of a cell, {decimal(style.THICKNESS.low)} to {decimal(style.THICKNESS.high)}.",
    ),
    "wall_colour": flag("COLOUR", "Such as navy or 1a5fb4."),
    "route_colour": flag("COLOUR", "Of the solution."),
    "background": flag("COLOUR", "[default: white]"),
}


jobs_option = click.option(
    "--jobs", metavar="N", help="How many processes share the mazes. [default: one for each core]"
)


def with_options(flags: Flags) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for name, settings in reversed(list(flags.items())):
            names = ["--" + name.replace("_", "-"), *_ALSO.get(name, []), name]
            command = click.option(*names, **settings)(command)
        return command

    return decorate

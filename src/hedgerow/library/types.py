"""The types of a maze's looks and difficulty. They lie apart, since `typing` is slow to load."""

from os import PathLike
from typing import TypedDict


class Look(TypedDict, total=False):
    """How a picture looks. The same options as the command's, with the same defaults."""

    title: str | None
    font: str | PathLike[str] | None
    ink: str | None
    photo: str | PathLike[str] | None
    name_line: bool
    no_caption: bool
    language: str | None
    paper: str | None
    style: str | None
    theme: str | None
    pair: str | None
    hero: str | PathLike[str] | None
    goal: str | PathLike[str] | None
    hero_crop: str | tuple[float, float] | tuple[float, float, float] | None
    goal_crop: str | tuple[float, float] | tuple[float, float, float] | None
    line: str | None
    qr: bool
    qr_address: str | None
    heat_map: bool
    wall_thickness: float | None
    wall_colour: str | None
    route_colour: str | None
    background: str | None
    solver: str | None
    cell: float | str | None
    wall: float | str | None
    height: float | str | None
    base: float | str | None
    kerf: float | str | None


class Difficulty(TypedDict):
    """The figures that make a maze hard, and two that combine them."""

    length: int
    turns: int
    decisions: int
    branch_depth: int
    dead_ends: int
    real_forks: int
    wrong_turns: float
    estimate: float
    hardness: int

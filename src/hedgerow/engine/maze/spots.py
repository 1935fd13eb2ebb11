"""The words for where a maze starts and ends: a side, a corner, centre, farthest, random, X,Y."""

from __future__ import annotations

from ..core.errors import HedgerowError, either, quote
from ..core.options import Option
from ..core.values import hyphenated, is_digits
from ..grids.compass import COMPASS

MAX_ENDS = 8
CENTRE = "centre"
FARTHEST = "farthest"
RANDOM = "random"

_ALIASES = {"center": CENTRE, "middle": CENTRE, "furthest": FARTHEST}


class Spot(Option):
    """One place. Its default is "", for the usual one."""

    form = "WHERE"

    def read(self, value: object) -> str:
        return _read(self.name, _listed(value))


class Spots(Option):
    """One place or several, which are kept in order and joined by +."""

    repeats = True

    form = "WHERE"

    def read(self, value: object) -> str:
        spots = [_read(self.name, spot) for spot in _several(value)]
        if not 1 <= len(spots) <= MAX_ENDS:
            raise HedgerowError(f"a maze has 1 to {MAX_ENDS} ends, not {len(spots):,}")
        return "+".join(sorted(spots))


def usual_start(is_round: bool) -> str:
    return "top" if is_round else "top-left"


def usual_end(start: str, is_round: bool) -> str:
    """It lies opposite the start, or is found in the same way."""
    if start in (FARTHEST, RANDOM):
        return start
    if is_round:
        return "top" if start == CENTRE else CENTRE
    return COMPASS[(COMPASS.index(start) + 4) % 8] if start in COMPASS else "bottom-right"


def check_farthest(start: str, end: str) -> None:
    if "+" in end and FARTHEST in end.split("+") + [start]:
        raise HedgerowError("farthest needs a maze with one end: name the start and each end")


def _listed(value: object) -> object:
    """A NumPy array as a list. Anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def _several(value: object) -> list[object]:
    value = _listed(value)
    if isinstance(value, (list, tuple)):
        value = [_listed(one) for one in value]
    if not isinstance(value, (list, tuple)) or (value and hasattr(value[0], "__index__")):
        value = [value]
    return [end for one in value for end in (one.split("+") if isinstance(one, str) else [one])]


def _read(name: str, value: object) -> str:
    text = ""
    if isinstance(value, (list, tuple)):
        text = ",".join([quote(part) if type(part) is int else str(part) for part in value])
    elif isinstance(value, str):
        text = value.replace("\u060c", ",").strip().lstrip("(").rstrip(")")
    parts = [hyphenated(part) for part in text.split(",")]
    word = _ALIASES.get(parts[0], parts[0])
    if len(parts) == 1 and word in COMPASS + (CENTRE, FARTHEST, RANDOM):
        return word
    is_cell = len(parts) > 1 and is_digits(parts[0]) and is_digits(parts[1])
    if is_cell and (len(parts) == 2 or (len(parts) == 3 and parts[2] in COMPASS)):
        return ",".join([str(int(parts[0])), str(int(parts[1]))] + parts[2:])
    choices = either(list(COMPASS) + [CENTRE, FARTHEST, RANDOM, "a cell such as 0,4 or 0,4,left"])
    raise HedgerowError(f"{name} must be {choices}, not {quote(value)}")

"""The words for where a maze starts and ends: a side, a corner, centre, farthest, or X,Y."""

from __future__ import annotations

from ..core.errors import HedgerowError, either, quote
from ..core.options import hyphenated, is_digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

MAX_ENDS = 8
CENTRE = "centre"
FARTHEST = "farthest"
# Each is the opposite of the one four further on.
COMPASS = ("top", "top-right", "right", "bottom-right", "bottom", "bottom-left", "left", "top-left")
WAYS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

_ALIASES = {"center": CENTRE, "middle": CENTRE, "furthest": FARTHEST}


def read_ends(
    given: Mapping[str, object], is_round: bool, written: dict[str, str]
) -> tuple[str, list[str]]:
    """The start and the ends. Those that are not the defaults are put into ``written``."""
    usual = "top" if is_round else "top-left"
    start = _read("start", _listed(given.get("start", usual)))
    if start != usual:
        written["start"] = start

    if start == FARTHEST:
        usual = FARTHEST
    elif is_round:
        usual = "top" if start == CENTRE else CENTRE
    else:
        usual = COMPASS[(COMPASS.index(start) + 4) % 8] if start in COMPASS else "bottom-right"
    ends = [_read("end", end) for end in _several(given.get("end", usual))]
    if not 1 <= len(ends) <= MAX_ENDS:
        raise HedgerowError(f"a maze has 1 to {MAX_ENDS} ends, not {len(ends):,}")
    if len(ends) > 1 and FARTHEST in ends + [start]:
        raise HedgerowError("farthest needs a maze with one end: name the start and each end")
    if ends != [usual]:
        written["end"] = "+".join(sorted(ends))
    return start, sorted(ends)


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
    if len(parts) == 1 and word in COMPASS + (CENTRE, FARTHEST):
        return word
    is_cell = len(parts) > 1 and is_digits(parts[0]) and is_digits(parts[1])
    if is_cell and (len(parts) == 2 or (len(parts) == 3 and parts[2] in COMPASS)):
        return ",".join([str(int(parts[0])), str(int(parts[1]))] + parts[2:])
    choices = either(list(COMPASS) + [CENTRE, FARTHEST, "a cell such as 0,4 or 0,4,left"])
    raise HedgerowError(f"{name} must be {choices}, not {quote(value)}")

"""Which way a picture of Fluent Emoji looks, so that a hero can be turned towards the maze."""

import json
import re
from functools import cache
from pathlib import Path

_RIGHT = re.compile(
    r".*-facing-right|rocket|(small-)?airplane(-departure|-arrival)?|snowman(-without-snow)?"
    r"|last-quarter-moon-face|wind-face|speaking-head|telescope|roller-skate|ice-skate"
)
# Letters, digits, notes, maps and clocks are wrong in a mirror, and so is a left hand.
_FIXED = re.compile(
    r".*(-place-medal|-banknote|clock|-thirty|watch|-moon)|(globe|money|musical|chart)-.*"
    r"|.*(left|right).*|world-map|map-of-japan|school|bank|convenience-store|red-envelope"
    r"|white-flower|pool-8-ball|slot-machine|mahjong-red-dragon|e-mail|hundred-points|zzz"
    r"|sleeping-face|face-with-symbols-on-mouth|ballot-box-with-ballot|statue-of-liberty"
)


def facing(name: str, package: Path) -> str:
    """Right, fixed if it must never be mirrored, or else left, which includes facing the reader."""
    if _RIGHT.fullmatch(name):
        return "right"
    return "fixed" if _FIXED.fullmatch(name) or name in _symbols(package) else "left"


@cache
def _symbols(package: Path) -> set[str]:
    metadata = json.loads((package / "metadata.json").read_text(encoding="utf-8"))
    return set(metadata["categories"]["Symbols"])

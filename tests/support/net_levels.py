"""The journey's levels, as the game page has them."""

import json
import re
from pathlib import Path

import hedgerow

_SOURCE = (Path(hedgerow.__file__).parent / "web/play/levels.js").read_text(encoding="utf-8")
# Each land's name, with each of its levels: a deal's name, and a lesson or None.
LANDS = {
    land: [(*json.loads(level), None)[:2] for level in re.findall(r'\[".*"\]', levels)]
    for land, levels in re.findall(r'name: "(\w+)",\s+levels: \[(.*?)\n    \]', _SOURCE, re.DOTALL)
}
LEVELS = [level for levels in LANDS.values() for level in levels]

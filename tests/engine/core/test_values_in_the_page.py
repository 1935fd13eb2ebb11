"""The readers of values give the same answers under MicroPython, whose types and text differ."""

import json
from typing import Any

from browser_engine import call_in_browser

READER = """
from hedgerow.engine.core.errors import HedgerowError
from hedgerow.engine.core.options import Flag
from hedgerow.engine.core.options import Share
from hedgerow.engine.core.values import split_pair
from hedgerow.engine.grids.outlines.bitmaps import Chart
from hedgerow.engine.core.papers import Paper

READERS = {
    "flag": Flag("flag").read,
    "share": Share("share", 0).read,
    "pair": lambda value: " ".join(split_pair(value)),
    "paper": Paper("paper").read,
    "chart": lambda value: Chart(value)._lines,
}

def read(kind, value):
    try:
        return READERS[kind](value)
    except HedgerowError:
        return "refused"
"""
CASES = [
    ("flag", True, True),
    ("flag", False, False),
    ("flag", "No", False),
    ("flag", 2, "refused"),
    ("share", "12,5 %", 125),
    ("share", True, "refused"),
    ("pair", "１８ｘ２６", "18 26"),
    ("pair", "18 на 26", "18 26"),
    ("paper", "8½ x 11”", "letter"),
    ("paper", "21x29,7 см", "a4"),
    ("paper", "6 1/8 by 9", "6.125x9 in"),
    ("chart", "X..\n..x", [".##", "##."]),
    ("chart", " X \nXXX", "refused"),
]


def test_the_page_reads_values_alike(new_page: Any, server: str) -> None:
    calls = json.dumps([["reader", "read", kind, value] for kind, value, _ in CASES])
    answers = call_in_browser(new_page(), server, calls, reader=READER)
    assert json.loads(answers) == [answer for _, _, answer in CASES]

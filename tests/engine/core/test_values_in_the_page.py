"""The readers of values give the same answers under MicroPython, whose types and text differ."""

import json
from typing import Any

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
    "chart": lambda value: Chart(value).lines,
}

def read(kind, value):
    try:
        return READERS[kind](value)
    except HedgerowError:
        return "refused"
"""
CALLER = """async (cases) => {
    const base = document.querySelector("link[rel=icon]").href;
    const { Engine } = await import(new URL("shared/engine.js", base));
    const engine = new Engine(new URL("shared/worker.js", base));
    const read = ([kind, value]) => engine.call("reader", "read", kind, value);
    return Promise.all(JSON.parse(cases).map(read));
}"""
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
    def add_reader(route: Any) -> None:
        route.fulfill(json=route.fetch().json() | {"hedgerow/engine/reader.py": READER})

    page = new_page()
    page.context.route("**/engine.json", add_reader)
    page.goto(server)
    assert page.evaluate(CALLER, json.dumps(CASES)) == [answer for _, _, answer in CASES]

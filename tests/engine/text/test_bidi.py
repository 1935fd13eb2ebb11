"""The order of mixed directions, against the order in which Chromium lays out the same text."""

import random

from hedgerow.engine.text.bidi import from_the_left

LETTERS = "ab \u05d0\u05d1\u0627\u062f12\u0663\u0664 ()[].,:+-%$!"
STEERING = "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
ORDERS = """(cases) => cases.map(([text, rtl]) => {
    const line = Object.assign(document.createElement("p"), { dir: rtl ? "rtl" : "ltr" });
    line.style.cssText = "white-space: pre; font: 20px monospace";
    line.textContent = text;
    document.body.replaceChildren(line);
    const range = new Range();
    return [...text].map((_, at) => {
        range.setStart(line.firstChild, at);
        range.setEnd(line.firstChild, at + 1);
        const boxes = [...range.getClientRects()].filter((box) => box.width);
        return Math.max(...boxes.map((box) => box.x));
    });
})"""


def test_characters_lie_as_in_a_browser(new_page):
    source = random.Random(1)
    cases = [
        ("".join(source.choices(pool, k=source.randint(2, 14))), rtl)
        for pool in (LETTERS, 2 * LETTERS + STEERING)
        for rtl in (False, True)
        for _ in range(200)
    ]
    for (text, rtl), places in zip(cases, new_page().evaluate(ORDERS, cases), strict=True):
        order = [at for at, _ in from_the_left(list(text), rtl) if text[at] not in STEERING]
        seen = [at for at, character in enumerate(text) if character not in STEERING]
        assert order == sorted(seen, key=places.__getitem__), (ascii(text), rtl)

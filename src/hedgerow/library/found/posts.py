"""Finds the rows and columns of a drawing of posts and walls: `+--+`, `o---o` or box-drawing.

Lines of posts take turns with rows of cells. A row of cells may be several lines high.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise
from math import gcd
from statistics import mode, multimode
from unicodedata import name

from .lines import ACROSS, JUNCTIONS, TO_ASCII, UPRIGHT, TextLine, has_word

_POSTS = "+oO0.:*#@xX'`,"
_WALL = re.compile(f"([{_POSTS}]) ?[-=]+ ?(?=([{_POSTS}]))")
_BOX_WALL = re.compile(f"[{ACROSS}{JUNCTIONS}╵╷╹╻]")
_BOX_POST = re.compile(r"[+|]|(?<![-+|])-|-(?![-+|])")  # A loose end is drawn whole.
_UP, _DOWN = (  # What has such an arm.
    {c for c in JUNCTIONS + UPRIGHT if re.search(f" ({way}|VERTICAL)", name(c))}
    for way in ("UP", "DOWN")
)
_SAMPLE = 200  # So many characters of a line, or so many lines, tell the style of the rest.


@dataclass
class Posts:
    """``bands`` has the lines, in ASCII, of the top wall, of the first row of cells, and so on.

    The posts stand in every ``pitch``-th column from ``left`` to ``right``.
    """

    bands: list[list[TextLine]]
    letters: str
    left: int
    right: int
    pitch: int

    @property
    def width(self) -> int:
        """In tiles: one for each post, and one between two."""
        return 2 * ((self.right - self.left) // self.pitch) + 1

    def inside(self, line: TextLine) -> str:
        """The part of a line between the outer posts. Beyond them there may be labels."""
        span = self.right - self.left + 1
        beyond = line.text[: self.left] + " " * span + line.text[self.right + 1 :]
        if stray := re.search(r"[|+]", beyond):
            raise line.fault("this wall stands outside the others: line it up", stray.start())
        return line.text[self.left : self.right + 1].ljust(span)


def with_cell_rows(lines: list[TextLine]) -> list[TextLine]:
    """Box-drawing may have only lines of posts, whose arms tell the upright walls between them."""

    ruled = [n - 1 for n, text in lines if _BOX_WALL.search(text) and not has_word(text)]
    pairs = sum(b - a == 1 for a, b in pairwise(ruled))
    if not pairs or (pairs == 1 and ruled[-1] - ruled[0] > 2):  # Then a row of cells was lost.
        return lines
    taller = lines[: ruled[0] + 1]
    for above, line in pairwise(lines[ruled[0] : ruled[-1] + 1]):
        if (walls := _arms(above.text, _DOWN)) != _arms(line.text, _UP):
            raise line.fault("its walls do not meet those above it: mend them, or add a row")
        taller += TextLine(above.number, walls), line
    return taller + lines[ruled[-1] + 1 :]


def _arms(text: str, letters: set[str]) -> str:
    return "".join("│" if c in letters else " " for c in text).rstrip()


def find_posts(lines: list[TextLine]) -> Posts | None:
    """None if the text is no such drawing."""
    is_box = any(re.search(f"[{JUNCTIONS}]", text) for _, text in lines)
    lines = with_cell_rows(lines) if is_box else lines
    plain = [TextLine(number, text.translate(TO_ASCII)) for number, text in lines]
    texts = [text[:_SAMPLE] for _, text in plain if not _is_heading(text[:_SAMPLE])]
    found = {c for text in texts for pair in _WALL.findall(text) for c in pair}
    if not (letters := "+" if is_box else "".join(sorted(found))):
        return None
    post = f"[{re.escape(letters)}]"
    wall = re.compile(f"{post} ?[-=]+ ?{post}")
    bare = re.compile(rf"\s*{post}([^|{re.escape(letters)}]+{post})+\s*")  # It has no wall.
    ruled = [
        not _is_heading(text)
        if (_BOX_WALL.search(line.text) if is_box else wall.search(text))
        else not is_box and bool(bare.fullmatch(text)) and not has_word(text)
        for line, (_, text) in zip(lines, plain, strict=True)
    ]
    if not (at := [index for index, has_posts in enumerate(ruled) if has_posts]):
        return None
    first, last = _furthest(plain, at[0], -1), _furthest(plain, at[-1], 1)
    has_uprights = is_box or any("|" in line.text for line in plain)
    if not has_uprights and (first == last or plain[first + 1].text.strip()):
        return None
    bands = _bands(plain[first : last + 1], ruled[first : last + 1], is_box)
    return _measured(bands, letters, is_box) if len(bands) > 2 else None


def _is_heading(text: str) -> bool:
    """A line of walls may have a label beside it, but then it is mostly walls."""
    return has_word(text) and len(_WALL.findall(text.translate(TO_ASCII))) < 2


def _furthest(lines: list[TextLine], index: int, step: int) -> int:
    """The drawing's first or last line. Upright walls may reach beyond the last wall across."""
    for at in range(index + step, len(lines) if step > 0 else -1, step):
        text = lines[at].text.strip()
        if text.startswith("|") or (text.endswith("|") and not has_word(text)):
            index = at
        elif text:
            break
    return index


def _bands(lines: list[TextLine], ruled: list[bool], is_box: bool) -> list[list[TextLine]]:
    """An empty line counts only between two lines of posts, as a row with no upright wall."""
    bands: list[list[TextLine]] = []
    empty = None
    for line, has_posts in zip(lines, ruled, strict=True):
        after_posts = len(bands) % 2 == 1
        if not line.text.strip():
            empty = line
            continue
        if has_posts and after_posts:
            if empty is None:
                raise line.fault("two lines of posts follow each other: add the row between")
            bands += [empty], [line]
        elif has_posts or (is_box and not after_posts):  # There posts may look like upright walls.
            bands.append([line])
        elif not bands:
            raise line.fault("this row of cells has no line of posts above it: add the top wall")
        elif "|" not in line.text and has_word(line.text):
            raise line.fault("these words part two drawings: give a file with only one maze")
        elif after_posts:
            bands.append([line])
        else:
            bands[-1].append(line)
        empty = None
    if len(bands) % 2 == 0:
        raise bands[-1][-1].fault("this row of cells has no line of posts below it: add the wall")
    height = min(multimode(map(len, bands[1::2])), default=1)
    for band in bands[1::2]:
        if len(band) != height:
            raise band[-1].fault("this row's height differs: a line is missing, or there twice")
    return bands


def _measured(bands: list[list[TextLine]], letters: str, is_box: bool) -> Posts:
    """Most posts decide, so that a line which is out of step gets the blame."""
    post = _BOX_POST if is_box else re.compile(f"[{re.escape(letters)}]")
    texts = [band[0].text.rstrip() for band in bands[::2]]
    columns = [[match.start() for match in post.finditer(text)] for text in texts[:_SAMPLE]]
    steps = [b - a for row in columns for a, b in pairwise(row)]
    # In box-drawing, a long wall shows none of its posts.
    pitch = gcd(*steps) if is_box and gcd(*steps) > 1 else min(multimode(steps), default=0)
    if pitch < 2:
        raise bands[0][0].fault("the posts have no room between them: draw each cell wider")
    phase = mode(x % pitch for row in columns for x in row)
    solid = re.compile(f"[-|={re.escape(letters)}](.*[-|={re.escape(letters)}])?")
    spans = [match.span() for text in texts if (match := solid.search(text[phase::pitch]))]
    first, last = min(spans)[0], max(end for _, end in spans) - 1
    return Posts(bands, letters, phase + pitch * first, phase + pitch * last, pitch)

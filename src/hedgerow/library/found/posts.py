"""Finds the rows and columns of a drawing of posts and walls: `+--+`, `o---o` or box-drawing.

Lines of posts take turns with rows of cells. A row of cells may be several lines high.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from math import gcd

from .lines import ACROSS, JUNCTIONS, TO_ASCII, TextLine, has_word

_POSTS = "+oO0.:*#@xX'`,"
_WALL = re.compile(f"([{_POSTS}]) ?[-=]+ ?(?=([{_POSTS}]))")
_BOX_WALL = re.compile(f"[{ACROSS}{JUNCTIONS}]")
_BOX_POST = re.compile(r"[+|]|(?<![-+|])-|-(?![-+|])")  # A loose end is drawn whole.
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


def find_posts(lines: list[TextLine]) -> Posts | None:
    """None if the text is no such drawing."""
    plain = [TextLine(number, text.translate(TO_ASCII)) for number, text in lines]
    is_box = any(re.search(f"[{JUNCTIONS}]", text) for _, text in lines)
    letters = "+" if is_box else _post_letters(plain)
    if not letters:
        return None
    if is_box:
        ruled = [bool(_BOX_WALL.search(text)) and not _is_heading(text) for _, text in lines]
    else:
        post = f"[{re.escape(letters)}]"
        wall = re.compile(f"{post} ?[-=]+ ?{post}")
        bare = re.compile(rf"\s*{post}([^|{re.escape(letters)}]+{post})+\s*")
        ruled = [
            not _is_heading(text) if wall.search(text) else _is_bare(text, bare)
            for _, text in plain
        ]
    if not any(ruled):
        return None
    first, last = _extent(plain, ruled)
    has_uprights = is_box or any("|" in line.text for line in plain)
    if not has_uprights and (first == last or plain[first + 1].text.strip()):
        return None
    bands = _bands(plain[first : last + 1], ruled[first : last + 1], is_box)
    if len(bands) < 3:
        return None
    post_at = _BOX_POST if is_box else re.compile(f"[{re.escape(letters)}]")
    return _measured(bands, letters, post_at, is_box)


def _post_letters(lines: list[TextLine]) -> str:
    texts = [text[:_SAMPLE] for _, text in lines if not _is_heading(text[:_SAMPLE])]
    return "".join(sorted({c for text in texts for pair in _WALL.findall(text) for c in pair}))


def _is_heading(text: str) -> bool:
    """A line of walls may have a label beside it, but then it is mostly walls."""
    return has_word(text) and len(_WALL.findall(text.translate(TO_ASCII))) < 2


def _is_bare(text: str, bare: re.Pattern[str]) -> bool:
    """Whether a line has posts, and no wall between them."""
    return bare.fullmatch(text) is not None and not has_word(text)


def _extent(lines: list[TextLine], ruled: list[bool]) -> tuple[int, int]:
    """The drawing's first and last line. Upright walls may reach beyond the last wall across."""

    def furthest(index: int, step: int) -> int:
        for at in range(index + step, len(lines) if step > 0 else -1, step):
            text = lines[at].text.strip()
            if text.startswith("|") or (text.endswith("|") and not has_word(text)):
                index = at
            elif text:
                break
        return index

    return furthest(ruled.index(True), -1), furthest(len(ruled) - 1 - ruled[::-1].index(True), 1)


def _bands(lines: list[TextLine], ruled: list[bool], is_box: bool) -> list[list[TextLine]]:
    """An empty line counts only between two lines of posts, as a row with no upright wall."""
    bands: list[list[TextLine]] = []
    empty = None
    for line, has_posts in zip(lines, ruled, strict=True):
        after_posts = len(bands) % 2 == 1
        if not line.text.strip():
            empty = line
            continue
        # In box-drawing, a line of posts with no wall across looks like a row of cells.
        if has_posts or (is_box and not after_posts):
            if after_posts:
                if empty is None:
                    raise line.fault("two lines of posts follow each other: add the row between")
                bands.append([empty])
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
    heights = Counter(map(len, bands[1::2]))
    for band in bands[1::2]:
        if len(band) != max(sorted(heights), key=heights.__getitem__):
            raise band[-1].fault(
                "this row is not as high as the others: a line is missing or twice"
            )
    return bands


def _measured(
    bands: list[list[TextLine]], letters: str, post: re.Pattern[str], is_box: bool
) -> Posts:
    """Most posts decide, so that a line which is out of step gets the blame."""
    texts = [band[0].text.rstrip() for band in bands[::2]]
    columns = [[match.start() for match in post.finditer(text)] for text in texts[:_SAMPLE]]
    steps = Counter(b - a for row in columns for a, b in pairwise(row))
    pitch = max(sorted(steps), key=steps.__getitem__, default=0)
    if is_box and gcd(*steps) > 1:  # A long wall shows none of its posts.
        pitch = gcd(*steps)
    if pitch < 2:
        raise bands[0][0].fault("the posts have no room between them: draw each cell wider")
    phase = Counter(x % pitch for row in columns for x in row).most_common(1)[0][0]
    ends: list[int] = []
    for text in texts:
        standing = text[phase::pitch]
        solid = re.sub(f"[^-|={re.escape(letters)}]", " ", standing)
        if solid.strip():
            ends += len(solid) - len(solid.lstrip()), len(solid.rstrip()) - 1
    return Posts(bands, letters, phase + pitch * min(ends), phase + pitch * max(ends), pitch)

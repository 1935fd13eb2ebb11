"""Paints a task over a plate's walls or roads."""

from __future__ import annotations

from ...core.errors import clash
from ...core.loops import between, direction, distance
from ...language import is_rtl
from ...language.wrapping import wrapped
from ...maze.task.fitting import LEAST_SIZE, LINE_HEIGHT, Fitting, box_of, ems
from ...maze.task.quiz import Questions
from ...maze.task.things import APPLE
from ..decor.cutout import Cutout
from ..drawing import Label, Path, ink_on, mix, nearest
from .instruction import instruction, shown_labels, word_above, wordings
from .things import things_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.loops import Spot
    from ..drawing import Drawing, Place, Row
    from ..figure import Figure
    from ..style import Style
    from .listing import Listing

_LARGEST_SIZE = 34  # In points.
_INSTRUCTION_SIZE, _WORD_SIZE = 16, 30
_LIST_SIZES = (15, 13.5, LEAST_SIZE)
_BOARD = "#ffe9a8"
_FINE = (0, 0, 0.01)  # The place of paths whose data is in hundredths of a point.
_ARC = 0.45  # A round corner's controls lie so far from the square one, in its radii.
_THING = 0.37  # The radius of a picture, in pitches.


class TaskLayer:
    """On a key, each label of the route lies on a stone in the route's colour.

    ``shows_key`` is false where the route is a player's own trail.
    No label is smaller than ``least_size``, even if it then reaches out of its cell.
    """

    def __init__(self, figure: Figure, style: Style) -> None:
        self._figure, self._style, self._maze = figure, style, figure.maze
        self._has_roads = self._maze.recipe.genre.has_roads
        self._pitch = figure.tiling.step[0]
        self._things = things_of(self._maze.recipe, style)
        self._cutouts = {label: Cutout(name, style) for label, name in self._things.items()}
        self.needs_credit = any(one.needs_credit for one in self._cutouts.values())
        stretch = self._pitch / figure.tiling.step[1]
        self._fitting = Fitting(bool(self._maze.answers), self._has_roads, stretch)
        self._show(None)
        self.shows_key = not figure.maze.trail
        self.least_size = 0

    def _show(self, listing: Listing | None) -> None:
        maze, language = self._maze, self._style.language
        self.listing = listing
        self.texts = listing.marks if listing else shown_labels(maze, language)
        self._span = self._fitting.span([] if self._things else self.texts)
        # On roads, a list's numbers and letters may stand closer together to keep their size.
        self._least_span = self._fitting.span([]) if listing and self._has_roads else self._span
        self.least_scale = 0 if self._things else LEAST_SIZE * self._least_span / self._pitch
        self.instruction = instruction(maze, language, self._things, bool(listing))

    def list_if_needed(self, width: float, scale: Callable[[], float]) -> None:
        """List the questions under the maze, if only that can make them legible.

        ``scale`` tells what the maze then gets, beside its instruction and its list.
        """
        task = self._maze.recipe.task
        if not (task and task.may_be_listed(self._has_roads)) or scale() >= self.least_scale:
            return
        from .listing import Listing

        share = scale() / self.least_scale
        for size in _LIST_SIZES:
            listing = Listing(self._maze, self._style, size)
            self._show(listing)
            if size > LEAST_SIZE:
                if listing.spare(width) >= 0 and scale() * LEAST_SIZE >= size * self.least_scale:
                    return
            elif listing.fits(width) and scale() >= share * self.least_scale:
                return
        self._show(None)

    def is_told_by(self, line: str) -> bool:
        """Whether a page's sentence already says what to do."""
        return line in wordings(self._maze.recipe, self._style.language, self._things)

    def list_height(self, width: float) -> float:
        return self.listing.height(width) if self.listing else 0

    def word(self, solved: bool) -> str:
        return word_above(self._maze, solved)

    def rows(self, solved: bool, zoom: float, width: float) -> list[Row]:
        """For a `Heading`: the instruction in lines of about one length, and the word."""
        text, style = self.instruction, self._style
        size = max(_INSTRUCTION_SIZE * zoom, LEAST_SIZE)
        count = len(wrapped(text, lambda line: ems(line) * size <= width))
        most = min(ems(text) / count + 4, width / size)
        lines = wrapped(text, lambda line: ems(line) <= most)
        rows = [(line, size, style.wall_colour, "school", text) for line in lines]
        if word := self.word(solved):
            rows.append((word, _WORD_SIZE * zoom, style.title_colour, "school", self.word(True)))
        return rows

    def size(self, scale: float) -> float:
        """Of the labels, in points."""
        pitch = self._pitch * scale
        least = max(min(pitch / self._least_span, LEAST_SIZE), self.least_size)
        return min(max(pitch / self._span, least), _LARGEST_SIZE)

    def check_looks(self) -> None:
        style = self._style
        for key in ("photo", "heat_map", "wall_thickness", "style"):
            if getattr(style, key) and (key != "style" or style.style == "corridor"):
                problem = f"this {key.replace('_', ' ')} leaves a task's labels no room"
                raise clash("walls", f"{problem}: leave it out", **{key: ""})

    def check(self, scale: float) -> None:
        """Refuse a scale at which a child could not read the labels."""
        if scale < self.least_scale:
            recipe, share = self._maze.recipe, scale / self.least_scale
            wide, high = int(recipe.width * share), int(recipe.height * share)
            problem = f"at size {recipe.size} the labels would be under {LEAST_SIZE} pt here"
            remedy = "use larger paper, fewer mazes to a page, or a shorter heading"
            if recipe.task and wide * high >= recipe.task.least_places(self._has_roads):
                remedy = f"keep the size to {wide}x{high}, or {remedy}"
            if isinstance(recipe.task, Questions):
                longest = max([(ems(text), text) for text in self._maze.labels])[1]
                remedy += ", or shorten " + recipe.task.naming(longest)
            raise clash("labels", f"{problem}: {remedy}", size="", width="", height="")

    def blocks(self, place: Place, wall: float) -> list[Path]:
        """Between walls, a place with no cell is a solid block, which has a wall on the rim too."""
        figure, style, tiling = self._figure, self._style, self._figure.tiling
        places = sorted(set(range(tiling.places)) - set(figure.grid.places))
        edges = [tiling.edge(at, k) for at in places for k in tiling.numbers(at)]
        rim = [
            figure.pen(0).line([a, b])
            for a, b in edges
            if any(a[axis] == b[axis] and a[axis] in (0, tiling.extent[axis]) for axis in (0, 1))
        ]
        colour = mix(style.background, style.tint_colour, 0.55)
        return [
            Path("rock", figure.floors(places), place, colour, tiling.cell / 40, colour),
            Path("rock", "".join(rim), place, style.wall_colour, wall),
        ]

    def paint(self, drawing: Drawing, place: Place, solved: bool, route_width: float) -> None:
        """It follows all else. ``route_width`` is in the figure's units."""
        maze, (left, top, scale) = self._maze, place
        centres = map(self._figure.centre, range(len(self.texts)))
        spots = [(left + x * scale, top + y * scale) for x, y in centres]
        route = maze.solution() if solved else self._example()
        if not solved:
            data, colour = self._figure.trail(route, -1, -1, False), self._style.route_colour
            drawing.paths.append(Path("example", data, place, colour, route_width))
        # The route comes to a question by one of its wrong answers, which gets no ring.
        right = [maze.answers[cell] for cell in route if cell in maze.answers] or route
        if not self.shows_key:
            route, right = tuple(range(len(spots))), ()
        size, boxes = self.size(scale), {}
        for cell, text in enumerate(self.texts):
            if text and self._things:
                self._thing(drawing, text, spots[cell], scale, cell in right, cell in route)
            elif text:
                lines = self._fitting.lines(
                    text, max(self._pitch * scale / size, self._span) + 0.001
                )
                wide, high = [length * size for length in box_of(lines)]
                boxes[cell] = box = (max(wide, high), high)
                if cell in maze.answers:
                    self._board(drawing, spots[cell], box, size)
                elif self._has_roads or cell in route:
                    self._stone(drawing, spots[cell], box, 0.75 * size, cell in right)
                self._write(drawing, text, lines, spots[cell], size)
        pointers = [
            _pointer(spots[cell], boxes[cell], spots[one], boxes[one], size)
            for cell in sorted(maze.answers)
            for one in maze.neighbours(cell)
            if one in boxes and not (self.shows_key and cell in route and one in route)
        ]
        if pointers:
            ink = self._style.wall_colour
            drawing.paths.append(Path("pointer", "".join(pointers), _FINE, fill=ink))

    def _example(self) -> tuple[int, ...]:
        """The route as far as the first answer, or else one step, which gives no fork away."""
        maze, route = self._maze, self._maze.solution()
        if maze.answers:
            first = next(cell for cell in route if cell in maze.answers)
            return route[: route.index(first) + 2]
        return route[:2]

    def _thing(
        self, drawing: Drawing, label: str, spot: Spot, scale: float, is_right: bool, is_met: bool
    ) -> None:
        cutout, radius = self._cutouts[label], _THING * self._pitch * scale
        if self._has_roads or is_met:  # A prop has no stone, so none can be taken for a thing.
            is_right = is_right and label == APPLE
            self._stone(drawing, spot, (2 * radius, 2 * radius), radius, is_right)
        drawing.paths += cutout.paths("thing", spot[0], spot[1], 0.9 * radius / cutout.reach)

    def _stone(
        self, drawing: Drawing, spot: Spot, box: Spot, radius: float, is_right: bool
    ) -> None:
        paper, ink = self._style.background, self._style.route_colour
        data = _rounded(spot, box, radius)
        if is_right:
            line = 100 * min(1 + radius / 15, 2)
            drawing.paths.append(Path("right", data, _FINE, ink, line, mix(paper, ink, 0.14)))
        else:
            share = 1 if self._style.is_black else 0.6
            ink = mix(paper, self._style.wall_colour, share) if self._has_roads else ""
            drawing.paths.append(Path("stone", data, _FINE, ink, 60, paper))

    def _board(self, drawing: Drawing, spot: Spot, box: Spot, size: float) -> None:
        paper, ink = self._style.background, self._style.wall_colour
        fill = mix(paper, self._style.inked(_BOARD), 1 if ink_on(paper) == "#000000" else 0.2)
        drawing.paths.append(Path("board", _rounded(spot, box, 0.3 * size), _FINE, ink, 120, fill))

    def _write(
        self, drawing: Drawing, text: str, lines: list[str], spot: Spot, size: float
    ) -> None:
        ink, rtl = ink_on(self._style.background), is_rtl(text, False)
        y = spot[1] + size * (_middle(text) - LINE_HEIGHT * (len(lines) - 1) / 2)
        for at, line in enumerate(lines):
            base = y + at * LINE_HEIGHT * size
            drawing.labels.append(
                Label(line, spot[0], base, size, ink, "centre", rtl, face="school")
            )


def _middle(text: str) -> float:
    """How far the middle of such ink lies above its baseline, in ems."""
    if "\u0621" <= text[0] <= "\u064a":
        return 0.3 if text in "اأآلطظك" else 0.2
    return 0.27 if "a" <= text[0] <= "z" or text[0] >= "а" else 0.34


def _pointer(board: Spot, box: Spot, answer: Spot, other: Spot, size: float) -> str:
    """An arrowhead in the gap between a question's box and that of an answer."""
    (dx, dy), length = direction(board, answer), distance(board, answer)
    first, last = [0.5 / max(abs(dx) / wide, abs(dy) / high) for wide, high in (box, other)]
    gap = length - first - last
    long = max(min(0.8 * gap, 0.5 * size), 0.25 * size)
    first += max(min((gap - long) / 2, 0.25 * size), 0)
    (x, y), tip = [between(board, answer, at / length) for at in (first, first + long)]
    a, b = 0.6 * long * dy, 0.6 * long * dx
    return f"M{_text((x - a, y + b))}L{_text(tip)}L{_text((x + a, y - b))}Z"


def _rounded(middle: Spot, box: Spot, radius: float) -> str:
    """A box with round corners, as data for `_FINE`."""
    (x, y), wide, high, data = middle, box[0] / 2, box[1] / 2, ""
    for across, down in ((1, -1), (1, 1), (-1, 1), (-1, -1)):
        corner = (x + across * wide, y + down * high)
        ends = [(corner[0] - across * radius, corner[1]), (corner[0], corner[1] - down * radius)]
        first, last = ends if across != down else reversed(ends)
        curve = [between(corner, first, _ARC), between(corner, last, _ARC), last]
        data += ("L" if data else "M") + _text(first) + "C" + " ".join(map(_text, curve))
    return data + "Z"


def _text(spot: Spot) -> str:
    return f"{nearest(100 * spot[0])} {nearest(100 * spot[1])}"

"""How large a maze can be on its page and in the key. No maze is carved or drawn to know that."""

from __future__ import annotations

from math import pi, sqrt

from ...core.errors import HedgerowError, clash, either
from ...core.papers import MM
from ...grids.corridor import width_at
from ...grids.outlines import LEAST_SHAPE_SIDE
from ...maze.genres.scene import LEAST_SIZE
from ...maze.options import Options
from ...maze.sizing import plan
from ...maze.sizing.paper_space import one_level
from ...maze.sizing.task import label_size, sizes_on, task_size
from ...maze.task.fitting import LEAST_SIZE as LEAST_LABEL
from ..series import paper_of
from .bodies import BODIES, CELLS
from .kinds import FEWEST_CELLS, is_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...maze.recipe import Recipe
    from ..frames import Frames
    from ..spec import Book, Chapter
    from .kinds import Kind

    Size = tuple[int, int]  # Columns and rows.
    Area = tuple[float, float]  # A width and a height, in points.

_MANY = 5000  # Cells, at which an outline's share of its box is measured.
_DISC = 0.69  # Cells of a round maze, to each square of its box.
_WALL = 0.08  # The share of a cell that a wall is allowed, since a rounded one is thicker.
_SLANTED_WALL = 0.14  # The same, with the room that a gap's mark then takes at the side.
_RIM = 0.7  # A smooth rim adds so many cells to a shape's width and height.
_ROAD = 0.44  # Of the way from one road's middle to the next.
_NARROWER_ROAD = 0.7  # Than a corridor may be, since it has ground on both sides.
_WIDE_ROAD = 7  # In millimetres. It does for a crayon, so no age asks for more.
_PLACES_TO_A_ROAD = 2.05  # A scene's roads take about every other hexagon.
_LABEL = 0.7  # The size that labels should have, as a share of the narrowest corridor.
_LEAST_ANSWER_CELL = 3.2  # In points.
_HIDDEN_ANSWER_CELL = 4.5  # In a finer key, the route of a hidden picture is a blot.
_IN_A_PACK = 0.88  # Of the area's sides, since each sheet there has a frame and a foot.
_WORD = 45  # The height of a word to spell.
_LABEL_IN_KEY = 5.8  # In points, before the key enlarges it.
_STAIRS_ANSWER_CELL = 6.5  # It holds a letter.
_HIDDEN_SHARE = 0.8  # A hidden picture of this share of a maze's cells is as hard.
_WIDE = 1.4  # In an area that is so much wider than high, a pair stands beside its maze.
_BETWEEN_A_PAIR = (0.66, 0.9)  # What the maze then has of the area's sides.
_AROUND = (48, 85)  # A single sheet that is so much larger has the same room for a task's cells.
_NEAR = 1.3  # A kind suits a slot if it can come within this factor of its cells.
_NEAR_BY_GUESS = 1.2
LENIENCE = 0.7  # On a smaller page, a listed maze is kept with this share of the usual widths.


class Room:
    """That of each maze of a chapter. It asks for ``share`` of the usual widths."""

    def __init__(self, book: Book, chapter: Chapter, frames: Frames, share: float = 1) -> None:
        self._book, self._share, self._has_pairs = book, share, chapter.has_pairs
        area, answer = (
            frames.maze_area(frames.mazes(1)[0], chapter),
            frames.answer_area(frames.answers(1)[0]),
        )
        part = _IN_A_PACK if book.pack else 1
        self._area = width, height = part * area.width, part * area.height
        corridor = chapter.finest
        self._least = (corridor, chapter.corridor or min(_NARROWER_ROAD * corridor, _WIDE_ROAD))
        self._wants_scenes = chapter.scene
        self._is_named = is_named(chapter)  # Then no other kind can stand in for one.
        self._narrower = "a narrower corridor" if chapter.corridor else "older ages"
        self._remedies = ["fewer mazes to a page"] if book.per_page > 1 else []
        self._remedies += ["a larger trim"] if not book.pack and book.trim[1] < 11 else []
        marks = min(width, 0.8 * height) * (0.26 if chapter.has_pairs else 0.13)
        self._walled = (0.94 * width, height - marks)
        self._is_wide = chapter.has_pairs and width > _WIDE * height
        if self._is_wide:
            self._walled = (_BETWEEN_A_PAIR[0] * width, _BETWEEN_A_PAIR[1] * height)
        self._answer = (0.94 * answer.width, 0.86 * answer.height)
        self._paper = (width + _AROUND[0], height + _AROUND[1])
        self._task_sizes: dict[str, list[tuple[float, int, int]]] = {}

    def clearance(self, kind: Kind, size: Size) -> float:
        """The width of its corridors or its labels' size, as a share of what is needed."""
        has_roads = kind.genre.has_roads
        if kind.task:
            is_listed = kind.task.may_be_listed(has_roads) and self._share < 1
            return label_size(kind.task, self._paper, has_roads, size, is_listed) / LEAST_LABEL
        on_page = self.corridor(kind, size) / self._least[int(has_roads)]
        return min(on_page, self._in_key(kind, size)) / self._share

    def size(self, kind: Kind, cells: float) -> Size | None:
        """For about so many cells, or else as many as fit, if any do."""
        if kind.task:
            return self._task_size(kind, cells)
        least = FEWEST_CELLS if self._is_named else kind.least_cells
        cells = max(cells, kind.least_cells)
        while True:
            size = self.size_of(kind, cells)
            clearance = self.clearance(kind, size)
            if clearance >= 1:
                return size
            if cells <= least:
                return None
            cells = max(cells * min(max(clearance, 0.5) * 1.05, 0.96), least)

    def suits(self, kind: Kind, cells: float) -> bool:
        """Whether a maze that fits can come near to so many cells. Of a portrait it is a guess."""
        if kind.least_cells > _NEAR * cells:
            return False
        if kind.genre.has_setting and kind.shape in BODIES:
            least, columns, rows = BODIES[kind.shape]
            zoom = sqrt(max(cells / _NEAR_BY_GUESS, least) / CELLS)
            guess = (round(zoom * columns), round(zoom * rows))
            return least < _NEAR_BY_GUESS * cells and self.clearance(kind, guess) >= 1
        size = self.size(kind, cells)
        return bool(size and 1 / _NEAR < self.cells_of(kind, size) / cells < _NEAR)

    def size_of(self, kind: Kind, cells: float) -> Size:
        """The columns and the rows that give about so many cells, and suit the room's shape."""
        tiling, levels = kind.tiling, Options.levels.read(kind.options.get("levels", 1))
        cells /= levels
        if tiling.is_round:
            rings = max(round(sqrt(cells / (0.88 * pi))), 3)  # Its cells are wider than deep.
            return 2 * rings, 2 * rings
        if kind.stencil or kind.shape:
            outline = kind.stencil or kind.genre.outline(kind.shape)
            width, height = outline.box(tiling(1, 1), int(cells * _share_of(kind)), 1000)
            size = max(width, LEAST_SHAPE_SIDE), max(height, LEAST_SHAPE_SIDE)
            return kind.genre.grown_size(outline, tiling(1, 1), size)
        has_roads = kind.genre.has_roads
        wide, high = self._cells_area(kind)
        cells *= _PLACES_TO_A_ROAD if has_roads else 1
        least = LEAST_SIZE if has_roads else (3, 3)
        aspect = wide / high * tiling.step[1] / tiling.step[0]
        width = max(round(sqrt(cells * aspect)), least[0])
        filling = int(width / aspect + 0.2) if has_roads else 0  # A landscape fills its page.
        return width, max(round(cells / width), filling, least[1])

    def recipe(self, kind: Kind, size: Size) -> Recipe:
        """But for its sheet number."""
        request = dict(kind.options, width=size[0], height=size[1], language=self._book.language)
        if not (kind.shape or kind.stencil or kind.task or kind.genre.has_roads):
            request = dict(self._ends(kind, size), **request)
        return plan(request, 1, kind.stencil)

    def _ends(self, kind: Kind, size: Size) -> dict[str, str]:
        """They face where there is room for their marks, as a round maze has in its corners."""
        first, last = ("right", "left") if self._book.is_rtl else ("left", "right")
        if self._is_wide:
            return {"start": first, "end": last}
        if kind.tiling.is_round and self._has_pairs:
            return {"start": "top-" + first, "end": "bottom-" + last}
        ends = kind.tiling.upright_openings(size[0], size[1])
        is_mirrored = self._book.is_rtl and not (ends or kind.tiling.is_round)
        return {"start": "top-right"} if is_mirrored else ends

    def cells_of(self, kind: Kind, size: Size) -> float:
        """About how many a maze has."""
        outline = kind.stencil or (kind.shape and kind.genre.outline(kind.shape))
        if outline:
            box = outline.box(kind.tiling(1, 1), _MANY, 1000)
            return _MANY * size[0] * size[1] / (box[0] * box[1]) / _share_of(kind)
        share = (
            1 / _PLACES_TO_A_ROAD if kind.genre.has_roads else _DISC if kind.tiling.is_round else 1
        )
        return share * size[0] * size[1] * Options.levels.read(kind.options.get("levels", 1))

    def refusal(self, kind: Kind, named: Size | None = None) -> HedgerowError:
        """Of a size that the publisher named, or else of the smallest maze of a kind."""
        if kind.task:
            problem = f"the task's labels do not fit a maze's part of the page at {LEAST_LABEL} pt"
            remedies = ["a smaller size"] if named else []
            remedies += self._remedies or ["a shorter task"]
            return clash("labels", f"{problem}: choose {either(remedies)}")
        size = named or self.size_of(kind, FEWEST_CELLS)
        name = " ".join([one for one in (f"{size[0]}x{size[1]}", kind.shape) if one])
        maze = f"a maze of size {name}" if named else f"even the smallest maze, {name},"
        remedies = ["a smaller size"] if named else []
        corridor, least = self.corridor(kind, size), self._least[int(kind.genre.has_roads)]
        if corridor >= least:
            problem = "would be too fine to read in the answer key"
            remedies.append("fewer answers to a page")
        else:
            problem = f"would have corridors of {int(10 * corridor) / 10:g} mm, not {least:.3g} mm"
            remedies += [self._narrower] + self._remedies
        return HedgerowError(f"{maze} {problem}: choose {either(remedies)}")

    def _cells_area(self, kind: Kind, area: Area | None = None) -> Area:
        """What the cells of one level have of it."""
        width, height = area or (self._area if kind.genre.has_roads else self._walled)
        return one_level(width, height, 1, Options.levels.read(kind.options.get("levels", 1)))

    def _scale(self, kind: Kind, size: Size, area: Area | None = None) -> float:
        tiling, (width, height) = kind.tiling, self._cells_area(kind, area)
        has_rim = bool(kind.shape or kind.stencil) and kind.genre.shows_outline
        more = _RIM if has_rim or kind.genre.has_roads else 0
        across, down = [(size[k] + more) * tiling.step[k] + tiling.overhang[k] for k in (0, 1)]
        return min(width / across, height / down)

    def corridor(self, kind: Kind, size: Size) -> float:
        """In millimetres."""
        scale, tiling = self._scale(kind, size), kind.tiling
        if kind.genre.has_roads:
            return _ROAD * scale * tiling.step[0] / MM
        wall = _WALL if tiling.has_rows or tiling.is_round else _SLANTED_WALL
        return max(width_at(scale, tiling, "weave" in kind.options, wall), 0) / MM

    def _in_key(self, kind: Kind, size: Size) -> float:
        least = _HIDDEN_ANSWER_CELL if kind.genre.route_is_picture else _LEAST_ANSWER_CELL
        least = _STAIRS_ANSWER_CELL if "levels" in kind.options else least
        return self._scale(kind, size, self._answer) * kind.tiling.cell / least

    def _task_size(self, kind: Kind, cells: float) -> Size | None:
        has_roads = kind.genre.has_roads
        key = f"{has_roads} {kind.task.text}"
        if key not in self._task_sizes:
            height = self._paper[1] - (_WORD if kind.task.kind == "spell" else 0)
            self._task_sizes[key] = sizes_on(kind.task, (self._paper[0], height), has_roads)
        in_key = min(self._answer[0] / self._area[0], self._answer[1] / self._area[1])
        wanted = max(_LABEL * self._least[0] * MM, _LABEL_IN_KEY / in_key)
        least = self._least[int(has_roads)]
        ranked = []
        for label, columns, rows in self._task_sizes[key]:
            size = (columns, rows)
            lack = max(wanted / label, 0 if kind.task.asks else least / self.corridor(kind, size))
            ranked.append((max(lack, 1), abs(self.cells_of(kind, size) - cells), columns, rows))
        if (
            ranked
            or not kind.task.may_be_listed(has_roads)
            or (has_roads and not self._wants_scenes)
        ):
            return min(ranked)[2:] if ranked else None
        return task_size(kind.task, {"paper": paper_of(*self._paper)}, has_roads)


def _share_of(kind: Kind) -> float:
    return _HIDDEN_SHARE if kind.genre.route_is_picture else 1

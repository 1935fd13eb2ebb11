"""The geometry of square cells: where a maze's walls, route and gaps lie."""

from __future__ import annotations

from .grid import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .maze import Maze


class Figure:
    """A maze's lines as path data. A cell is two units wide, so its centre is whole too."""

    cell = 2

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.width = maze.grid.width * 2
        self.height = maze.grid.height * 2
        self.entrance = (self.centre(maze.start)[0], 0)
        self.exit = (self.centre(maze.end)[0], self.height)
        self.walls = "".join(self._walls())
        self._route = ""

    def centre(self, cell: int) -> tuple[int, int]:
        y, x = divmod(cell, self.maze.grid.width)
        return x * 2 + 1, y * 2 + 1

    def route(self) -> str:
        """The solution, from gap to gap, with a point at each bend and nowhere else."""
        if not self._route:
            cells = self.maze.solution()
            points = [self.entrance, self.centre(cells[0])]
            for index in range(1, len(cells) - 1):
                if cells[index] - cells[index - 1] != cells[index + 1] - cells[index]:
                    points.append(self.centre(cells[index]))
            points += [self.centre(cells[-1]), self.exit]
            self._route = "M" + "L".join([f"{x} {y}" for x, y in points])
        return self._route

    def _walls(self) -> list[str]:
        """One stroke for each unbroken run of wall."""
        width = self.maze.grid.width
        height = self.maze.grid.height
        strokes = []
        for y in range(height + 1):
            first, side = (y * width, UP) if y < height else ((y - 1) * width, DOWN)
            for a, b in self._runs(range(first, first + width), side):
                strokes.append(f"M{a} {y * 2}L{b} {y * 2}")
        for x in range(width + 1):
            first, side = (x, LEFT) if x < width else (x - 1, RIGHT)
            for a, b in self._runs(range(first, width * height, width), side):
                strokes.append(f"M{x * 2} {a}L{x * 2} {b}")
        return strokes

    def _runs(self, cells: range, side: int) -> list[tuple[int, int]]:
        """Where the walls along one side of a line of cells begin and end."""
        opened = self.maze.opened
        bit = 1 << side
        runs = []
        begin = at = 0
        for cell in cells:
            if opened[cell] & bit:
                if at > begin:
                    runs.append((begin, at))
                begin = at + 2
            at += 2
        if at > begin:
            runs.append((begin, at))
        return runs

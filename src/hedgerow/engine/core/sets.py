"""Disjoint sets of cells. Joins go by size and `find` shortens no path, so they can be undone."""

from __future__ import annotations

from .arrays import zeros


class Sets:
    """Each set is a tree of cells, linked by ``parent``. Its root knows its ``size``."""

    def __init__(self, count: int) -> None:
        self.parent = zeros(count)
        self.size = zeros(count)
        self.separate()

    def separate(self) -> None:
        """Put each cell in a set of its own."""
        for cell in range(len(self.parent)):
            self.parent[cell] = cell
            self.size[cell] = 1

    def find(self, cell: int) -> int:
        """Find the root: the one cell that stands for this cell's set."""
        while self.parent[cell] != cell:
            cell = self.parent[cell]
        return cell

    def join(self, a: int, b: int) -> int:
        """Merge the sets of two different roots, and return the one that is a root no longer."""
        if self.size[a] < self.size[b]:
            a, b = b, a
        self.parent[b] = a
        self.size[a] += self.size[b]
        return b

    def link(self, a: int, b: int) -> bool:
        """Merge the sets of any two cells, and tell whether they were apart.

        It shortens paths, so neither it nor an earlier join can be undone.
        """
        a = self._halve(a)
        b = self._halve(b)
        if a != b:
            self.join(a, b)
        return a != b

    def _halve(self, cell: int) -> int:
        """Find the root, and point every other cell on the way to its grandparent."""
        while self.parent[cell] != cell:
            self.parent[cell] = self.parent[self.parent[cell]]
            cell = self.parent[cell]
        return cell

    def split(self, child: int) -> None:
        """Undo the latest join, which returned this cell."""
        self.size[self.parent[child]] -= self.size[child]
        self.parent[child] = child

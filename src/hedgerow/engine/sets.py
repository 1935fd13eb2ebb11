"""Disjoint sets of cells. Joins go by size and paths are not shortened, so a join can be undone."""

from __future__ import annotations

from array import array


class Sets:
    def __init__(self, count: int) -> None:
        self.parent = array("i", range(count))
        self.size = array("i", [1] * count)

    def find(self, cell: int) -> int:
        """The root: the one cell that stands for this cell's set."""
        parent = self.parent
        while parent[cell] != cell:
            cell = parent[cell]
        return cell

    def join(self, a: int, b: int) -> int:
        """Merge the sets of two different roots, and return the one that is a root no longer."""
        if self.size[a] < self.size[b]:
            a, b = b, a
        self.parent[b] = a
        self.size[a] += self.size[b]
        return b

    def split(self, child: int) -> None:
        """Undo the latest join, which returned this cell."""
        self.size[self.parent[child]] -= self.size[child]
        self.parent[child] = child

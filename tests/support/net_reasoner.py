"""Solves a `Puzzle` as a player would, by rules that can be switched on one by one.

border      no opening faces the border, a barrier or a blank
neighbours  a cell with one way left tells each of its sides to the cell beyond
either-way  so does a cell with several ways left, for a side on which they all agree
dead-ends   two dead ends do not join
island      no way seals off some of the cells
loop        no way closes a loop
"""

from collections import Counter

import networkx as nx
from net_checks import ways

RULES = ("border", "neighbours", "either-way", "dead-ends", "island", "loop")
GRADES = {"easy": RULES[:3], "medium": RULES[:4], "hard": RULES}


class Reasoner:
    """``options`` has, for each cell, the ways in which it may still lie."""

    def __init__(self, puzzle):
        self.puzzle = puzzle
        self.options = [ways(tile, puzzle.sides) for tile in puzzle.tiles]
        self.count = sum(map(bool, puzzle.tiles))
        self.around = [
            {
                side: other
                for side in puzzle.opposite
                if (other := puzzle.beyond(cell, side)) is not None and puzzle.tiles[other]
            }
            for cell in range(len(puzzle.tiles))
        ]

    def settles(self, rules):
        """Strike out all that the rules can, and tell whether each cell has just one way left."""
        tiles = self.puzzle.tiles
        for cell, around in enumerate(self.around):
            for side in self.puzzle.opposite:
                if side not in around:
                    if "border" in rules:
                        self.keep(cell, side, False)
                elif "dead-ends" in rules and self.count > 2:
                    both = tiles[cell].bit_count() == tiles[around[side]].bit_count() == 1
                    if both:
                        self.keep(cell, side, False)
        changed = list(range(len(tiles)))
        while changed and all(self.options):
            while changed:
                changed += self.tell_neighbours(changed.pop(), rules)
            changed = self.strike_loops_and_islands(rules)
        return all(len(left) == 1 for left in self.options)

    def keep(self, cell, side, is_open):
        """Keep the ways that have a side open, or closed. Tell whether any other went."""
        before = self.options[cell]
        self.options[cell] = {way for way in before if bool(way & side) == is_open}
        return self.options[cell] != before

    def tell_neighbours(self, cell, rules):
        left, changed = self.options[cell], []
        if ("neighbours" if len(left) == 1 else "either-way") in rules:
            for side, other in self.around[cell].items():
                states = {bool(way & side) for way in left}
                if len(states) == 1 and self.keep(other, self.puzzle.opposite[side], *states):
                    changed.append(other)
        return changed

    def strike_loops_and_islands(self, rules):
        unsettled = [cell for cell, left in enumerate(self.options) if len(left) > 1]
        if not unsettled or not {"island", "loop"} & set(rules):
            return []
        tiles = self.puzzle.tiles
        # The cells that sure passages join are a group, whose other openings are loose.
        group, sure = nx.utils.UnionFind(), []
        for cell, left in enumerate(self.options):
            sure.append([side for side in self.around[cell] if all(way & side for way in left)])
            group.union(cell, *(self.around[cell][side] for side in sure[cell]))
        size, loose = Counter(), Counter()
        for cell, tile in enumerate(tiles):
            size[group[cell]] += 1
            loose[group[cell]] += tile.bit_count() - len(sure[cell])

        def is_wrong(cell, way):
            new = [o for s, o in self.around[cell].items() if way & s and s not in sure[cell]]
            met = [group[other] for other in [cell, *new]]
            if len(set(met)) < len(met):
                return "loop" in rules
            is_sealed = sum(loose[one] for one in met) == 2 * len(new)
            return "island" in rules and is_sealed and sum(size[one] for one in met) < self.count

        wrong = {c: {way for way in self.options[c] if is_wrong(c, way)} for c in unsettled}
        for cell in unsettled:
            self.options[cell] = self.options[cell] - wrong[cell]
        return [cell for cell in unsettled if wrong[cell]]

    def solutions(self):
        """Yield every solution: reason, and where that gets stuck, try each way of a cell."""
        if self.settles(RULES):
            tiles = [min(left) for left in self.options]
            if self.puzzle.is_solution(tiles):
                yield tiles
        elif all(self.options):
            before = self.options
            cell = next(cell for cell, left in enumerate(before) if len(left) > 1)
            for way in sorted(before[cell]):
                self.options = [*before[:cell], {way}, *before[cell + 1 :]]
                yield from self.solutions()


def yields_to(puzzle, rules):
    return Reasoner(puzzle).settles(rules)


def grade_of(puzzle):
    """The lowest grade whose rules settle every cell, or None."""
    reasoner = Reasoner(puzzle)
    return next((grade for grade, rules in GRADES.items() if reasoner.settles(rules)), None)

"""Tasks with a question at each fork, and an answer in every cell beside it.

Only one of those answers is right, and on the route it lies in the route's next cell. The cell by
which one arrives has a wrong one like any other, so that no pattern of blanks shows the way.
Only that before the first question is blank: every route takes it, and the first step is drawn in.
"""

from __future__ import annotations

from ...core.errors import quote
from ...core.picking import any_of, shuffled
from .base import Task, wrong_ways

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...algorithms.network import Network
    from ...core.rng import Random
    from .base import Labels

_SIGNS = {"add": "+", "subtract": "\u2212", "times": "\u00d7"}
_DRAWS = 25  # At the most, to find a sum that has not been asked yet.
# For each level, the least and the most by which a table's number is multiplied.
_FACTORS = ((1, 6), (1, 10), (2, 10), (2, 12), (4, 12))


class Quiz(Task):
    asks = True

    def rows_for(self, count: int, level: int, random: Random) -> list[list[str]]:
        """So many questions, each with its answer and two wrong ones, the likelier first."""
        raise NotImplementedError

    def label(self, network: Network, level: int, random: Random) -> Labels:
        route, ways = network.route, network.ways
        steps = list(zip(route, route[1:])) + wrong_ways(network)
        forks = [(before, cell) for before, cell in steps if len(ways[cell]) > 2]
        labels: dict[int, str] = {}
        answers = {}
        for (before, fork), row in zip(forks, self.rows_for(len(forks), level, random)):
            onward = [way for way in shuffled(ways[fork], random) if way != before]
            if onward[1] in route:
                onward.reverse()
            labels.update(zip([fork] + onward + ([before] if labels else []), row))
            answers[fork] = onward[0]
        return labels, answers


class Sums(Quiz):
    """``numbers`` are the tables to multiply by, or the one number that sums stay within."""

    def __init__(self, kind: str, numbers: list[int]) -> None:
        self.kind, self.numbers = kind, numbers
        self.text = f"{kind}:" + ",".join(map(str, numbers))
        top = max(numbers)
        first = {"times": 12, "add": top - 1}.get(kind, top)
        self.longest = f"{first} {_SIGNS[kind]} {top if kind == 'times' else top - 1}"

    def rows_for(self, count: int, level: int, random: Random) -> list[list[str]]:
        rows = []
        asked: list[list[int]] = []
        for _ in range(count):
            draws: list[tuple[int, int, int, int]] = []
            while len(draws) < _DRAWS and (not draws or draws[-1][0]):
                a, b = self._operands(level, random)
                draws.append((asked.count(sorted([a, b])), len(draws), a, b))
            _, _, a, b = min(draws)
            asked.append(sorted([a, b]))
            answers = self._answers(a, b, level, random)
            rows.append([f"{a} {_SIGNS[self.kind]} {b}"] + [str(one) for one in answers])
        return rows

    def _operands(self, level: int, random: Random) -> tuple[int, int]:
        """Low levels add or take away a little. High ones have large parts, and cross a ten."""
        if self.kind == "times":
            low, high = _FACTORS[level - 1]
            return any_of(self.numbers, random), low + random.below(high - low + 1)
        top = self.numbers[0]
        for _ in range(level - 2 if level > 3 else 1):
            least = max(top * level // 10, 2)
            whole = least + random.below(top - least + 1)
            margin = max(whole * (level - 2) // 12, 1)
            most = (
                min(whole - margin, 1 + max(top * level // 10, 2)) if level < 3 else whole - margin
            )
            part = margin + random.below(most - margin + 1)
            if whole % 10 < part % 10:
                break
        return (whole - part if self.kind == "add" else whole), part

    def _answers(self, a: int, b: int, level: int, random: Random) -> list[int]:
        """The right one and two mistakes. It is the least, middle or greatest equally often."""
        if self.kind == "times":
            right, top = a * b, 1000
            misses = [a, a, 2 * a] + ([b, 2] if level > 2 else [3 * a])
            mistakes = [a + b] if level < 3 else []
        else:
            right, top = a + b if self.kind == "add" else a - b, self.numbers[0]
            misses = ([1, 1, 2, 2] if level > 1 else [2, 3, 4]) + (
                [10, 10, 9, 11] if top > 20 else [3]
            )
            # The other operation, and each column's smaller digit taken from its larger.
            columns = abs(a // 10 - b // 10) * 10 + abs(a % 10 - b % 10)
            mistakes = [abs(a - b)] if self.kind == "add" else [a + b, columns]
        mistakes += [right + sign * miss for miss in misses for sign in (1, -1)]
        wrong: list[int] = []
        for one in shuffled(mistakes, random) + [right + miss for miss in (1, -1, 2, -2)]:
            wrong += [one] if 0 <= one <= top and one != right and one not in wrong else []
        below = random.below(3)
        chosen = [one for one in wrong if one < right][:below]
        chosen += [one for one in wrong if one > right][: 2 - below]
        chosen += [one for one in wrong if one not in chosen]
        return [right] + shuffled(chosen[:2], random)


class Questions(Quiz):
    """``rows`` have a question, its answer, and any wrong ones. The route repeats no question."""

    kind = "questions"

    def __init__(self, rows: list[list[str]], text: str) -> None:
        self.rows, self.text, self.most_forks = rows, text, len(rows)
        self.longest = max([(len(one), one) for row in rows for one in row])[1]

    def may_be_listed(self, has_roads: bool) -> bool:
        return True

    def naming(self, text: str) -> str:
        """A question or an answer, as a message points to it."""
        row = next(row for row in self.rows if text in row)
        return quote(text) + ("" if text == row[0] else f" in the row of {quote(row[0])}")

    def rows_for(self, count: int, level: int, random: Random) -> list[list[str]]:
        """The answers of other rows fill in, those first that the sheet has least often."""
        rows: list[list[str]] = []
        used: list[str] = []
        while len(rows) < count:
            for row in shuffled(self.rows, random)[: count - len(rows)]:
                texts = row[:2] + shuffled(row[2:], random)
                others = [other[1] for other in shuffled(self.rows, random)]
                for _, at in sorted([(used.count(one), at) for at, one in enumerate(others)]):
                    texts += [] if others[at] in texts[1:] else [others[at]]
                rows.append(texts[:4])
                used += texts[2:4]
        return rows

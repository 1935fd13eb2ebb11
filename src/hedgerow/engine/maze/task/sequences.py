"""Tasks whose labels follow each other along the route: counting, the alphabet and spelling.

At each fork of the route, the first cell of every way has a label, and only the route's is the one
that comes next. So any other route fails at the very step by which it first leaves this one.
"""

from __future__ import annotations

from ...core.picking import shuffled
from .base import Task, wrong_ways
from .letters import ALPHABETS, LOOK_ALIKE, RARE, SOUND_ALIKE, akin, language_of, rude_words, small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...algorithms.network import Network
    from ...core.rng import Random
    from .base import Labels

    Item = tuple[str, int]  # A label, and the number from which the sequence goes on after it.

_SHORT_WORD = 4  # It needs each of its letters for a fork, and spares none for the start.


class Sequence(Task):
    """Its items are numbered, ``stride`` apart. ``rude`` has the words that they must not spell."""

    is_sequence = True
    stride = 1
    rude: tuple[str, ...] = ()

    def numbers(self, count: int) -> list[int]:
        """Those of a route with so many labels."""
        return list(range(count))

    def item(self, number: int) -> Item:
        raise NotImplementedError

    def slips(self, number: int, level: int) -> list[Item]:
        """The likely ones in place of an item. One that is listed twice is twice as likely."""
        raise NotImplementedError

    def strays(self, numbers: list[int]) -> list[Item]:
        """Items for where no slip will do: more than the labels round a cell can rule out."""
        return [self.item(number) for number in numbers + [max(numbers) + 1, max(numbers) + 2]]

    def label(self, network: Network, level: int, random: Random) -> Labels:
        """A wrong way begins with a slip and goes on from it. At its own forks, so does one way."""
        route, ways = network.route, network.ways
        cells = self._labelled(network)
        numbers = self.numbers(len(cells))
        labels = {cell: self.item(number)[0] for cell, number in zip(cells, numbers)}
        due, coming = {}, numbers[0]  # For each cell, the number that is to come after it.
        for cell in route:
            coming += self.stride if cell in labels else 0
            due[cell] = coming
        forks, strays = len(network.forks()), self.strays(numbers)
        # Wrong ways are as bare as the route, or the fewest letters would show a short word's.
        share = 1000 * (len(cells) - forks) // (len(route) - forks)
        low, high = min(numbers), max(numbers)
        continued = set(route)
        for before, cell in wrong_ways(network):
            due[cell] = number = due[before]
            if before not in route and not random.chance(share):
                continue
            taken = [small(labels.get(one, "?")) for one in [before] + ways[before] + ways[cell]]
            if not low <= number <= high:
                items = []
            elif before in continued:
                items = shuffled(self.slips(number, level), random)
            else:
                items = [self.item(number)]
            continued.add(before)
            at = random.below(len(strays))
            labels[cell], number = next(
                item
                for item in items + strays[at:] + strays[:at]
                if small(item[0]) not in taken and not self._is_rude(item[0], cell, network, labels)
            )
            due[cell] = number + self.stride
        return labels, {}

    def _labelled(self, network: Network) -> list[int]:
        """The route's cells with a label: each after a fork, the start, and more at even gaps."""
        route = network.route
        count = min(self.steps or len(route), len(route))
        places = {at + 1 for at, cell in enumerate(route) if len(network.ways[cell]) > 2}
        if len(places) < count:
            places.add(0)
        if count >= len(route) - 1:
            return route[:count]
        while len(places) < count:
            marks = sorted(places) + [len(route) + 1]
            _, before, after = max(
                [(b - a, a, b) for a, b in zip(marks, marks[1:]) if a + 1 < len(route)]
            )
            places.add((before + after) // 2)
        return [route[at] for at in sorted(places)]

    def _is_rude(self, text: str, cell: int, network: Network, labels: dict[int, str]) -> bool:
        """Whether a rude word would run through a cell, past blanks or across walls."""
        letter = small(text)

        def runs(rest: list[str], last: int) -> bool:
            if not rest:
                return True
            cells = [last]
            for one in cells:
                if one == last or not (one in labels or one == cell):
                    cells += [way for way in network.ways[one] if way not in cells]
            cells = cells[1:] + network.around[last]
            return any(
                small(labels.get(one, "?")) == rest[0] and runs(rest[1:], one) for one in cells
            )

        return any(
            runs(list(word[at + 1 :]), cell) and runs(list(reversed(list(word[:at]))), cell)
            for word in self.rude
            if letter in word
            for at in range(len(word))
            if word[at] == letter
        )


class Count(Sequence):
    """``first`` and ``last`` may be None. Backwards from no number, it ends at one step."""

    kind = "count"

    def __init__(self, step: int, first: int | None, last: int | None, is_backwards: bool) -> None:
        self.step, self.is_backwards = step, is_backwards
        self.stride = -step if is_backwards else step
        self._first, self._last = first, last
        if first is not None and (last is not None or is_backwards):
            self.steps = abs(first - (last or 0)) // step + 1
            self.most_forks, self.may_stop = self.steps - 1, last is None
        self.longest = str(max(self.numbers(self.steps or 60)))
        parts = [f":{word}:{n}" for word, n in (("from", first), ("to", last)) if n is not None]
        self.text = (
            f"count:{step}" + "".join(parts) + (":back" if is_backwards and len(parts) < 2 else "")
        )

    def numbers(self, count: int) -> list[int]:
        first = self._first
        if first is None:
            last = self.step if self._last is None else self._last
            first = last + self.step * (count - 1) if self.is_backwards else self.step
        return [first + self.stride * at for at in range(count)]

    def item(self, number: int) -> Item:
        return str(number), number

    def slips(self, number: int, level: int) -> list[Item]:
        """A step too far or back, and at higher levels a miss by one or two, or swapped digits."""
        misses = [self.stride * steps for steps in ((1, 2, -3) if level > 1 else (2, 3, -4))]
        if level > 1 and self.step > 1:
            misses += [-1, 1] * (level // 2) + [-2, 2]
        if level > 2 and 12 < number < 99 and number % 10:
            misses.append(number % 10 * 10 + number // 10 - number)
        return [self.item(number + miss) for miss in misses if miss and number + miss >= 0]


class Alphabet(Sequence):
    kind = "alphabet"
    may_stop = True

    def __init__(self, language: str, is_lower: bool) -> None:
        self.language = language
        self._letters = ALPHABETS[language][1 if is_lower else 0]
        self.steps, self.longest = len(self._letters), self._letters[0]
        self.most_forks = self.steps - 1
        self.text = f"alphabet:{language}" + (":lower" if is_lower and language != "ar" else "")
        self.rude = rude_words(language)

    def item(self, number: int) -> Item:
        return self._letters[number], number

    def strays(self, numbers: list[int]) -> list[Item]:
        return [self.item(number) for number in range(self.steps)]

    def slips(self, number: int, level: int) -> list[Item]:
        near = [number + miss for miss in ((1, 1, 2, -3) if level > 1 else (3, 4, 5, -5))]
        alike = akin(self._letters[number], LOOK_ALIKE) if level > 2 else []
        near += [self._letters.index(letter) for letter in alike]
        return [self.item(one) for one in near if 0 <= one < self.steps]


class Spell(Sequence):
    """The words follow each other along one route. ``letters`` keep their accents and marks."""

    kind = "spell"

    def __init__(self, words: list[str], letters: list[str], is_secret: bool, text: str) -> None:
        self.words, self.is_secret, self.text = words, is_secret, text
        self._letters = letters
        self.steps, self.longest = len(letters), letters[0]
        self.most_forks = self.steps - (1 if self.steps > _SHORT_WORD else 0)
        self.language = language_of("".join(words))
        self.rude = rude_words(self.language)

    def item(self, number: int) -> Item:
        return self._letters[number], number

    def slips(self, number: int, level: int) -> list[Item]:
        """A letter that sounds or looks alike, or the next. Those could change a secret word."""
        letter = self._letters[number][0]
        if self.is_secret or level == 1:
            return self._cased(list(RARE[self.language]), number)
        alike = akin(small(letter), SOUND_ALIKE) * 2
        alike += [small(one) for one in akin(letter, LOOK_ALIKE) if level > 2]
        items = self._cased(alike, number)
        return items + [self.item(at) for at in [number + 1] if at < self.steps]

    def strays(self, numbers: list[int]) -> list[Item]:
        pool = ALPHABETS[self.language][1]
        own = [self.item(number) for number in numbers[1:]] * (len(pool) // len(numbers) + 1)
        return own + self._cased(list(pool), self.steps - 1)

    def _cased(self, smalls: list[str], number: int) -> list[Item]:
        """With the case and the marks of the right letter, so that neither tells."""
        letter, marks = self._letters[number][0], self._letters[number][1:]
        if small(letter) != letter:
            capitals, own = ALPHABETS[language_of(letter)]
            smalls = [capitals[own.index(one)] for one in smalls if one in own]
        return [(one + marks, number) for one in smalls]

"""The random source: the same numbers from the same seed, on every runtime.

The generator is Chris Doty-Humphrey's sfc16, from PractRand. Its four words have 16 bits, so no
value here reaches 2**30, where MicroPython's integers move to the heap. The counter rules out a
cycle shorter than 2**16, and the expected cycle is about 2**63.
"""

from __future__ import annotations

from hashlib import sha256


class Random:
    """A stream of random numbers. Seeds that differ at all give unrelated streams."""

    def __init__(self, seed: str) -> None:
        digest = sha256(seed.encode()).digest()
        self.a = digest[0] << 8 | digest[1]
        self.b = digest[2] << 8 | digest[3]
        self.c = digest[4] << 8 | digest[5]
        self.counter = digest[6] << 8 | digest[7]

    def word(self) -> int:
        """Draw the next 16 bits. The top one, 0x8000, serves the algorithms as a coin."""
        b = self.b
        c = self.c
        result = (self.a + b + self.counter) & 0xFFFF
        self.counter = (self.counter + 1) & 0xFFFF
        self.a = b ^ (b >> 5)
        self.b = (c + (c << 3)) & 0xFFFF
        self.c = ((c << 6 | c >> 10) + result) & 0xFFFF
        return result

    def below(self, count: int) -> int:
        """Draw one of 0 .. count - 1, each as likely. The count may be from 1 to 2**30."""
        if count <= 1:
            return 0
        if count <= 0x4000:
            # Lemire's method. Rejecting the 65536 % count lowest fractions leaves every result
            # with equally many words, and the division is needed only once in 65536 / count draws.
            product = self.word() * count
            if product & 0xFFFF < count:
                while product & 0xFFFF < 0x10000 % count:
                    product = self.word() * count
            return product >> 16
        # A larger product would pass 2**30, so draw just enough bits until they are in range.
        mask = 0x7FFF
        while mask < count - 1:
            mask = mask << 1 | 1
        while True:
            high = self.word() & 0x3FFF
            value = (high << 16 | self.word()) & mask
            if value < count:
                return value

    def chance(self, thousandths: int) -> bool:
        """Return True this many times in a thousand."""
        return self.below(1000) < thousandths

    def shuffle(self, items: list[int]) -> None:
        for index in range(len(items) - 1, 0, -1):
            other = self.below(index + 1)
            items[index], items[other] = items[other], items[index]

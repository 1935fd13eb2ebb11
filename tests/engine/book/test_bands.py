"""The engine's own line of least squares is the one that released books were chosen with."""

import random
from math import fsum, log2

from hedgerow.engine.book.bands import _sum, bands


def test_the_sum_is_exact_to_the_last_bit():
    dice = random.Random(1)
    for _ in range(2000):
        values = [(log2(dice.randint(16, 3000)) - 8) * dice.uniform(-9, 9) for _ in range(40)]
        assert _sum(values) == fsum(values)


def test_bands_rise_with_the_size_and_meet_only_at_their_ends():
    samples = [(2**power, 8 * power + off) for power in range(4, 10) for off in (-4, 0, 4)]
    assert list(bands(samples, 0).values()) == [(8 * n - 3, 8 * n + 3) for n in range(4, 10)]
    assert bands(samples, 5)[16] == (35, 37)

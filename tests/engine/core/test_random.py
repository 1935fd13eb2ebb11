from collections import Counter
from ctypes import c_uint16
from hashlib import sha256
from struct import unpack

import pytest

from hedgerow.engine.core.rng import Random


def test_words_follow_the_published_sfc16():
    a, b, c, counter = unpack(">4H", sha256(b"maze/1").digest()[:8])
    random = Random("maze/1")
    for step in range(70_000):  # Past the wrap of the counter.
        result = c_uint16(a + b + counter + step).value
        a, b, c = b ^ b // 32, c_uint16(c * 9).value, c_uint16(c * 64 + c // 1024 + result).value
        assert random.word() == result


@pytest.mark.parametrize("count", [2, 3, 7, 1000, 12_288, 16_385, 3 << 20, 3 << 28, 1 << 30])
def test_draws_are_unbiased(count):
    """By thirds of the range and by remainder: a missing rejection would skew one or the other."""
    random = Random(f"test/{count}")
    draws = [random.below(count) for _ in range(30_000)]
    assert 0 <= min(draws) <= max(draws) < count
    for key, size in (
        (lambda n: n % 3, lambda k: len(range(k, count, 3))),
        (lambda n: n * 3 // count, lambda k: -(-(k + 1) * count // 3) + (-k * count // 3)),
    ):
        for part, seen in Counter(map(key, draws)).items():
            assert seen / len(draws) == pytest.approx(size(part) / count, abs=0.012)


def test_neighbouring_seeds_are_unrelated():
    words = [Random(f"maze/{sheet}").word() for sheet in range(1, 2002)]
    flipped = [(words[n] ^ words[n + 1]).bit_count() for n in range(2000)]
    assert sum(flipped) / 2000 == pytest.approx(8, abs=0.2)

"""What the compiled playouts share."""

from random import Random

import numpy as np

from gamechest._bots.kernel.playouts import nth_bit, random_below


def test_the_nth_bit_is_found_anywhere_in_a_word():
    rng = Random(0)
    for size in range(1, 65):
        bits = sorted(rng.sample(range(64), size))
        word = np.uint64(sum(1 << bit for bit in bits)).astype(np.int64)
        assert [nth_bit(word, nth) for nth in range(size)] == bits


def test_a_count_that_does_not_divide_the_generators_range_has_no_bias():
    # Scaling 32 bits to three eighths of their range, and no more, would give every third number
    # two draws in eight.
    rng = np.zeros(1, np.uint64)
    remainders = np.bincount([random_below(rng, 3 << 29) % 3 for _ in range(6000)])
    assert all(1850 < count < 2150 for count in remainders)

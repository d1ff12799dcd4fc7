"""What must hold of any kernel's random games. `play` takes a seed, games' numbers and a limit."""

from collections import Counter

import numpy as np


def as_lists(played):
    return tuple(part.tolist() for part in played)


def check_even_first_moves(play, moves, times=400, deviations=3.5):
    """`moves` are spelt as the kernel's trail spells them. Each should come about `times`."""
    trail, picks = np.zeros(1, np.int64), Counter()
    for game in range(times * len(moves)):
        play(1, range(game, game + 1), 1, trail)
        picks[trail[0]] += 1
    assert set(picks) == set(moves)
    for move, routes in Counter(moves).items():
        assert abs(picks[move] - routes * times) < deviations * (routes * times) ** 0.5


def check_repeatable_and_cut_off(play, limit):
    """Some games must be shorter than `limit`, and some longer."""
    seed = 2**64 - 1
    whole = as_lists(play(seed, range(60), 1000))
    assert as_lists(play(seed, range(10, 60, 7), 1000)) == tuple(part[10::7] for part in whole)
    assert as_lists(play(0, range(60), 1000)) != whole
    games = list(zip(*whole, strict=True))
    assert min(games)[0] <= limit < max(games)[0]
    short = [(moves, won) if moves <= limit else (limit, 0) for moves, won in games]
    assert list(zip(*play(seed, range(60), limit), strict=True)) == short

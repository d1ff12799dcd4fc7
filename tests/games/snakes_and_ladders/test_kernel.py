"""The compiled games, in lockstep with the plain rules."""

from itertools import product

import numpy as np
import pytest

from gamechest._bots.kernel.playouts import random_below, seed_rng
from gamechest._core.setup import set_up

SEED, MOST = 2**63 + 7, 150


def plainly(rules, number):
    """The game that the kernel's dice give under the plain rules: its moves and winner's bit."""
    rng, state, moves = np.zeros(1, np.uint64), rules.start(), 0
    seed_rng(rng, np.uint64(SEED), number)
    while moves < MOST and rules.turn(state) is not None:
        state = rules.apply(rules.apply(state, "roll")[0], str(1 + random_below(rng, 6)))[0]
        moves += 1
    return moves, 1 << state.finished[0] if rules.turn(state) is None else 0


@pytest.mark.parametrize("players", [2, 4])
def test_the_same_dice_give_the_same_games(players, long):
    values = {
        "start": ["square_one", "off_board"],
        "finish": ["exact", "bounce", "any"],
        "six_again": [False, True],
        "bump": [False, True],
        "play_on": [False, True],
        "layout": ["classic", "classic_48"],
    }
    numbers = range(5, 205 if long else 11, 2)
    for chosen in product(*values.values()):
        setup = set_up("snakes-and-ladders", players, dict(zip(values, chosen, strict=True)))
        played = setup.game.kernel.playouts(setup.rules, SEED, numbers, MOST)
        assert list(zip(*played, strict=True)) == [plainly(setup.rules, n) for n in numbers]


def test_a_board_that_is_drawn_by_chance_is_left_to_the_plain_rules():
    setup = set_up("snakes-and-ladders", 3, {"layout": "random"})
    assert setup.game.kernel.playouts(setup.rules, SEED, range(1), MOST) is None

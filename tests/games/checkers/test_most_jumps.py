"""The environment and the kernel keep room for every jump that a position could have."""

from random import Random

import pytest

from gamechest._games.checkers.board import EMPTY, MOST_JUMPS, Powers, jumps


@pytest.mark.parametrize("is_flying", [False, True])
def test_the_spare_actions_reach_the_ceiling(is_flying, long):
    if not long:
        pytest.skip("trying every set of foes is part of --long")
    from tests.games.checkers.most_jumps import INNER, RAYS, ceiling, routes

    rng = Random(0)
    for _ in range(500):
        foes = rng.sample(INNER.tolist(), rng.randint(1, 12))
        king = rng.choice([square for square in range(1, 33) if square not in foes])
        board = "".join("B" if at == king else "r" if at in foes else EMPTY for at in range(33))
        counted = routes(RAYS, king, sum(1 << foe for foe in foes), 0, is_flying)
        assert counted == len(jumps(board, 0, Powers(is_flying, False)))
    assert ceiling(RAYS, INNER, is_flying) == MOST_JUMPS[is_flying]

"""Playouts draw moves without listing them, and must still give each legal move an equal chance."""

from functools import partial
from random import Random

import pytest

from gamechest._bots.kernel.playouts import run_batch
from gamechest._core.match import timeline_of
from gamechest._games.chinese_checkers.kernel import playouts
from gamechest._games.chinese_checkers.kernel.board import CELL_OF
from gamechest._games.chinese_checkers.star import HOLES
from tests.games.chinese_checkers.kit import position
from tests.support.playouts import check_even_first_moves


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (6, {"spoiling": "swap", "partners": True}),
        (4, {"goal_lock": True, "rest_in_other_points": False}),
        (3, {"long_jumps": True}),
    ],
    ids=str,
)
def test_each_legal_move_is_as_likely_as_another(players, options, long, monkeypatch):
    # Packing a board takes far longer than a move, so `play` is made to hand back its packed game.
    monkeypatch.setattr(playouts, "run_batch", lambda play_all, *_: partial(run_batch, play_all))
    for seed in range(10 if long else 1):
        holes = Random(seed).sample(sorted(HOLES), 10 * players)
        marbles = (holes[seat::players] for seat in range(players))
        timeline = timeline_of(position(*marbles, mover=1, **options))
        rules, board = timeline.rules, timeline.state
        moves = [CELL_OF[start] << 8 | CELL_OF[end] for start, end in rules.open_moves(board, 1)]
        check_even_first_moves(playouts.play(rules, 0, range(0), 0, start=board), moves, 200, 5)

"""Playouts draw moves without listing them, and must still give each legal move an equal chance."""

from functools import partial
from random import Random

import chess
import pytest

from gamechest._core.match import timeline_of
from gamechest._games.chess.kernel.playouts import play
from tests.games.chess.kit import played
from tests.support.playouts import check_even_first_moves

POSITIONS = {
    "start": chess.STARTING_FEN,
    "pins": "4r1k1/8/8/b7/7q/8/3NRB2/4K3 w - -",
    "check": "4k3/8/8/8/1b6/8/2P3Q1/RN2K3 w - -",
    "double check": "4r1k1/8/8/8/8/5n2/8/QQ2K3 w - -",
    "one way out": "6rk/8/8/8/8/8/Q1Q2n1P/R6K w - -",
    "promotions": "4k3/8/8/8/8/8/1p1p1p2/R1N1N1BK b - -",
    "en passant": "4k3/8/8/2PpP3/8/8/8/4K3 w - d6",
    "short castling": "rn2k2r/8/8/8/8/8/8/4K3 b kq -",
    "long castling": "4k3/8/8/8/8/8/8/R3K1NR w KQ -",
    "queens": "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
}


def check_even(match, times):
    timeline, mirror = timeline_of(match), 56 * match.turn
    moves = [
        move.from_square ^ mirror | (move.to_square ^ mirror) << 6 | (move.promotion or 0) << 12
        for move in map(chess.Move.from_uci, match.moves())
    ]
    check_even_first_moves(partial(play, timeline.rules, start=timeline.state), moves, times, 5)


@pytest.mark.parametrize("position", POSITIONS.values(), ids=POSITIONS)
def test_each_legal_move_is_as_likely_as_another(position, long):
    check_even(played("", position), 2000 if long else 60)


def test_there_is_no_underpromotion_where_the_house_forbids_it():
    check_even(played("", POSITIONS["promotions"], promotion="queen"), 60)


def test_so_it_is_throughout_a_game(long):
    match, rng = played(), Random(1)
    while match.turn is not None:
        if len(match.history) % (5 if long else 40) == 4:
            check_even(match, 60)
        match.play(rng.choice(match.moves()))


def test_a_playout_knows_which_positions_the_game_has_had():
    timeline = timeline_of(played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"))
    winners = play(timeline.rules, 1, range(2200), 1, None, timeline.state).winners
    # Of Black's 22 moves, only the knight's return draws.
    assert set(winners) == {0, 0b11}
    assert 60 < sum(winners == 0b11) < 140

"""The Python search moves as python-chess does, and finds what a search must."""

from random import Random

import chess
import pytest

from gamechest._bots.search import Level
from gamechest._core.bot_interface import SearchParams
from gamechest._games.chess import bot, python_moves
from gamechest._games.chess.evaluate import evaluate
from gamechest._games.chess.position import Position
from tests.games.chess.kit import played
from tests.games.chess.test_shortcuts import STARTS, boards


def found(match, nodes=3000):
    params = SearchParams(1, Random(0), None, use_kernel=False)
    return bot.search(match.seen(match.turn), Level(60, 0, nodes), params)


@pytest.mark.parametrize("start", STARTS)
def test_its_moves_are_the_legal_ones_but_for_lesser_promotions(start, long):
    for board in boards(STARTS[start], 100 if long else 3, 25):
        position, expected = Position.of(board), []
        for move in list(board.legal_moves):
            if move.promotion in (None, chess.QUEEN):
                is_tactical = board.is_capture(move) or bool(move.promotion)
                board.push(move)
                expected.append((is_tactical, Position.of(board)))
                board.pop()
        listed = [(True, move) for *_, move in python_moves.captures(position)]
        listed += [(False, move) for move in python_moves.quiet_moves(position)]
        children = [(takes, python_moves.played(position, move)) for takes, move in listed]
        assert sorted(map(str, (it for it in children if it[1]))) == sorted(map(str, expected))


@pytest.mark.parametrize("start", STARTS)
def test_the_evaluation_is_the_same_with_the_colours_changed(start):
    for board in boards(STARTS[start], 2, 25):
        assert evaluate(Position.of(board)) == pytest.approx(
            evaluate(Position.of(board.mirror())), abs=1
        )


def test_a_mate_in_two_by_a_sacrifice_is_found():
    match = played("", "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k -")
    assert found(match, 10_000).move == "b3b8"


@pytest.mark.parametrize("draws", ["automatic", "off"])
def test_it_repeats_when_behind(draws):
    no_black_queen = chess.STARTING_FEN.replace("rnbq", "rnb1")
    assert found(played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", no_black_queen, draws=draws))[:2] == (
        "f6g8",
        0,
    )


def test_a_queen_mates_a_lone_king():
    match = played("", "8/8/8/4k3/8/8/8/1Q2K3 w - -")
    while match.turn is not None:
        match.play(found(match, 300 if match.turn else 2000).move)
    assert (match.outcome.reason, match.outcome.ranks) == ("checkmate", (1, 2))

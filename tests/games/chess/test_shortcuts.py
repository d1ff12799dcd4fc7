"""The shortcuts round python-chess's board give what the board would."""

from itertools import product
from random import Random

import chess
import pytest

from gamechest._games.chess.notation import plain_move, read_move
from gamechest._games.chess.position import Position
from gamechest._games.chess.rules import Chess, ChessOptions

RULES = Chess(2, ChessOptions(draws="off"))
STARTS = {
    "usual": chess.STARTING_FEN,
    "castling": "r3k2r/p1ppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPPP/R3K2R b KQkq a3",
    "en passant and pins": "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
    "promotion": "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
    "near stalemate": "k7/1p6/1K6/8/8/2B5/8/7Q w - -",
}


def boards(fen, games, plies):
    for seed in range(games):
        board, rng = chess.Board(fen), Random(seed)
        while len(board.move_stack) < plies and (moves := list(board.legal_moves)):
            yield board
            board.push(rng.choice(moves))


@pytest.mark.parametrize("start", STARTS)
def test_every_legal_move_leads_where_the_board_says(start, long):
    for board in boards(STARTS[start], 100 if long else 3, 25):
        before = RULES.read_position(board.fen())
        for move in list(board.legal_moves):
            state, events = RULES.apply(before, move.uci())
            men = board.piece_map()
            board.push(move)
            assert state.position == Position.of(board)
            assert (state.quiet, state.number) == (board.halfmove_clock, board.fullmove_number)
            assert (state.ending is None) == any(board.legal_moves)
            assert (events[-1].kind == "check") == board.is_check()
            lost = [
                {"piece": man.symbol(), "square": chess.square_name(square)}
                for square, man in men.items()
                if man.color == board.turn and board.piece_at(square) != man
            ]
            assert [events[0].facts.get("capture")] == (lost or [None])
            board.pop()


@pytest.mark.parametrize(
    "fen", ["k7/1p1N4/8/8/3B4/8/6B1/K7 b - -", "8/2N5/2K5/kp5R/8/PP6/8/8 b - -"]
)
def test_a_pinned_pawn_with_room_to_step_does_not_prevent_stalemate(fen):
    assert RULES.read_position(fen).ending == "stalemate"


@pytest.mark.parametrize("start", STARTS)
def test_a_plain_move_is_one_that_the_full_reader_takes_too(start, long):
    movers = ["", *"abcdefgh", *"NBRQK", "Nb", "R1", "Ra1"]
    words = ["".join(parts) for parts in product(movers, chess.SQUARE_NAMES)]
    taken = 0
    for board in boards(STARTS[start], 50 if long else 1, 25):
        position = Position.of(board)
        for word in words:
            if move := plain_move(position, word):
                taken += 1
                assert move == read_move(board, word, only_queens=False).uci()
    assert taken > 10

"""Many games stepped at once, as `_bots/kernel/batch.py` describes."""

from typing import Any

import numpy as np

from gamechest._bots.kernel.batch import NO_MOVE, Flags, Floats, Games, add_legal, legal_fields
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._games.chess.encoding import UNDERPROMOTIONS
from gamechest._games.chess.kernel.bitboard import clear_lsb, inline, lsb
from gamechest._games.chess.kernel.board import (
    KNIGHT,
    QUEEN,
    Board,
    board_of,
    checkers,
    en_passant_takers,
    hash_key,
    is_dead,
    make_move,
)
from gamechest._games.chess.kernel.movegen import MAX_MOVES, legal_moves
from gamechest._games.chess.kernel.playouts import MOST_QUIET, Limits, limits_of
from gamechest._games.chess.rules import Chess, State

_GAME = np.dtype(
    [
        ("board", np.int64, len(Board._fields)),
        ("seat", np.int64),
        ("repeats", np.int64),
        ("keys", np.int64, MOST_QUIET + 1),  # by the count of quiet plies
        *legal_fields(MAX_MOVES),
    ]
)
_PLANES = 17

config_of = limits_of


def game_of(rules: Chess, start: State) -> Games:
    games = np.zeros(1, _GAME)
    games["board"] = board_of(start.position)
    return games


@inline
def _board_in(game: Any) -> Board:
    at = game.board
    return Board(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8], at[9])


@inline
def _action_of(move: int) -> int:
    origin, target, promotion = move & 63, move >> 6 & 63, move >> 12
    if promotion in (0, QUEEN):
        return 64 * origin + target
    return UNDERPROMOTIONS + 9 * (origin & 7) + 3 * (target - origin - 7) + promotion - KNIGHT


@kernel()
def advance(games: Games, limits: Limits, moves: Numbers, rewards: Floats, ended: Flags) -> None:
    (least, occurrences, max_rule50), room = limits, np.empty(MAX_MOVES, np.int32)
    for index, game in enumerate(games):
        board = _board_in(game)
        if moves[index] != NO_MOVE:
            board, game.seat = make_move(board, moves[index]), 1 - game.seat
            for field, value in enumerate(board):
                game.board[field] = value
        game.count = game.repeats = 0
        for move in room[: legal_moves(board, room, least, -1)]:
            add_legal(game, _action_of(move), move)
        if occurrences:
            key = game.keys[board.rule50] = hash_key(board)
            for earlier in range(board.rule50 - 2, -1, -2):
                game.repeats += game.keys[earlier] == key
            is_repeated = game.repeats + 1 >= occurrences
            ended[index] = is_repeated or board.rule50 >= max_rule50 or is_dead(board)
        if not game.count:
            lost = int(checkers(board) != 0)
            rewards[index, game.seat], rewards[index, 1 - game.seat], ended[index] = (
                -lost,
                lost,
                True,
            )


@inline
def _mark(seen: Floats, plane: int, squares: int) -> None:
    while squares:
        seen[_PLANES * lsb(squares) + plane] = 1
        squares = clear_lsb(squares)


@kernel(_nrt=False)
def observe(games: Games, limits: Limits, observations: Floats, turns: Numbers) -> None:
    for index, game in enumerate(games):
        seen, turns[index], board = observations[index], game.seat, _board_in(game)
        queens = board.diagonal & board.straight
        kinds = (
            board.pawns,
            board.knights,
            board.diagonal ^ queens,
            board.straight ^ queens,
            queens,
            board.kings,
        )
        for kind, squares in enumerate(kinds):
            _mark(seen, kind, squares & board.us)
            _mark(seen, 6 + kind, squares & board.them)
        _mark(seen, 12, board.castling)
        _mark(seen, 13, board.ep_square if board.ep_square and en_passant_takers(board) else 0)
        quiet = min(board.rule50, MOST_QUIET)
        for cell in range(0, 64 * _PLANES, _PLANES):
            seen[cell + 14], seen[cell + 15], seen[cell + 16] = quiet, game.repeats, 1

"""Chess endings against a lone black king, solved backwards from their mates: the best defence.

An ending is named by White's one or two men, such as `Q`, `BB` or `P`. Its tables go by the squares
of the white king, the black king and those men. Nothing here uses the bot's move generator.
"""

from collections.abc import Iterator
from functools import cache
from random import Random

import chess
import numba
import numpy as np

NEVER = 99
_BETWEEN = np.array([[chess.between(a, b) for a in range(64)] for b in range(64)], np.uint64).view(
    np.int64
)


def _reach(symbol: str) -> np.ndarray:
    """On an empty board, by origin and target."""
    reach = np.zeros((64, 64), np.bool_)
    for square in range(64):
        board = chess.BaseBoard(None)
        board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        reach[square, list(board.attacks(square))] = True
    return reach


_NEAR = _reach("K")
_AROUND = np.array([[*np.flatnonzero(row), *[-1] * (8 - row.sum())] for row in _NEAR])


@numba.njit(inline="always")
def _is_attacked(square: int, king: int, first: int, second: int, reach: np.ndarray) -> bool:
    """An ending with one man has it as both `first` and `second`."""
    men = 1 << king | 1 << first | 1 << second
    by_first = reach[0, first, square] and not _BETWEEN[first, square] & men
    return (
        _NEAR[king, square]
        or by_first
        or (reach[1, second, square] and not _BETWEEN[second, square] & men)
    )


@numba.njit
def _retract(
    to_play: np.ndarray,
    men: tuple[int, int, int, int],
    reach: np.ndarray,
    came: np.ndarray,
    moves: int,
) -> None:
    """Marks as won each position from which a white move leads to this lost one."""
    king, prey, first, second = men
    occupied, is_pair = 1 << king | 1 << prey | 1 << first | 1 << second, to_play.shape[3] > 1
    for origin in range(64):
        for man in range(0 if occupied >> origin & 1 else 2 + is_pair):
            here = (king, first, second)[man]
            if came[man, origin, here] and not _BETWEEN[origin, here] & occupied:
                k, a = origin if man == 0 else king, origin if man == 1 else first
                b = (origin if man == 2 else second) if is_pair else a
                if to_play[k, prey, a, b * is_pair] == NEVER and not _is_attacked(
                    prey, k, a, b, reach
                ):
                    to_play[k, prey, a, b * is_pair] = moves


@numba.njit
def _round(
    to_play: np.ndarray, to_defend: np.ndarray, reach: np.ndarray, came: np.ndarray, moves: int
) -> None:
    """Finds the defences that last `moves` - 1, and the wins that lead to them."""
    is_pair, lost = to_play.shape[3] > 1, []
    for king, prey, first, last in np.ndindex(to_play.shape):
        second = last if is_pair else first
        if to_defend[king, prey, first, last] != NEVER or _NEAR[king, prey] or king == prey:
            continue
        if first in (king, prey) or second in (king, prey) or (is_pair and first == second):
            continue
        is_lost, can_move = True, False
        for flight in _AROUND[prey]:
            if flight >= 0 and not _is_attacked(flight, king, first, second, reach):
                can_move, is_lost = True, to_play[king, flight, first, last] < moves
                if not is_lost:
                    break
        if is_lost and (can_move or _is_attacked(prey, king, first, second, reach)):
            to_defend[king, prey, first, last] = moves - 1
            lost.append((king, prey, first, second))
    for men in lost:
        _retract(to_play, men, reach, came, moves)


@cache
def solved(men: str) -> tuple[np.ndarray, np.ndarray]:
    """White's moves to mate with White to play, and with Black to play."""
    to_play, to_defend = np.full((2, 64, 64, 64, 64 if men[1:] else 1), NEVER, np.int8)
    reach = np.array([_reach(men[0]), _reach(men[-1])])
    came, promoted = np.array([_NEAR, *reach]), np.full((64, 64, 8, 1), NEVER)
    if men == "P":
        came[1] = np.eye(64, k=8) + np.eye(64, k=16) * (np.arange(64) // 8 == 1)[:, None]
        came[1, :8] = False
        promoted = np.minimum(*(solved(piece)[1][:, :, 56:] for piece in "QR")) + 1
        king, prey, pawn, _ = np.ogrid[:64, :64, 48:56, :1]
        promoted[(king == pawn) | (prey == pawn) | reach[0][pawn, prey]] = NEVER
        to_defend[:, :, 56:] = to_defend[:, :, :8] = NEVER - 1  # no pawn stands there
    for moves in range(1, NEVER):
        _round(to_play, to_defend, reach, came, moves)
        seventh = to_play[:, :, 48:56]
        seventh[(promoted == moves) & (seventh == NEVER)] = moves
        if not (to_play == moves).any():
            break
    return to_play, to_defend


def moves_to_mate(board: chess.Board) -> int:
    """With White to play."""
    pieces = sorted(
        (piece.symbol(), square)
        for square, piece in board.piece_map().items()
        if piece.piece_type != chess.KING
    )
    men, squares = "".join(symbol for symbol, _ in pieces), [square for _, square in pieces]
    if men in ("", "B", "N"):
        return NEVER
    return int(solved(men)[0][board.king(chess.WHITE), board.king(chess.BLACK), *[*squares, 0][:2]])


def best_defence(position: str) -> str:
    def resistance(move: chess.Move) -> int:
        board = chess.Board(position)
        board.push(move)
        return moves_to_mate(board)

    return max(chess.Board(position).legal_moves, key=resistance).uci()


def won_positions(men: str, rng: Random, at_least: int = 1) -> Iterator[chess.Board]:
    """Random ones with White to play, whose mate takes `at_least` so many moves."""
    to_play = solved(men)[0]
    places = np.flatnonzero((to_play >= at_least) & (to_play < NEVER))
    while True:
        board = chess.Board(None)
        for symbol, square in zip(
            f"Kk{men}", np.unravel_index(rng.choice(places), to_play.shape), strict=False
        ):
            board.set_piece_at(int(square), chess.Piece.from_symbol(symbol))
        yield board

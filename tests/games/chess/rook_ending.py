"""King and rook against king, solved backwards from its mates: the best defence there is."""

from functools import cache

import chess
import numpy as np

NEVER = 99
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def shifted(squares, right, up):
    """Where each square's piece lands, and whether that is on the board."""
    file, rank = squares % 8 + right, squares // 8 + up
    return (8 * rank + file) % 64, (file >= 0) & (file < 8) & (rank >= 0) & (rank < 8)


@cache
def moves_to_mate():
    """White's moves to mate with White to play, by the white king, the rook and the black king."""
    king, rook, prey = np.ogrid[:64, :64, :64]
    near = np.array([[chess.square_distance(a, b) <= 1 for a in range(64)] for b in range(64)])
    in_line = (king % 8 == rook % 8) | (king // 8 == rook // 8)
    path = np.array([[chess.between(a, b) for a in range(64)] for b in range(64)], np.uint64)
    is_shielded = path[rook, prey] >> king.astype(np.uint64) & np.uint64(1) == 1
    is_check = in_line[:, :, 0][rook, prey] & (rook != prey) & ~is_shielded
    is_apart = ~near[king, prey] & (king != rook)
    is_open = is_apart & ~is_check
    flights = [shifted(np.arange(64), *step) for step in STEPS]
    can_flee = [is_open[:, :, to] & fits for to, fits in flights]
    is_stalemate = ~np.any(can_flee, axis=0) & ~is_check

    needed = np.full((64, 64, 64), NEVER)
    for moves in range(1, 17):
        is_lost, is_won = is_apart & (rook != prey) & ~is_stalemate, needed < NEVER
        for (to, _), is_legal in zip(flights, can_flee, strict=True):
            is_lost &= ~is_legal | is_won[:, :, to]
        wins = np.zeros_like(is_won)
        for step, (to, fits) in zip(STEPS, flights, strict=True):
            wins |= is_lost[to] & fits[:, None, None]
            is_clear = 0 in step
            for far in range(1, 8 if is_clear else 0):
                end, fits = shifted(rook, far * step[0], far * step[1])
                is_clear = is_clear & fits & (end != king) & (end != prey)
                wins |= is_clear & is_lost[:, end.ravel()]
        needed[wins & is_open & (rook != prey) & ~is_won] = moves
    return needed


def distance(board):
    if not board.rooks:
        return NEVER
    return moves_to_mate()[board.king(chess.WHITE), chess.lsb(board.rooks), board.king(chess.BLACK)]


def best_defence(position):
    def resistance(move):
        board = chess.Board(position)
        board.push(move)
        return distance(board)

    return max(chess.Board(position).legal_moves, key=resistance).uci()

"""What a capture wins, at once and after the recaptures."""

import numpy as np

from gamechest._games.chess.kernel.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    beside,
    bishop_attacks,
    rook_attacks,
)
from gamechest._games.chess.kernel.bitboard import inline, lsb, outline, shr
from gamechest._games.chess.kernel.board import PAWN, QUEEN, Board, piece_on

SEE_VALUE = np.array([0, 100, 325, 325, 500, 975, 10_000])
"""By piece type."""


@inline
def is_tactical(board: Board, move: int) -> bool:
    """Whether it captures or makes a queen. Other moves are quiet."""
    prey = board.them | board.ep_square * (board.pawns >> (move & 63) & 1)
    return (prey >> (move >> 6 & 63) & 1 != 0) | (move >> 12 == QUEEN)


@inline
def capture_value(board: Board, move: int) -> int:
    if not is_tactical(board, move):
        return 0
    taken: int = SEE_VALUE[piece_on(board, move >> 6 & 63)]
    if move >> 12 == QUEEN:
        taken += SEE_VALUE[QUEEN] - SEE_VALUE[PAWN]
    return taken if taken else SEE_VALUE[PAWN]  # en passant, the target is empty


@outline
def see_loses(board: Board, move: int, limit: int) -> bool:
    """Static exchange evaluation: whether the move loses more than `limit` after recaptures."""
    origin, target = move & 63, move >> 6 & 63
    balance = capture_value(board, move) + limit
    if balance < 0:
        return True
    balance -= SEE_VALUE[max(piece_on(board, origin), move >> 12)]
    if balance >= 0:
        return False
    occ = (board.us | board.them) & ~(1 << origin | 1 << target)
    beside_it = beside(1 << target)
    leapers = KNIGHT_ATTACKS[target] & board.knights | KING_ATTACKS[target] & board.kings
    leapers |= (beside_it << 8 & board.them | shr(beside_it, 8) & board.us) & board.pawns
    side, is_their_turn = board.them, True
    # The side to capture loses the exchange unless it does. `balance` is then its opponent's gain.
    while balance < 0:
        takers = bishop_attacks(target, occ) & board.diagonal
        takers = (takers | rook_attacks(target, occ) & board.straight | leapers) & occ & side
        if takers == 0:
            break
        cheapest = (
            takers & board.pawns
            or takers & (board.knights | board.diagonal & ~board.straight)
            or takers & board.straight & ~board.diagonal
            or takers & board.straight
            or takers
        )
        occ ^= 1 << lsb(cheapest)
        balance = -balance - 1 - SEE_VALUE[piece_on(board, lsb(cheapest))]
        side, is_their_turn = side ^ (board.us | board.them), not is_their_turn
    return not is_their_turn

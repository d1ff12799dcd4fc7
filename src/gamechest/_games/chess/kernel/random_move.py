"""A random move, with every legal one equally likely, without listing them.

A pseudo-legal move is drawn, and kept if it leaves the king safe. Those kept are uniform.
"""

import numpy as np

from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import Rng, nth_bit, random_below
from gamechest._games.chess.kernel.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    beside,
    bishop_attacks,
    rook_attacks,
)
from gamechest._games.chess.kernel.bitboard import (
    FILE_A,
    FILE_H,
    RANK_3,
    RANK_8,
    clear_lsb,
    inline,
    lsb,
    popcount,
    shr,
)
from gamechest._games.chess.kernel.board import QUEEN, Board, attackers

NO_MOVE = 0
_TRIES = 4

# A group is one piece's moves, or one kind of move by all the pawns. Its row in `groups` holds its
# targets, the number of moves in earlier groups, and the two numbers that turn a target to a move.
_TARGETS, _BEFORE, _STEM, _SCALE = range(4)
GROUPS_SHAPE = (3 * 64, 4)


# With no signature, it would be compiled again for each set of constant arguments.
@kernel("UniTuple(i8, 2)(i8[:, ::1], i8, i8, i8, i8, i8)", _nrt=False, forceinline=True)
def _add(
    groups: Numbers, size: int, count: int, targets: int, stem: int, scale: int
) -> tuple[int, int]:
    """The new numbers of groups and of moves."""
    row = np.uint64(size)
    groups[row, _TARGETS], groups[row, _BEFORE] = targets, count
    groups[row, _STEM], groups[row, _SCALE] = stem, scale
    return size + 1, count + popcount(targets)


@inline
def _group_moves(board: Board, groups: Numbers, least: int) -> tuple[int, int]:
    """All pseudo-legal moves but castling and en passant. Gives how many groups and moves."""
    us, them = board.us, board.them
    occ, king, pawns = us | them, lsb(us & board.kings), us & board.pawns
    size, count = _add(groups, 0, 0, KING_ATTACKS[king] & ~us, king, 64)
    steps = pawns << 8 & ~occ
    lefts, rights = (pawns & ~FILE_A) << 7 & them, (pawns & ~FILE_H) << 9 & them
    size, count = _add(groups, size, count, (steps & RANK_3) << 8 & ~occ, -16, 65)
    size, count = _add(groups, size, count, steps & ~RANK_8, -8, 65)
    size, count = _add(groups, size, count, lefts & ~RANK_8, -7, 65)
    size, count = _add(groups, size, count, rights & ~RANK_8, -9, 65)
    left = us & board.knights
    while left:
        size, count = _add(groups, size, count, KNIGHT_ATTACKS[lsb(left)] & ~us, lsb(left), 64)
        left = clear_lsb(left)
    left = us & board.diagonal
    while left:
        size, count = _add(groups, size, count, bishop_attacks(lsb(left), occ) & ~us, lsb(left), 64)
        left = clear_lsb(left)
    left = us & board.straight
    while left:
        size, count = _add(groups, size, count, rook_attacks(lsb(left), occ) & ~us, lsb(left), 64)
        left = clear_lsb(left)
    if (steps | lefts | rights) & RANK_8:
        for kind in range(least, QUEEN + 1):
            for step, ends in ((8, steps), (7, lefts), (9, rights)):
                size, count = _add(groups, size, count, ends & RANK_8, (kind << 12) - step, 65)
    return size, count


@inline
def _may_castle_or_take_en_passant(board: Board) -> bool:
    occ = board.us | board.them
    short = (board.castling & 1 << 7 != 0) & (occ & 0b01100000 == 0)
    long = (board.castling & 1 != 0) & (occ & 0b00001110 == 0)
    return short | long | (beside(shr(board.ep_square, 8)) & board.pawns & board.us != 0)


@inline
def _leaves_king_safe(board: Board, move: int) -> bool:
    start, end = 1 << (move & 63), 1 << (move >> 6 & 63)
    king = board.us & board.kings
    king ^= (start | end) * (king == start)
    return attackers(board, lsb(king), (board.us | board.them) ^ start | end) & ~end == 0


@inline
def draw_move(board: Board, groups: Numbers, least: int, rng: Rng) -> int:
    """`NO_MOVE` if it gives up, and the caller must then pick among the legal moves, if any.

    A pawn becomes nothing less than `least`. `groups` is room to work in.
    """
    if _may_castle_or_take_en_passant(board):
        return NO_MOVE
    size, count = _group_moves(board, groups, least)
    for _ in range(_TRIES if count else 0):
        pick, row = random_below(rng, count), 0
        for later in range(1, size):
            row += groups[later, _BEFORE] <= pick
        target = nth_bit(groups[row, _TARGETS], pick - groups[row, _BEFORE])
        move: int = groups[row, _STEM] + groups[row, _SCALE] * target
        if _leaves_king_safe(board, move):
            return move
    return NO_MOVE

"""Legal move generation."""

import numpy as np
from numpy.typing import NDArray

from gamechest._games.chess.kernel.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    beside,
    between,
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
    shr,
)
from gamechest._games.chess.kernel.board import KNIGHT, QUEEN, Board, en_passant_takers

Moves = NDArray[np.int32]

MAX_MOVES = 512
"""Room for those of any position that can be set up, fifteen queens included."""

_CASTLE_SHORT, _CASTLE_LONG = 4 | 6 << 6, 4 | 2 << 6


def min_promotion(house_rule: str) -> int:
    return QUEEN if house_rule == "queen" else KNIGHT


@inline
def attacked_squares(board: Board) -> int:
    """By the opponent, as if the mover's king were not there to block."""
    them = board.them
    occ = board.us & ~board.kings | them
    danger: int = shr(beside(them & board.pawns), 8) | KING_ATTACKS[lsb(them & board.kings)]
    left = them & board.knights
    while left:
        danger |= KNIGHT_ATTACKS[lsb(left)]
        left = clear_lsb(left)
    left = them & board.diagonal
    while left:
        danger |= bishop_attacks(lsb(left), occ)
        left = clear_lsb(left)
    left = them & board.straight
    while left:
        danger |= rook_attacks(lsb(left), occ)
        left = clear_lsb(left)
    return danger


@inline
def _restrictions(board: Board, king: int) -> tuple[int, int]:
    """The squares where a piece other than the king may land, which in check are only blocks and
    captures, and the pinned pieces."""
    king_bit, them = 1 << king, board.them
    occ = (board.us | them) ^ king_bit
    leapers: int = KNIGHT_ATTACKS[king] & board.knights | beside(king_bit) << 8 & board.pawns
    leapers &= them
    allowed = -1 if leapers == 0 else 0 if clear_lsb(leapers) else leapers
    pinned = 0
    left = bishop_attacks(king, them) & board.diagonal | rook_attacks(king, them) & board.straight
    left &= them
    while left:
        path = between(king, lsb(left))
        if path & occ == 0:
            allowed &= path | 1 << lsb(left)
        elif clear_lsb(path & occ) == 0:
            pinned |= path & occ
        left = clear_lsb(left)
    return allowed, pinned


@inline
def _add(moves: Moves, found: int, origin: int, targets: int) -> int:
    while targets:
        moves[np.uint64(found)] = origin | lsb(targets) << 6
        found += 1
        targets = clear_lsb(targets)
    return found


@inline
def _add_pawns(moves: Moves, found: int, step: int, targets: int, least: int) -> int:
    while targets:
        target = lsb(targets)
        move = (target - step) | target << 6
        if target < 56:
            moves[np.uint64(found)] = move
            found += 1
        else:
            kind = QUEEN
            while kind >= least:
                moves[np.uint64(found)] = move | kind << 12
                found += 1
                kind -= 1
        targets = clear_lsb(targets)
    return found


@inline
def legal_moves(board: Board, moves: Moves, least: int, wanted: int) -> int:
    """Fills `moves` and returns how many there are. A pawn becomes nothing less than `least`.

    Only moves onto the `wanted` squares are listed, and promotions and captures en passant.
    """
    king_may_move = wanted == -1 or KING_ATTACKS[lsb(board.us & board.kings)] & wanted
    return moves_avoiding(
        board, moves, least, wanted, attacked_squares(board) if king_may_move else 0
    )


@inline
def moves_avoiding(board: Board, moves: Moves, least: int, wanted: int, danger: int) -> int:
    """`legal_moves`, for a caller that has the `attacked_squares` already."""
    us, them = board.us, board.them
    occ, king = us | them, lsb(us & board.kings)
    allowed, pinned = _restrictions(board, king)
    found = _add(moves, np.int64(0), king, KING_ATTACKS[king] & ~us & ~danger & wanted)  # type: ignore[arg-type]
    if board.castling & 1 << 7 and (occ & 0b01100000 | danger & 0b01110000) == 0 and wanted == -1:
        moves[found] = _CASTLE_SHORT
        found += 1
    if board.castling & 1 and (occ & 0b00001110 | danger & 0b00011100) == 0 and wanted == -1:
        moves[found] = _CASTLE_LONG
        found += 1

    # The free pieces go first, all together. Then each pinned one goes along its own line.
    movers, line = us & ~pinned, allowed
    while True:
        targets = line & wanted & ~us
        left = movers & board.knights
        while left:
            found = _add(moves, found, lsb(left), KNIGHT_ATTACKS[lsb(left)] & targets)
            left = clear_lsb(left)
        left = movers & board.diagonal
        while left:
            found = _add(moves, found, lsb(left), bishop_attacks(lsb(left), occ) & targets)
            left = clear_lsb(left)
        left = movers & board.straight
        while left:
            found = _add(moves, found, lsb(left), rook_attacks(lsb(left), occ) & targets)
            left = clear_lsb(left)
        pawns = movers & board.pawns
        steps = pawns << 8 & ~occ
        for step, ends in (
            (8, steps & line & (wanted | RANK_8)),
            (16, (steps & RANK_3) << 8 & ~occ & targets),
            (7, (pawns & ~FILE_A) << 7 & them & targets),
            (9, (pawns & ~FILE_H) << 9 & them & targets),
        ):
            found = _add_pawns(moves, found, step, ends, least)
        if pinned == 0:
            break
        movers = 1 << lsb(pinned)
        pinned ^= movers
        through = occ ^ movers
        if bishop_attacks(king, occ) & movers:
            line = allowed & bishop_attacks(king, through) & bishop_attacks(lsb(movers), occ)
        else:
            line = allowed & rook_attacks(king, through) & rook_attacks(lsb(movers), occ)

    left = en_passant_takers(board)
    while left:
        found = _add(moves, found, lsb(left), board.ep_square)
        left = clear_lsb(left)
    return found

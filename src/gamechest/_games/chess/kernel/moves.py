"""The legal moves."""

import numpy as np
from numpy.typing import NDArray

from gamechest._games.chess.kernel.attacks import (
    KING_REACH,
    KNIGHT_REACH,
    beside,
    between,
    bishop_reach,
    rook_reach,
)
from gamechest._games.chess.kernel.bits import (
    FILE_A,
    FILE_H,
    RANK_3,
    RANK_8,
    but_lowest,
    down,
    inner,
    lowest,
)
from gamechest._games.chess.kernel.board import KNIGHT, QUEEN, Board, en_passant_takers

Moves = NDArray[np.int32]

MOST_MOVES = 512
"""Room for those of any position that can be set up, fifteen queens included."""

_CASTLE_SHORT, _CASTLE_LONG = 4 | 6 << 6, 4 | 2 << 6


def least_promotion(house_rule: str) -> int:
    return QUEEN if house_rule == "queen" else KNIGHT


@inner
def _threats(board: Board, king: int) -> tuple[int, int, int]:
    """The squares that the king must keep off; those where another piece may land, which in
    check are few; and the pinned pieces."""
    crown, rival = 1 << king, board.rival
    men = (board.own | rival) ^ crown
    danger: int = down(beside(rival & board.pawns), 8) | KING_REACH[lowest(rival & board.kings)]
    left = rival & board.knights
    while left:
        danger |= KNIGHT_REACH[lowest(left)]
        left = but_lowest(left)
    left = rival & board.diagonal
    while left:
        danger |= bishop_reach(lowest(left), men)
        left = but_lowest(left)
    left = rival & board.straight
    while left:
        danger |= rook_reach(lowest(left), men)
        left = but_lowest(left)

    leapers: int = rival & (KNIGHT_REACH[king] & board.knights | beside(crown) << 8 & board.pawns)
    allowed = -1 if leapers == 0 else 0 if but_lowest(leapers) else leapers
    pinned = 0
    left = bishop_reach(king, rival) & board.diagonal | rook_reach(king, rival) & board.straight
    left &= rival
    while left:
        path = between(king, lowest(left))
        if path & men == 0:
            allowed &= path | 1 << lowest(left)
        elif but_lowest(path & men) == 0:
            pinned |= path & men
        left = but_lowest(left)
    return danger, allowed, pinned


@inner
def _add(moves: Moves, found: int, origin: int, targets: int) -> int:
    while targets:
        moves[np.uint64(found)] = origin | lowest(targets) << 6
        found += 1
        targets = but_lowest(targets)
    return found


@inner
def _add_pawns(moves: Moves, found: int, step: int, targets: int, least: int) -> int:
    while targets:
        target = lowest(targets)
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
        targets = but_lowest(targets)
    return found


@inner
def legal_moves(board: Board, moves: Moves, least: int, wanted: int) -> int:
    """Fills `moves` and returns how many there are. A pawn becomes nothing less than `least`.

    Only moves onto the `wanted` squares are listed, and promotions and captures en passant.
    """
    own, rival = board.own, board.rival
    men, king = own | rival, lowest(own & board.kings)
    danger, allowed, pinned = _threats(board, king)
    found = _add(moves, np.int64(0), king, KING_REACH[king] & ~own & ~danger & wanted)  # type: ignore[arg-type]
    if board.castling & 1 << 7 and (men & 0b01100000 | danger & 0b01110000) == 0 and wanted == -1:
        moves[found] = _CASTLE_SHORT
        found += 1
    if board.castling & 1 and (men & 0b00001110 | danger & 0b00011100) == 0 and wanted == -1:
        moves[found] = _CASTLE_LONG
        found += 1

    # The free pieces go first, all together. Then each pinned one goes along its own line.
    movers, line = own & ~pinned, allowed
    while True:
        targets = line & wanted & ~own
        left = movers & board.knights
        while left:
            found = _add(moves, found, lowest(left), KNIGHT_REACH[lowest(left)] & targets)
            left = but_lowest(left)
        left = movers & board.diagonal
        while left:
            found = _add(moves, found, lowest(left), bishop_reach(lowest(left), men) & targets)
            left = but_lowest(left)
        left = movers & board.straight
        while left:
            found = _add(moves, found, lowest(left), rook_reach(lowest(left), men) & targets)
            left = but_lowest(left)
        pawns = movers & board.pawns
        steps = pawns << 8 & ~men
        for step, ends in (
            (8, steps & line & (wanted | RANK_8)),
            (16, (steps & RANK_3) << 8 & ~men & targets),
            (7, (pawns & ~FILE_A) << 7 & rival & targets),
            (9, (pawns & ~FILE_H) << 9 & rival & targets),
        ):
            found = _add_pawns(moves, found, step, ends, least)
        if pinned == 0:
            break
        movers = 1 << lowest(pinned)
        pinned ^= movers
        through = men ^ movers
        if bishop_reach(king, men) & movers:
            line = allowed & bishop_reach(king, through) & bishop_reach(lowest(movers), men)
        else:
            line = allowed & rook_reach(king, through) & rook_reach(lowest(movers), men)

    left = en_passant_takers(board)
    while left:
        found = _add(moves, found, lowest(left), board.passed_over)
        left = but_lowest(left)
    return found

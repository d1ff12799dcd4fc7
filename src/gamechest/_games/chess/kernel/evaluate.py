"""The kernel's static evaluation, tapered between middlegame and endgame, for the mover."""

from typing import NamedTuple

import numpy as np

from gamechest._bots.kernel.weights import Weights, phases
from gamechest._games.chess.kernel.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    beside,
    bishop_attacks,
    rook_attacks,
)
from gamechest._games.chess.kernel.bitboard import (
    DARK,
    FILE_A,
    RANK_3,
    bitboard_of,
    clear_lsb,
    flip,
    inline,
    lsb,
    outline,
    popcount,
    shr,
)
from gamechest._games.chess.kernel.board import BISHOP, KING, KNIGHT, QUEEN, ROOK, Board, null_move
from gamechest._games.chess.kernel.endgame import scaled
from gamechest._games.chess.kernel.pawns import (
    behind,
    distance,
    king_side,
    passed_pawns,
)

_MAX_PHASE = 24
"""The phase at the start, when a knight or bishop counts 1, a rook 2 and a queen 4."""
_OUTPOSTS = bitboard_of(8 * rank + file for rank in (3, 4, 5) for file in range(1, 7))
_CENTRE = bitboard_of((27, 28, 35, 36))
_OUR_MIDDLE = bitboard_of(8 * rank + file for rank in (1, 2, 3) for file in range(2, 6))
_FLANKS = np.array(
    [
        bitboard_of(8 * rank + file for rank in range(3, 8) for file in range(first, first + 4))
        for first in (0, 0, 0, 2, 2, 4, 4, 4)
    ]
)
"""The enemy king's side of the board, by its file."""


class Attacks(NamedTuple):
    """The squares that one side attacks."""

    pawns: int
    knights: int
    bishops: int
    rooks: int
    queens: int
    once: int
    twice: int
    danger: int
    """The weight of the pieces that bear on the enemy king."""


@inline
def _reach(board: Board, kind: int, square: int) -> int:
    """A bishop sees through a queen, and a rook through a queen or its own side's rook."""
    occ, queens = board.us | board.them, board.diagonal & board.straight
    if kind == KNIGHT:
        return KNIGHT_ATTACKS[square]  # type: ignore[no-any-return]
    if kind == BISHOP:
        return bishop_attacks(square, occ ^ queens)
    if kind == ROOK:
        return rook_attacks(square, occ ^ (queens | board.us & board.straight))
    return bishop_attacks(square, occ) | rook_attacks(square, occ)


@inline
def _activity(
    board: Board, w: Weights, kind: int, pieces: int, once: int, twice: int
) -> tuple[int, int, int, int]:
    """For one kind of piece: its score, what it attacks, `twice` brought up to date, and danger."""
    us, pawns = board.us, board.pawns
    king, their_king = lsb(us & board.kings), lsb(board.them & board.kings)
    stuck = us & pawns & (shr(us | board.them, 8) | 0xFFFFFF)
    mobile = ~(shr(beside(board.them & pawns), 8) | stuck | us & board.kings)
    king_zone = KING_ATTACKS[their_king & 63] | shr(KING_ATTACKS[their_king & 63], 8)
    score = attacked = danger = 0
    while pieces:
        square = lsb(pieces) & 63
        reach, file = _reach(board, kind, square), FILE_A << (square & 7)
        score += w.psqt[kind, square ^ king_side(king)] + w.mobility[kind, popcount(reach & mobile)]
        score += w.far_from_king[kind - KNIGHT] * (distance(square, king) - 3)
        if kind == BISHOP:
            own_colour = us & pawns & (DARK if DARK >> square & 1 else ~DARK)
            score += w.bad_bishop * popcount(own_colour)
            score += w.blocked_bishop * popcount(own_colour & shr(us | board.them, 8))
            score += w.long_diagonal * (clear_lsb(reach & _CENTRE) != 0)
        elif kind == ROOK:
            score += w.half_open_file * (file & us & pawns == 0) + w.open_file * (file & pawns == 0)
        danger += w.king_attacker[kind - KNIGHT] * (reach & king_zone != 0)
        danger += w.king_zone_attack * popcount(reach & king_zone)
        twice |= reach & (once | attacked)
        attacked |= reach
        pieces = clear_lsb(pieces)
    return score, attacked, twice, danger


@outline
def _pieces(board: Board, w: Weights) -> tuple[int, Attacks]:
    us, pawns, queens = board.us, board.us & board.pawns, board.diagonal & board.straight
    knights, bishops = us & board.knights, us & board.diagonal & ~queens
    king, by_pawns = lsb(us & board.kings) & 63, beside(pawns) << 8
    once, twice = by_pawns | KING_ATTACKS[king], by_pawns & KING_ATTACKS[king]
    n, by_knights, twice, n_danger = _activity(board, w, KNIGHT, knights, once, twice)
    once |= by_knights
    b, by_bishops, twice, b_danger = _activity(board, w, BISHOP, bishops, once, twice)
    once |= by_bishops
    r, by_rooks, twice, r_danger = _activity(
        board, w, ROOK, us & board.straight & ~queens, once, twice
    )
    once |= by_rooks
    q, by_queens, twice, q_danger = _activity(board, w, QUEEN, us & queens, once, twice)

    score = n + b + r + q + w.psqt[KING, king ^ king_side(king)]
    score += w.bishop_pair * ((bishops & DARK != 0) & (bishops & ~DARK != 0))
    outposts = _OUTPOSTS & by_pawns & ~beside(behind(board.them & board.pawns))
    score += w.knight_outpost * popcount(knights & outposts)
    score += w.bishop_outpost * popcount(bishops & outposts)
    score += w.behind_pawn * popcount((knights | bishops) & shr(board.pawns, 8))
    score += w.may_castle * (board.castling & us != 0)
    space = _OUR_MIDDLE & behind(pawns) & ~shr(beside(board.them & board.pawns), 8)
    score += w.space * (popcount(space) * popcount(us & ~pawns) >> 2)
    rooks, crowd = us & board.straight & ~queens, popcount(board.pawns) - 10
    score += (w.crowded[0] * popcount(knights) + w.crowded[1] * popcount(rooks)) * crowd
    score += w.second_rook * (clear_lsb(rooks) != 0)
    danger = n_danger + b_danger + r_danger + q_danger
    by_each = by_pawns, by_knights, by_bishops, by_rooks, by_queens
    return score, Attacks(*by_each, once | by_queens, twice, danger)


@inline
def _threats(board: Board, w: Weights, ours: Attacks, theirs: Attacks, turn: int) -> int:
    """`theirs` is as the opponent sees the board. `turn` is 0 for the side to move, or else 1."""
    them, empty = board.them & ~board.kings, ~(board.us | board.them)
    guarded, queens = flip(theirs.once), them & board.diagonal & board.straight
    solid = flip(theirs.pawns) | flip(theirs.twice) & ~ours.twice
    pieces, weak, by_minors = them & ~board.pawns, them & ~solid, ours.knights | ours.bishops
    score: int = w.pawn_threat[turn] * popcount(ours.pawns & pieces)
    score += w.minor_threat[turn, 0] * popcount(by_minors & weak & board.pawns)
    score += w.minor_threat[turn, 1] * popcount(by_minors & pieces & ~board.straight)
    score += w.minor_threat[turn, 2] * popcount(by_minors & them & board.straight)
    score += w.rook_threat[turn, 0] * popcount(ours.rooks & weak & board.pawns)
    score += w.rook_threat[turn, 1] * popcount(ours.rooks & weak & pieces & ~board.straight)
    score += w.rook_threat[turn, 2] * popcount(ours.rooks & queens)
    score += w.king_threat[turn] * (KING_ATTACKS[lsb(board.us & board.kings) & 63] & weak != 0)
    score += w.hanging[turn] * popcount(them & ours.once & ~guarded)
    score += w.restricted * popcount(guarded & ~solid & ours.once)
    if queens:
        queen, safe = lsb(queens) & 63, ~(solid | board.us)
        sliders = bishop_attacks(queen, ~empty) & ours.bishops
        sliders |= rook_attacks(queen, ~empty) & ours.rooks
        chasers = KNIGHT_ATTACKS[queen] & ours.knights | sliders & ours.twice
        score += w.queen_chase[turn] * popcount(chasers & safe)
    steps = (board.us & board.pawns) << 8 & empty
    steps = (steps | (steps & RANK_3) << 8 & empty) & ~flip(theirs.pawns) & (ours.once | ~guarded)
    return score + w.push_threat[turn] * popcount(beside(steps) << 8 & pieces)  # type: ignore[no-any-return]


@inline
def _king_attack(
    board: Board, w: Weights, ours: Attacks, theirs: Attacks, cover: int, turn: int
) -> int:
    """It grows as the square of the danger to the enemy king, whose shelter scores `cover`."""
    king, occ = lsb(board.them & board.kings) & 63, board.us | board.them
    guarded, ring = flip(theirs.once), KING_ATTACKS[king]
    weak = ours.once & ~flip(theirs.twice) & (~guarded | ring | flip(theirs.queens))
    safe = ~board.us & (~guarded | weak & ours.twice)
    diagonals, lines = bishop_attacks(king, occ), rook_attacks(king, occ)
    knights, bishops = KNIGHT_ATTACKS[king] & ours.knights, diagonals & ours.bishops
    rooks, queens = lines & ours.rooks, (diagonals | lines) & ours.queens
    danger: int = ours.danger + w.weak_square * popcount(ring & weak)
    for kind, checks in enumerate((knights, bishops, rooks, queens & ~flip(theirs.queens))):
        danger += w.safe_check[turn, kind] * min(popcount(checks & safe), 2)
    danger += w.unsafe_check * popcount((knights | bishops | rooks) & ~safe & ~board.us)
    danger += w.calm[turn, int(ours.queens != 0)] - (w.sheltered * phases(cover)[0] >> 7)
    pinners = bishop_attacks(king, occ & ~diagonals) & board.diagonal
    pins = popcount((pinners | rook_attacks(king, occ & ~lines) & board.straight) & board.us)
    flank = _FLANKS[king & 7]
    pressure = popcount(ours.once & flank) + popcount(ours.twice & flank) - 8
    danger += w.pinned_danger * pins + w.open_line * (popcount(diagonals | lines) - 8)
    danger += w.flank_attack * pressure + w.flank_defence * (popcount(guarded & flank) - 14)
    danger = max(0, min(danger, 2400))
    score = w.pin * pins + w.flank_pressure * pressure
    return score + (danger * danger >> 12) + (danger * w.danger_in_ending >> 10 << 32)  # type: ignore[no-any-return]


@outline
def evaluate(board: Board, w: Weights, pawns: tuple[int, int, int]) -> int:
    """`pawns` is the board's `pawn_scores`."""
    other, (structure, our_cover, their_cover) = null_move(board), pawns
    (us, ours), (them, theirs) = _pieces(board, w), _pieces(other, w)
    us += our_cover + structure + passed_pawns(board, w, flip(theirs.once))
    them += their_cover + passed_pawns(other, w, flip(ours.once))
    us += _threats(board, w, ours, theirs, 0) + _king_attack(board, w, ours, theirs, their_cover, 0)
    them += _threats(other, w, theirs, ours, 1) + _king_attack(other, w, theirs, ours, our_cover, 1)

    mg, eg = phases(us - them + w.tempo)
    phase = popcount(board.knights | board.diagonal) + 2 * popcount(board.straight)
    phase = min(phase + popcount(board.diagonal & board.straight), _MAX_PHASE)
    lead: int = (mg * phase + eg * (_MAX_PHASE - phase)) // _MAX_PHASE
    if phase > _MAX_PHASE // 2:
        return lead
    return scaled(board, w, lead) if lead > 0 else -scaled(other, w, -lead)

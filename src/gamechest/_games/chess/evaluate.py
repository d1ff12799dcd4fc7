"""The Python search's evaluation, in centipawns for the mover. It has the kernel's main terms."""

from functools import lru_cache
from pathlib import Path

import chess

from gamechest._bots.weights import curve, read_weights, tapered
from gamechest._games.chess.position import Position
from gamechest._games.chess.python_moves import REACH, squares

MOBILITY_KNOTS = (0, 2, 4, 6, 8), (0, 2, 5, 8, 13), (0, 2, 5, 9, 14), (0, 4, 9, 16, 27)
"""From the knight to the queen, the numbers of moves that `mobility` gives values for."""
_MAX_PHASE = 24
"""The phase at the start, when a knight or bishop counts 1, a rook 2 and a queen 4."""
_ZONE_ATTACK = 40
"""It stands for the kernel's several terms for the squares round a king."""
_Attacks = tuple[int, int, int, int, int, int, int]
"""A side's, by each kind from pawn to queen and by any; and the danger to the other king."""

_NAMED = read_weights(Path(__file__).parent)
_W, _PLAIN = {name: tapered(each) for name, each in _NAMED["tapered"].items()}, _NAMED["plain"]
_MOBILITY = list(map(curve, MOBILITY_KNOTS, _W["mobility"]))
_FILES = [chess.BB_FILE_A << (square & 7) for square in chess.SQUARES]
_BESIDE = [chess.shift_left(file) | chess.shift_right(file) for file in _FILES]
_IN_FRONT = [(_FILES[at] | _BESIDE[at]) >> (at & 56) << (at & 56) << 8 for at in chess.SQUARES]


def _worth(kind: int, square: int) -> complex:
    """Of White's piece, from the pawn at 0, with her king on the right-hand half."""
    rank, file = divmod(square, 8)
    worth: complex = _W["material"][kind] + _W["by_rank"][kind][rank] + _W["by_file"][kind][file]
    return worth + (_W["pawn_square"][rank - 1][file] if kind == 0 and 1 <= rank <= 4 else 0)


_PIECE_SQUARE = {
    flip: [[_worth(kind, square ^ flip) for square in chess.SQUARES] for kind in range(6)]
    for flip in (0, 7, 56, 63)
}


def evaluate(position: Position) -> int:
    pawns, knights, bishops, rooks, queens, kings, white, black, is_white, _, _ = position
    both, by_white, by_black = _pawns_and_kings(pawns & white, pawns & black, kings & white, kings)
    for_white, whites = _pieces(position, white, black, 0, by_white, by_black)
    for_black, blacks = _pieces(position, black, white, 56, by_black, by_white)
    both += for_white + _threats(position, white, black, whites, blacks, not is_white)
    both -= for_black + _threats(position, black, white, blacks, whites, is_white)
    both = _W["tempo"] + (both if is_white else -both)
    phase = (knights | bishops).bit_count() + 2 * rooks.bit_count() + 4 * queens.bit_count()
    phase = min(phase, _MAX_PHASE)
    lead = int(both.real * phase + both.imag * (_MAX_PHASE - phase)) // _MAX_PHASE
    if phase > _MAX_PHASE // 2:
        return lead
    us, them = (white, black) if is_white else (black, white)
    return _scaled(position, us, them, lead) if lead > 0 else -_scaled(position, them, us, -lead)


def _pieces(
    position: Position, us: int, them: int, flip: int, guarded: int, unsafe: int
) -> tuple[complex, _Attacks]:
    """`guarded` and `unsafe` are the squares that our pawns and theirs attack."""
    pawns, _, bishops, _, _, kings, _, _, _, castling, _ = position
    king = (kings & us).bit_length() - 1
    tables = _PIECE_SQUARE[flip | (0 if king & 4 else 7)]
    occupied, mobile = us | them, ~(unsafe | us & (pawns | kings))
    zone = chess.BB_KING_ATTACKS[(kings & them).bit_length() - 1]
    zone |= zone << 8 if flip else zone >> 8
    score, danger, by_kind = 0j, 0, [0, 0, 0, 0]
    for kind, left in enumerate(position[1:5]):
        left &= us
        while left:
            square = left.bit_length() - 1
            left ^= 1 << square
            reach = REACH[kind](square, occupied)
            by_kind[kind] |= reach
            score += tables[kind + 1][square] + _MOBILITY[kind][(reach & mobile).bit_count()]
            if near := reach & zone:
                danger += _PLAIN["king_attacker"][kind] + _ZONE_ATTACK * near.bit_count()
            if kind == 2 and not _FILES[square] & pawns & us:
                score += _W["half_open_file"] + _W["open_file"] * (not _FILES[square] & pawns)
    if (bishops & us).bit_count() > 1:
        score += _W["bishop_pair"]
    if castling & us:
        score += _W["may_castle"]
    by_knights, by_bishops, by_rooks, by_queens = by_kind
    every = guarded | by_knights | by_bishops | by_rooks | by_queens | chess.BB_KING_ATTACKS[king]
    return score, (guarded, by_knights, by_bishops, by_rooks, by_queens, every, danger)


def _threats(
    position: Position, us: int, them: int, ours: _Attacks, theirs: _Attacks, waits: bool
) -> complex:
    """To their pieces, and to their king. `waits` says that it is their turn."""
    by_pawns, by_knights, by_bishops, by_rooks, by_queens, every, danger = ours
    pawns, _, _, rooks, queens, kings, _, _, _, _, _ = position
    guarded, score = theirs[5], 0j
    if attacked := them & every & ~kings:
        score += _W["hanging"][waits] * (attacked & ~guarded).bit_count()
        if pieces := attacked & ~pawns:
            by_minors, heavy = (by_knights | by_bishops) & pieces, rooks | queens
            score += _W["pawn_threat"][waits] * (by_pawns & pieces).bit_count()
            score += _W["minor_threat"][waits][1] * (by_minors & ~heavy).bit_count()
            score += _W["minor_threat"][waits][2] * (by_minors & heavy).bit_count()
            score += _W["rook_threat"][waits][2] * (by_rooks & pieces & queens).bit_count()
    if not queens & us:
        return score
    king, safe, worth = (
        (kings & them).bit_length() - 1,
        ~(us | guarded),
        _PLAIN["safe_check"][waits],
    )
    diagonals, lines = REACH[1](king, us | them) & safe, REACH[2](king, us | them) & safe
    danger += worth[0] * bool(chess.BB_KNIGHT_ATTACKS[king] & safe & by_knights)
    danger += worth[1] * bool(diagonals & by_bishops) + worth[2] * bool(lines & by_rooks)
    danger += worth[3] * bool((diagonals | lines) & by_queens)
    return score + int(danger * danger >> 12)


@lru_cache(maxsize=4096)
def _pawns_and_kings(
    white: int, black: int, white_king: int, kings: int
) -> tuple[complex, int, int]:
    """White's lead, and the squares that each side's pawns attack."""
    own, other = white_king.bit_length() - 1, (kings ^ white_king).bit_length() - 1
    flipped = chess.flip_vertical(black), chess.flip_vertical(white), other ^ 56, own ^ 56
    return (
        _structure(white, black, own, other) - _structure(*flipped),
        chess.shift_up_left(white) | chess.shift_up_right(white),
        chess.shift_down_left(black) | chess.shift_down_right(black),
    )


def _structure(us: int, them: int, king: int, their_king: int) -> complex:
    """For a side that moves up the board."""
    tables = _PIECE_SQUARE[0 if king & 4 else 7]
    score = tables[5][king]
    for square in squares(us):
        rank, front = square >> 3, _IN_FRONT[square]
        score += tables[0][square]
        if not (neighbours := us & _BESIDE[square]):
            score += _W["isolated"]
        elif neighbours & chess.BB_RANKS[rank]:
            score += _W["phalanx"][rank]
        if neighbours & chess.BB_RANKS[rank - 1]:
            score += _W["supported"][rank]
        if us & front & _FILES[square]:
            score += _W["doubled"]
        elif not them & front:
            gaps = [min(chess.square_distance(it, square + 8), 5) - 3 for it in (king, their_king)]
            prospects = _W["our_king_gap"] * gaps[0] + _W["their_king_gap"] * gaps[1]
            score += _W["passed"][rank] + (prospects + _W["free_to_step"]) * max(rank - 2, 0)
    middle = min(max(king & 7, 1), 6)
    for file in range(middle - 1, middle + 2):
        ahead = us & _FILES[file] >> (king & 56) << (king & 56)
        score += _W["shelter"][file == king & 7][
            (ahead & -ahead).bit_length() - 1 >> 3 if ahead else 0
        ]
    return score


def _scaled(position: Position, us: int, them: int, lead: int) -> int:
    """A lead, less where it is hard to win, and more as a doomed king is cornered."""
    minors, pawns, kings = position.knights | position.bishops, position.pawns, position.kings
    ours, theirs = (
        3 * (side & minors).bit_count()
        + 5 * (side & position.rooks).bit_count()
        + 9 * (side & position.queens).bit_count()
        for side in (us, them)
    )
    if not us & pawns and (ours - theirs <= 3 or us & ~kings == us & position.knights):
        return lead >> 4
    if them & pawns or theirs > 5 or ours < theirs + 4:
        return lead
    king, enemy = (us & kings).bit_length() - 1, (them & kings).bit_length() - 1
    edge = abs(2 * (enemy & 7) - 7) + abs(2 * (enemy >> 3) - 7)
    return lead + 10 * edge + 12 * (14 - chess.square_manhattan_distance(king, enemy))

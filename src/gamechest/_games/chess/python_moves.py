"""The moves that the Python search tries, from python-chess's attack tables.

A move is a number: its origin times 64, plus its target. A pawn is promoted only to a queen.
"""

from collections.abc import Callable, Iterator

import chess

from gamechest._games.chess.position import Position
from gamechest._games.chess.shortcuts import after, attackers, sides

VALUES = (100, 330, 350, 520, 1000, 0)
"""From the pawn to the king, whose captures are never undone."""
_PLAIN, _PROMOTING = (
    [chess.Move(*divmod(move, 64), promotion) for move in range(64 * 64)]
    for promotion in (None, chess.QUEEN)
)
_LAST_BUT_ONE = chess.BB_RANK_2, chess.BB_RANK_7


def _diagonals(square: int, occupied: int) -> int:
    return chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied]


def _lines(square: int, occupied: int) -> int:
    along = chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
    return along | chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied]


REACH: tuple[Callable[[int, int], int], ...] = (
    lambda square, _: chess.BB_KNIGHT_ATTACKS[square],
    _diagonals,
    _lines,
    lambda square, occupied: _diagonals(square, occupied) | _lines(square, occupied),
    lambda square, _: chess.BB_KING_ATTACKS[square],
)
"""From the knight to the king, the squares that a piece attacks."""


def squares(mask: int) -> Iterator[int]:
    while mask:
        square = mask.bit_length() - 1
        mask ^= 1 << square
        yield square


def captures(position: Position) -> list[tuple[int, int, int]]:
    """With promotions. Each is what it takes, less what may take it back; its worth; and itself."""
    (us, them), is_white, found = sides(position), position.is_whites_turn, []
    occupied, pawns = us | them, position.pawns & us
    for kind, pieces in enumerate(position[:6]):
        if kind == 0:
            beside = chess.shift_left(them) | chess.shift_right(them)
            pieces &= (beside >> 8 if is_white else beside << 8) | _LAST_BUT_ONE[is_white]
        for origin in squares(pieces & us):
            bonus = 0
            if kind:
                targets = REACH[kind - 1](origin, occupied) & them
            else:
                targets = chess.BB_PAWN_ATTACKS[is_white][origin] & them
                if _LAST_BUT_ONE[is_white] >> origin & 1:
                    targets |= 1 << (origin + 8 if is_white else origin - 8) & ~occupied
                    bonus = VALUES[4] - VALUES[0]
            while targets:
                target = targets.bit_length() - 1
                targets ^= 1 << target
                worth = gain = bonus + _value_at(position, target)
                if worth < VALUES[kind] and attackers(
                    position, target, them, occupied ^ 1 << origin
                ):
                    gain -= VALUES[kind]
                found.append((gain - kind, worth, origin << 6 | target))
    if (target_of_passing := position.en_passant) is not None:
        passing = squares(chess.BB_PAWN_ATTACKS[not is_white][target_of_passing] & pawns)
        found += [(VALUES[0], VALUES[0], origin << 6 | target_of_passing) for origin in passing]
    return sorted(found, reverse=True)


def _value_at(position: Position, square: int) -> int:
    for value, pieces in zip(VALUES, position[:6], strict=True):
        if pieces >> square & 1:
            return value
    return 0


def quiet_moves(position: Position) -> list[int]:
    (us, them), is_white = sides(position), position.is_whites_turn
    occupied, found = us | them, []
    empty, pawns = ~occupied, position.pawns & us & ~_LAST_BUT_ONE[is_white]
    for rook in squares(position.castling & us):
        if not chess.between(rook & 56 | 4, rook) & occupied:
            castlings = position.board().generate_castling_moves(to_mask=1 << rook)
            found += [move.from_square << 6 | move.to_square for move in castlings]
    for reach, pieces in zip(REACH, position[1:6], strict=True):
        for origin in squares(pieces & us):
            found += [origin << 6 | target for target in squares(reach(origin, occupied) & empty)]
    if is_white:
        step, once = 8, pawns << 8 & empty
        twice = (once & chess.BB_RANK_3) << 8 & empty
    else:
        step, once = -8, pawns >> 8 & empty
        twice = (once & chess.BB_RANK_6) >> 8 & empty
    found += [target - 2 * step << 6 | target for target in squares(twice)]
    return found + [target - step << 6 | target for target in squares(once)]


def played(position: Position, move: int) -> Position | None:
    """None if it leaves the mover in check."""
    is_white = position.is_whites_turn
    promotes = (position.pawns & _LAST_BUT_ONE[is_white]) >> (move >> 6) & 1
    child = after(position, (_PROMOTING if promotes else _PLAIN)[move])[0]
    them, us = sides(child)
    king = (child.kings & us).bit_length() - 1
    return None if attackers(child, king, them, us | them) else child

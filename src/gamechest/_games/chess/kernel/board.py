"""A position as the kernels hold it, and what a move does to it.

The board is mirrored after each move, so the mover always plays up it and no code asks for a
colour. A move is `origin | target << 6 | promotion << 12`, as its mover sees it.
"""

from typing import NamedTuple

from gamechest._games.chess.kernel.attacks import (
    KING_REACH,
    KNIGHT_REACH,
    beside,
    bishop_reach,
    rook_reach,
)
from gamechest._games.chess.kernel.bits import (
    DARK,
    but_lowest,
    down,
    inner,
    lowest,
    mirrored,
    signed,
    stirred,
)
from gamechest._games.chess.library import chess
from gamechest._games.chess.position import Position

NOTHING, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(7)
"""Numbered as python-chess does."""

MIXER = signed(0x9E3779B97F4A7C15)


class Board(NamedTuple):
    own: int
    rival: int
    pawns: int
    knights: int
    diagonal: int
    """Bishops and queens."""
    straight: int
    """Rooks and queens."""
    kings: int
    castling: int
    """The rooks that may still castle."""
    passed_over: int
    """The square that a pawn has just skipped, as a set."""
    quiet: int


def board_of(position: Position, quiet: int = 0) -> Board:
    sides = position.white, position.black
    sets = [
        *(sides if position.is_whites_turn else reversed(sides)),
        position.pawns,
        position.knights,
        position.bishops | position.queens,
        position.rooks | position.queens,
        position.kings,
        position.castling,
        0 if position.en_passant is None else 1 << position.en_passant,
    ]
    facing = sets if position.is_whites_turn else map(chess.flip_vertical, sets)
    return Board._make([*map(signed, facing), quiet])


def uci_of(move: int, is_white: bool) -> str:
    mirror = 0 if is_white else 56
    return chess.Move(move & 63 ^ mirror, move >> 6 & 63 ^ mirror, move >> 12 or None).uci()


@inner
def kind_on(board: Board, square: int) -> int:
    return (
        PAWN * (board.pawns >> square & 1)
        + KNIGHT * (board.knights >> square & 1)
        + BISHOP * (board.diagonal >> square & 1)
        + ROOK * (board.straight >> square & 1)
        + (QUEEN - ROOK - BISHOP) * ((board.diagonal & board.straight) >> square & 1)
        + KING * (board.kings >> square & 1)
    )


@inner
def attackers(board: Board, square: int, men: int) -> int:
    """The rival's pieces among `men` that attack a square, with only `men` in their way."""
    found: int = (
        beside(1 << square) << 8 & board.pawns
        | KNIGHT_REACH[square & 63] & board.knights
        | KING_REACH[square & 63] & board.kings
        | bishop_reach(square, men) & board.diagonal
        | rook_reach(square, men) & board.straight
    )
    return found & board.rival & men


@inner
def checkers(board: Board) -> int:
    return attackers(board, lowest(board.own & board.kings), board.own | board.rival)


@inner
def en_passant_takers(board: Board) -> int:
    victim = down(board.passed_over, 8)
    takers = left = beside(victim) & board.pawns & board.own
    while left:
        taker = 1 << lowest(left)
        men = (board.own | board.rival | board.passed_over) ^ victim ^ taker
        if attackers(board, lowest(board.own & board.kings), men):
            takers ^= taker
        left = but_lowest(left)
    return takers


@inner
def key_of(board: Board) -> int:
    """A hash of all that makes positions the same, bar whose turn it is."""
    rights = board.castling
    if board.passed_over and en_passant_takers(board):
        rights |= board.passed_over
    first = stirred(stirred(board.own ^ MIXER, MIXER) ^ board.pawns, MIXER)
    second = stirred(stirred(board.rival ^ ~MIXER, MIXER) ^ board.knights, MIXER)
    first = stirred(stirred(first ^ board.diagonal, MIXER) ^ rights, MIXER)
    second = stirred(stirred(second ^ board.straight, MIXER) ^ first, MIXER)
    return stirred(second, MIXER)


@inner
def is_dead(board: Board) -> bool:
    """Whether too few pieces are left for a mate."""
    if board.pawns | board.straight:
        return False
    if board.knights:
        return (board.diagonal | but_lowest(board.knights)) == 0
    return board.diagonal & DARK == 0 or board.diagonal & ~DARK == 0


@inner
def passed(board: Board) -> Board:
    """The board as the rival would see it if the mover could pass. Nothing before can recur."""
    return Board(
        mirrored(board.rival),
        mirrored(board.own),
        mirrored(board.pawns),
        mirrored(board.knights),
        mirrored(board.diagonal),
        mirrored(board.straight),
        mirrored(board.kings),
        mirrored(board.castling),
        0,
        0,
    )


@inner
def _carried(squares: int, origin: int, target: int) -> int:
    """A set after the piece on one square, which may not be of it, replaces that on another."""
    return squares & ~(1 << origin | 1 << target) | (squares >> origin & 1) << target


@inner
def after(board: Board, move: int) -> Board:
    origin, target, promotion = move & 63, move >> 6 & 63, move >> 12
    start, end = 1 << origin, 1 << target
    own, rival = board.own ^ start ^ end, board.rival & ~end
    pawns, knights = _carried(board.pawns, origin, target), _carried(board.knights, origin, target)
    diagonal = _carried(board.diagonal, origin, target)
    straight = _carried(board.straight, origin, target)
    castling = board.castling & ~(start | end) & ~(255 * (board.kings >> origin & 1))
    if promotion:
        pawns ^= end
        knights |= end * (promotion == KNIGHT)
        diagonal |= end * ((promotion == BISHOP) | (promotion == QUEEN))
        straight |= end * (promotion >= ROOK)
    elif pawns & board.passed_over:
        pawns ^= down(end, 8)
        rival ^= down(end, 8)
    elif (board.kings & start != 0) & (abs(target - origin) == 2):
        rook = 0b10100000 if target > origin else 0b00001001
        own ^= rook
        straight ^= rook
    return Board(
        mirrored(rival),
        mirrored(own),
        mirrored(pawns),
        mirrored(knights),
        mirrored(diagonal),
        mirrored(straight),
        mirrored(_carried(board.kings, origin, target)),
        mirrored(castling),
        mirrored((board.pawns & start) << 8 & down(end, 8)),
        0 if board.pawns & start | board.rival & end else board.quiet + 1,
    )

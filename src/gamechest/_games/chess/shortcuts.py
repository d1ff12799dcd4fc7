"""The commonest questions about a position, answered from python-chess's attack tables.

Setting up one of its boards costs more than the answers do. So these take the plain cases, and
leave it castling, en passant, promotion and every refusal. A test holds them to it.
"""

from __future__ import annotations

from gamechest._games.chess.lazy_import import chess
from gamechest._games.chess.position import Position


def piece_at(position: Position, square: int) -> str:
    """Its letter, as in a FEN, or "" for an empty square."""
    mask = 1 << square
    for letter, squares in zip("pnbrqk", position[:6], strict=True):
        if squares & mask:
            return letter.upper() if mask & position.white else letter
    return ""


def king_in_check(position: Position) -> int | None:
    """The square of the mover's king, if it is attacked."""
    own, foes = sides(position)
    king = (position.kings & own).bit_length() - 1
    return king if attackers(position, king, foes, own | foes) else None


def surely_has_a_move(position: Position) -> bool:
    """Whether a pawn that cannot be pinned has room to step. Ask only if there is no check."""
    own, foes = sides(position)
    king = (position.kings & own).bit_length() - 1
    pawns = (
        position.pawns & own & ~(chess.BB_RANK_ATTACKS[king][0] | chess.BB_DIAG_ATTACKS[king][0])
    )
    return bool((pawns << 8 if position.is_whites_turn else pawns >> 8) & ~(own | foes))


def only_origin(position: Position, kind: int, origins: int, target: int) -> int | None:
    """Which of the mover's pieces of this kind, on these squares, can make a plain move there.

    None unless just one reaches the square, and may go.
    """
    own, foes = sides(position)
    landing, occupied = 1 << target, own | foes
    origins &= own & position[:6][kind - 1]
    if landing & own or (kind == chess.PAWN and landing & chess.BB_BACKRANKS):
        return None
    if kind == chess.PAWN and not landing & foes:
        origins &= _behind(target, position.is_whites_turn, occupied)
    else:
        origins = attackers(position, target, origins, occupied)
    if origins.bit_count() != 1:
        return None
    king = target if kind == chess.KING else (position.kings & own).bit_length() - 1
    if attackers(position, king, foes & ~landing, occupied ^ origins | landing):
        return None
    return origins.bit_length() - 1


def after(position: Position, move: chess.Move) -> tuple[Position, str]:
    """The position that a legal move leads to, and the letter of any piece that it takes."""
    pawns, knights, bishops, rooks, queens, kings, white, black, is_white, castling, en_passant = (
        position
    )
    origin, landing = 1 << move.from_square, 1 << move.to_square
    both, distance, taken = origin | landing, abs(move.to_square - move.from_square), ""
    if landing & (white | black):
        taken, rest = piece_at(position, move.to_square), ~landing
        pawns, knights, bishops = pawns & rest, knights & rest, bishops & rest
        rooks, queens, white, black = rooks & rest, queens & rest, white & rest, black & rest
    if origin & pawns:
        if move.to_square == en_passant:
            return _pushed(position, move), "p" if is_white else "P"
        beside = (landing << 1 | landing >> 1) & pawns & (black if is_white else white)
        if move.promotion or (distance == 16 and beside):
            return _pushed(position, move), taken
        pawns ^= both
    elif origin & knights:
        knights ^= both
    elif origin & bishops:
        bishops ^= both
    elif origin & rooks:
        rooks ^= both
    elif origin & queens:
        queens ^= both
    elif castling & (white if is_white else black):
        return _pushed(position, move), taken
    else:
        kings ^= both
    white, black = (white ^ both, black) if is_white else (white, black ^ both)
    men = pawns, knights, bishops, rooks, queens, kings, white, black
    return Position(*men, not is_white, castling & ~both, None), taken


def _pushed(position: Position, move: chess.Move) -> Position:
    board = position.board()
    board.push(move)
    return Position.of(board)


def sides(position: Position) -> tuple[int, int]:
    """The mover's squares, and the rival's."""
    if position.is_whites_turn:
        return position.white, position.black
    return position.black, position.white


def _behind(target: int, is_white: bool, occupied: int) -> int:
    """The square from which a pawn would step to an empty one."""
    one_back = 1 << target >> 8 if is_white else 1 << target << 8
    if one_back & occupied or target >> 3 != (3 if is_white else 4):
        return one_back
    return one_back >> 8 if is_white else one_back << 8


def attackers(position: Position, square: int, among: int, occupied: int) -> int:
    """Those of one side's pieces that attack a square, with these squares in the way."""
    pawns, knights, bishops, rooks, queens, kings, white, _, _, _, _ = position
    found = (
        chess.BB_KNIGHT_ATTACKS[square] & knights
        | chess.BB_KING_ATTACKS[square] & kings
        | chess.BB_PAWN_ATTACKS[not among & white][square] & pawns
    )
    if diagonal := (bishops | queens) & among:
        found |= diagonal & chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied]
    if straight := (rooks | queens) & among:
        found |= straight & (
            chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
            | chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied]
        )
    return found & among

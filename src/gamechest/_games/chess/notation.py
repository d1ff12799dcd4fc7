"""Reads a move as people and programs write it, and says which rule forbids it."""

from __future__ import annotations

import re
from functools import lru_cache

from gamechest._core.errors import Refusal, clipped
from gamechest._games.chess import shortcuts
from gamechest._games.chess.lazy_import import chess
from gamechest._games.chess.letters import to_ascii
from gamechest._games.chess.position import Position

_REMARKS = r"(?: ?e\.?p\.?)?(?:\+\+?|#)? ?[!?]{0,2}"
# A small b is always the file, and never the bishop.
_MOVE = re.compile(
    r"(?P<piece>[PNBRQKnrqk])?(?P<file>[a-h])?(?P<rank>[1-8])?[-x ]?(?P<to>[a-h][1-8])"
    r"(?:[=/]?(?P<becomes>[PNBRQKpnbrqk])|\((?P<bracketed>[NBRQ])\))?" + _REMARKS
)
_CASTLING = re.compile(r"[Oo0]-[Oo0](?P<long>-[Oo0])?" + _REMARKS)
_PLAIN = re.compile(r"(?P<piece>[NBRQK])?(?P<file>[a-h])?(?P<rank>[1-8])?x?(?P<to>[a-h][1-8])")
_KINGS_HOME = ("e8", "e1")


def plain_move(position: Position, text: str) -> str | None:
    """In UCI, the legal move that strict SAN names. None leaves the text to `read_move`."""
    if len(text) > 6 or not (named := _named_by(text)):
        return None
    origin = shortcuts.only_origin(position, *named)
    return None if origin is None else chess.SQUARE_NAMES[origin] + text[-2:]


@lru_cache(maxsize=4096)
def _named_by(text: str) -> tuple[int, int, int] | None:
    """The kind of piece, the squares that it may come from, and where it goes."""
    if not (written := _PLAIN.fullmatch(text)):
        return None
    piece, file, rank, to = written.groups()
    if not piece and rank:
        return None
    kind = chess.PIECE_SYMBOLS.index((piece or "P").lower())
    return kind, _squares_on(file if piece else file or to[0], rank), chess.parse_square(to)


def read_move(board: chess.Board, text: str, *, only_queens: bool) -> chess.Move:
    """The legal move that UCI, SAN or long algebraic notation names."""
    plain = to_ascii(text)
    if castling := _CASTLING.fullmatch(plain):
        return _castling(board, is_long=bool(castling["long"]))
    written = _MOVE.fullmatch(plain)
    if not written:
        raise Refusal("malformed", move=clipped(text))
    target = chess.parse_square(written["to"])
    origins = _origins(board, written)
    if written["file"] and written["rank"] and _is_castling(board, origins, target):
        move = _castling(board, is_long=target < chess.lsb(origins))
    else:
        move = _only_move(board, origins, target, text)
    letter = written["becomes"] or written["bracketed"]
    return _promoted(move, letter and letter.lower(), only_queens)


def _origins(board: chess.Board, written: re.Match[str]) -> int:
    """The squares of the mover's pieces that fit what was written."""
    piece, file, rank, to = written.group("piece", "file", "rank", "to")
    squares = board.occupied_co[board.turn]
    if file and rank:
        origin = chess.BB_SQUARES[chess.parse_square(file + rank)]
        if not origin & board.occupied:
            raise Refusal("empty_square", square=file + rank)
        if not origin & squares:
            raise Refusal("not_your_piece", square=file + rank)
    elif piece in (None, "P"):
        piece, file = "P", file or to[0]
    if piece:
        squares &= board.pieces_mask(chess.PIECE_SYMBOLS.index(piece.lower()), board.turn)
    return squares & _squares_on(file, rank)


def _squares_on(file: str | None, rank: str | None) -> int:
    squares = chess.BB_FILES[chess.FILE_NAMES.index(file)] if file else chess.BB_ALL
    return squares & chess.BB_RANKS[int(rank) - 1] if rank else squares


def _is_castling(board: chess.Board, origins: int, target: int) -> bool:
    """Whether the king is sent from home two squares sideways, or onto a rook in its corner."""
    home = chess.parse_square(_KINGS_HOME[board.turn])
    if not origins & board.kings & chess.BB_SQUARES[home]:
        return False
    is_own_rook = target in board.pieces(chess.ROOK, board.turn)
    return target - home in (-2, 2) or (target - home in (-4, 3) and is_own_rook)


def _castling(board: chess.Board, *, is_long: bool) -> chess.Move:
    home = chess.parse_square(_KINGS_HOME[board.turn])
    step, corner = (-1, home - 4) if is_long else (1, home + 3)
    if not board.castling_rights & chess.BB_SQUARES[corner]:
        raise Refusal("castle_moved")
    if board.occupied & chess.between(home, corner):
        raise Refusal("castle_blocked")
    if board.is_check():
        raise Refusal("castle_in_check")
    if board.is_attacked_by(not board.turn, home + step):
        raise Refusal("castle_through_check", square=chess.square_name(home + step))
    if board.is_attacked_by(not board.turn, home + 2 * step):
        raise Refusal("into_check", square=chess.square_name(home + 2 * step))
    return chess.Move(home, home + 2 * step)


def _only_move(board: chess.Board, origins: int, target: int, text: str) -> chess.Move:
    # python-chess would take a square of the mover's own as a wish to castle.
    landing = chess.BB_SQUARES[target] & ~board.occupied_co[board.turn]
    moves = {move.from_square: move for move in board.generate_legal_moves(origins, landing)}
    if len(moves) > 1:
        squares = ", ".join(sorted(map(chess.square_name, moves)))
        raise Refusal("ambiguous", move=clipped(text), squares=squares)
    if moves:
        return moves.popitem()[1]
    for unsafe in board.generate_pseudo_legal_moves(origins, landing):
        raise _why_unsafe(board, unsafe)
    if origins.bit_count() == 1:
        raise _why_unreachable(board, chess.lsb(origins), target)
    raise Refusal("no_such_piece", move=clipped(text))


def _promoted(move: chess.Move, letter: str | None, only_queens: bool) -> chess.Move:
    if not move.promotion:
        if letter:
            raise Refusal("no_promotion")
        return move
    if not letter and not only_queens:
        raise Refusal("promotion_missing", move=move.uci()[:4])
    if letter in ("k", "p"):
        raise Refusal("promotion_piece")
    if only_queens and letter not in (None, "q"):
        raise Refusal("only_queens")
    return chess.Move(move.from_square, move.to_square, chess.PIECE_SYMBOLS.index(letter or "q"))


def _why_unsafe(board: chess.Board, move: chess.Move) -> Refusal:
    if move.from_square == board.king(board.turn):
        return Refusal("into_check", square=chess.square_name(move.to_square))
    return Refusal("in_check") if board.is_check() else Refusal("pinned")


def _why_unreachable(board: chess.Board, origin: int, target: int) -> Refusal:
    if board.color_at(target) == board.turn:
        return Refusal("own_piece", square=chess.square_name(target))
    piece = board.piece_at(origin)
    assert piece
    if piece.piece_type == chess.PAWN:
        return _why_not_pawn(board, origin, target)
    alone = chess.BaseBoard(None)
    alone.set_piece_at(origin, piece)
    if target in alone.attacks(origin):
        return Refusal("blocked")
    return Refusal(f"{chess.piece_name(piece.piece_type)}_move")


def _why_not_pawn(board: chess.Board, origin: int, target: int) -> Refusal:
    forward, home_rank, fifth_rank = (8, 1, 4) if board.turn else (-8, 6, 3)
    rank = chess.square_rank(origin)
    if target == origin + forward or (target == origin + 2 * forward and rank == home_rank):
        return Refusal("pawn_blocked")
    if target not in board.attacks(origin):
        return Refusal("pawn_move")
    is_beside_pawn = target - forward in board.pieces(chess.PAWN, not board.turn)
    if rank != fifth_rank or not is_beside_pawn:
        return Refusal("pawn_diagonal")
    # A position forgets an en passant capture that is illegal, so see whether this one would be.
    board = board.copy()
    board.ep_square = target
    capture = chess.Move(origin, target)
    return Refusal("en_passant_late") if board.is_legal(capture) else _why_unsafe(board, capture)

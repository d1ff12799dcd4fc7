"""A position as a frozen value, and FEN."""

from __future__ import annotations

import re
from typing import NamedTuple

from gamechest._core.errors import Refusal, clipped
from gamechest._games.chess.lazy_import import chess

FEN_SPACE = r"(?:[^\S\n]|[_+]|%20)++"
"""Between a FEN's fields. The others stand for a space in a web address."""
_COUNTER = re.compile(r"[0-9]{1,9}")


class Position(NamedTuple):
    """All that decides whether a position has come again. Sets of squares are bitboards."""

    pawns: int
    knights: int
    bishops: int
    rooks: int
    queens: int
    kings: int
    white: int
    black: int
    is_whites_turn: bool
    castling: int
    en_passant: int | None
    """Set only if the capture is legal."""

    @classmethod
    def of(cls, board: chess.Board) -> Position:
        return cls(
            board.pawns,
            board.knights,
            board.bishops,
            board.rooks,
            board.queens,
            board.kings,
            board.occupied_co[chess.WHITE],
            board.occupied_co[chess.BLACK],
            board.turn,
            board.clean_castling_rights(),
            board.ep_square if board.has_legal_en_passant() else None,
        )

    def board(self) -> chess.Board:
        """A new board, which the caller may change. Going through FEN would be far slower."""
        board = chess.Board(None)
        (
            board.pawns,
            board.knights,
            board.bishops,
            board.rooks,
            board.queens,
            board.kings,
            board.occupied_co[chess.WHITE],
            board.occupied_co[chess.BLACK],
            board.turn,
            board.castling_rights,
            board.ep_square,
        ) = self
        board.occupied = self.white | self.black
        return board


def read_fen(text: str) -> chess.Board:
    """A board that can be played on. It need not be reachable: composed positions often are not."""
    given = _fields(text)
    if not 1 <= len(given) <= 6 or (len(given) < 4 and "/" not in given[0]):
        raise Refusal("fen_fields", position=clipped(text))
    if len(given) == 1:
        raise Refusal("fen_no_turn")
    fields = [given[0], given[1].lower(), *given[2:], "-", "-"][: max(4, len(given))]
    placement, turn, castling, en_passant, *counters = fields
    if turn not in ("w", "b"):
        raise Refusal("fen_turn", field=clipped(turn))
    if not chess.FEN_CASTLING_REGEX.match(castling):
        raise Refusal("fen_castling", field=clipped(castling))
    if en_passant != "-" and en_passant not in chess.SQUARE_NAMES:
        raise Refusal("fen_en_passant", field=clipped(en_passant))
    if not all(map(_COUNTER.fullmatch, counters)):
        raise Refusal("fen_counters", field=clipped(" ".join(counters)))
    try:
        board = chess.Board(" ".join(fields))
    except ValueError:
        raise Refusal("fen_placement", field=clipped(placement, 80)) from None
    _check_playable(board)
    if len(given) < 4:
        _check_nothing_is_missing(board, len(given))
    if board.ep_square is not None and board.status() & chess.STATUS_INVALID_EP_SQUARE:
        board.ep_square = None
    return board


def is_chess960(fen: str) -> bool:
    """Whether a FEN allows castling as only Chess960 has it: by file, or from shuffled rows."""
    placement, _, castling, *_ = [*_fields(fen), "", "", ""]
    if re.fullmatch("[A-Ha-h]{1,4}", castling) and re.search("[B-Gb-g]", castling):
        return True
    ranks = re.sub("[1-8]", lambda gap: "." * int(gap[0]), placement).split("/")
    black, white = re.sub("[^rk]", ".", ranks[0]), re.sub("[^RK]", ".", ranks[-1]).lower()
    is_shuffled = black.replace(".", "") == "rkr" and black == white != "r...k..r"
    return is_shuffled and len(castling) == 4


def _fields(text: str) -> list[str]:
    return re.sub(FEN_SPACE, " ", re.sub("[–—]", "-", text)).split()


def _check_nothing_is_missing(board: chess.Board, fields: int) -> None:
    """A FEN may stop early only where the rest has one meaning."""
    board = board.copy()
    board.castling_rights = chess.BB_CORNERS
    if fields < 3 and board.clean_castling_rights():
        raise Refusal("fen_no_castling")
    for square in chess.SquareSet(chess.BB_RANK_6 if board.turn else chess.BB_RANK_3):
        board.ep_square = square
        if not board.status() & chess.STATUS_INVALID_EP_SQUARE and board.has_legal_en_passant():
            raise Refusal("fen_no_en_passant", square=chess.square_name(square))


def _check_playable(board: chess.Board) -> None:
    for men in board.occupied_co:
        if (men & board.kings).bit_count() != 1:
            raise Refusal("fen_kings")
        if men.bit_count() > 16 or (men & board.pawns).bit_count() > 8:
            raise Refusal("fen_too_many")
    if board.pawns & chess.BB_BACKRANKS:
        raise Refusal("fen_pawn_rank")
    if board.was_into_check():
        raise Refusal("fen_king_en_prise")

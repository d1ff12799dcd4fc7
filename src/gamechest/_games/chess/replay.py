"""The game so far, from a seat's view and events. Neither says where it began."""

from __future__ import annotations

from gamechest._core.infostate import InfoState, events_of
from gamechest._core.types import Json
from gamechest._games.chess.lazy_import import chess


def replayed(seen: InfoState) -> chess.Board:
    """The board, with every move since the start on its stack."""
    moves: list[Json] = []
    for event in events_of(seen):
        if event.kind in ("move", "castle"):
            moves.append({"piece": "Kk"[event.facts["seat"]], "promotion": "", **event.facts})
        elif event.kind == "promote":
            moves[-1]["promotion"] = event.facts["piece"].lower()
    board = chess.Board(seen.view["position"])
    for move in reversed(moves):
        _take_back(board, move)
    # A set position may have lacked a right that its pieces' places allow. No later one shows it.
    board.castling_rights = board.clean_castling_rights()
    for move in moves:
        board.push(chess.Move.from_uci(move["from"] + move["to"] + move["promotion"]))
    return board


def _take_back(board: chess.Board, move: Json) -> None:
    origin, target = chess.parse_square(move["from"]), chess.parse_square(move["to"])
    board.set_piece_at(target, None)
    board.set_piece_at(origin, piece := chess.Piece.from_symbol(move["piece"]))
    touched, board.ep_square = 1 << origin | 1 << target, None
    if rook := move.get("rook"):
        moved = board.remove_piece_at(chess.parse_square(rook["to"]))
        board.set_piece_at(chess.parse_square(rook["from"]), moved)
    if capture := move.get("capture"):
        square = chess.parse_square(capture["square"])
        board.set_piece_at(square, chess.Piece.from_symbol(capture["piece"]))
        board.ep_square = None if square == target else target
    if piece.piece_type == chess.KING:
        touched |= chess.BB_RANK_1 if piece.color else chess.BB_RANK_8
    board.castling_rights |= touched & chess.BB_CORNERS
    board.turn = piece.color
    board.halfmove_clock = max(0, board.halfmove_clock - 1)
    board.fullmove_number -= not piece.color

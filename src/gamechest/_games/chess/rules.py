"""Chess. python-chess knows how the pieces move; the house rules and the endings are here."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from gamechest._core.infostate import InfoState
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import Event, Json, Outcome, event
from gamechest._games.chess import shortcuts
from gamechest._games.chess.lazy_import import chess
from gamechest._games.chess.notation import plain_move, read_move
from gamechest._games.chess.position import Position, read_fen
from gamechest._games.chess.replay import replayed

_PIECE_VALUES = (1, 3, 3, 5, 9)
"""In pawns, from the pawn to the queen."""
_GIVEN_UP = {"queen": "d1", "rook": "a1", "knight": "b1"}


class ChessOptions(Options):
    draws: Literal["automatic", "claim", "off"] = "automatic"
    promotion: Literal["any", "queen"] = "any"
    odds: Literal["none", "queen", "rook", "knight"] = "none"


class State(NamedTuple):
    position: Position
    quiet: int
    """Plies since the last capture or pawn move."""
    number: int
    earlier: tuple[Position, ...] = ()
    """The positions before those quiet moves, so at most 150. None are kept if draws are off."""
    captured: str = ""
    last: str | None = None
    ending: str | None = None

    @property
    def occurrences(self) -> int:
        return 1 + self.earlier.count(self.position)

    def board(self) -> chess.Board:
        board = self.position.board()
        board.halfmove_clock, board.fullmove_number = self.quiet, self.number
        return board


class Chess(Rules[State, ChessOptions]):
    def start(self) -> State:
        board = chess.Board()
        if self.options.odds != "none":
            board.remove_piece_at(chess.parse_square(_GIVEN_UP[self.options.odds]))
        return self._state(board)

    def read_position(self, text: str) -> State:
        return self._state(read_fen(text))

    def write_position(self, state: State) -> str:
        return state.board().fen()

    def turn(self, state: State) -> int | None:
        return None if state.ending else _seat(state.position.is_whites_turn)

    def moves(self, state: State) -> tuple[str, ...]:
        legal, spelt = state.board().generate_legal_moves(), _spellings()
        if self.options.promotion == "queen":
            legal = (move for move in legal if move.promotion in (None, chess.QUEEN))
        return tuple(
            sorted([m.uci() if m.promotion else spelt[m.from_square][m.to_square] for m in legal])
        )

    def parse(self, state: State, text: str) -> str:
        if move := plain_move(state.position, text):
            return move
        return read_move(state.board(), text, only_queens=self.options.promotion == "queen").uci()

    def label(self, state: State, move: str) -> str:
        return state.board().san(chess.Move.from_uci(move))

    def apply(self, state: State, move: str) -> tuple[State, Sequence[Event]]:
        after, seat = self.advance(state, move), _seat(state.position.is_whites_turn)
        events = _events_of(state.position, move, after.captured[len(state.captured) :])
        king = _king_in_check(after.position)
        after = self._with_ending(after, king)
        if king:
            events.append(event("check", seat=seat, square=king, mate=after.ending == "checkmate"))
        return after, events

    def advance(self, state: State, move: str) -> State:
        """The state after a move, but for its `ending`."""
        before, quiet, number, earlier, captured, _, _ = state
        position, taken = shortcuts.after(before, _from_uci(move))
        quiet = 0 if taken or position.pawns != before.pawns else quiet + 1
        earlier = (*earlier, before) if quiet and self.options.draws != "off" else ()
        number += position.is_whites_turn
        return State(position, quiet, number, earlier, captured + taken, move)

    def _state(self, board: chess.Board) -> State:
        state = State(Position.of(board), board.halfmove_clock, board.fullmove_number)
        return self._with_ending(state, _king_in_check(state.position))

    def _with_ending(self, state: State, king_in_check: str | None) -> State:
        can_move = not king_in_check and shortcuts.surely_has_a_move(state.position)
        if not (can_move or any(state.board().generate_legal_moves())):
            return state._replace(ending="checkmate" if king_in_check else "stalemate")
        draw = self.options.draws != "off" and self._draw(state)
        return state._replace(ending=draw) if draw else state

    def _draw(self, state: State) -> str | None:
        if not state.position.pawns and state.board().is_insufficient_material():
            return "insufficient_material"
        if self.options.draws == "automatic":
            return _claimable(state)
        if state.occurrences >= 5:
            return "fivefold_repetition"
        return "seventy_five_moves" if state.quiet >= 150 else None

    def claimable_draw(self, state: State) -> str | None:
        return _claimable(state) if self.options.draws == "claim" and not state.ending else None

    def outcome(self, state: State) -> Outcome | None:
        if not state.ending:
            return None
        is_mate = state.ending == "checkmate"
        loser = _seat(state.position.is_whites_turn) if is_mate else None
        return self.adjudicate(state, state.ending, loser)

    def adjudicate(self, state: State, reason: str, loser: int | None) -> Outcome:
        is_rival_white = loser == 1
        if reason == "timeout" and state.board().has_insufficient_material(is_rival_white):
            return super().adjudicate(state, "timeout_without_mate", None)
        return super().adjudicate(state, reason, loser)

    def standings(self, state: State) -> list[int]:
        position = state.position
        kinds = list(zip(_PIECE_VALUES, position[:5], strict=True))
        return [
            sum(value * (squares & side).bit_count() for value, squares in kinds)
            for side in (position.white, position.black)
        ]

    def view(self, state: State, seat: int | None) -> Json:
        board = state.board()
        men = sorted(board.piece_map().items())
        return {
            "position": board.fen(),
            "pieces": {chess.square_name(square): piece.symbol() for square, piece in men},
            "last": state.last,
            "check": _king_in_check(state.position),
            "captured": list(state.captured),
            "material": self.standings(state),
            "claim": self.claimable_draw(state),
        }

    def imagine(self, seen: InfoState, rng: Random) -> State:
        board = replayed(seen)
        state = self._state(board.root())
        for move in board.move_stack:
            state = self.advance(state, move.uci())
        return state

    def diagram(self, state: State) -> str:
        ranks = str(state.board()).splitlines()
        rows = [f"{8 - index}  {rank}" for index, rank in enumerate(ranks)]
        return "\n".join([*rows, "   a b c d e f g h"])


@cache
def _spellings() -> list[list[str]]:
    """Each move in UCI by its two squares. Looking one up is far quicker than spelling it."""
    return [[start + end for end in chess.SQUARE_NAMES] for start in chess.SQUARE_NAMES]


@cache
def _from_uci(move: str) -> chess.Move:
    return chess.Move.from_uci(move)


def _seat(is_white: bool) -> int:
    return 0 if is_white else 1


def _claimable(state: State) -> str | None:
    if state.occurrences >= 3:
        return "threefold_repetition"
    return "fifty_moves" if state.quiet >= 100 else None


def _king_in_check(position: Position) -> str | None:
    king = shortcuts.king_in_check(position)
    return None if king is None else chess.square_name(king)


def _events_of(before: Position, move: str, taken: str) -> list[Event]:
    seat, origin, target, promotion = _seat(before.is_whites_turn), move[:2], move[2:4], move[4:]
    made, route = _from_uci(move), {"from": origin, "to": target}
    piece = shortcuts.piece_at(before, made.from_square)
    if piece in "Kk" and origin[0] == "e" and target[0] in "cg":
        corner, crossed = "hf" if target[0] == "g" else "ad"
        rook = {"from": corner + origin[1], "to": crossed + origin[1]}
        return [event("castle", seat=seat, **route, rook=rook)]
    capture = None
    if taken:
        is_en_passant = made.to_square == before.en_passant
        capture = {"piece": taken, "square": target[0] + origin[1] if is_en_passant else target}
    events = [event("move", seat=seat, piece=piece, **route, capture=capture)]
    if promotion:
        becomes = promotion if seat else promotion.upper()
        events.append(event("promote", seat=seat, piece=becomes, square=target))
    return events

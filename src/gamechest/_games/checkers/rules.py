"""Checkers, also called English draughts. Seat 0 is Black and moves first."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

from gamechest._core.errors import Refusal
from gamechest._core.infostate import InfoState, events_of
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import Event, Json, Outcome, event
from gamechest._games.checkers import notation
from gamechest._games.checkers.board import (
    EMPTY,
    KINGS,
    MEN,
    PIECES,
    START,
    Board,
    Powers,
    Routes,
    Squares,
    can_move,
    count,
    jumps,
    moved,
    placed,
    squares_of,
    steps,
)
from gamechest._games.checkers.refusals import broken_rule, named

QUIET_LIMIT = 80
"""Forty moves by each side."""
LOSSES = ("no_pieces", "no_moves")


class CheckersOptions(Options):
    capture: Literal["forced", "huff", "optional"] = "forced"
    flying_kings: bool = False
    men_capture_backward: bool = False
    draws: Literal["automatic", "off"] = "automatic"


class Position(NamedTuple):
    board: Board
    mover: int
    last: tuple[Squares, Squares] = ((), ())
    """The path of the move just made, and what it took."""
    huffable: Squares = ()
    quiet: tuple[Board, ...] = ()
    """The boards since a piece was last taken or a man moved. No earlier one can come again."""
    ending: str | None = None

    @property
    def repeats(self) -> int:
        """How often this position has come before. Every second board back had the same mover."""
        return self.quiet[-2::-2].count(self.board)


class Checkers(Rules[Position, CheckersOptions]):
    @cached_property
    def powers(self) -> Powers:
        return Powers(self.options.flying_kings, self.options.men_capture_backward)

    def start(self) -> Position:
        return Position(START, 0)

    def turn(self, state: Position) -> int | None:
        return None if state.ending else state.mover

    def routes(self, board: Board, seat: int) -> Routes:
        captures = jumps(board, seat, self.powers)
        if captures and self.options.capture == "forced":
            return captures
        return {**captures, **steps(board, seat, self.powers)}

    def moves(self, state: Position) -> tuple[str, ...]:
        if state.ending:
            return ()
        routes = sorted(self.routes(state.board, state.mover).items())
        huffs = map(notation.spell_huff, state.huffable)
        return (*(notation.spell(*route) for route in routes), *huffs)

    def parse(self, state: Position, text: str) -> str:
        if (square := notation.read_huff(text)) is not None:
            if square not in state.huffable:
                raise (
                    Refusal("cannot_huff") if self.options.capture == "huff" else Refusal("no_huff")
                )
            return notation.spell_huff(square)
        path, routes = notation.read_path(text), self.routes(state.board, state.mover)
        if path in routes:
            return notation.spell(path, routes[path])
        meant = {route: taken for route, taken in routes.items() if notation.shortens(path, route)}
        if len(meant) > 1:
            raise Refusal("ambiguous", routes=named(meant))
        if not meant:
            forced = self.options.capture == "forced"
            raise broken_rule(state.board, state.mover, path, self.powers, forced)
        return notation.spell(*meant.popitem())

    def apply(self, state: Position, move: str) -> tuple[Position, Sequence[Event]]:
        seat = state.mover
        if (square := notation.read_huff(move)) is not None:
            return self.after_huff(state, square), [event("huff", seat=seat, square=square)]
        path = notation.read_path(move)
        taken = jumps(state.board, seat, self.powers).get(path, ())
        after = self.after_move(state, path, taken)
        events = [event("move", seat=seat, path=list(path), taken=list(taken))]
        if after.board[path[-1]] != state.board[path[0]]:
            events.append(event("crown", seat=seat, square=path[-1]))
        return after, events

    def after_move(self, state: Position, path: Squares, taken: Squares) -> Position:
        board, seat = state.board, state.mover
        huffable: Squares = ()
        if self.options.capture == "huff" and not taken:
            offenders = self._jumpers(state)
            huffable = tuple(sorted(path[-1] if at == path[0] else at for at in offenders))
        is_quiet = not taken and board[path[0]] in KINGS and self.options.draws == "automatic"
        quiet = (*state.quiet, board) if is_quiet else ()
        after = moved(board, seat, path, taken)
        return self._with_ending(Position(after, 1 - seat, (path, taken), huffable, quiet))

    def after_huff(self, state: Position, square: int) -> Position:
        board = placed(state.board, square, EMPTY)
        return self._with_ending(Position(board, state.mover, ((), (square,))))

    def _with_ending(self, state: Position) -> Position:
        ending = self._ending(state)
        return state._replace(ending=ending, huffable=()) if ending else state

    def _ending(self, state: Position) -> str | None:
        board, seat = state.board, state.mover
        if not count(board, 0) or not count(board, 1):
            return "no_pieces"
        if not (state.huffable or can_move(board, seat, self.powers)):
            return "no_moves"
        if state.repeats >= 2:
            return "repetition"
        return "forty_moves" if len(state.quiet) >= QUIET_LIMIT else None

    def _jumpers(self, state: Position) -> list[int]:
        return sorted({path[0] for path in jumps(state.board, state.mover, self.powers)})

    def view(self, state: Position, seat: int | None) -> Json:
        path, taken = state.last
        return {
            "black": squares_of(state.board, PIECES[0]),
            "red": squares_of(state.board, PIECES[1]),
            "kings": squares_of(state.board, KINGS),
            "jumpers": [] if state.ending else self._jumpers(state),
            "huffable": list(state.huffable),
            "last": {"path": list(path), "taken": list(taken)},
        }

    def imagine(self, seen: InfoState, rng: Random) -> Position:
        view, board, quiet = seen.view, EMPTY * len(START), []
        for seat, side in enumerate(("black", "red")):
            for square in view[side]:
                board = placed(board, square, (KINGS if square in view["kings"] else MEN)[seat])
        # The boards that could come again are found by taking back the kings' steps.
        earlier = board
        for told in reversed(events_of(seen) if self.options.draws == "automatic" else ()):
            path = told.facts.get("path")
            if not path or told.facts["taken"] or earlier[path[-1]] not in KINGS:
                break
            earlier = moved(earlier, told.facts["seat"], tuple(reversed(path)), ())
            quiet.append(earlier)
        last = tuple(view["last"]["path"]), tuple(view["last"]["taken"])
        return Position(board, seen.seat, last, tuple(view["huffable"]), tuple(reversed(quiet)))

    def outcome(self, state: Position) -> Outcome | None:
        if state.ending is None:
            return None
        loser = state.mover if count(state.board, 1 - state.mover) else 1 - state.mover
        return self.adjudicate(state, state.ending, loser if state.ending in LOSSES else None)

    def standings(self, state: Position) -> list[int]:
        """Material: two kings are worth three men."""
        board = state.board
        return [2 * board.count(MEN[seat]) + 3 * board.count(KINGS[seat]) for seat in (0, 1)]

    def read_position(self, text: str) -> Position:
        return self._with_ending(Position(*notation.read_fen(text)))

    def write_position(self, state: Position) -> str:
        return notation.write_fen(state.board, state.mover)

    def diagram(self, state: Position) -> str:
        return notation.diagram(state.board)

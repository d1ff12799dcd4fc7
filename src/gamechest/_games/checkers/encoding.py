"""Checkers for learning agents. For Red the board is turned round, so both start on 1 to 12."""

from collections.abc import Sequence

from gamechest._core.encoding import DiscreteEncoding, Part, Parts
from gamechest._core.infostate import InfoState, public_state
from gamechest._games.checkers import notation
from gamechest._games.checkers.board import (
    KINGS,
    MEN,
    MOST_JUMPS,
    SQUARES,
    row_and_column,
    squares_of,
)
from gamechest._games.checkers.rules import QUIET_LIMIT, Checkers

HUFFS = len(SQUARES) ** 2
SPARES = HUFFS + len(SQUARES)


class CheckersEncoding(DiscreteEncoding[Checkers]):
    board = (8, 8)

    @property
    def action_count(self) -> int:
        return SPARES + MOST_JUMPS[self.rules.options.flying_kings]

    def parts(self) -> dict[str, Part]:
        return {
            "pieces": Part(4),
            "huffable": Part(),
            "quiet": Part(high=QUIET_LIMIT),
            "repeats": Part(high=2),
        }

    def write(self, seen: InfoState, parts: Parts) -> None:
        state = public_state(seen)
        kinds = (kind[side] for side in (self.seat, 1 - self.seat) for kind in (MEN, KINGS))
        for plane, kind in enumerate(kinds):
            for square in squares_of(state.board, kind):
                parts["pieces"][(*row_and_column(self._turned(square)), plane)] = 1
        for square in state.huffable:
            parts["huffable"][row_and_column(self._turned(square))] = 1
        parts["quiet"][:], parts["repeats"][:] = len(state.quiet), state.repeats

    def actions(self, moves: Sequence[str]) -> list[int]:
        """A move is known by its ends. Where routes share them, all but the first take a spare."""
        numbers: dict[str, int] = {}
        paths: dict[tuple[int, ...], str] = {}
        for move in moves:
            if square := notation.read_huff(move):
                numbers[move] = HUFFS + self._turned(square) - 1
            else:
                paths[tuple(map(self._turned, notation.read_path(move)))] = move
        spare, used = SPARES, set()
        for path, move in sorted(paths.items()):
            ends = (path[0] - 1) * len(SQUARES) + path[-1] - 1
            numbers[move] = spare if ends in used else ends
            spare += ends in used
            used.add(ends)
        return [numbers[move] for move in moves]

    def _turned(self, square: int) -> int:
        return SQUARES.stop - square if self.seat else square


ENCODING = CheckersEncoding

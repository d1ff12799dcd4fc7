"""Mancala for learning agents, with the seat's own side first."""

from collections.abc import Sequence

from gamechest._core.encoding import DiscreteEncoding, Part, Parts
from gamechest._core.infostate import InfoState, public_state
from gamechest._games.mancala.rules import Mancala

SWAP = 6
_ACTION = {str(number + 1): number % 6 for number in range(12)} | {"swap": SWAP}


class MancalaEncoding(DiscreteEncoding[Mancala]):
    action_count = SWAP + 1

    def parts(self) -> dict[str, Part]:
        return {"pits": Part(14, high=12 * self.rules.options.stones), "pie": Part(2)}

    def write(self, seen: InfoState, parts: Parts) -> None:
        state, own = public_state(seen), 7 * self.seat
        parts["pits"][:] = state.pits[own:] + state.pits[:own]
        parts["pie"][:] = state.pie == "ahead", state.pie == "offered"

    def actions(self, moves: Sequence[str]) -> list[int]:
        return [_ACTION[move] for move in moves]


ENCODING = MancalaEncoding

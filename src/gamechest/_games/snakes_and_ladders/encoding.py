"""Snakes and Ladders for learning agents. There is only one action."""

from collections.abc import Sequence

from gamechest._core.encoding import DiscreteEncoding, Part, Parts
from gamechest._core.infostate import InfoState, public_state
from gamechest._games.snakes_and_ladders.rules import GOAL, SnakesAndLadders


class SnakesEncoding(DiscreteEncoding[SnakesAndLadders]):
    action_count = 1

    def parts(self) -> dict[str, Part]:
        counted = {"sixes": Part(high=2)} if self.rules.options.three_sixes else {}
        return {
            "squares": Part(self.players, high=GOAL),
            "jumps": Part(GOAL, high=GOAL),
            "finished": Part(self.players, high=self.players),
        } | counted

    def write(self, seen: InfoState, parts: Parts) -> None:
        state = public_state(seen)
        parts["squares"][:] = self.own_first(state.squares)
        for start, end in state.jumps:
            parts["jumps"][start - 1] = end
        self.write_order(state.finished, parts["finished"])
        if state.sixes:
            parts["sixes"][:] = state.sixes

    def actions(self, moves: Sequence[str]) -> list[int]:
        return [0] * len(moves)


ENCODING = SnakesEncoding

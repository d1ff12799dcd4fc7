"""Nim with one row: take one, two or three counters, and whoever takes the last wins."""

from random import Random
from typing import Annotated, NamedTuple

from pydantic import Field

from gamechest._core.errors import Refusal
from gamechest._core.infostate import InfoState
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import Event, Json, Outcome, event

MOST = 3


class NimOptions(Options):
    counters: Annotated[int, Field(ge=5, le=15)] = 10


class Row(NamedTuple):
    left: int
    mover: int = 0


class Nim(Rules[Row, NimOptions]):
    def start(self) -> Row:
        return Row(self.options.counters)

    def turn(self, state: Row) -> int | None:
        return state.mover if state.left else None

    def moves(self, state: Row) -> tuple[str, ...]:
        return tuple(str(count) for count in range(1, min(MOST, state.left) + 1))

    def parse(self, state: Row, text: str) -> str:
        if text not in self.moves(state):
            raise Refusal("how_many", most=min(MOST, state.left))
        return text

    def apply(self, state: Row, move: str) -> tuple[Row, list[Event]]:
        after = Row(state.left - int(move), 1 - state.mover)
        return after, [event("take", seat=state.mover, count=int(move))]

    def view(self, state: Row, seat: int | None) -> Json:
        return {"left": state.left}

    def imagine(self, seen: InfoState, rng: Random) -> Row:
        return Row(seen.view["left"], seen.seat)

    def outcome(self, state: Row) -> Outcome | None:
        return None if state.left else self.adjudicate(state, "last_counter", loser=state.mover)

    def diagram(self, state: Row) -> str:
        return " ".join("o" * state.left)

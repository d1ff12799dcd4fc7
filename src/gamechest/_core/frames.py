"""A game's steps, the frames that they lead to, and the loop that resolves chance."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from gamechest._core.rules import Rules
from gamechest._core.types import CHANCE, Event, Json, Note, Outcome

Action = Literal["resign", "draw", "timeout", "undo"]
"""What a player can do besides moving on the board."""


class Step(NamedTuple):
    """One line of a log: a `move` on the board, or an action to `do`."""

    by: int
    move: str | None = None
    do: Action | None = None
    clock: float | None = None
    """The seconds left on that player's clock afterwards, in a game with clocks."""


class Frame(NamedTuple):
    """A step, with the state and the events that it led to."""

    step: Step
    state: Any
    events: Sequence[Event] = ()
    outcome: Outcome | None = None
    """Set only when an action ended the game. Otherwise the outcome follows from the state."""
    keyframes: Json | None = None
    """A physics simulation's animation. It is shown, but never logged."""
    notes: tuple[Note, ...] = ()
    """What the file that the game came from says about this move."""

    def with_clock(self, seconds: float | None) -> Frame:
        return self._replace(step=self.step._replace(clock=seconds))


def plies_of(frames: Sequence[Frame]) -> Iterator[range]:
    """Frames as people see them: the opening, then each player's step with the chance after it."""
    start = 0
    for index, frame in enumerate(frames):
        if frame.step.by != CHANCE:
            yield range(start, index)
            start = index
    yield range(start, len(frames))


def events_json(frames: Sequence[Frame], seat: int | None) -> list[Json]:
    """What a seat is told of these frames, with a simulation's keyframes as a `_motion` event."""
    told = []
    for frame in frames:
        if frame.keyframes:
            told.append({"kind": "_motion", **frame.keyframes})
        # These are only serialised, so they need no copy as in `Event.as_json`.
        told += [{"kind": e.kind, **e.facts} for e in frame.events if e.reaches(seat)]
    return told


def resolve_chance(
    rules: Rules[Any, Any], state: Any, draw: Callable[[Any, int], tuple[str, Json | None]]
) -> list[Frame]:
    """Chance's frames, until a player is to move.

    `draw` is given the state and how many frames are made so far. It gives a move and keyframes.
    """
    frames: list[Frame] = []
    while rules.turn(state) == CHANCE:
        move, keyframes = draw(state, len(frames))
        state, events = rules.apply(state, move)
        frames.append(Frame(Step(CHANCE, move), state, events, keyframes=keyframes))
    return frames


def simulate_physics(rules: Rules[Any, Any], state: Any, rng: Random) -> list[Frame]:
    """Chance's frames with their keyframes, in a game whose chance is a physics simulation."""
    return resolve_chance(rules, state, lambda state, _count: rules.simulate(state, rng))

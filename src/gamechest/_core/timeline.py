"""The steps of one game and the state after each. `Match` and the server both stand on this."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from gamechest._core.checks import checked_seed
from gamechest._core.errors import GamechestError, IllegalMove, Refusal, quoted
from gamechest._core.rules import CHANCE, Event, Json, Outcome
from gamechest._core.setup import Setup

Deed = Literal["resign", "draw", "timeout", "undo"]
_LOSSES = {"resign": "resignation", "timeout": "timeout"}


@dataclass(frozen=True, slots=True)
class Step:
    """One line of a log: a `move` on the board, or something that a player does beside it."""

    by: int
    move: str | None = None
    do: Deed | None = None
    clock: float | None = None
    """The seconds left on that player's clock afterwards, in a game with clocks."""


@dataclass(frozen=True, slots=True)
class Frame:
    """A step with what came of it."""

    step: Step
    state: Any
    events: Sequence[Event] = ()
    stop: Outcome | None = None
    """Set when the step ended the game from outside the rules."""
    motion: Json | None = None
    """A simulation's keyframes, which the server keeps for a while."""

    def with_clock(self, seconds: float | None) -> Frame:
        return replace(self, step=replace(self.step, clock=seconds))


def beats_of(frames: Sequence[Frame]) -> Iterator[range]:
    """Frames as people see them: the opening, then each step with the chance after it."""
    start = 0
    for index, frame in enumerate(frames):
        if frame.step.by != CHANCE:
            yield range(start, index)
            start = index
    yield range(start, len(frames))


class Timeline:
    """Changing a game takes two calls, so that the server can store frames before it shows them:
    one of the `after_*` methods works them out and changes nothing, and `extend` adds them.
    """

    def __init__(self, setup: Setup, seed: int | None = None, origin: Any = None) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.origin = setup.start() if origin is None else origin
        self.imagined = origin is not None
        self.frames: list[Frame] = []
        self.earlier: tuple[Event, ...] = ()
        """What an imagined game's seats were told before its origin."""
        self._seed = checked_seed(seed)
        # A log holds no seed, so its rolls are kept for when a move is undone and made again.
        self._logged_chance: dict[tuple[int, Any], str] = {}
        self._told: dict[int, tuple[int, list[Event]]] = {}
        self._listed: tuple[Any, tuple[str, ...]] = None, ()
        """The last state whose moves were asked for. One of those needs no second check."""

    @property
    def state(self) -> Any:
        return self.frames[-1].state if self.frames else self.origin

    def state_after(self, steps: int) -> Any:
        return self.frames[steps - 1].state if steps else self.origin

    @property
    def turn(self) -> int | None:
        return None if self._stop else self.rules.turn(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self._stop or self.rules.outcome(self.state)

    @property
    def claim(self) -> str | None:
        return None if self.turn is None else self.rules.claim(self.state)

    @property
    def _stop(self) -> Outcome | None:
        return self.frames[-1].stop if self.frames else None

    def moves(self) -> tuple[str, ...]:
        if self.turn is None:
            return ()
        state, listed = self.state, self._listed
        if listed[0] is not state:
            listed = self._listed = state, self.rules.moves(state)
        return listed[1]

    def told(self, seat: int) -> tuple[Event, ...]:
        """Every event that has reached a seat."""
        done, events = self._told.get(seat) or (0, [e for e in self.earlier if e.reaches(seat)])
        events.extend(e for frame in self.frames[done:] for e in frame.events if e.reaches(seat))
        self._told[seat] = len(self.frames), events
        return tuple(events)

    def beats(self) -> Iterator[range]:
        return beats_of(self.frames)

    def after_chance(self) -> list[Frame]:
        """Whatever chance has to do before a player can move."""
        return [] if self._stop else self.with_chance([])

    def after_move(self, text: object) -> list[Frame]:
        return self.with_chance([self.move_alone(text)])

    def move_alone(self, text: object) -> Frame:
        """The mover's move, without the chance that follows it."""
        seat = self._mover()
        return self._frame(self.state, seat, self._parsed(seat, text))

    def checked(self, text: object) -> str:
        """The mover's move in its one spelling, or raise `IllegalMove`."""
        return self._parsed(self._mover(), text)

    def with_chance(self, frames: list[Frame]) -> list[Frame]:
        state = frames[-1].state if frames else self.state
        while self.rules.turn(state) == CHANCE:
            index = len(self.frames) + len(frames)
            # Luck depends on the step's number alone, so undoing a roll cannot change it.
            move = self._logged_chance.get((index, state)) or self.rules.draw(
                state, Random(f"{self._seed:x}/{index}")
            )
            frames.append(self._frame(state, CHANCE, move))
            state = frames[-1].state
        return frames

    def after_deed(self, seat: int, deed: Deed) -> list[Frame]:
        self._mover()
        if deed == "draw":
            stop = self.rules.stopped(self.state, self.claim or "agreement", None)
        else:
            stop = self.rules.stopped(self.state, _LOSSES[deed], seat)
        return [Frame(Step(seat, do=deed), self.state, stop=stop)]

    def extend(self, frames: Sequence[Frame]) -> None:
        self.frames.extend(frames)

    def replay(self, step: Step) -> None:
        """Add a logged step, checked against the rules. No generator runs."""
        if step.do == "undo":
            self.undo()
            return
        mover = self._mover()
        if step.by != mover and (step.do is None or mover == CHANCE):
            raise self.setup.game.illegal(Refusal("out_of_turn"))
        if step.do:
            (frame,) = self.after_deed(step.by, step.do)
        else:
            move = self._parsed(mover, step.move)
            if mover == CHANCE:
                self._logged_chance[len(self.frames), self.state] = move
            frame = self._frame(self.state, mover, move)
        self.frames.append(frame if step.clock is None else frame.with_clock(step.clock))

    def undo(self) -> None:
        for index in reversed(range(len(self.frames))):
            if self.frames[index].step.by != CHANCE:
                del self.frames[index:]
                self._told = {}
                return
        raise GamechestError("nothing_to_undo", "No move has been made, so there is none to undo.")

    def fork(self, seed: int | None = None) -> Timeline:
        """An independent copy, with the same luck unless a seed is given."""
        twin = copy(self)
        twin.frames, twin._told = list(self.frames), {}
        if seed is not None:
            twin._seed, twin._logged_chance = checked_seed(seed), {}
        return twin

    def up_to(self, moves: int) -> Timeline:
        """The game after some of its moves, to play on from with fresh luck and no clocks."""
        beats, twin = list(self.beats()), self.fork(checked_seed(None))
        kept = self.frames[: beats[min(moves, len(beats) - 1)].stop]
        twin.frames = [replace(frame.with_clock(None), motion=None) for frame in kept]
        if twin.turn is None:
            raise GamechestError("game_over", "The game is over.")
        return twin

    def _mover(self) -> int:
        seat = self.turn
        if seat is None:
            raise self.setup.game.illegal(Refusal("game_over"))
        return seat

    def _parsed(self, seat: int, text: object) -> str:
        if not isinstance(text, str):
            raise IllegalMove("not_text", f"A move is a string, not {quoted(text)}.")
        state, move, (listed_for, listed) = self.state, text.strip(), self._listed
        if seat != CHANCE and listed_for is state and move in listed:
            return move
        parse = self.rules.parse_chance if seat == CHANCE else self.rules.parse
        try:
            return parse(state, move)
        except Refusal as refusal:
            raise self.setup.game.illegal(refusal) from None

    def _frame(self, state: Any, seat: int, move: str) -> Frame:
        return Frame(Step(seat, move), *self.rules.apply(state, move))

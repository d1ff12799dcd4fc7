"""The steps of one game and the state after each. `Match` and `Table` are both built on it."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any

from gamechest._core.errors import GamechestError, IllegalMove, Refusal, quoted
from gamechest._core.frames import Action, Frame, Step, resolve_chance
from gamechest._core.setup import Setup
from gamechest._core.types import CHANCE, Event, Outcome
from gamechest._core.validation import checked_seed

_LOSSES = {"resign": "resignation", "timeout": "timeout"}
_STEPS_FOR_SEARCH = 600
"""Enough for any bot to see that it is repeating itself."""


class Timeline:
    """Changing a game takes two calls, so that a table can store frames before it shows them:
    one of the `after_*` methods works them out and changes nothing, and `extend` adds them.
    """

    def __init__(self, setup: Setup, seed: int | None = None, origin: Any = None) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.origin = setup.start() if origin is None else origin
        self.is_imagined = origin is not None
        self.frames: list[Frame] = []
        self.earlier_events: tuple[Event, ...] = ()
        """What an imagined game's seats were told before its origin."""
        self._seed = checked_seed(seed)
        # A log holds no seed, so its rolls are kept for when a move is undone and made again.
        self._logged_chance: dict[tuple[int, Any], str] = {}
        self._events_cache: dict[int, tuple[int, list[Event]]] = {}
        self._move_indexes: list[int] = []
        """Which frames are players' steps, as far as that has been asked."""
        self._moves_cache: tuple[Any, tuple[str, ...]] = None, ()
        """The last state whose legal moves were asked for, and those. They need no parsing."""

    @property
    def state(self) -> Any:
        return self.frames[-1].state if self.frames else self.origin

    def state_after(self, steps: int) -> Any:
        return self.frames[steps - 1].state if steps else self.origin

    @property
    def turn(self) -> int | None:
        if not self.frames:
            return self.rules.turn(self.origin)
        last = self.frames[-1]
        return None if last.outcome else self.rules.turn(last.state)

    @property
    def outcome(self) -> Outcome | None:
        return (
            self.outcome_after(self.frames[-1]) if self.frames else self.rules.outcome(self.origin)
        )

    @property
    def claimable_draw(self) -> str | None:
        return None if self.turn is None else self.rules.claimable_draw(self.state)

    def outcome_after(self, frame: Frame) -> Outcome | None:
        """The outcome that the game would have with this as its last frame."""
        return frame.outcome or self.rules.outcome(frame.state)

    def moves(self) -> tuple[str, ...]:
        if self.turn is None:
            return ()
        state, cached = self.state, self._moves_cache
        if cached[0] is not state:
            cached = self._moves_cache = state, self.rules.moves(state)
        return cached[1]

    def events_for(self, seat: int) -> tuple[Event, ...]:
        """Every event that has reached a seat."""
        done, events = self._events_cache.get(seat) or (
            0,
            [e for e in self.earlier_events if e.reaches(seat)],
        )
        events.extend(e for frame in self.frames[done:] for e in frame.events if e.reaches(seat))
        self._events_cache[seat] = len(self.frames), events
        return tuple(events)

    def count_moves(self) -> int:
        """The players' steps so far. It reads only the frames that are new since the last call."""
        known, frames = self._move_indexes, self.frames
        unread = range(known[-1] + 1 if known else 0, len(frames))
        known += [index for index in unread if frames[index].step.by != CHANCE]
        return len(known)

    def plies(self, first: int = 0, most: int = sys.maxsize) -> list[range]:
        """Some of `plies_of` the frames. Number 0 is the opening."""
        last, starts = self.count_moves(), self._move_indexes
        return [
            range(starts[n - 1] if n else 0, starts[n] if n < last else len(self.frames))
            for n in range(first, min(first + most, last + 1))
        ]

    def after_chance(self, pending: Sequence[Frame] = ()) -> list[Frame]:
        """The `pending` frames, if any, and then chance's frames until a player is to move."""

        def draw(state: Any, count: int) -> tuple[str, None]:
            # The result depends on the step's number alone, so undoing a roll cannot change it.
            index = len(self.frames) + len(pending) + count
            logged = self._logged_chance.get((index, state))
            return logged or self.rules.draw(state, Random(f"{self._seed:x}/{index}")), None

        state = pending[-1].state if pending else self.state
        return [*pending, *resolve_chance(self.rules, state, draw)]

    def after_move(self, text: object) -> list[Frame]:
        return self.after_chance([self.move_frame(text)])

    def move_frame(self, text: object) -> Frame:
        """The mover's move, without the chance that follows it."""
        seat = self._mover()
        return self._frame(self.state, seat, self._parsed(seat, text))

    def parse(self, text: object) -> str:
        """The mover's move in its canonical spelling, or raise `IllegalMove`."""
        return self._parsed(self._mover(), text)

    def after_action(self, seat: int, action: Action) -> list[Frame]:
        self._mover()
        if action == "draw":
            outcome = self.rules.adjudicate(self.state, self.claimable_draw or "agreement", None)
        else:
            outcome = self.rules.adjudicate(self.state, _LOSSES[action], seat)
        return [Frame(Step(seat, do=action), self.state, outcome=outcome)]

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
            (frame,) = self.after_action(step.by, step.do)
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
                self._events_cache, self._move_indexes = {}, []
                return
        raise GamechestError("nothing_to_undo", "No move has been made, so there is none to undo.")

    def takeback_length(self, seats: Sequence[int]) -> int:
        """How many moves are undone if these seats take back their last.

        0 if they may not, since a takeback never crosses chance or a reveal.
        """
        if self.turn is None:
            return 0
        for count, frame in enumerate(reversed(self.frames), start=1):
            is_own = frame.step.by in seats
            if frame.step.by == CHANCE or self.rules.reveals(frame.events, is_own):
                return 0
            if is_own:
                return count
        return 0

    def fork(self, seed: int | None = None) -> Timeline:
        """An independent copy, with the same chance results unless a seed is given."""
        clone = copy(self)
        clone.frames, clone._events_cache, clone._move_indexes = list(self.frames), {}, []
        if seed is not None:
            clone._seed, clone._logged_chance = checked_seed(seed), {}
        return clone

    def up_to(self, moves: int) -> Timeline:
        """The game after some of its moves, to play on from with a new seed and no clocks."""
        plies, clone = self.plies(), self.fork(checked_seed(None))
        kept = self.frames[: plies[min(moves, len(plies) - 1)].stop]
        clone.frames = [frame.with_clock(None)._replace(keyframes=None) for frame in kept]
        if clone.turn is None:
            raise GamechestError("game_over", "The game is over.")
        return clone

    def for_search(self, steps: int | None = None) -> Timeline:
        """The game after some steps, or now, for a bot to look at.

        Unless there are secrets to deduce, it has only the last steps, so its cost does not grow.
        """
        stop = len(self.frames) if steps is None else steps
        start = 0 if self.rules.hidden else max(0, stop - _STEPS_FOR_SEARCH)
        if (start, stop) == (0, len(self.frames)):
            return self
        origin = self.state_after(start)
        position = self.rules.write_position(origin) if start else self.setup.position
        recent = Timeline(replace(self.setup, position=position), self._seed, origin)
        recent.frames = self.frames[start:stop]
        return recent

    def _mover(self) -> int:
        seat = self.turn
        if seat is None:
            raise self.setup.game.illegal(Refusal("game_over"))
        return seat

    def _parsed(self, seat: int, text: object) -> str:
        if not isinstance(text, str):
            raise IllegalMove("not_text", f"A move is a string, not {quoted(text)}.")
        state, move, (cached_state, legal) = self.state, text.strip(), self._moves_cache
        if seat != CHANCE and cached_state is state and move in legal:
            return move
        parse = self.rules.parse_chance if seat == CHANCE else self.rules.parse
        try:
            return parse(state, move)
        except Refusal as refusal:
            raise self.setup.game.illegal(refusal) from None

    def _frame(self, state: Any, seat: int, move: str) -> Frame:
        return Frame(Step(seat, move), *self.rules.apply(state, move))

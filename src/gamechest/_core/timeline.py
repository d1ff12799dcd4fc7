"""The steps of one game and the state after each. `Match` and `Table` are both built on it."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from gamechest._core.errors import GamechestError, IllegalMove, Refusal, quoted
from gamechest._core.event_log import EventLog
from gamechest._core.frames import Action, Frame, Step, resolve_chance
from gamechest._core.setup import Setup
from gamechest._core.shared_frames import EventsOf, Past, frames_of
from gamechest._core.types import CHANCE, Event, Outcome
from gamechest._core.validation import checked_seed

_LOSSES = {"resign": "resignation", "timeout": "timeout"}
_STEPS_FOR_SEARCH = 600
"""Enough for any bot to see that it is repeating itself."""
_step = lru_cache(maxsize=4096)(Step)
"""Looking one up is quicker than making it."""


class _Beginning(NamedTuple):
    state: Any
    is_imagined: bool
    told: EventLog | None
    seed: int
    logged_chance: dict[tuple[int, Any], str]
    """A log holds no seed, so its rolls are kept for when a move is undone and made again."""


class Timeline:
    """Changing a game takes two calls, so that a table can store frames before it shows them:
    one of the `after_*` methods works them out and changes nothing, and `extend` adds them.
    """

    _past: Past
    """The frames that it shares with the timeline that it was forked from."""
    _own: list[Frame]
    # A fork has these only once it needs its own, since a search makes thousands of forks.
    _shared: Past = None
    """Set if a fork or an event log may be reading `_own`."""
    _move_indexes: list[int] | None = None
    """Which frames are players' steps, as far as that has been asked."""
    _moves: tuple[str, ...] = ()
    """The legal moves, if they have been asked for. They need no parsing."""
    _logs: tuple[EventLog, ...] = ()
    """In a game with secrets, each seat's, as far as it has been asked."""

    def __init__(
        self,
        setup: Setup,
        seed: int | None = None,
        origin: Any = None,
        told: EventLog | None = None,
    ) -> None:
        """An imagined game has an `origin`, and may have what its seats were `told` before that."""
        self.setup = setup
        self.rules = setup.rules
        start = setup.start() if origin is None else origin
        self._beginning = _Beginning(start, origin is not None, told, checked_seed(seed), {})
        self.frames = []

    @property
    def origin(self) -> Any:
        return self._beginning.state

    @property
    def is_imagined(self) -> bool:
        return self._beginning.is_imagined

    @property
    def frames(self) -> list[Frame]:
        """A frame may be replaced by one with the same state. Other changes go through methods."""
        if self._past:
            self._own, self._past = frames_of(self._past) + self._own, None
        return self._own

    @frames.setter
    def frames(self, frames: list[Frame]) -> None:
        self._past = None
        self._own, self._shared, self._move_indexes, self._logs = frames, None, None, ()
        self._arrive(len(frames), frames[-1] if frames else None)

    def _arrive(self, steps: int, last: Frame | None) -> None:
        self.steps, self._moves = steps, ()
        self.state: Any = last.state if last else self.origin
        self.turn: int | None = None if last and last.outcome else self.rules.turn(self.state)

    @property
    def last(self) -> Frame | None:
        if self._own:
            return self._own[-1]
        return self._past[1][self._past[2] - 1] if self._past else None

    def state_after(self, steps: int) -> Any:
        return self.frames[steps - 1].state if steps else self.origin

    @property
    def outcome(self) -> Outcome | None:
        last = self.last
        return self.outcome_after(last) if last else self.rules.outcome(self.origin)

    @property
    def claimable_draw(self) -> str | None:
        return None if self.turn is None else self.rules.claimable_draw(self.state)

    def outcome_after(self, frame: Frame) -> Outcome | None:
        """The outcome that the game would have with this as its last frame."""
        return frame.outcome or self.rules.outcome(frame.state)

    def moves(self) -> tuple[str, ...]:
        if not self._moves and self.turn is not None:
            self._moves = self.rules.moves(self.state)
        return self._moves

    def event_log(self, seat: int) -> EventLog:
        """In a game with secrets it holds no state, and no event that has not reached the seat."""
        if not self.rules.hidden:
            return EventLog(EventsOf(self._share()), self._beginning.told)
        return self._updated_logs()[seat]

    def _updated_logs(self) -> tuple[EventLog, ...]:
        logs = self._logs or (EventLog((), self._beginning.told),) * self.rules.players
        if unread := self.steps - logs[0].steps:
            frames = self._own if unread <= len(self._own) else self.frames
            events = [event for frame in frames[-unread:] for event in frame.events]
            logs = tuple(
                EventLog([event for event in events if event.reaches(seat)], log, self.steps)
                for seat, log in enumerate(logs)
            )
        self._logs = logs
        return logs

    def events_for(self, seat: int) -> tuple[Event, ...]:
        """Every event that has reached a seat."""
        return self.event_log(seat).told_to(seat)

    def count_moves(self) -> int:
        """The players' steps so far. It reads only the frames that are new since the last call."""
        known, frames = self._move_indexes or [], self.frames
        self._move_indexes = known
        unread = range(known[-1] + 1 if known else 0, len(frames))
        known += [index for index in unread if frames[index].step.by != CHANCE]
        return len(known)

    def plies(self, first: int = 0, most: int = sys.maxsize) -> list[range]:
        """Some of `plies_of` the frames. Number 0 is the opening."""
        last, starts = self.count_moves(), self._move_indexes or []
        return [
            range(starts[n - 1] if n else 0, starts[n] if n < last else len(self.frames))
            for n in range(first, min(first + most, last + 1))
        ]

    def after_chance(self, pending: Sequence[Frame] = ()) -> list[Frame]:
        """The `pending` frames, if any, and then chance's frames until a player is to move."""

        def draw(state: Any, count: int) -> tuple[str, None]:
            # The result depends on the step's number alone, so undoing a roll cannot change it.
            index, beginning = self.steps + len(pending) + count, self._beginning
            logged = beginning.logged_chance.get((index, state))
            return logged or self.rules.draw(state, Random(f"{beginning.seed:x}/{index}")), None

        state = pending[-1].state if pending else self.state
        return [*pending, *resolve_chance(self.rules, state, draw)]

    def after_move(self, text: object) -> list[Frame]:
        frame = self.move_frame(text)
        return self.after_chance([frame]) if self.rules.turn(frame.state) == CHANCE else [frame]

    def move_frame(self, text: object) -> Frame:
        """The mover's move, without the chance that follows it."""
        if type(text) is not str or text not in self._moves:
            text = self.parse(text)
        return self._frame(self._mover(), text)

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
        if frames:
            self._own.extend(frames)
            self._arrive(self.steps + len(frames), frames[-1])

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
                self._beginning.logged_chance[self.steps, self.state] = move
            frame = self._frame(mover, move)
        self.extend([frame if step.clock is None else frame.with_clock(step.clock)])

    def undo(self) -> None:
        for index in reversed(range(len(self.frames))):
            if self.frames[index].step.by != CHANCE:
                self._cut(index)
                return
        raise GamechestError("nothing_to_undo", "No move has been made, so there is none to undo.")

    def _cut(self, steps: int) -> None:
        frames, logs = self.frames, self._logs
        if self._shared:
            frames = frames[:steps]
        del frames[steps:]
        while logs and logs[0].steps > steps:
            logs = tuple(log.earlier for log in logs if log.earlier)
        self.frames, self._logs = frames, logs

    def before(self, steps: int) -> Timeline:
        """A copy with only the first so many steps."""
        clone = self.fork()
        clone._cut(steps)
        return clone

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
        clone = self.with_frames([])
        if seed is not None:
            clone._beginning = self._beginning._replace(seed=checked_seed(seed), logged_chance={})
        return clone

    def with_frames(self, frames: list[Frame]) -> Timeline:
        """A copy that goes on with these frames."""
        clone = Timeline.__new__(Timeline)
        clone.setup, clone.rules, clone._beginning = self.setup, self.rules, self._beginning
        clone._past, clone._own = self._share(), frames
        clone._arrive(self.steps + len(frames), frames[-1] if frames else self.last)
        if self.rules.hidden:
            clone._logs = self._updated_logs()
        return clone

    def _share(self) -> Past:
        own, shared = self._own, self._shared
        if own and not (shared and shared[1] is own and shared[2] == len(own)):
            shared = self._shared = self._past, own, len(own)
        return shared if own else self._past

    def __getstate__(self) -> dict[str, Any]:
        """With its frames in one list, since pickle would recurse down a chain."""
        return vars(self) | {"_own": list(self.frames), "_past": None, "_shared": None, "_logs": ()}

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
        recent = Timeline(replace(self.setup, position=position), self._beginning.seed, origin)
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
        move = text.strip()
        if seat != CHANCE and move in self._moves:
            return move
        parse = self.rules.parse_chance if seat == CHANCE else self.rules.parse
        try:
            return parse(self.state, move)
        except Refusal as refusal:
            raise self.setup.game.illegal(refusal) from None

    def _frame(self, seat: int, move: str) -> Frame:
        state, events = self.rules.apply(self.state, move)
        return Frame(_step(seat, move), state, events)


def begun(setup: Setup, seed: int | None = None) -> Timeline:
    """A new game, with its opening toss or deal made."""
    timeline = Timeline(setup, seed)
    timeline.extend(timeline.after_chance())
    return timeline

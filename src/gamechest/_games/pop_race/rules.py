"""Pop Race. A player pops, chance answers with the number, and then a peg moves if one can."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from gamechest._core.errors import Refusal, clipped
from gamechest._core.infostate import InfoState
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import CHANCE, Event, Json, Outcome, event, ranked
from gamechest._games.pop_race import track
from gamechest._games.pop_race.track import HOME, LANE, PEGS, START, Pegs

FACES = range(1, 7)
TRIES = 3
ENTRY_ROLLS = {"one": (1,), "six": (6,), "one_or_six": (1, 6)}


class PopOptions(Options):
    entry_roll: Literal["one", "six", "one_or_six"] = "one"
    extra_pop: Literal["any_entry_roll", "only_on_entering"] = "any_entry_roll"
    finish: Literal["exact", "any"] = "exact"
    head_start: bool = False
    three_tries: bool = False
    play_on: bool = False


@dataclass(frozen=True, slots=True)
class Race:
    pegs: tuple[Pegs, ...]
    opening: tuple[tuple[int, int | None], ...] = ()
    """The seats that may yet start, each with its pop so far. Empty once the race is on."""
    mover: int = 0
    step: Literal["pop", "rattle", "move"] = "pop"
    die: int | None = None
    misses: int = 0
    """How many of the mover's three tries are spent."""
    finished: tuple[int, ...] = ()
    last: tuple[int, int, int] | None = None
    """The seat that last moved a peg, from where and to where."""


def spelt(start: int, end: int) -> str:
    return "enter" if start == HOME else f"{start}-{end}"


class PopRace(Rules[Race, PopOptions]):
    @property
    def entry_rolls(self) -> tuple[int, ...]:
        return ENTRY_ROLLS[self.options.entry_roll]

    def start(self) -> Race:
        pegs = (*(HOME,) * (PEGS - 1), START if self.options.head_start else HOME)
        return Race((pegs,) * self.players, tuple((seat, None) for seat in range(self.players)))

    def turn(self, state: Race) -> int | None:
        if len(state.finished) == (self.players - 1 if self.options.play_on else 1):
            return None
        return CHANCE if state.step == "rattle" else state.mover

    def moves(self, state: Race) -> tuple[str, ...]:
        if state.step == "move":
            return tuple(self.peg_moves(state))
        return ("pop",) if state.step == "pop" else tuple(map(str, FACES))

    def peg_moves(self, state: Race) -> dict[str, tuple[int, int]]:
        """The peg moves that the die allows, each with its start and end."""
        own = state.pegs[state.mover]
        ends = {start: self.landing(own, start, state.die or 0) for start in own}
        return {
            spelt(start, end): (start, end)
            for start, end in ends.items()
            if end is not None and end not in own
        }

    def landing(self, own: Pegs, start: int, die: int) -> int | None:
        """Where a pop would take a peg, even if a friend stands there."""
        if start == HOME:
            return START if die in self.entry_rolls else None
        end = start + die
        if self.options.finish == "any" and end >= LANE[0]:
            return max((free for free in LANE if free > start and free not in own), default=None)
        return end if end <= LANE[-1] else None

    def parse(self, state: Race, text: str) -> str:
        named = re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", text)
        if not named and text not in ("pop", "enter"):
            raise Refusal("not_a_move", move=clipped(text))
        if state.step == "pop":
            if text != "pop":
                raise Refusal("pop_first")
            return text
        if text == "pop":
            raise Refusal("must_move", die=state.die)
        start = int(named[1]) if named else HOME
        end = self._checked_landing(state, start)
        if named and named[2] and int(named[2]) != end:
            raise Refusal("whole_number", die=state.die, move=spelt(start, end))
        return spelt(start, end)

    def _checked_landing(self, state: Race, start: int) -> int:
        own = state.pegs[state.mover]
        if start not in own:
            raise Refusal("home_empty") if start == HOME else Refusal("no_peg", place=start)
        end = self.landing(own, start, state.die or 0)
        if end is None and start == HOME:
            raise Refusal(f"needs_{self.options.entry_roll}")
        if end is None:
            if _is_parked(own, start):
                raise Refusal("parked")
            raise Refusal("too_far", die=state.die)
        if end in own:
            raise Refusal("own_peg", place=end)
        return end

    def apply(self, state: Race, move: str) -> tuple[Race, Sequence[Event]]:
        if state.step == "pop":
            return replace(state, step="rattle"), []
        if state.step == "move":
            return self.move_peg(state, *self.peg_moves(state)[move])
        popped = event("pop", seat=state.mover, die=int(move))
        state = replace(state, step="pop", die=int(move))
        if state.opening:
            state, events = self._pop_for_start(state)
        elif self.peg_moves(state):
            state, events = replace(state, step="move"), []
        else:
            state, events = self._miss(state)
        return state, [popped, *events]

    def _pop_for_start(self, state: Race) -> tuple[Race, list[Event]]:
        pops = dict(state.opening) | {state.mover: state.die}
        if waiting := [seat for seat, die in pops.items() if die is None]:
            return replace(state, opening=tuple(pops.items()), mover=waiting[0]), []
        least = min(filter(None, pops.values()))
        lowest = [seat for seat, die in pops.items() if die == least]
        if len(lowest) == 1:
            return replace(state, opening=(), mover=lowest[0]), [event("first", seat=lowest[0])]
        opening = tuple((seat, None) for seat in lowest)
        return replace(state, opening=opening, mover=lowest[0]), [event("tie", seats=lowest)]

    def _miss(self, state: Race) -> tuple[Race, list[Event]]:
        seat, own = state.mover, state.pegs[state.mover]
        is_shut_in = HOME in own and not any(map(track.on_loop, own))
        if is_shut_in:
            reason = "needs_entry"
        elif any(self.landing(own, start, state.die or 0) is not None for start in own):
            reason = "own_peg"
        else:
            reason = "too_far"
        stuck = event("stuck", seat=seat, reason=reason)
        if is_shut_in and self.options.three_tries and state.misses + 1 < TRIES:
            state = replace(state, misses=state.misses + 1)
            return state, [stuck, event("retry", seat=seat, left=TRIES - state.misses)]
        return self._end_pop(state, [stuck], entered=False)

    def move_peg(self, state: Race, start: int, end: int) -> tuple[Race, list[Event]]:
        seat, pegs, finished = state.mover, list(state.pegs), state.finished
        pegs[seat] = track.moved(pegs[seat], start, end)
        events = [event("move", seat=seat, start=start, end=end)]
        if hit := track.rival_at(pegs, seat, end):
            rival, place = hit
            pegs[rival] = track.moved(pegs[rival], place, HOME)
            events.append(event("bump", seat=seat, rival=rival, start=place))
        if track.in_finish(pegs[seat]) == PEGS:
            finished += (seat,)
            events.append(event("finish", seat=seat, place=len(finished)))
        state = replace(state, pegs=tuple(pegs), finished=finished, last=(seat, start, end))
        return self._end_pop(state, events, entered=start == HOME)

    def _end_pop(self, state: Race, events: list[Event], entered: bool) -> tuple[Race, list[Event]]:
        """Give the mover another pop if this one earned it, or pass the turn to the left."""
        seat, state = state.mover, replace(state, step="pop", misses=0)
        by_number = self.options.extra_pop == "any_entry_roll" and state.die in self.entry_rolls
        if (entered or by_number) and seat not in state.finished:
            return state, [*events, event("again", seat=seat)]
        others = ((seat + step) % self.players for step in range(1, self.players + 1))
        return replace(state, mover=next(o for o in others if o not in state.finished)), events

    def view(self, state: Race, seat: int | None) -> Json:
        last = state.last and dict(zip(("seat", "start", "end"), state.last, strict=True))
        return {
            "pegs": [list(own) for own in state.pegs],
            "corners": list(track.corners(self.players)),
            "opening": [{"seat": who, "die": die} for who, die in state.opening],
            "die": state.die,
            "popped": state.step == "move",
            "misses": state.misses,
            "finished": list(state.finished),
            "last": last,
        }

    def imagine(self, seen: InfoState, rng: Random) -> Race:
        view, last = seen.view, seen.view["last"]
        return Race(
            pegs=tuple(map(tuple, view["pegs"])),
            opening=tuple((each["seat"], each["die"]) for each in view["opening"]),
            mover=seen.seat,
            step="move" if view["popped"] else "pop",
            die=view["die"],
            misses=view["misses"],
            finished=tuple(view["finished"]),
            last=last and (last["seat"], last["start"], last["end"]),
        )

    def scores(self, state: Race) -> tuple[int, ...]:
        return tuple(map(track.in_finish, state.pegs))

    def standings(self, state: Race) -> list[tuple[int, int, int]]:
        lateness = {seat: place for place, seat in enumerate(state.finished)}
        return [
            (track.in_finish(own), sum(place + 1 for place in own), -lateness.get(seat, 0))
            for seat, own in enumerate(state.pegs)
        ]

    def outcome(self, state: Race) -> Outcome | None:
        if self.turn(state) is not None:
            return None
        return Outcome(ranked(self.standings(state)), self.scores(state), "all_in_finish")

    def diagram(self, state: Race) -> str:
        return "\n".join([*track.diagram(state.pegs), f"Die: {state.die or '-'}"])


def _is_parked(own: Pegs, place: int) -> bool:
    """Whether a peg is as deep in FINISH as it can ever go."""
    return all(deeper in own for deeper in range(place, LANE.stop))

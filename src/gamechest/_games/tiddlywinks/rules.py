"""Tiddlywinks. A player's move is a shot, and chance answers with where the wink came to rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, hypot, sin, tau
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from gamechest._core.ascii_grid import ascii_grid
from gamechest._core.errors import Refusal, clipped
from gamechest._core.infostate import InfoState
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import CHANCE, Event, Json, Outcome, event, ranked
from gamechest._games.tiddlywinks import notation, physics
from gamechest._games.tiddlywinks.tray import ZONES, Point, Wink, error_of, felt_of, lifted

WINKS = 5
FARTHEST_LIE = 400
_REST = re.compile(r"rest (-?[0-9]{1,4}\.[0-9]) (-?[0-9]{1,4}\.[0-9]) ([0-9]{1,2})")


class TiddlywinksOptions(Options):
    mode: Literal["target", "pot_out"] = "target"
    rounds: Annotated[int, Field(ge=1, le=10)] = 3
    turn: Literal["one_wink", "all_five"] = "one_wink"
    misses: Literal["back_to_felt", "play_as_lies"] = "back_to_felt"
    distance: Literal[300, 200, 450] = 300


@dataclass(frozen=True, slots=True)
class Table:
    shots: int
    """How many the mover has left in this turn, before any that it earns."""
    aims: tuple[tuple[float, float] | None, ...]
    """Each seat's last aim and pressure."""
    falls: tuple[tuple[int, int] | None, ...]
    """How far long and how far right of the tray's centre each seat's last wink fell."""
    winks: tuple[Wink, ...] = ()
    """Those that lie where they fell, the latest last."""
    mover: int | None = 0
    flying_from: Point | None = None
    sheet: tuple[tuple[int, ...], ...] = ()
    """Each seat's points in each finished round."""
    last: Wink | None = None


class Tiddlywinks(Rules[Table, TiddlywinksOptions]):
    physical = True

    @property
    def is_pot_out(self) -> bool:
        return self.options.mode == "pot_out"

    def start(self) -> Table:
        return Table(self._shots_in_a_turn((), 0), (None,) * self.players, (None,) * self.players)

    def turn(self, state: Table) -> int | None:
        return CHANCE if state.flying_from else state.mover

    def moves(self, state: Table) -> tuple[str, ...]:
        return notation.MENU

    def parse(self, state: Table, text: str) -> str:
        return notation.spell(*notation.read(text))

    def draw(self, state: Table, rng: Random) -> str:
        return self.simulate(state, rng)[0]

    def simulate(self, state: Table, rng: Random) -> tuple[str, Json]:
        seat, start = state.mover, state.flying_from
        assert seat is not None
        aim = state.aims[seat]
        assert start
        assert aim
        rest, _, frames, knocks = physics.shoot(seat, start, *aim, state.winks, rng)
        motion = {"ms": physics.KEYFRAME_MS, "frames": frames, "knocks": list(map(list, knocks))}
        return f"rest {rest.x:.1f} {rest.y:.1f} {rest.layer}", motion

    def parse_chance(self, state: Table, text: str) -> str:
        found = _REST.fullmatch(text)
        if not found or int(found[3]) > len(state.winks):
            raise Refusal("impossible_chance", move=clipped(text))
        return text

    def apply(self, state: Table, move: str) -> tuple[Table, Sequence[Event]]:
        seat = state.mover
        assert seat is not None
        if state.flying_from:
            x, y, layer = move.split()[1:]
            return self._land(state, state.flying_from, Wink(seat, float(x), float(y), int(layer)))
        aim, pressure = notation.read(move)
        aims = tuple((aim, pressure) if n == seat else old for n, old in enumerate(state.aims))
        lying, start = self._lying(state, seat), self._launch_point(state, seat)
        winks = lifted(state.winks, lying) if lying else state.winks
        told = event("shoot", seat=seat, aim=aim, pressure=pressure, start=list(start))
        return replace(state, aims=aims, winks=winks, flying_from=start), [told]

    def _land(self, state: Table, start: Point, wink: Wink) -> tuple[Table, list[Event]]:
        seat, is_potted = wink.seat, wink.zone.name == "cup"
        long, right = (round(length) for length in error_of(start, wink))
        points = int(is_potted) if self.is_pot_out else wink.zone.points
        events = [event("land", **_wink_json(wink), points=points, long=long, right=right)]
        if self.is_pot_out and not is_potted and not self._may_lie(wink):
            events.append(event("return", seat=seat))
        else:
            state = replace(state, winks=(*state.winks, wink))
        is_earned = self.is_pot_out and is_potted
        falls = tuple((long, right) if n == seat else old for n, old in enumerate(state.falls))
        state = replace(state, flying_from=None, last=wink, falls=falls)
        state = replace(state, shots=state.shots - (not is_earned))
        if self.is_pot_out and not self._left(state.winks, seat):
            return replace(state, mover=None), events
        if not self.is_pot_out and len(state.winks) == WINKS * self.players:
            return self._end_round(state, events)
        if is_earned:
            events.append(event("again", seat=seat))
        return state if state.shots else self._turn_of(state, seat + 1), events

    def _end_round(self, state: Table, events: list[Event]) -> tuple[Table, list[Event]]:
        sheet = (*state.sheet, self._points(state.winks))
        events.append(event("round", number=len(sheet), points=list(sheet[-1])))
        if len(sheet) == self.options.rounds:
            return replace(state, sheet=sheet, mover=None), events
        return self._turn_of(replace(state, sheet=sheet, winks=(), last=None), len(sheet)), events

    def _turn_of(self, state: Table, seat: int) -> Table:
        seat %= self.players
        return replace(state, mover=seat, shots=self._shots_in_a_turn(state.winks, seat))

    def _shots_in_a_turn(self, winks: Sequence[Wink], seat: int) -> int:
        return self._left(winks, seat) if self.options.turn == "all_five" else 1

    def _left(self, winks: Sequence[Wink], seat: int) -> int:
        """The winks that a seat has yet to shoot this round, or in `pot_out` to pot."""
        done = (wink for wink in winks if not self.is_pot_out or wink.zone.name == "cup")
        return WINKS - sum(wink.seat == seat for wink in done)

    def _may_lie(self, wink: Wink) -> bool:
        return self.options.misses == "play_as_lies" and hypot(wink.x, wink.y) <= FARTHEST_LIE

    def _lying(self, state: Table, seat: int) -> Wink | None:
        """A missed wink that is to be played as it lies. It comes before any on the felt."""
        missed = (wink for wink in state.winks if wink.seat == seat and wink.zone.name != "cup")
        return next(missed, None) if self.is_pot_out else None

    def _launch_point(self, state: Table, seat: int) -> Point:
        lying = self._lying(state, seat)
        return (lying.x, lying.y) if lying else felt_of(seat, self.players, self.options.distance)

    def _points(self, winks: Sequence[Wink]) -> tuple[int, ...]:
        seats = range(self.players)
        return tuple(sum(w.zone.points for w in winks if w.seat == seat) for seat in seats)

    def scores(self, state: Table) -> tuple[int, ...]:
        if self.is_pot_out:
            return tuple(WINKS - self._left(state.winks, seat) for seat in range(self.players))
        rounds = [*state.sheet, self._points(() if state.mover is None else state.winks)]
        return tuple(map(sum, zip(*rounds, strict=True)))

    def view(self, state: Table, seat: int | None) -> Json:
        seats, mover = range(self.players), state.mover
        start = None if mover is None else state.flying_from or self._launch_point(state, mover)
        return {
            "felts": [list(felt_of(n, self.players, self.options.distance)) for n in seats],
            "start": start and list(start),
            "winks": [_wink_json(wink) for wink in state.winks],
            "left": [self._left(state.winks, n) for n in seats],
            "shots": state.shots,
            "aims": [aim and list(aim) for aim in state.aims],
            "falls": [fall and list(fall) for fall in state.falls],
            "last": state.last and _wink_json(state.last),
            "round": min(len(state.sheet) + 1, self.options.rounds),
            "sheet": [list(row) for row in state.sheet],
            "scores": list(self.scores(state)),
        }

    def imagine(self, seen: InfoState, rng: Random) -> Table:
        view = seen.view
        return Table(
            shots=view["shots"],
            aims=tuple(aim and tuple(aim) for aim in view["aims"]),
            falls=tuple(fall and tuple(fall) for fall in view["falls"]),
            winks=tuple(map(_wink_of, view["winks"])),
            mover=seen.seat,
            sheet=tuple(map(tuple, view["sheet"])),
            last=view["last"] and _wink_of(view["last"]),
        )

    def outcome(self, state: Table) -> Outcome | None:
        if state.mover is not None:
            return None
        scores = self.scores(state)
        return Outcome(ranked(scores), scores, "potted_out" if self.is_pot_out else "highest_total")

    def diagram(self, state: Table) -> str:
        reach = 1.25 * ZONES[-1].radius
        turns = [tau * step / 90 for step in range(90)]
        rims = [(z.radius * cos(turn), z.radius * sin(turn), ".") for z in ZONES for turn in turns]
        winks = [(wink.x, wink.y, str(wink.seat)) for wink in state.winks]
        marks = ((0.5 + x / reach / 2, 0.5 - y / reach / 2, mark) for x, y, mark in rims + winks)
        scores = [
            f"seat {seat}: score {score}, {self._left(state.winks, seat)} left  "
            + " ".join(wink.zone.name for wink in state.winks if wink.seat == seat)
            for seat, score in enumerate(self.scores(state))
        ]
        return "\n".join(line.rstrip() for line in [*ascii_grid(41, 19, marks), *scores])


def _wink_json(wink: Wink) -> Json:
    return wink._asdict() | {"zone": wink.zone.name}


def _wink_of(shown: Json) -> Wink:
    return Wink._make(shown[name] for name in Wink._fields)

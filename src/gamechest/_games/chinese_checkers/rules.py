"""Chinese Checkers: race ten marbles across the star, by steps and by chains of jumps."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from gamechest._core.errors import Refusal, clipped
from gamechest._core.infostate import InfoState
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import Event, Json, Outcome, event, ranked
from gamechest._games.chinese_checkers import star
from gamechest._games.chinese_checkers.movement import Movement

STARTING_POINTS = {
    2: (0, 3),
    3: (0, 2, 4),
    4: (0, 1, 3, 4),
    5: (0, 1, 2, 3, 4),
    6: (0, 1, 2, 3, 4, 5),
}
MARBLES = 10
ROUNDS = 200
TURNS_TO_MOVE_OUT = 5
FEWEST_IN_A_FILLED_GOAL = 5

_DASH_OR_SPACE = re.compile(r"[-–—\s]+")
_HOLE_NAMED = {str(hole): hole for hole in star.HOLES}
_STEPS_WHEN_HOME = sum(star.distance(hole, star.TIPS[0]) for hole in star.POINTS[0])


@cache
def _spelt(start: int) -> dict[int, str]:
    """Each move from a hole by its end. Looking one up is far quicker than spelling it."""
    return {end: f"{start}-{end}" for end in star.HOLES}


class ChineseCheckersOptions(Options):
    spoiling: Literal["filled_goal", "swap", "none"] = "filled_goal"
    partners: bool = False
    goal_lock: bool = False
    rest_in_other_points: bool = True
    long_jumps: bool = False
    play_on: bool = False


class Notice(NamedTuple):
    """A warning that `seat` has so many `turns` left to move out of the full goal of `blocked`."""

    seat: int
    blocked: int
    turns: int


class Board(NamedTuple):
    marbles: tuple[frozenset[int], ...]
    mover: int | None = 0
    round: int = 1
    finished: tuple[int, ...] = ()
    """The seats that have finished, earliest first."""
    notices: tuple[Notice, ...] = ()
    last: tuple[int, ...] = ()
    """The route of the last move."""

    @property
    def taken(self) -> frozenset[int]:
        return frozenset().union(*self.marbles)

    def owner(self, hole: int) -> int | None:
        return next((seat for seat, holes in enumerate(self.marbles) if hole in holes), None)


class ChineseCheckers(Rules[Board, ChineseCheckersOptions]):
    def __init__(
        self, players: int, options: ChineseCheckersOptions, version: int | None = None
    ) -> None:
        super().__init__(players, options, version)
        if options.partners and players not in (4, 6):
            raise Refusal("partners", players=players)
        self.points = STARTING_POINTS[players]
        self.movements = tuple(self._movement(point) for point in self.points)
        self.goals = tuple(movement.goal for movement in self.movements)
        self.sides = tuple(
            frozenset({seat, (seat + players // 2) % players} if options.partners else {seat})
            for seat in range(players)
        )
        """For each seat, itself and its partner if it has one."""
        self.counts_filled_goals = options.spoiling == "filled_goal" and not options.partners

    def _movement(self, point: int) -> Movement:
        options, goal = self.options, star.POINTS[star.opposite(point)]
        own_way = star.POINTS[point] | star.HEXAGON | goal
        resting_places = star.HOLES if options.rest_in_other_points else own_way
        jumps = star.long_jumps if options.long_jumps else star.jumps
        return Movement(goal, resting_places, options.goal_lock, jumps)

    def start(self) -> Board:
        return Board(tuple(star.POINTS[point] for point in self.points))

    def turn(self, state: Board) -> int | None:
        return state.mover

    def moves(self, state: Board) -> tuple[str, ...]:
        if state.mover is None:
            return ()
        return tuple([_spelt(start)[end] for start, end in self.open_moves(state, state.mover)])

    def open_moves(self, state: Board, seat: int) -> Iterator[tuple[int, int]]:
        """The start and end of each move that a seat would have on this board."""
        taken, swappable = state.taken, self.swappable(state, seat)
        for start in sorted(state.marbles[seat]):
            for end in sorted(self.movements[seat].ends(start, taken, swappable)):
                yield start, end

    def swappable(self, state: Board, seat: int) -> frozenset[int]:
        """The rivals in a seat's goal, if the house rule lets it change places with them."""
        if self.options.spoiling != "swap":
            return frozenset()
        friends = (state.marbles[friend] for friend in self.sides[seat])
        return (self.goals[seat] & state.taken).difference(*friends)

    def parse(self, state: Board, text: str) -> str:
        seat = state.mover
        assert seat is not None
        if text == "pass":
            raise Refusal("no_passing")
        first, _, second = _DASH_OR_SPACE.sub("-", text).partition("-")
        if first not in _HOLE_NAMED or second not in _HOLE_NAMED:
            raise Refusal("not_two_holes", move=clipped(text))
        start, end = _HOLE_NAMED[first], _HOLE_NAMED[second]
        movement, taken, swappable = self.movements[seat], state.taken, self.swappable(state, seat)
        if start not in state.marbles[seat]:
            raise Refusal("not_your_marble" if start in taken else "no_marble", hole=start)
        if end in movement.ends(start, taken, swappable):
            return _spelt(start)[end]
        if end == start:
            raise Refusal("same_hole", hole=end)
        if end in taken and not (end in swappable and end in star.NEIGHBOURS[start]):
            raise Refusal("swap_by_step" if end in swappable else "hole_taken", hole=end)
        if end not in movement.reach(start, taken, swappable):
            raise Refusal("out_of_reach", hole=end)
        is_locked = self.options.goal_lock and start in movement.goal
        raise Refusal("goal_lock" if is_locked else "other_point", hole=end)

    def apply(self, state: Board, move: str) -> tuple[Board, Sequence[Event]]:
        seat = state.mover
        assert seat is not None
        start, end = map(int, move.split("-"))
        route, swapped = self.movements[seat].route(start, end, state.taken), state.owner(end)
        marbles = tuple(
            holes ^ {start, end} if owner in (seat, swapped) else holes
            for owner, holes in enumerate(state.marbles)
        )
        events = [event("move", seat=seat, route=list(route), swapped=swapped)]
        state = self._end_turn(state._replace(marbles=marbles, last=route), seat, events)
        while (seat := state.mover) is not None:
            if seat not in state.finished:
                if any(self.open_moves(state, seat)):
                    break
                events.append(event("pass", seat=seat))
            state = self._end_turn(state, seat, events)
        return state, events

    def _end_turn(self, state: Board, seat: int, events: list[Event]) -> Board:
        """Close a seat's turn, whether it moved, passed or was skipped, and add what came of it."""
        clockwise = [*range(seat, self.players), *range(seat)]
        finished, notices = state.finished, []
        for racer in (racer for racer in clockwise if racer not in state.finished):
            served = self._notices(state, racer, seat)
            is_waited_out = served and not any(notice.turns for notice in served)
            if state.marbles[racer] == self.goals[racer] or is_waited_out:
                finished += (racer,)
                events.append(event("finish", seat=racer))
            else:
                notices += served
        fresh = (notice for notice in notices if notice.turns and notice not in state.notices)
        events += (event("warning", **notice._asdict()) for notice in fresh)
        state = state._replace(finished=finished, notices=tuple(sorted(notices)))
        is_round_over = seat == self.players - 1
        if self._is_decided(state) or (is_round_over and state.round == ROUNDS):
            return state._replace(mover=None)
        return state._replace(mover=clockwise[1], round=state.round + is_round_over)

    def _notices(self, state: Board, blocked: int, mover: int) -> list[Notice]:
        """The warnings that stand over one goal once `mover` has had a turn."""
        goal = self.goals[blocked]
        has_enough = len(goal & state.marbles[blocked]) >= FEWEST_IN_A_FILLED_GOAL
        if not (self.counts_filled_goals and has_enough and goal <= state.taken):
            return []
        # No marble can leave a goal and leave it full, so the blockers are those first warned.
        running = [
            notice._replace(turns=max(0, notice.turns - (notice.seat == mover)))
            for notice in state.notices
            if notice.blocked == blocked
        ]
        return running or [
            Notice(seat, blocked, TURNS_TO_MOVE_OUT)
            for seat, holes in enumerate(state.marbles)
            if seat != blocked and holes & goal
        ]

    def _is_decided(self, state: Board) -> bool:
        if not state.finished:
            return False
        racing = {side for side in self.sides if not side.issubset(state.finished)}
        return len(racing) < (2 if self.options.play_on else len(set(self.sides)))

    def to_go(self, state: Board, seat: int) -> int:
        """The steps from a seat's marbles to the tip of its goal, less those of ten that are in."""
        steps = star.steps_to_goal(self.points[seat])
        return sum(steps[hole] for hole in state.marbles[seat]) - _STEPS_WHEN_HOME

    def scores(self, state: Board) -> tuple[int, ...]:
        return tuple(len(state.marbles[seat] & goal) for seat, goal in enumerate(self.goals))

    def standings(self, state: Board) -> list[tuple[bool, int]]:
        """Sides that have finished, earliest first, and then the rest by how far they have left."""
        return [
            (True, -max(map(state.finished.index, side)))
            if side.issubset(state.finished)
            else (False, -sum(self.to_go(state, seat) for seat in side))
            for side in self.sides
        ]

    def outcome(self, state: Board) -> Outcome | None:
        if state.mover is not None:
            return None
        scores, reason = self.scores(state), "round_limit"
        if self._is_decided(state):
            winner = state.finished[0]
            reason = "all_home" if state.marbles[winner] == self.goals[winner] else "filled_goal"
        return Outcome(ranked(self.standings(state)), scores, reason)

    def adjudicate(self, state: Board, reason: str, loser: int | None) -> Outcome:
        if loser is None:
            return super().adjudicate(state, reason, loser)
        standings = zip(self.sides, self.standings(state), strict=True)
        ranks = ranked([(loser not in side, merit) for side, merit in standings])
        return Outcome(ranks, self.scores(state), reason)

    def view(self, state: Board, seat: int | None) -> Json:
        return {
            "marbles": [sorted(holes) for holes in state.marbles],
            "points": list(self.points),
            "home": list(self.scores(state)),
            "to_go": [self.to_go(state, racer) for racer in range(self.players)],
            "finished": list(state.finished),
            "warnings": [notice._asdict() for notice in state.notices],
            "rounds_left": ROUNDS - state.round,
            "last": list(state.last),
            "hops": self._hops(state),
        }

    def imagine(self, seen: InfoState, rng: Random) -> Board:
        view = seen.view
        return Board(
            marbles=tuple(map(frozenset, view["marbles"])),
            mover=seen.seat,
            round=ROUNDS - view["rounds_left"],
            finished=tuple(view["finished"]),
            notices=tuple(Notice(**each) for each in view["warnings"]),
            last=tuple(view["last"]),
        )

    def _hops(self, state: Board) -> Json:
        if state.mover is None:
            return {}
        movement, taken = self.movements[state.mover], state.taken
        starts = sorted(state.marbles[state.mover])
        return {str(start): hops for start in starts if (hops := movement.hops(start, taken))}

    def diagram(self, state: Board) -> str:
        return star.drawn({hole: str(state.owner(hole)) for hole in state.taken})

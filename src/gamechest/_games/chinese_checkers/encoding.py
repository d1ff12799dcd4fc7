"""Chinese Checkers for learning agents. The star is turned so that the seat starts at the top."""

from collections.abc import Sequence
from functools import cache

from gamechest._core.encoding import DiscreteEncoding, Part, Parts
from gamechest._core.infostate import InfoState, public_state
from gamechest._games.chinese_checkers.rules import ROUNDS, TURNS_TO_MOVE_OUT, ChineseCheckers
from gamechest._games.chinese_checkers.star import PLACES, POINTS

_HOLES = len(PLACES)


@cache
def turned(point: int) -> dict[int, int]:
    """Each hole's number, from 0, once a point has been turned to the top."""
    places = PLACES
    for _ in range(point):
        places = {hole: (-s, -q, -r) for hole, (q, r, s) in places.items()}
    number = {place: hole - 1 for hole, place in PLACES.items()}
    return {hole: number[place] for hole, place in places.items()}


class StarEncoding(DiscreteEncoding[ChineseCheckers]):
    action_count = _HOLES * _HOLES

    def parts(self) -> dict[str, Part]:
        players = self.players
        return {
            "marbles": Part((players, _HOLES)),
            "points": Part(players, high=len(POINTS) - 1),
            "warnings": Part((players, players), high=1 + TURNS_TO_MOVE_OUT),
            "finished": Part(players, high=players),
            "rounds_left": Part(high=ROUNDS),
        }

    def write(self, seen: InfoState, parts: Parts) -> None:
        state, points = public_state(seen), self.own_first(self.rules.points)
        number = turned(points[0])
        for row, holes in zip(parts["marbles"], self.own_first(state.marbles), strict=True):
            row[[number[hole] for hole in holes]] = 1
        parts["points"][:] = [(point - points[0]) % len(POINTS) for point in points]
        for seat, blocked, turns in state.notices:
            parts["warnings"][self.place(seat), self.place(blocked)] = 1 + turns
        self.write_order(state.finished, parts["finished"])
        parts["rounds_left"][:] = ROUNDS - state.round

    def actions(self, moves: Sequence[str]) -> list[int]:
        number = turned(self.rules.points[self.seat])
        ends = (move.split("-") for move in moves)
        return [number[int(start)] * _HOLES + number[int(end)] for start, end in ends]


ENCODING = StarEncoding

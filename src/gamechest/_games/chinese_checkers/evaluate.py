"""The evaluation: what a marble costs in each hole, and the score of a sequence of moves."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gamechest._bots.weights import read_weights
from gamechest._games.chinese_checkers import star
from gamechest._games.chinese_checkers.rules import FEWEST_IN_A_FILLED_GOAL, Board, ChineseCheckers

Move = tuple[int, int]

_FITTED = read_weights(Path(__file__).parent)
WEIGHTS: dict[str, int] = {"steps": 1000, **_FITTED, "from_an_open_hole": 150}
"""What each of the `hole_terms` costs, in thousandths of a step."""

# Costs are in steps.
_LAST_MARBLE = 0.3
_IN_ANOTHERS_GOAL = 2.5
_IN_THE_WAY = 1.5  # for each row deep in that goal, and each of its own marbles that has arrived
_WALLING_IN = 30
_WIN = 100
_FEWEST_IN_A_WALL = 2  # marbles; with fewer in the goal, looking for walls is time wasted
_DISCOUNT, DISCOUNT_NEAR_HOME = 75, 95
"""The percentage that a gain keeps for each move of delay, since others may break the ladder."""
NEAR_HOME = 25
"""The steps to go, from which a search plans to the finish."""


class Plan(NamedTuple):
    """Some moves in a row, with the marbles as they would then stand."""

    score: float
    moves: tuple[Move, ...]
    mine: frozenset[int]
    others: frozenset[int]
    cost: float


class Evaluator:
    def __init__(
        self, rules: ChineseCheckers, board: Board, seat: int, discount: int = _DISCOUNT
    ) -> None:
        self._discount = discount / 100
        self._movement = rules.movements[seat]
        self._goal = goal = rules.goals[seat]
        self._steps = star.steps_to_goal(rules.points[seat])
        self._swappable = rules.swappable(board, seat)
        self._counts_filled = rules.counts_filled_goals
        mine = board.marbles[seat]
        others = board.taken - mine
        must_wait = not self._counts_filled and len(goal & mine) >= _FEWEST_IN_A_WALL
        self.intruders = (goal & others) - self._swappable if must_wait else frozenset()
        """Marbles in the goal that must get out by themselves before this seat can finish."""
        self._round_the_goal = frozenset(hole for hole in star.HOLES if self._steps[hole] <= 5)
        self._walled_in: dict[frozenset[int], int] = {}
        open_holes = (goal - board.taken) | self._swappable
        self.costs = dict(_hole_costs(rules.points[seat], open_holes))
        """What a marble costs in each hole, in the holes' order."""
        self.in_the_way: set[int] = set()
        """The holes of goals that others have begun to fill."""
        self.spoilers: set[int] = set()
        """This seat's marbles in goals that others have half filled."""
        for other in set(range(rules.players)) - {seat}:
            arrived = len(board.marbles[other] & rules.goals[other])
            steps = star.steps_to_goal(rules.points[other])
            for hole in rules.goals[other]:
                self.costs[hole] += _IN_ANOTHERS_GOAL + _IN_THE_WAY * arrived * (4 - steps[hole])
            if arrived:
                self.in_the_way |= rules.goals[other]
            if arrived >= FEWEST_IN_A_FILLED_GOAL:
                self.spoilers |= mine & rules.goals[other]
        self.start = Plan(0, (), mine, others, self._cost(mine, others))

    def extended(self, plan: Plan) -> list[Plan]:
        """The plan with each possible next move. After the first, retreats are not tried."""
        taken, weight = plan.mine | plan.others, self._discount ** len(plan.moves)
        swappable, steps, longer = self._swappable & plan.others, self._steps, []
        for start in sorted(plan.mine):
            for end in self._movement.ends(start, taken, swappable):
                if plan.moves and steps[end] > steps[start] and not self.intruders:
                    continue
                mine = plan.mine ^ {start, end}
                others = plan.others ^ {start, end} if end in swappable else plan.others
                cost = self._cost(mine, others)
                score = plan.score + weight * (plan.cost - cost)
                longer.append(Plan(score, (*plan.moves, (start, end)), mine, others, cost))
        return longer

    def is_urgent(self, move: Move) -> bool:
        """Whether it leaves a rival's half-filled goal. Search would delay that until walled in."""
        start, end = move
        return start in self.spoilers and self.costs[end] < self.costs[start]

    def is_won(self, plan: Plan) -> bool:
        return plan.mine == self._goal

    def is_home(self, plan: Plan) -> bool:
        """Whether it fills the goal, even if with others' marbles where those count."""
        is_full = self._counts_filled and self._goal <= plan.mine | plan.others
        return self.is_won(plan) or (
            is_full and len(self._goal & plan.mine) >= FEWEST_IN_A_FILLED_GOAL
        )

    def _cost(self, mine: frozenset[int], others: frozenset[int]) -> float:
        cost = sum(map(self.costs.__getitem__, mine))
        cost += _LAST_MARBLE * max(map(self._steps.__getitem__, mine))
        missing = self._goal - mine
        if not missing:
            return cost - _WIN
        if self._counts_filled and missing <= others:
            has_enough = len(self._goal & mine) >= FEWEST_IN_A_FILLED_GOAL
            return cost - _WIN / 2 * has_enough
        return cost + self.wall_penalty(mine, others)

    def wall_penalty(self, mine: frozenset[int], others: frozenset[int]) -> int:
        """The penalty for rivals' marbles in the goal that `mine` would leave with no way out."""
        if not self.intruders:
            return 0
        wall = mine & self._round_the_goal
        if wall not in self._walled_in:
            self._walled_in[wall] = sum(self._is_walled_in(g, wall, others) for g in self.intruders)
        return _WALLING_IN * self._walled_in[wall]

    def _is_walled_in(self, intruder: int, mine: frozenset[int], others: frozenset[int]) -> bool:
        taken, reached = (mine | others) - {intruder}, [intruder]
        for hole in reached:
            if hole not in self._goal:
                return False
            steps = (step for step in star.NEIGHBOURS[hole] if step not in mine)
            onward = (*steps, *self._movement.jumps(hole, taken))
            reached += [each for each in onward if each not in reached]
        return True


def hole_terms(point: int, open_holes: frozenset[int], hole: int) -> dict[str, float]:
    """What counts against a marble from this point, given the holes still open in its goal."""
    steps, is_out = star.steps_to_goal(point)[hole], hole not in star.POINTS[star.opposite(point)]
    gap = is_out * min([star.distances(each)[hole] for each in open_holes], default=0)
    return {
        "steps": steps,
        "lagging": steps**2 / 10,  # so that the rearmost marbles are moved first
        # Being off centre costs less than the gap, or a last marble would never go to a corner.
        "off_centre": is_out * star.aside(hole, point) + gap,
        "from_an_open_hole": gap,
    }


@lru_cache(maxsize=256)
def _hole_costs(point: int, open_holes: frozenset[int]) -> dict[int, float]:
    terms = {hole: hole_terms(point, open_holes, hole) for hole in star.steps_to_goal(point)}
    return {
        hole: sum(WEIGHTS[name] * term for name, term in each.items()) / 1000
        for hole, each in terms.items()
    }

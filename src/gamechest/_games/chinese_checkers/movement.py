"""Where one seat's marbles may go. The rules and the bot both move by this."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from gamechest._games.chinese_checkers.star import NEIGHBOURS


@dataclass(frozen=True, slots=True)
class Movement:
    """`taken` is always every hole that has a marble, the moving one included."""

    goal: frozenset[int]
    resting_places: frozenset[int]
    goal_lock: bool
    jumps: Callable[[int, Set[int]], list[int]]

    def ends(self, start: int, taken: Set[int], swappable: Set[int]) -> list[int]:
        """The holes where a marble may end its move."""
        allowed = self.goal if self.goal_lock and start in self.goal else self.resting_places
        return [hole for hole in self.reach(start, taken, swappable) if hole in allowed]

    def reach(self, start: int, taken: Set[int], swappable: Set[int]) -> list[int]:
        """The holes that a step or a chain gets to, whether or not a marble may stop there."""
        steps = [hole for hole in NEIGHBOURS[start] if hole not in taken or hole in swappable]
        return [*steps, *self.chains(start, taken)]

    def chains(self, start: int, taken: Set[int]) -> dict[int, int]:
        """Each hole that jumps lead to, with the hole before it on a shortest way there."""
        if not (queue := self.jumps(start, taken)):
            return {}
        others, before = taken - {start}, dict.fromkeys(queue, start)
        for hole in queue:
            for landing in self.jumps(hole, others):
                if landing != start and landing not in before:
                    before[landing] = hole
                    queue.append(landing)
        return before

    def route(self, start: int, end: int, taken: Set[int]) -> tuple[int, ...]:
        """Every hole that a move touches, from its start to its end."""
        before, route = self.chains(start, taken), [end]
        while route[-1] != start:
            route.append(before.get(route[-1], start))
        return tuple(reversed(route))

    def hops(self, start: int, taken: Set[int]) -> list[list[int]]:
        """Every single jump that a chain from this hole could include."""
        others = taken - {start}
        return [
            [hole, landing]
            for hole in (start, *self.chains(start, taken))
            for landing in self.jumps(hole, others)
            if landing != start
        ]

"""Chance's moves at a table. Where chance is a simulation, it runs in a worker process."""

from random import Random

from gamechest._core.rules import CHANCE
from gamechest._core.timeline import Frame, Step, Timeline
from gamechest._server.workers import Workers

_MOST_WORKERS = 2


class Chance:
    def __init__(self) -> None:
        # Not the bots' workers, where a shot could wait seconds behind a search.
        self._workers = Workers(_MOST_WORKERS)
        self._is_warm = False

    async def after(self, timeline: Timeline, frames: list[Frame]) -> list[Frame]:
        """These frames, and then whatever chance has to do before a player can move."""
        rules = timeline.rules
        if not rules.physical:
            return timeline.with_chance(frames)
        state = frames[-1].state if frames else timeline.state
        while rules.turn(state) == CHANCE:
            move, motion = await self._workers.run(rules.simulate, state, Random())
            state, events = rules.apply(state, move)
            frames = [*frames, Frame(Step(CHANCE, move), state, events, motion=motion)]
        return frames

    def expect(self, timeline: Timeline) -> None:
        """Start a worker while people are still looking at the board."""
        if timeline.rules.physical and not self._is_warm:
            self._is_warm = True
            self._workers.begin(int)

    def close(self) -> None:
        self._workers.close()

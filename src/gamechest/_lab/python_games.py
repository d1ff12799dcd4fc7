"""A batch's games, one after another by the rules themselves."""

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamechest._core.encoding import Numbers
from gamechest._core.errors import IllegalMove
from gamechest._core.match import Seen
from gamechest._core.setup import Setup
from gamechest._core.timeline import Timeline, begun
from gamechest._core.types import rewards as rewards_for
from gamechest._lab.actions import Actions, actions_for, encoding_for, in_game


class PythonGames:
    def __init__(self, setup: Setup, size: int) -> None:
        self._setup = setup
        self._timelines: dict[int, Timeline] = {}
        self._actions: dict[int, Actions] = {}

    def restart(self, which: NDArray[np.intp], rng: Random) -> None:
        for number in which.tolist():
            self._timelines[number] = begun(self._setup, rng.getrandbits(64))

    def advance(self, actions: NDArray[Any], rewards: Numbers, ended: NDArray[np.bool_]) -> None:
        made = []
        for number, timeline in self._timelines.items():
            try:
                made.append(timeline.after_move(self._actions[number].move_of(actions[number])))
            except IllegalMove as refusal:
                raise in_game(number, refusal) from None
        for (number, timeline), frames in zip(self._timelines.items(), made, strict=True):
            timeline.extend(frames)
            if outcome := timeline.outcome:
                rewards[number], ended[number] = rewards_for(outcome.ranks), True

    def observe(self, observations: Numbers, masks: Any, turns: NDArray[np.int64]) -> None:
        for number, timeline in self._timelines.items():
            seen = Seen(timeline, timeline.turn or 0)
            encoding = encoding_for(seen.game, timeline.rules, seen.seat)
            self._actions[number] = actions = actions_for(encoding, seen.moves)
            observations[number], turns[number] = encoding.observe(seen), seen.seat
            if masks is not None:
                masks[number] = actions.mask()["action_mask"]

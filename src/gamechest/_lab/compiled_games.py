"""A batch's games, in the game's `kernel/batch.py`, shared out among the cores."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.kernel.batch import NO_MOVE, find_moves, write_masks
from gamechest._core.encoding import Numbers
from gamechest._core.setup import Setup
from gamechest._core.types import CHANCE
from gamechest._lab.actions import in_game, masked_action
from gamechest._lab.executors import cpu_count

_LEAST_SHARE = 500_000
"""The bytes of games that make it worth waking another thread."""


class CompiledGames:
    def __init__(self, setup: Setup, size: int) -> None:
        assert setup.game.kernel
        rules, module = setup.rules, setup.game.kernel.batch()
        starts = [rules.start()]
        self._advance, self._observe = module.advance, module.observe
        if rules.turn(starts[0]) == CHANCE:
            starts = [rules.apply(starts[0], toss)[0] for toss in rules.moves(starts[0])]
        self._config = module.config_of(rules)
        self._starts = np.concatenate([module.game_of(rules, start) for start in starts])
        unused = np.zeros((len(starts), rules.players), np.float32), np.zeros(len(starts), np.bool_)
        self._advance(self._starts, self._config, np.full(len(starts), NO_MOVE), *unused)
        self._games = np.zeros(size, self._starts.dtype)
        threads = max(1, min(cpu_count(), self._games.nbytes // _LEAST_SHARE))
        self._shares = [
            slice(size * n // threads, size * (n + 1) // threads) for n in range(threads)
        ]

    def restart(self, which: NDArray[np.intp], rng: Random) -> None:
        drawn = np.frombuffer(rng.randbytes(len(which)), np.uint8) % len(self._starts)
        # As bytes, since NumPy copies records a field at a time.
        _rows(self._games)[which] = _rows(self._starts)[drawn]

    def advance(self, actions: NDArray[Any], rewards: Numbers, ended: NDArray[np.bool_]) -> None:
        games, moves = self._games, np.empty(len(actions), np.int64)
        legal = games["count"], games["actions"], games["moves"]
        if (bad := find_moves(*legal, actions.astype(np.int64), moves)) >= 0:
            allowed = games["actions"][bad, : games["count"][bad]].tolist()
            raise in_game(bad, masked_action(actions[bad], allowed))
        self._on_every_core(
            lambda own: self._advance(
                games[own], self._config, moves[own], rewards[own], ended[own]
            )
        )

    def observe(self, observations: Numbers, masks: Any, turns: NDArray[np.int64]) -> None:
        rows = observations.reshape(len(turns), -1)

        def write(own: slice) -> None:
            games = self._games[own]
            # Bytes are the quickest to fill.
            rows[own].view(np.uint8).fill(0)
            self._observe(games, self._config, rows[own], turns[own])
            write_masks(games["count"], games["actions"], masks[own])

        self._on_every_core(write)

    def _on_every_core(self, work: Callable[[slice], None]) -> None:
        first, *others = self._shares
        running = [_threads(os.getpid()).submit(work, share) for share in others]
        work(first)
        for each in running:
            each.result()


def _rows(games: NDArray[Any]) -> NDArray[np.uint8]:
    return games.view(np.uint8).reshape(len(games), -1)


@cache
def _threads(_process: int) -> ThreadPoolExecutor:
    """A forked process has none of its parent's."""
    return ThreadPoolExecutor(os.cpu_count())

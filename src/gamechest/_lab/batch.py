"""Many games that are stepped together, on NumPy arrays."""

from __future__ import annotations

from random import Random
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from gamechest._core.encoding import BoxEncoding, DiscreteEncoding, Numbers
from gamechest._core.errors import IllegalMove, quoted
from gamechest._core.setup import Setup
from gamechest._core.validation import checked_seed
from gamechest._lab.actions import encoding_for
from gamechest._lab.python_games import PythonGames


class Step(NamedTuple):
    """Each array has a row for each game, and is new, so that it can be kept."""

    observations: Numbers
    """As `env` gives them to the seat whose turn it is."""
    masks: NDArray[np.int8] | None
    """None in Tiddlywinks, whose actions are real numbers."""
    turns: NDArray[np.int64]
    rewards: Numbers
    """By seat. They are 0 unless the game has just ended."""
    ended: NDArray[np.bool_]
    """Such a game is already at its next start. One that was cut off has no rewards."""


class _Games(Protocol):
    def restart(self, which: NDArray[np.intp], rng: Random) -> None: ...

    def advance(self, actions: NDArray[Any], rewards: Numbers, ended: NDArray[np.bool_]) -> None:
        """If any action is illegal, it raises `IllegalMove` and changes nothing."""

    def observe(self, observations: Numbers, masks: Any, turns: NDArray[np.int64]) -> None: ...


class Batch:
    def __init__(self, setup: Setup, size: int, seed: int, max_moves: int) -> None:
        self._size, self._max_moves, self._players = size, max_moves, setup.rules.players
        self._encoding = encoding_for(setup.game.id, setup.rules, 0)
        self._shape = self._encoding.bounds()[0].shape
        self._games: _Games
        if setup.game.kernel and setup.game.kernel.batch():
            from gamechest._lab.compiled_games import CompiledGames

            self._games = CompiledGames(setup, size)
        else:
            self._games = PythonGames(setup, size)
        self._rng = Random(f"{seed:x}")
        self._moves: NDArray[np.int64] | None = None

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game anew. Without a seed, its luck follows from the last."""
        if seed is not None:
            self._rng = Random(f"{checked_seed(seed):x}")
        self._moves = np.zeros(self._size, np.int64)
        self._games.restart(np.arange(self._size), self._rng)
        return self._observed(*self._no_news())

    def step(self, actions: Any) -> Step:
        """Makes a move in each game. If any is illegal, it raises `IllegalMove` and makes none."""
        if self._moves is None:
            raise IllegalMove("game_over", "No game is under way. reset() starts them.")
        rewards, ended = self._no_news()
        self._games.advance(self._checked(actions), rewards, ended)
        self._moves += 1
        ended |= self._moves >= self._max_moves
        if len(which := ended.nonzero()[0]):
            self._moves[which] = 0
            self._games.restart(which, self._rng)
        return self._observed(rewards, ended)

    def _no_news(self) -> tuple[Numbers, NDArray[np.bool_]]:
        return np.zeros((self._size, self._players), np.float32), np.zeros(self._size, np.bool_)

    def _observed(self, rewards: Numbers, ended: NDArray[np.bool_]) -> Step:
        # Each kind of games zeroes its own rows, which lets it do so on every core.
        observations, masks = np.empty((self._size, *self._shape), np.float32), None
        if isinstance(self._encoding, DiscreteEncoding):
            masks = np.empty((self._size, self._encoding.action_count), np.int8)
        turns = np.empty(self._size, np.int64)
        self._games.observe(observations, masks, turns)
        return Step(observations, masks, turns, rewards, ended)

    def _checked(self, actions: object) -> NDArray[Any]:
        try:
            given = np.asarray(actions)
        except (ValueError, TypeError, RuntimeError):  # ragged, or a tensor on another device
            given = np.empty(0)
        shape: tuple[int, ...] = (self._size,)
        kinds, what = "iu", "whole numbers"
        if isinstance(self._encoding, BoxEncoding):
            names = self._encoding.limits
            shape, kinds, what = (self._size, len(names)), "iuf", f"pairs [{', '.join(names)}]"
        if given.shape != shape or given.dtype.kind not in kinds:
            message = f"The actions are {self._size} {what}, one a game, not {quoted(actions)}."
            raise IllegalMove("bad_action", message)
        return given

    def __repr__(self) -> str:
        return f"<Batch of {self._size} games>"

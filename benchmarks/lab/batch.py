"""A batch beside OpenSpiel's `rl_environment` and Pgx: random legal actions, by the clock."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from random import Random

import numpy as np
import psutil
import pyspiel
from open_spiel.python import rl_environment

import gamechest
from benchmarks.lab.rounds import in_turns, median, ratio
from benchmarks.strategy.__main__ import contests
from benchmarks.strategy.results import report

SIZE = 1024
TARGETS = {"mancala": 10, "checkers": 10, "chess": 10, "chinese-checkers": 5}
Steps = Iterator[int]
"""Takes some more steps each time that it is asked, and says how many."""


def random_legal(masks: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    # Eight bytes at a time, since nearly all are 0.
    words, (size, width) = masks.ravel().view(np.uint64), masks.shape
    used = np.flatnonzero(words != 0)
    found = np.flatnonzero(words[used].view(np.bool_))
    legal = used[found >> 3] * 8 + (found & 7)
    starts = np.searchsorted(legal, np.arange(size + 1) * width)
    return legal[rng.integers(starts[:-1], starts[1:])] % width


def ours(game: str) -> Steps:
    games, rng = gamechest.batch(game, SIZE, seed=1), np.random.default_rng(1)
    actions = random_legal(games.reset().masks, rng)
    while True:
        # No step is kept, so the next one's arrays take the same memory, which is in the cache.
        actions = random_legal(games.step(actions).masks, rng)
        yield SIZE


def open_spiels(name: str) -> Steps:
    """A leg of a chain of jumps counts as a step, and its list of legal actions as a mask."""
    env, rng = rl_environment.Environment(pyspiel.load_game(name)), Random(1)
    while True:
        now = env.reset()
        while not now.last():
            told = now.observations
            now = env.step([rng.choice(told["legal_actions"][told["current_player"]])])
            yield 1


def pgxs() -> Steps:
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env, key = pgx.make("chess"), jax.random.key(1)

    @jax.jit
    def step(state, key):
        key, acting, resetting = jax.random.split(key, 3)
        actions = act_randomly(acting, state.legal_action_mask)
        return jax.vmap(auto_reset(env.step, env.init))(
            state, actions, jax.random.split(resetting, SIZE)
        ), key

    state = jax.vmap(env.init)(jax.random.split(key, SIZE))
    while True:
        state, key = jax.block_until_ready(step(state, key))
        yield SIZE


def per_second(steps: Steps, seconds: float) -> float:
    made, began = 0, time.perf_counter()
    while (spent := time.perf_counter() - began) < seconds:
        made += next(steps)
    return made / spent


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Every thread of this process, those that it starts later included."""
    every = os.sched_getaffinity(0)

    def allow(cores: set[int]) -> None:
        for thread in psutil.Process().threads():
            os.sched_setaffinity(thread.id, cores)

    allow(set(sorted(every)[:count]))
    try:
        yield
    finally:
        allow(every)


def compare(game: str, peers: dict[str, tuple[Steps, int]], cores: int, is_small: bool) -> None:
    players = [ours(game), *(steps for steps, _ in peers.values())]
    for steps in players:
        next(steps)
    # Games begin together, so the first steps are not typical.
    per_second(players[0], 0 if is_small else 1)
    measures: list[Callable[[], float]] = [
        partial(per_second, it, 0.02 if is_small else 0.5) for it in players
    ]
    own, *others = in_turns(measures, 1 if is_small else 5)
    for (name, (_, target)), theirs in zip(peers.items(), others, strict=True):
        note = f"{median(own)} and {median(theirs)}"
        report(f"{game}, {name}", ratio(own, theirs), str(target) * (cores == 1), note)


def measure(is_small: bool) -> None:
    has_pgx = find_spec("pgx") and not is_small
    if not has_pgx:
        print("Pgx is left out.")
    for cores in (1,) if is_small else (1, 2):
        print(f"A batch of {SIZE} on {cores} of the cores: times each peer's steps a second")
        with on_cores(cores):
            for game, target in TARGETS.items():
                peers = {"OpenSpiel": (open_spiels(contests()[game].peer), target)}
                peers |= {"Pgx": (pgxs(), 3)} if has_pgx and game == "chess" else {}
                compare(game, peers, cores, is_small)

"""Random games, compiled. The landings come from the rules, so only turns are written twice."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import (
    Batch,
    add_rewards,
    least_of,
    new_batch,
    random_below,
    run_batch,
    seed_rng,
)
from gamechest._core.bot_interface import Playouts, Rollouts
from gamechest._games.snakes_and_ladders.layouts import Jumps
from gamechest._games.snakes_and_ladders.rules import FACES, GOAL, Race, SnakesAndLadders

_Start = tuple[Numbers, Numbers, int, int, int]
"""The landings, each seat's lag, the mover, her sixes running, and how many have finished."""
_Rules = tuple[int, int, bool, bool, bool]
"""The start's square, how many must finish, `six_again`, `three_sixes` and `bump`."""


def play(
    rules: SnakesAndLadders, seed: int, games: range, limit: int, trail: Numbers | None = None
) -> Playouts | None:
    """None if each game is to have a board of its own."""
    if not (race := rules.start()).jumps:
        return None
    setup = _start_of(rules, race), _rules_of(rules)
    return run_batch(lambda batch: _play_all(batch, *setup), seed, games, limit, trail)


def spelt(rules: SnakesAndLadders, trail: list[int]) -> Iterator[str]:
    return (move for die in trail for move in ("roll", str(die)))


def rollouts(rules: SnakesAndLadders) -> Rollouts:
    def play_from(race: Race, games: int, seed: int) -> tuple[float, ...]:
        rewards = _rollouts(_start_of(rules, race), _rules_of(rules), games, seed)
        return tuple((rewards / games).tolist())

    return play_from


def _rules_of(rules: SnakesAndLadders) -> _Rules:
    options = rules.options
    return rules.home, rules.finishers, options.six_again, options.three_sixes, options.bump


def _start_of(rules: SnakesAndLadders, race: Race) -> _Start:
    """A lag is the squares to go. Finishers are below zero, the first the furthest."""
    lags = GOAL - np.array(race.squares)
    lags[list(race.finished)] = np.arange(len(race.finished)) - rules.players
    return _landings(rules, race.jumps), lags, race.mover, race.sixes, len(race.finished)


@lru_cache(maxsize=16)
def _landings(rules: SnakesAndLadders, jumps: Jumps) -> Numbers:
    return np.array([[rules.landing(jumps, at, die) for die in FACES] for at in range(GOAL)])


@kernel()
def _rollouts(start: _Start, rules: _Rules, games: int, seed: int) -> NDArray[np.float64]:
    return _play_all(new_batch(seed, games), start, rules)


@kernel()
def _play_all(batch: Batch, start: _Start, rules: _Rules) -> NDArray[np.float64]:
    """Gives each seat's rewards, summed."""
    lags, rewards = np.empty(len(start[1]), np.int64), np.zeros(len(start[1]))
    for game in range(len(batch.games)):
        seed_rng(batch.rng, batch.seed, batch.games[game])
        if _play_one(batch, game, start, rules, lags):
            batch.winners[game] = least_of(lags)
            add_rewards(lags, rewards)
    return rewards


@kernel(_nrt=False)
def _play_one(batch: Batch, game: int, start: _Start, rules: _Rules, lags: Numbers) -> bool:
    """Whether it ended in time."""
    landings, first_lags, seat, sixes, finished = start
    home, finishers, six_again, three_sixes, bump = rules
    players, made = len(lags), 0
    for each in range(players):
        lags[each] = first_lags[each]
    while finished < finishers and made < batch.max_moves:
        face = random_below(batch.rng, 6)
        if made < len(batch.trail):
            batch.trail[made] = face + 1
        made, sixes = made + 1, sixes + 1 if face == 5 and six_again else 0
        end = landings[GOAL - lags[seat], face]
        if three_sixes and sixes == 3:
            end, sixes = home, 0
        for rival in range(players if bump else 0):
            if lags[rival] == GOAL - end:
                lags[rival] = GOAL - home
        lags[seat] = GOAL - end
        if end == GOAL:
            lags[seat], finished, sixes = finished - players, finished + 1, 0
        if not sixes:
            seat = seat + 1 if seat + 1 < players else 0
            while lags[seat] < 0:
                seat = seat + 1 if seat + 1 < players else 0
    batch.lengths[game] = made
    return finished == finishers

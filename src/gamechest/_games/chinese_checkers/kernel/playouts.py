"""Compiled random games under the full rules."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import (
    Batch,
    add_rewards,
    least_of,
    new_batch,
    run_batch,
    seed_rng,
)
from gamechest._core.bot_interface import Playouts, Rollouts
from gamechest._games.chinese_checkers.kernel.board import Record, config_of, holes_of
from gamechest._games.chinese_checkers.kernel.movegen import make_move
from gamechest._games.chinese_checkers.kernel.race import (
    RACE,
    RACING,
    end_turn,
    find_lags,
    numbers_of,
    set_up,
)
from gamechest._games.chinese_checkers.kernel.random_move import SCRATCH, random_move
from gamechest._games.chinese_checkers.rules import Board, ChineseCheckers


def play(
    rules: ChineseCheckers,
    seed: int,
    games: range,
    limit: int,
    trail: Numbers | None = None,
    start: Board | None = None,
) -> Playouts:
    setup = numbers_of(start or rules.start()), config_of(rules)
    return run_batch(lambda batch: _play_from(batch, *setup), seed, games, limit, trail)


def spelt(rules: ChineseCheckers, trail: list[int]) -> Iterator[str]:
    return ("{}-{}".format(*holes_of(move)) for move in trail)


def rollouts(rules: ChineseCheckers) -> Rollouts:
    config = config_of(rules)
    return lambda board, games, seed: tuple(
        _rollouts(numbers_of(board), config, games, seed).tolist()
    )


@kernel()
def _rollouts(start: Numbers, config: Record, games: int, seed: int) -> NDArray[np.float64]:
    rewards = _play_from(new_batch(seed, games), start, config)
    for seat in range(len(rewards)):
        rewards[seat] /= games
    return rewards


@kernel()
def _play_from(batch: Batch, start: Numbers, config: Record) -> NDArray[np.float64]:
    """Gives each seat's rewards, summed."""
    boards, scratch = np.zeros(2, RACE), np.empty(1, SCRATCH)
    lags, rewards = np.empty(config.players, np.int64), np.zeros(config.players)
    set_up(boards[0], config, start)
    _play_all(batch, boards, config, scratch[0], lags, rewards)
    return rewards


@kernel(_nrt=False)
def _play_all(
    batch: Batch,
    boards: Record,
    config: Record,
    scratch: Record,
    lags: Numbers,
    rewards: NDArray[np.float64],
) -> None:
    """Each game is played in the second of `boards`, from a copy of the first."""
    rng, lengths, trail = batch.rng, batch.lengths, batch.trail
    for index in range(len(batch.games)):
        seed_rng(rng, batch.seed, batch.games[index])
        boards[1] = boards[0]
        game = boards[1]
        while True:
            seat = game.mover
            is_racing = game.places[seat] == RACING
            move = random_move(game.position, config, scratch, seat, rng) if is_racing else 0
            if move:
                if lengths[index] >= batch.max_moves:
                    break
                make_move(game.position, config, seat, move)
                if lengths[index] < len(trail):
                    trail[lengths[index]] = move
                lengths[index] += 1
            if end_turn(game, config):
                find_lags(game, config, lags)
                add_rewards(lags, rewards)
                batch.winners[index] = least_of(lags)
                break

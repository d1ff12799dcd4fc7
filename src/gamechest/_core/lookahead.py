"""What a search asks of a position: where luck may lead, and how random games end."""

import random
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from gamechest._core.bot_interface import Rollouts
from gamechest._core.errors import GamechestError, quoted
from gamechest._core.frames import Frame, Step
from gamechest._core.game import find_game
from gamechest._core.rules import Rules
from gamechest._core.timeline import Timeline
from gamechest._core.types import CHANCE, MAX_MOVES, rewards
from gamechest._core.validation import checked_count, checked_seed

_AT_ONCE = 1000
"""A kernel cannot be interrupted, so it is given no more games than this."""
_SEEDS = 2**63 - 25
"""A prime, so that a larger seed's high bits count too."""


def chances(timeline: Timeline, move: str) -> Iterator[tuple[float, list[Frame]]]:
    """Each way that the move and the chance after it can go, with its probability."""
    rules = timeline.rules

    def onward(probability: float, frames: list[Frame]) -> Iterator[tuple[float, list[Frame]]]:
        state = frames[-1].state
        if rules.turn(state) != CHANCE:
            yield probability, frames
            return
        if (results := rules.chances(state)) is None:
            kind = "a shot" if rules.physical else "a shuffle"
            message = (
                f"{quoted(move)} leads to {kind}, whose results are too many to list. "
                "Draw one with match.copy(seed).after(move)."
            )
            raise GamechestError("unlisted_chance", message)
        for result in results:
            frame = Frame(Step(CHANCE, result), *rules.apply(state, result))
            yield from onward(probability / len(results), [*frames, frame])

    return onward(1.0, [timeline.move_frame(move)])


def rollouts(timeline: Timeline, games: int, seed: int | None) -> tuple[float, ...]:
    """Each seat's mean reward. With no seed it draws on `random`, which `simulate` seeds."""
    if type(games) is not int or not 1 <= games <= _AT_ONCE:
        games = checked_count("n", games)
    seed = random.getrandbits(63) if seed is None else checked_seed(seed) % _SEEDS
    if timeline.turn is None:
        assert timeline.outcome
        return rewards(timeline.outcome.ranks)
    play = _player(timeline.rules, timeline.setup.game.id)
    if games <= _AT_ONCE:
        return play(timeline.state, games, seed)
    sizes = (min(_AT_ONCE, games - done) for done in range(0, games, _AT_ONCE))
    means, rng = [0.0] * timeline.rules.players, random.Random(seed)
    for size in sizes:
        for seat, mean in enumerate(play(timeline.state, size, rng.getrandbits(63))):
            means[seat] += mean * size / games
    return tuple(means)


@lru_cache(maxsize=64)
def _player(rules: Rules[Any, Any], game_id: str) -> Rollouts:
    kernel = find_game(game_id).kernel
    return (kernel and kernel.rollouts(rules)) or partial(in_python, rules)


def in_python(rules: Rules[Any, Any], start: Any, games: int, seed: int) -> tuple[float, ...]:
    rng, totals = random.Random(seed), [0.0] * rules.players
    for _ in range(games):
        state, moves = start, 0
        while (turn := rules.turn(state)) is not None and (moves < MAX_MOVES or turn == CHANCE):
            move = rules.draw(state, rng) if turn == CHANCE else rng.choice(rules.moves(state))
            state, moves = rules.apply(state, move)[0], moves + (turn != CHANCE)
        if outcome := rules.outcome(state):
            totals = [sum(each) for each in zip(totals, rewards(outcome.ranks), strict=True)]
    return tuple(total / games for total in totals)

"""Playing some of a simulation's games. A game depends on the seed and its own number alone."""

from __future__ import annotations

import time
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from random import Random

from gamechest._core.bot_interface import Playouts
from gamechest._core.errors import GamechestError, IllegalMove
from gamechest._core.formats import game_file
from gamechest._core.frames import Step
from gamechest._core.match import Seen
from gamechest._core.setup import Setup
from gamechest._core.timeline import Timeline, begun
from gamechest._lab.entrants import Choose, Entrant, failure_of, illegal_move_by, seeded_globals


@dataclass(frozen=True)
class Job:
    setup: Setup
    bots: tuple[Entrant, ...]
    seed: int
    rotate: bool
    max_moves: int
    record_as: str | None = None
    """A file's name, whose suffix gives the format in which each game is sent back."""

    def seated(self, number: int) -> tuple[Entrant, ...]:
        shift = self.shift(number)
        return self.bots[-shift:] + self.bots[:-shift]

    def text_of(self, timeline: Timeline, number: int, name: str) -> str:
        names = tuple(bot.name for bot in self.seated(number))
        tags = {"Event": f"Simulation with seed {self.seed}", "Round": str(number + 1)}
        timeline.setup = replace(
            self.setup,
            names=names,
            tags=tags if game_file.is_notation(name, self.setup.game) else {},
        )
        return game_file.write(timeline, name)

    def shift(self, number: int) -> int:
        """How many seats on from its own place each bot sits in a game."""
        return number % len(self.bots) if self.rotate else 0


@dataclass(frozen=True)
class BotFailure:
    """A user's bot raised, or played an illegal move."""

    message: str
    number: int
    saved: str


@dataclass
class Tally:
    """Counts alone, so batches of any size add up to the same."""

    lengths: Counter[int] = field(default_factory=Counter)
    results: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Games by their shift, and a bit for each seat of rank 1. One that was cut off has no bits."""
    seconds: float = 0
    failure: BotFailure | None = None
    records: list[str] = field(default_factory=list)
    """Of one batch, in order. They are not added up."""

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.lengths + other.lengths, self.results + other.results)


def play_batch(job: Job, numbers: range) -> Tally:
    began = time.perf_counter()
    tally = _play_with_kernel(job, numbers) or _play_in_python(job, numbers)
    tally.seconds = time.perf_counter() - began
    return tally


def _play_with_kernel(job: Job, numbers: range) -> Tally | None:
    game = job.setup.game
    # Where there is never a choice, all of our levels play alike.
    levels = (0,) if game.choose else range(game.levels + 1)
    if game.kernel is None or any(bot.level not in levels for bot in job.bots):
        return None
    seed = Random(f"{job.seed:x}").getrandbits(64)
    played = game.kernel.playouts(job.setup.rules, seed, numbers, job.max_moves)
    if played is None:
        return None
    tally = _tally_playouts(job, numbers, played)
    for number in numbers if job.record_as else ():
        timeline = Timeline(job.setup)
        for move in game.kernel.moves_of(job.setup.rules, seed, number, job.max_moves):
            timeline.replay(Step(timeline.turn or 0, move))
        tally.records.append(job.text_of(timeline, number, job.record_as or ""))
    return tally


def _tally_playouts(job: Job, numbers: range, played: Playouts) -> Tally:
    import numpy as np

    def counts(values: object) -> dict[int, int]:
        found, times = np.unique(np.asarray(values), return_counts=True)
        return dict(zip(found.tolist(), times.tolist(), strict=True))

    tally, period = Tally(Counter(counts(played.moves))), len(job.bots) if job.rotate else 1
    for offset, number in enumerate(numbers[:period]):
        for winners, times in counts(played.winners[offset::period]).items():
            tally.results[job.shift(number), winners] = times
    return tally


def _play_in_python(job: Job, numbers: range) -> Tally:
    tally, has_users_bots = Tally(), any(bot.level is None for bot in job.bots)
    for number in numbers:
        rng, shift = Random(f"{job.seed:x}/{number}"), job.shift(number)
        timeline, seed = begun(job.setup, rng.getrandbits(64)), rng.getrandbits(64)
        try:
            with seeded_globals(seed) if has_users_bots else nullcontext():
                moves = _play_out(timeline, job.seated(number), rng, job.max_moves)
        except _BotFailed as error:
            tally.failure = BotFailure(str(error), number, job.text_of(timeline, number, ""))
            break
        if job.record_as:
            tally.records.append(job.text_of(timeline, number, job.record_as))
        ranks = timeline.outcome.ranks if timeline.outcome else ()
        tally.lengths[moves] += 1
        tally.results[shift, sum(1 << seat for seat, rank in enumerate(ranks) if rank == 1)] += 1
    return tally


class _BotFailed(Exception):
    pass


def _play_out(timeline: Timeline, seated: tuple[Entrant, ...], rng: Random, max_moves: int) -> int:
    choosers = [_fresh(bot, timeline, rng.getrandbits(64)) for bot in seated]
    moves = 0
    while moves < max_moves and (seat := timeline.turn) is not None:
        bot = seated[seat]
        if bot.level is None:
            _play_users_bot(timeline, seat, bot.name, choosers[seat])
        elif len(legal := timeline.moves()) == 1 or bot.level == 0:
            timeline.extend(timeline.after_move(rng.choice(legal)))
        else:
            timeline.extend(timeline.after_move(choosers[seat](Seen(timeline, seat))))
        moves += 1
    return moves


def _fresh(bot: Entrant, timeline: Timeline, seed: int) -> Choose:
    try:
        return bot.fresh(timeline.setup.game, seed)
    except Exception as error:
        message = f"The bot {bot.name} cannot be copied for a game: {error!r}."
        raise GamechestError("bad_bot", message) from None


def _play_users_bot(timeline: Timeline, seat: int, name: str, choose: Choose) -> None:
    try:
        move = choose(Seen(timeline, seat))
    except (Exception, SystemExit) as error:
        raise _BotFailed(failure_of(name, seat, error)) from None
    try:
        timeline.extend(timeline.after_move(move))
    except IllegalMove as refusal:
        raise _BotFailed(illegal_move_by(name, seat, move, refusal)) from None

"""`gamechest.tournament`: checking what is asked, and sharing out the games."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, count, islice, product
from numbers import Real
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from gamechest._core.errors import GamechestError, quoted
from gamechest._core.game import find_game
from gamechest._core.setup import set_up
from gamechest._core.validation import checked_count, short_seed
from gamechest._lab import executors
from gamechest._lab.league.entries import Entry, entries, named
from gamechest._lab.league.folder import Folder
from gamechest._lab.league.referee import Fixture, Played, Terms, play
from gamechest._lab.league.report import Forfeit, League
from gamechest._lab.progress import progress_bar

if TYPE_CHECKING:
    from concurrent.futures import Future

Given = int | str | os.PathLike[str]
GAMES, MOVE_SECONDS, MEMORY_MB = 20, 1.0, 2048
_MOST_GAMES, _MOST_SECONDS = 10**6, 3600


def tournament(
    game: str,
    entrants: Mapping[str, Given] | Sequence[Given],
    games: int = GAMES,
    move_seconds: float = MOVE_SECONDS,
    seed: int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    memory_mb: int = MEMORY_MB,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> League:
    """Every two entrants play `games` games, each deal or opening from both sides.

    An entrant is a level, "file.py:name", "module:name", a folder of files, or "uci:PROGRAM". Each
    runs in its own process, and forfeits a game in which it fails. That is no sandbox for hostile
    code. Ctrl-C returns the games played so far.
    """
    entered, setup = entries(find_game(game), named(entrants)), set_up(game, 2, options)
    total = _checked_total(games, len(entered))
    limits = _checked_seconds(move_seconds), checked_count("memory_mb", memory_mb)
    terms = Terms(setup, short_seed(seed), *limits, secrets.token_hex(8))
    size = executors.cpu_count() if workers is None else checked_count("workers", workers)
    running = (
        executors.process_pool(min(size, total))
        if scheduler is None
        else executors.dask_cluster(str(scheduler))
    )
    folder, kept = Folder(setup.game.id), []
    try:
        with running as executor, progress_bar(setup.game.title, total, progress) as advance:
            for played in _as_they_end(terms, _fixtures(entered, games), executor):
                saved, (number, _, players, _) = folder.keep(played), played.fixture
                forfeits = [
                    Forfeit(number, players[seat], players[1 - seat], it.kind, it.cause, str(saved))
                    for seat, it in played.faults.items()
                ]
                kept.append((number, played.result, forfeits))
                advance(1)
    except KeyboardInterrupt:
        pass
    kept.sort()
    results, forfeits = [it[1] for it in kept], [each for it in kept for each in it[2]]
    names = [entry.name for entry in entered]
    return League(terms, names, results, forfeits, folder.path, len(kept) < total)


def _checked_total(games: object, entrants: int) -> int:
    total = (each := checked_count("games", games)) * entrants * (entrants - 1) // 2
    if each % 2:
        message = f"Each deal or opening is played from both sides, so games is even, not {each}."
        raise GamechestError("bad_games", message)
    if total > _MOST_GAMES:
        message = f"That makes {total:,} games, and a league has at most {_MOST_GAMES:,}."
        raise GamechestError("bad_games", message)
    return total


def _checked_seconds(seconds: float) -> float:
    if not (isinstance(seconds, Real) and 0 < seconds <= _MOST_SECONDS):
        message = f"move_seconds is above 0 and at most {_MOST_SECONDS}, not {quoted(seconds)}."
        raise GamechestError("bad_move_seconds", message)
    return float(seconds)


def _fixtures(entered: Sequence[Entry], games: int) -> Iterator[Fixture]:
    """Pair by pair, so that a worker seldom has to start another entrant."""
    numbers = count()
    for pair, deal in product(combinations(range(len(entered)), 2), range(games // 2)):
        for one, other in (pair, pair[::-1]):
            yield Fixture(next(numbers), deal, (one, other), (entered[one], entered[other]))


def _as_they_end(
    terms: Terms, fixtures: Iterator[Fixture], executor: executors.Executor
) -> Iterator[Played]:
    ended: SimpleQueue[Future[Played]] = SimpleQueue()
    pending: set[Future[Played]] = set()
    while True:
        for fixture in islice(fixtures, 2 * executor.size - len(pending)):
            pending.add(future := executor.submit(partial(play, terms, fixture)))
            future.add_done_callback(ended.put)
        if not pending:
            return
        pending.remove(future := ended.get())
        yield future.result()

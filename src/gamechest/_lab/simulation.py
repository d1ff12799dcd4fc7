"""`gamechest.simulate`: checking what is asked, sharing out the games, and adding them up."""

import os
import tempfile
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from gamechest._bots.bot import Bot
from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.setup import set_up
from gamechest._core.types import MAX_MOVES
from gamechest._core.validation import checked_count, short_seed
from gamechest._lab import executors
from gamechest._lab.entrants import Choose, checked_bots, entrant
from gamechest._lab.jobs import BotFailure, Job, Tally, play_batch
from gamechest._lab.progress import progress_bar
from gamechest._lab.recorder import Recorder
from gamechest._lab.report import Report, report_of

_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 100_000


def simulate(
    game: str,
    games: int = 1000,
    bots: Sequence[int | Bot | Choose] | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    *,
    rotate: bool = False,
    max_moves: int = MAX_MOVES,
    scheduler: str | None = None,
    progress: bool = True,
    record: str | os.PathLike[str] | None = None,
) -> Report:
    """Play many games between bots, one for each seat: levels, or objects with `choose(seen)`.

    A seed gives the same report with any number of `workers`, which is all cores by default, and
    on the Dask cluster at `scheduler`. Ctrl-C returns the games played so far. With `rotate`, the
    bots move on a seat with each game. The progress bar is shown only on a terminal.
    `record` names a new .pgn or .pdn file, or a folder for saved games, to keep the games in.
    """
    job = job_of(game, bots, options, seed, rotate, max_moves)
    total = checked_count("games", games)
    running = _executor(job, total, workers, scheduler)
    recorder = None if record is None else Recorder(record, job.setup, total)
    job = replace(job, record_as=recorder.name) if recorder else job
    done, is_interrupted = Tally(), False
    try:
        with (
            running as executor,
            progress_bar(job.setup.game.title, total, progress) as advance,
        ):
            for tally in _run_batches(job, total, executor):
                if recorder:
                    recorder.add(tally.records)
                if tally.failure:
                    raise _failure_error(job, tally.failure)
                # Replaced whole, so that Ctrl-C cannot leave a batch half counted.
                done = done + tally
                advance(tally.lengths.total())
    except KeyboardInterrupt:
        is_interrupted = True
    return report_of(job, done, is_interrupted)


def job_of(
    game: str, bots: object, options: object, seed: object, rotate: bool, max_moves: object
) -> Job:
    found = find_game(game)
    given = [0] * found.players[0] if bots is None else checked_bots(bots)
    setup = set_up(game, len(given), options)
    entrants = tuple(entrant(found, each) for each in given)
    most = checked_count("max_moves", max_moves)
    return Job(setup, entrants, short_seed(seed), bool(rotate), most)


def _executor(
    job: Job, games: int, workers: object, scheduler: str | None
) -> AbstractContextManager[executors.Executor]:
    size = None if workers is None else checked_count("workers", workers)
    if local := next((bot for bot in job.bots if bot.original is not None), None):
        if scheduler is not None or size not in (None, 1):
            message = (
                f"The bot {local.name} cannot be pickled, so it can only play with one worker."
            )
            raise GamechestError("bad_bot", message)
        return executors.in_process()
    if scheduler is not None:
        return executors.dask_cluster(str(scheduler))
    size = min(size or executors.cpu_count(), games)
    return executors.in_process() if size == 1 else executors.process_pool(size)


def _run_batches(job: Job, games: int, executor: executors.Executor) -> Iterator[Tally]:
    """Only a few batches are under way at once, each sized by how long the last one took."""
    pending: deque[tuple[int, Future[Tally]]] = deque()
    submitted, size = 0, 1
    while submitted < games or pending:
        while submitted < games and len(pending) < 4 * executor.size - 3:
            # The last batches shrink, so that all workers finish together.
            batch = max(1, min(size, (games - submitted) // (2 * executor.size - 1)))
            work = partial(play_batch, job, range(submitted, submitted + batch))
            pending.append((batch, executor.submit(work)))
            submitted += batch
        batch, future = pending.popleft()
        tally = future.result()
        fitting = int(batch * _BATCH_SECONDS / max(tally.seconds, 1e-6))
        size = max(1, min(fitting, 4 * size, _LARGEST_BATCH))
        yield tally


def _failure_error(job: Job, failure: BotFailure) -> GamechestError:
    path = _save_new(f"failed-{job.setup.game.id}", failure.saved)
    where = (
        f"It is saved up to that move: gamechest replay {path}"
        if path
        else "It could not be saved."
    )
    message = f"{failure.message} That was game {failure.number + 1} of seed {job.seed}. {where}"
    return GamechestError("bot_failed", message)


def _save_new(stem: str, text: str) -> Path | None:
    """Under a name that is not yet taken: here, or failing that among the temporary files."""
    for folder in (Path(), Path(tempfile.gettempdir())):
        with suppress(OSError):
            for path in (folder / f"{stem}-{number}.jsonl" for number in count(1)):
                with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
                    file.write(text)
                    return path
    return None

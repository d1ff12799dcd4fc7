"""The two things that tables are handed: a store to keep them, and workers for slow jobs."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeVar

from gamechest._bots.bot import KernelWait
from gamechest._core.game import Game
from gamechest._core.types import Json
from gamechest._tables.records import MatchRecord
from gamechest._tables.results import Result
from gamechest._tables.roster import Roster

T = TypeVar("T")


class Conflict(Exception):
    """A write was refused because another server changed the table first."""


class Store(Protocol):
    """A write returns once all of it is durable. Otherwise it raises, and none of it is stored.

    It raises `Conflict` if a step's `at` is taken, or if the stored roster's version is not the one
    that the write builds on. Any other failure is a `GamechestError`.
    """

    async def load(self, table_id: str, known_at: int = -1) -> MatchRecord | None:
        """A table's current match, without the steps and results up to `known_at`.

        A club night's result comes every time, since it may have been corrected.
        """

    async def add_match(self, record: MatchRecord) -> None:
        """Start a match, and with match 1 its table. Its roster is the next version."""

    async def add_steps(self, table_id: str, after: int, steps: Sequence[Json]) -> None:
        """Append steps, the first of which gets the `at` that follows `after`."""

    async def end_match(
        self, table_id: str, steps: Sequence[Json], result: Result, roster_version: int
    ) -> None:
        """Append a match's last steps together with its result."""

    async def save_roster(self, table_id: str, match_number: int, roster: Roster) -> None:
        """Replace the roster with its next version."""

    async def save_clock(self, table_id: str, at: int, spent: float) -> None:
        """Note how many seconds the mover has spent since `at`."""

    async def delete(self, table_id: str) -> None: ...


class Workers(Protocol):
    """Runs jobs that would otherwise block every table. Searches and simulations can be pickled."""

    def warm_up(self, game: Game, has_bots: bool) -> None:
        """A match is starting, so get ready while people are still looking at the board."""

    def background(self, is_watched: bool) -> AbstractAsyncContextManager[None]:
        """Waits for a turn to make one move at a table of bots alone. People's jobs come first."""

    async def search(self, job: Callable[[KernelWait], T]) -> T:
        """Run a bot's search, a hint or an analysis."""

    async def simulate(self, job: Callable[[], T]) -> T:
        """Run a physics simulation. It must not queue behind searches, which take seconds."""

    async def in_thread(self, job: Callable[[], T]) -> T:
        """Run a job that goes through a whole match, and whose result is too large to pickle."""

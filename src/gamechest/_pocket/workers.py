"""The tables' `Workers` and the uploads' pool, on the one thinker."""

import asyncio
import pickle
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar, cast

from gamechest._bots.bot import KernelWait, load_kernel
from gamechest._core.game import Game
from gamechest._pocket.host import Host

T = TypeVar("T")

_UNWATCHED_SECONDS = 10
"""Between the moves of bots that nobody is watching, which spares the battery."""


class PocketWorkers:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def run(self, job: Callable[..., T], *args: object) -> T:
        answer = await self._host.think(pickle.dumps(partial(job, *args)))
        returned, raised = pickle.loads(answer.to_bytes())
        if raised:
            raise raised
        return cast(T, returned)

    async def search(self, job: Callable[[KernelWait], T]) -> T:
        return await self.run(job, load_kernel)

    async def simulate(self, job: Callable[[], T]) -> T:
        return job()

    async def in_thread(self, job: Callable[[], T]) -> T:
        return job()

    @asynccontextmanager
    async def background(self, is_watched: bool) -> AsyncIterator[None]:
        await asyncio.sleep(0 if is_watched else _UNWATCHED_SECONDS)
        yield

    def warm_up(self, game: Game, has_bots: bool) -> None:
        """The thinker is started with the chest."""

    def require_room(self) -> None:
        """There is only one client."""

    def close(self) -> None:
        """The thinker ends with its tab."""

"""Searching for cycles of garbage by the clock, in place of Python's own schedule.

That one goes by allocations. It would keep searching moves that are still under way, and every few
seconds all the positions of every table, which holds up a thousand tables for a tenth of a second.
"""

import asyncio
import gc
from itertools import count

_NEW_SECONDS = 1
_ALL_EVERY = 300
_SAFETY_NET = 500_000


async def keep_sweeping() -> None:
    gc.set_threshold(_SAFETY_NET)
    for sweep in count(1):
        await asyncio.sleep(_NEW_SECONDS)
        gc.collect(0 if sweep % _ALL_EVERY else 2)

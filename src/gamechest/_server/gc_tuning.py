"""Running the cycle collector on a timer, in place of Python's own schedule.

That one goes by allocations. It would keep scanning moves that are still under way, and every few
seconds all the positions of every table, which holds up a thousand tables for a tenth of a second.
"""

import asyncio
import gc
from itertools import count

_YOUNG_SECONDS = 1
_FULL_EVERY = 300
_FALLBACK_THRESHOLD = 500_000


async def collect_periodically() -> None:
    gc.set_threshold(_FALLBACK_THRESHOLD)
    # What is here at the start, which is mostly modules, stays to the end and need not be scanned.
    gc.freeze()
    for number in count(1):
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(0 if number % _FULL_EVERY else 2)

"""All that one search remembers, as one record, and its table of positions."""

from typing import Any

import numpy as np

from gamechest._games.chess.kernel.bits import inner
from gamechest._games.chess.kernel.moves import MOST_MOVES

Mind = Any
"""A record of `MIND`."""

MATE = 30_000
"""The worth of giving mate, less the single moves that lead to it."""
DEEPEST = 100
MATING = MATE - DEEPEST
"""Worths from here up are mates."""
PAST = 150
"""Room for the game's own positions, before those of the line being searched."""
SLOTS = 1 << 19
AT_LEAST, AT_MOST, EXACT = 1, 2, 3

MIND = np.dtype(
    [
        ("is_stopped", np.int64),
        ("positions_left", np.int64),
        ("horizon", np.int64),  # the ply at which even captures are no longer followed
        ("least_promotion", np.int64),
        ("most_quiet", np.int64),
        ("last_slot", np.int64),
        ("best_move", np.int64),
        ("best_worth", np.int64),
        ("keys", np.int64, PAST + DEEPEST + 1),
        ("judged", np.int64, DEEPEST + 1),
        ("line", np.int64, DEEPEST + 1),  # the move that led to each ply, or 0 for a pass
        ("killers", np.int64, (DEEPEST + 2, 2)),
        ("errors", np.int32, 4096),  # by origin and target, as are the next two
        ("history", np.int32, (2, 4096)),
        ("answers", np.int32, (2, 4096)),
        ("moves", np.int32, (DEEPEST + 1, MOST_MOVES)),
        ("urgencies", np.int32, (DEEPEST + 1, MOST_MOVES)),
        ("table", np.int64, (SLOTS, 2)),
    ]
)


@inner
def recall(mind: Mind, key: int, ply: int) -> tuple[int, int, int, int]:
    """The best move, depth, kind of bound and worth of an earlier search, or zeros."""
    slot = mind.table[key & mind.last_slot]
    entry = slot[1] if slot[0] == key else 0
    worth = entry >> 32
    worth -= ply * ((worth >= MATING) - (worth <= -MATING))
    return entry & 0xFFFF, entry >> 16 & 255, entry >> 24 & 3, worth


@inner
def remember(mind: Mind, key: int, ply: int, move: int, depth: int, bound: int, worth: int) -> None:
    """A mate is kept as a distance from this position, which may be met again at another ply."""
    slot = mind.table[key & mind.last_slot]
    if depth + 4 < slot[1] >> 16 & 255 and bound != EXACT:
        return
    worth += ply * ((worth >= MATING) - (worth <= -MATING))
    slot[0], slot[1] = key, move | depth << 16 | bound << 24 | worth << 32


@inner
def has_recurred(mind: Mind, key: int, ply: int, quiet: int) -> bool:
    """Notes the position too. Once is enough, since whoever wanted it could repeat again."""
    now = PAST + ply
    mind.keys[now] = key
    earlier = now - 4
    while earlier >= max(now - quiet, 0):
        if mind.keys[earlier] == key:
            return True
        earlier -= 2
    return False


@inner
def is_spent(mind: Mind) -> bool:
    """Counts one more position."""
    mind.positions_left -= 1
    if mind.positions_left < 0:
        mind.is_stopped = 1
    return mind.is_stopped != 0  # type: ignore[no-any-return]

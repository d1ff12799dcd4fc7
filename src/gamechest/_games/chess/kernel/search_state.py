"""The state of one search, as a single NumPy record, and its transposition table."""

from typing import Any

import numpy as np

from gamechest._bots.kernel.intrinsics import prefetch
from gamechest._games.chess.kernel.bitboard import inline
from gamechest._games.chess.kernel.movegen import MAX_MOVES

SearchState = Any
"""A record of `SEARCH_STATE`. As in Stockfish, the variable is called `ss`."""

MATE = 30_000
"""The score of giving mate, less the plies that lead to it."""
MAX_PLY = 100
MATE_BOUND = MATE - MAX_PLY
"""Scores from here up are mates."""
GAME_KEYS = 150
"""Room in `keys` for the game's own positions, before those of the line being searched."""
TT_SIZE = 1 << 19
LOWER, UPPER, EXACT = 1, 2, 3
AGES = 64
PAWN_CACHE_SIZE = 1 << 12
CORRECTION_BITS = 14
ARRIVALS = 7 << 6
"""A move's arrival is `piece << 6 | target`, and a null move's is 0."""

SEARCH_STATE = np.dtype(
    [
        ("is_stopped", np.int64),
        ("nodes_left", np.int64),
        ("root_depth", np.int64),
        ("root_seat", np.int64),
        ("min_promotion", np.int64),
        ("max_rule50", np.int64),
        ("miss_rate", np.int64),
        ("salt", np.int64),
        ("tt_mask", np.int64),
        ("age", np.int64),  # counts the searches that have shared this table
        ("best_move", np.int64),
        ("best_score", np.int64),
        ("keys", np.int64, GAME_KEYS + MAX_PLY + 1),
        ("static_evals", np.int64, MAX_PLY + 1),
        ("arrivals", np.int64, MAX_PLY + 3),  # at `ply + 1`, that of the move which led to `ply`
        ("excluded", np.int64, MAX_PLY + 1),  # the move that a singular search leaves out
        ("reductions", np.int64, MAX_PLY + 2),  # by which the move that led here was reduced
        ("killers", np.int64, MAX_PLY + 2),
        ("noise", np.int32, 4096),  # by origin and target
        ("history", np.int16, (2, 4, 4096)),  # by seat, which ends are attacked, origin and target
        ("continuations", np.int16, (2, ARRIVALS, ARRIVALS)),  # by seat, an earlier move, this one
        ("capture_history", np.int16, (2, 7, ARRIVALS)),  # by seat, victim and arrival
        ("corrections", np.int16, (3, 1 << CORRECTION_BITS)),
        ("pawn_cache", np.int64, (PAWN_CACHE_SIZE, 4)),  # a key, and the `pawn_scores`
        ("searched", np.int32, (MAX_PLY + 1, 32)),
        ("moves", np.int32, (MAX_PLY + 1, MAX_MOVES)),
        ("priorities", np.int32, (MAX_PLY + 1, MAX_MOVES)),
        ("tt", np.int64, (TT_SIZE, 2)),
    ]
)


@inline
def tt_prefetch(ss: SearchState, key: int) -> None:
    prefetch(np.int64(ss.tt.ctypes.data) + 16 * (key & ss.tt_mask))


@inline
def tt_probe(ss: SearchState, key: int, ply: int) -> tuple[int, int, int, int, int]:
    """The stored move, depth, bound, score and static evaluation. With no bound there is none."""
    slot = ss.tt[key & ss.tt_mask]
    entry = slot[1] if slot[0] == key else 0
    score = entry >> 48
    score -= ply * ((score >= MATE_BOUND) - (score <= -MATE_BOUND))
    return entry & 0xFFFF, entry >> 16 & 255, entry >> 24 & 3, score, entry << 16 >> 48


@inline
def tt_store(
    ss: SearchState, key: int, ply: int, move: int, depth: int, bound: int, score: int, static: int
) -> None:
    """A mate is stored as a distance from this position, which may recur at another ply."""
    slot = ss.tt[key & ss.tt_mask]
    if depth + 4 < slot[1] >> 16 & 255 and bound != EXACT and slot[1] >> 26 & AGES - 1 == ss.age:
        return
    score += ply * ((score >= MATE_BOUND) - (score <= -MATE_BOUND))
    entry = move | depth << 16 | bound << 24 | ss.age << 26
    slot[0], slot[1] = key, entry | (static & 0xFFFF) << 32 | score << 48


@inline
def is_repetition(ss: SearchState, key: int, ply: int, quiet: int) -> bool:
    """Also records the key. One repeat counts as a draw, since it could be forced again."""
    now = GAME_KEYS + ply
    ss.keys[now] = key
    earlier = now - 4
    while earlier >= max(now - quiet, 0):
        if ss.keys[earlier] == key:
            return True
        earlier -= 2
    return False


@inline
def should_stop(ss: SearchState) -> bool:
    """Also counts the node."""
    ss.nodes_left -= 1
    if ss.nodes_left < 0:
        ss.is_stopped = 1
    return ss.is_stopped != 0  # type: ignore[no-any-return]

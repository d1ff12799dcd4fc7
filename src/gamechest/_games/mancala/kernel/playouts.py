"""Random games of Mancala, compiled.

Each step of a move needs the one before it, which leaves the processor mostly waiting. So several
games take turns, each in a lane of its own, and their moves overlap.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from gamechest._bots.kernel.intrinsics import bit_count
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import (
    Batch,
    duel_rewards,
    new_batch,
    random_below,
    run_batch,
    seed_rng,
)
from gamechest._core.bot_interface import Playouts, Rollouts
from gamechest._core.types import CHANCE
from gamechest._games.mancala.kernel.movegen import (
    ROW_BITS,
    filled,
    rows_of,
    rule_flags,
    sow,
    swept,
)
from gamechest._games.mancala.rules import PLACES, Board, Mancala

SWAP = 12
_LANES = 4
_SIDE = (1 << 56) - 1
_PIE = {"gone": 0, "ahead": 1, "offered": 2}

_LANE = np.dtype(
    [
        *((name, np.int64) for name in ("mine", "theirs", "lead", "seat", "moves", "game")),
        ("traced", np.int64),  # how many of its moves go in the trail
        ("rng", np.uint64, (1,)),
    ]
)
_Start = tuple[int, int, int, int, bool, bool]
"""The first four fields of a lane, and whether the pie rule's swap is ahead, or on offer."""


def play(
    rules: Mancala,
    seed: int,
    games: range,
    limit: int,
    trail: Numbers | None = None,
    start: Board | None = None,
) -> Playouts:
    """A move in the trail is a bin counted from 0, or `SWAP`."""
    board = start or rules.start()
    (a, b), seat = rules.scores(board), board.mover
    assert seat is not None
    first = (
        *rows_of(board),
        a - b if seat == 0 else b - a,
        seat,
        board.pie == "ahead",
        board.pie == "offered",
    )
    setup = first, np.zeros(_LANES, _LANE), rule_flags(rules.options)
    return run_batch(lambda batch: _play_all(batch, *setup), seed, games, limit, trail)


def spelt(rules: Mancala, trail: list[int]) -> Iterator[str]:
    if rules.start().mover == CHANCE:
        yield "toss b" if trail[0] >= 6 else "toss a"
    yield from ("swap" if move == SWAP else PLACES[move + move // 6] for move in trail)


def rollouts(rules: Mancala) -> Rollouts:
    flags = rule_flags(rules.options)

    def play_from(board: Board, games: int, seed: int) -> tuple[float, ...]:
        # Whole numbers are the quickest arguments, and a game is over in a microsecond.
        both = int.from_bytes(bytes(board.pits), "little")
        pie = _PIE[board.pie]
        return _rollouts(both & _SIDE, both >> 56, board.mover or 0, pie, flags, games, seed)

    return play_from


@kernel()
def _rollouts(
    a: int, b: int, seat: int, pie: int, flags: int, games: int, seed: int
) -> tuple[float, float]:
    """Each side is a packed row, with its store in the byte above."""
    mine, theirs, batch = b if seat else a, a if seat else b, new_batch(seed, games)
    start = (
        mine & ROW_BITS,
        theirs & ROW_BITS,
        (mine >> 48) - (theirs >> 48),
        seat,
        pie == 1,
        pie == 2,
    )
    _play_all(batch, start, np.empty(_LANES, _LANE), flags)
    return duel_rewards(batch)


@kernel(_nrt=False)
def _play_all(batch: Batch, start: _Start, lanes: Any, flags: int) -> None:
    begun = busy = min(len(batch.games), _LANES)
    for index in range(busy):
        _begin(batch, index, start, lanes[index], flags)
    while busy:
        for index in range(busy):
            lane = lanes[index]
            if _goes_on(batch, lane):
                playable = filled(lane.mine)
                _play_bin(batch, lane, playable, random_below(lane.rng, bit_count(playable)), flags)
                continue
            _record(batch, lane, flags)
            if begun == len(batch.games):
                busy -= 1
                lanes[index] = lanes[busy]
                break
            _begin(batch, begun, start, lane, flags)
            begun += 1


@kernel(_nrt=False)
def _begin(batch: Batch, game: int, start: _Start, lane: Any, flags: int) -> None:
    """Starts a game in a lane, and plays it until the toss and the pie rule are behind it."""
    lane.mine, lane.theirs, lane.lead, lane.seat, is_ahead, is_offered = start
    lane.moves, lane.game = 0, game
    lane.traced = len(batch.trail) if game == len(batch.games) - 1 else 0
    seed_rng(lane.rng, batch.seed, batch.games[game])
    if lane.seat == CHANCE:
        lane.seat = random_below(lane.rng, 2)
    while (is_ahead or is_offered) and _goes_on(batch, lane):
        playable, seat = filled(lane.mine), lane.seat
        pick = random_below(lane.rng, bit_count(playable) + is_offered)
        if pick < bit_count(playable):
            _play_bin(batch, lane, playable, pick, flags)
        else:
            # The other seat takes over the mover's row and store.
            lane.seat = 1 - seat
            _count_move(batch, lane, SWAP)
        is_ahead, is_offered = is_ahead and lane.seat == seat, is_ahead and lane.seat != seat


@kernel(_nrt=False, forceinline=True)
def _goes_on(batch: Batch, lane: Any) -> bool:
    return bool(lane.mine and lane.theirs and lane.moves < batch.max_moves)


@kernel(_nrt=False, forceinline=True)
def _play_bin(batch: Batch, lane: Any, playable: int, nth: int, flags: int) -> None:
    # The `nth` playable bin lies after those whose running totals are still `nth` or less.
    start, seat = bit_count((0x80 + nth - playable) * 0x010101010101 & 0x808080808080), lane.seat
    mine, theirs, stored, again = sow(lane.mine, lane.theirs, start, flags)
    # The sides change places by a mask, since a branch on `again` could not be predicted.
    passes = again - 1
    difference = (mine ^ theirs) & passes
    lane.mine, lane.theirs = mine ^ difference, theirs ^ difference
    lane.lead, lane.seat = (lane.lead + stored ^ passes) - passes, seat ^ passes & 1
    _count_move(batch, lane, 6 * seat + start)


@kernel(_nrt=False, forceinline=True)
def _count_move(batch: Batch, lane: Any, move: int) -> None:
    if lane.moves < lane.traced:
        batch.trail[lane.moves] = move
    lane.moves += 1


@kernel(_nrt=False, forceinline=True)
def _record(batch: Batch, lane: Any, flags: int) -> None:
    lead = lane.lead + swept(lane.mine, lane.theirs, flags)
    winners = (lead >= 0) << lane.seat | (lead <= 0) << (1 - lane.seat)
    batch.lengths[lane.game] = lane.moves
    batch.winners[lane.game] = 0 if lane.mine and lane.theirs else winners

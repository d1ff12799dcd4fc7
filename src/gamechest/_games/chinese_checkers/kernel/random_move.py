"""A random move, with every legal one equally likely, mostly without finding them all.

A move is drawn from a larger set that is quick to count, and kept if it is legal. That set holds
each legal move once, so those that are kept are uniform.
"""

import numpy as np

from gamechest._bots.kernel.intrinsics import bit_count, lowest_bit
from gamechest._bots.kernel.jit import kernel
from gamechest._bots.kernel.playouts import Rng, nth_bit, random_below
from gamechest._games.chinese_checkers.kernel.board import LAYERS, LINES, Record
from gamechest._games.chinese_checkers.kernel.movegen import ends, jumped_to
from gamechest._games.chinese_checkers.rules import MARBLES

_TRIES = 8
"""After so many illegal draws the moves are counted, since there may be none."""
_NEIGHBOURS = LINES[:, :, 0].copy()

SCRATCH = np.dtype(
    [
        # For each layer: the marbles that can jump, and the holes that any of them can reach.
        ("jumpers", np.int64, LAYERS),
        ("reach", np.int64, LAYERS),
        # For each marble and layer: the move but for its last six bits, and the holes for those.
        ("stems", np.int64, MARBLES * LAYERS),
        ("ends", np.int64, MARBLES * LAYERS),
    ]
)


@kernel(_nrt=False, forceinline=True)
def random_move(position: Record, config: Record, scratch: Record, seat: int, rng: Rng) -> int:
    """0 if the seat has none."""
    # Long jumps have no bitboard flood to count them by.
    if not config.long_jumps:
        steps, jumps = _count_candidates(position, scratch, seat)
        for _ in range(_TRIES):
            pick = random_below(rng, steps + jumps)
            if pick < steps:
                start, end = _nth_step(position, seat, pick)
            else:
                start, end = _nth_jump(scratch, pick - steps)
            if end >= 0 and ends(position, config, seat, start, end >> 6) >> (end & 63) & 1:
                return start << 8 | end
    return _from_all(position, config, scratch, seat, rng)


@kernel(_nrt=False, forceinline=True)
def _count_candidates(position: Record, scratch: Record, seat: int) -> tuple[int, int]:
    """Six steps for each marble, and for each jumper every hole that one in its layer reaches."""
    steps = jumps = 0
    for layer in range(LAYERS):
        marbles, empty = position.marbles[seat, layer], position.empty[layer]
        scratch.jumpers[layer] = marbles & jumped_to(position, layer, empty)
        scratch.reach[layer] = empty & jumped_to(position, layer, marbles)
        steps += 6 * bit_count(marbles)
    # The layers are flooded together, so that there is only one loop's end to mispredict.
    fresh = 1
    while fresh:
        fresh = 0
        for layer in range(LAYERS):
            reach = scratch.reach[layer]
            scratch.reach[layer] |= jumped_to(position, layer, reach) & position.empty[layer]
            fresh |= scratch.reach[layer] ^ reach
    for layer in range(LAYERS):
        jumps += bit_count(scratch.jumpers[layer]) * bit_count(scratch.reach[layer])
    return steps, jumps


@kernel(_nrt=False, forceinline=True)
def _nth_step(position: Record, seat: int, nth: int) -> tuple[int, int]:
    """Its end is -1 if it leaves the board."""
    marble, direction = divmod(nth, 6)
    layer = total = skipped = 0
    for each in range(LAYERS - 1):
        count = bit_count(position.marbles[seat, each])
        total += count
        layer, skipped = layer + (total <= marble), skipped + count * (total <= marble)
    start = 64 * layer + nth_bit(position.marbles[seat, layer], marble - skipped)
    return start, int(_NEIGHBOURS[start, direction])


@kernel(_nrt=False, forceinline=True)
def _nth_jump(scratch: Record, nth: int) -> tuple[int, int]:
    layer = total = skipped = 0
    for each in range(LAYERS - 1):
        count = bit_count(scratch.jumpers[each]) * bit_count(scratch.reach[each])
        total += count
        layer, skipped = layer + (total <= nth), skipped + count * (total <= nth)
    jumpers, reach = scratch.jumpers[layer], scratch.reach[layer]
    marble, hole = divmod(nth - skipped, bit_count(reach))
    return 64 * layer + nth_bit(jumpers, marble), 64 * layer + nth_bit(reach, hole)


@kernel(_nrt=False)
def _from_all(position: Record, config: Record, scratch: Record, seat: int, rng: Rng) -> int:
    """Counts every move, and picks one."""
    count = groups = 0
    for layer in range(LAYERS):
        marbles = position.marbles[seat, layer]
        while marbles:
            start = 64 * layer + lowest_bit(marbles)
            marbles &= marbles - 1
            for other in range(LAYERS):
                holes = ends(position, config, seat, start, layer ^ other)
                scratch.stems[groups], scratch.ends[groups] = (
                    start << 8 | 64 * (layer ^ other),
                    holes,
                )
                count += bit_count(holes)
                groups += 1
    if count == 0:
        return 0
    pick, group = random_below(rng, count), 0
    while pick >= bit_count(scratch.ends[group]):
        pick -= bit_count(scratch.ends[group])
        group += 1
    return int(scratch.stems[group] | nth_bit(scratch.ends[group], pick))

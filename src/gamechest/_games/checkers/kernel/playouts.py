"""Random games of Checkers, compiled.

Most turns offer only steps, or only single jumps. Those are counted on bitboards, and one is picked
without a branch. Any other turn has its moves listed.
"""

from collections.abc import Iterator

import numpy as np

from gamechest._bots.kernel.intrinsics import bit_count
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import (
    Batch,
    duel_rewards,
    new_batch,
    nth_bit,
    random_below,
    run_batch,
    seed_rng,
)
from gamechest._core.bot_interface import Playouts, Rollouts
from gamechest._games.checkers import notation
from gamechest._games.checkers.kernel.movegen import (
    ALL,
    BACKWARD,
    DRAWS,
    FLYING,
    FORCED,
    MAX_MOVES,
    Packed,
    bit_of,
    bits,
    by_direction,
    jumpers,
    list_huffs,
    list_jumps,
    list_steps,
    make_move,
    packed,
    rule_flags,
    sides_of,
    steppers,
)
from gamechest._games.checkers.rules import QUIET_LIMIT, Checkers, Position

_DRAWN = 0b11


def play(
    rules: Checkers,
    seed: int,
    games: range,
    limit: int,
    trail: Numbers | None = None,
    start: Position | None = None,
) -> Playouts:
    start = start or rules.start()
    setup = packed(start), _history_of(start), rule_flags(rules.options)
    return run_batch(lambda batch: _play_all(batch, *setup), seed, games, limit, trail)


def _history_of(start: Position) -> Numbers:
    history = np.zeros((len(start.quiet), 2), np.int64)
    for back, board in enumerate(reversed(start.quiet), 1):
        history[-back] = sides_of(board, (start.mover + back) % 2)[:2]
    return history


def spelt(rules: Checkers, trail: list[int]) -> Iterator[str]:
    """Routes with the same ends that take the same pieces are one move to a kernel."""
    state = rules.start()
    for move in trail:
        named = {
            bits(taken) | bit_of(path[0]) << 40 | bit_of(path[-1]) << 46: notation.spell(
                path, taken
            )
            for path, taken in rules.routes(state.board, state.mover).items()
        }
        huffs = (notation.spell_huff(at) for at in state.huffable if bits([at]) == move & ALL)
        yield (text := named.get(move) or next(huffs))
        state = rules.apply(state, text)[0]


def rollouts(rules: Checkers) -> Rollouts:
    flags = rule_flags(rules.options)
    return lambda state, games, seed: _rollouts(
        packed(state), _history_of(state), flags, games, seed
    )


@kernel()
def _rollouts(
    start: Packed, history: Numbers, flags: int, games: int, seed: int
) -> tuple[float, float]:
    batch = new_batch(seed, games)
    _play_all(batch, start, history, flags)
    return duel_rewards(batch)


@kernel()
def _play_all(batch: Batch, start: Packed, history: Numbers, flags: int) -> None:
    moves, earlier = np.empty(MAX_MOVES, np.int64), np.empty((QUIET_LIMIT + 1, 2), np.int64)
    for game in range(len(batch.games)):
        seed_rng(batch.rng, batch.seed, batch.games[game])
        for at in range(len(history)):
            earlier[at, 0], earlier[at, 1] = history[at, 0], history[at, 1]
        batch.lengths[game], batch.winners[game] = _play_one(batch, start, flags, moves, earlier)


@kernel(forceinline=True)
def _simple_moves(
    mine: int, theirs: int, kings: int, seat: int, flags: int
) -> tuple[int, int, int]:
    """The moves down the board, those up it, and 1 if they are jumps. None if some are not simple.

    A move is a bit on the lower of its two ends, 32 places higher if its shift is 5 and not 4.
    """
    empty = ALL & ~(mine | theirs)
    down, up = by_direction(mine, ALL if flags & BACKWARD else kings, seat)
    down_4, down_5 = (empty >> 4 & theirs) >> 4, (empty >> 5 & theirs) >> 5
    up_4, up_5 = (empty << 4 & theirs) << 4, (empty << 5 & theirs) << 5
    jumps_down = down & down_4 | (down & down_5) << 32
    jumps_up = (up & up_4) >> 8 | (up & up_5) << 22
    # A second leg goes straight on or turns, perhaps back up or down the board.
    again = (down & down_4) << 8 & (down_4 | down_5) | (down & down_5) << 10 & (down_4 | down_5)
    again |= (up & up_4) >> 8 & (up_4 | up_5) | (up & up_5) >> 10 & (up_4 | up_5)
    both = down & up
    again |= (both & down_4) << 8 & up_5 | (both & down_5) << 10 & up_4
    again |= (both & up_4) >> 8 & down_5 | (both & up_5) >> 10 & down_4
    is_jump = int(jumps_down | jumps_up != 0)
    if again | mine & kings * (flags & FLYING != 0) | is_jump & (flags & FORCED == 0):
        return 0, 0, 0
    ways, no_jump = steppers(mine, theirs, kings, seat), is_jump - 1
    steps_down, steps_up = ways[0] | ways[1] << 32, ways[2] >> 4 | ways[3] << 27
    return jumps_down | steps_down & no_jump, jumps_up | steps_up & no_jump, is_jump


@kernel(forceinline=True)
def _nth_simple_move(down: int, up: int, is_jump: int, nth: int) -> int:
    is_up = -int(nth >= bit_count(down))
    at = nth_bit(down ^ (down ^ up) & is_up, nth - (bit_count(down) & is_up))
    low, step = at & 31, 4 + (at >> 5)
    length = step << is_jump
    start, end = low + (length & is_up), low + (length & ~is_up)
    return is_jump << low + step | start << 40 | end << 46


@kernel(_nrt=False)
def _is_drawn(earlier: Numbers, quiet: int) -> bool:
    times = 1
    for at in range(quiet - 4, -1, -2):
        times += (earlier[at, 0] == earlier[quiet, 0]) & (earlier[at, 1] == earlier[quiet, 1])
    return times >= 3 or quiet >= QUIET_LIMIT


@kernel(_nrt=False)
def _play_one(
    batch: Batch, start: Packed, flags: int, moves: Numbers, earlier: Numbers
) -> tuple[int, int]:
    rng, limit, trail = batch.rng, batch.max_moves, batch.trail
    mine, theirs, kings, seat, huffable, quiet = start
    made = 0
    while theirs:
        down, up, is_jump = _simple_moves(mine, theirs, kings, seat, flags)
        count, jumping = bit_count(down) + bit_count(up), 0
        if count and not huffable:
            move = _nth_simple_move(down, up, is_jump, random_below(rng, count))
        else:
            jumping = jumpers(mine, theirs, kings, seat, flags)
            count = list_jumps(mine, theirs, kings, seat, flags, moves, 0)
            if not (count and flags & FORCED):
                count = list_steps(mine, theirs, kings, seat, flags, moves, count)
            count = list_huffs(huffable, moves, count)
            if not count:
                return made, 2 >> seat
            move = moves[random_below(rng, count)]
        # While only kings move, the mover's pieces and the other's tell positions apart.
        earlier[quiet, 0], earlier[quiet, 1] = mine, theirs
        if quiet >= 8 and _is_drawn(earlier, quiet):
            return made, _DRAWN
        if made >= limit:
            return made, 0
        if made < len(trail):
            trail[made] = move
        made += 1
        mine, theirs, kings, seat, huffable, quiet = make_move(
            mine, theirs, kings, seat, quiet, move, jumping, flags
        )
        quiet *= flags & DRAWS != 0
    return made, 1 << seat

"""Compiled principal variation search, with a transposition table.

A score counts only the stones that are still to be won, so one table entry serves a pair of rows
whatever the stores hold. No position can repeat.
"""

from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.overlook import overlooks
from gamechest._games.mancala.evaluate import STONE
from gamechest._games.mancala.kernel.evaluate import evaluate
from gamechest._games.mancala.kernel.movegen import ROW_BITS, filled, sow, stones_in, swept
from gamechest._games.mancala.kernel.weights import WEIGHTS
from gamechest._games.mancala.python_search import FEW_STONES

STOP, NODES_LEFT, EVALS, MISS_RATE, SALT = range(5)
"""Indices into `counters`. `EVALS` counts static evaluations: with none, a score is proven."""
INFINITY = 16_000
"""More than any score."""
_PROVEN = 255
"""The depth stored with a proven score."""

_LOWER, _UPPER = 1, 2
_NO_BIN = 7


@kernel()
def _priorities(mine: int, theirs: int, flags: int, tt_move: int) -> int:
    """Move ordering: a packed row that holds each bin's priority, or 0 if it is empty."""
    queue = 0
    for start in range(6):
        _, _, stored, again = sow(mine, theirs, start, flags)
        queue |= (1 + stored + 80 * again + 160 * (start == tt_move)) << 8 * start
    return queue & 255 * filled(mine)


@kernel()
def _noticed(mine: int, salt: int, miss_rate: int) -> int:
    """A packed row with every bit set in the bins whose moves are not overlooked."""
    noticed = 0
    for start in range(6):
        stones = mine >> 8 * start & 255
        if stones and not overlooks(
            salt, stones << 3 | start, 1 + (stones <= FEW_STONES), miss_rate
        ):
            noticed |= 255 << 8 * start
    return noticed


@kernel()
def _next_bin(queue: int) -> int:
    """The bin of highest priority. Ties go to the one nearest the store: it disturbs no other."""
    best = 0
    for start in range(6):
        best = max(best, (queue >> 8 * start & 255) << 3 | start)
    return best & 7


@kernel("i8(i8, i8, i8, i8, i8, i8, i8[::1], i8[::1])", _nrt=False)
def search(
    mine: int,
    theirs: int,
    depth: int,
    alpha: int,
    beta: int,
    flags: int,
    tt: Numbers,
    counters: Numbers,
) -> int:
    """How much more the mover will store than the opponent. Meaningless if `STOP` is set."""
    counters[NODES_LEFT] -= 1
    if counters[NODES_LEFT] < 0:
        counters[STOP] = 1
    if not mine or not theirs:
        return STONE * swept(mine, theirs, flags)
    at_stake = STONE * stones_in(mine + theirs)
    if at_stake <= alpha or -at_stake >= beta:
        return at_stake if at_stake <= alpha else -at_stake

    evals, tt_move, best, floor = counters[EVALS], _NO_BIN, -INFINITY, alpha
    mixed = (mine * 0x2545F4914F6CDD1D + theirs) * 0x5851F42D4C957F2D
    slot = mixed >> 36 & (len(tt) - 2)
    noticed = _noticed(mine, counters[SALT], counters[MISS_RATE]) if counters[MISS_RATE] else -1
    if depth <= 0 or not noticed:
        counters[EVALS] += 1
        best = max(-at_stake, min(at_stake, evaluate(mine, theirs, flags, WEIGHTS[0])))
        if best >= beta or not noticed:
            return best
    elif tt[slot] & ROW_BITS == mine and tt[slot + 1] & ROW_BITS == theirs:
        score, entry = int(tt[slot] >> 48), tt[slot + 1] >> 48
        tt_move, bound, tt_depth = entry & 7, entry >> 3 & 3, entry >> 5
        is_cutoff = (bound != _LOWER or score >= beta) and (bound != _UPPER or score <= alpha)
        if is_cutoff and tt_depth >= depth:
            counters[EVALS] += tt_depth != _PROVEN
            return score

    queue, is_first = _priorities(mine, theirs, flags, tt_move) & noticed, True
    while queue and best < beta:
        start = _next_bin(queue)
        # Quiescence: past the depth, only captures and extra moves are searched.
        if depth <= 0 and queue >> 8 * start & 255 < 3:
            break
        queue &= ~(255 << 8 * start)
        near, far, stored, again = sow(mine, theirs, start, flags)
        gain, floor = STONE * stored, max(floor, best)
        ceiling = beta if is_first or depth <= 0 else floor + 1
        while True:
            low, high = floor - gain, ceiling - gain
            if again:
                score = gain + search(near, far, depth - 1, low, high, flags, tt, counters)
            else:
                score = gain - search(far, near, depth - 1, -high, -low, flags, tt, counters)
            if score < ceiling or score >= beta:
                break
            ceiling = beta
        if counters[STOP]:
            return 0
        is_first = False
        if score > best:
            best, tt_move = score, start if score > alpha else tt_move

    if depth > 0:
        tt_depth = _PROVEN if counters[EVALS] == evals else depth
        bound = _LOWER if best >= beta else _UPPER if best <= alpha else 0
        tt[slot] = mine | best << 48
        tt[slot + 1] = theirs | (tt_depth << 5 | bound << 3 | tt_move) << 48
    return best

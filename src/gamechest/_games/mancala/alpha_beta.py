"""Mancala's compiled search.

It values the stones that are still to be won, so one entry of the hash table serves a pair of
rows whatever the stores hold. No position can come twice.
"""

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.compiled import kernel
from gamechest._games.mancala.packed import (
    MOST_STONES,
    ROW_BITS,
    TO_OWNER,
    filled,
    sow,
    stones_in,
    swept,
)
from gamechest._games.mancala.rules import STONE

Numbers = NDArray[np.int64]

STOP, POSITIONS_LEFT, GUESSES = range(3)
"""Places in the tally. `GUESSES` counts the worths that did not come from a game's end."""
BEYOND = 16_000
"""More than any worth."""
TO_THE_END = 255
"""The depth of an entry that rests on no guess."""

_AT_LEAST, _AT_MOST = 1, 2
_NO_BIN = 7


def _bin_worths(near: int, stays: int, spills: int, returns: int) -> list[list[int]]:
    """By bin and stones: so much for each stone that would fall short of the other row or come
    back round from it, and so much for the bin as a whole staying home or spilling over."""

    def worth(room: int, stones: int) -> int:
        whole = 0 if not stones else stays if stones <= room else spills
        return whole + near * min(stones, room) + returns * min(max(stones - room - 6, 0), 7)

    return [[worth(6 - start, stones) for stones in range(MOST_STONES + 1)] for start in range(6)]


# Fitted by least squares to the margins of games between bots. Hoarding pays only when the
# leftovers go to their owner, which is the second of each pair.
_WORTHS = np.array([_bin_worths(50, 10, -240, 90), _bin_worths(90, 150, -230, 170)], np.int16)
_TO_MOVE = (110, 20)


@kernel()
def _guess(mine: int, theirs: int, house: int) -> int:
    hoarding = int(house & TO_OWNER != 0)
    worth = _TO_MOVE[hoarding]
    for start in range(6):
        worth += _WORTHS[hoarding, start, mine >> 8 * start & 255]
        worth -= _WORTHS[hoarding, start, theirs >> 8 * start & 255]
    return worth


@kernel()
def _ranked(mine: int, theirs: int, house: int, favourite: int) -> int:
    """A row that holds each bin's promise, or 0 if it is empty."""
    ranks = 0
    for start in range(6):
        _, _, stored, again = sow(mine, theirs, start, house)
        ranks |= (1 + stored + 80 * again + 160 * (start == favourite)) << 8 * start
    return ranks & 255 * filled(mine)


@kernel()
def _likeliest(ranks: int) -> int:
    """Of equals, the bin nearest the store, which disturbs no other."""
    best = 0
    for start in range(6):
        best = max(best, (ranks >> 8 * start & 255) << 3 | start)
    return best & 7


@kernel("i8(i8, i8, i8, i8, i8, i8, i8[::1], i8[::1])", _nrt=False)
def search(
    mine: int,
    theirs: int,
    depth: int,
    alpha: int,
    beta: int,
    house: int,
    table: Numbers,
    tally: Numbers,
) -> int:
    """How much more than the other the mover will yet store. Worthless if `STOP` is set."""
    tally[POSITIONS_LEFT] -= 1
    if tally[POSITIONS_LEFT] < 0:
        tally[STOP] = 1
    if not mine or not theirs:
        return STONE * swept(mine, theirs, house)
    at_stake = STONE * stones_in(mine + theirs)
    if at_stake <= alpha or -at_stake >= beta:
        return at_stake if at_stake <= alpha else -at_stake

    guesses, favourite, best, floor = tally[GUESSES], _NO_BIN, -BEYOND, alpha
    mixed = (mine * 0x2545F4914F6CDD1D + theirs) * 0x5851F42D4C957F2D
    slot = mixed >> 36 & (len(table) - 2)
    if depth <= 0:
        tally[GUESSES] += 1
        best = max(-at_stake, min(at_stake, _guess(mine, theirs, house)))
        if best >= beta:
            return best
    elif table[slot] & ROW_BITS == mine and table[slot + 1] & ROW_BITS == theirs:
        worth, facts = int(table[slot] >> 48), table[slot + 1] >> 48
        favourite, bound, reach = facts & 7, facts >> 3 & 3, facts >> 5
        fits = (bound != _AT_LEAST or worth >= beta) and (bound != _AT_MOST or worth <= alpha)
        if fits and reach >= depth:
            tally[GUESSES] += reach != TO_THE_END
            return worth

    ranks, is_first = _ranked(mine, theirs, house, favourite), True
    while ranks and best < beta:
        start = _likeliest(ranks)
        # Past the depth only captures and extra moves are played out.
        if depth <= 0 and ranks >> 8 * start & 255 < 3:
            break
        ranks &= ~(255 << 8 * start)
        near, far, stored, again = sow(mine, theirs, start, house)
        gain, floor = STONE * stored, max(floor, best)
        ceiling = beta if is_first or depth <= 0 else floor + 1
        while True:
            low, high = floor - gain, ceiling - gain
            if again:
                worth = gain + search(near, far, depth - 1, low, high, house, table, tally)
            else:
                worth = gain - search(far, near, depth - 1, -high, -low, house, table, tally)
            if worth < ceiling or worth >= beta:
                break
            ceiling = beta
        if tally[STOP]:
            return 0
        is_first = False
        if worth > best:
            best, favourite = worth, start if worth > alpha else favourite

    if depth > 0:
        reach = TO_THE_END if tally[GUESSES] == guesses else depth
        bound = _AT_LEAST if best >= beta else _AT_MOST if best <= alpha else 0
        table[slot] = mine | best << 48
        table[slot + 1] = theirs | (reach << 5 | bound << 3 | favourite) << 48
    return best

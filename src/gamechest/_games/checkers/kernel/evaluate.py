"""The kernel's evaluation of a quiet position, in hundredths of a man."""

import numpy as np

from gamechest._bots.kernel.intrinsics import bit_count, lowest_bit
from gamechest._bots.kernel.jit import kernel
from gamechest._bots.kernel.weights import Weights, phases
from gamechest._games.checkers.board import DOUBLE_CORNERS, SQUARES, steps_between
from gamechest._games.checkers.evaluate import ENDGAME, MAN
from gamechest._games.checkers.kernel.movegen import ALL, FLYING, bit_of, bits, by_direction
from gamechest._games.checkers.kernel.weights import CHUNK

_CLOSENESS, _SHELTERED = 4, -8
"""Set by hand, since games between equals seldom show how a won ending is forced."""
_FULL_BOARD = 24
_GUARDS, _BRIDGE = (bits([1, 2, 3]), bits([30, 31, 32])), (bits([1, 3]), bits([30, 32]))
_DOUBLE_CORNERS = bits(DOUBLE_CORNERS)


def _distances() -> list[list[int]]:
    apart = [[0] * 35 for _ in range(35)]
    for here in SQUARES:
        for there in SQUARES:
            apart[bit_of(here)][bit_of(there)] = steps_between(here, there)
    return apart


_DISTANCE = np.array(_distances(), np.int8)


@kernel(forceinline=True)
def _ahead(squares: int, seat: int) -> int:
    """The squares a man's step on from these."""
    return (squares >> 4 | squares >> 5 if seat else squares << 4 | squares << 5) & ALL


@kernel(forceinline=True)
def _reach(mine: int, kings: int, seat: int) -> int:
    down, up = by_direction(mine, kings, seat)
    return _ahead(down, 0) | _ahead(up, 1)


@kernel(_nrt=False, forceinline=True)
def _side_score(mine: int, theirs: int, kings: int, seat: int, flags: int, w: Weights) -> int:
    men, crowned, empty, score = mine & ~kings, mine & kings, ALL & ~(mine | theirs), 0
    for chunk in range(4):
        score += w.men[seat, chunk, men >> CHUNK * chunk & (1 << CHUNK) - 1]
    if crowned:
        for chunk in range(4):
            score += w.kings[seat, chunk, crowned >> CHUNK * chunk & (1 << CHUNK) - 1]
        score += w.first_king + (w.flying_king * bit_count(crowned) if flags & FLYING else 0)
    if theirs & ~kings:
        score += w.guards[bit_count(mine & _GUARDS[seat])]
        score += w.bridge * (men & _BRIDGE[seat] == _BRIDGE[seat])
    contested, steps = _reach(theirs, kings, 1 - seat), _reach(mine, kings, seat) & empty
    safe = steps & ~contested
    score += w.safe_steps[min(bit_count(safe), 7)] + w.contested_step * bit_count(steps & contested)
    score += w.supported * bit_count(men & _ahead(mine, seat))
    score += w.in_contact * bit_count(mine & contested)
    score += w.trapped_king * bit_count(crowned & ~_reach(safe, ALL, seat))
    # A runaway has no enemy in the triangle before it.
    shadow = _ahead(theirs, 1 - seat)
    for _ in range(5):
        shadow |= _ahead(shadow, 1 - seat)
    return score + w.runaway * bit_count(men & ~shadow)  # type: ignore[no-any-return]


@kernel()
def _chase(hunters: int, prey: int) -> int:
    """Rewards kings that close in on the last pieces, and drive them from the double corners."""
    score: int = _SHELTERED * bit_count(prey & _DOUBLE_CORNERS)
    while hunters:
        gap, others = 7, prey
        while others:
            gap = min(gap, _DISTANCE[lowest_bit(hunters), lowest_bit(others)])
            others &= others - 1
        score += _CLOSENESS * (7 - max(gap, 2))
        hunters &= hunters - 1
    return score


@kernel(_nrt=False)
def evaluate(
    mine: int, theirs: int, kings: int, seat: int, quiet: int, flags: int, w: Weights
) -> int:
    """The mover's lead, tapered between a full board and an empty one."""
    pieces: int = bit_count(mine | theirs)
    both = w.tempo + _side_score(mine, theirs, kings, seat, flags, w)
    early, late = phases(both - _side_score(theirs, mine, kings, 1 - seat, flags, w))
    lead = (early * pieces + late * (_FULL_BOARD - pieces)) // _FULL_BOARD
    if pieces <= ENDGAME and abs(lead) > MAN // 2:
        lead += _chase(mine & kings, theirs) if lead > 0 else -_chase(theirs & kings, mine)
    # The lead is scaled up as pieces go, to encourage trades, and down as quiet moves pile up, to
    # encourage progress.
    return int(lead * (pieces + 4) * (400 - quiet) / (400 * pieces))

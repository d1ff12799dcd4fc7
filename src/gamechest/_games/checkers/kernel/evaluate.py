"""The kernel's evaluation of a quiet position, in hundredths of a man."""

import numpy as np

from gamechest._bots.kernel.intrinsics import bit_count, lowest_bit
from gamechest._bots.kernel.jit import kernel
from gamechest._games.checkers.board import DOUBLE_CORNERS, SQUARES, row_and_column, steps_between
from gamechest._games.checkers.evaluate import ENDGAME, FLYING_KING, KING, MAN
from gamechest._games.checkers.kernel.movegen import FLYING, bit_of, bits, steppers

CENTRE, KING_ON_EDGE, MOBILITY = 4, -5, 2
NEARLY_CROWNED, GUARD, BRIDGE = 6, 7, 6
ADVANCE, ADVANCE_FROM = 1, 18
"""A man's row is worth `ADVANCE` quarters for each piece that the board is short of this many."""
CLOSENESS, SHELTERED = 4, -8


def _for_each_seat(*squares: int) -> tuple[int, int]:
    """A bitboard of these squares for Black, and of their mirror images for Red."""
    return bits(squares), bits(33 - square for square in squares)


def _rows_with(bit: int) -> tuple[int, int]:
    return _for_each_seat(*(square for square in SQUARES if row_and_column(square)[0] & bit))


_ROW_1S, _ROW_2S, _ROW_4S = _rows_with(1), _rows_with(2), _rows_with(4)
_GUARDS, _BRIDGE = _for_each_seat(1, 2, 3), _for_each_seat(1, 3)
_NEARLY_CROWNED = _for_each_seat(*range(21, 29))
_CENTRE = bits([10, 11, 14, 15, 18, 19, 22, 23])
_EDGE = bits(square for square in SQUARES if {0, 7} & set(row_and_column(square)))
_DOUBLE_CORNERS = bits(DOUBLE_CORNERS)


def _distances() -> list[list[int]]:
    apart = [[0] * 35 for _ in range(35)]
    for here in SQUARES:
        for there in SQUARES:
            apart[bit_of(here)][bit_of(there)] = steps_between(here, there)
    return apart


_DISTANCE = np.array(_distances(), np.int8)


@kernel()
def _side_score(mine: int, theirs: int, kings: int, seat: int, pieces: int, king: int) -> int:
    men, crowned = mine & ~kings, mine & kings
    score: int = MAN * bit_count(men) + king * bit_count(crowned)
    score += CENTRE * bit_count(mine & _CENTRE) + KING_ON_EDGE * bit_count(crowned & _EDGE)
    # Early on, men that hold back keep spare moves. Later they must run for the crown.
    rows = bit_count(men & _ROW_1S[seat]) + 2 * bit_count(men & _ROW_2S[seat])
    rows += 4 * bit_count(men & _ROW_4S[seat])
    score += ADVANCE * rows * (ADVANCE_FROM - pieces) // 4
    score += NEARLY_CROWNED * bit_count(men & _NEARLY_CROWNED[seat])
    if theirs & ~kings:
        score += GUARD * bit_count(men & _GUARDS[seat])
        score += BRIDGE * (men & _BRIDGE[seat] == _BRIDGE[seat])
    for steps in steppers(mine, theirs, kings, seat):
        score += MOBILITY * bit_count(steps)
    return score


@kernel()
def _chase(hunters: int, prey: int) -> int:
    """Rewards kings that close in on the last pieces, and drive them from the double corners."""
    score: int = SHELTERED * bit_count(prey & _DOUBLE_CORNERS)
    while hunters:
        gap, others = 7, prey
        while others:
            gap = min(gap, _DISTANCE[lowest_bit(hunters), lowest_bit(others)])
            others &= others - 1
        score += CLOSENESS * (7 - max(gap, 2))
        hunters &= hunters - 1
    return score


@kernel()
def evaluate(mine: int, theirs: int, kings: int, seat: int, quiet: int, flags: int) -> int:
    """The mover's lead."""
    pieces: int = bit_count(mine | theirs)
    king = FLYING_KING if flags & FLYING else KING
    lead = _side_score(mine, theirs, kings, seat, pieces, king)
    lead -= _side_score(theirs, mine, kings, 1 - seat, pieces, king)
    if pieces <= ENDGAME and abs(lead) > MAN // 2:
        lead += _chase(mine & kings, theirs) if lead > 0 else -_chase(theirs & kings, mine)
    # The lead is scaled up as pieces go, to encourage trades, and down as quiet moves pile up, to
    # encourage progress.
    return int(lead * (pieces + 4) * (400 - quiet) / (400 * pieces))

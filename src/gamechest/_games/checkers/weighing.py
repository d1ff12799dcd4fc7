"""What the compiled search makes of a quiet position, in hundredths of a man."""

import numpy as np

from gamechest._bots.compiled import kernel
from gamechest._games.checkers.bitboards import bit_of, bits, lowest, size, steppers
from gamechest._games.checkers.board import DOUBLE_CORNERS, SQUARES, row_and_column, steps_between
from gamechest._games.checkers.plain_search import ENDGAME, KING, MAN


def _for_each_seat(*squares: int) -> tuple[int, int]:
    """Black's squares, and those that are the same to Red."""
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


_APART = np.array(_distances(), np.int8)


@kernel()
def _side(mine: int, theirs: int, kings: int, seat: int, pieces: int) -> int:
    men, crowned = mine & ~kings, mine & kings
    worth: int = MAN * size(men) + KING * size(crowned)
    worth += 4 * size(mine & _CENTRE) - 5 * size(crowned & _EDGE)
    # Early on, men that hold back keep spare moves. Later they must run for the crown.
    rows = size(men & _ROW_1S[seat]) + 2 * size(men & _ROW_2S[seat]) + 4 * size(men & _ROW_4S[seat])
    worth += rows * (18 - pieces) // 4 + 6 * size(men & _NEARLY_CROWNED[seat])
    if theirs & ~kings:
        worth += 7 * size(men & _GUARDS[seat]) + 6 * (men & _BRIDGE[seat] == _BRIDGE[seat])
    ways = steppers(mine, theirs, kings, seat)
    freedom: int = size(ways[0]) + size(ways[1]) + size(ways[2]) + size(ways[3])
    return worth + 2 * freedom


@kernel()
def _hunt(hunters: int, prey: int) -> int:
    """Rewards kings that close in on the last pieces, and drive them from the double corners."""
    worth: int = -8 * size(prey & _DOUBLE_CORNERS)
    while hunters:
        gap, others = 7, prey
        while others:
            gap = min(gap, _APART[lowest(hunters), lowest(others)])
            others &= others - 1
        worth += 4 * (7 - max(gap, 2))
        hunters &= hunters - 1
    return worth


@kernel()
def weigh(mine: int, theirs: int, kings: int, seat: int, quiet: int) -> int:
    """The mover's lead."""
    pieces: int = size(mine | theirs)
    lead = _side(mine, theirs, kings, seat, pieces) - _side(theirs, mine, kings, 1 - seat, pieces)
    if pieces <= ENDGAME and abs(lead) > MAN // 2:
        lead += _hunt(mine & kings, theirs) if lead > 0 else -_hunt(theirs & kings, mine)
    # A lead counts for more among fewer pieces, so the leader trades. It fades while nothing
    # happens, so the leader gets on with it.
    return int(lead * (pieces + 4) * (400 - quiet) / (400 * pieces))

"""Move generation on bitboards, under every house rule.

A set of squares is an integer. A spare bit after every second row makes each diagonal step a shift
by 4 or 5. A move holds the squares that it takes, and above them its start and its end.
A huff starts on the square that it takes, and ends on `_OFF_BOARD`.
"""

from collections.abc import Iterable

from gamechest._bots.kernel.intrinsics import lowest_bit
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._games.checkers.board import (
    FAR_ROW,
    FULL_SIDE,
    KINGS,
    MOST_JUMPS,
    PIECES,
    SQUARES,
    Board,
)
from gamechest._games.checkers.rules import CheckersOptions, Position

# The house rules, as bits of one number.
FORCED, HUFFING, BACKWARD, FLYING, DRAWS = 1, 2, 4, 8, 16
MAX_MOVES = MOST_JUMPS[True] + 4 * len(SQUARES) + FULL_SIDE
"""Room for any position's jumps, steps and huffs. At most four steps end on one square."""
_OFF_BOARD = 63
_AS_DIGITS = [{ord(it): "01"[it in kind] for it in ".bBrR"} for kind in (*PIECES, KINGS)]

Packed = tuple[int, int, int, int, int, int]
"""A position: the mover's `sides_of`, its seat, what it may huff, and the quiet moves so far."""


def rule_flags(options: CheckersOptions) -> int:
    flags = {"forced": FORCED, "huff": HUFFING, "optional": 0}[options.capture]
    flags |= BACKWARD * options.men_capture_backward | FLYING * options.flying_kings
    return flags | DRAWS * (options.draws == "automatic")


def bit_of(square: int) -> int:
    return square - 1 + (square - 1) // 8


def bits(squares: Iterable[int]) -> int:
    return sum(1 << bit_of(square) for square in squares)


def sides_of(board: Board, seat: int) -> tuple[int, int, int]:
    """The seat's pieces, the other's, and the kings of both."""
    spaced = ".".join((board[1:9], board[9:17], board[17:25], board[25:]))[::-1]
    black, red, kings = [int(spaced.translate(digits), 2) for digits in _AS_DIGITS]
    return (red, black, kings) if seat else (black, red, kings)


def packed(state: Position) -> Packed:
    return *sides_of(state.board, state.mover), state.mover, bits(state.huffable), len(state.quiet)


ALL = bits(SQUARES)
_BLACK_CROWNS, _RED_CROWNS = bits(FAR_ROW[0]), bits(FAR_ROW[1])


@kernel()
def by_direction(mine: int, both_ways: int, seat: int) -> tuple[int, int]:
    """The pieces that may go down the board, and those that may go up."""
    return (mine, mine & both_ways) if seat == 0 else (mine & both_ways, mine)


@kernel()
def _in_flying_range(theirs: int, empty: int) -> int:
    """The squares from which a flying king could jump."""
    found = 0
    for step in (4, 5):
        down, up = (empty >> step & theirs) >> step, (empty << step & theirs) << step
        while down | up:
            found |= down | up
            down, up = (down & empty) >> step, (up & empty) << step
    return found


@kernel(forceinline=True)
def jumpers(mine: int, theirs: int, kings: int, seat: int, flags: int) -> int:
    down, up = by_direction(mine, ALL if flags & BACKWARD else kings, seat)
    empty = ALL & ~(mine | theirs)
    down &= (empty >> 4 & theirs) >> 4 | (empty >> 5 & theirs) >> 5
    up &= (empty << 4 & theirs) << 4 | (empty << 5 & theirs) << 5
    if flags & FLYING and mine & kings:
        up |= mine & kings & _in_flying_range(theirs, empty)
    return down | up


@kernel()
def steppers(mine: int, theirs: int, kings: int, seat: int) -> tuple[int, int, int, int]:
    """The pieces that can step by 4, 5, -4 and -5 bits."""
    down, up = by_direction(mine, kings, seat)
    empty = ALL & ~(mine | theirs)
    return down & empty >> 4, down & empty >> 5, up & empty << 4, up & empty << 5


@kernel()
def holds(squares: int, bit: int) -> int:
    """A bit just below 0 wraps round to the top, where there are no squares."""
    return squares >> (bit & 63) & 1


@kernel("i8(i8, i8, i8, i8, i8, i8, i8[::1], i8)", _nrt=False)
def _extend_jump(
    move: int, here: int, foes: int, empty: int, down: int, up: int, moves: Numbers, end: int
) -> int:
    """Lists every way to finish a jump. `down` and `up` say which ways the piece may go."""
    begun = end
    for step in (4, 5, -4, -5):
        over, landing = here + step, here + 2 * step
        if (down if step > 0 else up) and holds(foes, over) & holds(empty, landing):
            taken = 1 << over
            end = _extend_jump(move | taken, landing, foes ^ taken, empty, down, up, moves, end)
    if end == begun:
        moves[end] = move | here << 46
        end += 1
    return end


@kernel("i8(i8, i8, i8, i8, i8[::1], i8)", _nrt=False)
def _extend_flight(move: int, here: int, foes: int, empty: int, moves: Numbers, end: int) -> int:
    """The same for a flying king. The pieces that it has jumped are neither `foes` nor `empty`."""
    begun = end
    for step in (4, 5, -4, -5):
        over = here + step
        while holds(empty, over):
            over += step
        if holds(foes, over):
            taken, landing = 1 << over, over + step
            while holds(empty, landing):
                end = _extend_flight(move | taken, landing, foes ^ taken, empty, moves, end)
                landing += step
    if end == begun:
        moves[end] = move | here << 46
        end += 1
    return end


@kernel(_nrt=False)
def list_jumps(
    mine: int, theirs: int, kings: int, seat: int, flags: int, moves: Numbers, end: int
) -> int:
    """Writes them from `moves[end]` on, and gives the new end."""
    down, up = by_direction(mine, ALL if flags & BACKWARD else kings, seat)
    empty, pieces = ALL & ~(mine | theirs), jumpers(mine, theirs, kings, seat, flags)
    while pieces:
        start, piece = lowest_bit(pieces), pieces & -pieces
        if flags & FLYING and piece & kings:
            end = _extend_flight(start << 40, start, theirs, empty | piece, moves, end)
        else:
            end = _extend_jump(
                start << 40, start, theirs, empty | piece, down & piece, up & piece, moves, end
            )
        pieces ^= piece
    return end


@kernel(_nrt=False)
def _list_slides(fliers: int, empty: int, moves: Numbers, end: int) -> int:
    while fliers:
        start = lowest_bit(fliers)
        for step in (4, 5, -4, -5):
            landing = start + step
            while holds(empty, landing):
                moves[end] = start << 40 | landing << 46
                end += 1
                landing += step
        fliers &= fliers - 1
    return end


@kernel(_nrt=False)
def list_steps(
    mine: int, theirs: int, kings: int, seat: int, flags: int, moves: Numbers, end: int
) -> int:
    if flags & FLYING:
        end = _list_slides(mine & kings, ALL & ~(mine | theirs), moves, end)
        # To the men that are left, their kings are only in the way.
        mine, theirs = mine & ~kings, theirs | kings
    ways = steppers(mine, theirs, kings, seat)
    for pieces, step in ((ways[0], 4), (ways[1], 5), (ways[2], -4), (ways[3], -5)):
        while pieces:
            start = lowest_bit(pieces)
            moves[end] = start << 40 | (start + step) << 46
            end += 1
            pieces &= pieces - 1
    return end


@kernel(_nrt=False)
def list_huffs(huffable: int, moves: Numbers, end: int) -> int:
    while huffable:
        moves[end] = huffable & -huffable | lowest_bit(huffable) << 40 | _OFF_BOARD << 46
        end += 1
        huffable &= huffable - 1
    return end


@kernel(forceinline=True)
def make_move(
    mine: int, theirs: int, kings: int, seat: int, quiet: int, move: int, jumping: int, flags: int
) -> Packed:
    """The next position. `jumping` is the mover's `jumpers`, which a step leaves open to a huff."""
    taken, start, end = move & ALL, 1 << (move >> 40 & 63), 1 << (move >> 46)
    huffable = 0
    if flags & HUFFING:
        if move >> 46 == _OFF_BOARD:
            return mine, theirs ^ taken, kings & ~taken, seat, 0, 0
        if not taken:
            huffable = jumping ^ start | end if jumping & start else jumping
    is_king = kings & start != 0
    kings = kings & ~(taken | start) | end & (
        (_RED_CROWNS if seat else _BLACK_CROWNS) | -int(is_king)
    )
    quiet = (quiet + 1) * (is_king & (taken == 0))
    return theirs ^ taken, mine ^ start | end, kings, 1 - seat, huffable, quiet

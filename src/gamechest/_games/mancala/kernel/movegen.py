"""Sowing on packed rows. A row is one integer, with a byte for each bin, the first bin lowest."""

from collections.abc import Sequence

import numpy as np

from gamechest._bots.kernel.jit import kernel
from gamechest._games.mancala.evaluate import MAX_STONES
from gamechest._games.mancala.rules import STORE, Board, MancalaOptions, sowing

ROW_BITS = (1 << 48) - 1

# The house rules, as bits of one number.
CAPTURES, EMPTY_CAPTURE, TO_OWNER, TO_EMPTIER = 1, 2, 4, 8


def rule_flags(options: MancalaOptions) -> int:
    leftovers = {"owner": TO_OWNER, "emptier": TO_EMPTIER, "nobody": 0}[options.leftovers]
    return CAPTURES * options.captures | EMPTY_CAPTURE * options.empty_capture | leftovers


def pack(bins: Sequence[int]) -> int:
    return int.from_bytes(bytes(bins), "little")


def rows_of(board: Board) -> tuple[int, int]:
    """The mover's row, then the other."""
    a, b = pack(board.pits[:6]), pack(board.pits[7:13])
    return (a, b) if board.mover == 0 else (b, a)


_SOWING = np.dtype(
    [
        # What is added to the mover's row, the other row and the store.
        *((name, np.int64) for name in ("near", "far", "stored")),
        ("again", np.int64),
        # For a capture. Where there can be none, the two bins' masks are 0.
        *((name, np.int64) for name in ("last_stone", "last_bin", "facing_bin", "facing_shift")),
    ]
)


def _sowing(start: int, stones: int, captures: bool) -> tuple[int, ...]:
    path = sowing(Board((stones,) * 14, 0), start)
    gains, last = [path.count(pit) for pit in range(14)], path[-1] if path else start
    sown = pack(gains[:6]) - (stones << 8 * start), pack(gains[7:13]), gains[STORE[0]]
    here, there = 8 * last, 40 - 8 * last
    capture = (
        (1 << here, 255 << here, 255 << there, there) if captures and last < 6 else (1, 0, 0, 0)
    )
    return *sown, last == STORE[0], *capture


_SOWINGS = np.array(
    [
        _sowing(start, stones, captures)
        for stones in range(MAX_STONES + 1)
        for captures in (False, True)
        for start in range(6)
    ],
    _SOWING,
).reshape(-1, 2, 6)


@kernel()
def stones_in(row: int) -> int:
    return (row * 0x010101010101 >> 40) & 255


@kernel()
def filled(row: int) -> int:
    """A row with one stone in each bin that has any."""
    return (row + 0x7F7F7F7F7F7F) >> 7 & 0x010101010101


@kernel(forceinline=True)
def sow(mine: int, theirs: int, start: int, flags: int) -> tuple[int, int, int, bool]:
    """The rows afterwards, the stones stored, and whether the last one fell in the store."""
    sown = _SOWINGS[mine >> 8 * start & 255, flags & CAPTURES, start & 7]
    mine, theirs = mine + sown.near, theirs + sown.far
    # Branch-free, since the processor cannot predict which sowings capture.
    facing = theirs & sown.facing_bin
    takes = -int((mine & sown.last_bin == sown.last_stone) & (facing | flags & EMPTY_CAPTURE != 0))
    stored = sown.stored + ((facing >> sown.facing_shift) + 1 & takes)
    return mine - (sown.last_stone & takes), theirs - (facing & takes), stored, sown.again != 0


@kernel()
def swept(mine: int, theirs: int, flags: int) -> int:
    """What the leftovers add to the mover's lead, once a row is empty."""
    left = stones_in(mine) - stones_in(theirs)
    return left if flags & TO_OWNER else -left if flags & TO_EMPTIER else 0

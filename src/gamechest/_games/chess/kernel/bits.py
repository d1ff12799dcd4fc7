"""Sets of squares as 64 bits, with a1 lowest.

They are signed, since Numba makes a float of an unsigned number mixed with a signed one.
"""

from collections.abc import Iterable
from typing import Any

from gamechest._bots.compiled import kernel
from gamechest._bots.instructions import bit_count, instruction, lowest_bit

inner = kernel(forceinline=True, _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""For what only other kernels may call: it allocates nothing, and has no way in from Python."""


def signed(squares: int) -> int:
    return squares - (squares >> 63 << 64)


def set_of(squares: Iterable[int]) -> int:
    return signed(sum(1 << square for square in squares))


FILE_A, FILE_H = set_of(range(0, 64, 8)), set_of(range(7, 64, 8))
RANK_3, RANK_8 = set_of(range(16, 24)), set_of(range(56, 64))
DARK = set_of(square for square in range(64) if (square + square // 8) % 2 == 0)


count, lowest = bit_count, lowest_bit


@instruction
def but_lowest(builder: Any, squares: Any) -> Any:
    return builder.and_(squares, builder.sub(squares, squares.type(1)))


@instruction
def mirrored(builder: Any, squares: Any) -> Any:
    """As seen from the other side: the first rank becomes the last."""
    return builder.bswap(squares)


@instruction
def down(builder: Any, squares: Any, places: Any) -> Any:
    """`>>`, without copying the sign."""
    return builder.lshr(squares, places)


@instruction
def stirred(builder: Any, first: Any, second: Any) -> Any:
    """The two halves of a 128-bit product, one over the other, for hashing."""
    narrow, wide = first.type, type(first.type)(128)
    product = builder.mul(builder.zext(first, wide), builder.zext(second, wide))
    high = builder.trunc(builder.lshr(product, wide(64)), narrow)
    return builder.xor(high, builder.trunc(product, narrow))

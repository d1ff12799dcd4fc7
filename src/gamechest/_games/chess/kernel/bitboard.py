"""Bitboards: sets of squares as 64 bits, with a1 lowest.

They are signed, since Numba makes a float of an unsigned number mixed with a signed one.
"""

from collections.abc import Iterable
from typing import Any

from gamechest._bots.kernel.intrinsics import bit_count, bit_intrinsic, lowest_bit
from gamechest._bots.kernel.jit import kernel

inline = kernel(forceinline=True, _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""For functions that only kernels call: inlined, allocating nothing, with no Python wrapper."""
outline = kernel(_nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""The same for large ones that are called from several places, which would be slow to compile."""


def signed(squares: int) -> int:
    return squares - (squares >> 63 << 64)


def bitboard_of(squares: Iterable[int]) -> int:
    return signed(sum(1 << square for square in squares))


FILE_A, FILE_H = bitboard_of(range(0, 64, 8)), bitboard_of(range(7, 64, 8))
RANK_3, RANK_8 = bitboard_of(range(16, 24)), bitboard_of(range(56, 64))
DARK = bitboard_of(square for square in range(64) if (square + square // 8) % 2 == 0)


popcount, lsb = bit_count, lowest_bit


@bit_intrinsic
def clear_lsb(builder: Any, squares: Any) -> Any:
    return builder.and_(squares, builder.sub(squares, squares.type(1)))


@bit_intrinsic
def flip(builder: Any, squares: Any) -> Any:
    """Mirrors the ranks: the first becomes the last."""
    return builder.bswap(squares)


@bit_intrinsic
def shr(builder: Any, squares: Any, places: Any) -> Any:
    """Logical shift right: `>>` without copying the sign."""
    return builder.lshr(squares, places)


@bit_intrinsic
def mix(builder: Any, first: Any, second: Any) -> Any:
    """A hash mixer: the two halves of the 128-bit product, XORed."""
    narrow, wide = first.type, type(first.type)(128)
    product = builder.mul(builder.zext(first, wide), builder.zext(second, wide))
    high = builder.trunc(builder.lshr(product, wide(64)), narrow)
    return builder.xor(high, builder.trunc(product, narrow))

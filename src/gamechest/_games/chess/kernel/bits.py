"""Sets of squares as 64 bits, with a1 lowest.

They are signed, since Numba makes a float of an unsigned number mixed with a signed one.
"""

from collections.abc import Callable, Iterable
from typing import Any, cast

from numba import int64
from numba.core.cgutils import false_bit
from numba.extending import intrinsic

from gamechest._bots.compiled import kernel

inner = kernel(forceinline=True, _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""For what only other kernels may call: it allocates nothing, and has no way in from Python."""


def signed(squares: int) -> int:
    return squares - (squares >> 63 << 64)


def set_of(squares: Iterable[int]) -> int:
    return signed(sum(1 << square for square in squares))


FILE_A, FILE_H = set_of(range(0, 64, 8)), set_of(range(7, 64, 8))
RANK_3, RANK_8 = set_of(range(16, 24)), set_of(range(56, 64))
DARK = set_of(square for square in range(64) if (square + square // 8) % 2 == 0)


def _instruction(emit: Callable[..., Any]) -> Callable[..., int]:
    """One or two machine instructions on whole numbers, which Python has no operator for."""

    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return emit(builder, *operands)

    def unary(typing: Any, first: Any) -> Any:
        return int64(int64), generate

    def binary(typing: Any, first: Any, second: Any) -> Any:
        return int64(int64, int64), generate

    is_unary = emit.__code__.co_argcount == 2
    return cast(Callable[..., int], intrinsic(unary if is_unary else binary))


@_instruction
def count(builder: Any, squares: Any) -> Any:
    return builder.ctpop(squares)


@_instruction
def lowest(builder: Any, squares: Any) -> Any:
    return builder.cttz(squares, false_bit)


@_instruction
def but_lowest(builder: Any, squares: Any) -> Any:
    return builder.and_(squares, builder.sub(squares, squares.type(1)))


@_instruction
def mirrored(builder: Any, squares: Any) -> Any:
    """As seen from the other side: the first rank becomes the last."""
    return builder.bswap(squares)


@_instruction
def down(builder: Any, squares: Any, places: Any) -> Any:
    """`>>`, without copying the sign."""
    return builder.lshr(squares, places)


@_instruction
def stirred(builder: Any, first: Any, second: Any) -> Any:
    """The two halves of a 128-bit product, one over the other, for hashing."""
    narrow, wide = first.type, type(first.type)(128)
    product = builder.mul(builder.zext(first, wide), builder.zext(second, wide))
    high = builder.trunc(builder.lshr(product, wide(64)), narrow)
    return builder.xor(high, builder.trunc(product, narrow))

"""Machine instructions on 64 bits, which Python has no operators for. Only kernels call them."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite.ir import FunctionType, VoidType
from numba import int64
from numba.core.cgutils import false_bit, int32_t, voidptr_t
from numba.extending import intrinsic


def bit_intrinsic(emit: Callable[..., Any]) -> Callable[..., int]:
    """Turns a function that emits LLVM for one or two int64 operands into a Numba intrinsic."""

    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return emit(builder, *operands)

    def unary(typing: Any, first: Any) -> Any:
        return int64(int64), generate

    def binary(typing: Any, first: Any, second: Any) -> Any:
        return int64(int64, int64), generate

    is_unary = emit.__code__.co_argcount == 2
    return cast(Callable[..., int], intrinsic(unary if is_unary else binary))


@bit_intrinsic
def bit_count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@bit_intrinsic
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, false_bit)


@bit_intrinsic
def prefetch(builder: Any, address: Any) -> Any:
    """Starts to bring the memory at this address into the processor's cache."""
    pointer, word = builder.inttoptr(address, voidptr_t), int32_t
    kind = FunctionType(VoidType(), [voidptr_t, word, word, word])
    hint = builder.module.declare_intrinsic("llvm.prefetch", [voidptr_t], kind)
    builder.call(hint, [pointer, word(0), word(3), word(1)])  # to read, soon, as data
    return address

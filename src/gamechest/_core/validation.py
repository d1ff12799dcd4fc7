"""Checks on the plain values that callers hand to the library."""

import secrets
from numbers import Integral
from typing import TypeGuard

from gamechest._core import i18n
from gamechest._core.errors import GamechestError, quoted

_MAXIMUM = {
    "games": 10**12,
    "max_moves": 10**6,
    "memory_mb": 10**7,
    "n": 10**12,
    "size": 2**16,
    "workers": 256,
}


def is_integer(value: object) -> TypeGuard[int]:
    """True for NumPy's integers too, and not for True or False."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def checked_seed(seed: object) -> int:
    if seed is None:
        return secrets.randbits(128)
    if not is_integer(seed):
        raise GamechestError("bad_seed", f"A seed is a whole number, not {quoted(seed)}.")
    return int(seed)


def short_seed(seed: object) -> int:
    """As `checked_seed`, for a seed that is reported for someone to type."""
    return secrets.randbelow(10**9) if seed is None else checked_seed(seed)


def checked_count(name: str, value: object) -> int:
    if not is_integer(value) or not 1 <= value <= _MAXIMUM[name]:
        message = f"{name} is a whole number from 1 to {_MAXIMUM[name]:,}, not {quoted(value)}."
        raise GamechestError(f"bad_{name}", message)
    return int(value)


def checked_seat(seat: object, players: int) -> int:
    if not is_integer(seat) or not 0 <= seat < players:
        message = i18n.message("set_up.seat", given=quoted(seat), last=players - 1)
        raise GamechestError("bad_seat", message)
    return int(seat)

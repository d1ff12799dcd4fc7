"""The squares that each piece attacks."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from gamechest._games.chess.kernel.bits import FILE_A, FILE_H, down, inner, set_of

_AROUND = [(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y]
_JUMPS = [(x, y) for x, y in product((-2, -1, 1, 2), repeat=2) if abs(x) != abs(y)]


def _ray(square: int, right: int, up: int, blockers: int = 0) -> Iterator[int]:
    rank, file = divmod(square, 8)
    while 0 <= (file := file + right) < 8 and 0 <= (rank := rank + up) < 8:
        yield 8 * rank + file
        if blockers >> (8 * rank + file) & 1:
            return


def _line(square: int, right: int, up: int, blockers: int = 0) -> int:
    return set_of([*_ray(square, right, up, blockers), *_ray(square, -right, -up, blockers)])


def _leaps(steps: list[tuple[int, int]]) -> list[int]:
    return [set_of(to for step in steps for to in _ray(at, *step, -1)) for at in range(64)]


def _paths() -> list[list[int]]:
    paths = [[0] * 64 for _ in range(64)]
    for square, step in product(range(64), _AROUND):
        ray = list(_ray(square, *step))
        for passed, end in enumerate(ray):
            paths[square][end] = set_of(ray[:passed])
    return paths


KNIGHT_REACH, KING_REACH = np.array(_leaps(_JUMPS)), np.array(_leaps(_AROUND))
_BETWEEN = np.array(_paths())
_RISING = np.array([_line(square, 1, 1) for square in range(64)])
_FALLING = np.array([_line(square, 1, -1) for square in range(64)])

# A multiplication gathers a line's six inner squares into the top six bits ("kindergarten"
# bitboards), and those pick the attacks along it from a table.
_FILE_B = FILE_A << 1
_FILE_TO_RANK = sum(1 << (57 - 7 * rank) for rank in range(1, 7))
_INNER_A = set_of(range(8, 56, 8))
_ACROSS = np.array(
    [_line(file, 1, 0, six << 1) * FILE_A for file, six in product(range(8), range(64))], np.uint64
).view(np.int64)
_UPRIGHT = np.array(
    [
        _line(8 * rank, 0, 1, set_of(8 * bit + 8 for bit in range(6) if six >> bit & 1))
        for rank, six in product(range(8), range(64))
    ]
)


@inner
def bishop_reach(square: int, men: int) -> int:
    rising: int = _RISING[square & 63]
    falling: int = _FALLING[square & 63]
    row = (square & 7) << 6
    one: int = _ACROSS[row | down((men & rising) * _FILE_B, 58)]
    other: int = _ACROSS[row | down((men & falling) * _FILE_B, 58)]
    return one & rising | other & falling


@inner
def rook_reach(square: int, men: int) -> int:
    file, first = square & 7, square & 56
    across: int = _ACROSS[file << 6 | down(men, first + 1) & 63]
    upright: int = _UPRIGHT[first << 3 | down((down(men, file) & _INNER_A) * _FILE_TO_RANK, 58)]
    return across & 255 << first | upright << file


@inner
def between(first: int, second: int) -> int:
    """Empty unless the two are in line."""
    path: int = _BETWEEN[first & 63, second & 63]
    return path


@inner
def beside(squares: int) -> int:
    return (squares & ~FILE_H) << 1 | down(squares & ~FILE_A, 1)

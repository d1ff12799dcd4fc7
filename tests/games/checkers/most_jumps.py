"""A ceiling on the number of jumps that any one position can offer.

A piece that cannot be taken, being a friend or on the edge, only ever cuts routes short. So it is
enough to try each set of foes on the 18 inner squares, and add up the twelve best places for a
lone king. A man jumps no more freely than a king.
"""

import numpy as np
from numba import njit

from gamechest._games.checkers.board import EVERY_WAY, FULL_SIDE, SQUARES

INNER = np.array([square for square in SQUARES if len(EVERY_WAY[square]) == 4])
RAYS = np.zeros((33, 4, 9), np.int64)
for _square, _rays in EVERY_WAY.items():
    for _way, _ray in enumerate(_rays):
        RAYS[_square, _way, : len(_ray)] = _ray


@njit("i8(i8[:, :, ::1], i8, i8, i8, b1)")
def routes(rays, at, foes, taken, is_flying):
    """How many jumps a lone king has. Sets of squares have a bit for each."""
    found = 0
    for way in range(4):
        near = 0
        while is_flying and rays[at, way, near] and not foes >> rays[at, way, near] & 1:
            near += 1
        over = 1 << rays[at, way, near]
        if foes & over & ~taken:
            for beyond in range(near + 1, 9 if is_flying else 2):
                landing = rays[at, way, beyond]
                if not landing or foes >> landing & 1:
                    break
                found += routes(rays, landing, foes, taken | over, is_flying)
    return found or int(taken != 0)


@njit
def ceiling(rays, inner, is_flying):
    most, counts = 0, np.zeros(33, np.int64)
    for chosen in range(1 << len(inner)):
        foes = size = 0
        for index, square in enumerate(inner):
            foes |= (chosen >> index & 1) << square
            size += chosen >> index & 1
        if size <= FULL_SIDE:
            for at in range(1, 33):
                counts[at] = 0 if foes >> at & 1 else routes(rays, at, foes, 0, is_flying)
            if counts.sum() > most:
                most = max(most, np.sort(counts)[-FULL_SIDE:].sum())
    return most

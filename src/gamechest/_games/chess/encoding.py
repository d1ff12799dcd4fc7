"""Chess for learning agents. For Black the ranks are mirrored, so both start on ranks 1 and 2."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from struct import Struct

import numpy as np

from gamechest._core.encoding import DiscreteEncoding, Part, Parts
from gamechest._core.infostate import InfoState, public_state
from gamechest._games.chess.rules import Chess

_FILES = "abcdefgh"
_LESSER = "nbr"
UNDERPROMOTIONS = 64 * 64
_MOST_QUIET = 150
_PLANES = 14
# A bitboard has a byte for each rank, so the other byte order mirrors it.
_BITBOARDS = (Struct(f"<{_PLANES}Q"), Struct(f">{_PLANES}Q"))


@cache
def _numbering(seat: int) -> dict[str, int]:
    ranks = "87654321" if seat else "12345678"
    squares = [file + rank for rank in ranks for file in _FILES]
    numbers = {start + end: n for n, (start, end) in enumerate(product(squares, squares))}
    for file, step in product(range(8), (-1, 0, 1)):
        if file + step in range(8):
            move = squares[48 + file] + squares[56 + file + step]
            numbers[move + "q"] = numbers[move]
            for index, piece in enumerate(_LESSER):
                numbers[move + piece] = UNDERPROMOTIONS + 9 * file + 3 * (step + 1) + index
    return numbers


class ChessEncoding(DiscreteEncoding[Chess]):
    board = (8, 8)
    action_count = UNDERPROMOTIONS + len(_FILES) * 3 * len(_LESSER)

    def parts(self) -> dict[str, Part]:
        return {
            "squares": Part(_PLANES),
            "quiet": Part(high=_MOST_QUIET),
            "repeats": Part(high=4),
        }

    def write(self, seen: InfoState, parts: Parts) -> None:
        state = public_state(seen)
        position = state.position
        sides = self.own_first((position.white, position.black))
        packed = _BITBOARDS[self.seat].pack(
            *[kind & side for side in sides for kind in position[:6]],
            position.castling,
            0 if position.en_passant is None else 1 << position.en_passant,
        )
        bits = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")
        parts["squares"][:] = bits.reshape(_PLANES, 8, 8).transpose(1, 2, 0)
        parts["quiet"].fill(min(state.quiet, _MOST_QUIET))
        parts["repeats"].fill(state.occurrences - 1)

    def actions(self, moves: Sequence[str]) -> list[int]:
        return list(map(_numbering(self.seat).__getitem__, moves))


ENCODING = ChessEncoding

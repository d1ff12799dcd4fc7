"""The evaluation's weights, in hundredths of a man, and the tables that are made from them.

In `weights.json` the innermost lists pair a value for a full board with one for an empty board.
`men` and `kings` go by Black's squares, and add to `man` and `king`.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.kernel.jit import Numbers
from gamechest._bots.kernel.weights import as_records, paired
from gamechest._bots.weights import read_weights
from gamechest._games.checkers.board import SQUARES
from gamechest._games.checkers.kernel.movegen import bit_of

CHUNK = 9
"""The bits of two rows, whose pieces are looked up together."""


def _by_chunk(by_square: Numbers) -> Numbers:
    """For each seat, chunk and set of pieces in it, the sum of their weights."""
    by_bit = np.zeros((2, 4 * CHUNK), np.int64)
    by_bit[:, list(map(bit_of, SQUARES))] = by_square, by_square[::-1]
    is_set = np.arange(1 << CHUNK) >> np.arange(CHUNK)[:, None] & 1
    return by_bit.reshape(2, 4, CHUNK) @ is_set


def pack(named: dict[str, Any]) -> NDArray[Any]:
    tables = {name: paired(table) for name, table in named.items()}
    tables["men"] = _by_chunk(tables.pop("man") + tables["men"].ravel())
    tables["kings"] = _by_chunk(tables.pop("king") + tables["kings"].ravel())
    return as_records(tables)


WEIGHTS = pack(read_weights(Path(__file__).parents[1]))

"""The evaluation's weights, in centipawns, and the tables that are made from them.

In `weights.json` the innermost lists of `tapered` pair a middlegame value with an endgame value.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.kernel.weights import as_records, paired
from gamechest._bots.weights import read_weights
from gamechest._games.chess.evaluate import MOBILITY_KNOTS


def pack(named: dict[str, Any]) -> NDArray[Any]:
    tapered = {name: np.array(table) for name, table in named["tapered"].items()}
    material, by_rank, by_file = (tapered.pop(name) for name in ("material", "by_rank", "by_file"))
    squares = material[:, None, None] + by_rank[:, :, None] + by_file[:, None, :]
    squares[0, 1:5] += tapered.pop("pawn_square")
    tapered["psqt"] = np.concatenate([np.zeros((1, 64, 2)), squares.reshape(6, 64, 2)])
    curves = np.zeros((6, 32, 2))
    for curve, knots, values in zip(curves[2:], MOBILITY_KNOTS, tapered["mobility"], strict=True):
        curve.T[:] = [np.interp(range(32), knots, phase) for phase in values.T]
    tapered["mobility"] = curves
    return as_records({name: paired(table) for name, table in tapered.items()} | named["plain"])


WEIGHTS = pack(read_weights(Path(__file__).parents[1]))

"""The evaluation's weights, in hundredths of a stone, and the table that is made from them.

Hoarding pays only when the leftovers go to their owner, so `weights.json` has a set for each case.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.kernel.weights import as_records
from gamechest._bots.weights import read_weights
from gamechest._games.mancala.evaluate import KNOTS, MAX_STONES


def pack(named: dict[str, Any]) -> NDArray[Any]:
    sets = named["otherwise"], named["hoarding"]
    bins = [
        [
            [np.interp(range(MAX_STONES + 1), KNOTS, row) for row in each[side]]
            for side in ("mine", "theirs")
        ]
        for each in sets
    ]
    return as_records({"bins": bins, "mobility": [each["mobility"] for each in sets]})


WEIGHTS = pack(read_weights(Path(__file__).parents[1]))

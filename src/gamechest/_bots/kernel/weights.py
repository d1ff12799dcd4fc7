"""An evaluation's weights, packed for a kernel."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gamechest._bots.kernel.jit import Numbers, kernel

Weights = Any
"""A NumPy record with a whole number, or a table of them, under each name. An evaluation takes it
as an argument, so that a fit can try other weights without compiling."""


def as_records(named: Mapping[str, ArrayLike]) -> NDArray[Any]:
    """An array of one `Weights`, since Numba would copy a lone record at every use."""
    tables = {name: np.rint(table).astype(np.int64) for name, table in named.items()}
    fields = [(name, np.int64, table.shape) for name, table in tables.items()]
    return np.array([tuple(tables.values())], fields)


def paired(pairs: ArrayLike) -> Numbers:
    """Packs each weight's values for early and late in the game, so that one addition adds both."""
    whole = np.rint(pairs).astype(np.int64)
    return whole[..., 0] + (whole[..., 1] << 32)


@kernel(forceinline=True)
def phases(score: int) -> tuple[int, int]:
    """The early and the late value of a sum of `paired` weights."""
    return score << 32 >> 32, (score + (1 << 31)) >> 32

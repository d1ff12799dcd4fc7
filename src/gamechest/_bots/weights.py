"""An evaluation's weights, which `tuning/` fits. A kernel and its Python search share them."""

import json
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import Any


def read_weights(folder: Path) -> dict[str, Any]:
    named: dict[str, Any] = json.loads((folder / "weights.json").read_bytes())
    return named


def tapered(table: Any) -> Any:
    """Each pair of an early and a late value as a complex number, so that one sum adds both."""
    return [tapered(row) for row in table] if isinstance(table[0], list) else complex(*table)


def curve(knots: Sequence[int], values: Sequence[Any]) -> list[Any]:
    """A value for each whole number up to the last knot, by straight lines between the knots."""
    found = []
    for at in range(knots[-1]):
        last = bisect_right(knots, at) - 1
        share = (at - knots[last]) / (knots[last + 1] - knots[last])
        found.append(values[last] + share * (values[last + 1] - values[last]))
    return [*found, values[-1]]

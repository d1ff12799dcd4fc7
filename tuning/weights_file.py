"""A game's `weights.json`, seen as one flat array."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np


class WeightsFile:
    def __init__(self, path: Path) -> None:
        self._path, self._layout = path, json.loads(path.read_bytes())
        self.flat = np.array(list(_numbers(self._layout)), float)

    def named(self, flat: np.ndarray) -> dict[str, Any]:
        return _filled(self._layout, iter(flat.astype(int).tolist()))

    def write(self, flat: np.ndarray) -> None:
        self.flat = flat
        self._path.write_text(_formatted(self.named(flat), "") + "\n", "utf-8")


def _numbers(tree: Any) -> Iterator[int]:
    if isinstance(tree, int):
        yield tree
        return
    for branch in tree.values() if isinstance(tree, dict) else tree:
        yield from _numbers(branch)


def _filled(tree: Any, numbers: Iterator[int]) -> Any:
    if isinstance(tree, dict):
        return {name: _filled(branch, numbers) for name, branch in tree.items()}
    return (
        [_filled(branch, numbers) for branch in tree] if isinstance(tree, list) else next(numbers)
    )


def _formatted(tree: Any, indent: str) -> str:
    """A line for each name, and for each row of a large table."""
    inner = indent + "  "
    if isinstance(tree, dict):
        lines, ends = [f'"{name}": {_formatted(each, inner)}' for name, each in tree.items()], "{}"
    elif np.ndim(tree) > 1 and np.size(tree) > 16:
        lines, ends = map(json.dumps, tree), "[]"
    else:
        return json.dumps(tree)
    body = f",\n{inner}".join(lines)
    return f"{ends[0]}\n{inner}{body}\n{indent}{ends[1]}"

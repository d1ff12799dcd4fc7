"""A plot's file."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from gamechest._core.errors import GamechestError
from gamechest._core.extras import requiring_extra

_SUFFIXES = (".png", ".svg", ".pdf", ".jpg")
Shown = TypeVar("Shown")


def plotter(path: Path, draw: Callable[[Any, Shown], None]) -> Callable[[Shown], None]:
    """Refuses what it can before any game is played. `draw` is given a Matplotlib figure."""
    with requiring_extra("lab", "--plot"):
        from matplotlib.figure import Figure

    if path.suffix.lower() not in _SUFFIXES:
        raise GamechestError("bad_plot", f"A plot's name ends in one of {', '.join(_SUFFIXES)}.")
    if not os.path.isdir(path.parent):  # noqa: PTH112  (Path.is_dir raises for a long name)
        raise GamechestError("bad_plot", f"There is no folder {path.parent} for the plot.")

    def save(shown: Shown) -> None:
        draw(figure := Figure(dpi=120, layout="constrained"), shown)
        try:
            figure.savefig(path)
        except OSError as error:
            raise GamechestError("bad_plot", f"Cannot write {path}: {error.strerror}.") from None

    return save

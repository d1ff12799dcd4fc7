"""Random openings, which keep games between strong bots from being all alike."""

from collections.abc import Mapping
from random import Random
from typing import Any

import gamechest


def opened(
    game: str, seed: int, plies: int, options: Mapping[str, Any] | None = None
) -> gamechest.Match:
    """A two-player game after so many random moves, and not over."""
    rng = Random(seed)
    while True:
        match = gamechest.Match(game, 2, options, seed=seed)
        while match.turn is not None and len(match.history) < plies:
            match.play(rng.choice(match.moves()))
        if match.turn is not None:
            return match

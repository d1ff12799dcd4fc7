"""The Python search's evaluation, in hundredths of a stone. It is the kernel's too."""

from collections.abc import Callable
from functools import cache
from operator import getitem
from pathlib import Path

from gamechest._bots.weights import curve, read_weights
from gamechest._games.mancala.rules import STORE, Board

STONE, MAX_STONES = 100, 72
KNOTS = (*range(15), 20, 26, MAX_STONES)
"""The numbers of stones that a row of `weights.json` gives values for."""


def lead(board: Board) -> int:
    """Seat 0's, in the stores."""
    return STONE * (board.pits[STORE[0]] - board.pits[STORE[1]])


@cache
def evaluator(is_hoarding: bool) -> Callable[[Board], float]:
    """For seat 0's likely final lead. Hoarding pays only when the leftovers go to their owner."""
    named = read_weights(Path(__file__).parent)["hoarding" if is_hoarding else "otherwise"]
    mine, theirs = ([curve(KNOTS, row) for row in named[side]] for side in ("mine", "theirs"))
    my_choices, their_choices = named["mobility"]

    def evaluate(board: Board) -> float:
        pits, mover, _ = board
        if mover is None:
            return lead(board)
        near, far = (pits[7:13], pits[:6]) if mover else (pits[:6], pits[7:13])
        gain: float = sum(map(getitem, mine, near)) - sum(map(getitem, theirs, far))
        gain += my_choices[6 - near.count(0)] - their_choices[6 - far.count(0)]
        at_stake = STONE * sum(near + far)
        gain = round(max(-at_stake, min(at_stake, gain)))
        return lead(board) + (-gain if mover else gain)

    return evaluate

"""The kernel's evaluation: how much more the mover is likely to store from here on."""

from gamechest._bots.kernel.jit import kernel
from gamechest._bots.kernel.weights import Weights
from gamechest._games.mancala.kernel.movegen import TO_OWNER, filled, stones_in


@kernel(_nrt=False, forceinline=True)
def evaluate(mine: int, theirs: int, flags: int, w: Weights) -> int:
    hoarding = int(flags & TO_OWNER != 0)
    score: int = w.mobility[hoarding, 0, stones_in(filled(mine))]
    score -= w.mobility[hoarding, 1, stones_in(filled(theirs))]
    for start in range(6):
        score += w.bins[hoarding, 0, start, mine >> 8 * start & 255]
        score -= w.bins[hoarding, 1, start, theirs >> 8 * start & 255]
    return score  # type: ignore[no-any-return]

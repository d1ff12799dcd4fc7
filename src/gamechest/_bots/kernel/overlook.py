"""Which moves a weak level fails to notice. `Level.miss_rate` describes the model."""

from random import Random

from gamechest._bots.kernel.jit import kernel
from gamechest._bots.search import Level

_BITS = 16


def attention_of(level: Level, rng: Random) -> tuple[int, int]:
    """The `miss_rate` and `salt` for one search."""
    return round(level.miss_rate * (1 << _BITS)), rng.getrandbits(63)


@kernel(forceinline=True)
def overlooks(salt: int, move: int, salience: int, miss_rate: int) -> bool:
    """The same for a move throughout one search, since it depends on no position."""
    bits = (salt ^ move) * 0x2545F4914F6CDD1D
    bits = (bits ^ bits >> 29) * 0x5851F42D4C957F2D
    chance = miss_rate
    for _ in range(salience - 1):
        chance = chance * miss_rate >> _BITS
    return bits >> 40 & (1 << _BITS) - 1 < chance

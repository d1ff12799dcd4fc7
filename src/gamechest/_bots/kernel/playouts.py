"""What every game's compiled playouts share: their arguments, results and random generator."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.kernel.intrinsics import bit_count
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._core.bot_interface import Playouts
from gamechest._core.types import MAX_MOVES

Rng = NDArray[np.uint64]
"""A SplitMix64 generator's state, in an array of one."""


class Batch(NamedTuple):
    """The games that a kernel is to play, and the arrays of zeros that it writes to."""

    seed: np.uint64
    games: Numbers
    max_moves: int
    rng: Rng
    lengths: Numbers
    winners: Numbers
    trail: Numbers
    """Receives the last game's moves, as far as it has room, so that it can be replayed."""


def run_batch(
    play_all: Callable[[Batch], object], seed: int, games: range, limit: int, trail: Numbers | None
) -> Playouts:
    numbers = np.arange(games.start, games.stop, games.step, dtype=np.int64)
    rng, (lengths, winners) = np.zeros(1, np.uint64), np.zeros((2, len(games)), np.int64)
    trail = np.zeros(0, np.int64) if trail is None else trail
    play_all(Batch(np.uint64(seed), numbers, min(limit, 2**62), rng, lengths, winners, trail))
    # Left as arrays: making lists would take a good part of a short game's time.
    return Playouts(lengths, winners)  # type: ignore[arg-type]


@kernel()
def new_batch(seed: int, games: int) -> Batch:
    """For rollouts. It is made in the kernel, where that is far quicker than one short game."""
    room = np.zeros(3 * games + 1, np.int64)
    numbers, lengths, winners = room[:games], room[games : 2 * games], room[2 * games : -1]
    for game in range(games):
        numbers[game] = game
    rng = room[-1:].view(np.uint64)
    return Batch(np.uint64(seed), numbers, MAX_MOVES, rng, lengths, winners, room[:0])


@kernel(_nrt=False)
def duel_rewards(batch: Batch) -> tuple[float, float]:
    """The mean rewards in a game for two."""
    lead = 0
    for winners in batch.winners:
        lead += (winners & 1) - (winners >> 1)
    return lead / len(batch.winners), -lead / len(batch.winners)


@kernel(_nrt=False)
def add_rewards(lags: Numbers, rewards: NDArray[np.floating[Any]]) -> None:
    """Those of a game that ranks its seats by their `lags`, the least first."""
    for seat in range(len(rewards)):
        beaten = 0
        for other in range(len(rewards)):
            beaten += (lags[other] > lags[seat]) - (lags[other] < lags[seat])
        rewards[seat] += beaten / (len(rewards) - 1)


@kernel(_nrt=False)
def least_of(lags: Numbers) -> int:
    """A bit for each seat with the least."""
    winners, least = 0, lags[0]
    for seat, lag in enumerate(lags):
        winners, least = (winners if lag >= least else 0) | (lag <= least) << seat, min(lag, least)
    return winners


@kernel(forceinline=True)
def _scrambled(bits: np.uint64) -> np.uint64:
    """SplitMix64's finaliser."""
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@kernel(_nrt=False, forceinline=True)
def seed_rng(rng: Rng, seed: np.uint64, game: int) -> None:
    rng[0] = _scrambled(seed ^ _scrambled(np.uint64(game + 1)))


@kernel(_nrt=False, forceinline=True)
def random_below(rng: Rng, count: int) -> int:
    """A random whole number from 0 to `count` - 1, each exactly as likely: Lemire's method."""
    while True:
        rng[0] += np.uint64(0x9E3779B97F4A7C15)
        scaled = np.int64(_scrambled(rng[0]) >> np.uint64(32)) * count
        fraction = scaled & 0xFFFFFFFF
        if fraction >= count or fraction >= (1 << 32) % count:
            return scaled >> 32  # type: ignore[return-value]


_ONES, _TOPS = np.uint64(0x0101010101010101), np.uint64(0x8080808080808080)
_IN_BYTE = np.array(
    [([bit for bit in range(8) if byte >> bit & 1] + [0] * 8)[:8] for byte in range(256)], np.uint8
)


@kernel(_nrt=False, forceinline=True)
def nth_bit(bits: int, nth: int) -> int:
    """Where the `nth` set bit is, from 0. It has no branch, which a random `nth` would defeat."""
    word, rank = np.uint64(bits), np.uint64(nth)
    sums = word - (word >> np.uint64(1) & _ONES * np.uint64(0x55))
    sums = (sums & _ONES * np.uint64(0x33)) + (sums >> np.uint64(2) & _ONES * np.uint64(0x33))
    # Each byte comes to hold the number of bits in it and below it.
    sums = (sums + (sums >> np.uint64(4)) & _ONES * np.uint64(0x0F)) * _ONES
    skipped = np.uint64(8 * bit_count((rank * _ONES | _TOPS) - sums & _TOPS))
    rank -= sums << np.uint64(8) >> skipped & np.uint64(255)
    return np.int64(skipped + _IN_BYTE[word >> skipped & np.uint64(255), rank])  # type: ignore[return-value]

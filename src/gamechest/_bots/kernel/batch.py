"""What every game's `kernel/batch.py` shares: each game's list of legal moves.

Such a module steps many games at once, each a record in an array. It has:

    config_of(rules)          what its kernels need of the house rules
    game_of(rules, state)     an array of one record, which has the `legal_fields`
    advance(games, config, moves, rewards, ended)
                              makes each game's move, unless that is NO_MOVE, and lists the next
                              mover's; or notes that the game has ended, and each seat's reward
    observe(games, config, observations, turns)
                              writes what the game's `encoding.py` would, onto zeros
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamechest._bots.kernel.jit import Numbers, kernel

Games = NDArray[Any]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

NO_MOVE = -1


def legal_fields(most: int) -> list[tuple[Any, ...]]:
    """How many moves are legal, and each as an action and as the kernel's own number."""
    return [
        ("count", np.int64),
        ("actions", np.int16, -(-most // 4) * 4),
        ("moves", np.int64, most),
    ]


@kernel(_nrt=False, forceinline=True)
def add_legal(game: Any, action: int, move: int) -> None:
    game.actions[game.count], game.moves[game.count] = action, move
    game.count += 1


@kernel(_nrt=False)
def find_moves(counts: Numbers, actions: Any, moves: Any, chosen: Numbers, found: Numbers) -> int:
    """Gives the first game whose action is not legal, or -1."""
    for game in range(len(chosen)):
        at = 0
        while at < counts[game] and actions[game, at] != chosen[game]:
            at += 1
        if at == counts[game]:
            return game
        found[game] = moves[game, at]
    return -1


@kernel(_nrt=False)
def write_masks(counts: Numbers, actions: Any, masks: NDArray[np.int8]) -> None:
    for game in range(len(masks)):
        # A row at a time, so that it is still in the cache for its ones.
        masks[game].fill(0)
        for at in range(counts[game]):
            masks[game, actions[game, at]] = 1

"""Choosing a move at a level, for the library, simulations and tables alike."""

import math
import time
from collections.abc import Callable
from numbers import Real
from random import Random
from typing import Any, Protocol, runtime_checkable

from gamechest._bots.loader import has_numba
from gamechest._core.bot_interface import SearchParams
from gamechest._core.errors import GamechestError, quoted
from gamechest._core.game import Game, find_game
from gamechest._core.match import Seen
from gamechest._core.validation import checked_seed, is_integer

KernelWait = Callable[[Game], bool]
"""Waits for a game's kernel for as long as the caller can, and says whether it is ready."""


@runtime_checkable
class Bot(Protocol):
    """Anything that can take a seat: one of ours, or an object of your own with this method."""

    def choose(self, seen: Seen, /) -> str:
        """One of `seen.moves`."""


def choose_move(
    seen: Seen,
    level: int,
    rng: Random,
    seconds: float | None,
    wait_for_kernel: KernelWait,
    memory: dict[Any, Any] | None = None,
) -> str:
    game = find_game(seen.game)
    if level == 0 or len(seen.moves) == 1 or game.choose is None:
        return rng.choice(seen.moves)
    if seconds is None:
        return game.choose(seen, SearchParams(level, rng, None))
    # The clock starts only after the wait, so that compiling is not taken for thinking.
    use_kernel = wait_for_kernel(game)
    deadline = time.monotonic() + seconds
    return game.choose(seen, SearchParams(level, rng, deadline, use_kernel, memory))


def load_kernel(game: Game) -> bool:
    """The `KernelWait` of a caller that can wait however long compiling takes."""
    if game.kernel and has_numba():
        game.kernel.load()
    return True


class LevelBot:
    def __init__(self, game: Game, level: int, seed: int, think: float | None) -> None:
        self._game = game
        self._level = level
        self._rng = Random(seed)
        self._think = think
        # The top level makes the most of a short time. The others are meant to be no stronger.
        self._memory: dict[Any, Any] | None = {} if level == game.levels else None

    def choose(self, seen: Seen) -> str:
        """One of `seen.moves`."""
        if not isinstance(seen, Seen) or seen.game != self._game.id:
            message = (
                f"This bot needs `match.seen(seat)` of {self._game.title}, not {quoted(seen)}."
            )
            raise GamechestError("wrong_game", message)
        if not seen.moves:
            message = f"It is not seat {seen.seat}'s turn, so it has no move."
            raise GamechestError("no_moves", message)
        return choose_move(seen, self._level, self._rng, self._think, load_kernel, self._memory)

    def __getstate__(self) -> dict[str, Any]:
        """A copy starts without the search's tables, which are large."""
        return vars(self) | {"_memory": None if self._memory is None else {}}

    def __repr__(self) -> str:
        return f"<Bot for {self._game.id} at level {self._level}>"


def bot(game: str, level: int = 1, seed: int | None = None, think: float | None = None) -> LevelBot:
    """A bot for a game. Level 0 plays at random, and `games()[game].levels` is the strongest.

    `think` caps the seconds spent on a move. Without it, a seed repeats a game exactly.
    """
    found = find_game(game)
    if think is not None and not (isinstance(think, Real) and 0 < think < math.inf):
        raise GamechestError("bad_think", f"think is seconds above zero, not {quoted(think)}.")
    return LevelBot(found, checked_level(found, level), checked_seed(seed), think)


def checked_level(game: Game, level: object) -> int:
    if not is_integer(level) or not 0 <= level <= game.levels:
        message = f"{game.title} bots have levels 0 to {game.levels}, not {quoted(level)}."
        raise GamechestError("bad_level", message)
    return int(level)

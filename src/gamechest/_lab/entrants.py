"""The bots of a simulation. Each game gets fresh ones, so no game depends on another."""

import io
import marshal
import pickle
import random
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any

from gamechest._bots.bot import LevelBot, checked_level
from gamechest._core.errors import GamechestError, clipped, quoted
from gamechest._core.game import Game
from gamechest._core.match import Seen
from gamechest._core.validation import is_integer

Choose = Callable[[Seen], str]


@dataclass(frozen=True)
class Entrant:
    name: str
    level: int | None = None
    """None for a bot of the user's own."""
    think: float | None = None
    pickled: bytes | None = None
    original: Any = None
    """A bot that is not copied, and so plays every game itself, in this process."""

    def fresh(self, game: Game, seed: int) -> Choose:
        if self.level is not None:
            return LevelBot(game, self.level, seed, self.think).choose
        own = self.original if self.pickled is None else pickle.loads(self.pickled)
        choose: Choose = getattr(own, "choose", own)
        return choose


def checked_bots(given: object, name: str = "bots") -> Sequence[object]:
    if not isinstance(given, Sequence) or isinstance(given, str | bytes):
        message = f"{name} is a list with one for each seat, not {quoted(given)}."
        raise GamechestError("bad_bot", message)
    return given


def entrant(game: Game, given: object, is_copied: bool = True) -> Entrant:
    if isinstance(given, LevelBot):
        if given._game is not game:
            raise GamechestError("wrong_game", f"{given!r} cannot play {game.title}.")
        return Entrant(f"level {given._level}", given._level, given._think)
    if is_integer(given):
        return Entrant(f"level {given}", checked_level(game, given))
    if isinstance(given, type) or not callable(getattr(given, "choose", given)):
        message = f"A bot is a level, or an object with choose(seen), not {quoted(given)}."
        raise GamechestError("bad_bot", message)
    name = clipped(str(getattr(given, "__name__", type(given).__name__)), 60)
    try:
        return (
            Entrant(name, pickled=_pickled(given)) if is_copied else Entrant(name, original=given)
        )
    except Exception:  # whatever the user's own objects raise
        return Entrant(name, original=given)


def fault_of(error: BaseException) -> str:
    """What a user's bot raised, and where in the user's own code."""
    ours, stack = Path(__file__).parents[1], traceback.extract_tb(error.__traceback__)
    last = ([call for call in stack if ours not in Path(call.filename).parents] or stack)[-1]
    return f"{clipped(repr(error), 200)} at {Path(last.filename).name}, line {last.lineno}"


def failure_of(name: str, seat: int, error: BaseException) -> str:
    return f"The bot {name}, in seat {seat}, raised {fault_of(error)}."


def illegal_move_by(name: str, seat: int, move: object, refusal: GamechestError) -> str:
    return f"The bot {name}, in seat {seat}, played {quoted(move)}, which is illegal. {refusal}"


def _pickled(bot: object) -> bytes:
    import cloudpickle  # unlike pickle, it carries classes from a script or a notebook

    class Reseeding(cloudpickle.Pickler):  # type: ignore[misc]
        """A copied generator would repeat itself in every game, so each copy gets a new one."""

        def reducer_override(self, part: object) -> Any:
            if isinstance(part, CodeType):  # cloudpickle drops the file's name, which errors need
                return marshal.loads, (marshal.dumps(part),)
            numpy = sys.modules.get("numpy.random")
            kinds = {random.Random: "random"}
            if numpy:
                kinds |= {numpy.Generator: "default_rng", numpy.RandomState: "RandomState"}
            if type(part) in kinds:
                return _new_generator, (kinds[type(part)],)  # type: ignore[index]
            return super().reducer_override(part)

    written = io.BytesIO()
    Reseeding(written).dump(bot)
    return written.getvalue()


def _new_generator(kind: str) -> object:
    if kind == "random":
        return random.Random(random.getrandbits(64))
    import numpy

    return getattr(numpy.random, kind)(random.getrandbits(32))


_global_rng_lock = threading.RLock()


@contextmanager
def seeded_globals(seed: int) -> Iterator[None]:
    """Seeds the generators that a user's bot may draw on, and puts them back afterwards."""
    import numpy

    # Simulations on two threads would otherwise share these generators.
    with _global_rng_lock:
        before = random.getstate(), numpy.random.get_state()
        random.seed(seed)
        numpy.random.seed(seed % 2**32)
        try:
            yield
        finally:
            random.setstate(before[0])
            numpy.random.set_state(before[1])

"""An entrant's own process. Each line in names a method of `Player`, and each line out answers."""

import json
import os
import signal
import sys
import threading
import traceback
from contextlib import ExitStack
from dataclasses import replace
from queue import SimpleQueue
from typing import BinaryIO

from gamechest._bots.bot import load_kernel
from gamechest._core.errors import GamechestError, quoted
from gamechest._core.frames import Step
from gamechest._core.match import Seen, match_of, seen_from_json
from gamechest._core.setup import set_up
from gamechest._core.timeline import Timeline, begun
from gamechest._core.types import Json
from gamechest._lab.entrants import entrant, fault_of, seeded_globals
from gamechest._lab.loading import load_bot


class Player:
    def prepare(self, game: str, options: Json) -> None:
        """Loads the kernels that a bot may use, so that compiling is not taken for thinking."""
        self._setup, self._seeding = set_up(game, 2, options), ExitStack()
        if self._setup.game.kernel:
            load_kernel(self._setup.game)
            match_of(begun(self._setup)).rollouts(1)

    def load(self, text: str, memory_mb: int, think: float) -> None:
        if sys.platform == "linux":
            import resource

            most, ceiling = memory_mb << 20, resource.getrlimit(resource.RLIMIT_DATA)[1]
            most = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        game = self._setup.game
        self._entrant = replace(entrant(game, load_bot(text, game)), think=think)

    def begin(self, seat: int, seed: int) -> None:
        self._seeding.close()
        self._seeding.enter_context(seeded_globals(seed))
        self._seat, self._choose = seat, self._entrant.fresh(self._setup.game, seed)
        self._seen: Seen | None = None
        self._timeline = Timeline(self._setup)

    def move_on_view(self, view: Json, events: list[Json]) -> str | list[str]:
        self._seen = seen_from_json(self._setup, self._seat, view, events, self._seen)
        return self._move(self._seen)

    def move_after(self, steps: list[tuple[int, str]]) -> str | list[str]:
        """In a game with no secrets, this is quicker than working the position out from a view."""
        for step in steps:
            self._timeline.replay(Step(*step))
        return self._move(Seen(self._timeline, self._seat))

    def _move(self, seen: Seen) -> str | list[str]:
        move: object = self._choose(seen)
        return move[:1000] if isinstance(move, str) else [quoted(move)]


def _answer(player: Player, question: bytes) -> Json:
    method, facts = json.loads(question)
    try:
        return {"said": getattr(player, method)(**facts)}
    except MemoryError:
        return {"kind": "memory", "cause": "It ran out of memory."}
    except SystemExit as error:
        return {"kind": "exit", "cause": f"It called exit: {fault_of(error)}."}
    except BaseException as error:
        if method == "load" and isinstance(error, GamechestError):
            return {"kind": "import", "cause": str(error)}
        traceback.print_exc()
        return {"kind": "crash", "cause": f"It raised {fault_of(error)}."}


def _listen(questions: BinaryIO, waiting: SimpleQueue[bytes]) -> None:
    """On a thread, so that a bot that hangs does not outlive a referee that was killed."""
    for line in questions:
        waiting.put(line)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def _serve() -> None:
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    # What a bot prints goes to its log, and it has nothing to read.
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    player, waiting = Player(), SimpleQueue[bytes]()
    threading.Thread(target=_listen, args=[questions, waiting], daemon=True).start()
    while True:
        answers.write(json.dumps(_answer(player, waiting.get())).encode() + b"\n")


if __name__ == "__main__":
    _serve()

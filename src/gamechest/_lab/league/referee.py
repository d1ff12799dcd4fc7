"""Playing one of a league's games, in a worker. It depends on the seed and its fixture alone."""

from dataclasses import dataclass, replace
from random import Random
from threading import Timer
from typing import NamedTuple

from gamechest._core.errors import GamechestError, IllegalMove, quoted
from gamechest._core.formats import game_file
from gamechest._core.setup import Setup
from gamechest._core.timeline import Timeline, begun
from gamechest._core.types import MAX_MOVES
from gamechest._lab.league.entries import Entry
from gamechest._lab.league.process import EntrantProcess, Fault
from gamechest._tournament.standings import Result, points_of

LOAD_SECONDS = 60
_COMPILE_SECONDS = 900
_OPENING_MOVES = 3
"""Random ones in the games without luck, or two bots might play one game over and over."""
_KEPT, _IDLE_SECONDS = 4, 3
"""A worker keeps some entrants' processes for its next game. A cluster's outlives the league."""


@dataclass(frozen=True)
class Terms:
    setup: Setup
    seed: int
    move_seconds: float
    memory_mb: int
    token: str
    """Tells this league from an earlier one, whose files may have been edited since."""


class Fixture(NamedTuple):
    number: int
    deal: int
    players: tuple[int, int]
    entries: tuple[Entry, Entry]


class Played(NamedTuple):
    fixture: Fixture
    result: Result
    faults: dict[int, Fault]
    """By seat."""
    saved: str
    """The game up to a fault."""
    printed: list[bytes]


class _Entrant:
    def __init__(self, terms: Terms, entry: Entry) -> None:
        self.process, self.unloadable = EntrantProcess(), None
        game, options = terms.setup.game.id, terms.setup.rules.options.model_dump()
        try:
            self.process.ask("prepare", _COMPILE_SECONDS, game=game, options=options)
        except Fault as fault:
            self.process.close()
            message = f"An entrant's process cannot be started. {fault.cause}"
            raise GamechestError("worker_lost", message) from None
        # Our levels stop thinking in time.
        facts = {"text": entry.text, "memory_mb": terms.memory_mb, "think": terms.move_seconds / 2}
        try:
            self.process.ask("load", LOAD_SECONDS, **facts)
        except Fault as fault:
            cause = fault.cause if fault.kind == "import" else f"It cannot be loaded. {fault.cause}"
            self.unloadable = Fault("import", cause)
            self.process.stop()


class _Bench:
    def __init__(self) -> None:
        self._kept: dict[tuple[str, Entry], _Entrant] = {}
        self._idling: Timer | None = None

    def call(self, terms: Terms, entry: Entry) -> _Entrant:
        if self._idling:
            self._idling.cancel()
            self._idling.join()
        found = self._kept.pop(key := (terms.token, entry), None)
        if found and not (found.unloadable or found.process.is_running):
            found.process.close()
            found = None
        self._clear(but=_KEPT - 1)
        return self._kept.setdefault(key, found or _Entrant(terms, entry))

    def rest(self) -> None:
        self._idling = Timer(_IDLE_SECONDS, self._clear)
        self._idling.daemon = True
        self._idling.start()

    def _clear(self, but: int = 0) -> None:
        while len(self._kept) > but:
            self._kept.pop(next(iter(self._kept))).process.close()


_bench = _Bench()


def play(terms: Terms, fixture: Fixture) -> Played:
    names = tuple(entry.name for entry in fixture.entries)
    timeline = _opened(replace(terms.setup, names=names), Random(f"{terms.seed:x}/{fixture.deal}"))
    # Apart from the deal's generator, so that a bot's seed tells it nothing of the cards.
    rng, faults = Random(f"{terms.seed:x}/bots/{fixture.number}"), {}
    try:
        seated = [_bench.call(terms, entry) for entry in fixture.entries]
        for seat, entrant in enumerate(seated):
            if fault := entrant.unloadable or _begin(entrant, seat, rng.getrandbits(64)):
                faults[seat] = fault
        faults = faults or _play_out(timeline, [it.process for it in seated], terms.move_seconds)
        printed = [entrant.process.printed() for entrant in seated]
    finally:
        _bench.rest()
    ranks = timeline.outcome.ranks if timeline.outcome else (1, 1)
    points = (float(0 not in faults), float(1 not in faults)) if faults else points_of(ranks)
    saved = game_file.write(timeline, "") if faults else ""
    return Played(fixture, Result(fixture.players, points), faults, saved, printed)


def _opened(setup: Setup, rng: Random) -> Timeline:
    timeline = begun(setup, rng.getrandbits(64))
    for _ in range(_OPENING_MOVES if setup.game.analyse else 0):
        timeline.extend(timeline.after_move(rng.choice(timeline.moves())))
    return timeline


def _begin(entrant: _Entrant, seat: int, seed: int) -> Fault | None:
    try:
        entrant.process.ask("begin", LOAD_SECONDS, seat=seat, seed=seed)
    except Fault as fault:
        return fault
    return None


def _play_out(timeline: Timeline, seated: list[EntrantProcess], seconds: float) -> dict[int, Fault]:
    told = [0, 0]
    for _ in range(MAX_MOVES):
        if (seat := timeline.turn) is None:
            break
        unread, told[seat] = timeline.frames[told[seat] :], timeline.steps
        try:
            if timeline.rules.hidden:
                events = [it.as_json() for each in unread for it in each.events if it.reaches(seat)]
                view = timeline.rules.view(timeline.state, seat)
                move = seated[seat].ask("move_on_view", seconds, view=view, events=events)
            else:
                steps = [(frame.step.by, frame.step.move) for frame in unread]
                move = seated[seat].ask("move_after", seconds, steps=steps)
            if not isinstance(move, str):
                raise Fault("illegal", f"It played {move[0]}, and a move is a string.")
            timeline.extend(timeline.after_move(move))
        except IllegalMove as refusal:
            return {seat: Fault("illegal", f"It played {quoted(move)}. {refusal}")}
        except Fault as fault:
            return {seat: fault}
    return {}

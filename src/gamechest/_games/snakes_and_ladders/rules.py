"""Snakes and Ladders. A player's only move is `roll`; chance answers with the number."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from gamechest._core.errors import Refusal, clipped
from gamechest._core.infostate import InfoState
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import CHANCE, Event, Json, Outcome, event, ranked
from gamechest._games.snakes_and_ladders import layouts
from gamechest._games.snakes_and_ladders.layouts import Jumps

GOAL = 100
FACES = range(1, 7)


class SnakesOptions(Options):
    start: Literal["square_one", "off_board"] = "square_one"
    finish: Literal["exact", "bounce", "any"] = "exact"
    six_again: bool = False
    bump: bool = False
    layout: Literal["classic", "classic_48", "random"] = "classic"
    jumps: (
        Annotated[str, Field(max_length=1000, examples=["4-14 17-7 28-84 62-19 98-78"])] | None
    ) = None
    play_on: bool = False
    six_to_start: bool = False
    three_sixes: bool = False


@dataclass(frozen=True, slots=True)
class Race:
    jumps: Jumps
    """Empty until a random layout has been dealt."""
    squares: tuple[int, ...]
    mover: int = 0
    rolling: bool = False
    die: int | None = None
    finished: tuple[int, ...] = ()
    """The seats that have reached 100, in order."""
    last: tuple[int, int] | None = None
    """Who rolled `die`, and the square they were on."""
    sixes: int = 0
    """How many the mover has rolled running, where `three_sixes` counts them."""


class SnakesAndLadders(Rules[Race, SnakesOptions]):
    def __init__(self, players: int, options: SnakesOptions, version: int | None = None) -> None:
        super().__init__(players, options, version)
        self.finishers = players - 1 if options.play_on else 1
        """How many reach 100 in a game."""
        own = None if options.jumps is None else layouts.read_typed(options.jumps)
        given = layouts.PRINTED.get(options.layout, ()) if own is None else own
        # Starting on a ladder's foot is not landing on it, so that ladder is left out.
        self._jumps = tuple(jump for jump in given if jump[0] != self.home)
        if own is not None and not self._jumps:
            raise Refusal("no_jumps")
        if own and not self._winnable(self._jumps):
            raise Refusal("unwinnable")

    @property
    def home(self) -> int:
        return 1 if self.options.start == "square_one" else 0

    def start(self) -> Race:
        return Race(self._jumps, (self.home,) * self.players)

    def turn(self, state: Race) -> int | None:
        if len(state.finished) == self.finishers:
            return None
        return CHANCE if state.rolling or not state.jumps else state.mover

    def moves(self, state: Race) -> tuple[str, ...]:
        return tuple(map(str, FACES)) if state.rolling else ("roll",)

    def parse(self, state: Race, text: str) -> str:
        if text != "roll":
            raise Refusal("only_roll", move=clipped(text))
        return text

    def draw(self, state: Race, rng: Random) -> str:
        if state.jumps:
            return super().draw(state, rng)
        while not self._winnable(jumps := layouts.deal(rng)):
            pass
        return layouts.to_text(jumps)

    def parse_chance(self, state: Race, text: str) -> str:
        if state.jumps:
            return super().parse_chance(state, text)
        jumps = layouts.from_text(text)
        if not jumps or not layouts.well_formed(jumps) or not self._winnable(jumps):
            raise Refusal("impossible_chance", move=clipped(text))
        return text

    def apply(self, state: Race, move: str) -> tuple[Race, Sequence[Event]]:
        if not state.jumps:
            return replace(state, jumps=layouts.from_text(move) or ()), []
        if not state.rolling:
            return replace(state, rolling=True), []
        seat, die = state.mover, int(move)
        sixes, finished = self._sixes_after(state.sixes, die), state.finished
        squares, events = self._send_back(state) if sixes == 3 else self._advance(state, die)
        if squares[seat] == GOAL:
            finished += (seat,)
            events.append(event("finish", seat=seat, place=len(finished)))
        if die == 6 and self.options.six_again and sixes < 3 and seat not in finished:
            events.append(event("again", seat=seat))
        else:
            others = ((seat + step) % self.players for step in range(1, self.players + 1))
            seat, sixes = next(other for other in others if other not in finished), 0
        was_sent_back = events[1].kind == "three_sixes"
        last = None if was_sent_back else (state.mover, state.squares[state.mover])
        return Race(state.jumps, squares, seat, False, die, finished, last, sixes), events

    def _sixes_after(self, sixes: int, die: int) -> int:
        return sixes + 1 if die == 6 and self.options.six_again and self.options.three_sixes else 0

    def _send_back(self, state: Race) -> tuple[tuple[int, ...], list[Event]]:
        seat, squares = state.mover, list(state.squares)
        squares[seat] = self.home
        told = [event("roll", seat=seat, die=6), event("three_sixes", seat=seat, end=self.home)]
        return tuple(squares), told

    def _advance(self, state: Race, die: int) -> tuple[tuple[int, ...], list[Event]]:
        seat, squares = state.mover, list(state.squares)
        events = [event("roll", seat=seat, die=die)]
        path = self._path(squares[seat], die)
        if not path and squares[seat] == self.home:
            return state.squares, [*events, event("wait", seat=seat)]
        if not path:
            return state.squares, [*events, event("stay", seat=seat, needs=GOAL - squares[seat])]
        events.append(event("walk", seat=seat, path=path))
        end = squares[seat] = self.landing(state.jumps, squares[seat], die)
        if end != path[-1]:
            kind = "ladder" if end > path[-1] else "snake"
            events.append(event(kind, seat=seat, start=path[-1], end=end))
        if self.options.bump and end not in (self.home, GOAL):
            for rival, square in enumerate(state.squares):
                if rival != seat and square == end:
                    squares[rival] = self.home
                    events.append(event("bump", seat=seat, rival=rival, end=self.home))
        return tuple(squares), events

    def landing(self, jumps: Jumps, square: int, die: int) -> int:
        """Where a token ends up after a roll, and any snake or ladder."""
        path = self._path(square, die)
        return dict(jumps).get(path[-1], path[-1]) if path else square

    def _path(self, square: int, die: int) -> list[int]:
        """The squares counted out for a roll: none if it cannot be used."""
        if self.options.six_to_start and square == self.home and die != 6:
            return []
        path = list(range(square + 1, square + die + 1))
        if path[-1] <= GOAL:
            return path
        if self.options.finish == "bounce":
            return [GOAL - abs(GOAL - counted) for counted in path]
        return path[: GOAL - square] if self.options.finish == "any" else []

    def _winnable(self, jumps: Jumps) -> bool:
        """Whether 100 can be reached from every square that a token can get to."""

        def after(square: int, sixes: int, die: int) -> tuple[int, int]:
            end, sixes = self.landing(jumps, square, die), self._sixes_after(sixes, die)
            return (self.home, 0) if sixes == 3 else (end, sixes * (end != GOAL))

        onward: dict[tuple[int, int], set[tuple[int, int]]] = {(GOAL, 0): set()}
        waiting = [(self.home, 0)]
        while waiting:
            if (place := waiting.pop()) not in onward:
                onward[place] = {after(*place, die) for die in FACES}
                waiting.extend(onward[place])
        winning = {(GOAL, 0)}
        while more := {place for place, then in onward.items() if then & winning} - winning:
            winning |= more
        return winning == onward.keys()

    def view(self, state: Race, seat: int | None) -> Json:
        return {
            "squares": list(state.squares),
            "ladders": [[start, end] for start, end in state.jumps if end > start],
            "snakes": [[start, end] for start, end in state.jumps if end < start],
            "die": state.die,
            "finished": list(state.finished),
            "last": self._last_move(state),
        } | ({"sixes": state.sixes} if self.options.three_sixes else {})

    def imagine(self, seen: InfoState, rng: Random) -> Race:
        view, last = seen.view, seen.view["last"]
        return Race(
            jumps=tuple(sorted(map(tuple, view["ladders"] + view["snakes"]))),
            squares=tuple(view["squares"]),
            mover=seen.seat,
            die=view["die"],
            finished=tuple(view["finished"]),
            last=last and (last["seat"], last["start"]),
            sixes=view.get("sixes", 0),
        )

    def _last_move(self, state: Race) -> Json | None:
        if state.last is None or state.die is None:
            return None
        seat, start = state.last
        return {"seat": seat, "start": start, "path": self._path(start, state.die)}

    def scores(self, state: Race) -> tuple[int, ...]:
        return state.squares

    def standings(self, state: Race) -> list[tuple[int, int]]:
        lateness = {seat: place for place, seat in enumerate(state.finished)}
        return [(square, -lateness.get(seat, 0)) for seat, square in enumerate(state.squares)]

    def outcome(self, state: Race) -> Outcome | None:
        if self.turn(state) is not None:
            return None
        return Outcome(ranked(self.standings(state)), state.squares, "reached_100")

    def diagram(self, state: Race) -> str:
        marks = {start: "^" if end > start else "v" for start, end in state.jumps}
        grid = [[""] * 10 for _ in range(10)]
        for square in range(1, GOAL + 1):
            column, row = layouts.cell(square)
            tokens = "".join(str(seat) for seat, at in enumerate(state.squares) if at == square)
            grid[row][column] = f"[{tokens}]" if tokens else f"{square}{marks.get(square, ' ')}"
        return "\n".join("".join(f"{cell:>6}" for cell in row).rstrip() for row in reversed(grid))

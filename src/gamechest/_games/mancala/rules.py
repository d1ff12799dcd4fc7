"""Mancala, in the form known as Kalah.

   12 11 10  9  8  7
B                     A
    1  2  3  4  5  6
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from random import Random
from typing import Literal, NamedTuple

from gamechest._core.errors import Refusal, clipped
from gamechest._core.infostate import InfoState, events_of
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import CHANCE, Event, Json, Outcome, event, ranked

PLACES = ("1", "2", "3", "4", "5", "6", "A", "7", "8", "9", "10", "11", "12", "B")
"""The pits in sowing order. A pit is an index into this, and faces pit 12 minus itself."""
ROW = (range(6), range(7, 13))
STORE = (6, 13)
_SLICES = (slice(6), slice(7, 13))
_PIT_NAMED = {name: pit for pit, name in enumerate(PLACES)}
_AGAIN = (event("again", seat=0), event("again", seat=1))


class MancalaOptions(Options):
    first: Literal["toss", "a", "b"] = "toss"
    stones: Literal[4, 3, 5, 6] = 4
    empty_capture: bool = True
    captures: bool = True
    leftovers: Literal["owner", "emptier", "nobody"] = "owner"
    pie_rule: bool = False


class Board(NamedTuple):
    pits: tuple[int, ...]
    mover: int | None
    pie: Literal["ahead", "offered", "gone"] = "gone"
    """Where the pie rule's one chance to swap sides stands."""


class Mancala(Rules[Board, MancalaOptions]):
    def start(self) -> Board:
        side = (self.options.stones,) * 6 + (0,)
        mover = {"toss": CHANCE, "a": 0, "b": 1}[self.options.first]
        return Board(side * 2, mover, "ahead" if self.options.pie_rule else "gone")

    def turn(self, state: Board) -> int | None:
        return state.mover

    def moves(self, state: Board) -> tuple[str, ...]:
        if state.mover is None:
            return ()
        if state.mover == CHANCE:
            return ("toss a", "toss b")
        row = _SLICES[state.mover]
        bins = tuple(compress(PLACES[row], state.pits[row]))
        return (*bins, "swap") if state.pie == "offered" else bins

    def parse(self, state: Board, text: str) -> str:
        if text in self.moves(state):
            return text
        if text == "swap":
            raise Refusal("no_swap")
        if text in ("A", "B"):
            raise Refusal("store")
        if text not in PLACES:
            raise Refusal("no_such_bin", move=clipped(text))
        own = state.mover is not None and PLACES.index(text) in ROW[state.mover]
        raise Refusal("empty_bin" if own else "not_your_bin", bin=text)

    def apply(self, state: Board, move: str) -> tuple[Board, Sequence[Event]]:
        seat = state.mover
        assert seat is not None
        if seat == CHANCE:
            first = self.moves(state).index(move)
            return state._replace(mover=first), [event("toss", seat=first)]
        if move == "swap":
            # The board turns round and the players stay put, so that seat 0 is always A.
            return Board(state.pits[7:] + state.pits[:7], 1 - seat), [event("swap", seat=seat)]
        pits, start = list(state.pits), _PIT_NAMED[move]
        path, sown = _sown(start, pits[start])
        pits[start], events = 0, [sown]
        for pit in path:
            pits[pit] += 1
        if pits[path[-1]] == 1:
            events += self._capture(pits, seat, path[-1])
        if not any(pits[:6]) or not any(pits[7:13]):
            events += self._sweep(pits)
            return Board(tuple(pits), None), events
        if path[-1] == STORE[seat]:
            events.append(_AGAIN[seat])
            return Board(tuple(pits), seat, "ahead" if state.pie == "ahead" else "gone"), events
        return Board(tuple(pits), 1 - seat, "offered" if state.pie == "ahead" else "gone"), events

    def _capture(self, pits: list[int], seat: int, last: int) -> list[Event]:
        if not self.options.captures or last not in ROW[seat]:
            return []
        facing = 12 - last
        if not pits[facing] and not self.options.empty_capture:
            return []
        stones = 1 + pits[facing]
        pits[STORE[seat]] += stones
        pits[last] = pits[facing] = 0
        return [event("capture", seat=seat, bin=PLACES[last], facing=PLACES[facing], stones=stones)]

    def _sweep(self, pits: list[int]) -> list[Event]:
        owner = 0 if any(pits[:6]) else 1
        left = [pit for pit in ROW[owner] if pits[pit]]
        if not left or self.options.leftovers == "nobody":
            return []
        seat = owner if self.options.leftovers == "owner" else 1 - owner
        stones = sum(pits[pit] for pit in left)
        pits[STORE[seat]] += stones
        for pit in left:
            pits[pit] = 0
        return [event("sweep", seat=seat, bins=[PLACES[pit] for pit in left], stones=stones)]

    def view(self, state: Board, seat: int | None) -> Json:
        return {
            "bins": [*state.pits[:6], *state.pits[7:13]],
            "stores": list(self.scores(state)),
            "lands": {PLACES[pit]: PLACES[sowing(state, pit)[-1]] for pit in _playable(state)},
            "may_swap": state.pie == "offered",
        }

    def imagine(self, seen: InfoState, rng: Random) -> Board:
        view, movers = seen.view, {it.facts["seat"] for it in events_of(seen) if it.kind != "toss"}
        pits = (*view["bins"][:6], view["stores"][0], *view["bins"][6:], view["stores"][1])
        if view["may_swap"]:
            return Board(pits, seen.seat, "offered")
        is_first_turn = self.options.pie_rule and movers <= {seen.seat}
        return Board(pits, seen.seat, "ahead" if is_first_turn else "gone")

    def scores(self, state: Board) -> tuple[int, int]:
        return state.pits[STORE[0]], state.pits[STORE[1]]

    def outcome(self, state: Board) -> Outcome | None:
        if state.mover is not None:
            return None
        a, b = scores = self.scores(state)
        return Outcome(ranked(scores), scores, "equal_stones" if a == b else "most_stones")

    def diagram(self, state: Board) -> str:
        def row(cells: Sequence[object]) -> str:
            return "    " + "".join(f"{cell:>4}" for cell in cells)

        def counts(pits: Sequence[int]) -> str:
            return row([f"({count})" for count in pits])

        a, b = self.scores(state)
        stores = f"B {b:<2}{' ' * 26}A {a}"
        top, bottom = row(PLACES[12:6:-1]), row(PLACES[:6])
        return "\n".join([top, counts(state.pits[12:6:-1]), stores, counts(state.pits[:6]), bottom])


def _playable(state: Board) -> list[int]:
    return [] if state.mover is None else [pit for pit in ROW[state.mover] if state.pits[pit]]


def sowing(state: Board, start: int) -> tuple[int, ...]:
    """The pits that the stones of one bin fall into. The other player's store is skipped."""
    return _path(start, state.pits[start])


@cache
def _sown(start: int, stones: int) -> tuple[tuple[int, ...], Event]:
    path, seat = _path(start, stones), int(start in ROW[1])
    return path, event("sow", seat=seat, bin=PLACES[start], path=[PLACES[pit] for pit in path])


@cache
def _path(start: int, stones: int) -> tuple[int, ...]:
    skipped = STORE[1] if start in ROW[0] else STORE[0]
    lap = [pit for pit in (*range(start + 1, 14), *range(start + 1)) if pit != skipped]
    return tuple(lap[stone % 13] for stone in range(stones))

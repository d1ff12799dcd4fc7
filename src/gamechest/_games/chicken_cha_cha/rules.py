"""Chicken Cha-Cha: find the picture of the egg ahead, and leapfrog rivals for their feathers.

Eggs and pictures count from 0. Tiles count from 1, since a move is a tile's number said aloud.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from gamechest._core.errors import Refusal, clipped
from gamechest._core.infostate import InfoState, events_of, folded
from gamechest._core.options import Options
from gamechest._core.rules import Rules
from gamechest._core.types import CHANCE, Event, Json, Outcome, event, ranked

_LETTERS = "abcdefghijkl"
"""Pictures as the deal and the diagram write them."""


class ChickenOptions(Options):
    steal: Literal["all", "one"] = "all"
    pictures: Literal[12, 8, 6] = 12
    preview: bool = False


@dataclass(frozen=True, slots=True)
class Farmyard:
    ring: tuple[int, ...]
    """The picture on each egg, clockwise. Empty until the deal."""
    yard: tuple[int, ...]
    """The picture under each tile: the game's one secret."""
    chickens: tuple[int, ...]
    """The egg that each seat stands on."""
    feathers: tuple[tuple[int, ...], ...]
    """For each seat, whose feathers it wears, the latest last."""
    mover: int


class ChickenChaCha(Rules[Farmyard, ChickenOptions]):
    hidden = True

    def start(self) -> Farmyard:
        seats, eggs = range(self.players), 2 * self.options.pictures
        chickens = tuple(seat * eggs // self.players for seat in seats)
        return Farmyard((), (), chickens, tuple((seat,) for seat in seats), CHANCE)

    def turn(self, state: Farmyard) -> int | None:
        won = any(len(worn) == self.players for worn in state.feathers)
        return None if won else state.mover

    def moves(self, state: Farmyard) -> tuple[str, ...]:
        return tuple(str(tile + 1) for tile in range(self.options.pictures))

    def parse(self, state: Farmyard, text: str) -> str:
        if text not in self.moves(state):
            raise Refusal("no_such_tile", move=clipped(text), tiles=self.options.pictures)
        return text

    def draw(self, state: Farmyard, rng: Random) -> str:
        pictures = _LETTERS[: self.options.pictures]
        ring, yard = ("".join(rng.sample(pile, len(pile))) for pile in (pictures * 2, pictures))
        return f"deal {ring} {yard}"

    def parse_chance(self, state: Farmyard, text: str) -> str:
        pictures = _LETTERS[: self.options.pictures]
        match text.split(" "):
            case ["deal", ring, yard] if sorted(ring) == sorted(pictures * 2):
                if sorted(yard) == sorted(pictures):
                    return text
        raise Refusal("impossible_chance", move=clipped(text))

    def apply(self, state: Farmyard, move: str) -> tuple[Farmyard, Sequence[Event]]:
        if state.mover == CHANCE:
            return self._deal(state, move)
        seat, picture = state.mover, state.yard[int(move) - 1]
        target, hopped = way_ahead(state)
        matched = picture == state.ring[target]
        flip = event("flip", seat=seat, tile=int(move), picture=picture, matched=matched)
        if not matched:
            return replace(state, mover=(seat + 1) % self.players), [flip]
        chickens = tuple(
            target if other == seat else egg for other, egg in enumerate(state.chickens)
        )
        step = event("step", seat=seat, start=state.chickens[seat], end=target, hopped=hopped)
        feathers, thefts = self._steal(state, hopped)
        return replace(state, chickens=chickens, feathers=feathers), [flip, step, *thefts]

    def _deal(self, state: Farmyard, move: str) -> tuple[Farmyard, Sequence[Event]]:
        ring, yard = (tuple(map(_LETTERS.index, pile)) for pile in move.split(" ")[1:])
        events = [event("preview", yard=list(yard))] if self.options.preview else []
        return replace(state, ring=ring, yard=yard, mover=0), events

    def _steal(
        self, state: Farmyard, hopped: list[int]
    ) -> tuple[tuple[tuple[int, ...], ...], list[Event]]:
        feathers, events = list(state.feathers), []
        for rival in hopped:
            kept = feathers[rival][:-1] if self.options.steal == "one" else ()
            taken = feathers[rival][len(kept) :]
            if taken:
                feathers[rival] = kept
                feathers[state.mover] += taken
                events.append(event("steal", seat=state.mover, rival=rival, feathers=list(taken)))
        return tuple(feathers), events

    def view(self, state: Farmyard, seat: int | None) -> Json:
        over = self.turn(state) is None
        return {
            "ring": list(state.ring),
            "chickens": list(state.chickens),
            "feathers": [list(worn) for worn in state.feathers],
            "mover": state.mover,
            "target": None if over else way_ahead(state)[0],
            "yard": list(state.yard) if over else None,
        }

    def open_view(self, state: Farmyard) -> Json:
        return self.view(state, None) | {"yard": list(state.yard)}

    def scores(self, state: Farmyard) -> tuple[int, ...]:
        return tuple(len(worn) for worn in state.feathers)

    def outcome(self, state: Farmyard) -> Outcome | None:
        if self.turn(state) is not None:
            return None
        return Outcome(ranked(self.scores(state)), self.scores(state), "all_feathers")

    def imagine(self, seen: InfoState, rng: Random) -> Farmyard:
        view, count = seen.view, self.options.pictures
        known = dict(enumerate(view["yard"], start=1)) if view["yard"] else shown_so_far(seen)
        unseen = [picture for picture in range(count) if picture not in known.values()]
        rng.shuffle(unseen)
        yard = tuple(known[tile] if tile in known else unseen.pop() for tile in range(1, count + 1))
        feathers = tuple(map(tuple, view["feathers"]))
        return Farmyard(tuple(view["ring"]), yard, tuple(view["chickens"]), feathers, view["mover"])

    def diagram(self, state: Farmyard) -> str:
        seats = {egg: str(seat) for seat, egg in enumerate(state.chickens)}
        is_over = self.turn(state) is None
        wanted = "" if is_over else f"  wanted: {_LETTERS[state.ring[way_ahead(state)[0]]]}"
        return "\n".join(
            [
                " ".join(seats.get(egg, " ") for egg in range(len(state.ring))).rstrip(),
                " ".join(_LETTERS[picture] for picture in state.ring),
                "  ".join(
                    f"{seat}:{'*' * len(worn) or '-'}" for seat, worn in enumerate(state.feathers)
                ),
                " ".join(f"[{tile}]" for tile in range(1, len(state.yard) + 1)) + wanted,
            ]
        )


def way_ahead(state: Farmyard) -> tuple[int, list[int]]:
    """The first empty egg ahead of the mover, and the rivals who stand before it."""
    egg, hopped = state.chickens[state.mover], []
    while (egg := (egg + 1) % len(state.ring)) in state.chickens:
        hopped.append(state.chickens.index(egg))
    return egg, hopped


def sightings(seen: InfoState) -> list[tuple[int, int]]:
    """Each (tile, picture) that has been shown, whoever turned it, oldest first."""
    return [shown for told in events_of(seen) for shown in shown_by(told.kind, told.facts)]


def shown_so_far(seen: InfoState) -> Mapping[int, int]:
    """The picture under each tile that has ever been shown."""
    return folded(seen, _with_shown, {})


def _with_shown(known: dict[int, int], told: Event) -> dict[int, int]:
    return known | dict(shown_by(told.kind, told.facts))


def shown_by(kind: str, facts: Json) -> list[tuple[int, int]]:
    """Each (tile, picture) that one event shows."""
    if kind == "preview":
        return list(enumerate(facts["yard"], start=1))
    return [(facts["tile"], facts["picture"])] if kind == "flip" else []

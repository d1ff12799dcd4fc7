"""Determinization: a random table that fits all that a seat has seen, failures to play included."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from gamechest._core.infostate import InfoState, folded
from gamechest._core.types import Event, Json
from gamechest._games.mexican_train.state import Result, Table
from gamechest._games.mexican_train.tiles import (
    TILE,
    Tile,
    as_hand,
    full_set,
    is_double,
    read,
    upright,
)

RuledOut = frozenset[Tile]
"""What one face-down tile cannot be."""
_Hands = list[list[RuledOut]]


def sample_table(seen: InfoState, rng: Random) -> Table:
    view = seen.view
    trains = tuple(read(train["tiles"]) for train in view["trains"])
    hands = [list(read(hand or ())) for hand in view["hands"]]
    known = {(view["engine"],) * 2} | {upright(t) for tiles in (*trains, *hands) for t in tiles}
    unseen = [tile for tile in full_set(seen.options["set"]) if tile not in known]
    rng.shuffle(unseen)
    secret = [seat for seat, hand in enumerate(view["hands"]) if hand is None]
    if secret:
        constraints = _constraints(seen)
        places = [(seat, ruled_out) for seat in secret for ruled_out in constraints[seat]]
        rng.shuffle(places)
        filled = _matching([ruled_out for _, ruled_out in places], unseen)
        for tile, place in filled.items():
            hands[places[place][0]].append(tile)
        unseen = [tile for tile in unseen if tile not in filled]
        rng.shuffle(unseen)
    return Table(
        hands=tuple(map(as_hand, hands)),
        trains=trains,
        yard=tuple(unseen),
        engine=view["engine"],
        markers=frozenset(s for s in range(seen.players) if view["trains"][s]["marker"]),
        doubles=tuple(view["doubles"]),
        mover=view["mover"],
        phase=view["phase"],
        has_drawn=view["has_drawn"],
        first_turns=view["first_turns"],
        idle_turns=view["idle_turns"],
        last=view["last"],
        sheet=tuple(
            Result(r["engine"], tuple(r["scores"]), tuple(r["out"])) for r in view["sheet"]
        ),
        revealed=tuple(map(read, view["revealed"])),
    )


def _constraints(seen: InfoState) -> _Hands:
    """For each tile of each hand, oldest first, what this round has shown that it is not."""
    return folded(seen, _learner(seen.options["set"], seen.options["engine"]), [])


@cache
def _learner(highest: int, engine: str) -> Callable[[_Hands, Event], _Hands]:
    tiles = full_set(highest)

    def learn(hands: _Hands, event: Event) -> _Hands:
        told = event.facts
        if event.kind == "deal":
            no_engines = frozenset() if engine == "descending" else _better_engines(told, tiles)
            return [[no_engines] * count for count in told["held"]]
        if event.kind == "lay":
            hand, tile = list(hands[told["seat"]]), upright(TILE[told["tile"]])
            # More is known of older tiles, so dropping the oldest that fits assumes the least.
            hand.remove(next(ruled_out for ruled_out in hand if tile not in ruled_out))
        elif event.kind in ("draw", "pass"):
            lacked = {tile for tile in tiles if not set(told["wanted"]).isdisjoint(tile)}
            hand = [ruled_out | lacked for ruled_out in hands[told["seat"]]]
            hand += [frozenset()] * (event.kind == "draw")
        else:
            return hands
        return [hand if seat == told["seat"] else own for seat, own in enumerate(hands)]

    return learn


def _better_engines(deal: Json, tiles: Sequence[Tile]) -> RuledOut:
    """The doubles that nobody was dealt, or one of them would have been the engine."""
    doubles = filter(is_double, tiles)
    return frozenset(tile for tile in doubles if deal["drawn"] or tile[0] > deal["engine"])


def _matching(places: Sequence[RuledOut], tiles: Sequence[Tile]) -> dict[Tile, int]:
    """Bipartite matching by augmenting paths: gives each place a tile that is not ruled out."""
    taken: dict[Tile, int] = {}

    def fill(place: int, tried: set[Tile]) -> bool:
        fitting = [tile for tile in tiles if tile not in places[place]]
        for tile in sorted(fitting, key=taken.__contains__):
            if tile not in tried:
                tried.add(tile)
                if tile not in taken or fill(taken[tile], tried):
                    taken[tile] = place
                    return True
        return False

    for place in range(len(places)):
        fill(place, set())
    return taken

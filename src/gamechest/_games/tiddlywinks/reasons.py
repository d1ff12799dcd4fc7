"""What can truthfully be said for a shot: where it would land, were there no tremor."""

from random import Random

from gamechest._core.minds import Reason
from gamechest._core.seen import Seen, world
from gamechest._games.tiddlywinks import flight, shots


def reason(seen: Seen, move: str) -> Reason:
    rules, table = world(seen, Random(0))
    aim, pressure = shots.read(move)
    shot, _ = rules.apply(table, move)
    zone = flight.fly(seen.seat, shot.flying_from, aim, pressure, shot.winks).rest.zone
    if zone.name == "cup":
        return Reason("cup")
    if aim == 0:
        return Reason("straight")
    if zone.points and not rules.is_pot_out:
        return Reason("ring", {"count": zone.points})
    return Reason("practice")

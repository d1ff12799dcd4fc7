"""What can truthfully be said for a move, from the seat's own hand and the trains."""

from random import Random

from gamechest._core.minds import Reason
from gamechest._core.seen import Seen, world
from gamechest._games.mexican_train.runs import longest_run
from gamechest._games.mexican_train.tiles import TILE, is_double


def reason(seen: Seen, move: str) -> Reason:
    if " on " not in move:
        return Reason(move)
    rules, table = world(seen, Random(0))
    seat, turns, (name, _, where) = seen.seat, rules.turns, move.split()
    tile, train = TILE[name], rules.train_names.index(where)
    rest = tuple(held for held in table.hands[seat] if held != tile)
    if not rest:
        return Reason("last")
    if is_double(tile) and any(tile[0] in held for held in rest):
        return Reason("double")
    if train == seat and seat in table.markers:
        return Reason("unmarks")
    after, _ = turns.lay(table, tile, train)
    run = longest_run(rest, after.end(seat))
    if train == seat and run:
        return Reason("starts_run", {"count": len(run) + 1})
    if train in table.doubles:
        return Reason("covers")
    if len(run) > 1:
        return Reason("keeps_run", {"count": len(run)})
    if table.end(seat) not in tile:
        return Reason("elsewhere")
    points = turns.points((tile,))
    if points > max(turns.points((held,)) for held in rest):
        return Reason("heaviest", {"count": points})
    return Reason("sheds", {"count": len(rest)})

"""What can truthfully be said for a move."""

from random import Random

from gamechest._core.minds import Reason
from gamechest._core.seen import Seen, world
from gamechest._games.pop_race import track
from gamechest._games.pop_race.bot import odds_of_hit
from gamechest._games.pop_race.rules import FACES
from gamechest._games.pop_race.track import HOME, LANE, PEGS


def reason(seen: Seen, move: str) -> Reason:
    if move == "pop":
        return Reason("pop")
    rules, race = world(seen, Random(0))
    seat, (start, end) = seen.seat, rules.journeys(race)[move]
    after, _ = rules.apply(race, move)
    if track.in_finish(after.pegs[seat]) == PEGS:
        return Reason("finishes")
    if hit := track.rival_at(race.pegs, seat, end):
        return Reason("bumps", {"seat": hit[0]})
    if start == HOME:
        return Reason("enters")
    if end in LANE:
        return Reason("deeper" if start in LANE else "safe")
    if odds_of_hit(rules, race, seat, start) and not odds_of_hit(rules, after, seat, end):
        return Reason("escapes")
    for face in FACES:
        if prey := track.rival_at(after.pegs, seat, end + face):
            return Reason("chases", {"seat": prey[0]})
    if start == max(filter(track.on_loop, race.pegs[seat])):
        return Reason("leads")
    return Reason("advances", {"count": end - start})

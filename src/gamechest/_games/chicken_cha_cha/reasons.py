"""What can truthfully be said for a tile: above all, whether it is remembered or a guess."""

from gamechest._core.minds import Reason
from gamechest._core.seen import Seen
from gamechest._games.chicken_cha_cha.rules import sightings


def reason(seen: Seen, move: str) -> Reason:
    wanted, known = seen.view["ring"][seen.view["target"]], dict(sightings(seen))
    if int(move) in known:
        return Reason("seen" if known[int(move)] == wanted else "reminds")
    if wanted in known.values():
        return Reason("explores")
    unseen = len(seen.moves) - len(known)
    return Reason("last") if unseen == 1 else Reason("guess")

"""What can truthfully be said for a move. Like the bots, it goes by looks, and promises nothing."""

from gamechest._core.minds import Reason
from gamechest._core.seen import Seen
from gamechest._games.tension_bar.bot import loss_in_a_snap


def reason(seen: Seen, move: str) -> Reason:
    disks = {f"take {disk['number']}": disk for disk in seen.view["disks"]}
    loose = [disk["worth"] for disk in disks.values() if disk["looks"] == "loose"]
    if move == "pass":
        return Reason("pass" if loose else "none_loose")
    worth = disks[move]["worth"]
    if disks[move]["looks"] == "loose":
        return Reason(
            "best_loose" if min(loose) < worth == max(loose) else "loose", {"count": worth}
        )
    if not loss_in_a_snap(seen):
        return Reason("free_try")
    return Reason("gamble", {"count": worth})

"""Each reason is checked against the disks on show and the rules' own scoring."""

from dataclasses import replace

from gamechest._core.match import timeline_of
from tests.support.hints import after, check_reasons, positions, some_moves, under_house_rules


def holds(match, move, code, count=None):
    view, seat = match.view(None), match.turn
    loose = {f"take {d['number']}": d["worth"] for d in view["disks"] if d["looks"] == "loose"}

    def gain(travel):
        rules = timeline_of(match).rules
        pulled, _ = rules.apply(timeline_of(match).state, move)
        drawn_back = replace(pulled, pack=pulled.pack._replace(bar=pulled.pack.bar + travel))
        settled, _ = rules.apply(drawn_back, f"rest {pulled.pack.spelt()}")
        return settled.points[seat] - view["points"][seat]

    match code:
        case "best_loose":
            return loose[move] == max(loose.values())
        case "loose":
            return move in loose and count == gain(0)
        case "free_try":
            return gain(500) == 0
        case "gamble":
            return move not in loose and count == gain(0)
        case "none_loose":
            return not loose and after(match, move).view(None)["points"] == view["points"]
        case "pass":
            return move == "pass" and after(match, move).view(None)["points"] == view["points"]


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(
        under_house_rules("tension-bar", long, disks_per_size=10), plies=60 if long else 12
    )
    check_reasons("tension-bar", holds, some_moves(matches, 31))

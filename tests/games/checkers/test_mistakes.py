"""Each reason against a move is checked by playing the line that it shows."""

from itertools import pairwise

from tests.games.checkers.kit import match_at
from tests.support.hints import positions, under_house_rules
from tests.support.mistakes import check_reasons

SIDES = ("black", "red")
SHUFFLE = ["1-5", "32-28", "5-1", "28-32"]


def examples():
    return {
        "loses_game": (match_at("B:WK22:BK14"), "14-18"),
        "misses_win": (match_at("B:WK18:BK15", capture="optional"), "15-10"),
        "allows_draw": (match_at("B:WK32:BK1,K2,K3", *SHUFFLE, *SHUFFLE[:2]), "5-1"),
        "huffed": (match_at("B:W18,31,32:B1,2,14", capture="huff"), "1-5"),
        "multiple_jump": (match_at("B:W22,31,32:B1,11,14"), "14-18"),
        "shot": (match_at("W:W20,23,29,30,32:B1,2,7,11,12"), "23-19 11-16 20x11 7x16x23", "32-27"),
        "allows_king": (match_at("W:W30,K31:B1,2,21"), "30-26 21-25 26-23 25-30", "31-27"),
        "misses_king": (
            match_at("B:W28,32:B1,25"),
            "1-5 32-27 5-9 27-23 9-14 23-19 14-18 28-24 18-22",
            "25-29",
        ),
    }


def holds(scene, code, count=None):
    views, seat, rival = [match.view(None) for match in scene.matches], scene.seat, 1 - scene.seat
    ours, theirs = SIDES[seat], SIDES[rival]
    leads = [len(view[ours]) - len(view[theirs]) for view in views]
    taken = [len(one[ours]) - len(later[ours]) for one, later in pairwise(views)]
    gain = leads[-1] - leads[0]

    def is_crowned(mover):
        start, *_, end = views[-1]["last"]["path"]
        is_new = start not in views[-2]["kings"] and end in views[-1]["kings"]
        return is_new and scene.movers[-1] == mover

    claims = {
        "loses_game": lambda: scene.is_won_by(rival),
        "allows_draw": lambda: scene.is_drawn() and not scene.better.outcome,
        "huffed": lambda: scene.moves[1].startswith("huff") and views[0]["jumpers"] and gain == -1,
        "multiple_jump": lambda: gain < 0 and taken[1] == count > 1,
        "shot": lambda: gain < 0 and count > 1 and count in taken[2:],
        "loses": lambda: gain == -count < 0 and "x" in scene.moves[scene.movers.index(rival)],
        "loses_later": lambda: gain == -count < 0 and not taken[1],
        "allows_king": lambda: is_crowned(rival),
        "misses_win": lambda: scene.is_won_by(seat),
        "misses_piece": lambda: gain == count > 0,
        "misses_king": lambda: is_crowned(seat),
        "general": lambda: len(scene.moves) == 1,
    }
    return claims[code]()


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(
        under_house_rules("checkers", long), [0, 3], every=1 if long else 3, plies=60
    )
    check_reasons("checkers", holds, examples(), matches)

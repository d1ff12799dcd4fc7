"""Each reason against a move is checked by playing the line that it shows."""

from gamechest import Match
from gamechest._games.chinese_checkers.star import POINTS
from tests.games.chinese_checkers.kit import GAME, play, position
from tests.games.chinese_checkers.test_hints import longest_gain
from tests.support.hints import positions, under_house_rules
from tests.support.mistakes import check_reasons

ONE_RUNG_SHORT = "4-15 116-105 1-4 113-93 5-14 117-81 6-17 121-103 7-27 114-71 4-19 105-61 9-29"


def holds(scene, code, count=None, seat=None):
    mover, options = scene.seat, scene.start.seen(0).options

    def gain(who, before, after):
        return before.view(None)["to_go"][who] - after.view(None)["to_go"][who]

    def longest(match, who):
        return longest_gain(match.view(None), who, options)

    def is_rivals_hop():
        is_made = scene.movers[-1] == seat != mover and gain(seat, *scene.matches[-2:]) == count
        return is_made and longest(scene.played, seat) >= count > longest(scene.better, seat)

    made = gain(mover, scene.start, scene.played)
    claims = {
        "gives_ladder": lambda: is_rivals_hop() and longest(scene.start, seat) < count,
        "leaves_ladder": lambda: is_rivals_hop() and longest(scene.start, seat) >= count,
        "goes_back": lambda: made == -count < 0,
        "no_ground": lambda: made <= 0,
        "misses_finish": lambda: (
            mover in scene.end.view(None)["finished"]
            and mover not in scene.played.view(None)["finished"]
        ),
        "misses_hop": lambda: gain(mover, scene.start, scene.end) == count > max(made, 1),
        "misses_ladder": lambda: (
            scene.movers[-1] == mover
            and gain(mover, *scene.matches[-2:]) == count
            and longest(scene.better, mover) >= count > longest(scene.played, mover)
        ),
        "general": lambda: len(scene.moves) == 1,
    }
    return claims[code]()


def test_every_reason_is_true_and_has_its_sentence(long):
    def at(moves=""):
        return play(Match(GAME), *moves.split())

    examples = {
        "general": (at(), "6-17 116-103", "4-17 116-103 7-15"),
        "misses_finish": (position(POINTS[3] ^ {112, 103}, POINTS[0] ^ {7, 15}), "103-102"),
        "misses_ladder": (at(), "5-16 116-103", "4-15 116-103 1-17"),
        "no_ground": (at("4-17 116-105 1-4"), "105-106 4-15", "112-104 4-15"),
        "gives_ladder": (at(ONE_RUNG_SHORT), "61-51 17-105", "71-51"),
        "leaves_ladder": (at(f"{ONE_RUNG_SHORT} 61-51 2-5"), "112-104 17-105", "51-40"),
    }
    matches = positions(under_house_rules(GAME, long), [3], every=4 if long else 20, plies=80)
    check_reasons(GAME, holds, examples, matches)

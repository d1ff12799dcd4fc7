"""Hints say what is true, and analysis tells who is ahead."""

from random import Random

import pytest

from gamechest import Match, bot
from gamechest._core.bot_interface import SearchParams
from gamechest._core.game import find_game
from gamechest._games.chinese_checkers.star import POINTS, TIPS, distance
from tests.games.chinese_checkers.kit import GAME, last_events, play, position
from tests.games.chinese_checkers.scenes import holes
from tests.support.hints import check_reasons, positions, under_house_rules

ENTRY = find_game(GAME)
BOTTOM = POINTS[3]


def longest_gain(view, seat, options):
    match, tip = position(*view["marbles"], mover=seat, **options), TIPS[view["points"][seat] - 3]
    gains = (distance(a, tip) - distance(b, tip) for a, b in map(holes, match.moves()))
    return max(gains, default=0)


def holds(match, move, code, **facts):
    seen, played = match.seen(match.turn), play(match.copy(), move)
    seat, before, after, told = seen.seat, seen.view, played.view(None), last_events(played)[0]
    start, end = holes(move)
    goals, tip = [POINTS[point - 3] for point in before["points"]], TIPS[before["points"][seat] - 3]
    gain = before["to_go"][seat] - after["to_go"][seat]
    enters = after["home"][seat] == before["home"][seat] + 1
    rivals = [other for other in range(seen.players) if other != seat]
    partner = (seat + seen.players // 2) % seen.players if seen.options["partners"] else None
    taken = set().union(*after["marbles"])
    claims = {
        "finish": lambda: enters and after["home"][seat] == 10,
        "fill": lambda: goals[seat] <= taken and seat in [w["blocked"] for w in after["warnings"]],
        "swap": lambda: told["swapped"] in rivals and start not in goals[seat],
        "move_out": lambda: any(
            before["home"][other] and goals[other] & {start, end} == {start} for other in rivals
        ),
        "hops": lambda: facts == {"count": len(told["route"]) - 1, "steps": gain},
        "home": lambda: enters,
        "ladder": lambda: (
            facts["count"]
            == longest_gain(after, seat, seen.options)
            > longest_gain(before, seat, seen.options)
        ),
        "block": lambda: any(
            longest_gain(after, other, seen.options) < longest_gain(before, other, seen.options)
            for other in rivals
            if other != partner
        ),
        "deeper": lambda: gain > 0 and {start, end} <= goals[seat],
        "straggler": lambda: (
            gain > 0 and start == max(before["marbles"][seat], key=lambda at: distance(at, tip))
        ),
        "forward": lambda: facts["count"] == gain > 0,
        "sideways": lambda: gain == 0,
        "back": lambda: gain < 0,
    }
    return claims[code]()


def hinted_moves(long):
    """Some moves of a bot, random ones beside them, and every move of two rarer positions."""
    rng = Random(0)
    for match in positions(under_house_rules(GAME, long), levels=[3], every=4 if long else 12):
        yield match, bot(GAME, 3, rng.getrandbits(32)).choose(match.seen(match.turn))
        yield match, rng.choice(match.moves())
    endings = [position(BOTTOM ^ {112, 103}, POINTS[0] ^ {7, 15})]
    for spoiling in ("filled_goal", "swap"):
        endings.append(position(BOTTOM ^ {112, 113, 104, 57}, [112, 41, 29, 8], spoiling=spoiling))
    yield from ((match, move) for match in endings for move in match.moves())


def test_every_reason_is_true_and_has_its_sentence(long):
    check_reasons(GAME, holds, hinted_moves(long))


@pytest.fixture(params=["kernel", "python"])
def analysed(request):
    def analyse(match, seed=0):
        params = SearchParams(8, Random(seed), None, use_kernel=request.param == "kernel")
        analysis = ENTRY.analyse(match.seen(match.turn), params)
        assert analysis.move in match.moves()
        assert sum(analysis.win_chances) == pytest.approx(1)
        return analysis

    return analyse


@pytest.mark.parametrize("players", range(2, 7))
def test_the_start_is_about_even_whatever_the_seed(players, analysed):
    match = Match(GAME, players)
    assert analysed(match) == analysed(match, seed=1)
    assert 0.5 / players < min(analysed(match).win_chances)


def test_a_winning_move_is_found_and_settles_it(analysed):
    assert analysed(position(BOTTOM ^ {112, 103}, POINTS[0] ^ {7, 15})) == ("103-112", (1, 0))


def test_one_turn_decides_a_close_finish(analysed):
    marbles = BOTTOM ^ {112, 91}, POINTS[0] ^ {7, 28}
    assert analysed(position(*marbles, mover=0)).win_chances[0] > 0.85
    assert analysed(position(*marbles, mover=1)).win_chances[1] > 0.85


def test_partners_share_their_chances_and_a_big_lead_shows(analysed):
    match, players = Match(GAME, 4, {"partners": True}), [bot(GAME, 4, 1), bot(GAME, 0, 1)]
    for _ in range(80):
        match.play(players[match.turn % 2].choose(match.seen(match.turn)))
    chances = analysed(match).win_chances
    assert chances[0] == chances[2] > 0.45

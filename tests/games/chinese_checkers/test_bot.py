import itertools
from random import Random

import pytest

from gamechest import Match, bot
from gamechest._games.chinese_checkers import bot as bots
from gamechest._games.chinese_checkers.star import POINTS, distance
from tests.games.chinese_checkers.kit import GAME, last_events, play, position
from tests.games.chinese_checkers.scenes import holes, spoiled

BOTTOM = POINTS[3]
every_level = pytest.mark.parametrize("level", range(1, 6))


def player(level, seed=0):
    chooser = bot(GAME, level, seed)
    return lambda match: chooser.choose(match.seen(match.turn))


def played_out(match, *players):
    while match.turn is not None:
        match.play(players[match.turn](match))
    return match


def wins(one, other, games):
    """How many games the first of two kinds of player wins, with seats taken in turn."""
    seatings = ((seed % 2, [one(seed), other(seed + 99)]) for seed in range(games))
    return sum(
        played_out(Match(GAME), *(pair[::-1] if seat else pair)).outcome.ranks[seat] == 1
        for seat, pair in seatings
    )


@pytest.mark.parametrize(("level", "games"), [(2, 10), (3, 10), (4, 30), (5, 30)])
def test_a_level_beats_the_one_below(level, games, long):
    if level > 3 and not long:
        pytest.skip("the top levels are close, so it takes minutes to tell them apart")
    won = wins(lambda seed: player(level, seed), lambda seed: player(level - 1, seed), games)
    assert won >= 0.6 * games


def test_level_1_loses_to_a_child_who_takes_the_longest_move_forward():
    def child(match):
        tip = (121, 1)[match.turn]

        def appeal(move):
            start, end = holes(move)
            return distance(start, tip) - distance(end, tip), distance(start, tip)

        # Like any child, she can see her way in with the last marble or two.
        is_nearly_home = match.view(None)["to_go"][match.turn] < 4
        return player(1)(match) if is_nearly_home else max(match.moves(), key=appeal)

    assert wins(lambda _: child, lambda seed: player(1, seed), 10) >= 8


@pytest.mark.parametrize("players", range(2, 7))
def test_bots_bring_every_marble_home_under_any_house_rules(players, long):
    for seed in range(60 if long else 3):
        rng = Random(seed * 10 + players)
        switches = ("goal_lock", "rest_in_other_points", "long_jumps")
        options = {name: rng.random() < 0.5 for name in switches} | {
            "spoiling": ("filled_goal", "swap", "none")[seed % 3],
            "partners": players in (4, 6) and rng.random() < 0.5,
            "play_on": True,
        }
        seats = [player(rng.choice((1, 1, 2, 3)), seed) for _ in range(players)]
        match = played_out(Match(GAME, players, options), *seats)
        view = match.view(None)
        assert match.outcome.reason == "all_home", (seed, options)
        assert {view["home"][seat] for seat in view["finished"]} == {10}, (seed, options)


@every_level
@pytest.mark.parametrize(("last", "hole"), [(107, 112), (99, 115), (103, 121), (102, 118)])
def test_the_last_marble_finds_the_last_hole(level, last, hole):
    match = position(BOTTOM ^ {hole, last}, [23], in_round=188)
    assert played_out(match, player(level), lambda m: m.moves()[-1]).outcome.reason == "all_home"


@every_level
def test_a_warned_bot_moves_out_at_once(level):
    match = play(position(BOTTOM ^ {112, 113, 104, 57}, [112, 41, 29, 8]), "104-113")
    assert match.view(None)["warnings"]
    assert holes(player(level)(match))[0] == 112


@every_level
def test_a_marble_that_must_leave_by_itself_is_not_walled_in(level):
    match = position(BOTTOM ^ {121, 103}, [121], spoiling="none", in_round=170)
    assert played_out(match, player(level), player(1)).view(None)["rounds_left"] > 0


@pytest.mark.parametrize("level", [1, 3])
def test_a_spoiler_is_swapped_out_where_that_is_the_rule(level):
    outcome = spoiled(level, spoiling="swap").outcome
    assert (outcome.ranks, outcome.reason) == ((1, 2), "all_home")


@pytest.mark.parametrize("level", [3, 4, 5])
def test_a_missing_rung_is_put_into_a_ladder(level):
    # With either marble in 29, the other can hop over all four.
    match = position([16, 17], [51, 70, 92, 111])
    play(match, player(level)(match), "111-110")
    match.play(player(level)(match))
    assert len(last_events(match)[0]["route"]) == 5


def test_the_deadline_stops_the_search(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr(bots.time, "monotonic", lambda: next(clock))
    match = Match(GAME, 6)
    assert bot(GAME, 5, think=30).choose(match.seen(0)) in match.moves()
    assert next(clock) == 32

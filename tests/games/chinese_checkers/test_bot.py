import itertools
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from gamechest import Match, bot
from gamechest._core.bot_interface import SearchParams
from gamechest._games.chinese_checkers import bot as bots
from gamechest._games.chinese_checkers import python_search
from gamechest._games.chinese_checkers.levels import KernelLevel
from gamechest._games.chinese_checkers.star import POINTS, distance
from tests.games.chinese_checkers.kit import GAME, any_house_rules, last_events, play, position
from tests.games.chinese_checkers.scenes import holes, spoiled

BOTTOM = POINTS[3]
every_level = pytest.mark.parametrize("level", range(1, 13))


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


@pytest.fixture
def hurried(monkeypatch, long):
    """Outside a long run, the top level searches less."""
    if not long:
        levels = [*bots.LEVELS[:10], KernelLevel(4000, 5, 60), KernelLevel(6000, 6, 100)]
        monkeypatch.setattr(bots, "LEVELS", levels)


@pytest.mark.slow
@pytest.mark.parametrize("level", [3, 5])
def test_a_level_beats_one_two_below(level):
    assert wins(lambda seed: player(level, seed), lambda seed: player(level - 2, seed), 6) >= 5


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


@pytest.mark.slow
@pytest.mark.usefixtures("hurried")
@pytest.mark.parametrize("players", range(2, 7))
def test_every_level_brings_every_marble_home_under_any_house_rules(players, long):
    levels = itertools.cycle(range(1, 13))
    for seed in range(24 if long else -(-12 // players)):
        options = any_house_rules(players, Random(seed * 10 + players)) | {"play_on": True}
        seats = [player(next(levels), seed) for _ in range(players)]
        match = played_out(Match(GAME, players, options), *seats)
        view = match.view(None)
        assert match.outcome.reason == "all_home", (seed, options)
        assert {view["home"][seat] for seat in view["finished"]} == {10}, (seed, options)


@pytest.mark.usefixtures("hurried")
@every_level
def test_a_marble_leaves_a_half_filled_goal_before_it_is_walled_in(level):
    marbles = [
        [17, 28, 38, 40, 73, 79, 104, 114, 117, 121],
        [16, 42, 44, 55, 58, 60, 67, 76, 93, 102],
        [11, 13, 14, 30, 37, 47, 72, 82, 90, 91],
        [2, 3, 5, 7, 9, 57, 63, 64, 69, 71],
        [31, 32, 45, 51, 56, 74, 77, 94, 100, 107],
        [12, 48, 53, 61, 85, 92, 96, 97, 98, 103],
    ]
    for seed in range(3):
        match = position(*marbles, mover=5)
        assert player(level, seed)(match) in ("12-24", "12-25")


@pytest.mark.slow
@pytest.mark.usefixtures("hurried")
@every_level
def test_a_blocker_left_in_the_goal_does_not_stall_a_bot(level):
    match = spoiled(level, kept=(121, 119, 117, 112)[level % 4])
    assert (match.outcome.ranks, match.outcome.reason) == ((1, 2), "filled_goal")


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


@pytest.mark.usefixtures("hurried")
@pytest.mark.parametrize("level", [1, 6, 7, 12])
def test_a_spoiler_is_swapped_out_where_that_is_the_rule(level):
    match = spoiled(level, spoiling="swap")
    assert any(event.get("swapped") == 1 for event in match.seen(0).events)
    assert match.outcome.reason == "all_home"
    # The freed marble races home, and level 1 is slow enough to be caught.
    assert match.outcome.ranks == (1, 2) or level == 1


@pytest.mark.parametrize("level", [10, 12])
def test_a_missing_rung_is_put_into_a_ladder(level):
    # With either marble in 29, the other can hop over all four.
    match = position([16, 17], [51, 70, 92, 111])
    play(match, player(level)(match), "111-110")
    match.play(player(level)(match))
    assert len(last_events(match)[0]["route"]) == 5


def test_a_bot_leaves_a_goal_although_staying_would_stop_its_rival():
    match = position(BOTTOM ^ {112, 103}, [112, 60, 61, 62, 70, 71], mover=1, spoiling="none")
    assert holes(player(10)(match))[0] == 112


def test_a_long_hop_is_passed_up_to_stop_a_rival_from_winning():
    marbles = BOTTOM ^ {112, 92}, [104, 70, 60, 40, 99, 111]
    match = position(*marbles, mover=1)
    assert "92-112" in position(*marbles).moves()
    assert "70-29" in match.moves()
    assert "92-112" not in play(match, player(10)(match)).moves()


def test_the_last_moves_are_the_fewest():
    match = position(BOTTOM ^ {112, 113, 114, 91, 92, 81}, [23])
    stands, fewest = {frozenset(match.view(None)["marbles"][0])}, 0
    while BOTTOM not in stands:
        moves = ((at, holes(move)) for at in stands for move in position(at, [23]).moves())
        stands, fewest = {at ^ {a, b} for at, (a, b) in moves if b > a and a < 116}, fewest + 1
    played_out(match, player(12), lambda match: "23-22" if "23-22" in match.moves() else "22-23")
    assert sum(seat == 0 for seat, _ in match.history) <= fewest


@pytest.mark.usefixtures("hurried")
@every_level
def test_openings_vary_by_seed(level):
    assert len({player(level, seed)(Match(GAME)) for seed in range(8)}) > 1


def test_the_deadline_stops_the_python_search(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr(python_search.time, "monotonic", lambda: next(clock))
    seen = Match(GAME, 6).seen(0)
    assert bots.choose(seen, SearchParams(12, Random(1), 10, use_kernel=False)) in seen.moves
    assert next(clock) == 12


@pytest.mark.parametrize("players", [2, 6])
def test_the_deadline_stops_a_search_that_would_take_minutes(players, monkeypatch):
    monkeypatch.setattr(bots, "LEVELS", [KernelLevel(10**12, 10**4, 200)])
    bots.KERNEL.load()
    seen, began = Match(GAME, players, {"long_jumps": True}).seen(0), time.monotonic()
    assert bots.choose(seen, SearchParams(1, Random(1), began + 0.01)) in seen.moves
    assert time.monotonic() < began + 10


def opening(players):
    match, chooser = Match(GAME, players), player(10, seed=4)
    return [play(match, chooser(match)).history[-1][1] for _ in range(4)]


def in_a_fresh_process(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


@pytest.mark.slow
def test_a_seed_repeats_in_threads_and_from_the_cache(request, monkeypatch):
    expected = [opening(2), opening(3)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(opening, [2, 3, 2, 3])) == 2 * expected
    monkeypatch.chdir(request.config.rootpath)
    code = "from tests.games.chinese_checkers.test_bot import *; print([opening(2), opening(3)])"
    assert in_a_fresh_process(code).stdout == f"{expected}\n"


def test_hints_low_levels_and_the_stand_in_load_no_numba():
    code = """
import random, sys, gamechest
from gamechest._core.bot_interface import SearchParams
from gamechest._games.chinese_checkers import GAME
seen = gamechest.Match(GAME.id).seen(0)
params = SearchParams(12, random.Random(1), None, use_kernel=False)
GAME.hint_reason(seen, GAME.choose(seen, params))
gamechest.bot(GAME.id, 6).choose(seen)
print({"numba", "numpy"} & set(sys.modules))
"""
    assert in_a_fresh_process(code).stdout == "set()\n"

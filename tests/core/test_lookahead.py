"""`after`, `chances` and `rollouts`, and what copies of a match have in common."""

import pickle
import sys
from itertools import islice

import numpy as np
import pytest

import gamechest
from gamechest import GamechestError, IllegalMove, Match
from gamechest._core import lookahead
from gamechest._core.match import seen_from_json, timeline_of
from gamechest._core.types import rewards
from tests.support.cases import case_id, cases
from tests.support.positions import after_moves, random_game

every_game = pytest.mark.parametrize("game", gamechest.games())
SNAKES = "snakes-and-ladders"


def all_of(match):
    told = [match.seen(seat).events for seat in range(len(match.names))]
    return match.history, timeline_of(match).state, match.turn, match.outcome, told


@every_game
def test_after_is_play_on_a_copy_and_neither_disturbs_the_other(game):
    match = after_moves(3, game)
    before, move = all_of(match), match.moves()[-1]
    child, played = match.after(move), match.copy()
    played.play(move)
    assert (all_of(match), all_of(child)) == (before, all_of(played))

    grandchild = child.after(child.moves()[0])
    seen, expected = grandchild.seen(0), all_of(pickle.loads(pickle.dumps(grandchild)))
    for each in (match, child):
        each.undo()
        each.play(each.moves()[0])
    assert all_of(grandchild) == expected
    assert seen.events == expected[-1][0]
    grandchild.undo()
    assert all_of(grandchild) == all_of(played)
    with pytest.raises(IllegalMove):
        match.after("nonsense")


def test_a_long_line_of_afters_pickles_saves_and_is_freed(tmp_path):
    match = Match("checkers", options={"draws": "off"}, position="B:WK32:BK1")
    for move in ["1-5", "32-28", "5-1", "28-32"] * 2000:
        match = match.after(move)
    assert len(pickle.loads(pickle.dumps(match.seen(0))).events) == 8000
    pickle.loads(pickle.dumps(match)).save(tmp_path / "long.jsonl")
    assert Match.load(tmp_path / "long.jsonl").history == match.history


def lines_run(job):
    """A measure of work that, unlike time, is the same on every run."""
    count, before = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    job()
    sys.settrace(before)
    return count


@pytest.mark.parametrize(
    ("game", "options"),
    [("chess", {}), ("chicken-cha-cha", {}), ("mexican-train", {"rounds": 13, "hands": "hidden"})],
)
def test_copies_and_what_they_are_asked_cost_no_more_late_in_a_game(game, options):
    def work(match):
        def job():
            match.copy().seen(0).imagine(1).seen(1).imagine(1)
            match.after(match.moves()[0]).seen(0).imagine(1)

        job()
        return lines_run(job)

    early, late = (work(after_moves(count, game, options=options)) for count in (3, 300))
    assert late < 1.3 * early


@every_game
def test_a_seat_at_a_distant_table_knows_all_that_it_would_here(game, long):
    for players, options in cases(game)[:: 1 if long else 9]:
        most = 6 if game == "tension-bar" else 2000 if long else 120
        for match in islice(random_game(game, players, options), 0, most, 1 if most < 9 else 7):
            here, timeline = match.seen(match.turn), timeline_of(match)
            there = seen_from_json(timeline.setup, here.seat, here.view, here.events)
            assert (there.view, there.moves, there.events) == (here.view, here.moves, here.events)
            assert timeline_of(there.imagine(1)).state == timeline_of(here.imagine(1)).state


@pytest.mark.parametrize(
    ("game", "position", "moves"),
    [
        ("chess", "4k3/8/8/3pP3/8/8/1p6/R3K2R w K d6 0 9", "exd6 bxa1=N O-O Kd8 Kg2 Ke8 Kg1"),
        ("chess", "4k3/8/8/8/8/8/8/1Q2K3 b - - 90 70", "Kd8 Qc1 Ke8 Qb1 Kd8"),
        ("checkers", "B:WK32,21:BK1", "1-6 21-17 6-2 32-28 2-6 28-32 6-2"),
    ],
)
def test_a_distant_seat_knows_the_repetitions_of_a_game_from_a_set_position(game, position, moves):
    match = Match(game, position=position)
    for move in moves.split():
        match.play(move)
    here, timeline = match.seen(match.turn), timeline_of(match)
    there = seen_from_json(timeline.setup, here.seat, here.view, here.events)
    assert timeline_of(there.imagine()).state == timeline.state


def test_names_are_checked_kept_and_saved(tmp_path):
    match = Match("chess", names=["Ann", 'Bo "B"'])
    for name in ("game.pgn", "game.jsonl"):
        match.after("e4").save(tmp_path / name)
        assert Match.load(tmp_path / name).names == ("Ann", 'Bo "B"')
    assert Match("pop-race", names=("A", "B", "C")).seen(2).players == 3
    assert Match("mancala").names == ("Player 1", "Player 2")
    for names, players in [("AB", None), ([1, 2], None), ([], None), (["A", "B", "C"], 2)]:
        with pytest.raises(GamechestError, match="names"):
            Match("pop-race", players, names=names)


def test_chances_list_each_roll_and_a_move_with_no_luck_is_certain():
    for game, move in [(SNAKES, "roll"), ("pop-race", "pop")]:
        ways = Match(game).chances(move)
        assert [(share, it.view(None)["die"]) for share, it in ways] == [
            (1 / 6, n) for n in range(1, 7)
        ]
    for game in ("chess", "mexican-train", "chicken-cha-cha", "tension-bar"):
        match = Match(game, seed=1)
        ((share, child),) = match.chances(move := match.moves()[0])
        assert (share, all_of(child)) == (1, all_of(match.after(move)))


def test_chances_refuse_a_shot_and_a_shuffle():
    match = Match("tiddlywinks")
    with pytest.raises(GamechestError, match="a shot"):
        match.chances(match.moves()[0])
    with pytest.raises(GamechestError, match="a shuffle"):
        [it.chances(it.moves()[0]) for it in random_game("michigan-rummy")]


def test_chances_give_the_first_player_of_snakes_and_ladders_her_exact_share():
    """Tokens do not meet, so each one's turns to 100 follow from a single token's chances."""
    start = Match(SNAKES, options={"start": "off_board"})
    steps, waiting, known = np.zeros((101, 101)), [start], {0}
    for match in waiting:
        for share, child in match.chances("roll"):
            here, there = (each.view(None)["squares"][0] for each in (match, child))
            steps[here, there] += share
            if there not in known and there != 100:
                known.add(there)
                # The rival's turn is passed with whatever leaves it furthest from winning.
                replies = [reply for _, reply in child.chances("roll")]
                waiting.append(min(replies, key=lambda it: it.view(None)["squares"][1]))
    where, first_wins = np.eye(101)[0], 0
    for _ in range(2000):
        rival_is_out, where = where[:100].sum(), where @ steps
        first_wins += where[100] * rival_is_out
    assert round(100 * first_wins, 2) == 50.79


@every_game
def test_rollouts_give_mean_rewards_and_repeat_with_a_seed(game):
    options = {"disks_per_size": 10} if game == "tension-bar" else {}
    match = after_moves(3, game, options=options)
    before, means = all_of(match), match.rollouts(2, seed=5)
    assert (match.rollouts(2, seed=5), all_of(match)) == (means, before)
    assert means in [(share, -share) for share in (-1, -0.5, 0, 0.5, 1)]
    match.resign(0)
    assert match.rollouts(3) == (-1, 1)


@pytest.mark.parametrize("n", [0, -1, 1.0, True, "3", None])
def test_the_number_of_rollouts_is_checked(n):
    with pytest.raises(GamechestError, match="whole number"):
        Match("mancala").rollouts(n)


def test_many_rollouts_are_all_different_games():
    match = Match("mancala", options={"first": "a"})
    means = [match.rollouts(2500, seed)[0] for seed in range(200)]
    assert np.std(means) == pytest.approx(0.96 / 50, rel=0.15)


@pytest.mark.parametrize(
    ("game", "players", "options", "made"),
    [
        ("mancala", 2, {}, 14),
        ("mancala", 2, {"pie_rule": True, "leftovers": "nobody"}, 1),
        ("checkers", 2, {}, 35),
        pytest.param(
            "checkers", 2, {"capture": "huff", "flying_kings": True}, 30, marks=pytest.mark.long
        ),
        pytest.param("chess", 2, {}, 150, marks=pytest.mark.long),
        pytest.param("chinese-checkers", 2, {}, 370, marks=pytest.mark.long),
        ("chinese-checkers", 3, {}, 590),
        ("chinese-checkers", 4, {"partners": True}, 790),
        (SNAKES, 3, {"layout": "random", "bump": True, "play_on": True}, 30),
        (SNAKES, 2, {"six_again": True, "three_sixes": True, "six_to_start": True}, 25),
    ],
    ids=case_id,
)
def test_compiled_rollouts_agree_with_those_in_python(game, players, options, made, long):
    match, games = after_moves(made, game, players, options), 2000 if long else 300
    timeline = timeline_of(match)
    slow = [lookahead.in_python(timeline.rules, timeline.state, 1, seed) for seed in range(games)]
    error = 3.5 * np.std(slow, axis=0) / games**0.5 + 0.01
    assert (abs(np.mean(slow, axis=0) - match.rollouts(30_000, seed=1)) < error).all()


def test_a_rollout_of_one_forced_move_gives_that_games_rewards():
    assert Match("chess", position="7k/8/8/8/8/8/6q1/7K w - -").rollouts(5) == (0, 0)
    match = Match("checkers", position="W:W18:B15")
    assert match.rollouts(5) == rewards(match.after("18x11").outcome.ranks) == (-1, 1)

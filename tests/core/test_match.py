import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

import gamechest
from gamechest import GamechestError, IllegalMove, Match

SNAKES = "snakes-and-ladders"


def rolled(match, times):
    for _ in range(times):
        match.play("roll")
    return match.view(None)["squares"]


def test_importing_the_library_loads_no_server_compiler_or_physics():
    script = "import gamechest, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "gamechest._core.match" in loaded
    assert not {"fastapi", "uvicorn", "sqlalchemy", "typer", "gamechest._server"} & set(loaded)
    assert not {"numba", "numpy", "pymunk", "pettingzoo", "distributed"} & set(loaded)


def test_games_tells_players_levels_and_options():
    info = gamechest.games()["mancala"]
    assert info.players == range(2, 3)
    assert info.levels >= 3
    assert info.options["properties"]["stones"]["enum"] == [4, 3, 5, 6]
    assert info.options["additionalProperties"] is False


def test_history_holds_the_players_moves_and_not_chance():
    match = Match(SNAKES, players=3, seed=1)
    rolled(match, 4)
    assert match.history == ((0, "roll"), (1, "roll"), (2, "roll"), (0, "roll"))


def test_a_seed_gives_one_game_in_any_process():
    script = f"import gamechest; print(gamechest.Match('chicken-cha-cha', seed={-7}).view(None))"
    elsewhere = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert elsewhere.strip() == str(Match("chicken-cha-cha", seed=-7).view(None))
    assert Match("chicken-cha-cha", seed=7).view(None) != Match("chicken-cha-cha", seed=-7).view(
        None
    )


def test_a_copy_has_the_same_luck_unless_it_is_given_a_seed():
    match = Match(SNAKES, seed=1)
    same, shallow, deep, other = match.copy(), copy.copy(match), copy.deepcopy(match), match.copy(2)
    assert rolled(same, 12) == rolled(shallow, 12) == rolled(deep, 12) != rolled(other, 12)
    assert match.history == ()


def test_a_loaded_game_rolls_the_same_after_an_undo(tmp_path):
    match = Match(SNAKES, seed=4)
    squares = rolled(match, 10)
    match.save(tmp_path / "game.jsonl")
    loaded = Match.load(tmp_path / "game.jsonl")
    for _ in range(10):
        loaded.undo()
    assert rolled(loaded, 10) == squares


def test_undo_stops_at_the_deal():
    match = Match("chicken-cha-cha")
    with pytest.raises(GamechestError, match="none to undo"):
        match.undo()
    assert len(match.view(None)["ring"]) == 24


def test_what_a_caller_does_to_a_view_or_an_event_does_not_reach_the_match():
    match = Match("mancala", options={"first": "a"})
    match.play("1")
    match.view(0)["bins"].clear()
    match.seen(0).events[0]["path"].clear()
    assert len(match.view(0)["bins"]) == 12
    assert match.seen(0).events[0]["path"] == ["2", "3", "4", "5"]


def test_events_that_were_undone_are_forgotten():
    match = Match("mancala", options={"first": "a"})
    match.play("1")
    assert match.seen(1).events[0]["bin"] == "1"
    match.undo()
    match.play("2")
    assert [event["bin"] for event in match.seen(1).events] == ["2"]


def test_only_the_mover_is_shown_moves():
    match = Match("mancala", options={"first": "b"})
    assert (match.seen(0).moves, match.seen(1).moves) == ((), ("7", "8", "9", "10", "11", "12"))


def test_whoever_resigns_comes_last_and_the_rest_stand_as_they_were():
    match = Match(SNAKES, players=3, seed=1)
    squares = rolled(match, 9)
    last, middle, leader = sorted(range(3), key=squares.__getitem__)
    match.resign(leader)
    assert [match.outcome.ranks[seat] for seat in (middle, last, leader)] == [1, 2, 3]
    assert (match.outcome.reason, match.turn, match.moves()) == ("resignation", None, ())
    assert match.seen(0).imagine().outcome == match.outcome


def test_an_agreed_draw_shares_first_place_and_can_be_undone():
    match = Match("mancala", options={"first": "a"})
    match.play("3")
    match.agree_draw()
    assert (match.outcome.ranks, match.outcome.reason) == ((1, 1), "agreement")
    match.undo()
    assert (match.outcome, match.history) == (None, ((0, "3"),))


@pytest.mark.parametrize("act", [lambda m: m.play("1"), lambda m: m.resign(1), Match.agree_draw])
def test_nothing_can_be_done_after_the_end(act):
    match = Match("mancala")
    match.resign(0)
    with pytest.raises(IllegalMove) as refusal:
        act(match)
    assert (refusal.value.code, match.outcome.ranks) == ("game_over", (2, 1))


def test_numpy_integers_serve_as_numbers():
    match = Match(SNAKES, players=np.int64(3), seed=np.int64(1))
    assert match.seen(np.int64(2)).players == 3
    assert Match("mancala", options={"stones": np.int64(3)}).view(0)["bins"] == [3] * 12


def test_an_error_survives_the_trip_from_a_worker_process():
    with pytest.raises(IllegalMove) as refusal:
        Match("mancala", options={"first": "a"}).play("7")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (type(error), error.code, str(error)) == (
        IllegalMove,
        "not_your_bin",
        str(refusal.value),
    )


@pytest.mark.parametrize(
    ("call", "code", "cause"),
    [
        (lambda: Match("ludo"), "unknown_game", "no game 'ludo'. The games are: chicken-cha-cha"),
        (lambda: Match(["mancala"]), "unknown_game", "no game ['mancala']"),
        (lambda: Match("mancala", players=3), "bad_players", "Mancala is for 2 players, not 3"),
        (lambda: Match(SNAKES, players=2.0), "bad_players", "2 to 4 players, not 2.0"),
        (lambda: Match(SNAKES, players=10**5000), "bad_players", "2 to 4 players"),
        (lambda: Match("mancala", options={"stone": 4}), "unknown_option", "no option 'stone'"),
        (lambda: Match("mancala", options={"stones": 7}), "bad_option", "one of 4, 3, 5, 6, not 7"),
        (lambda: Match("mancala", options={"stones": "4"}), "bad_option", "not '4'"),
        (lambda: Match("mancala", options={"stones": 4.0}), "bad_option", "not 4.0"),
        (lambda: Match("mancala", options={"stones": [4]}), "bad_option", "not [4]"),
        (lambda: Match("mancala", options={"captures": 1}), "bad_option", "true or false, not 1"),
        (lambda: Match("mancala", options="first"), "bad_option", "map names to values"),
        (lambda: Match("mancala", seed="7"), "bad_seed", "whole number"),
        (lambda: Match("mancala").view(2), "bad_seat", "the seats are 0 to 1"),
        (lambda: Match("mancala").seen(None), "bad_seat", "no seat None"),
        (lambda: Match("mancala").resign(-1), "bad_seat", "no seat -1"),
        (lambda: Match("mancala").play(3), "not_text", "A move is a string, not 3"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, code, cause):
    with pytest.raises(GamechestError) as refusal:
        call()
    assert refusal.value.code == code
    assert cause in str(refusal.value)

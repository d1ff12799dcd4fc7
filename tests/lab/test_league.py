"""A league of bots, some of them broken in the ways that a class's are."""

import csv
import json
import os
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import psutil
import pytest

import gamechest
from gamechest import GamechestError, tournament
from gamechest._games.chess import stockfish
from tests.lab.test_cluster import cluster_in
from tests.support.commands import heed_ctrl_c, run
from tests.support.kits import kit_of
from tests.support.sockets import eventually

HEAD = """import os, random, subprocess, sys, time
def note(pid):
    with open("pids", "a") as file:
        print(pid, file=file)
note(os.getpid())
"""
BAD = {
    "hangs": (
        "note(subprocess.Popen([sys.executable, '-c', 'while 1: pass']).pid); time.sleep(99)",
        "time",
        "more than 0.5 s",
    ),
    "raises": ("1 / 0", "crash", "ZeroDivisionError('division by zero') at raises.py, line 7"),
    "aborts": ("os.kill(os.getpid(), 9)", "crash", "Killed"),
    "exits": ("sys.exit()", "exit", "exits.py, line 7"),
    "vanishes": ("os._exit(3)", "exit", "code 3"),
    "asks": ("return input()", "crash", "EOFError"),
    "cheats": ("return 'win'", "illegal", "'win'"),
    "forgets": ("pass", "illegal", "played None"),
    "hoards": ("bytearray(2**32)", "memory", "memory"),
    "garbled": ("return (", "import", "SyntaxError"),
}
RANDOM = "return random.choice(seen.moves)"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, body=RANDOM):
    (path := Path("class", f"{name}.py")).parent.mkdir(exist_ok=True)
    path.write_text(f"{HEAD}def choose(seen):\n    {body}\n")
    return path


def command(*arguments):
    line = [sys.executable, "-m", "gamechest", "tournament", *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(line, stdout=pipe, stderr=pipe, text=True, preexec_fn=heed_ctrl_c)


def no_process_is_left():
    def is_running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(is_running(int(pid)) for pid in Path("pids").read_text().split())


@pytest.mark.slow
def test_each_kind_of_bad_bot_forfeits_and_the_rest_go_on(long):
    names = list(BAD) if long else ["hangs", "garbled"]
    for name in names:
        write(name, BAD[name][0])
    write("talks", f"print('{{hello'); {RANDOM}")
    out, errors = command("pop-race", "class", "-n2", "--move-seconds=.5", "--json").communicate()
    told = json.loads(out)
    best = told["standings"][0]
    assert (errors, told["games"]) == ("", len(names) * (len(names) + 1))
    assert (best["name"], best["points"], best["forfeits"]) == ("talks", 2 * len(names), 0)
    assert {it["name"] for it in told["forfeits"]} == set(names)
    for forfeit in told["forfeits"]:
        _, kind, cause = BAD[forfeit["name"]]
        assert (forfeit["kind"], cause in forfeit["cause"]) == (kind, True), forfeit
        saved = gamechest.Match.load(forfeit["saved"])
        assert kind == "import" or saved.names[saved.turn] == forfeit["name"]
    logs = {path.name.split(".")[0]: path.read_text() for path in Path().glob("league-*/*.log")}
    assert [name for name, text in logs.items() if "{hello" in text] == ["talks"]
    assert eventually(no_process_is_left)


@pytest.mark.long
@pytest.mark.parametrize("game", gamechest.games())
def test_every_game_is_played_from_both_sides_by_a_bot_that_knows_only_its_seen(game):
    body = "print(seen.seat, seen.imagine().view(seen.seat) == seen.view); " + RANDOM
    entrants = {"ann": write("ann", body), "one": 1}
    league = tournament(game, entrants, 2, 20, options=getattr(kit_of(game), "SHORT_GAME", {}))
    assert (league.to_dict()["forfeits"], sum(it.points for it in league.standings)) == ([], 2)
    said = next(Path().glob("*/ann*.log")).read_text().splitlines()
    assert {line for line in said if line[0] != "="} == {"0 True", "1 True"}


@pytest.mark.long
def test_each_deal_is_played_from_both_sides_so_twins_come_out_level():
    twin = write("twin", "return min(seen.moves)")
    league = tournament("mexican-train", {"a": twin, "b": twin}, 10, options={"rounds": 1})
    assert [(it.points, it.rating) for it in league.standings] == [(5, 1500)] * 2


@pytest.mark.long
def test_openings_vary_and_a_seed_gives_one_report_on_any_workers(tmp_path):
    entrants = [write("first", "print(seen.view); return seen.moves[0]"), write("any"), 4]
    one = tournament("mancala", entrants, 8, seed=5, workers=1)
    games = next(Path().glob("*/first*.log")).read_text().split("== Game")[1:]
    assert len(Counter(game.splitlines()[1] for game in games)) >= 8
    assert one.standings[0].name == "level 4"
    assert tournament("mancala", entrants, 8, seed=5, workers=2).standings == one.standings
    with cluster_in(tmp_path) as address:
        far = tournament("mancala", entrants, 8, seed=5, scheduler=address)
        assert far.standings == one.standings
        assert eventually(no_process_is_left)


@pytest.mark.long
def test_an_engine_is_entered():
    if not stockfish.find():
        pytest.skip("Stockfish is not installed")
    league = tournament("chess", ["uci:stockfish", 0], 2, 10)
    assert [(it.name, it.points) for it in league.standings] == [("stockfish", 2), ("level 0", 0)]


@pytest.mark.long
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ctrl_c_keeps_the_games_so_far_and_no_ending_leaves_a_process(ending):
    process = command("pop-race", write("ann", f"print(1); {RANDOM}"), 1, "-n100000", "--json")
    eventually(lambda: any(it.read_text().count("==") > 3 for it in Path().glob("*/ann*.log")))
    os.kill(process.pid, ending)
    out = process.communicate()[0]
    if ending == signal.SIGINT:
        told = json.loads(out)
        assert (process.returncode, told["interrupted"], told["games"] > 2) == (130, True, True)
    assert eventually(no_process_is_left)


@pytest.mark.long
def test_names_stay_text_in_the_table_the_sheet_the_plot_and_the_logs(tmp_path):
    names = ["+SUM(A1)", "../$\\x$ \x1b[2J"]
    entrants = [f"{name}={write('ann', f'print(1); {RANDOM}')}" for name in names]
    asked = "tournament", "pop-race", *entrants, "-n2", "--seed=1"
    header, *rows = csv.reader(run(*asked, "--csv", "--plot", "a.svg").splitlines())
    assert (header[:3], len(header)) == (["name", "games", "points"], 9)
    assert {row[0] for row in rows} == {"'+SUM(A1)", "../$\\x$ ?[2J"}
    assert "Elo rating" in Path("a.svg").read_text()
    assert len([*Path("league-pop-race-1").iterdir()]) == 2
    assert "../$\\x$ ?[2J" in run(*asked)


@pytest.mark.parametrize(
    ("entrants", "asked", "cause"),
    [
        ([1], {}, "2 to 500 entrants, not 1"),
        ("ab", {}, "a list, or a dict"),
        ([1, 1], {}, "Two entrants are called 'level 1'"),
        ([1, 99], {}, "levels 0 to"),
        ([1, "ann.py"], {}, "no file 'ann.py'"),
        ([1, "."], {}, "has no Python files"),
        ([1, "strong"], {}, "is no bot"),
        ([1, min], {}, "a process of its own"),
        ([1, "uci:stockfish"], {}, "cannot play Mancala"),
        ({"a": 1, 2: 2}, {}, "name is some text"),
        ([1, 2], {"games": 3}, "games is even"),
        ([1, 2], {"games": 10**7}, "at most 1,000,000"),
        ([1, 2], {"move_seconds": float("nan")}, "move_seconds"),
        ([1, 2], {"move_seconds": -(10**400)}, "move_seconds"),
        ([1, 2], {"memory_mb": 0}, "memory_mb"),
    ],
)
def test_a_bad_league_is_refused_before_any_game(entrants, asked, cause):
    with pytest.raises(GamechestError, match=cause):
        tournament("mancala", entrants, **asked)

import csv
import io
import json
import sys

import pytest

import gamechest
from gamechest import GamechestError
from tests.support.commands import run


def simulate(flags):
    return run("simulate", *flags.split(), "--workers=1", "--seed=1")


def test_the_table_json_and_csv_give_the_librarys_figures():
    flags = "pop-race -n 6 --bots 1,0 --bot 2 --rotate"
    report = gamechest.simulate("pop-race", 6, [1, 0, 2], seed=1, workers=1, rotate=True)
    assert simulate(flags) == f"{report}\n"
    assert f"Wins by level 2       {report.bot_wins[2] / 6:.1%} (" in str(report)
    assert json.loads(simulate(f"{flags} --json")) == report.to_dict()
    rows = list(csv.DictReader(io.StringIO(simulate(f"{flags} --csv"))))
    by_bot = {row["who"]: int(row["count"]) for row in rows if row["measure"] == "bot_wins"}
    assert by_bot == dict(zip(report.bots, report.bot_wins, strict=True))


def test_compare_says_which_rule_is_shorter_and_admits_what_it_cannot_tell(tmp_path):
    plot = tmp_path / "finish.svg"
    said = simulate(f"snakes-and-ladders -n 20000 --compare finish=exact,any --plot {plot}")
    assert "Against finish=exact, finish=any is:\n  shorter: -" in said
    assert "not clearly more or less fair" in said
    assert "finish=any" in plot.read_text()


def test_compare_finds_a_fairer_rule():
    flags = "mancala -n 20000 -o stones=3 --compare first=a,toss --json"
    change = json.loads(simulate(flags))["differences"]["first=toss"]
    assert (change["seat_gap"]["verdict"], change["length"]["verdict"]) == ("fairer", None)


def test_unequal_bots_in_fixed_seats_are_not_taken_for_unfair_seats():
    assert "Add --rotate" in simulate("pop-race -n 2 --bots 0,3 --compare head_start=true,false")


def test_a_bot_in_this_folder_is_loaded_and_its_name_stays_text_in_csv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_own_bots.py").write_text(
        "class First:\n    def choose(self, seen): return seen.moves[0]\n"
        "sly = First(); sly.__name__ = '=1+1'\n"
    )
    sheet = simulate("mancala -n 3 --bots my_own_bots:First,my_own_bots:sly --csv")
    assert [row[4] for row in csv.reader(io.StringIO(sheet)) if row[3] == "bot_wins"] == [
        "First",
        "'=1+1",
    ]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots strong", "Give a level, where 0 is random; module:name; file.py:name"),
        ("--bots no_such_module:Bot", "No module named 'no_such_module'"),
        ("--bots json:nothing", "has no attribute 'nothing'"),
        ("--bots 0,0 --players 3", "2 bots for 3 players"),
        ("-o stones", "takes NAME=VALUE"),
        ("--compare stones=4", "two different values"),
        ("--compare stones=4,99 -n 1000000000000", "'stones' must be"),
        ("--json --csv", "not both"),
        ("--plot chart.doc -n 1000000000000", "ends in one of"),
        ("--plot nowhere/chart.png", "no folder nowhere"),
    ],
)
def test_a_bad_flag_is_refused_before_any_game_is_played(flags, cause, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    with pytest.raises(GamechestError, match=cause):
        simulate(f"mancala {flags}")

"""Shots over HTTP and sockets, and the same refusals from the library."""

import sqlite3
from contextlib import closing

import pytest

import gamechest
from gamechest._games.tiddlywinks.tray import WINK_THICKNESS
from tests.support.sockets import live

SEATS = [{"name": "Mia"}, {"name": "Leo"}]


@pytest.mark.parametrize(
    ("move", "code", "words"),
    [
        ("shoot 45.1 0.5", "bad_aim", "within 45 degrees"),
        ("shoot nan 0.5", "bad_aim", "not nan"),
        ("shoot -inf 0.5", "bad_aim", "not -inf"),
        ("shoot 0 -0.01", "bad_pressure", "from 0 to 1"),
        ("shoot 0 53", "bad_pressure", "from 0 to 1"),
        ("shoot 0 NaN", "bad_pressure", "not nan"),
        ("shoot 0 Infinity", "bad_pressure", "not infinity"),
        ("shoot 0 1e999", "bad_pressure", "from 0 to 1"),
        ("shoot 0", "not_a_shot", "an aim and a pressure"),
        ("pass", "not_a_shot", "an aim and a pressure"),
        ("rest 0.0 0.0 0", "not_a_shot", "an aim and a pressure"),
    ],
)
def test_a_bad_shot_is_refused_clearly_and_costs_nothing(server, move, code, words):
    match = gamechest.Match("tiddlywinks")
    with pytest.raises(gamechest.IllegalMove, match=words) as refused:
        match.play(move)
    assert (refused.value.code, match.history) == (code, ())

    table, key = server.create("tiddlywinks", SEATS)
    answer = server.move(table, key, 0, move)
    assert answer.is_client_error
    assert answer.json()["code"] == code
    assert words in answer.text
    assert server.snapshot(table)["at"] == 0


def test_two_sockets_get_the_same_keyframes_which_end_as_logged_and_are_not_stored(server):
    table, key = server.create("tiddlywinks", SEATS)
    with live(server, table, key) as mia, live(server, table) as watcher:
        mia.next()
        watcher.next()
        mia.send(at=0, move="shoot 0 0.53")
        events = mia.next()["events"]
        assert watcher.next()["events"] == events
    assert [event["kind"] for event in events] == ["shoot", "_motion", "land"]
    frames = events[1]["frames"]
    (wink,) = server.stored_match(table).view(None)["winks"]
    assert frames[0] == [0, -300, 0]
    assert frames[-1] == [wink["x"], wink["y"], wink["layer"] * WINK_THICKNESS]
    with closing(sqlite3.connect(server.database)) as db:
        steps = db.execute("SELECT step FROM steps WHERE table_id = ?", (table,)).fetchall()
    assert [len(step) < 80 for (step,) in steps] == [True, True]

import pytest
from websockets.exceptions import ConnectionClosed

import gamechest
from gamechest._core.match import timeline_of
from tests.support.sockets import eventually, live, opened

ANN, BO, OPEN = {"name": "Ann"}, {"name": "Bo"}, {"open": True}
CHICKEN = "chicken-cha-cha"


def test_a_snapshot_comes_at_once_and_then_one_with_events_at_each_change(server):
    table, key = server.create("mancala", [ANN, {"bot": 2}], {"first": "a"})
    with live(server, table, key) as ann, live(server, table) as watcher:
        assert ann.next() == server.snapshot(table, key)
        assert watcher.next() == server.snapshot(table)
        ann.send(at=0, move="1")
        for socket in (ann, watcher):
            mine, bots = socket.next(), socket.next()
            assert (mine["at"], mine["events"][0]["bin"]) == (1, "1")
            assert (bots["at"], bots["events"][0]["seat"]) == (2, 1)


def test_the_host_of_bots_alone_is_shown_their_game_from_its_start(server):
    table, key = server.create("mancala", [{"bot": 0}] * 2)
    last = eventually(lambda: (now := server.snapshot(table))["outcome"] and now["at"])
    with live(server, table, key, _since=-1) as socket:
        assert [socket.next()["at"] for _ in range(last)] == list(range(1, last + 1))


def test_a_guest_sitting_down_is_a_change_but_not_a_step(server):
    table, key = server.create("mancala", [ANN, OPEN])
    with live(server, table, key) as ann:
        at = ann.next()["at"]
        server.http.post(f"/api/tables/{table}/join", json=BO)
        change = ann.next()
    assert (change["seats"], change["at"], change["events"]) == ([ANN, BO], at, [])


def test_bad_messages_are_answered_and_the_socket_stays_good(server):
    table, key = server.create("mancala", [ANN, BO], {"first": "a"})
    with live(server, table, key) as socket:
        first = socket.next()
        for text, code in [
            ("{", "bad_json"),
            (b"\xff", "bad_json"),
            ("[]", "bad_json"),
            ('{"at": 0}', "bad_request"),
            ('{"at": 0, "move": "13"}', "no_such_bin"),
        ]:
            socket.raw.send(text)
            assert socket.next()["code"] == code
        socket.send(at=9, move="1")
        assert socket.next()["snapshot"] == first
        socket.send(at=0, move="1")
        assert socket.next()["at"] == 1


def test_a_spectator_cannot_move(server):
    table, _ = server.create("mancala", [ANN, BO], {"first": "a"})
    with live(server, table) as watcher:
        watcher.next()
        watcher.send(at=0, move="1")
        assert watcher.next()["code"] == "no_key"


@pytest.mark.parametrize(
    ("is_known", "hello", "code"),
    [
        (False, '{"key": null}', "unknown_table"),
        (True, '{"key": "guess"}', "bad_key"),
        (True, "hello", "bad_json"),
        (True, '{"at": 0, "move": "1"}', "bad_request"),
    ],
)
def test_a_bad_opening_is_told_why_and_closed(server, is_known, hello, code):
    table = server.create("mancala", [ANN, BO])[0] if is_known else "nothing"
    with opened(server, table) as socket:
        socket.raw.send(hello)
        assert socket.next()["code"] == code
        with pytest.raises(ConnectionClosed):
            socket.next()


def miss(match):
    """Turn up a tile that is not the one wanted."""
    view, yard = match.view(None), timeline_of(match).state.yard
    match.play(str(1 + next(t for t in range(12) if yard[t] != view["ring"][view["target"]])))


@pytest.fixture
def farmyard(server):
    """Three players have missed twice each, at steps 2 to 7. The key is the first player's."""
    match = gamechest.Match(CHICKEN, players=3, seed=1)
    for _ in range(6):
        miss(match)
    return server.plant(match, [ANN, {"bot": 1}, {"bot": 1}])


def flips_on_connecting(server, table, key, **hello):
    with live(server, table, key, **hello) as socket:
        told = [socket.next()]
        while told[-1]["at"] < 7:
            told.append(socket.next())
    assert all(not snapshot["moves"] for snapshot in told[:-1])
    return [(s["at"], e["seat"]) for s in told for e in s.get("events", ()) if e["kind"] == "flip"]


def test_a_device_that_was_away_gets_the_flips_that_it_missed(server, farmyard):
    assert flips_on_connecting(server, *farmyard, _since=5) == [(6, 1), (7, 2)]
    assert flips_on_connecting(server, *farmyard, _since=7) == []
    assert flips_on_connecting(server, *farmyard) == []


def test_nobody_can_ask_for_the_list_of_past_flips(server, farmyard):
    table, key = farmyard
    assert flips_on_connecting(server, table, key, _since=-1) == [(5, 0), (6, 1), (7, 2)]
    assert flips_on_connecting(server, table, None, _since=-1) == []
    watcher = server.http.post(f"/_page/tables/{table}/enter", json=BO).json()["key"]
    assert flips_on_connecting(server, table, watcher, _since=-1) == []
    assert server.http.get(f"/_page/tables/{table}/line").status_code == 409


def test_tables_whose_yards_differ_look_the_same_until_a_flip_is_counted(server, tmp_path):
    told = []
    for yard in ("abcdefghijkl", "lkjihgfedcba"):
        match = gamechest.Match(CHICKEN)
        match.save(tmp_path / "game")
        header = (tmp_path / "game").read_text().splitlines()[0]
        deal = f'{{"by": "chance", "move": "deal {"abcdefghijkl" * 2} {yard}"}}'
        (tmp_path / "game").write_text(f"{header}\n{deal}")
        table, key = server.plant(gamechest.Match.load(tmp_path / "game"), [ANN, BO])
        with live(server, table, key, _since=-1) as socket:
            refused = [server.move(table, key, at, move).text for at, move in [(0, "1"), (1, "13")]]
            told.append([socket.next(), server.snapshot(table), refused])
    assert told[0] == told[1]

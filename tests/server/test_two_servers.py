"""Servers that share a PostgreSQL behave as one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psycopg

from gamechest._server.store.engine import engine_for, locate
from gamechest._server.store.sql_store import SqlStore
from gamechest._server.store.step_reader import Known, StepReader
from tests.support.sockets import eventually, live
from tests.support.tables import ANN, BO, OPEN, gather, glance, play, post, redeem


def next_with(socket, field):
    while field not in (message := socket.next()):
        pass
    return message[field]


def test_a_move_on_one_server_reaches_a_socket_on_the_other_with_its_events(two_servers):
    one, other = two_servers
    table, key = one.create("snakes-and-ladders", [ANN, BO])
    with live(other, table) as watcher:
        watcher.next()
        answer = one.move(table, key, 0, "roll").json()
        assert watcher.next() == answer | {"you": [], "moves": []}


def test_one_query_reads_the_new_moves_of_the_tables_where_nothing_else_is_new(two_servers):
    one, _ = two_servers
    keys = dict(one.create("chess", [ANN, BO]) for _ in range(4))
    moved, reseated, ended, timed = keys
    for table, key in keys.items():
        play(one, table, (key, "e4"), (key, "e5"), (key, "d4"))
    post(one, ended, keys[ended], "resign", match=1, seat=0)
    with one.connected() as db:
        db("UPDATE tables SET version = 7 WHERE id = ?", reseated)
        db("UPDATE tables SET clock_at = 3 WHERE id = ?", timed)

    async def read():
        store = SqlStore(engine_for(locate(one.database)))
        reader = StepReader(store)
        found = await asyncio.gather(*(reader.steps_after(Known(table, 1, 0)) for table in keys))
        await store.close()
        return dict(zip(keys, found, strict=True))

    with ThreadPoolExecutor(1) as pool:
        found = pool.submit(asyncio.run, read()).result()
    new = [{"by": 1, "move": "e7e5"}, {"by": 0, "move": "d2d4"}]
    assert found == {moved: new, reseated: [], ended: [], timed: []}


def test_a_notification_carries_the_table_and_its_at_and_nothing_else(two_servers):
    one, _ = two_servers
    table, key = one.create("michigan-rummy", [ANN, {"open": True}])
    with psycopg.connect(one.database, autocommit=True) as ear:
        ear.execute("LISTEN gamechest_steps; LISTEN gamechest_company")
        at = one.snapshot(table)["at"]
        one.http.post(f"/api/tables/{table}/join", json=BO)
        post(one, table, key, "resign", match=1, seat=0)
        heard = [word.payload for word in ear.notifies(timeout=0.5) if table in word.payload]
    assert heard == [f"{table} {at}", f"{table} {at + 1}"]


def test_of_racing_moves_the_database_takes_one(two_servers):
    with ThreadPoolExecutor(2) as threads:
        for _ in range(10):
            table, key = two_servers[0].create("mancala", [ANN, BO], {"first": "a"})
            two_servers[1].snapshot(table)
            races = [
                threads.submit(s.move, table, key, 0, m)
                for s, m in zip(two_servers, "12", strict=True)
            ]
            statuses = [race.result().status_code for race in races]
            assert sorted(statuses) == [200, 409]
            winner = "12"[statuses.index(200)]
            assert two_servers[0].stored_match(table).history == ((0, winner),)
            assert two_servers[0].snapshot(table) == two_servers[1].snapshot(table)


def test_guests_who_race_through_both_servers_each_get_a_seat(two_servers):
    table, _ = two_servers[0].create("mexican-train", [OPEN] * 6)

    def join(number):
        body = {"name": f"Guest {number}"}
        return two_servers[number % 2].http.post(f"/api/tables/{table}/join", json=body).json()

    with ThreadPoolExecutor(6) as threads:
        joined = list(threads.map(join, range(6)))
    assert sorted(each["seat"] for each in joined) == list(range(6))
    assert all(two_servers[0].snapshot(table, j["key"])["you"] == [j["seat"]] for j in joined)


def test_a_bots_move_is_made_once_though_both_servers_think(two_servers):
    one, other = two_servers
    table, key = one.create("checkers", [ANN, {"bot": 0}])
    with live(one, table, key) as here, live(other, table) as there:
        now, _ = here.next(), there.next()
        for _ in range(6):
            here.send(at=now["at"], move=now["moves"][0])
            told = [here.next(), now := here.next()]
            assert [there.next()["at"] for _ in told] == [each["at"] for each in told]
    assert [seat for seat, _ in one.stored_match(table).history] == [0, 1] * 6


def test_presence_reactions_offers_and_the_next_game_cross_between_servers(two_servers):
    one, other = two_servers
    table, ann, bo = gather(one)

    def who_is_here():
        return [each["isHere"] for each in glance(one, table)["_company"]["people"]]

    with live(one, table, ann, _since=0, _company=True) as anns:
        with live(other, table, bo):
            assert eventually(lambda: who_is_here() == [True, True])
            post(other, table, bo, "react", gesture="wow")
            assert next_with(anns, "_reaction") == {"person": 1, "gesture": "wow"}
        assert eventually(lambda: who_is_here() == [True, False])
        post(other, table, bo, "draw", match=1, agrees=True)
        assert next_with(anns, "_draw")["wanted"] == [1]
        post(one, table, ann, "draw", match=1, agrees=True)
        seats = [{"person": 1}, {"person": 0}]
        assert post(other, table, bo, "next", match=1, game="mancala", seats=seats).is_success
        while (now := anns.next()).get("match") != 2:
            pass
        assert (now["game"], now["you"], now["events"][0]["kind"]) == ("mancala", [1], "toss")
        post(other, table, ann, "delete")
        assert next_with(anns, "code") == "unknown_table"


def test_a_takeback_and_a_moved_seat_hold_on_the_other_server(two_servers):
    one, other = two_servers
    table, ann, bo = gather(one)
    play(one, table, (ann, "e4"))
    play(other, table, (bo, "e5"))
    post(one, table, ann, "takeback", match=1, began=0)
    post(other, table, bo, "consent", at=2, agrees=True)
    assert one.snapshot(table, ann)["moves"]
    code = post(one, table, bo, "pass", person=1).json()["code"]
    key = redeem(other, code).json()["tables"][0]["key"]
    assert (one.snapshot(table, bo)["code"], one.snapshot(table, key)["you"]) == ("bad_key", [1])


def test_a_match_that_ends_on_one_server_is_on_the_others_scoreboard_once(two_servers):
    one, other = two_servers
    table, ann, bo = gather(one)
    with live(other, table, bo):
        for match in (1, 2):
            post(one, table, ann, "resign", match=match, seat=match - 1)
            post(other, table, bo, "again", match=match)
    for server in two_servers:
        people = glance(server, table)["_company"]["people"]
        assert [(each["wins"], each["games"]) for each in people] == [(0, 2), (2, 2)]

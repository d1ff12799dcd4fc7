"""Which device may do what at a club night, and how it finds its way back."""

from gamechest._server.store import admin
from tests.support.club import HOST, LOSS, WIN, mate, night_of
from tests.support.players import Browser
from tests.support.server import bearer
from tests.support.tables import glance, play, post


def test_only_the_host_runs_the_night(server):
    night = night_of(server, "Ann", "Bo", "Cy", "Di")
    board, _ = night.start()
    night.rule(board, WIN)
    late, before = night.add("Ed", "Flo"), night.seen()
    attempts = {
        "result": {"table": board["table"], "result": LOSS, "seen": WIN},
        "reopen": {"table": board["table"]},
        "start": {"round": 2},
        "cancel": {"round": 1},
        "bell": {"round": 1, "is_drawn": True},
        "pair": {"players": late},
        "share": {"table": board["table"], "by": 0},
        "plan": {"system": "swiss", "rounds": 1},
        "people": {"names": ["Gus"]},
        "bots": {"level": 1},
        "rename": {"entrant": 1, "name": "Gus"},
        "status": {"entrant": 1, "status": "left"},
        "pass": {"entrant": HOST},
        "delete": {},
    }
    for someone in (night.phones[0], Browser(server)):
        refused = {route: night.refusal(route, someone, **body) for route, body in attempts.items()}
        assert refused == dict.fromkeys(attempts, "not_club_host")
        assert night.refusal("pass", someone, entrant=1) == "not_club_host"
        assert night.refusal("join", someone, player=night.players[1]["player"]) == "unknown_player"
    assert night.seen() == before
    shown = night.phones[0].ask(night.path).text
    assert [it for it in night.players.values() if it["player"] in shown] == []


def test_a_board_allows_no_help_no_newcomer_and_no_second_game(server):
    night = night_of(server, "Ann", "Bo")
    (board,) = night.start()
    (white, black), table = night.keys(board), board["table"]
    play(server, table, (white, "e4"))
    now = glance(server, table, white)
    assert not now["_takeback"]["may"]
    assert post(server, table, black, "hint", at=now["at"]).json()["code"] == "no_hints"

    def refusals(attempts):
        return {post(server, table, white, it, **body).json().get("code") for it, body in attempts}

    in_play = [("takeback", {"match": 1, "began": now["_began"]}), ("delete", {}), ("enter", {})]
    in_play += [("give", {"match": 1, "seat": 0, "bot": 8}), ("claim", {"person": 1})]
    assert refusals(in_play) == {"club_board"}
    assert server.http.post(f"/api/tables/{table}/leave", headers=bearer(white)).status_code == 403
    assert post(server, table, white, "resign", match=1, seat=0).is_success
    after = [("again", {"match": 1}), ("play-on", {"match": 1, "moves": 0})]
    after += [("next", {"match": 1, "game": "chess", "seats": [{"person": 0}, {"person": 1}]})]
    assert refusals(after) == {"club_board"}
    assert night.points() == {0: 0, 1: 1}


def test_against_a_bot_the_hosts_device_stands_in_and_takes_nothing_from_hers(server):
    night = night_of(server, "Ann")
    night.add("Bo")
    for _ in range(2):
        night.post("bots", level=1)
    own, lent = night.start()
    assert [(it["sharedBy"], it["you"]) for it in (own, lent)] == [(None, []), (HOST, [1])]
    key = night.sit(night.phones[0], own)
    night.post("share", table=own["table"], by=HOST)
    teacher = night.sit(night.host, own)
    night.post("share", table=own["table"], by=None)
    assert server.snapshot(own["table"], key)["you"] == [0]
    assert server.snapshot(own["table"], teacher)["code"] == "bad_key"


def test_a_borrowed_phone_lets_her_go_when_she_moves_again(either):
    night, first, second = night_of(either, "Ann"), Browser(either), Browser(either)
    for phone in (first, second):
        phone.post("redeem", text=night.post("pass", entrant=0)["code"])
    holds = [night.seen(it)["entrants"][0]["isMine"] for it in (night.phones[0], first, second)]
    assert holds == [True, False, True]


def test_a_shared_device_holds_both_seats_only_while_it_is_shared(server):
    night = night_of(server, "Ann", game="michigan-rummy")
    (bo,) = night.add("Bo")
    (board,) = night.start()
    table, ann = board["table"], night.sit(night.phones[0], board)
    assert server.snapshot(table, ann)["you"] == [0, 1]
    borrowed = Browser(server)
    code = night.post("pass", entrant=bo)["code"]
    assert borrowed.post("redeem", text=code)["clubs"] == [night.id]
    assert Browser(server).send("redeem", text=code).json()["code"] == "unknown_code"
    own = night.sit(borrowed, board)
    night.post("share", table=table, by=None)
    assert night.sit(night.phones[0], board) == ann
    assert [server.snapshot(table, key)["you"] for key in (ann, own)] == [[0], [1]]
    night.post("share", table=table, by=HOST)
    teacher = night.sit(night.host, board)
    assert server.snapshot(table, teacher)["you"] == [0, 1]
    night.post("share", table=table, by=None)
    assert server.snapshot(table, teacher)["code"] == "bad_key"


def test_a_night_is_found_by_its_code_the_shelf_or_the_command_line(server):
    night, phone = night_of(server, "Ann", "Bo"), Browser(server)
    code = night.post("code")["code"]
    assert night.post("code")["code"] == code
    for _ in range(2):
        assert phone.post("redeem", text=code.lower()) == {"tables": [], "clubs": [night.id]}
    assert (night.seen(phone)["isHost"], phone.get("clubs")["clubs"]) == (False, [])

    def shelved(browser):
        return [each["id"] for each in browser.get("device/shelf")["clubs"]]

    night.post("put-away", night.phones[0])
    assert (shelved(night.phones[0]), shelved(night.host)) == ([], [night.id])
    night.start()
    assert shelved(night.phones[0]) == [night.id]
    cards = (it.get("device/shelf")["clubs"][0] for it in (night.phones[0], night.host))
    assert [card["isAwaited"] for card in cards] == [True, False]

    moved = Browser(server)
    moved.post("redeem", text=night.host.post("pass", holdings=[])["code"])
    code, tables, nights = admin.host_pass(str(server.database), night.id[:10])
    assert (tables, nights) == (0, 1)
    phone.post("redeem", text=code)
    assert night.seen(moved)["isHost"]
    assert night.seen(phone)["isHost"]


def test_a_player_follows_her_copy_and_leaves_the_night_whole_when_deleted(server):
    night, tablet = night_of(server, "Ann", "Bo"), Browser(server)
    (board,) = night.start()
    night.phones[0].copy(night.players[0], tablet)
    assert night.post("join", tablet, player=night.players[0]["player"]) == {"entrant": 0}
    assert server.snapshot(board["table"], night.sit(tablet, board))["you"] == [0]
    night.post("rename", entrant=0, name="bo")
    assert server.snapshot(board["table"])["seats"] == [{"name": "bo (2)"}, {"name": "Bo"}]
    mate(night, board)
    tablet.post(f"players/{night.players[0]['player']}/delete")
    assert night.points() == {0: 0, 1: 1}

"""Club nights over HTTP: entering, pairing, results, and who may do what."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import chess.pgn
import pytest

import gamechest
from gamechest._server.store import admin
from tests.support.cases import shortened
from tests.support.club import DRAW, HOST, LOSS, WIN, Night
from tests.support.players import FOOLS_MATE, Browser
from tests.support.server import bearer
from tests.support.sockets import eventually
from tests.support.tables import glance, play, post

ABSENT = {"points": [0, 1], "isForfeit": True}


def night_of(server, *names, **terms):
    night = Night(server, **terms)
    for name in names:
        night.join(name)
    return night


def mate(night, board):
    play(night.server, board["table"], *zip(night.keys(board) * 2, FOOLS_MATE, strict=True))


def record_of(night, entrant):
    page = night.phones[entrant].page_of(night.players[entrant])
    game = page["games"].get("chess", {"played": 0, "won": 0})
    return game["played"], game["won"]


def test_a_game_on_two_phones_reaches_the_standings_and_both_records(either):
    night = night_of(either, "Ann", "Bo", "Cy", clock={"seconds": 60, "increment": 2})
    (board,) = night.start()
    assert (board["players"], night.seen()["rounds"][0]["bye"]) == ([0, 1], 2)
    assert [night.seen(it)["rounds"][0]["boards"][0]["you"] for it in night.phones.values()] == [
        [0],
        [1],
        [],
    ]
    assert night.keys(board) == night.keys(board)
    assert night.sit(night.phones[2], board) is night.sit(night.host, board) is None
    assert glance(either, board["table"])["_clock"]["left"] == [60, 60]
    mate(night, board)
    assert night.points() == {0: 0, 1: 1, 2: 1}
    assert [record_of(night, each) for each in range(3)] == [(1, 0), (1, 1), (0, 0)]
    seen = night.seen()
    assert (seen["stage"], seen["next"]) == ("between", {"boards": [{"players": [1, 2]}], "bye": 0})
    assert [it["players"] for it in night.start()] == [[1, 2]]


@pytest.mark.parametrize("game", gamechest.games())
def test_every_game_can_be_played_and_stopped_at_the_bell(server, game):
    night = night_of(server, "Ann", "Bo", game=game, options=shortened(game, 2, {}), rounds=1)
    (board,) = night.start()
    keys, table = night.keys(board), board["table"]
    key = keys[server.snapshot(table)["turn"]]
    play(server, table, (key, server.snapshot(table, key)["moves"][0]))
    assert night.host.get(f"{night.path}/boards")[table]["view"] == server.snapshot(table)["view"]
    night.post("bell", round=1, is_drawn=False)
    assert (night.seen()["stage"], sum(night.points().values())) == ("over", 1)
    assert server.snapshot(table)["outcome"]["reason"] == "ruling"
    assert server.stored_match(table).outcome.ranks == tuple(
        server.snapshot(table)["outcome"]["ranks"]
    )


def test_the_bell_favours_whoever_is_ahead_and_leaves_real_boards_alone(server):
    night = night_of(server, "Ann", "Bo", "Cy", "Di")
    night.add("Ed", "Flo")
    first, second, third = night.start()
    night.post("share", table=third["table"], by=None)
    play(server, first["table"], *zip(night.keys(first) * 2, ["e4", "d5", "exd5"], strict=False))
    assert night.refusal("bell", round=2, is_drawn=False) == "stale"
    night.post("bell", round=1, is_drawn=False)
    assert second["isOnScreen"]
    assert [board["result"] for board in night.boards()] == [WIN, DRAW, None]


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


def test_a_correction_a_round_later_changes_standings_records_and_files(either):
    night = night_of(either, "Ann", "Bo", "Cy", "Di", is_on_screens=False)
    night.play_round([WIN])
    assert record_of(night, 0) == (1, 1)
    second_round, wrong = night.start(), night.boards(1)[0]
    night.rule(wrong, LOSS)
    night.rule(wrong, LOSS)  # a double tap
    assert night.points() == {0: 0, 1: 0, 2: 1, 3: 1}
    assert night.boards() == second_round
    assert (record_of(night, 0), record_of(night, 2)) == ((1, 0), (1, 1))
    assert night.phones[0].winners() == ["Cy"]
    assert either.snapshot(wrong["table"])["outcome"]["ranks"] == [2, 1]
    link = night.phones[0].past()[0]["link"]
    saved = night.host.get(f"past/{link}/download", suffix="jsonl")["text"]
    assert '{"by": 0, "do": "resign"}' in saved
    night.rule(night.boards(1)[0], ABSENT)
    assert (night.points()[2], record_of(night, 2)) == (1, (0, 0))
    with either.connected() as db:
        kept = db("SELECT number FROM superseded WHERE table_id = ?", wrong["table"]).fetchall()
    assert sorted(kept) == [(1,), (2,)]


def test_a_result_that_has_just_come_in_is_not_overruled_unseen(server):
    night = night_of(server, "Ann", "Bo")
    (board,) = night.start()
    mate(night, board)
    for seen in (None, DRAW):
        assert (
            night.refusal("result", table=board["table"], result=WIN, seen=seen) == "result_changed"
        )
    assert night.points() == {0: 0, 1: 1}
    night.rule(night.boards()[0], WIN)
    assert '[Result "1-0"]' in night.host.get(f"{night.path}/games", number=1)["text"]
    night.rule(night.boards()[0], LOSS)
    assert night.phones[0].past()[0]["outcome"]["reason"] == "checkmate"
    both = {"points": [1, 1], "isForfeit": False}
    assert night.refusal("result", table=board["table"], result=both, seen=LOSS) == "bad_request"


def test_a_game_stopped_by_mistake_goes_on_from_where_it_stood(either):
    night = night_of(either, "Ann", "Bo", clock={"seconds": 60, "increment": 5})
    (board,) = night.start()
    play(either, board["table"], *zip(night.keys(board) * 2, FOOLS_MATE[:3], strict=False))
    clocks = glance(either, board["table"])["_clock"]["left"]
    night.rule(board, WIN)
    assert record_of(night, 0) == (1, 1)
    night.post("reopen", table=board["table"])
    assert night.refusal("reopen", table=board["table"]) == "unknown_board"
    (board,) = night.boards()
    assert (board["result"], record_of(night, 0)) == (None, (0, 0))
    assert glance(either, board["table"])["_clock"]["left"][0] == clocks[0] > 60
    play(either, board["table"], (night.keys(board)[1], FOOLS_MATE[3]))
    assert (night.points(), len(night.phones[0].past())) == ({0: 0, 1: 1}, 1)
    assert night.refusal("reopen", table=board["table"]) == "stale"
    night.rule(night.boards()[0], WIN)
    assert night.refusal("reopen", table=board["table"]) == "game_over"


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


def test_only_the_host_can_start_a_finished_round_robin_again(server):
    night = night_of(server, "Ann", "Bo", "Cy", "Di", system="round-robin", rounds=None)
    night.play_round()
    night.post("status", night.phones[0], entrant=0, status="left")
    while night.seen()["stage"] != "over":
        night.play_round()
    assert night.refusal("status", night.phones[0], entrant=0, status="in") == "club_over"
    night.post("status", entrant=0, status="in")
    assert night.seen()["stage"] == "between"


def test_a_ruling_wins_no_stars(server):
    night = night_of(server, "Ann")
    night.post("bots", level=9)
    night.play_round([WIN])
    games = night.phones[0].page_of(night.players[0])["games"]["chess"]
    assert (games["won"], games["stars"]) == (1, 0)


def test_everything_sent_twice_at_once_counts_once(either):
    night, phone = night_of(either, "Ann", "Bo", "Cy"), Browser(either)
    player = phone.player("Di")["player"]

    def twice(route, by=None, **body):
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda _: night.post(route, by, **body), range(2)))

    twice("join", phone, player=player)
    twice("start", round=1)
    first, second = night.boards()
    twice("result", table=first["table"], result=WIN, seen=None)
    twice("bell", round=1, is_drawn=True)
    twice("result", table=second["table"], result=LOSS, seen=DRAW)
    assert (night.seen()["round"], night.points()) == (1, {0: 1, 1: 1, 2: 0, 3: 0})
    assert night.refusal("start", round=3) == "stale"


def test_two_servers_run_one_night(two_servers):
    one, other = two_servers
    night, phones = Night(one), [Browser(server) for server in two_servers * 5]
    players = [phone.player("Sam")["player"] for phone in phones]
    with ThreadPoolExecutor(10) as pool:
        list(pool.map(lambda phone, it: night.post("join", phone, player=it), phones, players))
    names = {each["name"] for each in night.entrants().values()}
    assert names == {"Sam", *(f"Sam ({number})" for number in range(2, 11))}
    board = night.start()[0]
    assert other.snapshot(board["table"])["outcome"] is None
    night.rule(board, WIN)
    assert other.snapshot(board["table"])["outcome"]["reason"] == "ruling"
    night.rule(night.boards()[0], LOSS)
    assert other.snapshot(board["table"])["outcome"]["ranks"] == [2, 1]
    assert night.seen(Browser(other, night.host.key)) == night.seen()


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


def test_a_late_arrival_takes_the_byes_place_or_waits(server):
    night = night_of(server, "Ann", "Bo", "Cy")
    night.start()
    di, ed = night.join("Di"), night.join("Ed")
    assert night.seen()["unpaired"] == [2, di, ed]
    assert night.refusal("pair", players=[0, di]) == "stale"
    night.post("pair", players=[di, 2])
    assert night.refusal("pair", players=[di, 2]) == "stale"
    assert (night.seen()["rounds"][0]["bye"], night.points()[2]) == (None, 0)
    assert night.refusal("start", round=2) == "round_not_over"
    night.post("bell", round=1, is_drawn=True)
    night.start()
    assert night.board_of(ed) or night.seen()["rounds"][1]["bye"] == ed


def test_sitting_out_is_for_one_round_and_leaving_until_she_is_back(server):
    night = night_of(server, *"ABCDEFGH")
    night.play_round()
    night.post("status", night.phones[0], entrant=0, status="sits_out")
    night.post("status", entrant=1, status="left")
    night.play_round()
    assert night.board_of(0) is night.board_of(1) is None
    assert [night.entrants()[each]["status"] for each in (0, 1)] == ["in", "left"]
    night.post("status", entrant=1, status="in")
    night.start()
    assert night.board_of(0)
    assert night.board_of(1)


def test_a_round_begun_by_mistake_is_taken_back_until_it_has_a_result(either):
    night = night_of(either, "Ann", "Bo", "Cy", "Di")
    board, _ = night.start()
    play(either, board["table"], (night.keys(board)[0], "e4"))
    night.post("cancel", round=1)
    assert (night.seen()["stage"], either.snapshot(board["table"])["code"]) == (
        "entry",
        "unknown_table",
    )
    night.rule(night.start()[0], WIN)
    assert night.refusal("cancel", round=1) == "round_has_results"
    assert night.seen()["round"] == 1


def test_a_small_swiss_is_warned_and_says_when_it_runs_out(server):
    night = night_of(server, "Ann", "Bo", "Cy", "Di")
    assert night.seen()["mayRunOut"]
    for _ in range(3):
        night.play_round([DRAW])
    assert (night.seen()["stage"], night.seen()["next"]) == ("between", None)
    assert night.refusal("start", round=4) == "no_pairings"
    assert night.refusal("plan", system="round-robin") == "stale"
    night.post("plan", system="swiss", rounds=3)
    assert night.seen()["stage"] == "over"
    phone = Browser(server)
    assert night.refusal("join", phone, player=phone.player("Ed")["player"]) == "club_over"


def test_a_round_robin_with_no_devices_ends_by_itself(server):
    night = Night(server, "mancala")
    known = night.host.player("Ann")
    night.add("ann", "Bo", "Cy")
    night.post("plan", system="round-robin")
    assert not any(each["isMine"] for each in night.entrants().values())
    for _ in range(3):
        (board,) = night.start()
        assert not board["isOnScreen"]
        assert (night.seen()["next"] is None) == (night.seen()["round"] == 3)
        night.rule(board, WIN if board["players"][0] < board["players"][1] else LOSS)
    assert (night.seen()["stage"], night.points()) == ("over", {0: 2, 1: 1, 2: 0})
    assert night.host.page_of(known)["games"]["mancala"]["won"] == 2
    assert night.host.cards() == []


def test_bots_play_each_other_with_nobody_at_their_board(server):
    night = Night(server, "snakes-and-ladders", "round-robin", None)
    night.post("bots", level=1)
    night.post("bots", level=1)
    assert night.refusal("bots", level=2) == "bad_level"
    night.start()
    eventually(lambda: night.seen()["stage"] == "over")
    assert sorted(night.points().values()) == [0, 1]
    rows = night.host.get(f"{night.path}/standings")["text"].splitlines()[1:]
    assert sorted(row.split(",")[1] for row in rows) == ["Bot", "Bot (2)"]


def test_the_files_keep_names_as_text(server, tmp_path):
    names = ["=SUM(A1)", 'a"b\\c', "Ján – 李", "Smith, Jo", "@home"]
    night = night_of(server, *names, title='The "Rooks"')
    played, forfeited = night.start()
    mate(night, played)
    night.rule(forfeited, ABSENT)
    night.play_round([DRAW])
    text = night.host.get(f"{night.path}/standings")["text"]
    header, *rows = csv.reader(io.StringIO(text.removeprefix("\ufeff")))
    assert header[:7] == [
        *("Place", "Name", "Points", "Buchholz", "Sonneborn-Berger"),
        *("Round 1", "Points in round 1"),
    ]
    assert {row[1]: row[5:7] for row in rows} == {
        "'=SUM(A1)": [names[2], "0"],
        names[1]: ["Smith, Jo (forfeit)", "1"],
        names[2]: ["'=SUM(A1)", "1"],
        names[3]: [f"{names[1]} (forfeit)", "0"],
        "'@home": ["Bye", "1"],
    }
    shown = [[it["rank"], it["points"], it["buchholz"]] for it in night.seen()["entrants"]]
    assert [[float(row[n]) for n in (0, 2, 3)] for row in rows] == shown

    path = tmp_path / "club.pgn"
    parts = (night.host.get(f"{night.path}/games", number=n)["text"] for n in (1, 2))
    path.write_text("".join(parts), "utf-8")
    entries = list(gamechest.read_games(path))
    assert [(it.problem, it.tags["Round"], it.tags["Result"]) for it in entries] == [
        (None, "1.1", "0-1"),
        (None, "2.1", "1/2-1/2"),
        (None, "2.2", "1/2-1/2"),
    ]
    assert (entries[0].tags["Event"], entries[0].match.names) == (
        'The "Rooks"',
        (names[0], names[2]),
    )
    with path.open(encoding="utf-8") as file:
        assert chess.pgn.read_game(file).end().board().is_checkmate()


def test_checkers_games_come_as_pdn(server, tmp_path):
    night = night_of(server, "Ann", "Bo", game="checkers")
    (board,) = night.start()
    play(server, board["table"], (night.keys(board)[0], "11-15"))
    night.rule(board, WIN)
    (tmp_path / "club.pdn").write_text(night.host.get(f"{night.path}/games", number=1)["text"])
    (entry,) = gamechest.read_games(tmp_path / "club.pdn")
    assert (entry.match.names, entry.match.outcome.ranks) == (("Ann", "Bo"), (1, 2))


def test_a_night_has_limits(server):
    night, tablet = Night(server), Browser(server)
    for name in "ABCDEF":
        night.join(name, tablet)
    assert night.refusal("join", tablet, player=tablet.player("G")["player"]) == "device_full"
    assert night.refusal("people", names=["Sam"] * 95) == "club_full"
    assert len(night.entrants()) == 6
    night.add(*["Sam"] * 94)
    assert len(night.start()) == 50
    refused = night.host.send("clubs", game="mancala", system="swiss", options={"x": 1})
    assert refused.json()["code"] == "unknown_option"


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


def test_deleting_a_night_keeps_its_finished_games(either):
    night = night_of(either, "Ann", "Bo", "Cy", "Di")
    finished, unfinished = night.start()
    mate(night, finished)
    night.post("delete")
    assert night.host.ask(night.path).json()["code"] == "unknown_club"
    assert night.phones[0].winners() == ["Cy"]
    assert either.snapshot(unfinished["table"])["code"] == "unknown_table"
    assert night.phones[1].get("device/shelf") == {"cards": [], "clubs": []}

"""Players: making, copying, renaming, merging, removing and deleting them."""

import json

import pytest

from gamechest import GamechestError
from gamechest._server import limits
from tests.support.commands import run
from tests.support.players import Browser
from tests.support.server import Server
from tests.support.tables import BO, OPEN, glance, play, post

BOT = {"bot": 1}


@pytest.fixture
def tablet(either):
    return Browser(either)


@pytest.fixture
def phone(either):
    return Browser(either)


def tally(browser, seat, game="chess"):
    record = browser.page_of(seat)["games"].get(game, {"played": 0, "won": 0})
    return record["played"], record["won"]


def rivals(browser, seat):
    return {it["name"]: (it["won"], it["lost"]) for it in browser.page_of(seat)["rivals"]}


def bo_beats_ann(tablet, phone):
    ann, bo = tablet.player("Ann"), phone.player("Bo", "owl")
    table, key = tablet.create("chess", ann, OPEN)
    phone.enter(table, bo)
    tablet.resign(table, key)
    return ann, bo


def test_a_name_typed_again_is_the_same_player_but_only_on_that_device(tablet, phone):
    ann = tablet.player("Анна")
    assert tablet.player(" анна ")["player"] == ann["player"] != phone.player("Анна")["player"]
    assert tablet.names() == ["Анна"]


def test_each_side_has_the_result_and_a_guest_needs_no_player(tablet, phone):
    ann, bo = bo_beats_ann(tablet, phone)
    tablet.lose("chess", {"name": "Nana"}, ann)
    assert (tally(tablet, ann), tally(phone, bo)) == ((2, 1), (1, 1))
    assert rivals(tablet, ann) == {"Bo": (0, 1), "Nana": (1, 0)}
    assert tablet.names() == ["Ann"]


def test_a_code_copies_a_player_once_and_both_devices_stay_hers(tablet, phone, either):
    ann = tablet.player("Ann")
    tablet.player("Bo")
    tablet.lose("chess", ann, BOT)
    code = tablet.post(f"players/{ann['player']}/pass")["code"]
    assert phone.post("redeem", text=code.lower()) == {"tables": [], "player": ann["player"]}
    assert Browser(either).send("redeem", text=code).status_code == 404
    phone.lose("checkers", ann, BOT)
    assert phone.names() == ["Ann"]
    for device in (tablet, phone):
        assert [game["game"] for game in device.past()] == ["checkers", "chess"]


def test_her_game_goes_on_from_either_device_and_the_other_seat_stays_behind(tablet, phone, either):
    ann = tablet.player("Ann")
    table, key = tablet.create("chess", ann, BO)
    tablet.copy(ann, phone)
    assert [(card["table"], card["you"]) for card in phone.cards()] == [(table, [0])]
    second = phone.post(f"tables/{table}/resume", player=ann["player"])["key"]
    play(either, table, (second, "e4"), (key, "e5"), (key, "Nf3"))
    assert either.move(table, second, 3, "Nc6").status_code == 403
    assert [glance(either, table, each)["_company"]["isHost"] for each in (key, second)] == [
        True
    ] * 2


def test_players_who_shared_a_screen_share_it_again_but_not_those_who_sat_apart(
    tablet, phone, either
):
    ann, bo, cy = map(tablet.player, ("Ann", "Bo", "Cy"))
    table, _ = tablet.create("mexican-train", ann, bo, OPEN)
    tablet.enter(table, cy)
    for seat in (ann, bo, cy):
        tablet.copy(seat, phone)
    keys = [phone.post(f"tables/{table}/resume", player=it["player"])["key"] for it in (ann, cy)]
    assert [either.snapshot(table, key)["you"] for key in keys] == [[0, 1], [2]]


def test_a_new_name_shows_in_past_games_for_rivals_and_at_her_tables(tablet, phone, either):
    ann, bo = bo_beats_ann(tablet, phone)
    table, _ = phone.create("chess", bo, BOT)
    phone.post(f"players/{bo['player']}", name="Boris", badge="lion")
    assert tablet.past()[0]["seats"][1] == {"name": "Boris", "badge": "lion"}
    assert rivals(tablet, ann) == {"Boris": (0, 1)}
    assert either.snapshot(table)["seats"][0] == {"name": "Boris"}


def test_a_double_is_merged_on_every_device_and_in_her_rivals_record(tablet, phone, either):
    ann, bo = bo_beats_ann(tablet, phone)
    laptop = Browser(either)
    double = laptop.player("Bob")
    table, key = tablet.create("chess", ann, OPEN)
    laptop.enter(table, double)
    tablet.resign(table, key)
    assert rivals(tablet, ann) == {"Bo": (0, 1), "Bob": (0, 1)}
    laptop.copy(double, phone)
    phone.lose("chess", bo, double)
    phone.post(f"players/{bo['player']}/merge", double=double["player"])
    assert phone.names() == laptop.names() == ["Bo"]
    assert (tally(laptop, bo), len(laptop.past())) == ((2, 2), 3)
    assert (rivals(tablet, ann), rivals(phone, bo)) == ({"Bo": (0, 2)}, {"Ann": (2, 0)})


def test_a_removed_player_takes_her_games_along_except_those_with_someone_who_stays(tablet, phone):
    ann, bo = tablet.player("Ann"), tablet.player("Bo")
    alone, _ = tablet.lose("chess", ann, BOT)
    tablet.lose("chess", ann, bo)
    tablet.copy(ann, phone)
    assert tablet.post(f"players/{ann['player']}/remove") == {"tables": [alone]}
    assert (tablet.names(), tablet.winners(), len(tablet.cards())) == (["Bo"], ["Bo"], 1)
    assert (tally(phone, ann), phone.winners()) == ((2, 0), ["Bo", "a bot"])
    tablet.post(f"players/{bo['player']}/remove")
    assert (tablet.past(), tablet.cards()) == ([], [])


def test_a_deleted_player_goes_everywhere_and_leaves_her_rivals_games_whole(tablet, phone, either):
    ann, bo = bo_beats_ann(tablet, phone)
    laptop, (alone, _) = Browser(either), tablet.lose("chess", ann, BOT)
    tablet.copy(ann, laptop)
    links = [game["link"] for game in laptop.past()]
    assert rivals(phone, bo) == {"Ann": (1, 0)}
    laptop.post(f"players/{ann['player']}/delete")
    assert [(it.names(), it.past(), it.cards()) for it in (tablet, laptop)] == [([], [], [])] * 2
    assert either.http.get(f"/api/tables/{alone}").status_code == 404
    assert [phone.ask(f"past/{link}/line").status_code for link in links] == [404, 200]
    assert phone.past()[0]["seats"] == [{"name": "Ann"}, {"name": "Bo", "badge": "owl"}]
    assert (tally(phone, bo), rivals(phone, bo)) == ((1, 1), {"Ann": (1, 0)})
    with either.connected() as db:
        for name in ("members", "listings", "puzzles", "player_codes"):
            assert not db(f"SELECT 1 FROM {name} WHERE owner = ?", ann["player"]).fetchall()


def test_a_deleted_table_leaves_the_records(tablet):
    ann = tablet.player("Ann")
    table, key = tablet.lose("chess", ann, BOT)
    assert tally(tablet, ann) == (1, 0)
    tablet.post(f"tables/{table}/delete", key)
    assert (tally(tablet, ann), tablet.past()) == ((0, 0), [])


def test_a_stranger_gets_the_same_answer_as_for_a_player_who_does_not_exist(tablet, phone):
    ann, own = tablet.player("Ann"), phone.player("Eve")["player"]
    table, _ = tablet.create("chess", ann, OPEN)

    def answers(player):
        seat = {"name": "Eve", "player": player}
        return [
            phone.ask(f"players/{player}"),
            phone.ask("past", player=player),
            phone.ask("past/download", player=player, game="chess"),
            phone.send(f"players/{player}", name="Eve", badge="fox"),
            *(phone.send(f"players/{player}/{what}") for what in ("pass", "remove", "delete")),
            phone.send(f"players/{player}/merge", double=own),
            phone.send(f"players/{own}/merge", double=player),
            phone.send("practice", game="chess", player=player),
            phone.send("tables", game="chess", seats=[seat, BOT]),
            phone.send(f"tables/{table}/enter", **seat),
            phone.send(f"tables/{table}/resume", player=player),
        ]

    real, invented = answers(ann["player"]), answers("0" * 24)
    assert {(it.status_code, it.json()["code"]) for it in real} == {(404, "unknown_player")}
    assert [it.text for it in real] == [it.text for it in invented]
    assert phone.get(f"tables/{table}/players") == {"players": []}


def test_nothing_that_a_rival_is_sent_holds_her_id(tablet, phone):
    ann, bo = bo_beats_ann(tablet, phone)
    (card,), (past,) = phone.cards(), phone.past()
    paths = [f"players/{bo['player']}", f"past/{past['link']}", f"tables/{card['table']}"]
    assert ann["player"] not in json.dumps([card, past, *map(phone.get, paths)])


def test_the_host_cannot_take_a_players_games_by_moving_her_seat(tablet, phone, either):
    ann, bo = tablet.player("Ann"), phone.player("Bo")
    table, key = tablet.create("chess", ann, OPEN)
    phone.enter(table, bo)
    tablet.resign(table, key)
    code = post(either, table, key, "pass", person=1).json()["code"]
    (moved,) = tablet.post("redeem", text=code)["tables"]
    tablet.post("device/keys", keys=[moved])
    assert (tally(tablet, tablet.player("Bo")), tally(phone, bo)) == ((0, 0), (1, 1))


def test_a_new_player_gets_the_games_that_this_device_played_under_her_name(tablet, phone, either):
    """As with the keys that a browser holds from before there were players."""
    table, key = either.create("chess", [{"name": "Ann"}, {"name": "Bo"}])
    tablet.resign(table, key)
    tablet.post("device/keys", keys=[{"table": table, "key": key}, {"table": "gone", "key": key}])
    phone.post("device/keys", keys=[{"table": table, "key": "a guess"}])
    assert (tablet.winners(), phone.winners()) == (["Bo"], [])
    ann = tablet.player("ann")
    assert (tally(tablet, ann), rivals(tablet, ann)) == ((1, 0), {"Bo": (0, 1)})
    tablet.post(f"players/{tablet.player('Bo')['player']}", name="Boris", badge="owl")
    assert rivals(tablet, ann) == {"Boris": (0, 1)}


def test_continue_elsewhere_brings_the_players_and_the_guests_games(tablet, phone):
    tablet.lose("chess", tablet.player("Ann"), BOT)
    tablet.lose("chess", {"name": "Nana"}, BO)
    phone.post("redeem", text=tablet.post("pass", holdings=[])["code"])
    assert (phone.names(), phone.winners()) == (["Ann"], ["Bo", "a bot"])


def test_a_full_device_is_told_so_and_the_code_is_not_used_up(server):
    full, other = Browser(server), Browser(server)
    for number in range(limits.PLAYERS_ON_A_DEVICE):
        last = full.player(f"Child {number}")
    code = other.post(f"players/{other.player('Ann')['player']}/pass")["code"]
    refused = [full.send("players", name="One more", badge="fox"), full.send("redeem", text=code)]
    assert [each.json()["code"] for each in refused] == ["too_many_players"] * 2
    full.post(f"players/{last['player']}/remove")
    assert full.post("redeem", text=code)["player"]


def test_bad_requests_are_refused_by_name(tablet, either):
    assert either.http.get("/_page/players").json()["code"] == "no_device"
    refused = [
        Browser(either, "short").ask("players"),
        tablet.send("players", name=" ", badge="fox"),
        tablet.send("players", name="Ann", badge="<b>"),
        tablet.send("players/%00/pass"),
        tablet.ask("past", game="\0"),
        tablet.ask("past", ended="nan"),
    ]
    assert {each.json()["code"] for each in refused} == {"bad_request"}


def test_a_result_on_one_server_is_in_her_record_on_the_other(two_servers):
    here = Browser(two_servers[0])
    there, ann = Browser(two_servers[1], here.key), here.player("Ann")
    table, key = here.create("chess", ann, BO)
    assert (tally(there, ann), there.cards()[0]["turn"]) == ((0, 0), 0)
    here.resign(table, key)
    assert (tally(there, ann), there.cards()[0]["turn"]) == ((1, 0), None)


@pytest.mark.slow
def test_the_owner_gives_a_player_back_and_a_backup_holds_her(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        lost, new = Browser(server), Browser(server)
        ann = lost.player("Ann")
        lost.lose("chess", ann, BOT)
        given = json.loads(run("player", "ANN", "--db", database, "--json"))
        assert (given["games"], given["link"]) == (1, f"http://127.0.0.1:8470/#{given['code']}")
        new.post("redeem", text=given["code"])
        assert tally(new, ann) == (1, 0)

        Browser(server).player("Ann", "owl")
        with pytest.raises(
            GamechestError, match=rf"(?s)2 players.*{ann['player'][:8]}  Ann \(fox, 1 game"
        ):
            run("player", "Ann", "--db", database)
        assert "gets Ann (fox" in run("player", ann["player"][:8], "--db", database)
        with pytest.raises(GamechestError, match="No player is called 'Bo'"):
            run("player", "Bo", "--db", database)
        run("backup", tmp_path / "copy.db", "--db", database)
    with Server(tmp_path, database=tmp_path / "copy.db") as restored:
        again = Browser(restored, new.key)
        assert (tally(again, ann), again.winners()) == ((1, 0), ["a bot"])

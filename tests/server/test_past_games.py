"""Past games and the shelf, as the server gives them."""

import io
import json

import chess.pgn
import pytest

import gamechest
from gamechest._core.game import find_game
from tests.support.players import FOOLS_MATE, Browser
from tests.support.tables import ANN, BO, CY, OPEN, play, post


@pytest.fixture
def tablet(either):
    return Browser(either)


def fools_mate(browser, white=ANN, black=BO):
    table, key = browser.create("chess", white, black)
    play(browser.server, table, *((key, move) for move in FOOLS_MATE))
    return table, key


def test_again_and_play_on_hide_no_game_and_one_cut_short_is_not_listed(tablet):
    ann = tablet.player("Ann")
    table, key = fools_mate(tablet, ann)
    tablet.post(f"tables/{table}/again", key, match=1)
    tablet.resign(table, key, match=2)
    tablet.post(f"tables/{table}/play-on", key, match=2, moves=0)
    tablet.resign(table, key, seat=1, match=3)
    tablet.post(f"tables/{table}/again", key, match=3)
    tablet.post(f"tables/{table}/next", key, match=4, game="mancala", seats=[{"person": 0}, OPEN])
    assert tablet.winners() == ["Bo", "Ann", "Bo"]
    assert [game["counts"] for game in tablet.past()] == [False, True, True]
    record = tablet.page_of(ann)["games"]["chess"]
    assert (record["played"], record["won"]) == (2, 1)
    lines = [tablet.get(f"past/{game['link']}/line")["line"] for game in tablet.past()]
    assert [[ply["label"] for ply in line[1:]] for line in lines] == [
        [],
        [],
        ["f3", "e5", "g4", "Qh4#"],
    ]


def test_pages_hold_each_game_once_by_game_and_by_player(tablet):
    ann, bo = tablet.player("Ann"), tablet.player("Bo")
    for number in range(45):
        tablet.lose("chess" if number % 3 else "checkers", ann if number % 5 else ANN, bo)

    def count(**wanted):
        links, cursor = [], {}
        while cursor is not None:
            page = tablet.get("past", **wanted, **cursor)
            links, cursor = links + [game["link"] for game in page["games"]], page["next"]
        assert len(set(links)) == len(links)
        return len(links)

    assert (count(), count(game="chess"), count(player=ann["player"])) == (45, 30, 36)
    assert count(game="checkers", player=ann["player"]) == 12


def test_a_link_shows_one_game_to_anyone_and_names_no_table(tablet, either):
    table, key = fools_mate(tablet)
    tablet.post(
        f"tables/{table}/next", key, match=1, game="mexican-train", seats=[{"person": 0}, OPEN]
    )
    link, stranger = tablet.past()[0]["link"], Browser(either)
    answers = [
        stranger.get(f"past/{link}"),
        stranger.get(f"past/{link}/line"),
        *(stranger.get(f"past/{link}/download", suffix=suffix) for suffix in ("pgn", "jsonl")),
    ]
    assert (answers[0]["you"], answers[0]["game"]) == ([], "chess")
    assert table not in json.dumps(answers)
    assert either.http.get(f"/api/tables/{link}").status_code == 404
    assert stranger.ask(f"past/{table}").json()["code"] == "unknown_game_link"
    assert stranger.past() == []


def test_a_latecomer_is_not_given_the_games_before_her(tablet, either):
    table, key = fools_mate(tablet)
    phone = Browser(either)
    phone.enter(table, phone.player("Cy"))
    tablet.post(
        f"tables/{table}/next", key, match=1, game="chess", seats=[{"person": 0}, {"person": 2}]
    )
    tablet.resign(table, key, match=2)
    assert (phone.winners(), tablet.winners()) == (["Cy"], ["Cy", "Bo"])


@pytest.mark.parametrize(
    "game", [game for game in gamechest.games() if find_game(game).rules.hidden]
)
def test_an_unfinished_game_is_in_no_list_and_its_card_holds_nothing_of_the_board(game, server):
    browser = Browser(server)
    browser.create(game, ANN, BO)
    (card,) = browser.cards()
    assert set(card) == {"table", "game", "match", "seats", "you", "turn", "offer"}
    assert browser.past() == []


def test_playing_on_makes_a_new_table_that_wins_no_stars(tablet, either):
    fools_mate(tablet)
    (original,), bo = tablet.past(), tablet.player("Boris")
    made = tablet.post(f"past/{original['link']}/play-on", moves=3, seats=[{"bot": 12}, bo])
    play(either, made["id"], (made["key"], "Qh4"))
    assert (tablet.winners(), tablet.past()[1]) == (["Boris", "Bo"], original)
    assert tablet.page_of(bo)["games"] == {}
    refused = tablet.send(f"past/{original['link']}/play-on", moves=4, seats=[ANN, BO])
    assert refused.json()["code"] == "game_over"


def test_all_her_games_download_as_one_file_with_names_as_text(tablet):
    odd = tablet.player('a"b\\c – 李')
    for _ in range(3):
        fools_mate(tablet, odd)
    fools_mate(tablet)
    part = tablet.get("past/download", game="chess", player=odd["player"])
    file, games = io.StringIO(part["text"]), []
    while game := chess.pgn.read_game(file):
        games.append((game.headers["White"], game.end().board().is_checkmate()))
    assert (games, part["next"]) == ([(odd["name"], True)] * 3, None)
    assert tablet.ask("past/download", game="mancala").json()["code"] == "wrong_format"


def test_a_card_follows_turns_and_offers_and_stays_until_the_result_is_seen(tablet, either):
    phone = Browser(either)
    table, key = tablet.create("chess", ANN, OPEN)
    guest = phone.enter(table, BO)

    def cards():
        return [[(it["turn"], it["offer"]) for it in each.cards()] for each in (tablet, phone)]

    play(either, table, (key, "e4"))
    post(either, table, key, "draw", match=1, agrees=True)
    assert cards() == [[(1, None)], [(1, {"kind": "draw", "by": 0})]]
    post(either, table, guest, "draw", match=1, agrees=True)
    phone.post("device/put-away", table=table, match=1)
    assert cards() == [[(None, None)], []]
    post(either, table, key, "again", match=1)
    phone.post("device/put-away", table=table, match=1)
    assert cards() == [[(0, None)], [(0, None)]]


def test_a_result_seen_on_one_of_her_devices_leaves_both_shelves(tablet, either):
    phone, ann = Browser(either), tablet.player("Ann")
    table, _ = tablet.lose("chess", ann, {"bot": 1})
    tablet.copy(ann, phone)
    Browser(either).post("device/put-away", table=table, match=1)
    assert len(tablet.cards()) == len(phone.cards()) == 1
    phone.post("device/put-away", table=table, match=1)
    assert tablet.cards() == phone.cards() == []


def test_a_result_that_ann_has_seen_on_the_family_tablet_still_waits_for_bo(tablet, either):
    phone, ann, bo = Browser(either), tablet.player("Ann"), tablet.player("Bo")
    tablet.copy(bo, phone)
    table, key = tablet.create("chess", ann, OPEN)
    phone.enter(table, bo)
    tablet.resign(table, key)
    tablet.post("device/put-away", table=table, match=1, people=[0])
    assert [card["you"] for card in phone.cards()] == [[1]]


def test_a_game_that_a_bot_finished_for_her_is_listed_as_such_and_not_counted(tablet, either):
    ann = tablet.player("Ann")
    table, key = tablet.create("pop-race", BO, ann, CY)
    tablet.post(f"tables/{table}/give", key, match=1, seat=1, bot=1)
    tablet.resign(table, key)
    (game,) = tablet.past(player=ann["player"])
    assert (game["seats"][1], game["you"]) == ({"bot": 1, "_for": "Ann"}, [0, 1, 2])
    assert tablet.page_of(ann)["games"] == {}


def test_a_key_whose_claim_is_open_waits_and_a_wrong_one_is_refused(tablet, either):
    table, key = tablet.create("chess", ANN, OPEN)
    Browser(either).enter(table, BO)
    phone = Browser(either)
    claim = phone.post(f"tables/{table}/claim", person=1)
    keys = [{"table": table, "key": each} for each in (claim["key"], "wrong")]
    assert phone.post("device/keys", keys=keys) == {"answers": ["waiting", "refused"]}
    assert tablet.cards()[0]["offer"] == {"kind": "claim"}
    tablet.post(f"tables/{table}/answer-claim", key, person=1, number=claim["number"], agrees=True)
    phone.post("device/keys", keys=keys)
    assert phone.cards()[0]["you"] == [1]


def test_a_guests_seat_that_has_moved_leaves_the_old_shelf(tablet, either):
    phone, (table, key) = Browser(either), tablet.create("chess", ANN, OPEN)
    guest = phone.enter(table, BO)
    code = post(either, table, guest, "pass", person=1).json()["code"]
    Browser(either).post("redeem", text=code)
    tablet.resign(table, key)
    assert (phone.cards(), phone.past()) == ([], [])


def test_of_old_keys_the_unfinished_and_the_unseen_are_shelved(tablet, either):
    playing, put_away, unseen, seen = (either.create("chess", [ANN, BO]) for _ in range(4))
    for table, key in (unseen, seen):
        tablet.resign(table, key)
    held = [(playing, 0, False), (put_away, 0, True), (unseen, 0, False), (seen, 1, False)]
    keys = [{"table": t, "key": k, "shown": at, "dismissed": off} for (t, k), at, off in held]
    tablet.post("device/keys", keys=keys)
    assert [card["table"] for card in tablet.cards()] == [unseen[0], playing[0]]
    assert len(tablet.past()) == 2

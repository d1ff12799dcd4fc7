"""A pocket's backup, restored in the full chest. tests/pocket has it between two pockets."""

import json
from pathlib import Path

import pytest

from gamechest._pocket.backup import text_of
from gamechest._server.store.engine import engine_for
from gamechest._tables.keys import hash_key
from tests.support.players import FOOLS_MATE, Browser
from tests.support.tables import play

RELEASED = (Path(__file__).with_name("released") / "backup_1.jsonl").read_text()
"""It is never changed."""


def backup_of(browser):
    engine = engine_for(browser.server.database)
    with engine.connect() as db:
        text = text_of(db, hash_key(browser.key))
    engine.dispose()
    return text


def restore(browser, text):
    headers = {"X-Device-Key": browser.key}
    return browser.server.http.post("/_page/files/restore?line=2", content=text, headers=headers)


def remembered(browser):
    """All that the device is shown, but for ids."""

    def without_ids(shown):
        if isinstance(shown, list):
            return list(map(without_ids, shown))
        if not isinstance(shown, dict):
            return shown
        return {
            n: without_ids(v)
            for n, v in shown.items()
            if n not in ("id", "link", "player", "table")
        }

    pages = [browser.get(f"players/{each['id']}") for each in browser.get("players")["players"]]
    lines = [browser.get(f"past/{game['link']}/line") for game in browser.past()]
    return without_ids(
        [pages, browser.past(), lines, sorted(browser.cards(), key=lambda it: it["game"])]
    )


def test_a_familys_players_records_and_games_come_back_whole_and_only_once(own_server, either):
    old, new = Browser(own_server), Browser(either)
    ann, bo = old.player("Ann", "owl"), old.player("Бо <b>")
    table, key = old.create("chess", ann, bo, clock={"seconds": 600, "increment": 5})
    play(own_server, table, *((key, move) for move in FOOLS_MATE))
    old.post(
        f"tables/{table}/next", key, match=1, game="pop-race", seats=[{"person": 1}, {"bot": 2}]
    )
    old.post(
        f"tables/{table}/next", key, match=2, game="checkers", seats=[{"person": 1}, {"person": 0}]
    )
    play(own_server, table, (key, "11-15"))
    put_away, _ = old.lose("mexican-train", {"name": "Player 1"}, ann, bo)
    old.post("device/put-away", table=put_away, match=1)

    answer = restore(new, text := backup_of(old)).json()
    assert (answer["games"], answer["problems"], text.isascii()) == (4, [], True)
    assert remembered(new) == remembered(old)
    assert (
        new.page_of({"player": new.get("players")["players"][1]["id"]})["games"]["chess"]["won"]
        == 1
    )
    assert restore(new, text).json() == {"games": 0, "keys": [], "problems": []}
    assert remembered(new) == remembered(old)
    (held,) = answer["keys"]
    play(either, held["table"], (held["key"], "23-19"))
    assert either.stored_match(held["table"]).history == ((0, "11-15"), (1, "23-19"))


def test_a_later_backup_carries_a_game_on_and_one_played_otherwise_is_kept_too(own_server, either):
    old, new = Browser(own_server), Browser(either)
    table, key = old.create("chess", old.player("Ann"), {"name": "Player 2"})
    play(own_server, table, (key, "f3"))
    (held,) = restore(new, earlier := backup_of(old)).json()["keys"]
    assert either.snapshot(held["table"])["at"] == 1
    play(own_server, table, (key, "e5"))
    assert restore(new, backup_of(old)).json()["keys"] == [held]
    assert either.snapshot(held["table"])["at"] == 2

    play(either, held["table"], (held["key"], "e4"))
    play(own_server, table, (key, "g4"), (key, "Qh4"))
    assert [restore(new, text).json()["games"] for text in (earlier, *[backup_of(old)] * 2)] == [
        0,
        1,
        0,
    ]
    assert either.stored_match(held["table"]).history[-1] == (0, "e2e4")
    assert (len(new.cards()), new.winners()) == (2, ["Player 2"])


def test_a_file_gives_no_hold_on_the_players_and_tables_whose_ids_it_names(own_server):
    owner, stranger = Browser(own_server), Browser(own_server)
    ann = owner.player("Ann")
    table, _ = owner.create("chess", ann, {"name": "Player 2"})
    (held,) = restore(stranger, backup_of(owner)).json()["keys"]
    assert held["table"] != table
    assert own_server.snapshot(table, held["key"])["code"] == "bad_key"
    assert stranger.ask(f"players/{ann['player']}").status_code == 404


def test_a_backup_of_format_1_opens_and_joins_a_player_of_the_same_name(server):
    browser = Browser(server)
    masha = browser.player("маша")
    assert restore(browser, RELEASED).json()["games"] == 2
    assert (browser.names(), browser.winners()) == (["маша"], ["маша"])
    assert browser.page_of(masha)["games"]["chess"]["stars"] == 3
    assert [(card["game"], card["turn"]) for card in browser.cards()] == [("mancala", 1)]


@pytest.mark.parametrize(
    ("good", "bad", "said"),
    [
        ('"g2g4"', '"g2g5"', "A pawn moves"),
        (',{"by":1,"move":"d8h4"}', "", "do not end"),
        ('[{"bot":3},', '[{"bot":30},', "seats"),
        ('[{"bot":3},{"person":0}]', '[{"bot":3},{"person":7}]', "seats"),
        ('[{"bot":3},', "[{},", "seats"),
        ('aa":[1]', 'aa":[2]', "seats"),
        ('"ended":1798700060.0', '"ended":1e300', "ended"),
        ('"rules":1,"options":{"draws"', '"rules":99,"options":{"draws"', "Upgrade"),
        ('"name":"Bot, level 3"', '"name":"a\\u0000b"', "control"),
        ('"is_shelved":false', '"is_shelved":fa', "JSON"),
    ],
)
def test_a_damaged_table_is_named_and_the_others_are_restored(good, bad, said, server):
    browser = Browser(server)
    answer = restore(browser, RELEASED.replace(good, bad)).json()
    (problem,) = answer["problems"]
    assert (problem.startswith("Line 2 "), said in problem) == (True, True), problem
    assert (answer["games"], browser.past(), len(browser.cards())) == (1, [], 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (json.dumps({"backup": 2, "else": 1}), "Upgrade Gamechest"),
        ("", "Line 1"),
        (RELEASED.replace('"owl"', '"<b>"'), "badge"),
        (RELEASED + " " * 5_000_000, "over 4 MB"),
    ],
    ids=["newer", "empty", "header", "large"],
)
def test_a_file_that_cannot_be_begun_changes_nothing(text, said, server):
    browser = Browser(server)
    answer = restore(browser, text)
    assert (answer.status_code, said in answer.json()["message"], browser.names()) == (
        422,
        True,
        [],
    )

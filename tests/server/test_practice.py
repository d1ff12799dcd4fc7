"""Practice over HTTP. tests/tables/test_puzzles.py has how positions are found and judged."""

import time

import pytest

from tests.support.players import Browser, miss_a_mate

pytestmark = pytest.mark.slow


def when_warm(browser, path, **body):
    while (answer := browser.send(path, **body)).json().get("code") == "warming_up":
        time.sleep(0.2)
    return answer.json()


def next_position(browser, game="chess", **body):
    while not (position := when_warm(browser, "practice", game=game, **body)["position"]):
        pass
    return position


def test_her_missed_mate_is_asked_again_until_she_has_it(either):
    tablet = Browser(either)
    ann = tablet.player("Ann")
    miss_a_mate(tablet, ann)
    first = next_position(tablet, player=ann["player"])
    path = f"practice/{first['id']}"
    assert (first["source"], first["last"]["move"], first["turn"]) == ("own", "g8f6", 0)
    assert not {"best", "played", "odds"} & set(first)
    assert Browser(either).send(path, move="h5f7").status_code == 404
    assert tablet.send(path, move="h5h8").status_code == 422

    def comes_back():
        with either.connected() as db:
            db("UPDATE puzzles SET due = due - 1e6 WHERE id = ? AND due > 0", first["id"])
        return next_position(tablet, player=ann["player"])["id"] == first["id"]

    wrong = when_warm(tablet, path, move="d2d3")
    assert (wrong["verdict"], wrong["reason"]["code"]) == ("wrong", "misses_mate")
    assert [ply["move"] for ply in wrong["line"]] == ["d2d3", "f6h5"]
    assert when_warm(tablet, path, move="Qxf7")["verdict"] == "right"
    assert next_position(tablet, player=ann["player"])["source"] == "bots"
    for _recovery in range(2):
        assert comes_back()
        when_warm(tablet, path, move="Qxf7")
    assert not comes_back()


def test_someone_with_no_games_begins_with_wins_in_one_move_and_goes_on_to_more(server):
    browser, tasks = Browser(server), []
    for _ in range(4):
        position = next_position(browser, "mancala")
        path = f"practice/{position['id']}"
        with server.connected() as db:
            (best,) = db(
                "SELECT puzzle ->> 'best' FROM puzzles WHERE id = ?", position["id"]
            ).fetchone()
        assert when_warm(browser, path, move=best)["verdict"] == "right"
        tasks.append((position["source"], position["task"]))
    assert tasks == [("bots", "win")] * 3 + [("bots", "best")]


def test_only_the_strategy_games_have_it(server):
    assert Browser(server).send("practice", game="pop-race").status_code == 404

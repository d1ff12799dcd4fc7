"""Hints, reviews and bots at a table."""

import os
import shutil
import sys

import pytest

import gamechest
from gamechest._core import i18n
from gamechest._core.game import all_games, find_game
from tests.support.server import Server
from tests.support.sockets import eventually
from tests.support.tables import ANN, BO, gather, glance, play, post

FOOLS_MATE = ["f3", "e5", "g4", "Qh4#"]


def at_a_choice(game):
    match = gamechest.Match(game, seed=1)
    while len(match.moves()) < 2:
        match.play(match.moves()[0])
    return match


@pytest.mark.parametrize("game", [game.id for game in all_games() if game.hint_reason])
def test_a_hint_is_a_legal_move_with_a_reason_that_has_words_and_it_changes_nothing(server, game):
    match = at_a_choice(game)
    table, key = server.plant(match, [ANN, BO])
    with server.connected() as db:
        db("""UPDATE matches SET settings = '{"hints": true}' WHERE table_id = ?""", table)
    before = server.snapshot(table)
    advice = post(server, table, key, "hint", at=before["at"]).json()
    assert f"hint.{advice['reason']['code']}" in i18n.read(find_game(game).folder, "en")
    assert server.snapshot(table) == before
    match.play(advice["move"])


def test_a_hint_is_for_the_mover_alone_and_a_table_can_turn_hints_off(server):
    table, ann, bo = gather(server, hints=True)
    refusals = [(bo, 0), (None, 0), (ann, 5)]
    codes = [post(server, table, key, "hint", at=at).json()["code"] for key, at in refusals]
    assert codes == ["out_of_turn", "no_key", "stale"]
    strict, ann, _ = gather(server, hints=False)
    assert post(server, strict, ann, "hint", at=0).json()["code"] == "no_hints"
    farmyard, ann = gather(server, "chicken-cha-cha", [], [ANN, {"bot": 1}])
    assert post(server, farmyard, ann, "hint", at=1).json()["code"] == "no_hints"


def mated(server):
    table, *keys = gather(server, clock={"seconds": 600, "increment": 0})
    play(server, table, *((keys[ply % 2], move) for ply, move in enumerate(FOOLS_MATE[:3])))
    assert post(server, table, None, "review", match=1, progress={}).json()["code"] == "not_over"
    play(server, table, (keys[1], FOOLS_MATE[3]))
    return table, *keys


def reviewed(ask):
    """Every part of a review, asked for as the page does, without those that only say to wait."""
    parts, progress = [], {}
    while progress is not None:
        parts.append(eventually(lambda: news(ask(progress).json(), progress), 180))  # noqa: B023
        progress = parts[-1]["progress"]
    return parts


def news(part, progress):
    return part if "chances" in part or (progress and part["progress"] != progress) else None


def ask_of_a_file(server, text):
    found = server.http.post("/_page/files/list?name=a.pgn", content=text).json()["games"][0]
    path = "/_page/files/review"
    return lambda progress: server.http.post(path, json={"found": found, "progress": progress})


def test_a_finished_game_is_reviewed_alike_at_its_table_and_from_a_file(server):
    table, *_ = mated(server)
    parts = reviewed(
        lambda progress: post(server, table, None, "review", match=1, progress=progress)
    )
    whites = [white for white, _ in parts[0]["chances"]]
    assert [round(share) for share in whites[3:]] == [0, 0]
    assert whites[0] > 0.45
    (g4,) = [part["mistake"] for part in parts if part.get("mistake", {}).get("ply") == 3]
    assert g4["reason"] == {"code": "allows_mate", "facts": {"by": "queen"}}
    assert g4["line"][-1]["view"]["check"] == "e1"
    assert reviewed(ask_of_a_file(server, " ".join(FOOLS_MATE))) == parts


@pytest.mark.parametrize(
    "progress",
    [
        {"scanned": -1},
        {"scanned": 99},
        {"scanned": 5, "suspects": [{"ply": 5, "by": 0, "loss": 0.5}]},
        {"scanned": 5, "suspects": [{"ply": 0, "by": 0, "loss": 0.5}]},
        {"scanned": 5, "suspects": [{"ply": 1, "by": 0, "loss": 0.5}] * 101},
        {"scanned": 5, "suspects": [{"ply": 3, "by": 0, "loss": 0.5}], "marked": [0] * 7},
        {"suspects": "all"},
        None,
    ],
)
def test_progress_that_no_review_gave_is_refused(server, progress):
    table, *_ = mated(server)
    assert post(server, table, None, "review", match=1, progress=progress).status_code == 422
    assert ask_of_a_file(server, " ".join(FOOLS_MATE))(progress).status_code == 422


def test_a_file_of_a_game_with_no_analysis_is_refused_a_review(server):
    header = '{"format": 1, "game": "pop-race", "rules": 1, "names": ["Ann", "Bo"]}'
    answer = ask_of_a_file(server, header)({})
    assert answer.json()["message"] == "Pop Race has no analysis."


def test_playing_on_from_a_review_keeps_the_result_and_adds_no_other(either):
    table, ann, bo = mated(either)
    assert post(either, table, ann, "play-on", match=1, moves=4).json()["code"] == "game_over"
    assert post(either, table, ann, "play-on", match=1, moves=2).is_success
    assert "_clock" not in glance(either, table)
    play(either, table, (ann, "e4"))
    assert [move for _, move in either.stored_match(table).history] == ["f2f3", "e7e5", "e2e4"]
    post(either, table, bo, "resign", match=2, seat=1)
    people = glance(either, table)["_company"]["people"]
    assert [(each["wins"], each["games"]) for each in people] == [(0, 1), (1, 1)]


@pytest.mark.slow
def test_a_bot_replies_before_its_kernel_is_compiled(tmp_path):
    # A compiler that never finishes.
    (tmp_path / "numba.py").write_text("import threading; threading.Event().wait()")
    with Server(
        tmp_path, env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    ) as server:
        table, key = server.create("chess", [{"bot": 8}, ANN])
        assert eventually(lambda: server.snapshot(table, key)["moves"])
    assert server.log.read_text() == ""


def test_stockfish_takes_a_seat_where_it_is_installed(server):
    if not (shutil.which("stockfish") or shutil.which("/usr/games/stockfish")):
        pytest.skip("Stockfish is not installed")
    table, key = gather(server, guests=[], seats=[ANN, {"bot": 8, "engine": "stockfish"}])
    assert server.snapshot(table)["seats"][1] == {"bot": 8}
    play(server, table, (key, "f3"))
    assert eventually(lambda: server.snapshot(table, key)["moves"])
    text = server.http.get(f"/_page/tables/{table}/download?suffix=pgn").json()["text"]
    assert '[Black "Stockfish"]' in text
    assert "Our own bot" not in server.log.read_text()

"""Results at a club night: from the boards and the host, corrections, records and files."""

import csv
import io

import chess.pgn
import pytest

import gamechest
from tests.support.cases import shortened
from tests.support.club import ABSENT, DRAW, LOSS, WIN, mate, night_of, record_of
from tests.support.players import FOOLS_MATE
from tests.support.tables import glance, play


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


def test_a_ruling_wins_no_stars(server):
    night = night_of(server, "Ann")
    night.post("bots", level=9)
    night.play_round([WIN])
    games = night.phones[0].page_of(night.players[0])["games"]["chess"]
    assert (games["won"], games["stars"]) == (1, 0)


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


def test_deleting_a_night_keeps_its_finished_games(either):
    night = night_of(either, "Ann", "Bo", "Cy", "Di")
    finished, unfinished = night.start()
    mate(night, finished)
    night.post("delete")
    assert night.host.ask(night.path).json()["code"] == "unknown_club"
    assert night.phones[0].winners() == ["Cy"]
    assert either.snapshot(unfinished["table"])["code"] == "unknown_table"
    assert night.phones[1].get("device/shelf") == {"cards": [], "clubs": []}

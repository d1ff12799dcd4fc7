"""Stockfish where it is installed, and stand-ins for it that go wrong."""

import os
import sys
import time
from random import Random

import pytest

import gamechest
from gamechest._core.bot_interface import SearchParams
from gamechest._games.chess import GAME, stockfish
from gamechest._games.chess.history import replayed
from tests.games.chess.kit import played

(ENGINE,) = GAME.engines
FAKE = """#!{python} -S
import os, sys, time
heard = open({log!r}, "w", buffering=1)
print(os.getpid(), file=heard)
{at_start}
for line in sys.stdin:
    heard.write(line)
    word = line.split()[0]
    if word == "go":
        {on_go}
    print({{"uci": "uciok", "isready": "readyok"}}.get(word, ""), flush=True)
"""

needs_stockfish = pytest.mark.skipif(not ENGINE.is_installed(), reason="Stockfish is not installed")


def answer(match, think=None):
    deadline = think and time.monotonic() + think
    return ENGINE.choose(match.seen(match.turn), SearchParams(8, Random(0), deadline))


@pytest.fixture
def fake(tmp_path, monkeypatch):
    """Puts a script first on PATH, and gives its log. It must be gone by the end of the test."""
    log, program = tmp_path / "log", tmp_path / "stockfish"

    def install(on_go="pass", at_start=""):
        script = FAKE.format(python=sys.executable, log=str(log), on_go=on_go, at_start=at_start)
        program.write_text(script)
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        return log

    yield install
    with pytest.raises(ProcessLookupError):
        os.kill(int(log.read_text().split()[0]), 0)


@needs_stockfish
def test_stockfish_finds_a_mate():
    assert answer(played("f3 e5 g4"), 0.1) == "d8h4"


@needs_stockfish
def test_stockfish_keeps_to_the_house_rule_on_promotion():
    match = played("", "8/2q1P1k1/8/8/8/8/P7/4K3 w - -", promotion="queen")
    assert answer(match, 0.1) in match.moves()


def test_the_engine_is_sent_the_whole_game_and_its_time(fake):
    log = fake('print("bestmove g8h7")')
    match = played("O-O Kg8 a8=R+", "5k2/P7/8/8/8/8/8/4K2R w K - 3 9")
    assert answer(match) == "g8h7"
    # A pawn has moved since, so the start's count of quiet moves no longer bears on the game.
    assert "position fen 5k2/P7/8/8/8/8/8/4K2R w K - 0 9 moves e1g1 f8g8 a7a8r" in log.read_text()
    assert "go movetime 1000 searchmoves g8g7 g8h7" in log.read_text()
    answer(match, 1e-6)
    assert "go movetime 10 " in log.read_text()
    answer(played("O-O Kg8 Rf2", "5k2/P7/8/8/8/8/8/4K2R w K - 3 9"))
    assert "position fen 5k2/P7/8/8/8/8/8/4K2R w K - 3 9 moves e1g1 f8g8 f1f2" in log.read_text()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"at_start": "sys.exit(3)"}, "died"),
        pytest.param({"at_start": "time.sleep(60)"}, "did not answer", marks=pytest.mark.slow),
        ({"on_go": "sys.exit(3)"}, "died"),
        pytest.param({"on_go": "time.sleep(60)"}, "did not answer", marks=pytest.mark.slow),
        ({"on_go": 'print("bestmove e2e5")'}, "e2e5"),
        ({"on_go": 'print("bestmove (none)")'}, "no legal move"),
        ({"on_go": 'print("bestmove 0000")'}, "no legal move"),
    ],
)
def test_an_engine_that_fails_is_an_error_with_its_cause(fake, monkeypatch, fault, cause):
    fake(**fault)
    if "sleep" in str(fault):
        monkeypatch.setattr(stockfish, "TIMEOUT", 1)
    with pytest.raises(gamechest.GamechestError, match=f"Stockfish failed: .*{cause}"):
        answer(played(), 0.01)


def test_a_missing_engine_is_not_offered_and_one_that_cannot_run_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(stockfish, "DEBIANS_FOLDER", str(tmp_path / "games"))
    assert not ENGINE.is_installed()
    with pytest.raises(gamechest.GamechestError, match="not installed"):
        answer(played())
    (tmp_path / "games").mkdir()
    (tmp_path / "games/stockfish").touch(0o755)
    assert ENGINE.is_installed()
    with pytest.raises(gamechest.GamechestError, match="Stockfish failed"):
        answer(played())


def test_the_history_survives_undo_odds_and_imagining():
    match = played("e4 Nf6 e5 d5 Nf3", odds="rook")
    match.undo()
    twin = match.seen(0).imagine()
    twin.play("exd6")
    board = replayed(twin.seen(1))
    assert (board.fen(), len(board.move_stack)) == (twin.position, 5)

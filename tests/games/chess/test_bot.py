import itertools
import re
from random import Random
from types import SimpleNamespace

import chess
import pytest

import gamechest
from gamechest._bots import search
from gamechest._games.chess.judgement import Judgement
from tests.games.chess.kit import played

TOP = gamechest.games()["chess"].levels


def choice(match, level=TOP, seed=0, think=None):
    return gamechest.bot("chess", level, seed, think).choose(match.seen(match.turn))


def finished(match, levels, seed=0):
    bots = [gamechest.bot("chess", level, seed) for level in levels]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seen(match.turn)))
    return match


def can_mate(board):
    return any(map(board.gives_checkmate, list(board.legal_moves)))


def test_the_top_level_solves_real_mates_in_two(data, long):
    text = (data / "chess/mate-in-2-latin1.pgn").read_text("latin-1")
    positions = re.findall(r'\[FEN "(.*?)"\]', text)[:: 1 if long else 14]
    assert len(positions) > 10
    for position in positions:
        board = chess.Board(position)
        board.push_uci(choice(played("", position)))
        assert not board.is_stalemate(), position
        for defence in list(board.legal_moves):
            board.push(defence)
            assert can_mate(board), position
            board.pop()


@pytest.mark.parametrize("piece", "QR")
def test_the_top_level_mates_a_lone_king(piece, long):
    match = finished(played("", f"8/8/8/4k3/8/8/8/1{piece}2K3 w - -"), [TOP, TOP if long else 4])
    assert (match.outcome.reason, match.outcome.ranks) == ("checkmate", (1, 2))


def test_the_top_level_takes_no_piece_that_would_leave_stalemate():
    position = "k7/2b5/8/8/8/8/2Q5/7K w - -"
    assert played("Qxc7", position).outcome.reason == "stalemate"
    assert choice(played("", position)) != "c2c7"


def test_the_top_level_repeats_when_behind_and_not_when_ahead():
    shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"
    no_black_queen = chess.STARTING_FEN.replace("rnbq", "rnb1")
    assert choice(played(shuffle, no_black_queen)) == "f6g8"
    before_a_fork = played("Kd8 Nb5 Ke8 Nc7+ Kd8 Nb5 Ke8", "r3k3/2N5/8/8/8/8/PPPPPPPP/1R4K1 b - -")
    assert choice(played("", before_a_fork.position)) == "b5c7"
    assert choice(before_a_fork) != "b5c7"


def test_the_top_level_brings_out_its_pieces():
    match = played()
    for reply in ["a6", "h6", "Ra7", "Rh7", "Ra8"]:
        match.play(choice(match))
        match.play(reply)
    pieces = match.view(0)["pieces"]
    assert sum(pieces.get(home, "") not in ("N", "B") for home in ("b1", "c1", "f1", "g1")) >= 2


def test_the_first_level_gives_its_queen_for_a_guarded_pawn_and_the_top_does_not():
    match = played("e4 e5 Qh5 Nc6")
    grabs = {"h5e5", "h5f7", "h5h7"}
    assert sum(choice(match, 1, seed) in grabs for seed in range(20)) >= 4
    assert choice(match) not in grabs


@pytest.mark.parametrize("level", range(1, TOP))
def test_a_level_outscores_the_one_below(level, long):
    games, points = 20 if long else 4, 0
    for seed in range(games):
        seat = seed % 2
        levels = [level - 1, level] if seat else [level, level - 1]
        points += finished(played(), levels, seed).outcome.scores[seat]
    assert points > games / 2


def test_thinking_stops_at_the_deadline(monkeypatch):
    ticks = itertools.count()
    clock = SimpleNamespace(monotonic=lambda: next(ticks))
    monkeypatch.setattr(search, "time", clock)
    monkeypatch.setattr("gamechest._bots.bot.time", clock)
    match = played("e4 e5")
    assert choice(match, think=100) in match.moves()
    assert next(ticks) == 102


def test_a_score_kept_move_by_move_equals_one_counted_afresh():
    opening = "e4 Nf6 e5 d5 exd6 Nc6 dxc7 Bf5 Nf3 Qd7 Be2 e6 O-O Bd6 c8=N Rxc8 a3 O-O"
    board, rng = chess.Board(), Random(1)
    judgement = Judgement(board)
    for san in [*opening.split(), *[None] * 40]:
        move = board.parse_san(san) if san else rng.choice(list(board.legal_moves))
        expected = -judgement.score(board) - judgement.gain(board, move)
        board.push(move)
        assert judgement.score(board) == expected

"""The kernel's moves and playouts, held to the plain rules and to published counts."""

import re
from collections import Counter
from random import Random

import chess
import numba
import numpy as np
import pytest

from gamechest._core.match import timeline_of
from gamechest._games.chess import GAME
from gamechest._games.chess.kernel import board as boards
from gamechest._games.chess.kernel.board import board_of, uci_of
from gamechest._games.chess.kernel.evaluate import evaluate
from gamechest._games.chess.kernel.movegen import MAX_MOVES, legal_moves, min_promotion
from gamechest._games.chess.kernel.pawns import pawn_scores
from gamechest._games.chess.kernel.playouts import play as playouts
from gamechest._games.chess.kernel.see import see_loses
from gamechest._games.chess.kernel.weights import WEIGHTS
from tests.games.chess.kit import played
from tests.support.playouts import as_lists

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
PINS = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"
PROMOTIONS = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -"
LOCKED = "k7/1p6/1Pp1p1p1/2P1P1Pp/7P/1p6/1P6/K7 b - -"
"""The kings can hardly move, so positions soon come again."""
PERFT = [
    (chess.STARTING_FEN, 5, 4_865_609),
    (KIWIPETE, 4, 4_085_603),
    (PINS, 6, 11_030_083),
    (PROMOTIONS, 5, 15_833_292),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
    ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218),
]

listed = numba.njit(lambda board, moves, least, wanted: legal_moves(board, moves, least, wanted))
after = numba.njit(lambda board, move: boards.make_move(board, move))
facts = numba.njit(lambda board: (boards.hash_key(board), boards.is_dead(board)))
evaluated = numba.njit(lambda board: evaluate(board, WEIGHTS[0], pawn_scores(board, WEIGHTS[0])))
loses = numba.njit(lambda board, move, limit: see_loses(board, move, limit))


@numba.njit
def leaves(board, depth, moves, least):
    found = listed(board, moves[depth], least, np.int64(-1))
    if depth == 1:
        return found
    total = 0
    for move in moves[depth, :found]:
        total += leaves(after(board, np.int64(move)), depth - 1, moves, least)
    return total


def board_in(match):
    state = timeline_of(match).state
    return board_of(state.position, state.quiet)


def perft(position, depth):
    moves = np.zeros((depth + 1, MAX_MOVES), np.int32)
    return leaves(board_in(played("", position)), depth, moves, chess.KNIGHT)


def named_moves(board, is_white, least=chess.KNIGHT, wanted=-1):
    moves = np.zeros(MAX_MOVES, np.int32)
    found = moves[: listed(board, moves, least, wanted)].tolist()
    named = {uci_of(move, is_white): move for move in found}
    assert len(named) == len(found)
    return named


@pytest.mark.parametrize(("position", "depth", "count"), PERFT)
def test_move_counts_of_the_standard_positions(position, depth, count):
    assert perft(position, depth) == count


def test_move_counts_of_a_published_suite(data, long):
    checked = 0
    for line in (data / "chess/perft.epd").read_text("ascii").splitlines():
        for depth, count in re.findall(r";D(\d+) (\d+)", line):
            if int(count) <= (200_000_000 if long else 1_000_000):
                assert perft(line.split(";")[0], int(depth)) == int(count), line
                checked += 1
    assert checked > 400


@pytest.mark.parametrize("promotion", ["any", "queen"])
@pytest.mark.parametrize("position", [None, KIWIPETE, PINS, PROMOTIONS])
def test_the_kernel_keeps_in_step_with_the_rules(position, promotion, long):
    least, keys = min_promotion(promotion), {}
    for seed in range(100 if long else 2):
        match, rng = played("", position, promotion=promotion), Random(seed)
        board = board_in(match)
        while match.turn is not None:
            plain, is_white = chess.Board(match.position), match.turn == 0
            moves = named_moves(board, is_white, least)
            assert sorted(moves) == list(match.moves())
            gains = {move for move in moves if move[4:] or plain.is_capture(plain.parse_uci(move))}
            assert set(named_moves(board, is_white, least, board.them)) == gains
            move = rng.choice(match.moves())
            match.play(move)
            board, fresh = after(board, moves[move]), board_in(match)
            assert board._replace(ep_square=0) == fresh._replace(ep_square=0)
            key, is_dead = facts(board)
            assert key == facts(fresh)[0]
            assert keys.setdefault(key, fresh[:-1]) == fresh[:-1]
            assert is_dead == chess.Board(match.position).is_insufficient_material()


def test_an_en_passant_capture_that_is_illegal_does_not_make_a_position_different():
    for rook, is_same in [("r", True), ("n", False)]:
        match = played("", f"4k3/3p4/8/K3P2{rook}/8/8/8/8 b - -")
        board = after(board_in(match), named_moves(board_in(match), False)["d7d5"])
        assert (facts(board) == facts(board._replace(ep_square=0))) == is_same


def replayed_playout(match, game, most_moves):
    """Plays a playout's moves on the match, which must end with the last and as it did."""
    timeline, record = timeline_of(match), np.zeros(most_moves, np.int64)
    numbers = range(game, game + 1)
    (length,), (winners,) = playouts(timeline.rules, 7, numbers, most_moves, record, timeline.state)
    for move in record[:length].tolist():
        match.play(uci_of(move, match.turn == 0))
    if not match.outcome:
        assert (length, winners) == (most_moves, 0)
        return None
    assert winners == sum(1 << seat for seat in (0, 1) if match.outcome.ranks[seat] == 1)
    return match.outcome.reason


@pytest.mark.parametrize(
    "options",
    [{}, {"draws": "claim", "odds": "rook"}, {"draws": "off", "promotion": "queen"}],
    ids=str,
)
def test_a_playout_is_a_game_by_the_plain_rules(options, long):
    games = range(300 if long else 5)
    lengths = []
    for game in games:
        match = played(**options)
        replayed_playout(match, game, 600)
        lengths.append(len(match.history))
    assert GAME.kernel.playouts(timeline_of(match).rules, 7, games, 600).moves.tolist() == lengths


@pytest.mark.parametrize(
    ("draws", "position", "endings"),
    [
        ("automatic", LOCKED, {"threefold_repetition"}),
        ("claim", LOCKED, {"fivefold_repetition"}),
        ("off", LOCKED, {None}),
        ("automatic", "7k/8/6K1/8/8/8/8/1Q6 w - - 97 90", {"fifty_moves", "checkmate"}),
        ("claim", "7k/8/6K1/8/8/8/8/1Q6 w - - 147 90", {"seventy_five_moves", "checkmate"}),
        ("automatic", "8/8/8/8/8/1q6/3k4/K7 b - - 90 90", {"stalemate", "checkmate"}),
        ("automatic", "8/8/8/8/2n5/3kN3/8/K7 b - - 94 90", {"insufficient_material"}),
    ],
)
def test_playouts_meet_every_ending(draws, position, endings):
    timeline = timeline_of(played("", position, draws=draws))
    winners = playouts(timeline.rules, 7, range(5000), 60, None, timeline.state).winners
    # Some endings are rare, so the first game with each result is replayed too.
    games = [*range(30), *np.unique(winners, return_index=True)[1].tolist()]
    met = {replayed_playout(played("", position, draws=draws), game, 60) for game in games}
    assert endings <= met


def test_a_playout_picks_evenly_among_the_moves():
    match, record, picks = played("", KIWIPETE), np.zeros(1, np.int64), Counter()
    timeline = timeline_of(match)
    for game in range(48 * 200):
        playouts(timeline.rules, 1, range(game, game + 1), 1, record, timeline.state)
        picks[uci_of(int(record[0]), True)] += 1
    assert sorted(picks) == list(match.moves())
    assert all(150 < count < 250 for count in picks.values())


def test_a_playout_depends_on_its_seed_and_number_alone():
    rules, seed, play = timeline_of(played()).rules, 2**64 - 1, GAME.kernel.playouts
    whole = as_lists(play(rules, seed, range(60), 10**30))
    assert as_lists(play(rules, seed, range(10, 60, 7), 9999)) == tuple(
        part[10::7] for part in whole
    )
    assert as_lists(play(rules, 0, range(60), 9999)) != whole


@pytest.mark.parametrize(
    ("position", "move", "loss"),
    [
        ("4k3/8/2p5/3p4/8/8/3Q4/4K3 w - -", "d2d5", 875),
        ("4k3/8/8/3p4/8/8/3Q4/4K3 w - -", "d2d5", -100),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", -100),
        ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 400),
        ("8/8/4k3/3p4/8/1B6/3R4/4K3 w - -", "d2d5", -100),
        ("4k3/8/2p5/8/8/2N5/8/3RK3 w - -", "c3d5", 225),
    ],
)
def test_an_exchange_is_counted_to_its_end(position, move, loss):
    board = board_in(played("", position))
    made = named_moves(board, True)[move]
    assert loses(board, made, loss - 1)
    assert not loses(board, made, loss)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("4k3/p7/8/8/8/8/3PP3/4K3", "4k3/p7/8/8/8/4P3/4P3/4K3"),
        ("6k1/p7/3P4/3K4/8/8/8/8", "6k1/p7/8/3K4/8/3P4/8/8"),
        ("4k3/p7/8/8/3N4/8/P7/4K3", "4k3/p7/8/8/8/8/P7/4K2N"),
        ("4k3/8/8/8/8/8/P7/4K3", "4k3/8/8/8/8/8/8/1N2K1N1"),
        ("7k/8/5K2/8/8/8/8/2B3N1", "k7/8/2K5/8/8/8/8/2B3N1"),
        ("rq2k2r/8/8/8/8/8/5PPP/RQ3RK1", "rq2k2r/8/8/8/8/8/5PPP/RQK2R2"),
    ],
)
def test_the_evaluation_prefers_what_a_player_would(better, worse):
    first, second = (evaluated(board_in(played("", f"{men} w - -"))) for men in (better, worse))
    assert first > second

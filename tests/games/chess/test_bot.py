import pickle
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

import chess
import pytest

import gamechest
from benchmarks.strategy import lone_king
from benchmarks.strategy.chess_endings import played_out
from gamechest._bots.search import Level
from gamechest._core.bot_interface import SearchParams
from gamechest._games.chess import GAME, bot
from tests.games.chess.kit import played

TOP = gamechest.games()["chess"].levels
STRONG = TOP - 1
"""The top level's search, with a smaller budget."""
both_searches = pytest.mark.parametrize("use_kernel", [True, False])

ONE_MOVE = """
import sys, random, gamechest
from gamechest._core.bot_interface import SearchParams
from gamechest._games.chess import GAME
seen = gamechest.Match("chess").seen(0)
GAME.hint_reason(seen, GAME.choose(seen, SearchParams(2, random.Random(1), None, False)))
GAME.analyse(seen, SearchParams(8, random.Random(1), None, False))
assert not {"numba", "numpy"} & set(sys.modules)
print(*GAME.analyse(seen, SearchParams(8, random.Random(1), None)))
print(sum(GAME.kernel.load().deepen.stats.cache_hits.values()))
"""


def choice(match, level=STRONG, seed=0, use_kernel=True):
    return GAME.choose(match.seen(match.turn), SearchParams(level, Random(seed), None, use_kernel))


def analysis(match, use_kernel=True):
    return GAME.analyse(match.seen(match.turn), SearchParams(TOP, Random(1), None, use_kernel))


def finished(match, levels, seed=0, most_moves=600):
    bots = [gamechest.bot("chess", level, seed) for level in levels]
    while match.turn is not None and len(match.history) < most_moves:
        match.play(bots[match.turn].choose(match.seen(match.turn)))
    return match


def can_mate(board):
    return any(map(board.gives_checkmate, list(board.legal_moves)))


def test_the_top_level_solves_real_mates_in_two(data, long):
    text = (data / "chess/mate-in-2-latin1.pgn").read_text("latin-1")
    positions = re.findall(r'\[FEN "(.*?)"\]', text)[:: 1 if long else 7]
    assert len(positions) > 10
    for position in positions:
        board = chess.Board(position)
        board.push_uci(choice(played("", position), TOP))
        assert not board.is_stalemate(), position
        for defence in list(board.legal_moves):
            board.push(defence)
            assert can_mate(board), position
            board.pop()


@pytest.mark.parametrize(
    ("men", "won", "longest"), [("Q", 144_508, 10), ("R", 175_168, 16), ("P", 124_960, 28)]
)
@pytest.mark.slow
def test_the_endings_are_solved_to_their_published_figures(men, won, longest):
    needed = lone_king.solved(men)[0]
    assert ((needed < lone_king.NEVER).sum(), needed[needed < lone_king.NEVER].max()) == (
        won,
        longest,
    )


@pytest.mark.slow
@pytest.mark.parametrize(("men", "fewest"), [("Q", 9), ("R", 15), ("P", 20), ("BB", 17)])
def test_the_top_level_wins_a_long_ending_against_best_defence(men, fewest, long):
    if men == "BB" and not long:
        pytest.skip("takes --long")
    for board in islice(lone_king.won_positions(men, Random(1), fewest), 8 if long else 1):
        match = played_out(board, lone_king.best_defence, seed=0)
        assert match.outcome.ranks == (1, 2), board.fen()
        if men == "R":
            assert (len(match.history) + 1) // 2 <= lone_king.moves_to_mate(board) + 8, board.fen()


@pytest.mark.parametrize("men", ["1Q2K3", "2B1KB2", "1N2KB2"])
def test_a_lone_king_is_mated_by_other_pieces_too(men, long):
    if not long and "Q" not in men:
        pytest.skip("takes --long")
    match = finished(played("", f"8/8/8/4k3/8/8/8/{men} w - -"), [TOP if long else STRONG, STRONG])
    assert (match.outcome.reason, match.outcome.ranks) == ("checkmate", (1, 2))


@both_searches
def test_no_piece_is_taken_that_would_leave_stalemate(use_kernel):
    position = "k7/2b5/8/8/8/8/2Q5/7K w - -"
    assert played("Qxc7", position).outcome.reason == "stalemate"
    assert choice(played("", position), use_kernel=use_kernel) != "c2c7"


@pytest.mark.parametrize("think", [1e-9, 0.002])
def test_the_top_level_never_stalemates_a_won_game_however_hurried(think, long):
    rng, traps = Random(2), 0
    while traps < (400 if long else 25):
        board = chess.Board(None)
        board.set_piece_at(rng.choice([0, 1, 7, 56, 62, 63]), chess.Piece.from_symbol("k"))
        for piece, square in zip("KQRPp", rng.sample(range(8, 56), 5), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(piece))
        if board.is_valid() and any(stalemates(board, move) for move in board.legal_moves):
            move = gamechest.bot("chess", TOP, think=think).choose(played("", board.fen()).seen(0))
            assert not stalemates(board, chess.Move.from_uci(move)), board.fen()
            traps += 1


def stalemates(board, move):
    after = board.copy()
    after.push(move)
    return after.is_stalemate()


@pytest.mark.parametrize("draws", ["automatic", "claim", "off"])
def test_a_bot_repeats_when_behind_and_not_when_ahead(draws):
    shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"
    no_black_queen = chess.STARTING_FEN.replace("rnbq", "rnb1")
    assert choice(played(shuffle, no_black_queen, draws=draws)) == "f6g8"
    moves, start = "Kd8 Nb5 Ke8 Nc7+ Kd8 Nb5 Ke8", "r3k3/2N5/8/8/8/8/PPPPPPPP/1R4K1 b - -"
    before_a_fork = played(moves, start, draws=draws)
    assert choice(played("", before_a_fork.position)) == "b5c7"
    assert choice(before_a_fork) != "b5c7"


def test_a_position_that_comes_only_a_second_time_is_no_draw():
    match = played("Nf3 Nf6 Ng1", chess.STARTING_FEN.replace("rnbq", "rnb1"))
    assert analysis(match).win_chances[0] > 0.95


@pytest.mark.parametrize(
    ("draws", "quiet", "is_drawn"),
    [("automatic", 98, True), ("claim", 98, True), ("claim", 110, False), ("off", 500, False)],
)
def test_the_search_knows_when_quiet_moves_run_out(draws, quiet, is_drawn):
    match = played("", f"8/8/8/4k3/8/8/8/1Q2K3 w - - {quiet} 200", draws=draws)
    assert analysis(match).win_chances[0] == pytest.approx(0.5 if is_drawn else 1, abs=0.02)


def test_mate_on_the_last_quiet_move_wins():
    assert analysis(played("", "7k/8/6K1/8/8/8/8/1R6 w - - 99 90")) == ("b1b8", (1, 0))


def test_a_bot_promotes_to_a_knight_only_where_the_house_allows():
    fork = "8/2q1P1k1/8/8/8/8/P7/4K3 w - -"
    assert choice(played("", fork)) == "e7e8n"
    assert choice(played("", fork, promotion="queen")) == "e7e8q"


@pytest.mark.parametrize(
    "position",
    [
        "QQQQQQQK/QQQQQQQQ/8/8/8/8/qqqqqqqq/qqqqqqqk w - -",
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
        "8/8/8/4k3/8/8/8/4K3 b - - 999999999 999999999",
        "4k3/8/8/1b6/8/3n4/8/r3K2R w K -",
    ],
)
@both_searches
def test_a_bot_moves_in_positions_that_no_game_reaches(position, use_kernel):
    match = played("", position, draws="off")
    assert {choice(match, level, 0, use_kernel) for level in (1, 4)} <= set(match.moves())
    assert analysis(match, use_kernel).move in match.moves()


@pytest.mark.slow
def test_the_top_level_brings_out_its_pieces():
    match = played()
    for reply in ["a6", "h6", "Ra7", "Rh7", "Ra8"]:
        match.play(choice(match, TOP))
        match.play(reply)
    pieces = match.view(0)["pieces"]
    assert sum(pieces.get(home, "") not in ("N", "B") for home in ("b1", "c1", "f1", "g1")) >= 2


def test_openings_vary_with_the_seed():
    assert len({choice(played(), seed=seed) for seed in range(6)}) >= 3


@both_searches
def test_the_first_level_overlooks_a_threat_to_its_queen_and_a_strong_one_does_not(use_kernel):
    match = played("e4 e5 Qh5 Nf6")
    left = sum(choice(match, 1, seed, use_kernel)[:2] != "h5" for seed in range(600))
    assert 100 <= left <= 140  # one time in five, with either search
    assert choice(match, use_kernel=use_kernel)[:2] == "h5"


def test_a_level_keeps_one_form_through_a_game_and_has_others_in_other_games():
    def form(moves):
        match = played(moves)
        return bot._on_form(bot.LEVELS[7], match.seen(match.turn))

    opening = "e4 e5 Nf3 Nc6 Bc4 Bc5"
    assert form(opening) == form(f"{opening} c3 Nf6")
    others = [form(f"{file}3 e5 {other}4 d5") for file in "abc" for other in "fgh"]
    assert len(set(others)) == len(others)
    assert all(
        bot.LEVELS[6].nodes / 1.1 < each.nodes < bot.LEVELS[8].nodes * 1.2 for each in others
    )


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 3, 5])
def test_a_level_outscores_a_lower_one(level, long):
    games, points = 20 if long else 4, 0
    for seed in range(games):
        seat, lower = seed % 2, max(0, level - 2)
        levels = [lower, level] if seat else [level, lower]
        points += finished(played(), levels, seed, most_moves=9999).outcome.scores[seat]
    assert points > games / 2


@both_searches
def test_an_analysis_favours_the_side_that_wins_a_queen(use_kernel):
    move, (white, black) = analysis(played("e4 Nf6 Qh5"), use_kernel)
    assert move == "f6h5"
    assert black > 0.9
    assert white + black == pytest.approx(1)


@both_searches
def test_a_deadline_ends_a_search_that_has_no_other_end(monkeypatch, use_kernel):
    GAME.kernel.load()
    monkeypatch.setattr(bot, "LEVELS", [Level(60, 10**15, 10**15)])
    match, params = (
        played("e4 e5"),
        SearchParams(1, Random(0), time.monotonic() + 0.05, use_kernel),
    )
    assert GAME.choose(match.seen(0), params) in match.moves()


def test_a_hurried_top_bot_keeps_its_table_but_not_for_other_rules_or_a_copy():
    hurried, fork = gamechest.bot("chess", TOP, 1, think=0.05), "8/2q1P1k1/8/8/8/8/P7/4K3 w - -"
    for promotion, move in [("any", "e7e8n"), ("queen", "e7e8q"), ("any", "e7e8n")]:
        assert hurried.choose(played("", fork, promotion=promotion).seen(0)) == move
    (kept,) = hurried._memory.values()
    hurried.choose(played("e4").seen(1))
    assert next(iter(hurried._memory.values())) is kept
    assert len(pickle.dumps(hurried)) < 100_000


def test_the_ratings_rise_with_the_levels():
    assert len(GAME.ratings) == TOP
    assert list(GAME.ratings) == sorted(set(GAME.ratings))


def test_threads_that_search_at_once_find_what_each_would_alone():
    matches = [played(moves) for moves in ("e4", "d4 d5", "c4 e5 Nc3", "e4 c5 Nf3 d6")]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(analysis, matches)) == list(map(analysis, matches))


@pytest.mark.slow
def test_another_process_needs_no_numba_to_stand_in_and_then_agrees_from_the_cache():
    move, chances = analysis(played())
    printed = subprocess.check_output([sys.executable, "-c", ONE_MOVE], text=True)
    assert printed.splitlines() == [f"{move} {chances}", "1"]

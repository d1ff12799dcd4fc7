"""The move choice that Mancala and Checkers share."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from gamechest import Match, bot
from gamechest._bots.deepening import SearchStopped
from gamechest._bots.search import Level, pick_move
from gamechest._core.bot_interface import SearchParams
from gamechest._core.game import find_game

both_games = pytest.mark.parametrize("game", ["mancala", "checkers"])


class Scripted:
    """Gives each move's score by depth, and stops when a move has no more."""

    stop = None

    def __init__(self, **scores):
        self.scores = scores

    def score(self, move, depth, alpha, beta):
        if depth >= len(self.scores[move]):
            raise SearchStopped
        return max(alpha, min(beta, self.scores[move][depth]))

    def is_proven(self, score):
        return False


def picks(search, static_scores, level):
    return [
        pick_move(search, static_scores, level, SearchParams(1, Random(seed), None)).move
        for seed in range(200)
    ]


def test_a_depth_that_is_cut_short_counts_only_as_far_as_it_got():
    level, static_scores = Level(9, 0, 0), {"a": 0, "b": 1}
    assert set(picks(Scripted(a=[5, -9], b=[0]), static_scores, level)) == {"a"}
    assert set(picks(Scripted(a=[5, -9, 0], b=[0, -1]), static_scores, level)) == {"b"}
    assert set(picks(Scripted(a=[], b=[]), static_scores, level)) == {"b"}


def test_noise_confuses_only_close_moves():
    search, static_scores = (
        Scripted(bait=[-300], good=[10], near=[0]),
        {"bait": 300, "good": 0, "near": 0},
    )
    noisy = picks(search, static_scores, Level(1, 0, 0, noise=20))
    assert noisy.count("good") > noisy.count("near") > noisy.count("bait") == 0


def opening(game, level, seed, moves=4):
    match, player = Match(game, seed=1), bot(game, level, seed)
    for _ in range(moves):
        match.play(player.choose(match.seen(match.turn)))
    return match.history


def printed(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True).strip()


@pytest.mark.slow
@both_games
def test_openings_vary_by_seed_and_not_by_thread_or_process(game):
    alone = [opening(game, 7, seed) for seed in range(4)]
    assert len(set(alone)) > 1
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda seed: opening(game, 7, seed), range(4))) == alone
    # The kernel is in the cache by now, so this also reads it back.
    script = f"from tests.bots.test_search import opening; print(opening({game!r}, 7, 0))"
    assert printed(script) == str(alone[0])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mancala", "checkers", "chess", "chinese-checkers"])
def test_a_bot_an_analysis_and_a_reason_can_do_without_numba(game):
    script = f"""
import random, sys
sys.modules.update(numba=None, numpy=None)
import gamechest
from gamechest._core.game import find_game
from gamechest._core.bot_interface import SearchParams
game, match = find_game({game!r}), gamechest.Match({game!r})
seen, params = match.seen(match.turn), SearchParams(7, random.Random(1), None)
game.hint_reason(seen, game.analyse(seen, params).move)
match.play(game.choose(seen, params))
print(len(match.history))
"""
    assert printed(script) == "1"


@both_games
def test_a_deadline_stops_the_compiled_search(game, monkeypatch):
    entry, match = find_game(game), Match(game, seed=1)
    endless = Level(60, 10**15, 0)
    monkeypatch.setattr(sys.modules[entry.choose.__module__], "LEVELS", [endless])
    params = SearchParams(1, Random(1), time.monotonic() + 0.02)
    assert entry.choose(match.seen(match.turn), params) in match.moves()


@both_games
@pytest.mark.parametrize("use_kernel", [True, False])
@pytest.mark.parametrize("winner", [0, 1])
def test_an_analysis_sees_who_is_winning_whoever_is_to_move(game, use_kernel, winner):
    match, views = Match(game, seed=1), []
    bots = [bot(game, 6 if seat == winner else 0, seat) for seat in (0, 1)]
    while match.turn is not None:
        views.append(match.seen(match.turn))
        match.play(bots[match.turn].choose(views[-1]))
    assert match.outcome.ranks[1 - winner] == 2
    for seen in views[-4:]:
        params = SearchParams(8, Random(1), None, use_kernel)
        move, chances = find_game(game).analyse(seen, params)
        assert move in seen.moves
        assert chances[winner] > 0.9
        assert sum(chances) == pytest.approx(1)

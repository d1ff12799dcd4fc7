"""A league beside `simulate`, with bots that think for 10 ms."""

import tempfile
import time
from itertools import combinations
from pathlib import Path

import gamechest
from benchmarks.strategy.results import report
from gamechest._core.game import find_game
from gamechest._lab.loading import load_bot

BOT = """import random, time
def choose(seen):
    until = time.process_time() + 0.01
    while time.process_time() < until:
        pass
    return random.choice(seen.moves)
"""
ENTRANTS = 3
GAMES_A_PAIR = {"mancala": 40, "chess": 6}


def measure(is_small: bool) -> None:
    print(f"A league of {ENTRANTS}, by the clock, as a multiple of simulate's time for its games")
    with tempfile.TemporaryDirectory() as folder:
        for number in range(ENTRANTS):
            (path := Path(folder, f"bot{number}.py")).write_text(BOT)
        for game, games in ({"snakes-and-ladders": 2} if is_small else GAMES_A_PAIR).items():
            total, bot = (
                games * len([*combinations(range(ENTRANTS), 2)]),
                load_bot(str(path), find_game(game)),
            )
            began = time.perf_counter()
            league = gamechest.tournament(game, [folder], games, 5, seed=1, progress=False)
            between = time.perf_counter()
            gamechest.simulate(game, total, [bot, bot], seed=1, progress=False)
            ours, theirs = between - began, time.perf_counter() - between
            assert not league.to_dict()["forfeits"]
            report(
                game, f"{ours / theirs:.2f}", "1.2", f"{total} games: {ours:.1f} and {theirs:.1f} s"
            )

"""Each level that the pocket edition offers, searching in Python, against itself in the kernel."""

import statistics
import time
from random import Random

import gamechest
from benchmarks.strategy.contest import Contest, Run
from benchmarks.strategy.results import points_of, report, score
from gamechest._core.bot_interface import SearchParams
from gamechest._core.game import Game, find_game


def game_against_kernel(game: Game, level: int, number: int, spent: list[float]) -> float:
    """The Python search's points. The CPU seconds of its moves are added to `spent`."""
    match, seat, rng = gamechest.Match(game.id, 2, seed=number // 2), number % 2, Random(number)
    while match.turn is not None:
        seen, began = match.seen(match.turn), time.process_time()
        is_forced = len(seen.moves) == 1
        params = SearchParams(level, rng, None, use_kernel=seen.seat != seat)
        move = seen.moves[0] if is_forced else game.choose(seen, params)
        if seen.seat == seat and not is_forced:
            spent.append(time.process_time() - began)
        match.play(move)
    return points_of(match, seat)


def measure(contest: Contest, run: Run) -> None:
    game = find_game(contest.game)
    for level in run.levels or range(1, 2 if run.is_small else game.pocket_levels + 1):
        spent, numbers = [], range(2 * run.seed, 2 * run.seed + run.size(200, 1))
        points = [game_against_kernel(game, level, number, spent) for number in numbers]
        thinks = f"thinks {statistics.fmean(spent):.3f} s, at most {max(spent):.3f} s"
        report(f"level {level} in Python", score(points), "40–60%", thinks)

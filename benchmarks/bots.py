"""How the top bot of each game of luck does against level 1 and against a plain strategy.

    .venv/bin/python -m benchmarks.bots

Two players under the usual rules. Each deal is played twice, with the seats swapped. A win is a
point and a draw half, and the interval is over those pairs of games.
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import gamechest
from tests.support.kits import kit_of

LEVEL_1 = "level 1"


def pair_of_games(game: str, rival: str, seed: int) -> tuple[float, float]:
    """The top bot's share of the points, and the most CPU seconds that it spent on a move."""
    points, longest = 0.0, 0.0
    for seat in (0, 1):
        match = gamechest.Match(game, players=2, seed=seed)
        top = gamechest.bot(game, gamechest.games()[game].levels, seed)
        other = gamechest.bot(game, 1, seed).choose
        if rival != LEVEL_1:
            other = partial(kit_of(game).RIVAL[1], rng=Random(seed))
        while match.turn is not None:
            seen, began = match.seen(match.turn), time.process_time()
            move = top.choose(seen) if seen.seat == seat else other(seen)
            if seen.seat == seat:
                longest = max(longest, time.process_time() - began)
            match.play(move)
        ranks = match.outcome.ranks
        points += (ranks[seat] == 1) / ranks.count(1)
    return points / 2, longest


def main() -> None:
    measured = [game for game in gamechest.games() if hasattr(kit_of(game), "RIVAL")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", default=measured, metavar="game")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first deal's")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games // 2)
    print(f"The top bot's points in {2 * len(seeds)} games, with a 95% interval")
    with ProcessPoolExecutor(asked.workers) as pool:
        for game in asked.only:
            name, _choose, target = kit_of(game).RIVAL
            for rival, goal in [(LEVEL_1, 0.5), (name, target)]:
                shares, times = zip(
                    *pool.map(partial(pair_of_games, game, rival), seeds), strict=True
                )
                margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
                print(
                    f"  {game:16}{rival:32}{statistics.mean(shares):6.1%} ± {margin:4.1%}"
                    f"  target {goal:.0%}  longest think {max(times):.2f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main()

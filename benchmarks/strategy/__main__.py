import argparse
from functools import partial
from importlib import import_module
from importlib.util import find_spec

import gamechest
from benchmarks import strategy
from benchmarks.strategy import ladder, mcts, playouts, python_search
from benchmarks.strategy.contest import Contest, Run
from gamechest._core.game import find_game

SHARED_PARTS = {
    "playouts": playouts.measure,
    "mcts": mcts.measure,
    "ladder": ladder.measure,
    "python": python_search.measure,
}


def contests() -> dict[str, Contest]:
    modules = {game: f"{strategy.__name__}.{game.replace('-', '_')}" for game in gamechest.games()}
    return {game: import_module(name).CONTEST for game, name in modules.items() if find_spec(name)}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    known = contests()
    names = [*SHARED_PARTS, *sorted({name for each in known.values() for name in each.parts})]
    parser = argparse.ArgumentParser(description=strategy.__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=known, default=list(known))
    parser.add_argument("--parts", nargs="+", choices=names, default=names)
    parser.add_argument("--small", action="store_true", help="a few seconds a game")
    parser.add_argument("--count", type=positive, help="games in a match, or positions in a suite")
    parser.add_argument("--levels", nargs="+", type=int, choices=range(1, 13), help="of the ladder")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    asked = parser.parse_args()
    run = Run(asked.small, asked.seed, asked.count, asked.levels)
    print("A match gives the share of the points, its 95% interval, and wins, draws and losses")
    for game in asked.games:
        contest, entry = known[game], find_game(game)
        print(entry.title, flush=True)
        entry.kernel.load()
        parts = {name: partial(part, contest) for name, part in SHARED_PARTS.items()}
        parts |= contest.parts
        for name in asked.parts:
            if name in parts:
                parts[name](run)


if __name__ == "__main__":
    main()

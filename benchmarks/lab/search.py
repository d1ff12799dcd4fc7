"""The tree search of `examples/mcts.py` on both libraries, and what a copy of a match costs."""

import time
import timeit
from collections.abc import Callable
from functools import partial
from itertools import count

import pyspiel

import gamechest
from benchmarks.lab.rounds import in_turns, median, ratio
from benchmarks.strategy.__main__ import contests
from benchmarks.strategy.results import report
from examples import mcts
from tests.support.positions import after_moves

RUNS = {
    "mancala": (1, 5000),
    "checkers": (3, 2000),
    "chess": (3, 500),
    "chinese-checkers": (1, 1500),
}
"""Each game's target, and the simulations in one search."""
LONG_GAMES = {
    "chess": {},
    "chinese-checkers": {},
    "chicken-cha-cha": {},
    "mexican-train": {"rounds": 13, "hands": "hidden"},
}


def per_second(state, simulations: int, *functions) -> float:
    began = time.process_time()
    mcts.search(state, simulations, *functions)
    return simulations / (time.process_time() - began)


def their_rollouts(game: pyspiel.Game) -> list[Callable[[pyspiel.State], list[float]]]:
    """The two ways to one random game in C++. The faster is the peer."""
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
    seeds = count()
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    search = pyspiel.MCTSBot(game, evaluator, 2, 1, 1000, False, 1, False).mcts_search

    def by_evaluator(state: pyspiel.State) -> list[float]:
        if state.is_terminal():
            return state.returns()
        root = search(state)
        reward = -root.total_reward if root.player else root.total_reward
        return [reward, -reward]

    return [by_evaluator, lambda state: pyspiel.evaluate_bots(state.clone(), bots, next(seeds))]


def measure(is_small: bool) -> None:
    print("One Python MCTS from the start, with one rollout a leaf: times OpenSpiel's simulations")
    for game, (target, simulations) in RUNS.items():
        contest, size = contests()[game], 20 if is_small else simulations
        match = gamechest.Match(game, options=contest.peer_options, seed=1)
        match.rollouts(1)
        peer, state = pyspiel.load_game(contest.peer), pyspiel.State
        asked = (
            peer.new_initial_state(),
            size,
            state.legal_actions,
            state.current_player,
            state.child,
        )
        measures = [partial(per_second, *asked, rollout) for rollout in their_rollouts(peer)]
        ours, *others = in_turns(
            [partial(per_second, match, size, *mcts.GAMECHEST), *measures], 1 if is_small else 7
        )
        theirs = max(others, key=sum)
        report(
            game,
            ratio(ours, theirs),
            str(target),
            f"{median(ours)} and {median(theirs)}",
        )


def copies(is_small: bool) -> None:
    print("Microseconds at move 3, and at move 300")

    def costs(match: gamechest.Match) -> dict[str, float]:
        move, seat, number = match.moves()[0], match.turn, 2 if is_small else 200
        jobs = {
            "after": partial(match.after, move),
            "copy": match.copy,
            "seen": partial(match.seen, seat),
            "imagine": lambda: match.seen(seat).imagine(1),
        }
        return {n: 1e6 * min(timeit.repeat(job, number=number)) / number for n, job in jobs.items()}

    for game, options in LONG_GAMES.items():
        early, late = (costs(after_moves(made, game, 2, options)) for made in (3, 300))
        report(game, ", ".join(f"{name} {early[name]:.1f} and {late[name]:.1f}" for name in early))

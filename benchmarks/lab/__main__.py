import argparse
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice
from random import Random

import pyspiel
from pettingzoo import AECEnv
from pettingzoo.classic.chess import chess as chess_v6

import gamechest
from benchmarks import lab
from benchmarks.lab import batch, league, search
from benchmarks.lab.rounds import in_turns, median, ratio
from benchmarks.strategy.__main__ import contests
from benchmarks.strategy.contest import Contest
from benchmarks.strategy.results import report
from gamechest._core.game import find_game

Moves = Iterator[None]
"""Makes one more move each time that it is asked, game after game."""


def env_steps(env: AECEnv) -> Moves:
    rng = Random(0)
    for seed in count():
        env.reset(seed=seed)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                yield env.step(rng.choice(observation["action_mask"].nonzero()[0]))


def our_moves(game: str) -> Moves:
    rng = Random(0)
    for seed in count():
        match = gamechest.Match(game, seed=seed)
        while moves := match.moves():
            yield match.play(rng.choice(moves))


def open_spiels_moves(contest: Contest) -> Moves:
    """A chain of jumps is one move, as it is for us."""
    game, rng, has_legs = pyspiel.load_game(contest.peer), Random(0), contest.has_legs
    while True:
        state, mover = game.new_initial_state(), 0
        while actions := state.legal_actions():
            state.apply_action(rng.choice(actions))
            if not has_legs or mover != (mover := state.current_player()):
                yield None


def per_second(moves: Moves, seconds: float) -> float:
    made, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        made += len(list(islice(moves, 1 + made // 8)))
    return made / spent


def speeds(players: Sequence[Moves], rounds: int, seconds: float) -> list[tuple[float, ...]]:
    for moves in players:
        next(moves)  # loads what is loaded on first use
    return in_turns([partial(per_second, moves, seconds) for moves in players], rounds)


def environments(is_small: bool) -> None:
    print("Chess environment, steps a CPU second with observations and masks")
    envs = gamechest.env("chess"), chess_v6.env(), chess_v6.raw_env()
    ours, *peers = speeds([env_steps(env) for env in envs], *((2, 0.1) if is_small else (15, 0.5)))
    for name, theirs in zip(("chess_v6", "its raw_env"), peers, strict=True):
        report(f"times {name}", ratio(ours, theirs), "5", f"{median(ours)} and {median(theirs)}")


def play(is_small: bool) -> None:
    print("Match.moves and Match.play, moves a CPU second")
    shared = contests()
    for game in gamechest.games():
        peers = [open_spiels_moves(shared[game])] if game in shared else []
        # A round must hold a whole game, and one with physics can take seconds.
        seconds = 2.5 if find_game(game).rules.physical else 0.5
        ours, *theirs = speeds(
            [our_moves(game), *peers], *((1, 0.03) if is_small else (5, seconds))
        )
        note = "".join(f"OpenSpiel {median(peer)}: {ratio(ours, peer)} of it" for peer in theirs)
        report(game, median(ours), note=note)


def workers(is_small: bool) -> None:
    games, rounds = (40, 1) if is_small else (3000, 3)
    print(f"simulate, {games:,} games of Pop Race by the clock, starting the workers included")
    reports = []

    def games_a_second(size: int) -> float:
        began = time.perf_counter()
        played = gamechest.simulate("pop-race", games, seed=1, workers=size, progress=False)
        reports.append((played.moves, played.wins))
        return games / (time.perf_counter() - began)

    two, one = in_turns([partial(games_a_second, size) for size in (2, 1)], rounds)
    assert all(each == reports[0] for each in reports), "the workers played other games"
    report("two workers, times one", ratio(two, one), "1.7", f"{median(two)} and {median(one)}")


PARTS = {
    "env": environments,
    "play": play,
    "workers": workers,
    "batch": batch.measure,
    "mcts": search.measure,
    "copies": search.copies,
    "league": league.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=lab.__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--small", action="store_true", help="a few seconds, to see that it runs")
    asked = parser.parse_args()
    for part in asked.parts:
        PARTS[part](asked.small)


if __name__ == "__main__":
    main()

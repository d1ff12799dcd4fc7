"""OpenSpiel numbers holes from 0, makes each hop an action, and ends a chain with a pass.

It has no rule against spoiling, so matches are played without one, and stop at 200 rounds. There
OpenSpiel gives a draw, and our rules rank by the steps to go.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import pyspiel

from benchmarks.strategy.contest import Contest, Run
from benchmarks.strategy.results import points_of, report, score
from gamechest import Match, bot
from gamechest._core.match import timeline_of
from gamechest._games.chinese_checkers.rules import ROUNDS

GAME = "chinese-checkers"
PASS = 726


def holes(state: pyspiel.State, action: int) -> tuple[int, int]:
    start, end = re.split("[-=]>", state.action_to_string(action))
    return int(start) + 1, int(end) + 1


def legs(state: pyspiel.State) -> dict[tuple[int, int], int]:
    """Each action but the pass, by the holes that it joins."""
    return {holes(state, action): action for action in state.legal_actions() if action != PASS}


def to_actions(state: pyspiel.State, match: Match, move: str) -> Iterator[int]:
    timeline, mover = timeline_of(match), state.current_player()
    for leg in pairwise(timeline.rules.apply(timeline.state, move)[0].last):
        yield (action := legs(state)[leg])
        state = state.child(action)
    if state.current_player() == mover:
        yield PASS


def to_move(state: pyspiel.State, actions: Sequence[int]) -> str:
    route = [holes(state, action) for action in actions if action != PASS]
    return f"{route[0][0]}-{route[-1][1]}"


def game_in_a_crowd(players: int, seed: int) -> float:
    match, seat = Match(GAME, players), seed % players
    top, rest = bot(GAME, 12, seed), bot(GAME, 8, seed)
    while match.turn is not None:
        match.play((top if match.turn == seat else rest).choose(match.seen(match.turn)))
    return points_of(match, seat)


def crowd(run: Run) -> None:
    """One bot of level 12 among several of level 8, in each seat in turn."""
    for players in [3] if run.is_small else range(3, 7):
        points = [game_in_a_crowd(players, run.seed + game) for game in range(run.size(30, 1))]
        report(f"level 12 among {players - 1} of level 8", score(points), f"over {1 / players:.0%}")


CONTEST = Contest(
    game=GAME,
    peer=f"chinese_checkers(max_moves={2 * ROUNDS})",
    to_actions=to_actions,
    to_move=to_move,
    playouts_target=5,
    has_legs=True,
    peer_options={"spoiling": "none"},
    parts={"crowd": crowd},
)

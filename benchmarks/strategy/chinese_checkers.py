"""OpenSpiel numbers holes from 0, makes each hop an action, and ends a chain with a pass."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import pyspiel

from benchmarks.strategy.contest import Contest
from gamechest import Match
from gamechest._core.match import timeline_of
from gamechest._games.chinese_checkers.rules import ROUNDS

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


CONTEST = Contest(
    game="chinese-checkers",
    peer=f"chinese_checkers(max_moves={2 * ROUNDS})",
    to_actions=to_actions,
    to_move=to_move,
    playouts_target=1,
    has_legs=True,
    peer_options={"spoiling": "none"},
)

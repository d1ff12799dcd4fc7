"""Checkers' part in the benchmark. OpenSpiel has an action for each leg of a jump."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import pyspiel

from benchmarks.strategy.contest import Contest
from gamechest import Match
from gamechest._games.checkers.board import SQUARE_AT
from gamechest._games.checkers.notation import read_path

NAMES = {square: "hgfedcba"[column] + str(row + 1) for (row, column), square in SQUARE_AT.items()}
SQUARES = {name: square for square, name in NAMES.items()}


def to_actions(state: pyspiel.State, _match: Match, move: str) -> Iterator[int]:
    for here, there in pairwise(read_path(move)):
        action = state.string_to_action(NAMES[here] + NAMES[there])
        state = state.child(action)
        yield action


def to_move(state: pyspiel.State, actions: Sequence[int]) -> str:
    legs = [state.action_to_string(action) for action in actions]
    return "-".join(str(SQUARES[name]) for name in [legs[0][:2], *(leg[2:] for leg in legs)])


CONTEST = Contest(
    game="checkers",
    peer="checkers",
    to_actions=to_actions,
    to_move=to_move,
    playouts_target=30,
    has_legs=True,
    opening=3,
)

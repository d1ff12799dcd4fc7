"""Checkers' part in the benchmark. OpenSpiel has an action for each leg of a jump."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

import pyspiel

from benchmarks.strategy.contest import Contest, Run
from benchmarks.strategy.results import points_of, report, score
from gamechest import Match, bot, games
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


def three_kings(run: Run) -> None:
    """The top level has three kings against two, which a table of every position defends."""
    from tests.games.checkers.endgame_table import DEFENCES, played_out, plies_to_win, won_position

    top = games()["checkers"].levels
    for name in ["anywhere"] if run.is_small else DEFENCES:
        points, wasted = [], []
        for seed in range(run.seed, run.seed + run.size(30, 1)):
            rng = Random(seed)
            position = won_position(rng, DEFENCES[name])
            match = played_out(position, bot("checkers", top, seed), rng)
            points.append(points_of(match, 0))
            wasted.append(len(match.history) - plies_to_win(position))
        note = f"at most {max(wasted)} plies slower than perfect play"
        report(f"3 v 2, {name}", score(points), "100%", note)


CONTEST = Contest(
    game="checkers",
    peer="checkers",
    to_actions=to_actions,
    to_move=to_move,
    playouts_target=80,
    has_legs=True,
    parts={"three-kings": three_kings},
)

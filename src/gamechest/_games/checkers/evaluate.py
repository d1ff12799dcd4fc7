"""The Python search's evaluation, in hundredths of a man. It has the kernel's main terms."""

from functools import cache
from pathlib import Path
from typing import Any

from gamechest._bots.weights import read_weights, tapered
from gamechest._games.checkers.board import (
    DOUBLE_CORNERS,
    EMPTY,
    FULL_SIDE,
    KINGS,
    PIECES,
    SQUARES,
    Board,
    squares_of,
    steps_between,
)
from gamechest._games.checkers.rules import Checkers, Position

MAN = 100
WIN, PLY_COST, DECIDED = 30_000, 100, 10_000
"""A win scores `PLY_COST` less for each ply that it takes, but always more than `DECIDED`."""
ENDGAME = 10
"""With no more pieces than this on the board, the leader's kings are drawn toward the enemy."""
_DISTANCE = {here: {there: steps_between(here, there) for there in SQUARES} for here in SQUARES}


@cache
def _weights() -> dict[str, Any]:
    return {name: tapered(table) for name, table in read_weights(Path(__file__).parent).items()}


@cache
def _piece_square_table(is_flying: bool) -> list[dict[str, complex]]:
    w = _weights()
    men = [w["man"] + each for row in w["men"] for each in row]
    kings = [w["king"] + is_flying * w["flying_king"] + each for row in w["kings"] for each in row]
    return [{EMPTY: 0}] + [
        {EMPTY: 0, "b": men[at - 1], "B": kings[at - 1], "r": -men[-at], "R": -kings[-at]}
        for at in SQUARES
    ]


def evaluate(rules: Checkers, position: Position) -> float:
    """Black's lead."""
    if position.ending and (outcome := rules.outcome(position)):
        return WIN * (outcome.scores[0] - outcome.scores[1])
    board, w = position.board, _weights()
    both = sum(map(dict.__getitem__, _piece_square_table(rules.options.flying_kings), board))
    both += w["first_king"] * (("B" in board) - ("R" in board))
    if "r" in board:
        both += w["guards"][board.count("b", 1, 4)] + w["bridge"] * (board[1:4:2] == "bb")
    if "b" in board:
        both -= w["guards"][board.count("r", 30)] + w["bridge"] * (board[30::2] == "rr")
    pieces = len(board) - board.count(EMPTY)
    lead: float = (both.real * pieces + both.imag * (2 * FULL_SIDE - pieces)) / (2 * FULL_SIDE)
    if pieces <= ENDGAME and abs(lead) > MAN / 2:
        lead += _chase(board, 0) if lead > 0 else -_chase(board, 1)
    # The lead is scaled up as pieces go, to encourage trades, and down as quiet moves pile up, to
    # encourage progress.
    return round(lead * (1 + 4 / pieces) * (1 - len(position.quiet) / 400))


def _chase(board: Board, seat: int) -> int:
    """Rewards kings that close in on the last pieces, and drive them from the double corners."""
    prey = squares_of(board, PIECES[1 - seat])
    gaps = [min(_DISTANCE[king][at] for at in prey) for king in squares_of(board, KINGS[seat])]
    sheltered = sum(square in DOUBLE_CORNERS for square in prey)
    return sum(3 * (7 - max(gap, 2)) for gap in gaps) - 8 * sheltered

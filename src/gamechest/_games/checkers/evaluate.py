"""The Python search's evaluation, in hundredths of a man. The kernel has a finer one."""

from gamechest._games.checkers.board import (
    DOUBLE_CORNERS,
    EMPTY,
    KINGS,
    PIECES,
    SQUARES,
    Board,
    row_and_column,
    squares_of,
    steps_between,
)
from gamechest._games.checkers.rules import Checkers, Position

MAN, KING, _FLYING_KING = 100, 140, 260
WIN, PLY_COST, DECIDED = 30_000, 100, 10_000
"""A win scores `PLY_COST` less for each ply that it takes, but always more than `DECIDED`."""
_ROW_BONUS = (9, 0, 1, 3, 5, 9, 14, 0)
"""A man at home guards against crowning, and one far up the board is about to be crowned."""
ENDGAME = 10
"""With no more pieces than this on the board, the leader's kings are drawn toward the enemy."""


def _piece_square_table(king: int) -> list[dict[str, int]]:
    def for_black(square: int) -> tuple[int, int]:
        row, column = row_and_column(square)
        inward = min(column, 7 - column)
        return MAN + _ROW_BONUS[row] + inward, king + 2 * min(inward, row, 7 - row)

    table = [{EMPTY: 0}]
    for square in SQUARES:
        black, red = for_black(square), for_black(33 - square)
        table.append({EMPTY: 0, "b": black[0], "B": black[1], "r": -red[0], "R": -red[1]})
    return table


_PIECE_SQUARE = {False: _piece_square_table(KING), True: _piece_square_table(_FLYING_KING)}
_DISTANCE = {here: {there: steps_between(here, there) for there in SQUARES} for here in SQUARES}


def evaluate(rules: Checkers, position: Position) -> float:
    """Black's lead."""
    if outcome := rules.outcome(position):
        return WIN * (outcome.scores[0] - outcome.scores[1])
    board = position.board
    lead = sum(map(dict.__getitem__, _PIECE_SQUARE[rules.options.flying_kings], board))
    pieces = len(board) - board.count(EMPTY)
    if pieces <= ENDGAME and abs(lead) > MAN / 2:
        lead += _chase(board, 0) if lead > 0 else -_chase(board, 1)
    # The lead is scaled up as pieces go, to encourage trades, and down as quiet moves pile up, to
    # encourage progress.
    return lead * (1 + 4 / pieces) * (1 - len(position.quiet) / 400)


def _chase(board: Board, seat: int) -> int:
    """Rewards kings that close in on the last pieces, and drive them from the double corners."""
    prey = squares_of(board, PIECES[1 - seat])
    gaps = [min(_DISTANCE[king][at] for at in prey) for king in squares_of(board, KINGS[seat])]
    sheltered = sum(square in DOUBLE_CORNERS for square in prey)
    return sum(3 * (7 - max(gap, 2)) for gap in gaps) - 8 * sheltered

"""Checkers as the shared search sees it: slow, but under every house rule."""

from collections.abc import Iterator
from itertools import chain

from gamechest._bots.search import Tree
from gamechest._games.checkers.board import (
    DOUBLE_CORNERS,
    EMPTY,
    KINGS,
    PIECES,
    SQUARES,
    Board,
    jumps,
    row_and_column,
    squares_of,
    steps_between,
)
from gamechest._games.checkers.rules import Checkers, Position

MAN, KING, _FLYING_KING = 100, 140, 260
WIN, HASTE, DECIDED = 30_000, 100, 10_000
"""A win is worth `HASTE` less for each move that it takes, but always more than `DECIDED`."""
_FOR_ROW = (9, 0, 1, 3, 5, 9, 14, 0)
"""A man at home guards against crowning, and one far up the board is about to be crowned."""
ENDGAME = 10
"""With no more pieces than this on the board, whoever is ahead goes hunting."""


def _square_worths(king: int) -> list[dict[str, int]]:
    def for_black(square: int) -> tuple[int, int]:
        row, column = row_and_column(square)
        inward = min(column, 7 - column)
        return MAN + _FOR_ROW[row] + inward, king + 2 * min(inward, row, 7 - row)

    worths = [{EMPTY: 0}]
    for square in SQUARES:
        black, red = for_black(square), for_black(33 - square)
        worths.append({EMPTY: 0, "b": black[0], "B": black[1], "r": -red[0], "R": -red[1]})
    return worths


_WORTHS = {False: _square_worths(KING), True: _square_worths(_FLYING_KING)}
_APART = {here: {there: steps_between(here, there) for there in SQUARES} for here in SQUARES}


def tree(rules: Checkers) -> Tree[Position]:
    worths, is_forced = _WORTHS[rules.options.flying_kings], rules.options.capture == "forced"

    def worth(position: Position) -> float:
        if outcome := rules.outcome(position):
            return WIN * (outcome.scores[0] - outcome.scores[1])
        board = position.board
        lead = sum(map(dict.__getitem__, worths, board))
        pieces = len(board) - board.count(EMPTY)
        if pieces <= ENDGAME and abs(lead) > MAN / 2:
            lead += _hunt(board, 0) if lead > 0 else -_hunt(board, 1)
        # A lead counts for more among fewer pieces, so the leader trades. It fades while nothing
        # happens, so the leader gets on with it.
        return lead * (1 + 4 / pieces) * (1 - len(position.quiet) / 400)

    def huffs(position: Position) -> Iterator[Position]:
        return (rules.after_huff(position, square) for square in position.huffable)

    def children(position: Position) -> Iterator[Position]:
        yield from huffs(position)
        for path, taken in rules.routes(position.board, position.mover).items():
            yield rules.after_move(position, path, taken)

    def captures(position: Position) -> tuple[Iterator[Position], bool]:
        routes = jumps(position.board, position.mover, rules.powers)
        made = (rules.after_move(position, *route) for route in routes.items())
        return chain(huffs(position), made), is_forced and bool(routes)

    return Tree(rules.turn, children, worth, captures, haste=HASTE)


def _hunt(board: Board, seat: int) -> int:
    """Rewards kings that close in on the last pieces, and drive them from the double corners."""
    prey = squares_of(board, PIECES[1 - seat])
    gaps = [min(_APART[king][at] for at in prey) for king in squares_of(board, KINGS[seat])]
    sheltered = sum(square in DOUBLE_CORNERS for square in prey)
    return sum(3 * (7 - max(gap, 2)) for gap in gaps) - 8 * sheltered

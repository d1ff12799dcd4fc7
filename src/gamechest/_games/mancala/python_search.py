"""Mancala for the Python alpha-beta, which plays where the kernel cannot."""

from collections.abc import Hashable, Iterator

from gamechest._bots.alpha_beta import Tree
from gamechest._games.mancala.evaluate import evaluator
from gamechest._games.mancala.rules import PLACES, ROW, STORE, Board, Mancala, sowing

FEW_STONES = 5
"""A beginner sees at a glance where this many will end."""
_AGAIN, _TELLING = 80, 2
"""The promise of an extra move, and the least of one that is searched past the depth."""


def tree(rules: Mancala) -> Tree[Board]:
    def children(board: Board, least: int = 0) -> Iterator[Board]:
        for promise, pit in sorted(_promises(board), reverse=True):
            if promise >= least:
                yield rules.apply(board, PLACES[pit])[0]
        if board.pie == "offered":
            yield rules.apply(board, "swap")[0]

    evaluate = evaluator(rules.options.leftovers == "owner")
    return Tree(
        rules.turn, children, evaluate, _salience, lambda board: (children(board, _TELLING), False)
    )


def _promises(board: Board) -> list[tuple[int, int]]:
    """Each bin that can be sown, after a guess at the stones that it will store."""
    pits, seat, found = board.pits, board.mover or 0, []
    for pit in ROW[seat]:
        if pits[pit]:
            last = sowing(board, pit)[-1]
            if last == STORE[seat]:
                found.append((_AGAIN, pit))
            elif last in ROW[seat] and (last == pit or not pits[last]):
                found.append((1 + pits[12 - last] + 2 * (last <= pit), pit))
            else:
                found.append((int(pit + pits[pit] > STORE[seat]), pit))
    return found


def _salience(board: Board, child: Board) -> tuple[Hashable, float]:
    """As in the kernel, a bin is known by its place in the row, and so is missed for both sides."""
    row = ROW[board.mover or 0]
    sown = next((pit for pit in row if child.pits[pit] < board.pits[pit]), row[0])
    return (sown - row[0], board.pits[sown]), 1 + (board.pits[sown] <= FEW_STONES)

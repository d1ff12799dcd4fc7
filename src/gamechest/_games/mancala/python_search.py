"""Mancala for the Python alpha-beta, which stands in while the kernel is being compiled."""

from collections.abc import Hashable

from gamechest._bots.alpha_beta import Tree
from gamechest._games.mancala.evaluate import evaluate
from gamechest._games.mancala.rules import ROW, Board, Mancala

FEW_STONES = 5
"""A beginner sees at a glance where this many will end."""


def tree(rules: Mancala) -> Tree[Board]:
    def children(board: Board) -> list[Board]:
        boards = [rules.apply(board, move)[0] for move in rules.moves(board)]
        sign = -1 if board.mover == 0 else 1
        return sorted(boards, key=lambda each: (each.mover != board.mover, sign * evaluate(each)))

    return Tree(rules.turn, children, evaluate, _salience)


def _salience(board: Board, child: Board) -> tuple[Hashable, float]:
    """The bin that was sown is taken to be the first that lost stones."""
    row = ROW[board.mover or 0]
    sown = next((pit for pit in row if child.pits[pit] < board.pits[pit]), row[0])
    return (sown, board.pits[sown]), 1 + (board.pits[sown] <= FEW_STONES)

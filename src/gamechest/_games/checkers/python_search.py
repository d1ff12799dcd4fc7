"""Checkers for the Python alpha-beta, which plays where the kernel cannot."""

from collections.abc import Hashable, Iterator
from functools import partial
from itertools import chain

from gamechest._bots.alpha_beta import Tree
from gamechest._games.checkers.board import EMPTY, jumps
from gamechest._games.checkers.evaluate import PLY_COST, evaluate
from gamechest._games.checkers.rules import Checkers, Position


def tree(rules: Checkers) -> Tree[Position]:
    def huffs(position: Position) -> Iterator[Position]:
        return (rules.after_huff(position, square) for square in position.huffable)

    def children(position: Position) -> Iterator[Position]:
        yield from huffs(position)
        for path, taken in rules.routes(position.board, position.mover).items():
            yield rules.after_move(position, path, taken)

    def captures(position: Position) -> tuple[Iterator[Position], bool]:
        routes = jumps(position.board, position.mover, rules.powers)
        made = (rules.after_move(position, *route) for route in routes.items())
        return chain(huffs(position), made), bool(routes) and rules.options.capture == "forced"

    def is_threatened(position: Position) -> bool:
        return bool(jumps(position.board, 1 - position.mover, rules.powers))

    def is_forced(position: Position) -> bool:
        routes = jumps(position.board, position.mover, rules.powers)
        return len(routes) == 1 and rules.options.capture == "forced"

    score = partial(evaluate, rules)
    return Tree(
        rules.turn, children, score, _salience, captures, is_threatened, is_forced, PLY_COST
    )


def _salience(position: Position, child: Position) -> tuple[Hashable, float]:
    """A jump or a huff is plainer than a step."""
    is_step = child.board.count(EMPTY) == position.board.count(EMPTY)
    return (position.mover, child.mover, child.last[0]), 1 if is_step else 2

"""Mancala bots look some sowings ahead and count the stores."""

from typing import NamedTuple

from gamechest._bots.search import Tree, best_move
from gamechest._core.minds import Thought
from gamechest._core.seen import Seen, world
from gamechest._games.mancala.rules import Board, Mancala


class Level(NamedTuple):
    depth: int
    whim: float
    """How often the bot moves without looking, which is what lets a child win."""


LEVELS = (Level(1, 0.6), Level(1, 0.15), Level(2, 0.05), Level(4, 0), Level(8, 0))

_WIN = 100  # more than any lead in stones, so a won game is never traded for one


def choose(seen: Seen, thought: Thought) -> str:
    depth, whim = LEVELS[thought.level - 1]
    if thought.rng.random() < whim:
        return thought.rng.choice(seen.moves)
    rules, board = world(seen, thought.rng)
    choices = {move: rules.apply(board, move)[0] for move in seen.moves}
    return best_move(tree(rules), seen.seat, choices, depth, thought.rng, thought.deadline)


def tree(rules: Mancala) -> Tree[Board]:
    def worth(board: Board) -> int:
        a, b = rules.scores(board)
        return a - b + (_WIN * ((a > b) - (a < b)) if board.mover is None else 0)

    def children(board: Board) -> list[Board]:
        boards = [rules.apply(board, move)[0] for move in rules.moves(board)]
        sign = -1 if board.mover == 0 else 1
        return sorted(boards, key=lambda child: (child.mover != board.mover, sign * worth(child)))

    return Tree(rules.turn, children, worth)

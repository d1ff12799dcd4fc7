"""Monte Carlo tree search, as a bot for any game in which nothing is hidden or left to luck.

    gamechest simulate checkers --games 20 --bots examples/mcts.py:Mcts,3
    gamechest play mancala --bot examples/mcts.py:Mcts

The search knows a game only by four functions, so benchmarks/lab runs it on OpenSpiel too.
"""

import gc
from math import log, sqrt
from operator import attrgetter
from random import shuffle

from gamechest import Match

EXPLORATION = 1.4


class Node:
    __slots__ = ("children", "move", "reward", "seat", "state", "untried", "visits")

    def __init__(self, state, move=None, seat=0):
        """`reward` is summed for the `seat` whose `move` led here."""
        self.state, self.move, self.seat = state, move, seat
        self.children, self.untried, self.visits, self.reward = [], None, 0, 0.0

    def most_promising(self):
        """By the UCT formula."""
        curiosity = EXPLORATION * sqrt(log(self.visits))
        return max(
            self.children, key=lambda it: it.reward / it.visits + curiosity / sqrt(it.visits)
        )


def search(state, simulations, moves, turn, after, rollout):
    """The move that was tried most. `rollout` gives each seat's reward in one random game."""
    root = Node(state)
    # The tree has no cycles, and Python's collector would spend a third of the time looking.
    gc.disable()
    try:
        grow(root, simulations, moves, turn, after, rollout)
        return max(root.children, key=attrgetter("visits")).move
    finally:
        del root
        gc.enable()


def grow(root, simulations, moves, turn, after, rollout):
    for _ in range(simulations):
        path = [node := root]
        while node.children and not node.untried:
            path.append(node := node.most_promising())
        if node.untried is None:
            node.untried = list(moves(node.state))
            shuffle(node.untried)
        if node.untried:
            move = node.untried.pop()
            node.children.append(Node(after(node.state, move), move, turn(node.state)))
            path.append(node := node.children[-1])
        rewards = rollout(node.state)
        for node in path:
            node.visits += 1
            node.reward += rewards[node.seat]


GAMECHEST = Match.moves, attrgetter("turn"), Match.after, lambda match: match.rollouts(1)


class Mcts:
    def __init__(self, simulations=2000):
        self.simulations = simulations

    def choose(self, seen):
        return search(seen.imagine(), self.simulations, *GAMECHEST)

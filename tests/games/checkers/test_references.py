"""The rules against published counts and against another program."""

from collections import Counter
from itertools import pairwise
from random import Random

import pyspiel

from gamechest import Match
from gamechest._games.checkers.board import row_and_column
from gamechest._games.checkers.notation import read_path
from gamechest._games.checkers.rules import Checkers, CheckersOptions

OPEN_SPIEL_DRAW = 40
"""It stops a game after this many moves without a capture."""


def test_the_numbers_of_games_from_the_start_are_the_published_ones():
    rules = Checkers(2, CheckersOptions())
    counts, level = [], Counter([rules.start()])
    for _ in range(7):
        onward = Counter()
        for state, ways in level.items():
            for move in rules.moves(state):
                onward[rules.apply(state, move)[0]] += ways
        counts.append(onward.total())
        level = onward
    assert counts == [7, 49, 302, 1469, 7361, 36768, 179740]


def legs(move):
    """A move as OpenSpiel's actions: one for each leg, with the first player at rank 1."""
    places = map(row_and_column, read_path(move))
    names = ["hgfedcba"[column] + str(row + 1) for row, column in places]
    return tuple(here + there for here, there in pairwise(names))


def whole_turns(state):
    """The states that the mover can reach, by the actions that lead there."""
    found = {}
    for action in state.legal_actions():
        name, child = state.action_to_string(action), state.child(action)
        goes_on = child.current_player() == state.current_player()
        rest = whole_turns(child) if goes_on else {(): child}
        found |= {(name, *later): end for later, end in rest.items()}
    return found


def test_random_games_have_the_same_moves_as_in_open_spiel(long):
    game, won = pyspiel.load_game("checkers"), 0
    for seed in range(500 if long else 25):
        ours, theirs = Match("checkers", options={"draws": "off"}), game.new_initial_state()
        rng, since_capture = Random(seed), 0
        while not theirs.is_terminal():
            turns = whole_turns(theirs)
            assert ours.turn == theirs.current_player()
            assert sorted(map(legs, ours.moves())) == sorted(turns), ours.position
            move = rng.choice(ours.moves())
            ours.play(move)
            theirs = turns[legs(move)]
            since_capture = 0 if "x" in move else since_capture + 1
        if since_capture < OPEN_SPIEL_DRAW:
            assert [2 * score - 1 for score in ours.outcome.scores] == theirs.returns()
            won += 1
    assert won > 10

"""The expected length of a game, solved exactly from the moves that the rules make."""

from dataclasses import replace

import numpy as np
import pytest

from gamechest._games.snakes_and_ladders.rules import SnakesAndLadders, SnakesOptions


def expected_turns(**options):
    """Solves (I - Q)t = 1, where Q holds the chances of going between squares short of 100."""
    rules = SnakesAndLadders(2, SnakesOptions(**options))
    chances = np.zeros((101, 101))
    for square in range(100):
        state, _ = rules.apply(replace(rules.start(), squares=(square, rules.home)), "roll")
        faces = rules.moves(state)
        for face in faces:
            chances[square, rules.apply(state, face)[0].squares[0]] += 1 / len(faces)
    return np.linalg.solve(np.eye(100) - chances[:100, :100], np.ones(100))[rules.home]


def test_one_token_from_square_one():
    assert expected_turns() == pytest.approx(39.877621, abs=1e-6)


def test_one_token_from_off_the_board_takes_the_published_number_of_turns():
    assert expected_turns(start="off_board") == pytest.approx(39.225122, abs=1e-6)

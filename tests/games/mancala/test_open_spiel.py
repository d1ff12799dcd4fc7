"""The same moves and stones as OpenSpiel at every step. It captures only when the facing bin has
stones, and leaves the last stones in their bins, where they count for the row's owner."""

from random import Random

import pyspiel

from gamechest import Match

THEIR_PITS = [*range(1, 7), *range(8, 14)]
"""Bins 1 to 12. Store A is their pit 7, and store B their pit 0."""


def test_lockstep(long):
    theirs = pyspiel.load_game("mancala")
    for seed in range(2000 if long else 100):
        match = Match("mancala", options={"first": "a", "empty_capture": False})
        state, rng = theirs.new_initial_state(), Random(seed)
        while match.turn is not None:
            pits, view = state.observation_tensor(0), match.view(None)
            assert state.current_player() == match.turn
            assert view["bins"] == [pits[pit] for pit in THEIR_PITS]
            assert view["stores"] == [pits[7], pits[0]]
            assert [THEIR_PITS[int(move) - 1] for move in match.moves()] == state.legal_actions()
            move = rng.choice(match.moves())
            match.play(move)
            state.apply_action(THEIR_PITS[int(move) - 1])
        pits, (a, b) = state.observation_tensor(0), match.outcome.scores
        assert state.is_terminal()
        assert (a, b) == (sum(pits[1:8]), sum(pits[8:14]) + pits[0])
        assert state.returns()[0] == (a > b) - (a < b)

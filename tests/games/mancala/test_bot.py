from dataclasses import replace
from random import Random

import pytest

from gamechest import Match, bot
from gamechest._bots.alpha_beta import Attention, Budget, alpha_beta
from gamechest._bots.search import Level, PythonSearch, Root, pick_move
from gamechest._core.bot_interface import SearchParams
from gamechest._games.mancala.python_search import tree
from tests.games.mancala.kit import rules_with

RULES = rules_with(first="a")
TREE = replace(tree(RULES), captures=None)


def choices(state):
    return {move: RULES.apply(state, move)[0] for move in RULES.moves(state)}


def minimax(state, depth):
    if state.mover is None or depth == 0:
        return TREE.evaluate(state)
    best = max if state.mover == 0 else min
    return best(minimax(child, depth - 1) for child in choices(state).values())


@pytest.mark.parametrize("seed", range(3))
def test_alpha_beta_agrees_with_plain_minimax_through_a_game(seed):
    rng, state = Random(seed), RULES.start()
    while state.mover is not None:
        onward, score = choices(state), minimax(state, 3)
        assert alpha_beta(TREE, state, 3) == score
        root, params = Root(RULES, state, TREE), SearchParams(1, rng, None)
        attention = Attention(0, rng)
        search = PythonSearch(root, Budget(), attention)
        move = pick_move(search, root.candidates(attention), Level(3, 0, 0), params).move
        assert minimax(onward[move], 2) == score
        state = rng.choice(list(onward.values()))


@pytest.mark.parametrize(("level", "fewest"), [(3, 60), (5, 80), (7, 95)])
def test_a_plain_capture_is_missed_less_at_each_level(level, fewest):
    match = Match("mancala", options={"first": "a"})
    for move in ("2", "10", "6", "8", "10"):
        match.play(move)
    # Bin 1 ends in the empty bin 6, which faces five stones.
    assert sum(bot("mancala", level, n).choose(match.seen(0)) == "1" for n in range(100)) >= fewest


def bot_player(level, seed):
    player = bot("mancala", level, seed)
    return lambda match: player.choose(match.seen(match.turn))


def simple_player(match):
    """Goes again when it can, and otherwise sows the bin nearest its store."""
    lands = match.view(match.turn)["lands"]
    again = [move for move, place in lands.items() if place in ("A", "B")]
    return (again or match.moves())[-1]


def beats(player, rival, seed):
    match = Match("mancala", options={"first": "ab"[seed % 2]})
    while match.turn is not None:
        match.play((player, rival)[match.turn](match))
    return match.outcome.ranks == (1, 2)


@pytest.mark.parametrize(
    ("level", "lower", "games"), [(1, 0, 200), (3, 1, 100), (5, 3, 100), (7, 4, 100)]
)
def test_a_level_beats_a_lower_one(level, lower, games):
    wins = sum(beats(bot_player(level, n), bot_player(lower, n + 99), n) for n in range(games))
    assert wins >= 0.65 * games


def test_level_1_loses_often_to_simple_play():
    assert sum(beats(simple_player, bot_player(1, seed), seed) for seed in range(40)) >= 24

"""Matches some way into a game of random moves."""

from random import Random

from gamechest import Match


def random_game(game, players=None, options=None, seed=0):
    """The same match, before each of its moves."""
    match, rng = Match(game, players, options, seed), Random(seed)
    while match.turn is not None:
        yield match
        match.play(rng.choice(match.moves()))


def after_moves(count, game, players=None, options=None):
    """From the first seed whose game is so long."""
    for seed in range(100):
        for made, match in enumerate(random_game(game, players, options, seed)):
            if made == count:
                return match
    raise AssertionError(f"no game of {game} has {count} moves")

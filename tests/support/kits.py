"""Each game's folder of tests has a `kit.py` that tells the shared suites what they cannot know.

conserved(rules, state)   asserts that no piece has been lost or gained
make_move(device, move)   optional: the taps for a move, if they are not one on the spot of its name
by_ear(listener)          optional: one move by keys and announcements, if not one picked at random
SHORT_GAME                optional: options that make a whole game quick in a browser
SURE_OF_A_CHOICE          optional: options that give each seat a choice, if a short game may not
LONG_RUN_GAMES            optional: how many random games --long plays, where 2,000 are too slow
ENDLESS                   optional: an option under which random play need not end
held(state, seat)         with secret hands: what is in a seat's hand, spelt as in the deal
SECRET_HANDS              optional: the options that make hands secret, if the usual ones do not
SEVERAL_ROUNDS            optional: options for a game of more than one round, if the usual is one
RIVAL                     optional: (name, choose(seen, rng), target), for benchmarks/bots.py
SHOWN_ONCE                optional: (event kind, fact) pairs that the rules tell but no view keeps
"""

from importlib import import_module

from gamechest._core.game import all_games, find_game


def kit_of(game):
    return import_module(f"tests.games.{find_game(game).folder.name}.kit")


def secret_tables():
    """Each game that can have secret hands, with the options under which it does."""
    kits = {game.id: kit_of(game.id) for game in all_games()}
    return {
        id: getattr(kit, "SECRET_HANDS", {}) for id, kit in kits.items() if hasattr(kit, "held")
    }

"""The player counts and house rules that the shared suites try each game with."""

from functools import cache
from random import Random

import gamechest
from gamechest._core.options import allowed_values
from gamechest._core.setup import set_up
from tests.support.kits import kit_of

GAMES = gamechest.games()


def values(option):
    listed, numbers = allowed_values(option)
    return [*listed, *([numbers[0], numbers[1], numbers[-1]] if numbers else [])]


@cache
def cases(game):
    """The usual rules, each option changed alone, and some changed all at once."""
    options, rng = GAMES[game].options["properties"], Random(game)
    alone = [{n: v} for n, o in options.items() for v in values(o) if v != o["default"]]
    mixed = [{name: rng.choice(values(o)) for name, o in options.items()} for _ in range(3)]
    wanted = [{}, *alone, *mixed]
    legal = [(n, chosen) for n in GAMES[game].players for chosen in wanted if suit(game, n, chosen)]
    assert all(any(chosen == run for _, run in legal) for chosen in alone)
    return legal


def suit(game, players, options):
    """Whether so many may play by these options: partners, for one, cannot be three."""
    try:
        set_up(game, players, options)
    except gamechest.GamechestError as error:
        if error.code != "bad_option":
            raise
        return False
    return True


def shortened(game, players, options):
    """In the small size, house rules are tried on the shortest game that suits them."""
    short = getattr(kit_of(game), "SHORT_GAME", {}) | options
    return short if suit(game, players, short) else options


def case_id(value):
    if isinstance(value, dict):
        return ",".join(f"{name}={chosen}" for name, chosen in value.items()) or "usual"
    return None

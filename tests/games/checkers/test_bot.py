from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from gamechest import bot
from gamechest._bots import alpha_beta
from gamechest._core.bot_interface import SearchParams
from gamechest._games.checkers import GAME
from tests.games.checkers.endgame_table import DEFENCES, played_out, won_position
from tests.games.checkers.kit import match_at

TOP = GAME.levels


def played(match, *bots):
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seen(match.turn)))
    return match


def points(level, rival, games, **options):
    """A level's score against another, with the colours changing each game."""
    total = 0
    for seed in range(games):
        bots = [bot("checkers", level, seed), bot("checkers", rival, seed + 99)]
        match = played(match_at(None, **options), *(bots[::-1] if seed % 2 else bots))
        total += match.outcome.scores[seed % 2]
    return total


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "games"), [(1, 100), (2, 40), (3, 40), (4, 30), (5, 20), (6, 20)]
)
def test_each_level_outscores_the_one_below(level, games, long):
    games *= 5 if long else 1
    assert points(level, level - 1, games) > games / 2


def test_the_top_level_outscores_the_one_below(long):
    if not long:
        pytest.skip("whole games at the top level take minutes")
    assert points(TOP, TOP - 1, 4) > 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"capture": "huff"},
        {"capture": "optional"},
        {"flying_kings": True},
        {"men_capture_backward": True},
    ],
    ids=str,
)
def test_looking_ahead_pays_under_every_house_rule(options):
    assert points(5, 0, 6, **options) >= 5


def test_level_1_gives_pieces_away_and_level_10_does_not():
    seen = match_at("B:W22,26,31:B1,14").seen(0)
    gifts = {"14-17", "14-18"}
    assert sum(bot("checkers", 1, seed).choose(seen) in gifts for seed in range(40)) >= 10
    assert not gifts & {bot("checkers", 10, seed).choose(seen) for seed in range(10)}


@pytest.mark.parametrize("level", [10, 11, 12])
def test_one_piece_is_given_up_to_take_two(level):
    match = match_at("B:W19,20,32:B2,7,11,12")
    assert bot("checkers", level, 0).choose(match.seen(0)) == "11-16"


@pytest.mark.parametrize("level", [7, 8, 9])
def test_a_level_that_overlooks_a_little_usually_gives_one_piece_for_two(level):
    seen = match_at("B:W19,20,32:B2,7,11,12").seen(0)
    assert sum(bot("checkers", level, seed).choose(seen) == "11-16" for seed in range(60)) >= 48


def test_a_free_huff_is_taken():
    match = match_at("B:W18,32:B1,2,14", "14-17", capture="huff")
    assert bot("checkers", 10, 0).choose(match.seen(1)) == "huff 17"


@pytest.mark.slow
@pytest.mark.parametrize(
    "defenders",
    [
        pytest.param(squares, id=name, marks=() if name == "anywhere" else pytest.mark.long)
        for name, squares in DEFENCES.items()
    ],
)
def test_the_top_level_wins_three_kings_against_two(defenders, long):
    for seed in range(8 if long else 1):
        rng = Random(seed)
        position = won_position(rng, defenders) if long else won_position(rng, defenders, 35)
        assert played_out(position, bot("checkers", GAME.levels, seed), rng).outcome.ranks == (1, 2)


def test_the_python_search_stops_when_the_clock_passes_the_deadline(monkeypatch):
    readings = count()
    clock = SimpleNamespace(monotonic=lambda: next(readings) / 1000)
    monkeypatch.setattr(alpha_beta, "time", clock)
    match, params = match_at(None), SearchParams(TOP, Random(0), 0.1, use_kernel=False)
    assert GAME.choose(match.seen(0), params) in match.moves()
    assert 100 < next(readings) < 105

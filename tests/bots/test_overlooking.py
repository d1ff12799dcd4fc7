"""Weak levels err by missing things, and the plainer a thing is the less they miss it."""

from random import Random

import pytest

from gamechest import Match
from gamechest._bots.kernel.overlook import attention_of, overlooks
from gamechest._bots.search import Level
from gamechest._core.bot_interface import SearchParams
from gamechest._games.checkers import bot as checkers
from gamechest._games.chess import bot as chess
from gamechest._games.chinese_checkers.levels import notices

both_searches = pytest.mark.parametrize("use_kernel", [True, False])


def times_chosen(bot, match, moves, miss_rate, use_kernel, tries=150):
    seen, level = match.seen(match.turn), Level(1, 1000, 1000, miss_rate=miss_rate)
    every = (SearchParams(1, Random(seed), None, use_kernel) for seed in range(tries))
    return sum(bot.search(seen, level, params).move in moves for params in every)


@pytest.mark.parametrize("salience", [1, 2, 4])
def test_the_kernels_miss_a_move_as_often_as_the_level_says(salience):
    rng, level = Random(1), Level(1, 0, 0, miss_rate=0.7)
    searches = [attention_of(level, rng) for _ in range(2000)]
    missed = [overlooks(salt, move, salience, rate) for rate, salt in searches for move in (1, 2)]
    assert sum(missed) / len(missed) == pytest.approx(0.7**salience, abs=0.03)
    both = sum(one and other for one, other in zip(missed[::2], missed[1::2], strict=True))
    assert both / len(searches) == pytest.approx(0.7 ** (2 * salience), abs=0.03)


@both_searches
def test_a_far_bishop_is_overlooked_more_than_a_pawn_that_guards(use_kernel):
    by_bishop = Match("chess", position="b3k3/p1pp1ppp/8/3p4/8/8/PPP2PP1/RN1QK2R w - -")
    by_pawn = Match("chess", position="4k3/p1pp1ppp/4p3/3p4/8/8/PPP2PP1/RN1QK2R w - -")
    far, near = (
        times_chosen(chess, m, {"d1d5"}, 0.6, use_kernel, 400) for m in (by_bishop, by_pawn)
    )
    assert far > near > 0
    assert times_chosen(chess, by_bishop, {"d1d5"}, 0, use_kernel, 20) == 0


@both_searches
def test_a_threat_that_is_noticed_is_noticed_after_every_move(use_kernel):
    """Were each line to draw its own lot, some move would always seem to save the queen."""
    match = Match("chess", position="rnb1kbnr/pppp1ppp/8/4p3/3Q4/8/PPP1PPPP/RNB1KBNR w KQkq -")
    queens = {move for move in match.moves() if move.startswith("d4")}
    assert times_chosen(chess, match, queens, 0.5, use_kernel, 60) >= 45


@both_searches
def test_a_man_is_given_away_only_when_the_jump_is_overlooked(use_kernel):
    match, gifts = Match("checkers", position="B:W22,26,31:B1,14"), {"14-17", "14-18"}
    counts = [times_chosen(checkers, match, gifts, rate, use_kernel) for rate in (0, 0.3, 0.8)]
    assert 0 == counts[0] < counts[1] < counts[2]


def test_a_long_chain_of_hops_is_missed_more_than_one_hop():
    rng = Random(1)
    step, hop, chain = (
        sum(notices((57, end), 0.5, rng) for _ in range(2000)) for end in (58, 59, 63)
    )
    assert (step, hop, chain) == pytest.approx((1000, 1000, 250), abs=70)

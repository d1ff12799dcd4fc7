"""A player's stars, rating and even level, as they are summed from her results."""

import itertools
import math
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamechest._core.game import find_game
from gamechest._core.types import Outcome
from gamechest._tables import moves, seating
from gamechest._tables.players import summary as summing
from gamechest._tables.players.summary import Played, Rival, Summary
from gamechest._tables.results import Result, SeatResult
from gamechest._tables.roster import Seat
from tests.support.in_memory import ANN_KEY, in_event_loop, new_table

WIN, DRAW, LOSS = (1, 2), (1, 1), (2, 1)
ANN = SeatResult(Seat(0), "Ann", 0, 0)
BO = SeatResult(Seat(1), "Bo", 0, 0)
CLOCK = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=n) for n in itertools.count())


def bot(level):
    return SeatResult(Seat(bot=level), "Bot", 0, 0)


def add(
    summary, ranks, *others, own=ANN, game="chess", counts=True, rivals=None, is_from_position=False
):
    result = Result(1, 1, next(CLOCK), game, Outcome(ranks, ranks, ""), (own, *others), counts)
    summing.add(summary, Played(result, 0, rivals or {}, is_from_position))
    return summary.games.get(game)


def test_stars_are_for_the_highest_level_beaten_and_are_never_lost():
    summary = Summary()
    games = [(WIN, 3), (WIN, 1), (LOSS, 3), (DRAW, 9), (WIN, 4)]
    assert [add(summary, ranks, bot(level)).stars for ranks, level in games] == [3, 3, 3, 3, 4]


@pytest.mark.parametrize(
    "how",
    [
        {"own": replace(ANN, hints=1)},
        {"own": replace(ANN, hints=None)},
        {"own": replace(ANN, takebacks=1)},
        {"own": replace(ANN, changed_hands=True)},
        {"is_from_position": True},
    ],
)
def test_a_win_with_help_is_a_win_but_has_no_star(how):
    record = add(Summary(), WIN, bot(5), **how)
    assert (record.played, record.won, record.stars) == (1, 1, 0)


def test_a_game_played_on_or_in_someone_elses_seat_is_not_in_her_record():
    assert add(Summary(), WIN, bot(5), counts=False) is None
    assert add(Summary(), WIN, bot(5), own=replace(ANN, seat=Seat(0, owner=1))) is None


def test_second_place_wins_no_star_and_a_partner_is_not_beaten():
    assert add(Summary(), (2, 1, 3), bot(1), bot(3), game="pop-race").stars == 0
    assert add(Summary(), (1, 3, 1, 3), bot(2), bot(12), bot(2), game="chinese-checkers").stars == 2


@in_event_loop
async def test_a_result_says_that_a_bot_played_for_her_even_if_she_came_back():
    table = await new_table()
    for person, level in ((None, 4), (0, None)):
        await seating.give_seat(table, ANN_KEY, 1, 0, person, level)
    await moves.resign(table, 1, 1)
    assert [seat.changed_hands for seat in table.result.seats] == [True, False]


@given(st.lists(st.tuples(st.sampled_from([WIN, DRAW, LOSS]), st.integers(1, 12)), max_size=80))
def test_a_rating_never_falls_on_a_win_or_rises_on_a_loss(games):
    summary, before = Summary(), None
    for ranks, level in games:
        now = add(summary, ranks, bot(level)).rating.mu
        assert before is None or {WIN: now >= before, LOSS: now <= before, DRAW: True}[ranks]
        before = now


def test_a_rating_is_drawn_only_once_it_means_something_and_its_history_stays_short():
    summary, drawn = Summary(), []
    for number in range(300):
        record = add(summary, (WIN, LOSS)[number % 2], bot(5))
        drawn.append(len(record.history))
    assert (drawn[3], drawn[11] > 0, drawn[-1]) == (0, True, 60)
    assert record.history[-1].games == 300
    assert record.history[-1].rating.mu == pytest.approx(find_game("chess").ratings[4], abs=20)
    assert Summary.model_validate(summary.model_dump(mode="json")) == summary


def test_beating_only_the_easiest_bot_gives_no_rating_to_draw():
    summary = Summary()
    assert [add(summary, WIN, bot(1)).history for _ in range(30)][-1] == []


@pytest.mark.parametrize("game", ["snakes-and-ladders", "pop-race", "michigan-rummy"])
def test_only_the_strategy_games_are_rated(game):
    assert add(Summary(), WIN, bot(1), game=game).rating is None


def test_a_rival_counts_by_his_rating_and_a_guest_not_at_all():
    def after_beating(level):
        his = Summary()
        for number in range(20):
            add(his, (WIN, LOSS)[number % 2], bot(level))
        return add(Summary(), WIN, BO, rivals={1: Rival("bo", his)}).rating.mu

    assert after_beating(9) > after_beating(2) + 300
    assert add(Summary(), WIN, BO).rating is None


def test_one_win_moves_the_offer_up_gently_and_hints_do_not_stop_it():
    record = add(Summary(), WIN, bot(1), own=replace(ANN, hints=3))
    assert (record.even_level(find_game("chess")), record.rating) == (3, None)
    assert add(Summary(), LOSS, bot(1)).even_level(find_game("chess")) <= 2


@pytest.mark.parametrize("true_level", [2, 4, 7])
def test_twelve_games_find_her_level_where_each_level_scores_78_percent(true_level):
    """benchmarks/even_level.py does this with real games."""
    game, rng, near = find_game("checkers"), Random(true_level), 0
    for _player in range(50):
        summary, offered = Summary(), 1
        for _ in range(12):
            has_won = rng.random() < 1 / (1 + math.pow(78 / 22, offered - true_level))
            offered = add(summary, WIN if has_won else LOSS, bot(offered), game=game.id).even_level(
                game
            )
        near += abs(offered - true_level) <= 1
    assert near >= 40

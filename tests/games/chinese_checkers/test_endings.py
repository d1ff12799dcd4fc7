"""Finishing, spoiling and the places."""

import pytest

from gamechest import Match
from gamechest._games.chinese_checkers.star import POINTS
from tests.games.chinese_checkers.kit import GAME, last_events, play, position
from tests.games.chinese_checkers.scenes import spoiled

TOP, UPPER_RIGHT, _, BOTTOM, _, _ = POINTS
A_STEP_SHORT = BOTTOM ^ {112, 103}
"""Seat 0, which `103-112` brings home."""


def shuffle(match, turns, *pairs):
    """Each mover goes to and fro between one of these pairs of holes."""
    for _ in range(turns):
        ways = [f"{a}-{b}" for pair in pairs for a, b in (pair, pair[::-1])]
        match.play(next(move for move in ways if move in match.moves()))
    return match


def warnings(match):
    return [(each["seat"], each["turns"]) for each in match.view(None)["warnings"]]


def blocked(**options):
    """Seat 0 fills its goal round a marble that seat 1 has left in the tip."""
    return play(position(A_STEP_SHORT ^ {121, 57}, [121, 64], **options), "103-112")


IDLING = (57, 58), (64, 65), (40, 41)


def test_the_first_home_wins_and_the_rest_are_placed_by_distance():
    match = play(position(A_STEP_SHORT, [61], [42]), "103-112")
    assert (match.outcome.ranks, match.outcome.reason) == ((1, 3, 2), "all_home")
    assert match.outcome.scores == (10, 0, 0)
    assert last_events(match)[1:] == [{"kind": "finish", "seat": 0}]


def test_steps_to_go_run_from_120_down_to_none():
    assert Match(GAME, 3).view(None)["to_go"] == [120] * 3
    assert position(BOTTOM, TOP ^ {7, 15}).view(None)["to_go"] == [0, 1]


def test_a_blocker_is_warned_and_has_five_turns_before_the_goal_counts():
    match = blocked()
    assert last_events(match)[1:] == [{"kind": "warning", "seat": 1, "blocked": 0, "turns": 5}]
    for turns in (4, 3, 2, 1):
        assert last_events(shuffle(match, 1, *IDLING))[1]["turns"] == turns
        assert warnings(shuffle(match, 1, *IDLING)) == [(1, turns)]
    shuffle(match, 1, *IDLING)
    assert (match.outcome.ranks, match.outcome.reason) == ((1, 2), "filled_goal")


def test_moving_out_on_the_fifth_turn_is_in_time_and_coming_back_starts_afresh():
    match = play(position(BOTTOM ^ {112, 57}, [103, 64], mover=1), "103-112")
    assert warnings(shuffle(match, 9, *IDLING)) == [(1, 1)]
    assert warnings(play(match, "112-103")) == []
    assert warnings(play(shuffle(match, 1, *IDLING), "103-112")) == [(1, 5)]


def test_every_blocker_gets_five_turns():
    match = play(position(A_STEP_SHORT ^ {121, 120, 57}, [121, 64], [120, 40]), "103-112")
    assert warnings(shuffle(match, 13, *IDLING)) == [(1, 0), (2, 1)]
    assert shuffle(match, 1, *IDLING).outcome.reason == "filled_goal"


@pytest.mark.parametrize(("own", "warned"), [(5, [(1, 5)]), (4, [])])
def test_a_full_goal_counts_only_with_five_of_ones_own(own, warned):
    mine, theirs = range(113, 112 + own), range(112 + own, 122)
    assert warnings(play(position([103, *mine], [64, *theirs]), "103-112")) == warned


def test_a_goal_with_an_empty_hole_walled_in_is_not_full():
    assert warnings(play(position(A_STEP_SHORT - {119, 120, 121}, [119, 120]), "103-112")) == []


@pytest.mark.parametrize("spoiling", ["swap", "none"])
def test_under_the_other_rules_all_ten_must_arrive(spoiling):
    match = shuffle(blocked(spoiling=spoiling), 20, *IDLING)
    assert (match.outcome, warnings(match)) == (None, [])


def test_goals_that_finish_together_are_placed_clockwise_from_the_mover():
    # Seat 1 blocks both rivals, so its fifth turn ends both waits.
    match = position(BOTTOM ^ {121, 57}, [121, 23, 64], UPPER_RIGHT ^ {23, 40})
    assert shuffle(match, 14, *IDLING).outcome.ranks == (2, 3, 1)


@pytest.mark.parametrize("kept", [121, 119, 117, 112])
def test_never_moving_one_home_marble_does_not_stop_the_other_from_winning(kept):
    outcome = spoiled(kept=kept).outcome
    assert (outcome.ranks, outcome.reason) == ((1, 2), "filled_goal")


def test_after_200_rounds_distance_places_everyone_and_equals_share():
    match = shuffle(Match(GAME, 3), 599, (7, 15), (75, 65), (66, 57))
    assert match.view(None)["rounds_left"] == 0
    match.play("57-58")
    assert (match.outcome.ranks, match.outcome.reason) == ((2, 2, 1), "round_limit")


def test_a_blockade_counts_heavily_against_the_blocker_at_the_limit():
    waiting = {112, 113, 114, 115, 103, 104, 105, 106, 107, 93}
    match = position(waiting, {*range(116, 122), 1, 2, 3, 4}, mover=1, in_round=200)
    assert play(match, "4-5").outcome.ranks == (1, 2)


def test_partners_win_together_and_a_finished_one_is_skipped():
    match = position(A_STEP_SHORT, [57], TOP ^ {7, 15}, [64], partners=True)
    play(match, "103-112", "57-58", "15-16", "64-65")
    assert match.turn == 1
    play(match, "58-57", "16-7")
    assert (match.outcome.ranks, match.outcome.reason) == ((1, 3, 1, 3), "all_home")


def test_with_partners_all_ten_must_arrive():
    match = position(A_STEP_SHORT ^ {121, 57}, [64], [121, 40], [82], partners=True)
    assert warnings(play(match, "103-112")) == []


def test_partners_share_a_place_at_the_limit_by_their_joint_distance():
    # 3 and 12 steps from their tips, against 8 and 6.
    match = position([112], [61], [106], [62], mover=3, in_round=200, partners=True)
    assert play(match, "62-63").outcome.ranks == (3, 1, 3, 1)


def test_a_resignation_takes_the_partner_down_too():
    match = play(Match(GAME, 6, {"partners": True}), "4-15", "20-19", "75-65")
    match.resign(3)
    assert match.outcome.ranks == (5, 1, 1, 5, 1, 1)


def test_play_on_races_for_the_lower_places_round_the_finished_marbles():
    match = position(A_STEP_SHORT, [61], UPPER_RIGHT ^ {20, 19}, play_on=True)
    play(match, "103-112", "61-62", "19-18")
    assert (match.turn, match.view(None)["marbles"][0]) == (1, sorted(BOTTOM))
    play(match, "62-61", "18-19", "61-62", "19-20")
    assert (match.outcome.ranks, match.outcome.reason) == ((1, 3, 2), "all_home")


def test_play_on_keeps_the_winner_first_at_the_limit():
    match = position(A_STEP_SHORT, [61], [40], in_round=200, play_on=True)
    play(match, "103-112", "61-62", "40-41")
    assert (match.outcome.ranks, match.outcome.reason) == ((1, 3, 2), "round_limit")

from math import hypot

import pytest

import gamechest
from gamechest._core.errors import Refusal
from tests.games.tiddlywinks.kit import after, rules_with

CUP, INNER, OUTER, MISS = "0.0 0.0 0", "40.0 0.0 0", "0.0 80.0 0", "0.0 -150.0 0"


def kinds(events):
    return [event["kind"] for event in events]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("distance", [200, 300, 450])
def test_every_felt_is_as_far_from_the_tray(players, distance):
    rules = rules_with(players, distance=distance)
    felts = rules.view(rules.start(), None)["felts"]
    assert [round(hypot(*felt)) for felt in felts] == [distance] * players
    assert len(set(map(tuple, felts))) == players


def test_seat_0_starts_and_turns_go_clockwise_hit_or_miss():
    rules = rules_with(4)
    turns = [rules.turn(after(rules, [CUP, MISS, OUTER, CUP][:n])[0]) for n in range(5)]
    assert turns == [0, 1, 2, 3, 0]
    assert rules.view(rules.start(), None)["felts"] == [[0, -300], [-300, 0], [0, 300], [300, 0]]


@pytest.mark.parametrize(
    ("out", "points"),
    [(0, 25), (21.9, 25), (22.1, 10), (57.9, 10), (58.1, 5), (94.9, 5), (95.1, 0), (900, 0)],
)
def test_a_wink_scores_by_where_it_rests_and_is_not_retaken(out, points):
    rules = rules_with()
    state, _ = after(rules, [f"{out:.1f} 0.0 0"])
    assert rules.scores(state) == (points, 0)
    assert rules.view(state, None)["left"] == [4, 5]


def test_a_covered_wink_scores_in_full_and_a_zone_holds_any_number():
    rules = rules_with()
    state, _ = after(rules, [f"0.0 0.0 {layer}" for layer in range(9)])
    assert rules.scores(state) == (125, 100)


def test_a_fall_is_reported_as_its_shooter_sees_it():
    rules = rules_with()
    near, far = (after(rules, ["30.0 70.0 0"] * n)[1][0] for n in (1, 2))
    assert (near["long"], near["right"], far["long"], far["right"]) == (70, 30, -70, -30)


def test_after_five_winks_each_they_are_returned_and_the_start_passes_left():
    rules = rules_with(3)
    state, events = after(rules, [CUP, INNER, MISS] * 5)
    assert events[-1] == {"kind": "round", "number": 1, "points": [125, 50, 0]}
    view = rules.view(state, None)
    assert (view["winks"], view["left"], view["round"]) == ([], [5, 5, 5], 2)
    assert rules.turn(state) == 1


def test_the_highest_total_of_three_rounds_wins():
    rules = rules_with()
    state, _ = after(rules, [CUP, OUTER] * 15)
    outcome = rules.outcome(state)
    assert (outcome.scores, outcome.ranks, outcome.reason) == ((275, 175), (1, 2), "highest_total")


def test_equal_top_totals_share_the_win():
    rules = rules_with(3, rounds=1)
    assert rules.outcome(after(rules, [INNER, MISS, INNER] * 5)[0]).ranks == (1, 3, 1)


def test_all_five_shoots_the_whole_set_in_one_turn():
    rules = rules_with(turn="all_five")
    assert [rules.turn(after(rules, [MISS] * n)[0]) for n in (4, 5, 9, 10)] == [0, 1, 1, 1]


def test_potting_earns_another_shot_and_the_first_to_pot_five_wins():
    rules = rules_with(mode="pot_out")
    state, events = after(rules, [CUP] * 4)
    assert (rules.turn(state), kinds(events)) == (0, ["land", "again"])
    outcome = rules.outcome(after(rules, [CUP], state)[0])
    assert (outcome.scores, outcome.ranks, outcome.reason) == ((5, 0), (1, 2), "potted_out")


def test_in_pot_out_a_ring_is_a_miss_and_the_wink_goes_back_to_the_felt():
    rules = rules_with(mode="pot_out")
    state, events = after(rules, [INNER])
    assert (rules.turn(state), rules.scores(state), state.winks) == (1, (0, 0), ())
    assert kinds(events) == ["land", "return"]


def test_in_pot_out_all_five_allows_a_miss_for_each_wink_left():
    rules = rules_with(mode="pot_out", turn="all_five")
    assert [rules.turn(after(rules, [CUP] + [MISS] * n)[0]) for n in (4, 5)] == [0, 1]
    state, _ = after(rules, [CUP] + [MISS] * 10)
    assert (rules.turn(state), state.shots) == (0, 4)


@pytest.mark.parametrize(("y", "start"), [(400.0, [0, 400]), (400.1, [0, -300])])
def test_a_miss_is_played_as_it_lies_unless_it_is_over_400_mm_away(y, start):
    rules = rules_with(mode="pot_out", misses="play_as_lies")
    assert rules.view(after(rules, [f"0.0 {y} 0", MISS])[0], None)["start"] == start


def test_a_wink_sinks_when_the_one_under_it_is_shot():
    rules = rules_with(mode="pot_out", misses="play_as_lies")
    state, _ = after(rules, [INNER, "42.0 0.0 1", CUP])
    assert [(wink.seat, wink.layer) for wink in state.winks] == [(1, 0), (0, 0)]


def test_any_shot_within_the_limits_is_taken_and_has_one_spelling():
    match = gamechest.Match("tiddlywinks", seed=1)
    for move in ("SHOOT -0.0 .5301", "shoot +45 1", "shoot -45 0"):
        match.play(move)
    assert [move for _, move in match.history] == ["shoot 0 0.53", "shoot 45 1", "shoot -45 0"]


@pytest.mark.parametrize("rest", ["rest nan 0.0 0", "rest 0.0 0.0 1", "rest 1 2", "shoot 0 0.5"])
def test_a_log_cannot_put_a_wink_nowhere_or_in_the_air(rest):
    rules = rules_with()
    state, _ = rules.apply(rules.start(), "shoot 0 0.5")
    with pytest.raises(Refusal) as refused:
        rules.parse_chance(state, rest)
    assert refused.value.code == "impossible_chance"


def test_each_seats_last_fall_is_kept_as_it_sees_it_even_into_the_next_round():
    rules = rules_with()
    state, _ = after(rules, ["30.0 -120.0 0"])
    assert rules.view(state, None)["falls"] == [[-120, 30], None]
    view = rules.view(after(rules, ["30.0 -120.0 0"] * 9, state)[0], None)
    assert (view["round"], view["falls"]) == (2, [[-120, 30], [120, -30]])

"""The star, the moves and the house rules that change them. `print(match)` shows the holes."""

import pytest

from gamechest import GamechestError, IllegalMove, Match
from gamechest._core.match import timeline_of
from gamechest._games.chinese_checkers import star
from tests.games.chinese_checkers.kit import GAME, last_events, play, position
from tests.games.chinese_checkers.scenes import all_but_walled_in

FAR = [111]
"""A rival who is out of the way."""


def ends(match, start):
    return {int(move.split("-")[1]) for move in match.moves() if move.startswith(f"{start}-")}


def refusal(match, move):
    with pytest.raises(IllegalMove) as raised:
        match.play(move)
    return raised.value.code


def test_the_star_has_its_rows_and_six_points_of_ten():
    rows = [row.count(".") for row in star.drawn({}).splitlines()]
    assert rows == [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
    assert (len(star.HEXAGON), [len(point) for point in star.POINTS]) == (61, [10] * 6)
    assert star.TIPS == (1, 23, 111, 121, 99, 11)


@pytest.mark.parametrize(
    "tips",
    [(1, 121), (1, 111, 99), (1, 23, 121, 99), (1, 23, 111, 121, 99), (1, 23, 111, 121, 99, 11)],
)
def test_seats_fill_their_points_and_take_turns_clockwise(tips):
    match = Match(GAME, len(tips))
    for tip, marbles in zip(tips, match.view(None)["marbles"], strict=True):
        assert marbles == [hole for hole in range(1, 122) if star.distance(hole, tip) < 4]
    for seat in [*range(len(tips)), 0]:
        assert match.turn == seat
        match.play(match.moves()[0])


def test_the_published_move_counts_for_two_players():
    rules = timeline_of(Match(GAME)).rules
    states, counts = [rules.start()], []
    for depth in range(4):
        moves = [(state, move) for state in states for move in rules.moves(state)]
        counts.append(len(moves))
        states = [rules.apply(*each)[0] for each in moves if depth < 3]
    assert counts == [14, 196, 4760, 115600]


def test_a_marble_steps_to_any_empty_neighbour_backward_too():
    assert ends(position([61], FAR), 61) == {51, 52, 60, 62, 70, 71}


@pytest.mark.parametrize(("mine", "theirs"), [([61, 71], FAR), ([61], [71])])
def test_a_marble_of_any_colour_may_be_jumped_but_need_not_be_and_stays(mine, theirs):
    match = position(mine, theirs)
    assert ends(match, 61) == {51, 52, 60, 62, 70, 82}
    match.play("61-82")
    assert set().union(*match.view(0)["marbles"]) == {*mine, *theirs} ^ {61, 82}


def test_two_marbles_in_a_row_or_a_distant_one_cannot_be_jumped():
    assert ends(position([61], [62, 63, 59]), 61) == {51, 52, 60, 70, 71}


def test_a_chain_turns_corners_and_may_stop_after_any_jump():
    match = position([16], [29, 51, 70, 92])
    assert ends(match, 16) - set(star.NEIGHBOURS[16]) == {41, 60, 81, 104}
    assert last_events(play(match, "16-104"))[0]["route"] == [16, 41, 60, 81, 104]


def test_steps_and_jumps_are_never_mixed():
    assert refusal(position([61], [71]), "61-93") == "out_of_reach"
    assert refusal(position([61], [82]), "61-94") == "out_of_reach"


def test_a_chain_may_not_end_where_it_began_and_two_routes_are_one_move():
    match = position([61], [62, 72, 71])
    assert refusal(match, "61-61") == "same_hole"
    assert [move for move in match.moves() if move in ("61-63", "61-82")] == ["61-63", "61-82"]
    assert sorted(match.view(0)["hops"]["61"]) == [[61, 63], [61, 82], [63, 82], [82, 63]]


def test_the_starting_hole_is_empty_during_a_chain():
    # Round by 82 to 63, from where 61 would be a marble to jump if it were still there.
    assert 59 not in ends(position([61], [71, 72], long_jumps=True), 61)
    assert 59 in ends(position([82], [72, 61], long_jumps=True), 82)


def test_a_marble_may_stop_in_any_point_and_leave_its_goal():
    assert {20, 33} <= ends(position([32], FAR), 32)
    assert {103, 104} <= ends(position([112], FAR), 112)


def test_passing_is_not_allowed_while_there_is_a_move():
    assert refusal(Match(GAME), "pass") == "no_passing"


def test_a_player_with_no_move_passes_and_plays_again_when_let_out():
    match = play(all_but_walled_in(), "14-15")
    assert last_events(match)[1:] == [{"kind": "pass", "seat": 0}]
    assert match.turn == 1
    play(match, "19-20", "15-14")
    assert match.turn == 0


@pytest.mark.parametrize("text", ["7 15", "7 - 15", "7–15"])
def test_a_move_may_be_typed_loosely(text):
    assert play(Match(GAME), text).history == ((0, "7-15"),)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("7", "not_two_holes"),
        ("7-122", "not_two_holes"),
        ("07-15", "not_two_holes"),
        ("4-14-26", "not_two_holes"),
        ("61-62", "no_marble"),
        ("112-103", "not_your_marble"),
        ("7-8", "hole_taken"),
        ("7-61", "out_of_reach"),
    ],
)
def test_a_refusal_names_its_rule(move, code):
    assert refusal(Match(GAME), move) == code


def test_goal_lock_keeps_a_marble_in_its_goal_though_a_chain_may_pass_outside():
    match = position([112], [104, 105], goal_lock=True)
    assert ends(match, 112) == {113, 114, 116}
    assert refusal(match, "112-103") == "goal_lock"
    assert last_events(play(match, "112-114"))[0]["route"] == [112, 92, 114]


def test_other_points_may_be_crossed_but_not_rested_in_if_so_agreed():
    match = position([19, 15], [20, 33], rest_in_other_points=False)
    assert refusal(match, "19-21") == "other_point"
    assert 44 in ends(match, 19)
    assert 7 in ends(match, 15)
    assert 21 in ends(position([19], [20]), 19)


@pytest.mark.parametrize(
    ("others", "landings"),
    [([58], {59}), ([59], {61}), ([61], {65}), ([62], set()), ([59, 60], set()), ([59, 61], set())],
)
def test_a_long_jump_lands_as_far_beyond_a_lone_marble_over_empty_holes(others, landings):
    assert ends(position([57], others, long_jumps=True), 57) - {47, 48, 58, 66, 67} == landings


def test_swap_lets_a_step_change_places_with_a_rival_in_the_goal():
    match = position([104, 61], [112, 114, 62], spoiling="swap")
    assert refusal(match, "61-62") == "hole_taken"
    assert refusal(match, "104-114") == "swap_by_step"
    match.play("104-112")
    assert match.view(0)["marbles"] == [[61, 112], [62, 104, 114]]
    assert last_events(match) == [{"kind": "move", "seat": 0, "route": [104, 112], "swapped": 1}]
    assert refusal(position([104], [112]), "104-112") == "hole_taken"


def test_a_partner_is_no_rival_to_swap_with():
    match = position([104], [113], [112], FAR, spoiling="swap", partners=True)
    assert ends(match, 104) & {112, 113} == {113}


@pytest.mark.parametrize("players", [2, 3, 5])
def test_partners_need_four_or_six(players):
    with pytest.raises(GamechestError, match=f"4 or 6 players, not {players}") as raised:
        Match(GAME, players, {"partners": True})
    assert raised.value.code == "bad_option"

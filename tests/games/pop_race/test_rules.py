"""Each rule and edge case. Seat 0 moves first; with two players, seat 1 starts 14 holes ahead."""

from dataclasses import replace

import pytest

import gamechest
from gamechest._core.errors import Refusal
from gamechest._games.pop_race.rules import PopOptions, PopRace, Race
from tests.games.pop_race.kit import played


class Table:
    """A race in progress. Pegs that are not listed are in HOME."""

    def __init__(self, *out, **options):
        self.rules = PopRace(len(out), PopOptions(**options))
        self.state = Race(tuple((-1,) * (4 - len(own)) + tuple(sorted(own)) for own in out))

    def pop(self, die):
        self.play("pop")
        self.state, self.events = self.rules.apply(self.state, str(die))
        return self

    def play(self, move):
        self.state, self.events = self.rules.apply(self.state, self.rules.parse(self.state, move))
        return self

    def refusal(self, move):
        with pytest.raises(Refusal) as refused:
            self.rules.parse(self.state, move)
        return refused.value.code

    @property
    def out(self):
        return [[place for place in own if place >= 0] for own in self.state.pegs]

    @property
    def next(self):
        return self.rules.turn(self.state), *self.rules.moves(self.state)

    @property
    def told(self):
        return [event.facts.get("reason", event.kind) for event in self.events]


@pytest.mark.parametrize(("players", "corners"), [(2, [0, 2]), (3, [0, 1, 2]), (4, [0, 1, 2, 3])])
def test_all_pegs_begin_in_home_and_two_players_sit_opposite(players, corners):
    view = gamechest.Match("pop-race", players).view(None)
    assert (view["pegs"], view["corners"]) == ([[-1] * 4] * players, corners)


def test_everyone_pops_and_the_lowest_starts_without_moving():
    match = played("4 1 3", players=3)
    assert match.history == ((0, "pop"), (1, "pop"), (2, "pop"))
    assert (match.turn, match.moves(), match.view(None)["opening"]) == (1, ("pop",), [])
    assert match.view(None)["pegs"] == [[-1] * 4] * 3


def test_only_those_tied_for_lowest_pop_again():
    waiting = played("5 2 5 2 6", players=4).view(None)["opening"]
    assert waiting == [{"seat": 1, "die": 6}, {"seat": 3, "die": None}]
    assert played("5 2 5 2 6 6 4 3", players=4).turn == 3


def test_turns_pass_to_the_left():
    table = Table([], [], [])
    assert [table.pop(3).next[0] for _ in range(3)] == [1, 2, 0]


@pytest.mark.parametrize("die", range(2, 7))
def test_no_other_number_than_1_leaves_home_and_the_turn_ends_with_the_reason(die):
    table = Table([], []).pop(die)
    assert (table.next, table.told) == ((1, "pop"), ["pop", "needs_entry"])


def test_entering_is_one_move_uses_up_the_1_and_earns_another_pop():
    table = Table([], []).pop(1)
    assert table.next == (0, "enter")
    assert (table.play("enter").out, table.next) == ([[0], []], (0, "pop"))


def test_a_1_enters_or_advances_and_earns_a_pop_either_way():
    table = Table([5], []).pop(1)
    assert table.next == (0, "enter", "5-6")
    assert table.play("5-6").next == (0, "pop")


def test_a_6_earns_nothing():
    assert Table([5], []).pop(6).play("5-11").next == (1, "pop")


def test_extra_pops_have_no_limit_and_no_penalty():
    table = Table([0], [])
    for place in range(10):
        table.pop(1).play(str(place))
    assert (table.out, table.next) == ([[10], []], (0, "pop"))


def test_an_entry_number_that_cannot_be_used_still_earns_a_pop():
    # A 1 is never useless, so this takes the house rule of the 6.
    table = Table([27, 29, 30, 31], [], entry_roll="six").pop(6)
    assert (table.told, table.next) == (["pop", "too_far", "again"], (0, "pop"))


def test_pegs_pass_over_friends_and_rivals_and_count_their_holes():
    assert Table([13, 14], [1, 2]).pop(4).play("13-17").out == [[14, 17], [1, 2]]


def test_landing_on_a_rival_sends_it_home_and_earns_nothing():
    table = Table([15], [4, 9]).pop(3).play("15-18")
    assert (table.out, table.next) == ([[18], [9]], (1, "pop"))
    assert table.events[1].as_json() == {"kind": "bump", "seat": 0, "rival": 1, "start": 4}
    assert table.pop(2).refusal("enter") == "needs_one"


def test_hitting_is_optional():
    assert Table([2, 15], [4]).pop(3).play("2-5").out == [[5, 15], [4]]


def test_a_rival_on_my_start_circle_is_sent_home_by_my_entering_peg():
    assert Table([], [14]).pop(1).play("enter").out == [[0], []]


def test_a_peg_is_not_safe_on_its_own_start_circle():
    assert Table([5], [0], []).pop(2).play("5-7").out == [[7], [], []]


def test_my_own_peg_on_the_start_circle_prevents_entering():
    table = Table([0], []).pop(1)
    assert (table.next, table.refusal("enter")) == ((0, "0-1"), "own_peg")


def test_a_peg_turns_into_its_lane_and_makes_no_second_lap():
    assert Table([26], [14]).pop(2).play("26-28").out == [[28], [14]]


@pytest.mark.parametrize(("die", "reason"), [(5, "too_far"), (4, "own_peg")])
def test_a_peg_that_would_overshoot_or_hit_a_friend_cannot_move(die, reason):
    table = Table([27, 31], []).pop(die)
    assert (table.told, table.next) == (["pop", reason], (1, "pop"))


def test_pegs_in_finish_cannot_be_hit():
    assert Table([12], [28]).pop(2).play("12-14").out == [[14], [28]]


def test_pegs_in_finish_move_deeper_and_pass_one_another():
    assert Table([28, 29], []).pop(3).next == (0, "28-31")


@pytest.mark.parametrize("own", [[29, 30, 31], [27, 28, 29, 30], [27, 29, 30, 31], [0, 1, 2]])
def test_an_unfinished_player_can_always_use_a_1(own):
    assert Table(own, []).pop(1).told == ["pop"]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("pop", "must_move"),
        ("enter", "home_empty"),
        ("9", "no_peg"),
        ("2", "own_peg"),
        ("5-7", "whole_number"),
        ("29", "too_far"),
        ("31", "parked"),
        ("roll", "not_a_move"),
    ],
)
def test_a_refusal_names_its_rule(move, code):
    assert Table([2, 5, 29, 31], []).pop(3).refusal(move) == code


def test_no_peg_moves_before_the_pop():
    assert Table([2], []).refusal("2") == "pop_first"


def test_the_fourth_peg_wins_at_once_and_the_rest_rank_by_finish_then_distance():
    table = Table([27, 29, 30, 31], [20, 21, 22], [28], [1, 2]).pop(1).play("27-28")
    outcome = table.rules.outcome(table.state)
    assert table.told == ["move", "finish"]
    assert (outcome.ranks, outcome.scores) == ((1, 3, 2, 4), (4, 0, 1, 0))


@pytest.mark.parametrize(("rule", "numbers"), [("one", [1]), ("six", [6]), ("one_or_six", [1, 6])])
def test_the_entry_roll_enters_and_earns_a_pop(rule, numbers):
    tables = {die: Table([9], [], entry_roll=rule).pop(die) for die in range(1, 7)}
    assert tables[3].refusal("enter") == f"needs_{rule}"
    assert [die for die, table in tables.items() if "enter" in table.next] == numbers
    assert [die for die, table in tables.items() if table.play("9").next[0] == 0] == numbers


@pytest.mark.parametrize(("move", "turn"), [("enter", 0), ("5-6", 1)])
def test_the_extra_pop_may_be_only_for_entering(move, turn):
    assert Table([5], [], extra_pop="only_on_entering").pop(1).play(move).next == (turn, "pop")


@pytest.mark.parametrize(("die", "move"), [(1, "26-27"), (2, "26-30"), (6, "26-30")])
def test_with_any_finish_a_pop_that_reaches_the_lane_takes_its_deepest_free_hole(die, move):
    assert Table([26, 31], [], finish="any").pop(die).next[-1] == move


def test_a_head_start_puts_one_peg_on_each_start_circle():
    assert played("", head_start=True).view(None)["pegs"] == [[-1, -1, -1, 0]] * 2


def test_three_tries_are_for_a_player_with_no_peg_on_the_loop():
    table = Table([31], [], three_tries=True)
    assert [table.pop(4).next[0] for _ in range(6)] == [0, 0, 1, 1, 1, 0]
    assert Table([27], [], three_tries=True).pop(6).next == (1, "pop")


def test_a_move_inside_the_lane_uses_up_the_tries():
    assert Table([28], [], three_tries=True).pop(5).pop(2).play("28-30").next == (1, "pop")


def test_playing_on_skips_the_finished_and_ranks_them_in_order():
    table = Table([], [27, 29, 30, 31], [27, 29, 30, 31], play_on=True)
    table.state = replace(table.state, mover=2)
    assert table.pop(1).play("27").next == (0, "pop")
    assert table.pop(2).pop(6).next == (0, "pop")
    table.pop(2).pop(1).play("27")
    assert table.rules.outcome(table.state).ranks == (3, 2, 1)

"""The rules alone: each test says where the bar came to rest, so no physics is run."""

from dataclasses import replace

import pytest

from gamechest._core.errors import Refusal
from gamechest._games.tension_bar.pack import Disk, Pack
from gamechest._games.tension_bar.rules import TensionBar, TensionOptions, Tray

ROW = tuple(Disk(n, 1 + (n - 1) % 3, 2500 * n - 1000, 1200) for n in range(1, 7))


def table(players=2, points=None, **options):
    state = Tray(Pack(ROW, 3000), points or (0,) * players, ((),) * players, is_dealt=True)
    return TensionBar(players, TensionOptions(**options)), state


def take(rules, state, number, travel=0):
    state, _ = rules.apply(state, rules.parse(state, f"take {number}"))
    rest = state.pack._replace(bar=state.pack.bar - travel)
    return rules.apply(state, rules.parse_chance(state, f"rest {rest.spelt()}"))[0]


def passed(rules, state, times):
    for _ in range(times):
        state, _ = rules.apply(state, rules.parse(state, "pass"))
    return state


@pytest.mark.parametrize(("number", "worth"), [(1, 1), (2, 2), (3, 3)])
def test_a_safe_disk_is_kept_and_scores_by_its_size(number, worth):
    after = take(*table(), number)
    assert (after.points, after.kept, after.mover) == ((worth, 0), ((worth,), ()), 1)


def test_one_mark_is_safe_and_more_loses_the_disk_and_three_points():
    assert take(*table(), 2, travel=20).points == (2, 0)
    after = take(*table(), 2, travel=21)
    assert (after.points, after.kept, after.mover) == ((-3, 0), ((), ()), 1)
    assert (after.pack.bar, len(after.pack.disks)) == (2979, 5)


def test_small_shifts_do_not_add_up():
    rules, state = table()
    for number in (1, 2, 3):
        state = take(rules, state, number, travel=15)
    assert state.points == (4, 2)


def test_disks_may_shift_while_the_bar_holds():
    rules, state = table(players=4)
    state, _ = rules.apply(state, "take 1")
    shifted = Pack(tuple(disk._replace(x=disk.x - 900) for disk in state.pack.disks), 3000)
    after, [told] = rules.apply(state, f"rest {shifted.spelt()}")
    assert (told.kind, after.pack) == ("safe", shifted)


@pytest.mark.parametrize(
    ("options", "before", "after"),
    [({"penalty": 0}, 2, 2), ({"score_floor": True}, 2, 0), ({"score_floor": True}, 5, 2)],
)
def test_house_rules_soften_a_snap(options, before, after):
    assert take(*table(points=(before, 0), **options), 3, travel=400).points == (after, 0)


@pytest.mark.parametrize("travel", [0, 400])
def test_after_two_rounds_of_passes_the_first_to_pass_must_take_which_resets_the_count(travel):
    rules, state = table(players=3)
    state = passed(rules, replace(state, mover=1), 6)
    assert (rules.turn(state), "pass" in rules.moves(state)) == (1, False)
    assert rules.view(take(rules, state, 1, travel), None)["passes_left"] == 6


@pytest.mark.parametrize(
    ("options", "passes", "move", "code"),
    [
        ({}, 4, "pass", "must_take"),
        ({"passing": "never"}, 0, "pass", "no_passing"),
        ({}, 0, "take 7", "no_such_disk"),
        ({}, 0, "rest", "not_a_move"),
    ],
)
def test_a_bad_move_is_told_the_rule(options, passes, move, code):
    rules, state = table(**options)
    with pytest.raises(Refusal) as refused:
        rules.parse(passed(rules, state, passes), move)
    assert refused.value.code == code


def test_a_log_cannot_move_the_bar_back():
    with pytest.raises(Refusal):
        take(*table(), 1, travel=-1)


def test_play_ends_at_one_disk_a_player_and_equal_scores_share_the_win():
    rules, state = table(players=4)
    state = take(rules, state, 1)
    assert rules.outcome(state) is None
    outcome = rules.outcome(take(rules, state, 4))
    assert (outcome.ranks, outcome.scores) == ((1, 1, 3, 3), (1, 1, 0, 0))

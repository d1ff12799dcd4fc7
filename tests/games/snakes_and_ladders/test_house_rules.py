"""A board of one's own, a six to start, and three sixes."""

import pytest

from gamechest import GamechestError, Match

GAME = "snakes-and-ladders"


def rolled(dice, **options):
    match = Match(GAME, options=options)
    for die in dice:
        match = match.chances("roll")[die - 1][1]
    return match


def kinds(match):
    events = match.seen(0).events
    last_roll = max(at for at, event in enumerate(events) if event["kind"] == "roll")
    return [event["kind"] for event in events[last_roll:]]


@pytest.mark.parametrize("typed", ["4-14 17-7", " 17 – 7,4->14;\n", "017-7  4→14"])
def test_ones_own_board_takes_the_place_of_any_layout(typed):
    view = rolled([3, 1, 3], jumps=typed, layout="random").view(None)
    assert (view["ladders"], view["snakes"], view["squares"]) == ([[4, 14]], [[17, 7]], [7, 2])


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("4-14 <b>", "“<b>” is not a snake"),
        ("4-14-20", "not a snake"),
        ("100-3", "100-3 must lead"),
        ("5-101", "5-101 must lead"),
        ("5-5", "5-5 must lead"),
        ("4-14 14-30", "4-14 and 14-30 share"),
        ("4-14 4-14", "share"),
        ("", "needs a snake"),
        ("1-38", "needs a snake"),
        ("11-2 12-2 13-2 14-2 15-2 16-2", "trapped"),
        ("4-14 " * 300, "at most 1000 letters"),
        (7, "text"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_board_that_cannot_be_played_says_why(typed, said):
    with pytest.raises(GamechestError, match=said):
        Match(GAME, options={"jumps": typed})


@pytest.mark.parametrize(("start", "home"), [("square_one", 1), ("off_board", 0)])
def test_a_token_waits_for_a_six_and_then_moves_six(start, home):
    waiting = rolled([5], six_to_start=True, start=start)
    assert (waiting.view(None)["squares"], kinds(waiting)) == ([home] * 2, ["roll", "wait"])
    assert rolled([6, 2, 1], six_to_start=True, start=start).view(None)["squares"] == [
        home + 7,
        home,
    ]


def test_the_third_six_running_sends_a_token_back_and_ends_the_turn():
    options = {"six_again": True, "three_sixes": True}
    match = rolled([6, 6, 6], **options)
    assert (match.view(None)["squares"], match.turn, kinds(match)) == (
        [1, 1],
        1,
        ["roll", "three_sixes"],
    )
    assert rolled([6, 6, 6, 6, 6], **options).view(None)["squares"] == [1, 13]
    assert rolled([6, 6, 1, 1, 6], **options).view(None)["squares"] == [20, 2]
    assert rolled([6, 1] * 3, three_sixes=True).view(None)["squares"][0] == 19


def test_a_board_that_only_three_sixes_can_cross_is_refused_where_they_go_back():
    walls = " ".join(f"{square}-2" for square in range(11, 28) if square not in (16, 22))
    assert Match(GAME, options={"jumps": walls, "six_again": True}).turn == 0
    with pytest.raises(GamechestError, match="trapped"):
        Match(GAME, options={"jumps": walls, "six_again": True, "three_sixes": True})

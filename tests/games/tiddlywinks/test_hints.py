"""The hint is the shot that bots intend. Each reason is checked by shooting with no tremor."""

import pytest

from gamechest import Match
from gamechest._bots.bot import load_kernel
from gamechest._games.tiddlywinks import physics
from gamechest._tables import coach
from tests.support.hints import after, check_reasons, positions, some_moves, under_house_rules


@pytest.fixture(autouse=True)
def _no_tremor(monkeypatch):
    monkeypatch.setattr(physics, "shoot", lambda *shot: physics.fly(*shot[:-1]))


def holds(match, move, code, count=None):
    later = after(match, move)
    landed = [told for told in later.seen(0).events if told["kind"] == "land"][-1]
    return {
        "cup": landed["zone"] == "cup",
        "straight": move.split()[1] == "0",
        "ring": landed["points"] == count,
        "practice": landed["zone"] != "cup",
    }[code]


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(under_house_rules("tiddlywinks", long), plies=60 if long else 6)
    check_reasons("tiddlywinks", holds, some_moves(matches, 6))


@pytest.mark.parametrize("distance", [200, 300, 450])
def test_the_hint_has_no_wobble_and_is_on_course_for_the_cup(distance):
    match = Match("tiddlywinks", options={"distance": distance})
    hints = [coach.hint_job(match.seen(0), load_kernel) for _ in range(10)]
    assert hints == [{"move": "shoot 0 0.53", "reason": {"code": "cup", "facts": {}}}] * 10
    assert after(match, hints[0]["move"]).view(None)["last"]["zone"] == "cup"

"""Each reason against a move is checked by playing the line that it shows."""

from gamechest import Match
from gamechest._core.match import match_of, timeline_of
from gamechest._core.timeline import Timeline
from tests.games.mancala.kit import board
from tests.support.hints import positions, under_house_rules
from tests.support.mistakes import check_reasons


def captured(match):
    """By the last move, with the stone that captures."""
    events = timeline_of(match).frames[-1].events
    return sum(event.facts["stones"] for event in events if event.kind == "capture")


def holds(scene, code, count=None):
    seat, rival, movers = scene.seat, 1 - scene.seat, scene.movers
    claims = {
        "loses_game": lambda: scene.is_won_by(rival),
        "allows_swap": lambda: (movers[-1], scene.moves[-1]) == (rival, "swap"),
        "allows_capture": lambda: movers[-1] == rival and captured(scene.end) - 1 == count > 1,
        "allows_again": lambda: movers[-count:] == [rival] * count and movers.count(rival) > 1,
        "misses_win": lambda: scene.is_won_by(seat),
        "misses_capture": lambda: set(movers) == {seat} and captured(scene.end) == count > 1,
        "misses_again": lambda: scene.end.turn == seat != scene.played.turn,
        "misses_run": lambda: movers == [seat] * count and count > 1,
        "general": lambda: len(scene.moves) == 1,
    }
    return claims[code]()


def at(top, bottom, **stores):
    return match_of(
        Timeline(timeline_of(Match("mancala")).setup, origin=board(top, bottom, **stores))
    )


def test_every_reason_is_true_and_has_its_sentence(long):
    pie = Match("mancala", options={"pie_rule": True, "first": "a"})
    examples = {
        "allows_swap": (pie, "6 swap", "1 9"),
        "loses_game": (at("1 0 0 0 0 0", "1 0 0 0 0 3", a=18, b=25), "1 12", "6"),
        "misses_win": (at("0 0 0 0 5 0", "1 0 0 1 0 0", a=20, b=21), "1 8", "4 8"),
    }
    matches = positions(under_house_rules("mancala", long), [0, 3])
    check_reasons("mancala", holds, examples, matches)

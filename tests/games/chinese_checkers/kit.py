import re

from gamechest import Match, bot
from gamechest._core.match import match_of, timeline_of
from gamechest._core.timeline import Timeline
from gamechest._games.chinese_checkers.rules import Board

GAME = "chinese-checkers"
SHORT_GAME = {"long_jumps": True}


def conserved(rules, state):
    assert [len(holes) for holes in state.marbles] == [10] * rules.players
    assert len(state.taken & set(range(1, 122))) == 10 * rules.players


def make_move(device, move):
    start, end = move.split("-")
    device.tap(start, end)
    if device.page.locator(".tag.stop").count():
        device.tap(end)


def by_ear(listener):
    """Sets up the star that is read out, hears where a good marble can go, and types its move."""
    armies = re.findall(r"(Player 1)? has .*? in holes (.*?)\.", listener.ask("b"))
    mover = [name for name, _ in armies].index("Player 1")
    marbles = (map(int, holes.split(", ")) for _, holes in armies)
    match = position(*marbles, mover=mover, **SHORT_GAME)
    move = bot(GAME, 4, listener.rng.randrange(1000)).choose(match.seen(mover))
    start = move.split("-")[0]
    listener.choose(next(name for name in listener.choices() if name.startswith(f"Hole {start},")))
    listener.hear("^Picked up")
    listener.type_move(move)


def position(*marbles, mover=0, in_round=1, **options):
    """A match with each seat's marbles in these holes. A seat may have fewer than ten."""
    setup = timeline_of(Match(GAME, len(marbles), options)).setup
    return match_of(Timeline(setup, origin=Board(tuple(map(frozenset, marbles)), mover, in_round)))


def any_house_rules(players, rng):
    switches = ("goal_lock", "rest_in_other_points", "long_jumps", "play_on")
    return {name: rng.random() < 0.5 for name in switches} | {
        "spoiling": rng.choice(("filled_goal", "swap", "none")),
        "partners": players in (4, 6) and rng.random() < 0.5,
    }


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def last_events(match):
    return [event.as_json() for event in timeline_of(match).frames[-1].events]

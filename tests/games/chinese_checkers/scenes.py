"""Games played from the start to a moment that a test needs."""

from pathlib import Path

from gamechest import Match, bot
from gamechest._games.chinese_checkers.star import distance
from tests.games.chinese_checkers.kit import GAME


def holes(move):
    return tuple(map(int, move.split("-")))


def stored_game_before(move):
    match = Match.load(Path(__file__).with_name("stored.jsonl"))
    while move in (made for _, made in match.history):
        match.undo()
    return match


def spoiled(level=2, seed=0, kept=121, until=lambda match: False, **options):
    """Seat 1 plays well, except that it never moves one marble."""
    match, player = Match(GAME, 2, options), bot(GAME, level, seed)
    while match.turn is not None and not until(match):
        if match.turn == 0:
            match.play(player.choose(match.seen(0)))
        else:
            others = [move for move in match.moves() if holes(move)[0] != kept]
            match.play(min(others, key=_ground_lost_by_seat_1))
    return match


def _ground_lost_by_seat_1(move):
    start, end = holes(move)
    return distance(end, 1) ** 2 - distance(start, 1) ** 2


def all_but_walled_in():
    """Seat 0 has shuffled at home while two rivals built a wall. `14-15` will close it."""
    walls = {1: {17, 18, 19, 30, 31, 32}, 2: {14, 16, 27, 28, 29}}
    match = Match(GAME, 3)
    while True:
        seat, marbles = match.turn, [set(each) for each in match.view(None)["marbles"]]
        if seat == 0:
            match.play("7-15" if 7 in marbles[0] else "15-7")
        elif seat == 2 and 7 in marbles[0] and all(walls[n] <= marbles[n] for n in walls):
            return match
        else:
            match.play(_toward(walls[seat], marbles[seat], match.moves()))


def _toward(wall, marbles, moves):
    def work_left(move):
        after = marbles ^ set(holes(move))
        gaps = wall - after
        return len(gaps), min((distance(a, b) for a in after - wall for b in gaps), default=0)

    return min((move for move in moves if holes(move)[1] not in (7, 15)), key=work_left)

"""Each level against the one below, from the usual start and from both seats.

The bots choose their own openings, as they do against people, so the games also show their variety.
"""

import statistics
import time
from collections import Counter

import gamechest
from benchmarks.strategy.contest import Contest, Run
from benchmarks.strategy.results import points_of, report, score

_GAMES, _GAMES_BY_RANK = 400, (100, 100, 200)
"""The top three levels think longest, and so play fewer."""
_OPENING = 6
"""The moves that count as the opening."""


def game_between(
    game: str, level: int, seat: int, seed: int, spent: list[float]
) -> gamechest.Match:
    """The higher level has `seat`. The CPU seconds of its moves are added to `spent`."""
    match = gamechest.Match(game, 2, seed=seed)
    higher = gamechest.bot(game, level, 4 * seed + seat)
    lower = gamechest.bot(game, level - 1, 4 * seed + seat + 2)
    while match.turn is not None:
        seen, began = match.seen(match.turn), time.process_time()
        move = (higher if seen.seat == seat else lower).choose(seen)
        if seen.seat == seat and len(seen.moves) > 1:
            spent.append(time.process_time() - began)
        match.play(move)
    return match


def measure(contest: Contest, run: Run) -> None:
    top = gamechest.games()[contest.game].levels
    for level in run.levels or range(1, 4 if run.is_small else top + 1):
        if level > top:
            continue
        games = run.size(dict(enumerate(_GAMES_BY_RANK)).get(top - level, _GAMES), 2)
        points, spent, openings = [], [], Counter()
        for number in range(games):
            match = game_between(contest.game, level, number % 2, run.seed + number // 2, spent)
            points.append(points_of(match, number % 2))
            openings[match.history[:_OPENING]] += 1
        thinks = f"thinks {statistics.fmean(spent):.3f} s, at most {max(spent):.3f} s"
        report(
            f"level {level} against {level - 1}",
            score(points),
            "over 50%" if level == 1 else "60–85%",
            f"{thinks}; {len(openings)} openings, the commonest {max(openings.values())} times",
        )

from itertools import pairwise

import gamechest


def points_at(level):
    match = gamechest.Match("tiddlywinks", options={"rounds": 10}, seed=level)
    bot = gamechest.bot("tiddlywinks", level, seed=level)
    while match.turn is not None:
        match.play(bot.choose(match.seen(match.turn)))
    return sum(match.outcome.scores)


def test_each_level_scores_more_than_the_one_below():
    totals = [points_at(level) for level in range(1, gamechest.games()["tiddlywinks"].levels + 1)]
    assert all(weaker < stronger for weaker, stronger in pairwise(totals))

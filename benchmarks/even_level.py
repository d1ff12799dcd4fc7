"""How well the set-up's level suits a player after twelve games.

A bot of a known level stands in for her. She begins against level 1, changes sides after each game,
and always plays the level on offer. The games are real, and go through a player's own summary.
"""

import argparse
from collections import Counter
from datetime import UTC, datetime
from random import Random

import gamechest
from gamechest._core.game import Game, all_games
from gamechest._lab.stats import share
from gamechest._tables.players import summary as summing
from gamechest._tables.players.summary import Played, Summary
from gamechest._tables.results import Result, SeatResult
from gamechest._tables.roster import Seat

GAMES = 12


def offered_after_games(game: Game, true_level: int, rng: Random) -> int:
    summary, offered = Summary(), 1
    for number in range(GAMES):
        own, match = number % 2, gamechest.Match(game.id, 2, seed=rng.getrandbits(32))
        levels = [true_level if seat == own else offered for seat in range(2)]
        bots = [gamechest.bot(game.id, level, rng.getrandbits(32)) for level in levels]
        while match.turn is not None:
            match.play(bots[match.turn].choose(match.seen(match.turn)))
        seats = [Seat(person=0) if seat == own else Seat(bot=offered) for seat in range(2)]
        seated = tuple(SeatResult(seat, "", hints=0, takebacks=0) for seat in seats)
        result = Result(number, 0, datetime.now(UTC), game.id, match.outcome, seated, counts=True)
        summing.add(summary, Played(result, own, rivals={}, is_from_position=False))
        offered = summary.games[game.id].even_level(game)
    return offered


def main() -> None:
    known = {game.id: game for game in all_games() if game.analyse}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=known, default=list(known))
    parser.add_argument("--levels", nargs="+", type=int, default=[2, 4, 7])
    parser.add_argument("--players", type=int, default=30, help="at each level")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    for game in map(known.get, asked.games):
        for level in asked.levels:
            rng = Random(f"{asked.seed}/{game.id}/{level}")
            offers = Counter(offered_after_games(game, level, rng) for _ in range(asked.players))
            near = sum(offers[each] for each in (level - 1, level, level + 1))
            figures = "{value:.0%} ({low:.0%}–{high:.0%})".format(**share(near, asked.players))
            spread = ", ".join(f"{count} at {each}" for each, count in sorted(offers.items()))
            within = f"{near} of {asked.players} within one, {figures}; target 80%"
            print(f"{game.title}, level {level}: {within}; {spread}", flush=True)


if __name__ == "__main__":
    main()

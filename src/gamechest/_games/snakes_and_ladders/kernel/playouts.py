"""Random games, compiled. It supports the printed boards, played to the first win."""

import numpy as np

from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import Batch, random_below, run_batch, seed_rng
from gamechest._core.bot_interface import Playouts
from gamechest._games.snakes_and_ladders.rules import FACES, GOAL, SnakesAndLadders


def play(rules: SnakesAndLadders, seed: int, games: range, limit: int) -> Playouts | None:
    options, squares = rules.options, range(GOAL)
    if options.layout == "random" or (options.play_on and rules.players > 2):
        return None
    jumps = rules.start().jumps
    # The table of landings comes from the rules, so only the order of turns is written twice.
    landings = np.array(
        [[rules.landing(jumps, square, die) for die in FACES] for square in squares]
    )
    setup = landings, rules.players, rules.home, options.six_again, options.bump
    return run_batch(lambda batch: _play_all(batch, *setup), seed, games, limit, None)


@kernel()
def _play_all(
    batch: Batch, landings: Numbers, players: int, home: int, six_again: bool, bump: bool
) -> None:
    rng, moves, squares = batch.rng, batch.lengths, np.zeros(players, np.int64)
    for game in range(len(moves)):
        seed_rng(rng, batch.seed, batch.games[game])
        squares.fill(home)
        seat = 0
        while moves[game] < batch.max_moves:
            face = random_below(rng, 6)
            moves[game] += 1
            end = landings[squares[seat], face]
            if end == GOAL:
                batch.winners[game] = 1 << seat
                break
            for rival in range(players):
                if bump and squares[rival] == end:
                    squares[rival] = home
            squares[seat] = end
            if face != 5 or not six_again:
                seat = (seat + 1) % players

"""Many games stepped at once, as `_bots/kernel/batch.py` describes."""

import numpy as np

from gamechest._bots.kernel.batch import NO_MOVE, Flags, Floats, Games, add_legal, legal_fields
from gamechest._bots.kernel.intrinsics import lowest_bit
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import add_rewards
from gamechest._games.chinese_checkers import star
from gamechest._games.chinese_checkers.encoding import turned
from gamechest._games.chinese_checkers.kernel.board import (
    LAYERS,
    MAX_MOVES,
    Record,
    by_cell,
    config_of,
)
from gamechest._games.chinese_checkers.kernel.movegen import ends, make_move
from gamechest._games.chinese_checkers.kernel.race import (
    RACE,
    RACING,
    UNWARNED,
    end_turn,
    find_lags,
    numbers_of,
    set_up,
)
from gamechest._games.chinese_checkers.rules import ROUNDS, Board, ChineseCheckers

_GAME = np.dtype([("race", RACE), *legal_fields(MAX_MOVES)])
_HOLES = len(star.HOLES)
_NUMBER = np.array([by_cell(turned(point).values()) for point in range(len(star.POINTS))])
"""By point and cell, the hole's number once that point has been turned to the top."""


def game_of(rules: ChineseCheckers, board: Board) -> Games:
    games = np.zeros(1, _GAME)
    set_up(games["race"][0], config_of(rules), numbers_of(board))
    return games


@kernel(_nrt=False)
def _list_legal(game: Record, config: Record) -> None:
    position, seat, game.count = game.race.position, game.race.mover, 0
    number = _NUMBER[config.points[seat]]
    for layer in range(LAYERS if game.race.places[seat] == RACING else 0):
        marbles = position.marbles[seat, layer]
        while marbles:
            start = 64 * layer + lowest_bit(marbles)
            marbles &= marbles - 1
            for other in range(LAYERS):
                holes = ends(position, config, seat, start, other)
                while holes:
                    end = 64 * other + lowest_bit(holes)
                    holes &= holes - 1
                    add_legal(game, _HOLES * number[start] + number[end], start << 8 | end)


@kernel()
def advance(games: Games, config: Record, moves: Numbers, rewards: Floats, ended: Flags) -> None:
    lags = np.empty(config.players, np.int64)
    for index, game in enumerate(games):
        if moves[index] == NO_MOVE:
            _list_legal(game, config)
            continue
        make_move(game.race.position, config, game.race.mover, moves[index])
        game.count = 0
        while not game.count and not ended[index]:
            ended[index] = end_turn(game.race, config)
            if ended[index]:
                find_lags(game.race, config, lags)
                add_rewards(lags, rewards[index])
            else:
                _list_legal(game, config)


@kernel(_nrt=False)
def observe(games: Games, config: Record, observations: Floats, turns: Numbers) -> None:
    players = config.players
    for index, game in enumerate(games):
        race, seen = game.race, observations[index]
        turns[index], own = race.mover, config.points[race.mover]
        points, warnings = players * _HOLES, players * (_HOLES + 1)
        finished = warnings + players * players
        for place in range(players):
            seat = (race.mover + place) % players
            for layer in range(LAYERS):
                marbles = race.position.marbles[seat, layer]
                while marbles:
                    seen[_HOLES * place + _NUMBER[own, 64 * layer + lowest_bit(marbles)]] = 1
                    marbles &= marbles - 1
            seen[points + place] = (config.points[seat] - own) % len(_NUMBER)
            if race.places[seat] != RACING:
                seen[finished + place] = 1 + race.places[seat]
            elif race.warned[seat]:
                for other in range(players):
                    left = race.notices[seat, (race.mover + other) % players]
                    seen[warnings + players * other + place] = left - UNWARNED
        seen[-2], seen[-1] = ROUNDS - race.round, 1

"""Compiled random games under the full rules: passes, warnings, partners and the round limit."""

import numpy as np

from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._bots.kernel.playouts import Batch, run_batch, seed_rng
from gamechest._core.bot_interface import Playouts
from gamechest._games.chinese_checkers import star
from gamechest._games.chinese_checkers.kernel.board import (
    CELLS,
    LAYERS,
    POSITION,
    SEATS,
    Record,
    by_cell,
    config_of,
    position_of,
)
from gamechest._games.chinese_checkers.kernel.movegen import goal_counts, make_move
from gamechest._games.chinese_checkers.kernel.random_move import SCRATCH, random_move
from gamechest._games.chinese_checkers.rules import (
    FEWEST_IN_A_FILLED_GOAL,
    MARBLES,
    ROUNDS,
    TURNS_TO_MOVE_OUT,
    Board,
    ChineseCheckers,
)

_RACING = SEATS
_UNWARNED = -1

_GAME = np.dtype(
    [
        ("position", POSITION),
        ("mover", np.int64),
        ("round", np.int64),
        ("places", np.int64, SEATS),  # from 0 in order of finishing, or _RACING
        ("finishers", np.int64),
        ("notices", np.int64, (SEATS, SEATS)),  # the turns left, by blocked seat and blocker
        ("warned", np.int64, SEATS),  # whether there are any, by blocked seat
    ]
)


def play(
    rules: ChineseCheckers,
    seed: int,
    games: range,
    limit: int,
    trail: Numbers | None = None,
    start: Board | None = None,
) -> Playouts:
    board, config = start or rules.start(), config_of(rules)
    boards, scratch = np.zeros(2, _GAME), np.zeros(1, SCRATCH)[0]
    first = boards[0]
    first["position"] = position_of(board)
    first["mover"], first["round"] = board.mover, board.round
    first["places"], first["finishers"] = _RACING, len(board.finished)
    first["places"][list(board.finished)] = range(len(board.finished))
    for seat, blocked, turns in board.notices:
        if not first["warned"][blocked]:
            first["warned"][blocked], first["notices"][blocked] = True, _UNWARNED
        first["notices"][blocked, seat] = turns
    steps = np.array([by_cell(star.steps_to_goal(point).values()) for point in rules.points])
    return run_batch(
        lambda batch: _play_all(batch, boards, config, scratch, steps), seed, games, limit, trail
    )


@kernel(_nrt=False)
def _is_waited_out(game: Record, config: Record, blocked: int) -> bool:
    """Issue or count down the warnings over a full goal. True once all have run out."""
    is_out = True
    for seat in range(config.players):
        if not game.warned[blocked]:
            blockers = 0
            for layer in range(LAYERS):
                blockers |= game.position.marbles[seat, layer] & config.goals[blocked, layer]
            is_blocker = seat != blocked and blockers != 0
            game.notices[blocked, seat] = TURNS_TO_MOVE_OUT if is_blocker else _UNWARNED
        elif seat == game.mover and game.notices[blocked, seat] > 0:
            game.notices[blocked, seat] -= 1
        is_out &= game.notices[blocked, seat] <= 0
    game.warned[blocked] = True
    return is_out


@kernel(_nrt=False, forceinline=True)
def _end_turn(game: Record, config: Record) -> bool:
    """Close the mover's turn, and say whether the game is over."""
    racer = game.mover
    for _ in range(config.players):
        if game.places[racer] == _RACING:
            home, gaps = goal_counts(game.position, config, racer)
            is_filled = config.counts_filled_goals and not gaps and home >= FEWEST_IN_A_FILLED_GOAL
            if home == MARBLES or (is_filled and _is_waited_out(game, config, racer)):
                game.places[racer] = game.finishers
                game.finishers += 1
            elif not is_filled:
                game.warned[racer] = False
        racer = racer + 1 if racer + 1 < config.players else 0
    if game.finishers:
        sides = racing = 0
        for seat in range(config.players):
            partner = config.partners[seat]
            if seat <= partner:
                sides += 1
                racing += max(game.places[seat], game.places[partner]) == _RACING
        if racing < (2 if config.play_on else sides):
            return True
    game.mover += 1
    if game.mover == config.players:
        game.mover, game.round = 0, game.round + 1
    return bool(game.round > ROUNDS)


@kernel(_nrt=False)
def _winners(game: Record, config: Record, steps: Numbers) -> int:
    """The side that finished first, or else those with the fewest `steps` to their goals' tips."""
    winners, least = 0, 1 << 30
    for seat in range(config.players):
        partner = config.partners[seat]
        lag = max(game.places[seat], game.places[partner])
        if lag == _RACING:
            for cell in range(CELLS):
                for each in (seat, partner):
                    is_there = game.position.marbles[each, cell >> 6] >> (cell & 63) & 1
                    lag += is_there * steps[each, cell]
        if lag < least:
            winners, least = 0, lag
        if lag == least:
            winners |= 1 << seat
    return winners


@kernel(_nrt=False)
def _play_all(
    batch: Batch, boards: Record, config: Record, scratch: Record, steps: Numbers
) -> None:
    """Each game is played in the second of `boards`, from a copy of the first."""
    rng, lengths, trail = batch.rng, batch.lengths, batch.trail
    for index in range(len(batch.games)):
        seed_rng(rng, batch.seed, batch.games[index])
        boards[1] = boards[0]
        game = boards[1]
        while True:
            seat = game.mover
            is_racing = game.places[seat] == _RACING
            move = random_move(game.position, config, scratch, seat, rng) if is_racing else 0
            if move:
                if lengths[index] >= batch.max_moves:
                    break
                make_move(game.position, config, seat, move)
                if lengths[index] < len(trail):
                    trail[lengths[index]] = move
                lengths[index] += 1
            if _end_turn(game, config):
                batch.winners[index] = _winners(game, config, steps)
                break

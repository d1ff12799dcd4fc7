"""A whole game in a kernel: passes, warnings, partners, the round limit and the ranks."""

from itertools import chain

import numpy as np

from gamechest._bots.kernel.intrinsics import lowest_bit
from gamechest._bots.kernel.jit import Numbers, kernel
from gamechest._games.chinese_checkers import star
from gamechest._games.chinese_checkers.kernel.board import (
    CELL_OF,
    LAYERS,
    POSITION,
    SEATS,
    Record,
    layers,
)
from gamechest._games.chinese_checkers.kernel.movegen import goal_counts, toggle
from gamechest._games.chinese_checkers.rules import (
    FEWEST_IN_A_FILLED_GOAL,
    MARBLES,
    ROUNDS,
    TURNS_TO_MOVE_OUT,
    Board,
)

RACING = SEATS
UNWARNED = -1

RACE = np.dtype(
    [
        ("position", POSITION),
        ("mover", np.int64),
        ("round", np.int64),
        ("places", np.int64, SEATS),  # from 0 in order of finishing, or RACING
        ("finishers", np.int64),
        ("notices", np.int64, (SEATS, SEATS)),  # the turns left, by blocked seat and blocker
        ("warned", np.int64, SEATS),  # whether there are any, by blocked seat
    ]
)
_CELLS = np.array([0, *(CELL_OF[hole] for hole in sorted(star.HOLES))])
_EVERY_HOLE = np.array(layers(star.HOLES))


def numbers_of(board: Board) -> Numbers:
    """A board in a form that is quick to make, and that `set_up` reads."""
    counts = board.mover, board.round, len(board.finished), *map(len, board.marbles)
    return np.fromiter(chain(counts, *board.marbles, board.finished, *board.notices), np.int64)


@kernel(_nrt=False)
def set_up(game: Record, config: Record, numbers: Numbers) -> None:
    """Fills in a record of zeros."""
    game.mover, game.round, game.finishers = numbers[0], numbers[1], numbers[2]
    for layer in range(LAYERS):
        game.position.empty[layer] = _EVERY_HOLE[layer]
    read = 3 + config.players
    for seat in range(config.players):
        for _ in range(numbers[3 + seat]):
            toggle(game.position, seat, _CELLS[numbers[read]])
            read += 1
    for seat in range(SEATS):
        game.places[seat] = RACING
        for blocker in range(SEATS):
            game.notices[seat, blocker] = UNWARNED
    rest = numbers[read:]
    for place in range(game.finishers):
        game.places[rest[place]] = place
    for at in range(game.finishers, len(rest), 3):
        seat, blocked, turns = rest[at], rest[at + 1], rest[at + 2]
        game.warned[blocked], game.notices[blocked, seat] = True, turns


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
            game.notices[blocked, seat] = TURNS_TO_MOVE_OUT if is_blocker else UNWARNED
        elif seat == game.mover and game.notices[blocked, seat] > 0:
            game.notices[blocked, seat] -= 1
        is_out &= game.notices[blocked, seat] <= 0
    game.warned[blocked] = True
    return is_out


@kernel(_nrt=False, forceinline=True)
def end_turn(game: Record, config: Record) -> bool:
    """Close the mover's turn, and say whether the game is over."""
    racer = game.mover
    for _ in range(config.players):
        if game.places[racer] == RACING:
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
                racing += max(game.places[seat], game.places[partner]) == RACING
        if racing < (2 if config.play_on else sides):
            return True
    game.mover += 1
    if game.mover == config.players:
        game.mover, game.round = 0, game.round + 1
    return bool(game.round > ROUNDS)


@kernel(_nrt=False)
def find_lags(game: Record, config: Record, lags: Numbers) -> None:
    """What ranks the seats: a side's place if it has finished, or else its steps to go."""
    for seat in range(config.players):
        partner = config.partners[seat]
        lags[seat] = max(game.places[seat], game.places[partner])
        if lags[seat] != RACING:
            continue
        for each in (seat, partner):
            for layer in range(LAYERS):
                marbles = game.position.marbles[each, layer]
                while marbles:
                    lags[seat] += config.steps[each, 64 * layer + lowest_bit(marbles)]
                    marbles &= marbles - 1

"""Perfect defence for up to two Red kings against up to three Black, by retrograde analysis."""

from functools import cache
from itertools import combinations

import numpy as np

from gamechest import Match
from gamechest._bots.kernel.intrinsics import lowest_bit
from gamechest._bots.kernel.jit import kernel
from gamechest._games.checkers.board import SQUARES
from gamechest._games.checkers.kernel.movegen import (
    FORCED,
    MAX_MOVES,
    bits,
    jumpers,
    list_jumps,
    list_steps,
    make_move,
    sides_of,
)
from gamechest._games.checkers.notation import read_fen

NO_WIN = 255
DEFENCES = {"one double corner": (1, 5), "both double corners": (5, 28), "anywhere": None}


def _sets(most):
    return [bits(each) for size in range(most + 1) for each in combinations(SQUARES, size)]


@kernel(_nrt=False, forceinline=True)
def _index(indices, pieces):
    first, pieces = min(lowest_bit(pieces), 35), pieces & pieces - 1
    second, pieces = min(lowest_bit(pieces), 35), pieces & pieces - 1
    return indices[first, second, min(lowest_bit(pieces), 35)]


@kernel(_nrt=False)
def _is_won_in(plies, black, red, seat, table, indices, moves):
    """Whether some move of Black's, or every move of Red's, leads to a win in fewer plies."""
    mine, theirs, kings = red if seat else black, black if seat else red, black | red
    if jumpers(mine, theirs, kings, seat, FORCED):
        count = list_jumps(mine, theirs, kings, seat, FORCED, moves, 0)
    else:
        count = list_steps(mine, theirs, kings, seat, FORCED, moves, 0)
    for at in range(count):
        waiting, moved = make_move(mine, theirs, kings, seat, 0, moves[at], 0, FORCED)[:2]
        black, red = (waiting, moved) if seat else (moved, waiting)
        if (table[1 - seat, _index(indices, black), _index(indices, red)] < plies) != seat:
            return not seat
    return seat == 1


@kernel()
def _solve(blacks, reds, table, indices, moves):
    plies, found = 0, 1
    while found:
        seat, found = 1 - plies % 2, 0
        for row in range(1, len(blacks)):
            for column in range(len(reds)):
                black, red = blacks[row], reds[column]
                is_open = table[seat, row, column] == NO_WIN and not black & red
                if is_open and _is_won_in(plies, black, red, seat, table, indices, moves):
                    table[seat, row, column] = plies
                    found += 1
        plies += 1


@cache
def _solved():
    blacks, reds, indices = _sets(3), _sets(2), np.zeros((36, 36, 36), np.int16)
    for index, pieces in enumerate(blacks):
        indices[(*(bit for bit in range(35) if pieces >> bit & 1), 35, 35, 35)[:3]] = index
    table = np.full((2, len(blacks), len(reds)), NO_WIN, np.uint8)
    _solve(np.array(blacks), np.array(reds), table, indices, np.zeros(MAX_MOVES, np.int64))
    return table, {pieces: index for index, pieces in enumerate(blacks)}


def plies_to_win(position):
    """How long Black needs against the longest defence, or `NO_WIN`."""
    (table, indices), (board, seat) = _solved(), read_fen(position)
    black, red, _ = sides_of(board, 0)
    return int(table[seat, indices[black], indices[red]])


def defend(match, rng):
    """Red's move: one that draws by rule or escapes if there is any, or else the slowest loss."""

    def resistance(move):
        after = match.copy()
        after.play(move)
        is_saved = after.outcome and after.outcome.ranks[1] == 1
        return NO_WIN + 1 if is_saved else plies_to_win(after.position), rng.random()

    return max(match.moves(), key=resistance)


def won_position(rng, red, longest=NO_WIN - 1):
    """Three kings anywhere against two on `red`, or anywhere: a long win for Black, to move."""
    while True:
        defenders = red or rng.sample(SQUARES, 2)
        attackers = rng.sample([square for square in SQUARES if square not in defenders], 3)
        position = "B:WK{},K{}:BK{},K{},K{}".format(*defenders, *attackers)
        if 20 < plies_to_win(position) <= longest:
            return position


def played_out(position, attacker, rng):
    match = Match("checkers", position=position)
    while match.turn is not None:
        match.play(defend(match, rng) if match.turn else attacker.choose(match.seen(0)))
    return match

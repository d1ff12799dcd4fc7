"""Compiled alpha-beta for two racers. A line is worth the mover's gains less the rival's."""

import numpy as np
from numba import from_dtype, int64

from gamechest._bots.compiled import alarm, kernel
from gamechest._games.chinese_checkers.bitboards import (
    HOUSE,
    MOST_MOVES,
    POSITION,
    Numbers,
    Record,
)
from gamechest._games.chinese_checkers.gains import STEP, WIN, bring_best, list_moves
from gamechest._games.chinese_checkers.kernel import make

_DEEPEST = 16
_INFINITY = 100 * WIN
_LEAST_GAIN = -STEP // 2  # sideways moves are tried, retreats only at the root
_UNREDUCED = 3
_EXACT, _AT_LEAST, _AT_MOST = range(3)
_TURN_KEY = 0x2545F4914F6CDD1D

_MIND = np.dtype(
    [("stop", np.int64, 1), ("nodes", np.int64), ("moves", np.int64, (_DEEPEST + 1, MOST_MOVES))]
)
_ENTRY = np.dtype(
    [
        ("key", np.int64),
        ("worth", np.int32),
        ("move", np.uint16),
        ("depth", np.int8),
        ("bound", np.int8),
    ]
)
_RECORDS = [from_dtype(each) for each in (POSITION, HOUSE, _MIND)]


@kernel(int64(*_RECORDS, from_dtype(_ENTRY)[::1], int64[:, ::1], *[int64] * 5), _nrt=False)
def _search(
    position: Record,
    house: Record,
    mind: Record,
    table: Record,
    costs: Numbers,
    seat: int,
    rival: int,
    depth: int,
    alpha: int,
    beta: int,
) -> int:
    """What `seat` is still to gain on its rival. That is the same however the position arose."""
    mind.nodes -= 1
    if mind.nodes < 0:
        mind.stop[0] = 1
    if depth == 0 or mind.stop[0]:
        return 0
    key = position.key ^ _TURN_KEY * seat
    entry, remembered = table[key & len(table) - 1], 0
    if depth > 1 and entry.key == key:
        remembered = entry.move
        is_settled = entry.bound == _EXACT or (
            entry.worth >= beta if entry.bound == _AT_LEAST else entry.worth <= alpha
        )
        if entry.depth >= depth and is_settled:
            return int(entry.worth)
    moves = mind.moves[depth]
    count = list_moves(position, house, costs, seat, _LEAST_GAIN, moves)
    if count == 0:
        return -_search(position, house, mind, table, costs, rival, seat, depth - 1, -beta, -alpha)
    top = bring_best(moves, 0, count) >> 16
    if top > WIN // 2:
        return WIN + 10 * STEP * depth
    if depth == 1:
        return top
    for index in range(1, count):
        if moves[index] & 0xFFFF == remembered:
            moves[0], moves[index] = moves[index], moves[0]
    best, best_move, floor = -_INFINITY, 0, alpha
    for index in range(count):
        move = bring_best(moves, index, count) if index else moves[0]
        gain = move >> 16
        if depth == 2 and index and gain - _LEAST_GAIN <= floor:
            best = max(best, gain - _LEAST_GAIN)
            break
        make(position, house, seat, move)
        # A late move is first tried a round shallower, and any but the first with a null window.
        reach = depth - 3 if index >= _UNREDUCED and depth >= 5 else depth - 1
        ceiling = floor + 1 if index else beta
        while True:
            worth = gain - _search(
                position,
                house,
                mind,
                table,
                costs,
                rival,
                seat,
                reach,
                gain - ceiling,
                gain - floor,
            )
            if worth > floor and reach < depth - 1:
                reach = depth - 1
            elif ceiling <= worth < beta:
                ceiling = beta
            else:
                break
        make(position, house, seat, move)
        if mind.stop[0]:
            return 0
        if worth > best:
            best, best_move, floor = worth, move & 0xFFFF, max(floor, worth)
            if best >= beta:
                break
    entry.key, entry.worth, entry.move, entry.depth = key, best, best_move, depth
    entry.bound = _AT_LEAST if best >= beta else _AT_MOST if best <= alpha else _EXACT
    return best


def best_move(
    position: Record,
    house: Record,
    costs: Numbers,
    seats: tuple[int, int],
    openings: list[int],
    nodes: int,
    deadline: float | None,
) -> int:
    """The best of the first seat's `openings`, searched ever deeper until the nodes run out."""
    seat, rival = seats
    mind, table = np.zeros(1, _MIND)[0], np.zeros(1 << min(18, nodes.bit_length()), _ENTRY)
    mind["nodes"], order, stop = nodes, sorted(openings, reverse=True), mind["stop"]
    if order[0] >> 16 > WIN // 2:
        return order[0]
    with alarm(stop, deadline):
        for depth in range(1, _DEEPEST):
            floor = -_INFINITY
            # The best so far is searched first, so one that beats it can be trusted in mid-round.
            for move in tuple(order):
                gain = move >> 16
                make(position, house, seat, move)
                worth = gain - _search(
                    position,
                    house,
                    mind,
                    table,
                    costs,
                    rival,
                    seat,
                    depth,
                    -_INFINITY,
                    gain - floor,
                )
                make(position, house, seat, move)
                if stop[0]:
                    return order[0]
                if worth > floor:
                    floor = worth
                    order.remove(move)
                    order.insert(0, move)
    return order[0]

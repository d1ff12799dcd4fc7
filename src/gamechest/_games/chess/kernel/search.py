"""Principal variation search. Worths are in hundredths of a pawn, to whoever is to move."""

import math

import numba
import numpy as np

from gamechest._bots.compiled import kernel
from gamechest._games.chess.kernel.bits import but_lowest, inner
from gamechest._games.chess.kernel.board import Board, after, checkers, is_dead, key_of, passed
from gamechest._games.chess.kernel.judgement import judge
from gamechest._games.chess.kernel.mind import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    MATE,
    MATING,
    MIND,
    Mind,
    has_recurred,
    is_spent,
    recall,
    remember,
)
from gamechest._games.chess.kernel.moves import legal_moves
from gamechest._games.chess.kernel.ordering import (
    KILLER,
    MOST_HISTORY,
    credit,
    loses_more_than,
    next_move,
    prize,
    rate_moves,
)

_WHOLE = numba.int64
_SIGNATURE = _WHOLE(numba.from_dtype(MIND), numba.typeof(Board._make([0] * 10)), *[_WHOLE] * 4)
_HOPE = 170
"""A capture that leaves a side further than this from its best line is not followed up."""
_LATENESS = np.array([round(10.5 * math.log(max(number, 1))) for number in range(64)])
"""A late move's search is shortened by about half the product of two logarithms."""


@inner
def _is_hopeless(
    board: Board, move: int, depth: int, tried: int, gap: int, is_rising: bool
) -> bool:
    """Near the horizon: late, too far behind by `gap` to catch up, or giving a piece away."""
    if prize(board, move):
        limit = 100 * depth
    elif tried > (4 + depth * depth) >> (not is_rising) or gap > 90 + 90 * depth:
        return True
    else:
        limit = 25 * depth * depth
    return loses_more_than(board, move, limit)


@inner
def _reduction(depth: int, tried: int, urgency: int, trust: int) -> int:
    """How much less deep to look at a late move. Each point of `trust` takes a move off that,
    and so does being a killer, a sacrifice, or a move with a good history."""
    plies: int = (_LATENESS[min(depth, 63)] * _LATENESS[min(tried, 63)] + 360) >> 8
    plies -= trust + (1 if abs(urgency) >= KILLER else (urgency + MOST_HISTORY // 4) >> 13)
    return max(0, min(plies, depth - 2))


@inner
def _misjudged(worth: int, error: int) -> int:
    """No error may put a slow mate before a quick one."""
    return worth + error if abs(worth) < MATING else worth


@kernel(_SIGNATURE, _nrt=False)
def search(mind: Mind, board: Board, ply: int, depth: int, alpha: int, beta: int) -> int:
    """Exact between `alpha` and `beta`, a bound outside, and nothing once the mind is stopped.

    From depth 0 on only captures and answers to check are followed. At ply 0 the best move goes
    into the mind as soon as it is found.
    """
    if is_spent(mind):
        return 0
    key, is_check, is_main_line = key_of(board), checkers(board) != 0, beta - alpha > 1
    if (has_recurred(mind, key, ply, board.quiet) or is_dead(board)) and ply:
        return 0
    alpha, beta = max(alpha, ply - MATE), min(beta, MATE - ply - 1)
    if alpha >= beta:
        return alpha
    depth = max(depth, 0)
    best_move, known_depth, bound, known = recall(mind, key, ply)
    is_settled = bound & (AT_LEAST if known >= beta else AT_MOST) and known_depth >= depth
    # The table knows nothing of the count of quiet moves, so it is not believed near its end.
    if is_settled and ply and not is_main_line and board.quiet + 10 < mind.most_quiet:
        return known

    standing = -MATE if is_check else judge(board)
    mind.judged[ply] = standing
    is_rising = ply < 2 or standing > mind.judged[ply - 2]
    has_pieces = board.own & ~(board.pawns | board.kings) != 0
    is_last = ply >= mind.horizon or board.quiet >= mind.most_quiet
    # Listing every move is what shows up a stalemate, so it is done wherever one is likely.
    is_thorough = depth > 0 or is_check or is_last or ply == 1 or but_lowest(board.own) == 0
    is_resting = depth == 0 and not is_check
    if standing >= beta and not is_thorough:
        return standing

    if depth and ply > 1 and standing >= beta > -MATING and not (is_main_line or is_last):
        if depth <= 6 and standing - 85 * (depth - is_rising) - 20 >= beta:
            return standing
        if depth >= 2 and has_pieces and mind.line[ply]:
            mind.line[ply + 1] = 0
            less = 3 + (depth >> 2)
            worth = -search(mind, passed(board), ply + 1, depth - less, -beta, 1 - beta)
            if worth >= beta:
                return worth if worth < MATING else beta

    wanted = -1 if is_thorough else board.rival
    found = legal_moves(board, mind.moves[ply], mind.least_promotion, wanted)
    if found == 0 and is_thorough:
        return ply - MATE if is_check else 0
    if is_last:
        return 0 if board.quiet >= mind.most_quiet else judge(board)
    if depth >= 4 and best_move == 0:
        depth -= 1
    rate_moves(mind, board, ply, found, best_move)
    mind.killers[ply + 1, 0] = mind.killers[ply + 1, 1] = 0

    best, bound, tried = standing if is_resting else -MATE, AT_MOST, 0
    alpha = max(alpha, best)
    while tried < found and alpha < beta:
        move, urgency = next_move(mind, ply, tried, found)
        tried += 1
        won = prize(board, move)
        if depth == 0 and best > -MATING:
            if won == 0 or urgency < 0:
                continue
            if is_resting and standing + won + _HOPE <= alpha:
                best = max(best, standing + won + _HOPE)
                continue
        child = after(board, move)
        gives_check = checkers(child) != 0
        may_prune = 0 < depth <= 6 and ply and has_pieces and best > -MATING and alpha < MATING
        if (
            may_prune
            and not (is_check or gives_check)
            and _is_hopeless(board, move, depth, tried, alpha - standing, is_rising)
        ):
            continue

        is_extended = gives_check and depth > 0 and not loses_more_than(board, move, 0)
        deeper, less = depth - 1 + is_extended, 0
        if depth >= 3 and tried > 2 and (won == 0 or urgency < 0) and not (is_check or gives_check):
            less = _reduction(depth, tried, urgency, is_main_line + is_rising)
        error = 0 if ply else mind.errors[move & 4095]
        ceiling = beta if tried == 1 or depth == 0 else alpha + 1
        mind.line[ply + 1] = move
        while True:
            low, high = -_misjudged(ceiling, -error), -_misjudged(alpha, -error)
            worth = _misjudged(-search(mind, child, ply + 1, deeper - less, low, high), error)
            if worth > alpha and less:
                less = 0
            elif alpha < worth < beta and ceiling < beta:
                ceiling = beta
            else:
                break
        if mind.is_stopped:
            return 0

        best = max(best, worth)
        if worth > alpha:
            alpha, best_move, bound = worth, move, EXACT
            if ply == 0:
                mind.best_move, mind.best_worth = move, worth
            if worth >= beta and won == 0 and depth:
                credit(mind, board, ply, depth, tried)
    remember(mind, key, ply, best_move, depth, AT_LEAST if best >= beta else bound, best)
    return best


@kernel(_WHOLE(_SIGNATURE.args[1]))
def key_for(board: Board) -> int:
    return key_of(board)

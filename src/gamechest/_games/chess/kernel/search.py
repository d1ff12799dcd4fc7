"""Principal variation search. Scores are in centipawns, for the side to move."""

import math

import numpy as np

from gamechest._bots.kernel.jit import kernel
from gamechest._games.chess.kernel.bitboard import inline
from gamechest._games.chess.kernel.board import (
    Board,
    checkers,
    hash_key,
    is_dead,
    make_move,
    null_move,
)
from gamechest._games.chess.kernel.movepick import (
    KILLER,
    arrival_of,
    drop_quiet_moves,
    is_overlooked,
    list_moves,
    next_move,
    update_history,
)
from gamechest._games.chess.kernel.quiescence import INT, NODE, quiesce
from gamechest._games.chess.kernel.search_state import (
    EXACT,
    LOWER,
    MATE,
    MATE_BOUND,
    MAX_PLY,
    UPPER,
    SearchState,
    is_repetition,
    should_stop,
    tt_prefetch,
    tt_probe,
    tt_store,
)
from gamechest._games.chess.kernel.see import is_tactical, see_loses
from gamechest._games.chess.kernel.static_eval import (
    corrected,
    estimate_of,
    raw_eval,
    update_correction,
)

_LMR_LOG = np.array([round(21 * math.log(max(number, 1))) for number in range(64)])
_WINDOW = 14
"""The aspiration window's first half-width, around the previous depth's score."""


@inline
def _late_move_reduction(depth: int, searched: int, priority: int) -> int:
    """In 1024ths of a ply: less for a killer, a capture, or a quiet move with a good history."""
    plain: int = _LMR_LOG[min(depth, 63)] * _LMR_LOG[min(searched + 1, 63)] + 950
    return plain - (1024 if abs(priority) >= KILLER else priority >> 3)


@inline
def _with_noise(score: int, noise: int) -> int:
    """A root score with the level's noise. Mates get none, so that the quickest is preferred."""
    return score + noise if abs(score) < MATE_BOUND else score


@kernel(INT(*NODE, *[INT] * 5), _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
def search(
    ss: SearchState, board: Board, ply: int, depth: int, alpha: int, beta: int, is_cut: int
) -> int:
    """Exact between `alpha` and `beta`, a bound outside, and meaningless once stopped.

    `is_cut` says that a cutoff is expected. At ply 0 the best move is written to `ss` as soon as it
    is found.
    """
    key, is_pv = hash_key(board), beta - alpha > 1
    if (is_repetition(ss, key, ply, board.rule50) or is_dead(board)) and ply:
        return 0
    if board.rule50 >= ss.max_rule50 and ply:
        return ply - MATE if checkers(board) and not list_moves(ss, board, ply, 0) else 0
    if depth <= 0 or ply >= MAX_PLY:
        return quiesce(ss, board, key, ply, alpha, beta)
    if should_stop(ss):
        return 0
    alpha, beta = max(alpha, ply - MATE), min(beta, MATE - ply - 1)
    if alpha >= beta:
        return alpha

    tt_move, tt_depth, tt_bound, tt_score, raw = tt_probe(ss, key, ply)
    excluded, is_check = ss.excluded[ply], checkers(board) != 0
    is_cutoff = tt_bound & (LOWER if tt_score >= beta else UPPER) and tt_depth >= depth
    # Table entries ignore the fifty-move count, so they are not trusted near its limit.
    if is_cutoff and not (is_pv or excluded) and board.rule50 + 10 < ss.max_rule50:
        if tt_move and tt_score >= beta and not is_tactical(board, tt_move):
            update_history(ss, board, ply, depth, tt_move, 0)
        return tt_score
    tt_move = excluded or (tt_move if ply else ss.best_move)

    static = estimate = -MATE
    if not is_check:
        raw = raw if tt_bound else raw_eval(ss, board)
        static = corrected(ss, board, raw)
        estimate = estimate_of(static, tt_bound, tt_score)
        # A move that was much reduced, and yet has improved its maker's position, gets a ply back.
        if ss.reductions[ply] >= 2 and not excluded and -static > ss.static_evals[ply - 1] > -MATE:
            depth += 1
    ss.static_evals[ply], ss.killers[ply + 1], ss.reductions[ply + 1] = static, 0, 0
    improving = not is_check and (ply < 2 or static > ss.static_evals[ply - 2])
    has_pieces = board.us & ~(board.pawns | board.kings) != 0

    if ply > 1 and not (is_pv or is_check or excluded) and abs(beta) < MATE_BOUND:
        # Reverse futility pruning, then null move pruning.
        if depth <= 8 and estimate - 110 * (depth - improving) - 30 >= beta:
            return (estimate + beta) >> 1
        if depth >= 3 and estimate >= beta and has_pieces and ss.arrivals[ply + 1]:
            ss.arrivals[ply + 2] = 0
            rest = depth - 4 - depth // 4 - min((estimate - beta) // 160, 3)
            score = -search(ss, null_move(board), ply + 1, rest, -beta, 1 - beta, 1 - is_cut)
            if score >= beta:
                return score if score < MATE_BOUND else beta
    if depth >= 4 and tt_move == 0:
        depth -= 1

    # Singular extension: the table's move is searched deeper if no other comes near it.
    extension = 0
    is_trusted = tt_bound & LOWER and tt_depth >= depth - 3 and abs(tt_score) < MATE_BOUND
    if depth >= 5 and is_trusted and tt_move and not excluded and 0 < ply < 2 * ss.root_depth:
        bar, ss.excluded[ply] = tt_score - 2 * depth, tt_move
        score = search(ss, board, ply, (depth - 1) >> 1, bar - 1, bar, is_cut)
        ss.excluded[ply] = 0
        if score < bar:
            extension = 1 + (not is_pv and score < bar - 25)
        elif bar >= beta:
            return bar
        elif tt_score >= beta or is_cut:
            extension = -1

    # The table's move often settles the node, so the rest are listed only after it.
    best, best_move, bound, is_listed, is_thinned = -MATE, 0, UPPER, False, False
    tried, found, searched = 0, int(tt_move != 0), 0
    while alpha < beta:
        if tried == found and not is_listed:
            found, is_listed = list_moves(ss, board, ply, tt_move), True
        if tried == found:
            break
        move, priority = next_move(ss, ply, tried, found) if is_listed else (tt_move, KILLER)
        tried += 1
        may_miss = is_listed and not is_check
        if move == excluded or (may_miss and is_overlooked(ss, board, ply, move)):
            continue
        is_quiet, reduction = (
            not is_tactical(board, move),
            _late_move_reduction(depth, searched, priority),
        )
        may_prune = ply and has_pieces and best > -MATE_BOUND and alpha < MATE_BOUND
        child = make_move(board, move)
        gives_check = checkers(child) != 0
        if may_prune and gives_check:
            # Few checks are pruned, or sacrifices against the king would go unseen.
            if depth <= 3 and see_loses(board, move, 140 * depth):
                continue
        elif may_prune:
            is_late = tried > (6 + 3 * depth * depth // 2) >> (not improving) and ply > 1
            rest = max(depth - (reduction >> 10), 0)
            is_futile = static + 90 + 80 * rest <= alpha or priority < -4000 * depth
            if is_quiet and (is_late or (depth <= 8 and is_futile and not is_check)):
                if not is_thinned and priority < KILLER:
                    found, is_thinned = drop_quiet_moves(ss, board, ply, tried, found), True
                continue
            limit = 22 * rest * rest + 20 if is_quiet else 90 * depth
            if depth <= 8 and see_loses(board, move, limit):
                continue
        tt_prefetch(ss, hash_key(child))

        new_depth = depth - 1 + (extension if move == tt_move else 0)
        if gives_check and new_depth < depth and not see_loses(board, move, 0):
            new_depth += 1
        if depth >= 2 and searched > is_pv and (is_quiet or priority < 0):
            reduction = (reduction >> 10) + is_cut + (not improving) - is_pv - gives_check
            reduction = max(0, min(reduction, new_depth - 1))
        else:
            reduction = 0
        noise = 0 if ply else ss.noise[move & 4095]
        ceiling = alpha + 1 if searched else beta
        ss.arrivals[ply + 2] = arrival_of(board, move)
        while True:
            low, high = -_with_noise(ceiling, -noise), -_with_noise(alpha, -noise)
            expects_cut = int(high - low == 1 and (reduction > 0 or not is_cut))
            ss.reductions[ply + 1] = reduction
            score = -search(ss, child, ply + 1, new_depth - reduction, low, high, expects_cut)
            score = _with_noise(score, noise)
            if score > alpha and reduction:
                new_depth += (score > best + 40 + 4 * depth) - (score < best + 8)
                reduction = 0
            elif alpha < score < beta and ceiling < beta:
                ceiling = beta
            else:
                break
        if ss.is_stopped:
            return 0

        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, LOWER if score >= beta else EXACT
            if ply == 0:
                ss.best_move, ss.best_score = move, score
            if score >= beta:
                update_history(ss, board, ply, depth, move, min(searched, 31))
        ss.searched[ply, min(searched, 31)] = move
        searched += 1

    if excluded:
        return best if searched else alpha
    if found == 0:
        return ply - MATE if is_check else 0
    if not searched:  # every move was overlooked
        return static
    is_telling = bound & (LOWER if best > static else UPPER) and abs(best) < MATE_BOUND
    if is_telling and not is_check and not (best_move and is_tactical(board, best_move)):
        update_correction(ss, board, depth, best - static)
    tt_store(ss, key, ply, best_move or tt_move, depth, bound, best, raw)
    return best


@inline
def _first_noticed(ss: SearchState, board: Board) -> int:
    """The move to start from. A level that has overlooked every one looks afresh."""
    while True:
        found = list_moves(ss, board, 0, 0)
        for tried in range(found):
            move = next_move(ss, 0, tried, found)[0]
            if checkers(board) or not is_overlooked(ss, board, 0, move):
                return move
        ss.salt += 1


@kernel(INT(*NODE, INT), _nrt=False)
def deepen(ss: SearchState, board: Board, last_depth: int) -> int:
    """Iterative deepening from `root_depth` on, each depth in an aspiration window that widens
    until the score fits. Gives the score."""
    if not ss.best_move:
        ss.best_move = _first_noticed(ss, board)
    while ss.root_depth < last_depth and not ss.is_stopped:
        ss.root_depth += 1
        depth, score = ss.root_depth, ss.best_score
        window = _WINDOW + (abs(score) >> 4) if depth > 4 else 2 * MATE
        alpha, beta = max(score - window, -MATE), min(score + window, MATE)
        while True:
            score = search(ss, board, 0, depth, alpha, beta, 0)
            if ss.is_stopped or alpha < score < beta:
                break
            window *= 2
            if score <= alpha:
                alpha, depth = max(score - window, -MATE), ss.root_depth
            else:
                beta, depth = min(score + window, MATE), max(depth - 1, ss.root_depth - 3, 1)
        if abs(ss.best_score) >= MATE_BOUND and ss.root_depth >= MATE - abs(ss.best_score) + 6:
            break
    return ss.best_score  # type: ignore[no-any-return]


@kernel(INT(NODE[1]))
def position_key(board: Board) -> int:
    return hash_key(board)

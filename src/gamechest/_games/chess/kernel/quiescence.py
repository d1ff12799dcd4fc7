"""Quiescence search: past the depth, only captures and check evasions are followed."""

import numba

from gamechest._bots.kernel.jit import kernel
from gamechest._games.chess.kernel.bitboard import clear_lsb
from gamechest._games.chess.kernel.board import (
    Board,
    checkers,
    hash_key,
    is_dead,
    make_move,
    piece_on,
)
from gamechest._games.chess.kernel.movegen import legal_moves
from gamechest._games.chess.kernel.movepick import arrival_of, is_overlooked, next_move
from gamechest._games.chess.kernel.search_state import (
    LOWER,
    MATE,
    MATE_BOUND,
    MAX_PLY,
    SEARCH_STATE,
    UPPER,
    SearchState,
    should_stop,
    tt_prefetch,
    tt_probe,
    tt_store,
)
from gamechest._games.chess.kernel.see import capture_value, see_loses
from gamechest._games.chess.kernel.static_eval import corrected, estimate_of, raw_eval

INT = numba.int64
NODE = numba.from_dtype(SEARCH_STATE), numba.typeof(Board._make([0] * 10))
"""The types of a search's first two arguments."""
_DELTA = 200
"""Delta pruning: skip a capture that still leaves the score this far below alpha."""


@kernel(INT(*NODE, *[INT] * 4), _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
def quiesce(ss: SearchState, board: Board, key: int, ply: int, alpha: int, beta: int) -> int:
    if should_stop(ss) or is_dead(board):
        return 0
    best_move, _, bound, tt_score, raw = tt_probe(ss, key, ply)
    if bound & (LOWER if tt_score >= beta else UPPER) and beta - alpha == 1:
        return tt_score
    is_check = checkers(board) != 0
    # Only listing every move can detect stalemate, so that is done wherever one is likely.
    lists_all = is_check or ply == 1 or clear_lsb(board.us) == 0
    best = static = -MATE
    if not is_check:
        raw = raw if bound else raw_eval(ss, board)
        static = corrected(ss, board, raw)
        best = estimate_of(static, bound, tt_score)
        if best >= beta and not lists_all:
            if not bound:
                tt_store(ss, key, ply, 0, 0, LOWER, best, raw)
            return best
    if ply >= MAX_PLY:
        return 0 if is_check else best

    moves = ss.moves[ply]
    found = legal_moves(board, moves, ss.min_promotion, -1 if lists_all else board.them)
    if found == 0 and lists_all:
        return ply - MATE if is_check else 0
    for index in range(found):
        move = moves[index]
        priority = 8 * capture_value(board, move) - piece_on(board, move & 63)
        ss.priorities[ply, index] = priority + ((move == best_move) << 20)

    alpha, tried = max(alpha, best), 0
    while tried < found and alpha < beta:
        move, _ = next_move(ss, ply, tried, found)
        tried += 1
        gain, may_prune = capture_value(board, move), best > -MATE_BOUND
        if may_prune and gain == 0:
            continue
        if may_prune and not is_check and static + gain + _DELTA <= alpha:
            best = max(best, static + gain + _DELTA)
            continue
        child = make_move(board, move)
        child_key = hash_key(child)
        tt_prefetch(ss, child_key)
        if may_prune and (see_loses(board, move, 0) or is_overlooked(ss, board, ply, move)):
            continue
        ss.arrivals[ply + 2] = arrival_of(board, move)
        score = -quiesce(ss, child, child_key, ply + 1, -beta, -alpha)
        if ss.is_stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
    tt_store(ss, key, ply, best_move, 0, LOWER if best >= beta else UPPER, best, raw)
    return best

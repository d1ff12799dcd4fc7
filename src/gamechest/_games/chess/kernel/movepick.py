"""Move ordering: by victim, static exchange evaluation, a killer, and the history heuristics."""

import numpy as np

from gamechest._bots.kernel.overlook import overlooks
from gamechest._games.chess.kernel.attacks import (
    KNIGHT_ATTACKS,
    beside,
    bishop_attacks,
    rook_attacks,
)
from gamechest._games.chess.kernel.bitboard import inline, lsb, outline, popcount, shr
from gamechest._games.chess.kernel.board import PAWN, Board, piece_on
from gamechest._games.chess.kernel.movegen import attacked_squares, moves_avoiding
from gamechest._games.chess.kernel.search_state import SearchState
from gamechest._games.chess.kernel.see import capture_value, is_tactical, see_loses
from gamechest._games.chess.python_search import CROWD

_CAPTURE, KILLER = 1 << 20, 1 << 17
_MAX_HISTORY = 1 << 14


@inline
def arrival_of(board: Board, move: int) -> int:
    return piece_on(board, move & 63) << 6 | move >> 6 & 63


@inline
def _exposure(move: int, danger: int) -> int:
    return danger >> (move & 63) & 1 | (danger >> (move >> 6 & 63) & 1) << 1


@outline
def list_moves(ss: SearchState, board: Board, ply: int, tried_move: int) -> int:
    """Lists the moves with their priorities, and counts them. A move already tried goes first."""
    danger, seat = attacked_squares(board), np.uint64((ss.root_seat + ply) & 1)
    moves, priorities = ss.moves[ply], ss.priorities[ply]
    found = moves_avoiding(board, moves, ss.min_promotion, -1, danger)
    after_theirs = ss.continuations[seat, ss.arrivals[ply + 1]]
    after_ours, killer = ss.continuations[seat, ss.arrivals[ply]], ss.killers[ply]
    for index in range(found):
        move = moves[index]
        if move == tried_move:
            moves[index], priorities[index], moves[0] = moves[0], priorities[0], move
            continue
        arrival = np.uint64(arrival_of(board, move))
        if is_tactical(board, move):
            record = ss.capture_history[seat, piece_on(board, move >> 6 & 63), arrival]
            is_losing = see_loses(board, move, 0)
            priority = 32 * capture_value(board, move) + record - 64 * piece_on(board, move & 63)
            priority += -_CAPTURE if is_losing else _CAPTURE
        elif move == killer:
            priority = KILLER
        else:
            exposure = _exposure(move, danger)
            priority = ss.history[seat, exposure, move & 4095]
            priority += after_theirs[arrival] + after_ours[arrival]
            # Until the histories know better, a piece flees attack and does not walk into it.
            priority += 512 * ((exposure & 1) - (exposure >> 1))
        priorities[index] = priority
    return found


@inline
def next_move(ss: SearchState, ply: int, tried: int, found: int) -> tuple[int, int]:
    """Selection sort: brings the best untried move forward, and gives it with its priority."""
    moves, priorities = ss.moves[ply], ss.priorities[ply]
    top = -(1 << 62)
    for index in range(np.uint64(tried), np.uint64(found)):
        top = max(top, priorities[index] << 9 | np.int64(index))
    best = top & 511
    move = moves[best]
    moves[best], priorities[best] = moves[tried], priorities[tried]
    return move + 0, top >> 9


@outline
def drop_quiet_moves(ss: SearchState, board: Board, ply: int, tried: int, found: int) -> int:
    """Keeps, of the untried moves, those that capture or may give check. Gives the new count."""
    king, occ = lsb(board.them & board.kings) & 63, board.us | board.them
    diagonals, lines = bishop_attacks(king, occ), rook_attacks(king, occ)
    screens = diagonals * (bishop_attacks(king, board.them) & board.us & board.diagonal != 0)
    screens |= lines * (rook_attacks(king, board.them) & board.us & board.straight != 0)
    moves, priorities, kept = ss.moves[ply], ss.priorities[ply], tried
    for index in range(tried, found):
        move = moves[index]
        origin = move & 63
        checks = (
            shr(beside(1 << king), 8) * (board.pawns >> origin & 1)
            | KNIGHT_ATTACKS[king] * (board.knights >> origin & 1)
            | diagonals * (board.diagonal >> origin & 1)
            | lines * (board.straight >> origin & 1)
        )
        moves[kept], priorities[kept] = move, priorities[index]
        kept += (checks >> (move >> 6 & 63) | screens >> origin) & 1 | is_tactical(board, move)
    return kept


@inline
def _nudged(entry: int, step: int) -> int:
    """An entry fades as it moves, so that it stays within `_MAX_HISTORY`."""
    return entry + step - (entry * abs(step) >> 14)


@outline
def update_history(
    ss: SearchState, board: Board, ply: int, depth: int, best: int, worse: int
) -> None:
    """Rewards the move that caused a cutoff, and penalises the `worse` that were searched first."""
    seat, is_quiet = (ss.root_seat + ply) & 1, not is_tactical(board, best)
    danger, bonus = attacked_squares(board) if is_quiet else 0, min(480 * depth - 290, 4000)
    if is_quiet:
        ss.killers[ply] = best
    for index in range(worse + 1):
        move, step = (best, bonus) if index == worse else (ss.searched[ply, index] + 0, -bonus)
        arrival = arrival_of(board, move)
        if is_tactical(board, move):
            captures = ss.capture_history[seat, piece_on(board, move >> 6 & 63)]
            captures[arrival] = _nudged(captures[arrival], step)
        elif is_quiet:
            history = ss.history[seat, _exposure(move, danger)]
            history[move & 4095] = _nudged(history[move & 4095], step)
            for earlier in range(ply, ply + 2):
                following = ss.continuations[seat, ss.arrivals[earlier]]
                following[arrival] = _nudged(following[arrival], step)


@inline
def is_overlooked(ss: SearchState, board: Board, ply: int, move: int) -> bool:
    """A weak level misses quiet moves most, then captures from afar or backwards, and least the
    capture of a piece that has just moved."""
    if not ss.miss_rate:
        return False
    origin, target, salience = move & 63, move >> 6 & 63, 1
    if is_tactical(board, move):
        up, across = (target >> 3) - (origin >> 3), abs((target & 7) - (origin & 7))
        has_just_moved = (
            ss.arrivals[ply + 1] >> 6 >= PAWN and ss.arrivals[ply + 1] & 63 == target ^ 56
        )
        salience = 2 + (0 <= up <= 2 and across <= 2) + has_just_moved
    miss_rate = ss.miss_rate * min(popcount(board.us | board.them), CROWD) // CROWD
    return overlooks(ss.salt, (ply & 1) << 12 | move & 4095, salience, miss_rate)

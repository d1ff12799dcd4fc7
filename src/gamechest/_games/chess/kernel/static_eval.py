"""The evaluation as the search uses it: with its pawn scores cached, and corrected by experience.

Correction history is how far the search has found the evaluation to be off, in positions with the
same pawns, or with one side's pieces on the same squares.
"""

from gamechest._games.chess.kernel.bitboard import inline, mix
from gamechest._games.chess.kernel.board import MIXER, Board
from gamechest._games.chess.kernel.evaluate import evaluate
from gamechest._games.chess.kernel.pawns import pawn_scores
from gamechest._games.chess.kernel.search_state import (
    CORRECTION_BITS,
    LOWER,
    MATE_BOUND,
    PAWN_CACHE_SIZE,
    UPPER,
    SearchState,
)
from gamechest._games.chess.kernel.weights import WEIGHTS

_MASK = (1 << CORRECTION_BITS) - 1


@inline
def raw_eval(ss: SearchState, board: Board) -> int:
    key = mix(mix(board.pawns ^ MIXER, MIXER) ^ board.kings, MIXER)
    key = mix(key ^ board.us & (board.pawns | board.kings), MIXER)
    entry = ss.pawn_cache[key >> 20 & PAWN_CACHE_SIZE - 1]
    if entry[0] != key:
        entry[0], (entry[1], entry[2], entry[3]) = key, pawn_scores(board, WEIGHTS[0])
    return evaluate(board, WEIGHTS[0], (entry[1], entry[2], entry[3]))


@inline
def _slots(board: Board) -> tuple[int, int, int]:
    pawns = mix(board.pawns * MIXER ^ board.pawns & board.us, MIXER)
    ours, theirs = mix(board.us & ~board.pawns, MIXER), mix(board.them & ~board.pawns, MIXER)
    return pawns >> 20 & _MASK, ours >> 20 & _MASK, theirs >> 20 & _MASK


@inline
def corrected(ss: SearchState, board: Board, static: int) -> int:
    """The lead also fades as the fifty moves run out, which urges progress."""
    pawns, ours, theirs = _slots(board)
    tables = ss.corrections
    error: int = 3 * tables[0, pawns] + 2 * (tables[1, ours] + tables[2, theirs])
    return (static * (256 - min(board.rule50, 100)) >> 8) + (3 * error >> 6)


@inline
def estimate_of(static: int, tt_bound: int, tt_score: int) -> int:
    """The table's score, where its bound shows the static one to be off."""
    is_nearer = tt_bound & (LOWER if tt_score > static else UPPER) and abs(tt_score) < MATE_BOUND
    return tt_score if is_nearer else static


@inline
def update_correction(ss: SearchState, board: Board, depth: int, error: int) -> None:
    step, slots = max(-256, min(error * depth >> 3, 256)), _slots(board)
    for table in range(3):
        entry = ss.corrections[table, slots[table]]
        ss.corrections[table, slots[table]] = entry + step - (entry * abs(step) >> 10)

"""What the evaluation knows of endings: leads that cannot win, and how to mate a lone king."""

from gamechest._bots.kernel.weights import Weights
from gamechest._games.chess.kernel.bitboard import DARK, inline, lsb, popcount
from gamechest._games.chess.kernel.board import Board


@inline
def _material(board: Board, side: int) -> int:
    """A side's non-pawn material, counted in pawns."""
    lighter = popcount(side & (board.knights | board.diagonal))
    return (
        3 * lighter
        + 5 * popcount(side & board.straight)
        + popcount(side & board.diagonal & board.straight)
    )


@inline
def scaled(board: Board, w: Weights, lead: int) -> int:
    """The mover's lead, less where it is hard to win, and more as a doomed king is cornered."""
    us, them, pawns = board.us, board.them, board.pawns
    ours, theirs = _material(board, us), _material(board, them)
    if us & pawns == 0:
        has_only_two_knights = ours == 6 and us & board.diagonal == 0
        if ours <= 3 or has_only_two_knights:
            return lead >> 5
        if ours - theirs <= 3:
            return lead >> 3
    if them & pawns == 0 and theirs <= 5 and ours >= theirs + 4:
        king, enemy = lsb(us & board.kings), lsb(them & board.kings)
        file, rank = enemy & 7, enemy >> 3
        lead += 10 * (abs(2 * file - 7) + abs(2 * rank - 7))
        lead += 12 * (14 - abs(file - (king & 7)) - abs(rank - (king >> 3)))
        if ours == 6 and us & board.knights:
            # Bishop and knight mate only in a corner of the bishop's colour.
            lead += 50 * abs(file + rank - 7 if us & board.diagonal & DARK else file - rank)
        return lead
    if ours - theirs > 3:
        return lead
    bishops = board.diagonal & ~board.straight
    are_opposite = (
        popcount(bishops & DARK) == popcount(bishops & ~DARK) == popcount(bishops & us) == 1
    )
    kind = 2 if ours + theirs == 0 else int(are_opposite and ours == theirs == 3)
    return lead * w.winnable[kind, min(popcount(us & pawns), 4)] >> 8  # type: ignore[no-any-return]

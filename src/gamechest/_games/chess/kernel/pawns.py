"""The evaluation of the mover's pawns: their structure, passed pawns, and the king's shelter."""

from gamechest._bots.kernel.weights import Weights
from gamechest._games.chess.kernel.attacks import beside
from gamechest._games.chess.kernel.bitboard import (
    FILE_A,
    clear_lsb,
    flip,
    inline,
    lsb,
    outline,
    popcount,
    shr,
)
from gamechest._games.chess.kernel.board import PAWN, Board, null_move


@inline
def behind(squares: int) -> int:
    """The squares below these on their files."""
    squares = shr(squares, 8)
    squares |= squares >> 8
    squares |= squares >> 16
    return squares | squares >> 32


@inline
def distance(first: int, second: int) -> int:
    return max(abs((first & 7) - (second & 7)), abs((first >> 3) - (second >> 3)))


@inline
def king_side(king: int) -> int:
    """What to XOR a square with, so that the tables see the king on the right-hand half."""
    return 0 if king & 4 else 7


@inline
def _structure(board: Board, w: Weights) -> int:
    us, them = board.us & board.pawns, board.them & board.pawns
    below_us, mirror = behind(us), king_side(lsb(board.us & board.kings))
    files, unopposed = ((below_us & 255) * FILE_A) | us, us & ~behind(them)
    isolated, unguardable = us & ~beside(files), us & ~beside(us | flip(behind(flip(us))))
    score: int = w.isolated * popcount(isolated) + w.doubled * popcount(us & below_us)
    score += w.weak_on_open_file * popcount(unguardable & unopposed)
    score += w.backward * popcount(unguardable & shr(beside(them), 16))
    abreast, supported = beside(us), beside(us) << 8
    while us:
        square = lsb(us) & 63
        score += w.psqt[PAWN, square ^ mirror] + w.phalanx[square >> 3] * (abreast >> square & 1)
        score += w.supported[square >> 3] * (supported >> square & 1)
        us = clear_lsb(us)
    return score  # type: ignore[no-any-return]


@inline
def passed_pawns(board: Board, w: Weights, guarded: int) -> int:
    """`guarded` is the squares that the opponent attacks."""
    us, below_them = board.us & board.pawns, behind(board.them & board.pawns)
    king, their_king = lsb(board.us & board.kings), lsb(board.them & board.kings)
    left, score = us & ~(behind(us) | below_them | beside(below_them)), 0
    while left:
        square = lsb(left) & 63
        rank, stop, path = square >> 3, square + 8, FILE_A << square << 8
        prospects = w.their_king_gap * (min(distance(their_king, stop), 5) - 3)
        prospects += w.our_king_gap * (min(distance(king, stop), 5) - 3)
        prospects += w.free_to_step * (~(board.us | board.them) >> stop & 1)
        prospects += w.safe_to_step * (~(board.them | guarded) >> stop & 1)
        prospects += w.safe_to_run * (path & (board.them | guarded) == 0)
        prospects += w.pushed_by_rook * (behind(1 << square) & board.us & board.straight != 0)
        score += w.passed_on_wing * (abs(2 * (square & 7) - 7) - 4 >> 1)
        score += w.passed[rank] + prospects * max(rank - 2, 0)
        is_out_of_reach = distance(their_king, square | 56) > min(7 - rank, 5) + 1
        if is_out_of_reach and board.them & ~(board.pawns | board.kings) == 0:
            score += w.unstoppable
        left = clear_lsb(left)
    return score


@inline
def _shelter(board: Board, w: Weights) -> int:
    """On three files before the king, the rank of each side's nearest pawn, or 0 for none."""
    king, score = lsb(board.us & board.kings), 0
    ahead, middle = board.pawns & -1 << (king & 56), min(max(king & 7, 1), 6)
    for file in range(middle - 1, middle + 2):
        pawns = ahead & FILE_A << file
        ours, theirs = (lsb(pawns & board.us) & 63) >> 3, (lsb(pawns & board.them) & 63) >> 3
        score += w.shelter[int(file == king & 7), ours] + w.storm[int(theirs == ours + 1), theirs]
    return score


@outline
def pawn_scores(board: Board, w: Weights) -> tuple[int, int, int]:
    """What depends on pawns and kings alone: the mover's lead in structure, and both shelters."""
    other = null_move(board)
    return _structure(board, w) - _structure(other, w), _shelter(board, w), _shelter(other, w)

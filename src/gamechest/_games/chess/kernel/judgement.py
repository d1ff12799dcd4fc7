"""What a position is worth to its mover, without looking ahead."""

from gamechest._games.chess.kernel import weights
from gamechest._games.chess.kernel.attacks import (
    KING_REACH,
    KNIGHT_REACH,
    beside,
    bishop_reach,
    rook_reach,
)
from gamechest._games.chess.kernel.bits import (
    DARK,
    FILE_A,
    but_lowest,
    count,
    down,
    inner,
    lowest,
    mirrored,
    set_of,
)
from gamechest._games.chess.kernel.board import (
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    Board,
    passed,
)

_FULL_BOARD = 24
"""The phase at the start, when a knight or bishop counts 1, a rook 2 and a queen 4."""
_OUTPOSTS = set_of(8 * rank + file for rank in (3, 4, 5) for file in range(1, 7))


@inner
def _behind(squares: int) -> int:
    """The squares below these on their files."""
    squares = down(squares, 8)
    squares |= squares >> 8
    squares |= squares >> 16
    return squares | squares >> 32


@inner
def _distance(first: int, second: int) -> int:
    return max(abs((first & 7) - (second & 7)), abs((first >> 3) - (second >> 3)))


@inner
def _pawns(board: Board) -> int:
    own, rival = board.own & board.pawns, board.rival & board.pawns
    king, rival_king = lowest(board.own & board.kings), lowest(board.rival & board.kings)
    below_own, below_rival = _behind(own), _behind(rival)
    files = ((below_own & 255) * FILE_A) | own
    worth: int = weights.ISOLATED * count(own & ~beside(files))
    worth += weights.DOUBLED * count(own & below_own)
    unguardable = own & ~beside(own | mirrored(_behind(mirrored(own))))
    worth += weights.EXPOSED * count(unguardable & ~below_rival)
    linked = own & (beside(own) | beside(own) << 8)
    left = own
    while left:
        square = lowest(left)
        worth += weights.PLACED[PAWN, square] + weights.LINKED[square >> 3] * (linked >> square & 1)
        left = but_lowest(left)

    left = own & ~(below_own | below_rival | beside(below_rival))
    while left:
        square = lowest(left)
        rank, stop = square >> 3, square + 8
        prospects = weights.FAR_FROM_RIVAL * (min(_distance(rival_king, stop), 5) - 3)
        prospects += weights.FAR_FROM_ESCORT * (min(_distance(king, stop), 5) - 3)
        prospects += weights.FREE_TO_STEP * (~(board.own | board.rival) >> stop & 1)
        worth += weights.PASSED[rank] + prospects * max(rank - 2, 0)
        is_out_of_reach = _distance(rival_king, square | 56) > min(7 - rank, 5) + 1
        if is_out_of_reach and board.rival & ~(board.pawns | board.kings) == 0:
            worth += weights.UNSTOPPABLE
        left = but_lowest(left)

    # A king on the edge is sheltered by the same three files as one beside it.
    post = 1 << (king & 56 | min(max(king & 7, 1), 6))
    front = post | beside(post)
    worth += weights.NEAR_SHIELD * min(count(own & (front | front << 8)), 3)
    worth += weights.FAR_SHIELD * count(own & front << 16 & ~(own << 8))
    return worth + weights.BARE_FILE * count(front & ~files)


@inner
def _pieces(board: Board) -> tuple[int, int, int, int]:
    """Their worth, the squares that all but its king attack, its menace to the king, and where it
    could give check."""
    own, rival, pawns = board.own, board.rival, board.pawns
    men, queens = own | rival, board.diagonal & board.straight
    king, rival_king = lowest(own & board.kings), lowest(rival & board.kings)
    by_pawns, by_rival_pawns = beside(own & pawns) << 8, down(beside(rival & pawns), 8)
    roomy = ~(by_rival_pawns | own & (pawns | board.kings))
    court = KING_REACH[rival_king] | down(KING_REACH[rival_king], 8)
    slanting, level = bishop_reach(rival_king, men), rook_reach(rival_king, men)

    worth: int = weights.PLACED[KING, king] - weights.OPEN_KING * count((slanting | level) & ~men)
    attacked: int = by_pawns
    menace = checks = 0
    left = own & ~(pawns | board.kings)
    while left:
        square = lowest(left)
        piece, file = 1 << square, FILE_A << (square & 7)
        if piece & board.knights:
            kind, reach, dearer = KNIGHT, KNIGHT_REACH[square], board.straight
            checks |= reach & KNIGHT_REACH[rival_king]
        elif piece & queens:
            kind, reach, dearer = QUEEN, bishop_reach(square, men) | rook_reach(square, men), 0
            checks |= reach & (slanting | level)
        elif piece & board.diagonal:
            kind, reach, dearer = BISHOP, bishop_reach(square, men ^ own & queens), board.straight
            checks |= reach & slanting
            worth += weights.HEMMED_BISHOP * count(own & pawns & (DARK if piece & DARK else ~DARK))
        else:
            kind, reach, dearer = ROOK, rook_reach(square, men ^ own & board.straight), queens
            checks |= reach & level
            worth += weights.HALF_OPEN_FILE * (file & own & pawns == 0)
            worth += weights.OPEN_FILE * (file & pawns == 0)
        worth += weights.PLACED[kind, square] + weights.FREEDOM[kind, count(reach & roomy)]
        worth += weights.LESSER_THREAT * count(reach & rival & dearer)
        menace += weights.BESIEGER * (reach & court != 0)
        menace += weights.SQUARE_BESIEGED * count(reach & court)
        attacked |= reach
        left = but_lowest(left)

    bishops = own & board.diagonal & ~queens
    worth += weights.BISHOP_PAIR * ((bishops & DARK != 0) & (bishops & ~DARK != 0))
    outposts = _OUTPOSTS & by_pawns & ~beside(_behind(rival & pawns))
    worth += weights.OUTPOST * count(own & board.knights & outposts)
    worth += weights.PAWN_THREAT * count(by_pawns & rival & ~pawns)
    return worth, attacked, menace, checks & ~own


@inner
def _pressure(board: Board, attacked: int, guarded: int, menace: int, checks: int) -> int:
    """Loose pieces, and an attack on the king, which grows faster than its parts."""
    around_rival = KING_REACH[lowest(board.rival & board.kings)]
    menace += weights.WEAK_SQUARE * count(around_rival & attacked & ~guarded)
    attacked |= KING_REACH[lowest(board.own & board.kings)]
    guarded |= around_rival
    menace += weights.SAFE_CHECK * min(count(checks & ~guarded), 3)
    attack = min(menace * menace >> 7, 600)
    if board.own & board.diagonal & board.straight == 0:
        attack >>= 2
    return attack + weights.LOOSE_PIECE * count(board.rival & attacked & ~guarded & ~board.kings)


@inner
def _force(board: Board, side: int) -> int:
    """A side's pieces in pawns, its pawns aside."""
    lighter = count(side & (board.knights | board.diagonal))
    return (
        3 * lighter
        + 5 * count(side & board.straight)
        + count(side & board.diagonal & board.straight)
    )


@inner
def _in_the_ending(board: Board, lead: int) -> int:
    """What the mover's lead comes to, since some cannot win and others need the king cornered."""
    own, rival, pawns = board.own, board.rival, board.pawns
    force, rival_force = _force(board, own), _force(board, rival)
    if own & pawns == 0:
        has_only_two_knights = force == 6 and own & board.diagonal == 0
        if force <= 3 or has_only_two_knights:
            return lead >> 5
        if force - rival_force <= 3:
            return lead >> 2
    if rival & pawns == 0 and rival_force <= 5 and force >= rival_force + 4:
        king, prey = lowest(own & board.kings), lowest(rival & board.kings)
        file, rank = prey & 7, prey >> 3
        lead += 10 * (abs(2 * file - 7) + abs(2 * rank - 7))
        lead += 12 * (14 - abs(file - (king & 7)) - abs(rank - (king >> 3)))
        if force == 6 and own & board.knights:
            # Bishop and knight mate only in a corner of the bishop's colour.
            lead += 50 * abs(file + rank - 7 if own & board.diagonal & DARK else file - rank)
        return lead
    if (
        force == rival_force == 3
        and count(board.diagonal & DARK) == count(board.diagonal & ~DARK) == 1
    ):
        return lead >> 1
    return lead


@inner
def judge(board: Board) -> int:
    other = passed(board)
    own, attacked, menace, checks = _pieces(board)
    rival, guarded, rival_menace, rival_checks = _pieces(other)
    own += _pawns(board) + _pressure(board, attacked, mirrored(guarded), menace, checks)
    rival += _pawns(other) + _pressure(
        other, guarded, mirrored(attacked), rival_menace, rival_checks
    )

    late = (own - rival + (1 << 31)) >> 32
    early = own - rival - (late << 32)
    phase = count(board.knights | board.diagonal) + 2 * count(board.straight)
    phase = min(phase + count(board.diagonal & board.straight), _FULL_BOARD)
    lead = (early * phase + late * (_FULL_BOARD - phase)) // _FULL_BOARD
    if phase > _FULL_BOARD // 2:
        return lead + weights.TEMPO
    sign = 1 if lead > 0 else -1
    return sign * _in_the_ending(board if lead > 0 else other, abs(lead)) + weights.TEMPO // 2

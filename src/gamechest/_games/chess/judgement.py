"""What a position is worth, in hundredths of a pawn."""

from __future__ import annotations

from gamechest._games.chess.library import chess

WORTH = (0, 100, 320, 330, 500, 900, 0)
"""By python-chess's piece types, from the pawn at 1 to the king at 6."""

_ENDGAME = 1400
"""Once its rival's pieces are worth no more than this, a king comes out and pawns run."""
_DECISIVE = 400


class Judgement:
    """A worth for each piece on each square, chosen once to suit the position at the root.

    A search can then keep its score up to date from each move alone.
    """

    def __init__(self, board: chess.Board) -> None:
        forces = [_force(board, colour) for colour in (chess.BLACK, chess.WHITE)]
        self._tables = [
            _table(colour, is_endgame=forces[not colour] <= _ENDGAME)
            for colour in (chess.BLACK, chess.WHITE)
        ]
        is_decided = min(forces) <= WORTH[chess.ROOK] and abs(forces[0] - forces[1]) >= _DECISIVE
        self.hunter = forces[chess.WHITE] > forces[chess.BLACK] if is_decided else None
        """The side that is so far ahead that it should now corner the other's king."""

    def score(self, board: chess.Board) -> int:
        """The mover's lead."""
        return sum(
            self._tables[piece.color][piece.piece_type][square]
            * (1 if piece.color == board.turn else -1)
            for square, piece in board.piece_map().items()
        )

    def gain(self, board: chess.Board, move: chess.Move) -> int:
        """What a move that is about to be made adds to the mover's `score`."""
        mine, theirs = self._tables[board.turn], self._tables[not board.turn]
        origin, target = move.from_square, move.to_square
        kind = board.piece_type_at(origin) or 0
        gain = mine[move.promotion or kind][target] - mine[kind][origin]
        if taken := board.piece_type_at(target):
            return gain + theirs[taken][target]
        if kind == chess.PAWN and target == board.ep_square:
            return gain + theirs[kind][target + (-8 if board.turn else 8)]
        if kind == chess.KING and abs(target - origin) == 2:
            corner = origin + 3 if target > origin else origin - 4
            return gain + mine[chess.ROOK][(origin + target) // 2] - mine[chess.ROOK][corner]
        return gain

    def hunt(self, board: chess.Board) -> int:
        """What the mover gains or loses by the hunted king being near a corner, and its rival."""
        if self.hunter is None:
            return 0
        king = chess.msb(board.kings & board.occupied_co[self.hunter])
        prey = chess.msb(board.kings & board.occupied_co[not self.hunter])
        net = -12 * _centrality(prey) - 14 * chess.square_manhattan_distance(king, prey) + 100
        return net if board.turn == self.hunter else -net


def _force(board: chess.Board, colour: bool) -> int:
    kinds = (chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN)
    return sum(WORTH[kind] * board.pieces_mask(kind, colour).bit_count() for kind in kinds)


def _table(colour: bool, *, is_endgame: bool) -> list[list[int]]:
    placed = _placed_late if is_endgame else _placed_early
    from_own_side = [square if colour else square ^ 56 for square in range(64)]
    return [[worth + placed(kind, s) for s in from_own_side] for kind, worth in enumerate(WORTH)]


def _centrality(square: int) -> int:
    """From 0 in a corner to 6 in the middle."""
    rank, file = divmod(square, 8)
    return min(file, 7 - file) + min(rank, 7 - rank)


def _placed_early(kind: int, square: int) -> int:
    """Take the centre, bring out the knights and bishops before the queen, and castle."""
    rank, file = divmod(square, 8)
    match kind:
        case chess.PAWN:
            step = (0, -2, 4, 16, 16, -4, -5, 0)[file]
            return step * (min(rank, 3) - 1) + (0, 0, 0, 0, 4, 25, 70, 0)[rank]
        case chess.KNIGHT:
            return 7 * min(_centrality(square), 5) - (5 if rank == 0 else 0)
        case chess.BISHOP:
            return 3 * min(_centrality(square), 5) - (18 if rank == 0 else 0)
        case chess.ROOK:
            return (0, 0, 4, 10, 10, 4, 0, 0)[file] + (20 if rank == 6 else 0)
        case chess.QUEEN:
            return _centrality(square) - (10 if rank > 1 else 0)
        case chess.KING:
            return (20, 35, 30, -10, 0, -10, 40, 20)[file] - 30 * min(rank, 4)
    return 0


def _placed_late(kind: int, square: int) -> int:
    if kind == chess.PAWN:
        return (0, 0, 8, 20, 38, 65, 110, 0)[square // 8]
    return (0, 0, 6, 3, 0, 2, 7)[kind] * _centrality(square)

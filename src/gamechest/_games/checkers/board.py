"""The 32 dark squares, and how pieces move over them.

.  1  .  2  .  3  .  4      Black starts here
5  .  6  .  7  .  8  .
.  9  . 10  . 11  . 12
13 . 14  . 15  . 16  .
. 17  . 18  . 19  . 20
21 . 22  . 23  . 24  .
. 25  . 26  . 27  . 28
29 . 30  . 31  . 32  .      Red starts here
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

Board = str
"""A letter for each square, indexed by its number. The one at 0 is always `EMPTY`."""
Squares = tuple[int, ...]
Routes = Mapping[Squares, Squares]
"""The path of each move, from its start through every landing, and the squares that it takes."""

SQUARES = range(1, 33)
EMPTY = "."
MEN, KINGS, PIECES = "br", "BR", ("bB", "rR")
"""Each by seat."""
FAR_ROW = (range(29, 33), range(1, 5))
DOUBLE_CORNERS = (1, 5, 28, 32)
FULL_SIDE = 12
MOST_JUMPS = {False: 176, True: 706}
"""No position has more, without and with flying kings: tests/games/checkers/most_jumps.py."""
START: Board = EMPTY + MEN[0] * FULL_SIDE + EMPTY * 8 + MEN[1] * FULL_SIDE


class Powers(NamedTuple):
    """The house rules that change how pieces move."""

    flying_kings: bool
    men_capture_backward: bool


def row_and_column(square: int) -> tuple[int, int]:
    row, nth = divmod(square - 1, 4)
    return row, 2 * nth + 1 - row % 2


def steps_between(here: int, there: int) -> int:
    (row, column), (other_row, other_column) = row_and_column(here), row_and_column(there)
    return max(abs(row - other_row), abs(column - other_column))


SQUARE_AT = {row_and_column(square): square for square in SQUARES}


def _diagonals(*downs: int) -> dict[int, tuple[Squares, ...]]:
    def ray(square: int, down: int, right: int) -> Squares:
        row, column = row_and_column(square)
        places = ((row + down * far, column + right * far) for far in range(1, 8))
        return tuple(SQUARE_AT[place] for place in places if place in SQUARE_AT)

    return {
        square: tuple(filter(None, (ray(square, d, right) for d in downs for right in (-1, 1))))
        for square in SQUARES
    }


EVERY_WAY = _diagonals(-1, 1)
"""From each square, the diagonals that lead away from it, nearest square first."""
WAYS = {"b": _diagonals(1), "r": _diagonals(-1), "B": EVERY_WAY, "R": EVERY_WAY}


def squares_of(board: Board, letters: str) -> list[int]:
    return [square for square, piece in enumerate(board) if piece in letters]


def count(board: Board, seat: int) -> int:
    return board.count(MEN[seat]) + board.count(KINGS[seat])


def placed(board: Board, square: int, piece: str) -> Board:
    return board[:square] + piece + board[square + 1 :]


def flies(piece: str, powers: Powers) -> bool:
    return powers.flying_kings and piece in KINGS


def jumping_ways(piece: str, powers: Powers) -> dict[int, tuple[Squares, ...]]:
    return EVERY_WAY if powers.men_capture_backward else WAYS[piece]


def steps(board: Board, seat: int, powers: Powers) -> Routes:
    found: dict[Squares, Squares] = {}
    for start in squares_of(board, PIECES[seat]):
        piece = board[start]
        is_flying = flies(piece, powers)
        for ray in WAYS[piece][start]:
            for square in ray:
                if board[square] != EMPTY:
                    break
                found[start, square] = ()
                if not is_flying:
                    break
    return found


# Listing, checking and making a move all ask about the same board.
@lru_cache(maxsize=64)
def jumps(board: Board, seat: int, powers: Powers) -> Routes:
    """Every jump, each carried on for as long as it can be."""
    found: dict[Squares, Squares] = {}
    foes = PIECES[1 - seat]
    for start in squares_of(board, PIECES[seat]):
        piece = board[start]
        ways, is_flying = jumping_ways(piece, powers), flies(piece, powers)
        # Most pieces have no enemy beside them, and this test is far cheaper than the search.
        for ray in ways[start]:
            if is_flying or board[ray[0]] in foes:
                jumper = _Jumper(placed(board, start, EMPTY), foes, ways, is_flying)
                found.update(jumper.routes((start,), ()))
                break
    return found


class _Jumper(NamedTuple):
    """A piece in mid-jump. The pieces that it jumps stay on the board until it stops."""

    board: Board
    foes: str
    ways: dict[int, tuple[Squares, ...]]
    is_flying: bool

    def routes(self, path: Squares, taken: Squares) -> Iterator[tuple[Squares, Squares]]:
        legs = self._legs(path[-1], taken)
        if taken and not legs:
            yield path, taken
        for over, landing in legs:
            yield from self.routes((*path, landing), (*taken, over))

    def _legs(self, start: int, taken: Squares) -> list[tuple[int, int]]:
        board, foes, ways, is_flying = self
        legs = []
        for ray in ways[start]:
            while is_flying and len(ray) > 1 and board[ray[0]] == EMPTY:
                ray = ray[1:]
            if board[ray[0]] in foes and ray[0] not in taken:
                for landing in ray[1 : None if is_flying else 2]:
                    if board[landing] != EMPTY:
                        break
                    legs.append((ray[0], landing))
        return legs


def can_move(board: Board, seat: int, powers: Powers) -> bool:
    for start, piece in enumerate(board):
        if piece in PIECES[seat]:
            for ray in WAYS[piece][start]:
                if board[ray[0]] == EMPTY:
                    return True
    return bool(jumps(board, seat, powers))


def moved(board: Board, seat: int, path: Squares, taken: Squares) -> Board:
    """The board after a move. A man that stops on the far row is crowned."""
    squares = list(board)
    piece = KINGS[seat] if path[-1] in FAR_ROW[seat] else board[path[0]]
    for square in (path[0], *taken):
        squares[square] = EMPTY
    squares[path[-1]] = piece
    return "".join(squares)

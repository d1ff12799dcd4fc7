"""Moves and positions as Portable Draughts Notation writes them, where W is red."""

import re

from gamechest._core.errors import Refusal, clipped
from gamechest._games.checkers.board import (
    EMPTY,
    FULL_SIDE,
    KINGS,
    MEN,
    PIECES,
    SQUARE_AT,
    SQUARES,
    Board,
    Squares,
    count,
    placed,
    squares_of,
)

_SIDES = ("B", "W")
_PATH = re.compile(r"\s*[0-9]{1,9}\s*(?:[-–—xXхХ×:]\s*[0-9]{1,9}\s*)+")
"""Russians write a capture with a colon, or with their own letter that looks like an x."""
_ONE_LEG = {f"{a}{join}{b}": (a, b) for a in SQUARES for b in SQUARES for join in "-x"}
"""Most moves. Looking one up is far quicker than reading it."""
_HUFF = re.compile(r"\s*(?:huff|фук)\s*([0-9]{1,9})\s*", re.IGNORECASE)
_NUMBER = re.compile("[0-9]+")
_ENTRY = re.compile(r"\s*(K?)\s*([0-9]{1,9})\s*(?:-\s*([0-9]{1,9})\s*)?")
_COUNTER = re.compile(r"[HF]\s*[0-9]+")


def spell(path: Squares, taken: Squares) -> str:
    return ("x" if taken else "-").join(map(str, path))


def spell_huff(square: int) -> str:
    return f"huff {square}"


def read_huff(text: str) -> int | None:
    found = _HUFF.fullmatch(text)
    return _square(found[1]) if found else None


def read_path(text: str) -> Squares:
    """Real scoresheets mix up `-` and `x`, so only the numbers count."""
    if path := _ONE_LEG.get(text):
        return path
    if not _PATH.fullmatch(text):
        raise Refusal("not_a_move", move=clipped(text))
    return tuple(map(_square, _NUMBER.findall(text)))


def _square(digits: str) -> int:
    square = int(digits)
    if square not in SQUARES:
        raise Refusal("no_such_square", square=square)
    return square


def write_fen(board: Board, mover: int) -> str:
    def listed(seat: int) -> str:
        squares = squares_of(board, PIECES[seat])
        return _SIDES[seat] + ",".join(f"K{s}" if board[s] in KINGS else str(s) for s in squares)

    return f"{_SIDES[mover]}:{listed(1)}:{listed(0)}"


def read_fen(text: str) -> tuple[Board, int]:
    """The board and the seat to move. A man on its far row stays a man, as in some old problems."""
    side, *fields = (field.strip() for field in text.upper().strip().removesuffix(".").split(":"))
    while fields and _COUNTER.fullmatch(fields[-1]):
        fields.pop()
    if side not in _SIDES:
        raise Refusal("fen_turn")
    if sorted(field[:1] for field in fields) != list(_SIDES):
        raise Refusal("fen_lists")
    board = EMPTY * (len(SQUARES) + 1)
    for field in fields:
        seat = _SIDES.index(field[0])
        for entry in field[1:].split(",") if field[1:] else ():
            board = _with_entry(board, seat, entry)
        if count(board, seat) > FULL_SIDE:
            raise Refusal("fen_too_many", count=count(board, seat))
    if not board.strip(EMPTY):
        raise Refusal("fen_no_pieces")
    return board, _SIDES.index(side)


def _with_entry(board: Board, seat: int, entry: str) -> Board:
    found = _ENTRY.fullmatch(entry)
    squares = range(_square(found[2]), _square(found[3] or found[2]) + 1) if found else ()
    if not found or not squares:
        raise Refusal("fen_entry", entry=clipped(entry.strip()))
    for square in squares:
        if board[square] != EMPTY:
            raise Refusal("fen_square_twice", square=square)
        board = placed(board, square, (KINGS if found[1] else MEN)[seat])
    return board


def diagram(board: Board) -> str:
    """The pieces, with the squares' numbers beside them."""

    def line(row: int) -> str:
        squares = [SQUARE_AT.get((row, column)) for column in range(8)]
        pieces = " ".join(board[square] if square else " " for square in squares)
        numbers = "".join(str(square or "").rjust(2) for square in squares)
        return f"{pieces}   {numbers}".rstrip()

    return "\n".join(map(line, range(8)))


def shortens(path: Squares, route: Squares) -> bool:
    """Whether a path is a route with some of the landings on the way left out."""
    landings = iter(route[1:-1])
    has_ends = path[0] == route[0] and path[-1] == route[-1]
    return has_ends and all(square in landings for square in path[1:-1])

"""Which rule a move breaks."""

from itertools import pairwise

from gamechest._core.errors import Refusal
from gamechest._games.checkers.board import (
    EMPTY,
    EVERY_WAY,
    FAR_ROW,
    MEN,
    PIECES,
    WAYS,
    Board,
    Powers,
    Routes,
    Squares,
    flies,
    jumping_ways,
    jumps,
    placed,
)
from gamechest._games.checkers.notation import spell

_ROUTES_NAMED = 4


def named(routes: Routes) -> str:
    """The first few of some moves: a flying king can have hundreds."""
    moves = [spell(*route) for route in routes.items()]
    return ", ".join(moves[:_ROUTES_NAMED] + ["…"] * (len(moves) > _ROUTES_NAMED))


def broken_rule(board: Board, seat: int, path: Squares, powers: Powers, forced: bool) -> Refusal:
    """Why a path is no legal move."""
    start, piece, captures = path[0], board[path[0]], jumps(board, seat, powers)
    if piece == EMPTY:
        return Refusal("empty_square", square=start)
    if piece not in PIECES[seat]:
        return Refusal("not_your_piece", square=start)
    onward = {route: taken for route, taken in captures.items() if route[: len(path)] == path}
    if onward:
        return Refusal("must_continue", routes=named(onward))
    for route in captures:
        if path[: len(route)] == route and piece in MEN and route[-1] in FAR_ROW[seat]:
            return Refusal("crowned", square=route[-1])
    if forced and captures:
        return Refusal("must_capture", routes=named(captures))
    lifted = placed(board, start, EMPTY)
    for here, there in pairwise(path):
        if fault := _bad_leg(lifted, piece, here, there, powers):
            return fault
    return Refusal("one_move")


def _bad_leg(board: Board, piece: str, here: int, there: int, powers: Powers) -> Refusal | None:
    ray = next((ray for ray in EVERY_WAY[here] if there in ray), None)
    if ray is None:
        return Refusal("not_diagonal")
    if board[there] != EMPTY:
        return Refusal("occupied", square=there)
    passed = ray[: ray.index(there)]
    over = [board[square] for square in passed if board[square] != EMPTY]
    if ray not in (jumping_ways(piece, powers) if over else WAYS[piece])[here]:
        return Refusal("backward")
    if any(other.lower() == piece.lower() for other in over):
        return Refusal("own_piece")
    if len(over) > 1:
        return Refusal("two_at_once")
    if len(passed) > len(over) and not flies(piece, powers):
        return Refusal("too_far")
    return None

"""What can truthfully be said for a move."""

from random import Random

from gamechest._core.minds import Reason
from gamechest._core.seen import Seen, world
from gamechest._games.mancala.rules import Board, Mancala


def reason(seen: Seen, move: str) -> Reason:
    rules, board = world(seen, Random(0))
    after, events = rules.apply(board, move)
    seat, kinds = seen.seat, {event.kind for event in events}
    stores = rules.scores(after)
    if after.mover is None and stores[seat] > stores[1 - seat]:
        return Reason("wins")
    if "swap" in kinds:
        return Reason("swap", {"count": stores[seat]})
    if "again" in kinds:
        return Reason("again")
    if (taken := _captured(rules, board, move)) > 1:
        return Reason("capture", {"count": taken})
    if after.mover is not None:
        danger = _best_capture(rules, board, 1 - seat)
        if danger > 2 and _best_capture(rules, after, 1 - seat) <= 1:
            return Reason("saves", {"count": danger - 1})
        if (threat := _best_capture(rules, after, seat)) > max(
            2, _best_capture(rules, board, seat)
        ):
            return Reason("threatens", {"count": threat})
    if stored := stores[seat] - rules.scores(board)[seat]:
        return Reason("stores", {"count": stored})
    return Reason("keeps")


def _captured(rules: Mancala, board: Board, move: str) -> int:
    events = rules.apply(board, move)[1]
    return sum(event.facts["stones"] for event in events if event.kind == "capture")


def _best_capture(rules: Mancala, board: Board, seat: int) -> int:
    """The most that a seat could capture with one sowing, were it to move."""
    board = Board(board.pits, seat)
    return max(_captured(rules, board, move) for move in rules.moves(board))

"""The reason given for a hinted move: the first that is true of it."""

from random import Random

from gamechest._core.bot_interface import HintReason
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.mancala.rules import Board, Mancala


def reason(seen: InfoState, move: str) -> HintReason:
    rules, board = determinize(seen, Random(0))
    after, events = rules.apply(board, move)
    seat, kinds = seen.seat, {event.kind for event in events}
    stores = rules.scores(after)
    if after.mover is None and stores[seat] > stores[1 - seat]:
        return HintReason("wins")
    if "swap" in kinds:
        return HintReason("swap", {"count": stores[seat]})
    if "again" in kinds:
        return HintReason("again")
    if (taken := _captured(rules, board, move)) > 1:
        return HintReason("capture", {"count": taken})
    if after.mover is not None:
        danger = _best_capture(rules, board, 1 - seat)
        if danger > 2 and not _can_capture(rules, after):
            return HintReason("saves", {"count": danger - 1})
        if (threat := _best_capture(rules, after, seat)) > max(
            2, _best_capture(rules, board, seat)
        ):
            return HintReason("threatens", {"count": threat})
    if stored := stores[seat] - rules.scores(board)[seat]:
        return HintReason("stores", {"count": stored})
    return HintReason("keeps")


def _captured(rules: Mancala, board: Board, move: str) -> int:
    events = rules.apply(board, move)[1]
    return sum(event.facts["stones"] for event in events if event.kind == "capture")


def _best_capture(rules: Mancala, board: Board, seat: int) -> int:
    """The most that a seat could capture with one sowing, were it to move."""
    board = Board(board.pits, seat)
    return max(_captured(rules, board, move) for move in rules.moves(board))


def _can_capture(rules: Mancala, board: Board) -> bool:
    """Whether the mover can take stones from the other row in this turn, free turns included."""
    for move in rules.moves(board):
        after = rules.apply(board, move)[0]
        if _captured(rules, board, move) > 1:
            return True
        if after.mover == board.mover and _can_capture(rules, after):
            return True
    return False

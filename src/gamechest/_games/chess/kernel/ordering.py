"""Which move to try first."""

from gamechest._games.chess.kernel.attacks import (
    KING_REACH,
    KNIGHT_REACH,
    beside,
    bishop_reach,
    rook_reach,
)
from gamechest._games.chess.kernel.bits import down, inner, lowest
from gamechest._games.chess.kernel.board import PAWN, QUEEN, Board, kind_on
from gamechest._games.chess.kernel.mind import Mind
from gamechest._games.chess.kernel.weights import PRICE

_BEST_KNOWN, _CAPTURE, KILLER = 1 << 30, 1 << 20, 1 << 16
MOST_HISTORY = 1 << 14


@inner
def is_gain(board: Board, move: int) -> bool:
    """Whether it captures or makes a queen. Other moves are quiet."""
    prey = board.rival | board.passed_over * (board.pawns >> (move & 63) & 1)
    return (prey >> (move >> 6 & 63) & 1 != 0) | (move >> 12 == QUEEN)


@inner
def prize(board: Board, move: int) -> int:
    if not is_gain(board, move):
        return 0
    taken: int = PRICE[kind_on(board, move >> 6 & 63)]
    if move >> 12 == QUEEN:
        taken += PRICE[QUEEN] - PRICE[PAWN]
    return taken if taken else PRICE[PAWN]  # en passant, the target is empty


@inner
def loses_more_than(board: Board, move: int, limit: int) -> bool:
    """Whether it does once both sides have taken on its square for as long as that pays."""
    origin, target = move & 63, move >> 6 & 63
    balance = prize(board, move) + limit
    if balance < 0:
        return True
    balance -= PRICE[max(kind_on(board, origin), move >> 12)]
    if balance >= 0:
        return False
    men = (board.own | board.rival) & ~(1 << origin | 1 << target)
    beside_it = beside(1 << target)
    leapers = KNIGHT_REACH[target] & board.knights | KING_REACH[target] & board.kings
    leapers |= (beside_it << 8 & board.rival | down(beside_it, 8) & board.own) & board.pawns
    side, is_rivals_turn = board.rival, True
    # The side to take stands to lose unless it does, and `balance` is its rival's if it does.
    while balance < 0:
        takers = bishop_reach(target, men) & board.diagonal
        takers = (takers | rook_reach(target, men) & board.straight | leapers) & men & side
        if takers == 0:
            break
        cheapest = (
            takers & board.pawns
            or takers & (board.knights | board.diagonal & ~board.straight)
            or takers & board.straight & ~board.diagonal
            or takers & board.straight
            or takers
        )
        men ^= 1 << lowest(cheapest)
        balance = -balance - 1 - PRICE[kind_on(board, lowest(cheapest))]
        side, is_rivals_turn = side ^ (board.own | board.rival), not is_rivals_turn
    return not is_rivals_turn


@inner
def rate_moves(mind: Mind, board: Board, ply: int, found: int, best_known: int) -> None:
    """The table's move, captures that lose nothing, killers, quiet moves by history, the rest."""
    index = 0
    while index < found:
        move = mind.moves[ply, index]
        if move == best_known:
            urgency = _BEST_KNOWN
        elif is_gain(board, move):
            urgency = 8 * prize(board, move) - kind_on(board, move & 63)
            urgency += -_CAPTURE if loses_more_than(board, move, 0) else _CAPTURE
        elif move == mind.killers[ply, 0]:
            urgency = KILLER + 2
        elif move == mind.killers[ply, 1]:
            urgency = KILLER + 1
        elif move == mind.answers[ply & 1, mind.line[ply] & 4095]:
            urgency = KILLER
        else:
            urgency = mind.history[ply & 1, move & 4095]
        mind.urgencies[ply, index] = urgency
        index += 1


@inner
def next_move(mind: Mind, ply: int, tried: int, found: int) -> tuple[int, int]:
    """The most urgent of the moves not yet tried, which is put after those, and its urgency."""
    moves, urgencies = mind.moves[ply], mind.urgencies[ply]
    best, urgency, index = tried, urgencies[tried], tried + 1
    while index < found:
        if urgencies[index] > urgency:
            best, urgency = index, urgencies[index]
        index += 1
    move = moves[best]
    moves[best], urgencies[best] = moves[tried], urgencies[tried]
    moves[tried] = move
    return move + 0, urgency + 0


@inner
def credit(mind: Mind, board: Board, ply: int, depth: int, tried: int) -> None:
    """The last move tried was quiet and refuted the rival's, where those before it did not."""
    refutation = mind.moves[ply, tried - 1]
    if mind.killers[ply, 0] != refutation:
        mind.killers[ply, 0], mind.killers[ply, 1] = refutation, mind.killers[ply, 0]
    mind.answers[ply & 1, mind.line[ply] & 4095] = refutation
    history, step = mind.history[ply & 1], min(24 * depth * depth, 1600)
    while tried:
        tried -= 1
        move = mind.moves[ply, tried]
        if not is_gain(board, move):
            fading = history[move & 4095] * step // MOST_HISTORY
            history[move & 4095] += (step if move == refutation else -step) - fading

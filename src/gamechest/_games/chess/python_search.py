"""Chess for the Python alpha-beta, which stands in while the kernel is being compiled."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from functools import partial

from gamechest._bots.alpha_beta import Tree
from gamechest._games.chess.evaluate import evaluate
from gamechest._games.chess.lazy_import import chess
from gamechest._games.chess.rules import Chess, State


def tree(rules: Chess) -> Tree[State]:
    return Tree(
        turn=rules.turn,
        children=partial(_children, rules),
        evaluate=evaluate,
        salience=_salience,
        captures=lambda state: (_children(rules, state, only_captures=True), False),
        ply_bonus=10,
    )


def _salience(state: State, child: State) -> tuple[Hashable, float]:
    """As `is_overlooked` in the kernel."""
    assert child.last
    move, is_white = chess.Move.from_uci(child.last), state.position.is_whites_turn
    if state.board().is_check():
        return None, math.inf
    if child.captured == state.captured and not move.promotion:
        return (is_white, child.last), 1
    up = (chess.square_rank(move.to_square) - chess.square_rank(move.from_square)) * (
        1 if is_white else -1
    )
    is_near = up >= 0 and chess.square_distance(move.from_square, move.to_square) <= 2
    has_just_moved = state.last is not None and state.last[2:4] == child.last[2:4]
    return (is_white, child.last), 2 + is_near + has_just_moved


def _children(rules: Chess, state: State, *, only_captures: bool = False) -> Iterator[State]:
    """In MVV-LVA order: the most valuable victim, by the least valuable attacker, first."""
    board = state.board()

    def gain(move: chess.Move) -> float:
        attacker = board.piece_type_at(move.from_square) or 0
        victim = (board.piece_type_at(move.to_square) or 0) + (move.promotion or 0)
        if victim < attacker and victim and board.is_attacked_by(not board.turn, move.to_square):
            return 0
        return victim and victim - attacker / 10

    moves = board.generate_legal_captures() if only_captures else board.generate_legal_moves()
    for move in sorted(moves, key=gain, reverse=True):
        if move.promotion in (None, chess.QUEEN) and (not only_captures or gain(move)):
            yield rules.apply(state, move.uci())[0]

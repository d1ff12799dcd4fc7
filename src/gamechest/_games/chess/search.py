"""Alpha-beta on one python-chess board, which is far quicker than making a state for each move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from gamechest._bots.search import Budget, Spent
from gamechest._games.chess.judgement import WORTH, Judgement
from gamechest._games.chess.library import chess
from gamechest._games.chess.position import Position
from gamechest._games.chess.rules import ChessOptions, State

_MATE = 100_000
_BEYOND = 2 * _MATE
_HOPE = 150
"""A capture that leaves a side further than this from its best line is not followed up."""
_LONGEST_LINE = 40


class Search:
    """One look at one position. Scores are always from the side of whoever is to move."""

    def __init__(
        self,
        state: State,
        options: ChessOptions,
        *,
        budget: Budget,
        sees_exchanges: bool,
    ) -> None:
        self._board = state.board()
        self._judgement = Judgement(self._board)
        self._options = options
        self._budget = budget
        self._sees_exchanges = sees_exchanges
        self._met = {*state.earlier, state.position}
        self._best_in: dict[Position, chess.Move] = {}
        self._refutations: Counter[tuple[int, int]] = Counter()

    def best(self, leanings: dict[str, int], depth: int) -> str:
        """Look ever deeper while the budget lasts. Each move's leaning is added to its score."""
        board, score = self._board, self._judgement.score(self._board)
        gains = {uci: self._judgement.gain(board, chess.Move.from_uci(uci)) for uci in leanings}
        order = sorted(leanings, key=lambda uci: -gains[uci] - leanings[uci])
        try:
            for reach in range(depth):
                floor = -_BEYOND
                for uci in tuple(order):
                    board.push(chess.Move.from_uci(uci))
                    lean, after = leanings[uci], -score - gains[uci]
                    worth = -self._value(after, reach, -_BEYOND, lean - floor)
                    board.pop()
                    # No leaning may put a slow mate before a quick one.
                    worth += lean if worth < _MATE // 2 else 0
                    if worth > floor:
                        floor = worth
                        order.remove(uci)
                        order.insert(0, uci)
                if floor >= _MATE - reach - 2:
                    break
        except Spent:
            pass  # the best so far is first, even from an unfinished pass
        return order[0]

    def _value(self, score: int, depth: int, alpha: int, beta: int) -> int:
        board = self._board
        if self._is_drawn():
            return 0
        if depth == 0:
            return self._at_rest(score, alpha, beta)
        self._budget.spend()
        position, best = Position.of(board), -_BEYOND
        self._met.add(position)
        for move in self._likeliest_first(position):
            after = -score - self._judgement.gain(board, move)
            board.push(move)
            worth = -self._value(after, depth - 1, -beta, -max(alpha, best))
            board.pop()
            if worth > max(alpha, best):
                self._best_in[position] = move
            best = max(best, worth)
            if best >= beta:
                self._refutations[move.from_square, move.to_square] += depth * depth
                break
        self._met.discard(position)
        return self._without_a_move() if best == -_BEYOND else best

    def _at_rest(self, score: int, alpha: int, beta: int) -> int:
        """The worth once checks are answered and the captures that pay are made."""
        self._budget.spend()
        board, judgement = self._board, self._judgement
        is_check = board.is_check()
        if (is_check or judgement.hunter is not None) and not any(board.generate_legal_moves()):
            return self._without_a_move()
        standing = score + judgement.hunt(board)
        if not self._sees_exchanges or len(board.move_stack) >= _LONGEST_LINE:
            return standing
        best = -_BEYOND if is_check else standing
        if best >= beta:
            return best
        moves = board.generate_legal_moves() if is_check else self._forcing_moves()
        for move in sorted(moves, key=self._urgency, reverse=True):
            gain = judgement.gain(board, move)
            if not is_check and standing + gain + _HOPE <= alpha:
                best = max(best, standing + gain + _HOPE)
                continue
            board.push(move)
            best = max(best, -self._at_rest(-score - gain, -beta, -max(alpha, best)))
            board.pop()
            if best >= beta:
                break
        return best

    def _forcing_moves(self) -> Iterator[chess.Move]:
        """Queenings, and captures other than of a guarded piece by a dearer one."""
        board = self._board
        for move in board.generate_legal_captures():
            taker = WORTH[board.piece_type_at(move.from_square) or 0]
            taken = WORTH[board.piece_type_at(move.to_square) or chess.PAWN]
            is_dear = taker > taken + 50 and board.is_attacked_by(not board.turn, move.to_square)
            if not is_dear and move.promotion in (None, chess.QUEEN):
                yield move
        if runners := board.pawns & (chess.BB_RANK_7 if board.turn else chess.BB_RANK_2):
            pushes = board.generate_legal_moves(runners, ~board.occupied & chess.BB_BACKRANKS)
            yield from (move for move in pushes if move.promotion == chess.QUEEN)

    def _likeliest_first(self, position: Position) -> Iterator[chess.Move]:
        if known := self._best_in.get(position):
            yield known
        may_choose = self._options.promotion == "any"
        for move in sorted(self._board.generate_legal_moves(), key=self._urgency, reverse=True):
            if move != known and (may_choose or move.promotion in (None, chess.QUEEN)):
                yield move

    def _urgency(self, move: chess.Move) -> tuple[int, int]:
        """The dearest prize by the cheapest piece, and then what has refuted other moves."""
        board = self._board
        if prize := WORTH[board.piece_type_at(move.to_square) or 0] + WORTH[move.promotion or 0]:
            return prize, -(board.piece_type_at(move.from_square) or 0)
        return 0, self._refutations.get((move.from_square, move.to_square), 0)

    def _is_drawn(self) -> bool:
        """One repetition counts, since whoever wanted it could repeat again."""
        board = self._board
        if board.halfmove_clock >= 4 and Position.of(board) in self._met:
            return True
        if self._options.draws != "off" and board.halfmove_clock >= 100:
            return not board.is_checkmate()
        return not (board.pawns | board.rooks | board.queens) and board.is_insufficient_material()

    def _without_a_move(self) -> int:
        return len(self._board.move_stack) - _MATE if self._board.is_check() else 0

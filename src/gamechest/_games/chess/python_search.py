"""Principal variation search in Python, which plays where the kernel cannot.

Scores are in centipawns, for the side to move. Importing this loads python-chess.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

import chess

from gamechest._bots.alpha_beta import Attention, Budget
from gamechest._bots.search import Level, SearchResult, pick_move
from gamechest._core.bot_interface import SearchParams
from gamechest._games.chess.evaluate import evaluate
from gamechest._games.chess.history import quiet_limit
from gamechest._games.chess.position import Position
from gamechest._games.chess.python_moves import captures, played, quiet_moves
from gamechest._games.chess.rules import Chess, State
from gamechest._games.chess.shortcuts import king_in_check, sides

CROWD = 14
"""With fewer pieces than this on the board, less is overlooked."""
_MATE, _PLY_COST, _MATE_BOUND = 100_000, 400, 20_000
"""A quicker mate is better by more than any level's noise."""
_CARE = 1.17
"""A level overlooks less here, which makes up for the coarser evaluation. It is set by play."""
_DEAFENING = 50
"""With this much noise, as at the first level, one evaluation is as good as another."""
_MAX_PLY = 60
_DELTA = 200
"""Delta pruning: skip a capture that still leaves the score this far below alpha."""
_BAD_CAPTURE = -50


def best_move(rules: Chess, state: State, level: Level, params: SearchParams) -> SearchResult:
    pieces = (state.position.white | state.position.black).bit_count()
    miss_rate = level.miss_rate**_CARE if level.noise < _DEAFENING else level.miss_rate
    attention = Attention(miss_rate * min(pieces, CROWD) / CROWD, params.rng)
    search = _Search(rules, state, Budget(params.deadline, level.python_nodes), attention)
    return pick_move(search, search.candidates(), level, params)


class _Search:
    stop = None

    def __init__(self, rules: Chess, state: State, budget: Budget, attention: Attention) -> None:
        self._root, self._budget, self._attention = state, budget, attention
        self._children = {move: rules.apply(state, move)[0] for move in rules.moves(state)}
        self._quiet_limit = quiet_limit(state, rules.options)
        twice = [position for position, times in Counter(state.earlier).items() if times > 1]
        self._drawn = {state.position, *twice}
        """Those that have occurred twice, and the line's, which could be repeated at will."""
        self._tt: dict[Position, tuple[int, float, float, int | None]] = {}
        """The depth, the bounds on the score, and the best move."""
        self._statics: dict[Position, int] = {}
        self._history: defaultdict[int, int] = defaultdict(int)
        self._depth = 0

    def candidates(self) -> dict[str, float]:
        """The moves that are noticed, at least one, with their scores if no reply is considered."""
        position, last = self._root.position, self._root.last
        arrival = chess.parse_square(last[2:4]) if last else None
        taking = {move for _, _, move in captures(position)}

        def is_noticed(uci: str) -> bool:
            move = chess.parse_square(uci[:2]) << 6 | chess.parse_square(uci[2:4])
            return not self._overlooks(position, move, move in taking, arrival)

        every = list(self._children)
        noticed = every if king_in_check(position) is not None else list(filter(is_noticed, every))
        return {
            move: self._result(move) if self._children[move].ending else self._static_after(move)
            for move in noticed or [self._attention.rng.choice(every)]
        }

    def _static_after(self, move: str) -> int:
        return -self._static(self._children[move].position)

    def _result(self, move: str) -> int:
        return _MATE if self._children[move].ending == "checkmate" else 0

    def score(self, move: str, depth: int, alpha: float, beta: float) -> float:
        child, self._depth = self._children[move], depth
        if child.ending:
            return self._result(move)
        arrival = chess.parse_square(move[2:4])
        return -self._search(child.position, child.quiet, arrival, 1, depth, -beta, -alpha)

    def is_proven(self, score: float) -> bool:
        return _MATE - abs(score) <= _PLY_COST * self._depth

    def _static(self, position: Position) -> int:
        if (static := self._statics.get(position)) is None:
            static = self._statics[position] = evaluate(position)
        return static

    def _overlooks(self, position: Position, move: int, takes: bool, arrival: int | None) -> bool:
        """As `is_overlooked` in the kernel."""
        if not self._attention.miss_rate:
            return False
        (origin, target), is_white, salience = divmod(move, 64), position.is_whites_turn, 1
        if takes:
            up = ((target >> 3) - (origin >> 3)) * (1 if is_white else -1)
            is_near = 0 <= up <= 2 and abs((target & 7) - (origin & 7)) <= 2
            salience = 2 + is_near + (target == arrival)
        return self._attention.overlooks(move << 1 | is_white, salience)

    def _moves(self, position: Position, first: int | None) -> Iterator[tuple[int, bool]]:
        """The likely best first, each with whether it captures."""
        taking = captures(position)
        if first is not None:
            yield first, any(move == first for _, _, move in taking)
        yield from (
            (move, True) for gain, _, move in taking if gain > _BAD_CAPTURE and move != first
        )
        quiet = sorted(quiet_moves(position), key=self._history.__getitem__, reverse=True)
        yield from ((move, False) for move in quiet if move != first)
        yield from (
            (move, True) for gain, _, move in taking if gain <= _BAD_CAPTURE and move != first
        )

    def _search(
        self,
        position: Position,
        quiet: int,
        arrival: int | None,
        ply: int,
        depth: int,
        alpha: float,
        beta: float,
    ) -> float:
        """`quiet` is the fifty-move count, and `arrival` where the last move ended."""
        if position in self._drawn or quiet >= self._quiet_limit or ply > _MAX_PLY:
            return 0
        self._budget.count_node()
        is_check, us = king_in_check(position) is not None, sides(position)[0]
        if depth <= 0 and not is_check:
            return self._quiesce(position, arrival, ply, alpha, beta)
        known, low, high, best_move = self._tt.get(position, (-_MAX_PLY, 0, 0, None))
        if known >= depth and (low >= beta or high <= alpha or low == high):
            return low if low >= beta else high
        static, floor = self._static(position), alpha
        has_pieces = bool(us & ~(position.pawns | position.kings))
        may_prune = not is_check and has_pieces and beta - alpha <= 1 and abs(beta) < _MATE_BOUND
        if may_prune and ply > 1 and static >= beta:
            # Reverse futility pruning, then null move pruning.
            if static - 110 * depth - 30 >= beta:
                return (static + beta) // 2
            if depth >= 2 and arrival is not None:
                passed = position._replace(
                    is_whites_turn=not position.is_whites_turn, en_passant=None
                )
                if -self._search(passed, 0, None, ply + 1, depth - 4, -beta, 1 - beta) >= beta:
                    return beta
        best, searched, has_missed = -math.inf, 0, False
        self._drawn.add(position)
        for move, takes in self._moves(position, best_move):
            if not is_check and self._overlooks(position, move, takes, arrival):
                has_missed = True
                continue
            if (child := played(position, move)) is None:
                continue
            gives_check = king_in_check(child) is not None
            is_plain = not (takes or is_check or gives_check)
            is_late = ply > 1 and searched > 3 + 3 * depth * depth
            if (
                may_prune
                and is_plain
                and searched
                and (is_late or static + 80 + 90 * depth <= alpha)
            ):
                best = max(best, min(alpha, static + 80 + 90 * depth))
                if is_late:
                    break
                continue
            since = 0 if takes or child.pawns != position.pawns else quiet + 1
            onward, rest = (child, since, move & 63, ply + 1), depth - (not gives_check or ply > 8)
            reduction = (
                (searched > 2) + (searched > 8 and depth > 3) if is_plain and depth > 1 else 0
            )
            score = (
                -self._search(*onward, rest - reduction, -alpha - 1, -alpha) if searched else beta
            )
            if not searched or (score > alpha and (reduction or score < beta)):
                score = -self._search(*onward, rest, -beta, -alpha)
            searched, best = searched + 1, max(best, score)
            if score > alpha:
                alpha, best_move = score, move
                if score >= beta:
                    self._history[move] += 0 if takes else depth * depth + 1
                    break
        self._drawn.remove(position)
        if not searched:
            return static if has_missed else (_PLY_COST * ply - _MATE) * is_check
        # A mate's score depends on the ply, so only its move is kept.
        known = depth if abs(best) < _MATE_BOUND else -_MAX_PLY
        bounds = best if best > floor else -math.inf, best if best < beta else math.inf
        self._tt[position] = known, *bounds, best_move
        return best

    def _quiesce(
        self, position: Position, arrival: int | None, ply: int, alpha: float, beta: float
    ) -> float:
        """Past the depth, only captures are followed."""
        is_alone = sides(position)[0].bit_count() == 1
        if is_alone and not any(played(position, move) for move, _ in self._moves(position, None)):
            return 0
        static = self._static(position)
        best: float = static
        if best >= beta:
            return best
        for gain, worth, move in captures(position):
            if static + worth + _DELTA <= alpha:
                best = max(best, static + worth + _DELTA)
            elif gain <= _BAD_CAPTURE or self._overlooks(position, move, True, arrival):
                continue
            elif child := played(position, move):
                score = -self._search(child, 0, move & 63, ply + 1, 0, -beta, -max(alpha, best))
                if (best := max(best, score)) >= beta:
                    break
        return best

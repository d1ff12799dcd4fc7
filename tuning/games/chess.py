"""Chess's part in the fit."""

from typing import Any

import chess
import numba
import numpy as np

from gamechest import Match, Seen
from gamechest._bots.kernel.weights import Weights
from gamechest._bots.search import Level
from gamechest._core.bot_interface import SearchParams
from gamechest._core.match import timeline_of
from gamechest._games.chess import bot
from gamechest._games.chess.kernel.board import Board, board_of
from gamechest._games.chess.kernel.evaluate import evaluate
from gamechest._games.chess.kernel.pawns import pawn_scores
from gamechest._games.chess.kernel.weights import pack
from tuning.games import Tuner

_LEVEL = Level(60, 2500, 0)


def _search(seen: Seen, params: SearchParams) -> tuple[str, float]:
    return bot.search(seen, _LEVEL, params)[:2]


def _row_of(match: Match, best: str) -> Board | None:
    position, move = timeline_of(match).state.position, chess.Move.from_uci(best)
    board = position.board()
    is_quiet = not (board.is_check() or board.is_capture(move) or move.promotion)
    return board_of(position) if is_quiet else None


@numba.njit
def _evaluate_all(rows: np.ndarray, weights: Weights) -> np.ndarray:
    scores = np.empty(len(rows))
    for index, r in enumerate(rows):
        board = Board(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8], r[9])
        scores[index] = evaluate(board, weights, pawn_scores(board, weights))
    return scores


def _evaluate(rows: np.ndarray, named: dict[str, Any]) -> np.ndarray:
    return _evaluate_all(rows, pack(named)[0])


TUNER = Tuner(_search, _row_of, _evaluate, scale=200, opening=8, step=12)

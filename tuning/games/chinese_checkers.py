"""Chinese Checkers' part in the fit. A score is a lead in steps, between two players."""

from random import Random
from typing import Any

import numpy as np

from gamechest import Match, Seen
from gamechest._core.bot_interface import SearchParams
from gamechest._core.infostate import determinize
from gamechest._core.match import timeline_of
from gamechest._games.chinese_checkers import bot
from gamechest._games.chinese_checkers.evaluate import WEIGHTS, hole_terms
from gamechest._games.chinese_checkers.levels import KernelLevel
from gamechest._games.chinese_checkers.rules import Board, ChineseCheckers
from tuning.games import Tuner

_LEVEL = KernelLevel(2000, 4, 20, noise=0.5)
_TEMPO = 3
"""What having the move is worth: about half of what a move gains."""
_MILLI = 1000


def _lead(rules: ChineseCheckers, board: Board, seat: int) -> np.ndarray:
    """The rival's terms less the seat's, in thousandths."""
    totals = []
    for each in (seat, 1 - seat):
        point, open_holes = rules.points[each], rules.goals[each] - board.taken
        terms = [hole_terms(point, open_holes, hole) for hole in board.marbles[each]]
        totals.append([sum(hole[name] for hole in terms) for name in WEIGHTS])
    return np.rint(_MILLI * np.subtract(totals[1], totals[0]))


def _evaluate(rows: np.ndarray, named: dict[str, Any]) -> np.ndarray:
    return _TEMPO + rows @ list((WEIGHTS | named).values()) / _MILLI**2


def _search(seen: Seen, params: SearchParams) -> tuple[str, float]:
    """The search keeps no score, so the position's static one stands in."""
    lead = _lead(*determinize(seen, Random(0)), seen.seat)
    return bot.search(seen, _LEVEL, params), float(_evaluate(lead, WEIGHTS))


def _row_of(match: Match, _best: str) -> np.ndarray:
    return _lead(timeline_of(match).rules, timeline_of(match).state, match.turn)


TUNER = Tuner(_search, _row_of, _evaluate, scale=12, opening=4, step=100)

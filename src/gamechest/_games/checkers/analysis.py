"""Who is ahead in a position, for a review."""

import math

from gamechest._bots.search import Level, win_chances
from gamechest._core.bot_interface import Analysis, SearchParams
from gamechest._core.infostate import InfoState
from gamechest._games.checkers.bot import MAX_DEPTH, search
from gamechest._games.checkers.evaluate import DECIDED, MAN

_NODES, _PYTHON_NODES = 150_000, 1_500


def analyse(seen: InfoState, params: SearchParams, effort: float = 1) -> Analysis:
    limits = Level(MAX_DEPTH, round(_NODES * effort), round(_PYTHON_NODES * effort))
    move, score, _ = search(seen, limits, params)
    odds = score * math.inf if abs(score) > DECIDED else 1.5 * score / MAN
    return Analysis(move, win_chances(seen.seat, odds))

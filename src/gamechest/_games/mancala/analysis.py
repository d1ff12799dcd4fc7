"""Who is ahead in a position, for a review."""

import math

from gamechest._bots.search import Level, win_chances
from gamechest._core.bot_interface import Analysis, SearchParams
from gamechest._core.infostate import InfoState
from gamechest._games.mancala.bot import MAX_DEPTH, search
from gamechest._games.mancala.evaluate import STONE

_NODES, _PYTHON_NODES = 400_000, 1_500


def analyse(seen: InfoState, params: SearchParams, effort: float = 1) -> Analysis:
    limits = Level(MAX_DEPTH, round(_NODES * effort), round(_PYTHON_NODES * effort))
    move, score, is_proven = search(seen, limits, params)
    stores, at_stake = seen.view["stores"], sum(seen.view["bins"])
    if is_proven or abs(stores[0] - stores[1]) > at_stake:
        odds = score * math.inf if score else 0
    else:
        # A lead is safer the fewer stones are left to overturn it.
        odds = score / STONE / (1 + at_stake / 12)
    return Analysis(move, win_chances(seen.seat, odds))

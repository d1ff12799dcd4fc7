"""Who is ahead in a position, for a review."""

from gamechest._bots.search import Level, win_chances
from gamechest._core.bot_interface import Analysis, SearchParams
from gamechest._core.infostate import InfoState
from gamechest._games.chess.bot import MAX_DEPTH, search

_NODES, _PYTHON_NODES = 50_000, 1_500
_EVEN_ODDS_SCALE = 200
"""The lead, in hundredths of a pawn, that makes a win e times as likely as a loss."""


def analyse(seen: InfoState, params: SearchParams, effort: float = 1) -> Analysis:
    limits = Level(MAX_DEPTH, round(_NODES * effort), round(_PYTHON_NODES * effort))
    move, score, _ = search(seen, limits, params)
    return Analysis(move, win_chances(seen.seat, score / _EVEN_ODDS_SCALE))

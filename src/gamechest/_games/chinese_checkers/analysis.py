"""Who is ahead in a position, for a review."""

from gamechest._core.bot_interface import Analysis, SearchParams
from gamechest._core.infostate import InfoState


def analyse(seen: InfoState, params: SearchParams, effort: float = 1) -> Analysis:
    from gamechest._games.chinese_checkers.kernel.analysis import analyse

    return analyse(seen, params, effort)

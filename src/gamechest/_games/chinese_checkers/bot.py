"""The Chinese Checkers bot. The lower levels search in Python, and the rest in the kernel."""

from gamechest._bots.loader import KernelLoader
from gamechest._bots.search import uses_kernel
from gamechest._core.bot_interface import SearchParams
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.chinese_checkers import python_search
from gamechest._games.chinese_checkers.evaluate import Evaluator
from gamechest._games.chinese_checkers.levels import (
    LEVELS,
    PYTHON_FALLBACK,
    KernelLevel,
    PythonLevel,
)
from gamechest._games.chinese_checkers.rules import ROUNDS

_OPENING_ROUNDS = 3


def choose(seen: InfoState, params: SearchParams) -> str:
    level = LEVELS[params.level - 1]
    is_opening = ROUNDS - seen.view["rounds_left"] <= _OPENING_ROUNDS
    if is_opening and isinstance(level, KernelLevel):
        level = level._replace(noise=max(level.noise, level.opening_noise))
    return search(seen, level, params)


def search(seen: InfoState, level: PythonLevel | KernelLevel, params: SearchParams) -> str:
    if isinstance(level, KernelLevel) and uses_kernel(params):
        start, end = KERNEL.load().best_move(seen, level, params)
    else:
        evaluator = Evaluator(*determinize(seen, params.rng), seen.seat)
        level = PYTHON_FALLBACK if isinstance(level, KernelLevel) else level
        start, end = python_search.choose(evaluator, level, params)
    return f"{start}-{end}"


KERNEL = KernelLoader(f"{__package__}.kernel")

"""The Chinese Checkers levels. The lower ones plan in plain Python, and the rest in the kernel."""

from typing import Any

from gamechest._core.minds import Appraisal, Kernel, Playouts, Thought
from gamechest._core.rules import Rules
from gamechest._core.seen import Seen, world
from gamechest._games.chinese_checkers import planner
from gamechest._games.chinese_checkers.levels import LEVELS, STAND_IN, Effort
from gamechest._games.chinese_checkers.race import Race
from gamechest._games.chinese_checkers.rules import ChineseCheckers


def choose(seen: Seen, thought: Thought) -> str:
    level = LEVELS[thought.level - 1]
    if isinstance(level, Effort) and thought.is_compiled:
        from gamechest._games.chinese_checkers import expert

        start, end = expert.choose(seen, level, thought)
    else:
        race = Race(*world(seen, thought.rng), seen.seat)
        start, end = planner.choose(race, STAND_IN if isinstance(level, Effort) else level, thought)
    return f"{start}-{end}"


def _load() -> None:
    from gamechest._games.chinese_checkers import expert

    expert.load()


def _playouts(rules: Rules[Any, Any], seed: int, games: range, most_moves: int) -> Playouts:
    from gamechest._games.chinese_checkers.playouts import playouts

    assert isinstance(rules, ChineseCheckers)
    return playouts(rules, seed, games, most_moves)


def _appraise(seen: Seen, thought: Thought) -> Appraisal:
    from gamechest._games.chinese_checkers.chances import appraise

    return appraise(seen, thought)


KERNEL = Kernel(_load, _playouts, _appraise)

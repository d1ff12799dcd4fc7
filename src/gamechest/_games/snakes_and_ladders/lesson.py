from dataclasses import replace

from gamechest._core.lesson import Lesson, Task
from gamechest._games.snakes_and_ladders.rules import Race, SnakesAndLadders, SnakesOptions

_RULES = SnakesAndLadders(2, SnakesOptions())
_ROLL = ("roll",)


def _standing_on(*squares: int) -> Race:
    return replace(_RULES.start(), squares=squares)


LESSON = Lesson(
    _RULES,
    (
        Task("roll", accept=_ROLL, then=("2", "roll", "4"), shows="walk"),
        Task("ladder", accept=_ROLL, then=("1",), shows="ladder"),
        Task("snake", before=("roll", "3"), accept=_ROLL, then=("2",), shows="snake"),
        Task("exact", position=_standing_on(97, 85), accept=_ROLL, then=("5",), shows="stay"),
        Task("win", before=("roll", "4"), accept=_ROLL, then=("3",), shows="finish"),
    ),
)

from gamechest._core.lesson import Lesson, Task
from gamechest._games.chinese_checkers.rules import Board, ChineseCheckers, ChineseCheckersOptions


def _board(learner: set[int], rival: set[int]) -> Board:
    return Board((frozenset(learner), frozenset(rival)))


LESSON = Lesson(
    ChineseCheckers(2, ChineseCheckersOptions()),
    (
        Task("step", accept=("8-17",), then=("113-105",)),
        Task("hop", accept=("9-29",), then=("112-104",)),
        Task(
            "chain",
            position=_board(
                {1, 2, 3, 4, 5, 6, 7, 9, 10, 28}, {51, 82, 83, 112, 115, 116, 118, 119, 120, 121}
            ),
            accept=("4-61",),
            then=("82-71",),
        ),
        Task("stop", accept=("61-82",)),
        Task(
            "finish",
            position=_board(
                {106, 112, 113, 114, 116, 117, 118, 119, 120, 121},
                {1, 2, 3, 4, 5, 6, 7, 16, 29, 41},
            ),
            accept=("106-115",),
            shows="finish",
        ),
    ),
)

from gamechest._core.lesson import Lesson, Task
from gamechest._games.checkers.rules import Checkers, CheckersOptions

LESSON = Lesson(
    Checkers(2, CheckersOptions()),
    (
        Task("step", accept=("11-15",), then=("22-18",)),
        Task("jump", accept=("15x22",), then=("25x18",)),
        Task("double", position="B:W15,23,28:B1,3,10", accept=("10x19x26",), then=("28-24",)),
        Task("crown", accept=("26-31",), shows="crown"),
        Task("win", position="B:W27:B1,3,K31", accept=("31x24",)),
    ),
)

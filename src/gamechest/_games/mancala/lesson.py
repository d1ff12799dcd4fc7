from gamechest._core.lesson import Lesson, Task
from gamechest._games.mancala.rules import Board, Mancala, MancalaOptions

LESSON = Lesson(
    Mancala(2, MancalaOptions(first="a")),
    (
        Task("aim"),
        Task("sow", accept=("1",), then=("8",), shows="sow"),
        Task("again", accept=("2",), shows="again"),
        Task(
            "lap",
            position=Board((2, 1, 3, 0, 2, 9, 7, 3, 1, 4, 2, 5, 1, 8), 0),
            accept=("6",),
            shows="sow",
        ),
        Task(
            "capture",
            position=Board((0, 2, 3, 0, 1, 4, 10, 2, 1, 6, 3, 2, 4, 10), 0),
            accept=("2",),
            shows="capture",
        ),
        Task(
            "end",
            position=Board((0, 0, 0, 0, 0, 1, 25, 1, 0, 2, 0, 1, 0, 18), 0),
            accept=("6",),
            shows="sweep",
        ),
    ),
)

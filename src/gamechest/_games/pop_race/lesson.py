from gamechest._core.lesson import Lesson, Task
from gamechest._games.pop_race.rules import PopOptions, PopRace, Race
from gamechest._games.pop_race.track import HOME

_ALL_AT_HOME = (HOME,) * 4

LESSON = Lesson(
    PopRace(2, PopOptions()),
    (
        Task("pop", position=Race((_ALL_AT_HOME, _ALL_AT_HOME)), accept=("pop",), then=("1",)),
        Task("enter", accept=("enter",), shows="again"),
        Task("hop", accept=("pop",), then=("4", "0-4"), shows="move"),
        Task(
            "bump",
            position=Race(((HOME, HOME, 4, 13), (HOME, HOME, 2, 9)), step="move", die=3),
            accept=("13-16",),
            shows="bump",
        ),
        Task(
            "safe",
            position=Race(((HOME, HOME, 9, 26), (HOME, HOME, 5, 20)), step="move", die=5),
            accept=("26-31",),
        ),
        Task(
            "exact",
            position=Race(((26, 29, 30, 31), (HOME, 5, 30, 31))),
            accept=("pop",),
            then=("6",),
            shows="stuck",
        ),
        Task("win", before=("pop", "3", "5-8", "pop", "2"), accept=("26-28",), shows="finish"),
    ),
)

"""One short round, from hands of five."""

from gamechest._core.lesson import Lesson, Task
from gamechest._games.mexican_train.rules import MexicanTrain
from gamechest._games.mexican_train.state import MexicanTrainOptions, Table
from gamechest._games.mexican_train.tiles import as_hand, full_set, read

_OWN = read(["6-3", "6-1", "3-3", "4-3", "7-2"])
_RIVALS = read(["6-5", "5-2", "5-1", "9-0", "10-3"])
_DRAWN = read(["8-1", "11-0", "8-5"])
_ENGINE = 6
_USED = {*_OWN, *_RIVALS, *_DRAWN, (_ENGINE, _ENGINE)}

_DEALT = Table(
    hands=(as_hand(_OWN), as_hand(_RIVALS)),
    trains=((), (), ()),
    yard=(*_DRAWN, *(tile for tile in full_set(12) if tile not in _USED)),
    engine=_ENGINE,
    phase="turn",
    first_turns=2,
)

LESSON = Lesson(
    MexicanTrain(2, MexicanTrainOptions()),
    (
        Task("start", position=_DEALT, accept=("6-3 on 0",), then=("6-5 on 1",)),
        Task("mexican", accept=("6-1 on mexican",), then=("5-2 on 1",)),
        Task("double", accept=("3-3 on 0",)),
        Task("cover", accept=("4-3 on 0",), then=("5-1 on mexican",)),
        Task("draw", accept=("draw",), then=("pass",), shows="pass"),
        Task(
            "open",
            before=("draw", "pass"),
            accept=("7-2 on 1",),
            then=("draw", "8-5 on mexican"),
        ),
        Task("out", accept=("8-1 on mexican",), shows="reveal"),
    ),
)

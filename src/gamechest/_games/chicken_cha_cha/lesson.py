from gamechest._core.lesson import Lesson, Task
from gamechest._games.chicken_cha_cha.rules import ChickenChaCha, ChickenOptions, Farmyard

APPLE, FISH, CARROT, BUTTERFLY, TRACTOR, RABBIT = range(6)

_FARMYARD = Farmyard(
    ring=(
        *(RABBIT, APPLE, FISH, CARROT, BUTTERFLY, TRACTOR),
        *(FISH, RABBIT, CARROT, APPLE, TRACTOR, BUTTERFLY),
    ),
    yard=(FISH, TRACTOR, BUTTERFLY, RABBIT, APPLE, CARROT),
    chickens=(0, 3),
    feathers=((0,), (1,)),
    mover=0,
)

LESSON = Lesson(
    ChickenChaCha(2, ChickenOptions(pictures=6)),
    (
        Task("miss", position=_FARMYARD, accept=("1",), then=("5",), shows="flip"),
        Task("match", accept=("5",), shows="step"),
        Task("remember", accept=("1",), shows="step"),
        Task("leap", accept=("3",), shows="steal"),
    ),
)

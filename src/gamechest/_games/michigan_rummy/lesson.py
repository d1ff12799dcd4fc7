"""One whole deal, with a hand so lucky that it is over in four runs."""

from gamechest._core.lesson import Lesson, Task
from gamechest._games.michigan_rummy.cards import DECK, in_order
from gamechest._games.michigan_rummy.rules import MichiganRummy
from gamechest._games.michigan_rummy.state import SPACES, MichiganOptions, State

_HANDS = (
    "3S 8H 10H QH KH 7C 8C 9C 10C JC QC KC AC JD QD KD AD",
    "2S 5S 7S 8S 10S QS AS 3H 5H 6H 9H JH 3C 5C 2D 4D 7D 9D",
)
_OWN, _RIVALS = (in_order(hand.split()) for hand in _HANDS)

_DEALT = State(
    points=(100 - len(SPACES),) * 2,
    hands=(_OWN, _RIVALS),
    spaces=(2,) * len(SPACES),
    extra=in_order(set(DECK).difference(_OWN, _RIVALS)),
    phase="choose",
    deal=1,
)

LESSON = Lesson(
    MichiganRummy(2, MichiganOptions(deals=1)),
    (
        Task("keep", position=_DEALT, accept=("keep",), then=("2S",), shows="play"),
        Task("follow", accept=("3S",), then=("pass",), shows="miss"),
        Task("lead", accept=("8H",), then=("9H",)),
        Task("win", accept=("10H",), then=("JH",), shows="collect"),
        Task("pair", accept=("QH",), then=("pass",), shows="collect"),
        Task("row", accept=("7C",), shows="collect"),
        Task("out", accept=("JD",), shows="reveal"),
    ),
)

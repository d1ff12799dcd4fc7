from pathlib import Path

from gamechest._core.game import Game
from gamechest._games.mancala import hints, mistakes
from gamechest._games.mancala.analysis import analyse
from gamechest._games.mancala.bot import FORMER_LEVELS, KERNEL, LEVELS, choose
from gamechest._games.mancala.rules import Mancala, MancalaOptions

GAME = Game(
    id="mancala",
    folder=Path(__file__).parent,
    rules=Mancala,
    options=MancalaOptions,
    players=range(2, 3),
    levels=len(LEVELS),
    choose=choose,
    age=6,
    minutes=10,
    level_gap=105,
    former_levels=FORMER_LEVELS,
    starter="rules",
    hint_reason=hints.reason,
    analyse=analyse,
    mistake_reason=mistakes.reason,
    kernel=KERNEL,
    pocket_levels=7,
    featured=("first",),
)

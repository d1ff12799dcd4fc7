from pathlib import Path

from gamechest._core.game import Game
from gamechest._games.checkers import hints, mistakes
from gamechest._games.checkers.analysis import analyse
from gamechest._games.checkers.bot import FORMER_LEVELS, KERNEL, LEVELS, choose
from gamechest._games.checkers.pdn import Pdn
from gamechest._games.checkers.rules import Checkers, CheckersOptions

GAME = Game(
    id="checkers",
    folder=Path(__file__).parent,
    rules=Checkers,
    options=CheckersOptions,
    players=range(2, 3),
    levels=len(LEVELS),
    choose=choose,
    age=6,
    minutes=20,
    level_gap=220,
    former_levels=FORMER_LEVELS,
    starter="sides",
    tools=("moves", "flip", "draw", "clock"),
    hint_reason=hints.reason,
    analyse=analyse,
    mistake_reason=mistakes.reason,
    kernel=KERNEL,
    pocket_levels=6,
    notation=Pdn(),
    colours=("black", "red"),
)

from pathlib import Path

from gamechest._core.game import Game
from gamechest._games.chinese_checkers import hints, mistakes
from gamechest._games.chinese_checkers.analysis import analyse
from gamechest._games.chinese_checkers.bot import KERNEL, choose
from gamechest._games.chinese_checkers.levels import FORMER_LEVELS, LEVELS
from gamechest._games.chinese_checkers.rules import ChineseCheckers, ChineseCheckersOptions

GAME = Game(
    id="chinese-checkers",
    folder=Path(__file__).parent,
    rules=ChineseCheckers,
    options=ChineseCheckersOptions,
    players=range(2, 7),
    levels=len(LEVELS),
    choose=choose,
    age=6,
    minutes=25,
    level_gap=240,
    former_levels=FORMER_LEVELS,
    starter="anyone",
    tools=("moves", "flip", "draw"),
    hint_reason=hints.reason,
    analyse=analyse,
    mistake_reason=mistakes.reason,
    # A wasted move costs one turn in about thirty, and seldom more.
    least_loss=0.05,
    kernel=KERNEL,
    pocket_levels=6,
    # Opposite seats share two points, so their colours are far apart.
    colours=("red", "blue", "yellow", "green", "orange", "purple"),
)

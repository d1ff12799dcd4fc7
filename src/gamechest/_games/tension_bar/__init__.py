from pathlib import Path

from gamechest._core.game import Game
from gamechest._games.tension_bar.bot import LEVELS, choose
from gamechest._games.tension_bar.hints import reason
from gamechest._games.tension_bar.rules import TensionBar, TensionOptions

GAME = Game(
    id="tension-bar",
    folder=Path(__file__).parent,
    rules=TensionBar,
    options=TensionOptions,
    players=range(2, 7),
    levels=len(LEVELS),
    choose=choose,
    age=5,
    minutes=15,
    starter="youngest",
    hint_reason=reason,
    # pymunk needs cffi, which has no wheel for the browser.
    pocket_levels=0,
)

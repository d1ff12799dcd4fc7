from pathlib import Path

from gamechest._bots.loader import KernelLoader
from gamechest._core.bot_interface import Kernel
from gamechest._core.game import Game
from gamechest._games.snakes_and_ladders.rules import SnakesAndLadders, SnakesOptions

_LOADER = KernelLoader(f"{__package__}.kernel")

GAME = Game(
    id="snakes-and-ladders",
    folder=Path(__file__).parent,
    rules=SnakesAndLadders,
    options=SnakesOptions,
    players=range(2, 5),
    levels=1,
    choose=None,
    kernel=Kernel(load=lambda: None, playouts=_LOADER.playouts),
    age=3,
    minutes=15,
    starter="youngest",
)

from pathlib import Path

from gamechest._bots.loader import KernelLoader
from gamechest._core.game import Game
from gamechest._games.snakes_and_ladders.rules import SnakesAndLadders, SnakesOptions

GAME = Game(
    id="snakes-and-ladders",
    folder=Path(__file__).parent,
    rules=SnakesAndLadders,
    options=SnakesOptions,
    players=range(2, 5),
    levels=1,
    choose=None,
    kernel=KernelLoader(f"{__package__}.kernel"),
    age=3,
    minutes=15,
    starter="youngest",
)

from pathlib import Path

from gamechest._core.game import Game
from gamechest._games.chess import hints, mistakes
from gamechest._games.chess.analysis import analyse
from gamechest._games.chess.bot import FORMER_LEVELS, KERNEL, LEVELS, RATINGS, choose
from gamechest._games.chess.drawings import CHESSMEN
from gamechest._games.chess.pgn import Pgn
from gamechest._games.chess.rules import Chess, ChessOptions
from gamechest._games.chess.stockfish import STOCKFISH, UciBot

GAME = Game(
    id="chess",
    folder=Path(__file__).parent,
    rules=Chess,
    options=ChessOptions,
    players=range(2, 3),
    levels=len(LEVELS),
    choose=choose,
    age=7,
    minutes=30,
    ratings=RATINGS,
    former_levels=FORMER_LEVELS,
    starter="sides",
    tools=("moves", "flip", "draw", "clock"),
    hint_reason=hints.reason,
    analyse=analyse,
    mistake_reason=mistakes.reason,
    kernel=KERNEL,
    pocket_levels=6,
    uci_bot=UciBot,
    engines=(STOCKFISH,),
    drawings=CHESSMEN,
    notation=Pgn(),
    colours=("white", "black"),
)

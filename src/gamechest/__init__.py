"""Family board games: their rules as a library, and a chest to play them in a browser."""

from gamechest import _games  # noqa: F401  (fills the catalogue)
from gamechest._bots.bot import Bot, bot
from gamechest._core.errors import GamechestError, IllegalMove
from gamechest._core.info import games
from gamechest._core.match import Match, Seen
from gamechest._core.read_games import read_games
from gamechest._core.types import Outcome
from gamechest._lab.codec import decode, encode
from gamechest._lab.env import batch, env, gym_env
from gamechest._lab.league.run import tournament
from gamechest._lab.simulation import simulate

__all__ = [
    "Bot",
    "GamechestError",
    "IllegalMove",
    "Match",
    "Outcome",
    "Seen",
    "batch",
    "bot",
    "decode",
    "encode",
    "env",
    "games",
    "gym_env",
    "read_games",
    "simulate",
    "tournament",
]

"""Everything that is settled before a game's first step."""

from dataclasses import dataclass
from typing import Any

from gamechest._core.checks import is_whole
from gamechest._core.errors import GamechestError, quoted
from gamechest._core.game import Game, find_game
from gamechest._core.options import read_options
from gamechest._core.rules import Rules


@dataclass(frozen=True)
class Setup:
    game: Game
    rules: Rules[Any, Any]
    names: tuple[str, ...]


def set_up(
    game_id: object,
    players: object = None,
    options: object = None,
    *,
    names: tuple[str, ...] | None = None,
    version: int | None = None,
) -> Setup:
    """Check what was asked for, from whatever source, and fill in the defaults."""
    game = find_game(game_id)
    count = game.players[0] if players is None else players
    if not is_whole(count) or count not in game.players:
        raise GamechestError(
            "bad_players", f"{game.title} is for {span(game.players)} players, not {quoted(count)}."
        )
    rules = game.rules(int(count), read_options(game.options, options, game.title), version)
    return Setup(game, rules, names or tuple(f"Player {seat + 1}" for seat in range(count)))


def span(numbers: range) -> str:
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]} to {numbers[-1]}"

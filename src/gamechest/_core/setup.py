"""Everything that is settled before a game's first step."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gamechest._core import i18n
from gamechest._core.errors import GamechestError, Refusal, quoted
from gamechest._core.game import Game, find_game
from gamechest._core.options import read_options
from gamechest._core.rules import Rules
from gamechest._core.types import Note
from gamechest._core.validation import is_integer

_LONGEST_POSITION = 1000


@dataclass(frozen=True)
class Setup:
    game: Game
    rules: Rules[Any, Any]
    names: tuple[str, ...]
    position: str | None = None
    """Where play begins, if not at the game's own start."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """What the file that the game came from said about it."""
    notes: tuple[Note, ...] = ()
    """That file's comments before the first move."""

    def start(self) -> Any:
        rules = self.rules
        return rules.start() if self.position is None else rules.read_position(self.position)


def set_up(
    game_id: object,
    players: object = None,
    options: object = None,
    *,
    names: tuple[str, ...] | None = None,
    version: int | None = None,
    position: object = None,
    tags: Mapping[str, str] | None = None,
) -> Setup:
    """Check what was asked for, from whatever source, and fill in the defaults."""
    game = find_game(game_id)
    count = game.players[0] if players is None else players
    if not is_integer(count) or count not in game.players:
        facts = {"title": game.title, "players": span(game.players), "given": quoted(count)}
        raise GamechestError("bad_players", i18n.message("set_up.players", **facts))
    try:
        rules = game.rules(int(count), read_options(game.options, options, game.title), version)
    except Refusal as refusal:
        facts = {"rule": refusal.code, **refusal.facts}
        raise GamechestError("bad_option", game.explain(refusal), facts) from None
    names = names or tuple(f"Player {seat + 1}" for seat in range(count))
    return Setup(game, rules, names, _checked_position(game, rules, position), tags or {})


def checked_names(names: object, players: object) -> tuple[str, ...]:
    if not (isinstance(names, list | tuple) and names and all(isinstance(n, str) for n in names)):
        message = f"names is a list with a string for each seat, not {quoted(names)}."
        raise GamechestError("bad_names", message)
    if is_integer(players) and players != len(names):
        raise GamechestError("bad_names", f"There are {len(names)} names for {players} players.")
    return tuple(names)


def _checked_position(game: Game, rules: Rules[Any, Any], text: object) -> str | None:
    if text is None:
        return None
    if not isinstance(text, str) or len(text) > _LONGEST_POSITION:
        raise GamechestError("bad_position", i18n.message("set_up.position", given=quoted(text)))
    try:
        return rules.write_position(rules.read_position(text.strip()))
    except Refusal as refusal:
        raise GamechestError("bad_position", game.explain(refusal)) from None


def span(numbers: range) -> str:
    least, most = numbers[0], numbers[-1]
    return str(least) if least == most else i18n.message("set_up.span", least=least, most=most)

"""`gamechest play`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from gamechest._cli import arguments
from gamechest._cli.own_bot import OwnBot
from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.match import Match, timeline_of
from gamechest._core.validation import checked_seat
from gamechest._lab import loading


def play(
    game: arguments.GameId,
    level: Annotated[int, Option(help="The bots' level. `gamechest games` gives the top.")] = 1,
    bot: Annotated[
        str | None, Option(metavar="ENTRANT", help=f"In place of --level: {loading.ENTRANT}")
    ] = None,
    players: Annotated[int | None, Option(help="You and the bots. By default, the fewest.")] = None,
    seat: Annotated[int, Option(help="Yours, from 0.")] = 0,
    option: arguments.HouseRules = None,
    seed: Annotated[int | None, Option(help="Repeats the luck and the bots.")] = None,
    load: Annotated[
        Path | None, Option(metavar="FILE", help="Go on with a saved game.", readable=False)
    ] = None,
) -> None:
    """Play against bots in the terminal."""
    from gamechest._cli.terminal import Terminal  # Rich is slow to load

    found = find_game(game)
    if load and (players or option):
        raise GamechestError("bad_flags", "A saved game has its own players and house rules.")
    options = arguments.house_rules(found, option)
    match = Match.load(load).copy(seed) if load else Match(game, players, options, seed)
    setup = timeline_of(match).setup
    if setup.game is not found:
        raise GamechestError("wrong_game", f"{load} is a game of {setup.game.title}.")
    rival = OwnBot(str(level) if bot is None else bot, found, seed)
    terminal = Terminal(match, checked_seat(seat, setup.rules.players), rival)
    try:
        terminal.play()
    except (EOFError, KeyboardInterrupt):
        print("\nYou have left the game.")

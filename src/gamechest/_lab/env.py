"""`gamechest.env`, `gym_env` and `batch`: checking what is asked, before much is loaded."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gamechest._bots.bot import Bot
from gamechest._core.errors import GamechestError, quoted
from gamechest._core.extras import requiring_extra
from gamechest._core.game import find_game
from gamechest._core.match import Match, timeline_of
from gamechest._core.setup import set_up
from gamechest._core.timeline import Timeline
from gamechest._core.types import MAX_MOVES
from gamechest._core.validation import checked_count, checked_seat, checked_seed
from gamechest._lab.entrants import Choose, checked_bots, entrant

if TYPE_CHECKING:
    from gamechest._lab.batch import Batch
    from gamechest._lab.environment import Environment
    from gamechest._lab.gym_environment import GymEnvironment

RENDER_MODES = ("ansi", "human")


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
    max_moves: int = MAX_MOVES,
    start: Match | None = None,
) -> Environment:
    """A game as a PettingZoo AEC environment, truncated after `max_moves` moves by the players.

    `render_mode` is None, "ansi" to have `render()` return the board, or "human" to print it.
    With `start`, every game begins where that match stands, and has its players and house rules.
    """
    origin = None if start is None else _checked_start(start, game, players, options)
    setup = origin.setup if origin else set_up(game, players, options)
    asked = RENDER_MODES, _checked_render_mode(render_mode), checked_count("max_moves", max_moves)
    with requiring_extra("lab", "An environment"):
        from gamechest._lab.environment import Environment
    return Environment(setup, *asked, origin)


def gym_env(
    game: str,
    opponents: Sequence[int | Bot | Choose] | None = None,
    seat: int | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
    max_moves: int = MAX_MOVES,
) -> GymEnvironment:
    """A game as a Gymnasium environment: one learner against levels, or bots of your own.

    The opponents sit in order round the learner's `seat`, which with None is drawn for each game.
    """
    found = find_game(game)
    bots = (
        [0] * (found.players[0] - 1) if opponents is None else checked_bots(opponents, "opponents")
    )
    setup = set_up(game, len(bots) + 1, options)
    rivals = [entrant(found, each, is_copied=False) for each in bots]
    own = None if seat is None else checked_seat(seat, setup.rules.players)
    asked = RENDER_MODES, _checked_render_mode(render_mode), checked_count("max_moves", max_moves)
    with requiring_extra("lab", "An environment"):
        from gamechest._lab.gym_environment import GymEnvironment
    return GymEnvironment(setup, rivals, own, *asked)


def batch(
    game: str,
    size: int = 1024,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    max_moves: int = MAX_MOVES,
) -> Batch:
    """Many games that are stepped together, with `env`'s numbers in NumPy arrays."""
    setup, count = set_up(game, players, options), checked_count("size", size)
    asked = checked_seed(seed), checked_count("max_moves", max_moves)
    from gamechest._lab.batch import Batch

    return Batch(setup, count, *asked)


def _checked_render_mode(mode: object) -> str | None:
    if not isinstance(mode, str | None) or mode not in (None, *RENDER_MODES):
        message = f'render_mode is None, "ansi" or "human", not {quoted(mode)}.'
        raise GamechestError("bad_render_mode", message)
    return mode


def _checked_start(start: object, game: str, players: object, options: object) -> Timeline:
    if not isinstance(start, Match) or start.turn is None:
        message = f"start is a Match that has not ended, not {quoted(start)}."
        raise GamechestError("bad_start", message)
    timeline = timeline_of(start).fork()
    if timeline.setup.game is not find_game(game):
        raise GamechestError("wrong_game", f"start is a game of {timeline.setup.game.title}.")
    own = timeline.rules
    asked = set_up(game, own.players if players is None else players, options).rules
    changed = asked.options.model_dump(exclude_unset=True)
    if asked.players != own.players or not changed.items() <= own.options.model_dump().items():
        raise GamechestError(
            "bad_start", "start has other players or house rules than those given."
        )
    return timeline

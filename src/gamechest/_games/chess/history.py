"""The game so far, which a state does not keep."""

from __future__ import annotations

from random import Random

from gamechest._core.infostate import InfoState, determinize
from gamechest._games.chess.position import Position
from gamechest._games.chess.replay import replayed
from gamechest._games.chess.rules import Chess, ChessOptions, State

_MAX_REMEMBERED = 150


def quiet_limit(state: State, options: ChessOptions) -> int:
    """A claimable draw counts as a draw, unless the opponent has already passed up the claim."""
    if options.draws == "off":
        return 2**62
    return 100 if state.quiet < 100 else 150


def with_history(seen: InfoState, rng: Random) -> tuple[Chess, State]:
    """The rules and the state. With draws off the state keeps no earlier positions, so they are
    restored from the moves: without them a bot could repeat positions for ever."""
    rules, state = determinize(seen, rng)
    if rules.options.draws != "off":
        return rules, state
    board, earlier = replayed(seen), []
    for _ in range(min(state.quiet, len(board.move_stack), _MAX_REMEMBERED)):
        board.pop()
        earlier.append(Position.of(board))
    return rules, state._replace(earlier=tuple(reversed(earlier)))

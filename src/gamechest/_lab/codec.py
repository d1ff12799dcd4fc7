"""`gamechest.encode` and `decode`: an environment's numbers, for a bot that is given a `Seen`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gamechest._core.errors import GamechestError, IllegalMove, quoted
from gamechest._core.match import Seen, timeline_of

if TYPE_CHECKING:
    from gamechest._core.encoding import Encoding
    from gamechest._lab.actions import Actions


def encode(seen: Seen) -> dict[str, Any]:
    """What `env` would give this seat: a dict of the `observation` and any `action_mask`."""
    encoding, actions = _codec(seen)
    return {"observation": encoding.observe(seen), **actions.mask()}


def decode(seen: Seen, action: Any) -> str:
    """The move that an action of `env` means now, or raise `IllegalMove`."""
    actions = _codec(seen)[1]
    if not seen.moves:
        raise IllegalMove("no_moves", f"It is not seat {seen.seat}'s turn, so it has no move.")
    move = actions.move_of(action)
    return move if move in seen.moves else timeline_of(seen.imagine()).parse(move)


def _codec(seen: object) -> tuple[Encoding[Any], Actions]:
    from gamechest._lab.actions import actions_for, encoding_for  # NumPy is slow to load

    if not isinstance(seen, Seen):
        raise GamechestError("bad_seen", f"This needs `match.seen(seat)`, not {quoted(seen)}.")
    encoding = encoding_for(seen.game, seen._rules, seen.seat)
    return encoding, actions_for(encoding, seen.moves)

"""An information state: all that one seat knows, which is all that a bot is given."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any

from gamechest._core.event_log import EventLog, Value
from gamechest._core.types import Event


class InfoState:
    """The public `Seen` without `imagine`. Rules and our own bots take this, and need no `Match`.

    `rules` is untyped here because `Rules.imagine` takes an `InfoState`.
    """

    def __init__(
        self,
        game: str,
        rules: Any,
        state: Any,
        seat: int,
        moves: tuple[str, ...],
        log: EventLog,
        view: dict[str, Any] | None = None,
    ) -> None:
        self.game: str = game
        self.players: int = rules.players
        self.seat: int = seat
        self.moves: tuple[str, ...] = moves
        if view or rules.hidden:  # a hidden state must not be kept, so its view cannot be lazy
            self.view = view or rules.view(state, seat)
        self._rules = rules
        self._log = log
        self._public_state = None if rules.hidden else state

    @cached_property
    def options(self) -> dict[str, Any]:
        """Every house rule, defaults included."""
        options: dict[str, Any] = self._rules.options.model_dump()
        return options

    @cached_property
    def view(self) -> dict[str, Any]:
        """What this seat may see, ready for JSON."""
        view: dict[str, Any] = self._rules.view(self._public_state, self.seat)
        return view

    @cached_property
    def events(self) -> tuple[dict[str, Any], ...]:
        """Everything this seat has been told, oldest first."""
        return tuple(event.as_json() for event in events_of(self))


# These are functions, not methods, so that they stay out of `Seen`'s public names.


def determinize(seen: InfoState, rng: Random) -> tuple[Any, Any]:
    """The rules, and a full state that fits what the seat has seen."""
    rules = seen._rules
    return rules, rules.imagine(seen, rng) if rules.hidden else seen._public_state


def public_state(seen: InfoState) -> Any:
    """The state, in a game that hides nothing."""
    return seen._public_state


def events_of(seen: InfoState) -> tuple[Event, ...]:
    """As `seen.events`, but not copied, so they must not be changed."""
    return seen._log.told_to(seen.seat)


def folded(seen: InfoState, update: Callable[[Value, Event], Value], start: Value) -> Value:
    """What follows from all of the seat's events, at a cost that does not grow with the game."""
    return seen._log.fold(seen.seat, update, start)

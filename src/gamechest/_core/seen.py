"""All that a bot is given."""

from __future__ import annotations

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from gamechest._core.checks import checked_seed
from gamechest._core.rules import Event
from gamechest._core.timeline import Timeline

if TYPE_CHECKING:
    from gamechest._core.match import Match


class Seen:
    """What one seat knows: its view, the events it was told, and its moves if it is to play."""

    def __init__(self, timeline: Timeline, seat: int) -> None:
        rules = timeline.rules
        self.game: str = timeline.setup.game.id
        self.players: int = rules.players
        self.seat: int = seat
        if rules.hidden:  # the state is not kept, so the view cannot wait
            self.view = rules.view(timeline.state, seat)
        self.moves: tuple[str, ...] = timeline.moves() if timeline.turn == seat else ()
        self._setup = timeline.setup
        self._told = timeline.told(seat)
        self._open_state = None if rules.hidden else timeline.state
        last = timeline.frames[-1].step if timeline.frames else None
        self._last_deed = last if last and last.do else None

    @cached_property
    def options(self) -> dict[str, Any]:
        """Every house rule, defaults included."""
        options: dict[str, Any] = self._setup.rules.options.model_dump()
        return options

    @cached_property
    def view(self) -> dict[str, Any]:
        """What this seat may see, ready for JSON."""
        return self._setup.rules.view(self._open_state, self.seat)

    @cached_property
    def events(self) -> tuple[dict[str, Any], ...]:
        """Everything this seat has been told, oldest first."""
        return tuple(event.as_json() for event in self._told)

    def imagine(self, seed: int | None = None) -> Match:
        """A match that fits what this seat has seen, with whatever is hidden made up."""
        from gamechest._core.match import match_of  # a match makes Seens, so this import is a cycle

        rng = Random(checked_seed(seed))
        _, state = world(self, rng)
        timeline = Timeline(self._setup, rng.getrandbits(128), origin=state)
        timeline.earlier = self._told
        if self._last_deed:
            timeline.replay(self._last_deed)
        return match_of(timeline)

    def __repr__(self) -> str:
        return f"<Seen by seat {self.seat} of {self.game}>"


def world(seen: Seen, rng: Random) -> tuple[Any, Any]:
    """The rules and a state that fits, for our own bots, which search without a `Match`."""
    rules = seen._setup.rules
    return rules, rules.imagine(seen, rng) if rules.hidden else seen._open_state


def open_state(seen: Seen) -> Any:
    """The state, in a game that hides nothing."""
    return seen._open_state


def events_after(seen: Seen, count: int) -> tuple[Event, ...]:
    """The events past the first so many, for a reader that keeps up with a long game."""
    return seen._told[count:]


def start_of(seen: Seen) -> Any:
    """The state that the game began in, before any chance."""
    return seen._setup.start()

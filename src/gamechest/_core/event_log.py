"""A game's events as a chain of links, which grows and is shared without being copied."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from gamechest._core.types import Event

Value = TypeVar("Value")


class EventLog:
    __slots__ = ("_events", "_folds", "earlier", "steps")

    def __init__(
        self, events: Iterable[Event] = (), earlier: EventLog | None = None, steps: int = 0
    ) -> None:
        """`events` may be read many times, or never. `steps` is how far into the game it goes."""
        self._events, self.earlier, self.steps = events, earlier, steps
        self._folds: dict[object, Any] = {}

    def told_to(self, seat: int) -> tuple[Event, ...]:
        links = self._links_back_to(lambda _: False)
        return tuple([it for link in reversed(links) for it in link._events if it.reaches(seat)])

    def fold(self, seat: int, update: Callable[[Value, Event], Value], start: Value) -> Value:
        """`start` updated by each event. Links remember it, so only new events are read.

        `update` must not change the value that it is given.
        """
        key = seat, update
        links = self._links_back_to(lambda link: key in link._folds)
        known = links[-1].earlier if links else self
        value: Value = start if known is None else known._folds[key]
        for link in reversed(links):
            for event in link._events:
                if event.reaches(seat):
                    value = update(value, event)
            link._folds[key] = value
        return value

    def _links_back_to(self, is_end: Callable[[EventLog], bool]) -> list[EventLog]:
        links: list[EventLog] = []
        link: EventLog | None = self
        while link and not is_end(link):
            links.append(link)
            link = link.earlier
        return links

    def __reduce__(self) -> tuple[type[EventLog], tuple[tuple[Event, ...]]]:
        """As one link, since pickle would recurse down the chain."""
        links = reversed(self._links_back_to(lambda _: False))
        return EventLog, (tuple([event for link in links for event in link._events]),)

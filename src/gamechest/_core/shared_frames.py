"""Frames that copies of a game have in common, so that a copy costs the same at any length.

A `Past` is the first so many frames of a list, after an earlier `Past`. Whoever owns that list may
add to it, and must copy it before taking anything away.
"""

from collections.abc import Iterator
from typing import Optional

from gamechest._core.frames import Frame
from gamechest._core.types import Event

Past = Optional[tuple["Past", list[Frame], int]]  # noqa: UP045  (it names itself)


def frames_of(past: Past) -> list[Frame]:
    parts = []
    while past:
        past, frames, length = past
        parts.append(frames[:length])
    return [frame for part in reversed(parts) for frame in part]


class EventsOf:
    def __init__(self, past: Past) -> None:
        self._past = past

    def __iter__(self) -> Iterator[Event]:
        return (event for frame in frames_of(self._past) for event in frame.events)

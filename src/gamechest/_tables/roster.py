"""The people at a table, who sits where in the current match, and their open offers."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any, Final, Literal, NamedTuple

from gamechest._core.errors import GamechestError
from gamechest._core.types import Json

MAX_PEOPLE = 24
_OTHER_KEYS_KEPT = 8
_HANDOVERS_KEPT = 8
"""For each seat, so that changes to one cannot push out word of another."""

BOTS: Final = "bots"
Side = int | Literal["bots"]
"""A row of the scoreboard: a person's id, or all the bots together."""


class Score(NamedTuple):
    games: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    key: str
    """A key's hash. People who share a device share a key."""
    has_left: bool = False
    """A bot took her seat, or a match with room for her began without her. Anyone else who is not
    connected is taken to have a sleeping phone, and is seated in the next match."""
    other_keys: Sequence[str] = ()
    """Of further devices that hold her as a player."""

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key, *self.other_keys)

    def is_among(self, connected: Collection[str | None]) -> bool:
        return any(key in connected for key in self.keys)

    def with_other_key(self, key: str) -> Person:
        return replace(self, other_keys=[*self.other_keys, key][-_OTHER_KEYS_KEPT:])

    def with_key_replaced(self, old: str, new: str) -> Person:
        first, *others = (new if key == old else key for key in self.keys)
        return replace(self, key=first, other_keys=others)


@dataclass(frozen=True, slots=True)
class Seat:
    """A `person`'s id, a `bot`'s level, or else an open seat."""

    person: int | None = None
    bot: int | None = None
    engine: str | None = None
    """Another program that plays for the bot, where it is installed."""
    owner: int | None = None
    """The person whose seat it was before it was given away."""

    @property
    def is_open(self) -> bool:
        return self.person is None and self.bot is None

    @property
    def belongs_to(self) -> int | None:
        return self.person if self.owner is None else self.owner


@dataclass(frozen=True, slots=True)
class Offer:
    at: int
    seats: Sequence[int]
    """Those in favour, starting with the one who asked."""


@dataclass(frozen=True, slots=True)
class Handover:
    """A seat changed hands. A name is None for a bot."""

    version: int
    """Of the roster in which it happened."""
    seat: int
    before: str | None
    after: str | None
    kind: Literal["given", "returned", "device", "left"]
    """`returned` to its owner, kept by the same person on another `device`, or `left` open."""


@dataclass(frozen=True)
class Roster:
    host: str
    """The hash of the host's key."""
    people: Mapping[int, Person] = field(default_factory=dict)
    seats: Sequence[Seat] = ()
    draw: Offer | None = None
    takeback: Offer | None = None
    claims: Mapping[int, str] = field(default_factory=dict)
    """For a person who has lost her key, the hash of a new one that awaits the host's consent."""
    hints: Sequence[Sequence[int]] | None = None
    """For each seat, the `at` of each position in which it took a hint. None if that is unknown,
    in a match that began before hints were recorded."""
    handovers: Sequence[Handover] = ()
    """In this match, oldest first. They are stored so that a sleeping phone is told as well."""
    next_person_id: int = 0
    """Ids are never reused, since results name people by them."""
    unrecorded: Mapping[Side, Score] = field(default_factory=dict)
    """Scores from matches that were too damaged to get a result when the database was upgraded."""
    version: int = 0
    """Counts the stored changes, so that of two servers' changes to one version only one counts."""

    @property
    def has_bots(self) -> bool:
        return any(seat.bot is not None for seat in self.seats)

    @property
    def has_only_bots(self) -> bool:
        return all(seat.person is None for seat in self.seats)

    @property
    def host_person(self) -> int | None:
        """The first person on the host's device. The role follows her to another device."""
        return min(self.people_of(self.host), default=None)

    def people_of(self, key: str | None) -> list[int]:
        return [person_id for person_id, person in self.people.items() if key in person.keys]

    def seats_of(self, key: str | None) -> list[int]:
        return self._seats_by_key.get(key, [])

    @cached_property
    def _seats_by_key(self) -> dict[str | None, list[int]]:
        held: dict[str | None, list[int]] = {}
        for number, seat in enumerate(self.seats):
            if seat.person is not None:
                for key in self.people[seat.person].keys:
                    held.setdefault(key, []).append(number)
        return held

    def knows(self, key: str) -> bool:
        return key == self.host or bool(self.people_of(key))

    @property
    def host_keys(self) -> tuple[str, ...]:
        person = self.host_person
        return (self.host,) if person is None else self.people[person].keys

    def require_host(self, key: str) -> None:
        if key not in self.host_keys:
            raise GamechestError("not_host", "Only the table's host can do that.")

    def require_seats(self, key: str) -> list[int]:
        if not (held := self.seats_of(key)):
            raise GamechestError("not_your_seat", "This key holds no seat at the table.")
        return held

    def require_person(self, person_id: int) -> Person:
        if person_id not in self.people:
            raise GamechestError("unknown_person", "That person is no longer at the table.")
        return self.people[person_id]

    def unused_default_name(self, least: int) -> str:
        """The page shows a name of this form in its own language."""
        taken = {person.name for person in self.people.values()}
        return next(name for n in count(least) if (name := f"Player {n}") not in taken)

    def with_people(self, person_ids: Iterable[int | None], **changes: Any) -> Roster:
        changed = {n: replace(self.people[n], **changes) for n in person_ids if n is not None}
        return replace(self, people={**self.people, **changed})

    def with_person(self, name: str, key: str) -> tuple[Roster, int]:
        if len(self.people) >= MAX_PEOPLE:
            message = f"A table has room for {MAX_PEOPLE} people, and they are here."
            raise GamechestError("table_full", message)
        person_id = self.next_person_id
        people = {**self.people, person_id: Person(name, key)}
        return replace(self, people=people, next_person_id=person_id + 1), person_id

    def with_seat(self, number: int, seat: Seat) -> Roster:
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        roster = replace(self, seats=seats, draw=None, takeback=None)
        if seat.bot is not None:
            return roster.with_people([self.seats[number].person], has_left=True)
        return roster.with_people([seat.person], has_left=False)

    def following(self, old: Roster) -> Roster:
        """This roster as the next version of `old`, with a note of each seat that changed hands."""
        new = (self._handover(old, number) for number in range(len(old.seats)))
        noted = [*old.handovers, *filter(None, new)]
        kept = [
            each
            for index, each in enumerate(noted)
            if sum(later.seat == each.seat for later in noted[index:]) <= _HANDOVERS_KEPT
        ]
        return replace(self, version=old.version + 1, handovers=kept)

    def _handover(self, old: Roster, number: int) -> Handover | None:
        was, now = old.seats[number], self.seats[number]
        before = None if was.person is None else old.people[was.person]
        after = None if now.person is None else self.people[now.person]
        if was.is_open or (was.person, before and before.key) == (now.person, after and after.key):
            return None
        names = (before.name if before else None), (after.name if after else None)
        if now.is_open:
            return Handover(old.version + 1, number, *names, "left")
        if was.person == now.person:
            return Handover(old.version + 1, number, *names, "device")
        is_back = after and now.person == was.owner
        return Handover(old.version + 1, number, *names, "returned" if is_back else "given")

    def seats_json(self, is_page: bool = False) -> list[Json]:
        """A snapshot's `seats`."""
        return self._seats_json[is_page]

    @cached_property
    def _seats_json(self) -> list[list[Json]]:
        return [[self._json(seat, is_page) for seat in self.seats] for is_page in (False, True)]

    def _json(self, seat: Seat, is_page: bool) -> Json:
        if seat.person is not None:
            return {"name": self.people[seat.person].name}
        if seat.bot is None:
            return {"open": True}
        shown: Json = {"bot": seat.bot}
        if is_page and seat.engine:
            shown["_engine"] = seat.engine
        if is_page and seat.owner is not None and seat.owner in self.people:
            shown["_for"] = self.people[seat.owner].name
        return shown

    def saved_names(self) -> tuple[str, ...]:
        """Each seat's name as a saved game gives it."""
        return tuple(saved_name(seat) for seat in self.seats_json(is_page=True))


def saved_name(seat: Json) -> str:
    if "bot" in seat:
        return str(seat.get("_engine", "").title() or f"Bot, level {seat['bot']}")
    return str(seat.get("name", "Open seat"))


def seat_of_saved_name(name: str, levels: int) -> Json:
    bots = ({"bot": level} for level in range(levels + 1))
    return next((bot for bot in bots if saved_name(bot) == name), {"name": name})

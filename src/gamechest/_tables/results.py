"""How a match ended, as a stored fact, and the scoreboard that is worked out from those facts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from gamechest._core.types import Outcome
from gamechest._tables.roster import BOTS, Person, Roster, Score, Seat, Side


@dataclass(frozen=True, slots=True)
class SeatResult:
    seat: Seat
    name: str
    hints: int | None
    """None in a match that began before hints were recorded."""
    takebacks: int
    changed_hands: bool = False
    """Whether someone else, or a bot, played any of the match in this seat."""


@dataclass(frozen=True, slots=True)
class Result:
    """Stored with the step that ends a match. Only a club night's host can supersede it."""

    match_number: int
    at: int
    ended: datetime
    game: str
    outcome: Outcome
    seats: tuple[SeatResult, ...]
    counts: bool
    """False for a practice match or a forfeit, which stay off scoreboards and records."""


def result_now(
    match_number: int,
    at: int,
    game: str,
    outcome: Outcome,
    roster: Roster,
    takebacks: Mapping[int, int],
    counts: bool,
) -> Result:
    hints = [None] * len(roster.seats) if roster.hints is None else list(map(len, roster.hints))
    lent = {each.seat for each in roster.handovers if each.kind != "device"}
    seats = tuple(
        SeatResult(seat, name, hints[n], takebacks.get(n, 0), n in lent)
        for n, (seat, name) in enumerate(zip(roster.seats, roster.saved_names(), strict=True))
    )
    return Result(match_number, at, datetime.now(UTC), game, outcome, seats, counts)


def roster_at_end(roster: Roster, result: Result) -> Roster:
    """The roster with its seats as they were when the match ended. Open ones may still be taken."""
    seats = [
        now if then.seat.is_open else then.seat
        for now, then in zip(roster.seats, result.seats, strict=True)
    ]
    # Someone who has left since keeps a name, but has no key.
    players = {s.seat.person: Person(s.name, "") for s in result.seats if s.seat.person is not None}
    return replace(roster, seats=seats, people={**players, **roster.people})


def winners(ranks: Sequence[int]) -> list[int]:
    """The seats that won. A draw, in which every seat is first, is nobody's win."""
    first = [seat for seat, rank in enumerate(ranks) if rank == 1]
    return first if len(first) < len(ranks) else []


def scoreboard(results: Iterable[Result], start: Mapping[Side, Score]) -> dict[Side, Score]:
    """A match counts once for each person in it, and once for all its bots together."""
    scores = dict(start)
    for result in (each for each in results if each.counts):
        sides: list[Side | None] = [
            BOTS if each.seat.bot is not None else each.seat.person for each in result.seats
        ]
        won = {sides[seat] for seat in winners(result.outcome.ranks)}
        for side in set(sides):
            if side is not None:
                games, wins = scores.get(side, Score())
                scores[side] = Score(games + 1, wins + (side in won))
    return scores

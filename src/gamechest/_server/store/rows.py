"""Rosters and results as the database holds them. docs/formats.md describes these forms."""

import secrets
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Row

from gamechest._core.types import Json, Outcome, outcome_json
from gamechest._tables.results import Result, SeatResult
from gamechest._tables.roster import BOTS, Handover, Offer, Person, Roster, Score, Seat


def roster_columns(roster: Roster) -> Json:
    """For `tables`. The roster's seats go with its match, in `matches`."""
    company = {
        "people": {str(person_id): asdict(person) for person_id, person in roster.people.items()},
        "next_person_id": roster.next_person_id,
        "draw": roster.draw and asdict(roster.draw),
        "takeback": roster.takeback and asdict(roster.takeback),
        "claims": {str(person): key for person, key in roster.claims.items()},
        "hints": roster.hints,
        "handovers": [asdict(each) for each in roster.handovers],
        "unrecorded": {str(side): list(score) for side, score in roster.unrecorded.items()},
    }
    return {"host_key": roster.host, "company": company, "version": roster.version}


def seat_json(seat: Seat) -> Json:
    return {name: value for name, value in asdict(seat).items() if value is not None}


def read_roster(row: Row[Any]) -> Roster:
    """From a row of `matches` joined with `tables`."""
    if (stored := row.company) is None:
        # From revision 1, where a seat holds its own name and key. Its number is its person's id.
        people = {n: Person(**seat) for n, seat in enumerate(row.seats) if "name" in seat}
        seats = [Seat(n) if n in people else Seat(**seat) for n, seat in enumerate(row.seats)]
        next_id = max(people, default=-1) + 1
        return Roster(row.host_key, people, seats, next_person_id=next_id, version=row.version)
    return Roster(
        host=row.host_key,
        people={int(person_id): Person(**each) for person_id, each in stored["people"].items()},
        seats=[Seat(**seat) for seat in row.seats],
        draw=stored["draw"] and Offer(**stored["draw"]),
        takeback=stored["takeback"] and Offer(**stored["takeback"]),
        claims={int(person): key for person, key in stored.get("claims", {}).items()},
        hints=stored["hints"],
        handovers=[Handover(**each) for each in stored.get("handovers", ())],
        next_person_id=stored["next_person_id"],
        unrecorded={
            BOTS if side == BOTS else int(side): Score(*score)
            for side, score in stored["unrecorded"].items()
        },
        version=row.version,
    )


def result_values(table_id: str, result: Result, roster_version: int) -> Json:
    """For `writer.Steps`."""
    seats = [
        seat_json(each.seat)
        | {"name": each.name, "hints": each.hints, "takebacks": each.takebacks}
        | ({"changed_hands": True} if each.changed_hands else {})
        for each in result.seats
    ]
    return {
        "id": table_id,
        "roster_version": roster_version,
        "number": result.match_number,
        "at": result.at,
        "ended": result.ended,
        "game": result.game,
        "outcome": outcome_json(result.outcome),
        "seats": seats,
        "counts": result.counts,
        "link": secrets.token_hex(12),
    }


def read_result(row: Row[Any]) -> Result:
    outcome, seats = read_outcome(row.outcome), tuple(_read_seat_result(**it) for it in row.seats)
    return Result(row.number, row.at, in_utc(row.ended), row.game, outcome, seats, row.counts)


def read_outcome(stored: Json) -> Outcome:
    return Outcome(tuple(stored["ranks"]), tuple(stored["scores"]), stored["reason"])


def _read_seat_result(
    name: str, hints: int | None, takebacks: int, changed_hands: bool = False, **seat: Any
) -> SeatResult:
    return SeatResult(Seat(**seat), name, hints, takebacks, changed_hands)


def in_utc(stored: datetime) -> datetime:
    """SQLite keeps no time zone, and is only ever given UTC."""
    return stored.astimezone(UTC) if stored.tzinfo else stored.replace(tzinfo=UTC)

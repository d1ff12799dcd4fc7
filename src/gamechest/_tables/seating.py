"""People coming to a table and leaving it, and seats and keys changing hands."""

from collections.abc import Sequence
from dataclasses import replace

from gamechest._bots.bot import checked_level
from gamechest._core.errors import GamechestError, quoted
from gamechest._core.game import Game
from gamechest._core.types import Json
from gamechest._core.validation import checked_seat
from gamechest._tables.roster import Roster, Seat
from gamechest._tables.table import Table, transaction


def with_seats(roster: Roster, game: Game, wanted: Sequence[Json], key: str) -> Roster:
    """Fill the seats for a new match.

    Each is `{"person": id}` for someone at the table, `{"name": …}` for someone new on the device
    that holds `key`, `{"bot": level}` with perhaps an `"engine"`, or `{"open": True}`.
    """
    seats = []
    for seat in wanted:
        if "name" in seat:
            roster, person = roster.with_person(seat["name"], key)
            seats.append(Seat(person))
        elif "person" in seat:
            roster.require_person(seat["person"])
            seats.append(Seat(seat["person"]))
        elif "bot" in seat:
            level = checked_level(game, seat["bot"])
            seats.append(Seat(bot=level, engine=_checked_engine(game, seat.get("engine"))))
        else:
            seats.append(Seat())
    return replace(roster, seats=seats).with_people((s.person for s in seats), has_left=False)


def _checked_engine(game: Game, name: str | None) -> str | None:
    if name is not None and not any(e.name == name and e.is_installed() for e in game.engines):
        raise GamechestError("bad_level", f"No engine {quoted(name)} is installed here.")
    return name


@transaction
async def join(table: Table, name: str | None, key: str, may_watch: bool = False) -> int | None:
    """Take the first open seat; or with none, wait at the table for the next match."""
    table.require_no_club()
    free = next((number for number, s in enumerate(table.roster.seats) if s.is_open), None)
    if free is None and not may_watch:
        raise GamechestError("table_full", "Every seat at this table is taken.")
    name = name or table.roster.unused_default_name(
        1 + (len(table.roster.seats) if free is None else free)
    )
    roster, person = table.roster.with_person(name, key)
    await table.update_roster(roster if free is None else roster.with_seat(free, Seat(person)))
    return free


@transaction
async def give_seat(
    table: Table, key: str, match_number: int, number: int, person: int | None, bot: int | None
) -> None:
    """The host may give anyone's seat, and people their own, which they may also take back."""
    table.require_no_club()
    table.require_match(match_number)
    roster = table.roster
    seat, own = roster.seats[checked_seat(number, len(roster.seats))], roster.people_of(key)
    owner = seat.belongs_to
    if seat.person not in own and owner not in own:
        roster.require_host(key)
    if person is None:
        given = Seat(bot=checked_level(table.timeline.setup.game, bot), owner=owner)
    else:
        roster.require_person(person)
        given = Seat(person, owner=None if person == owner else owner)
    await table.update_roster(roster.with_seat(number, given))


@transaction
async def dismiss(table: Table, key: str, person: int) -> None:
    """Someone who has no seat leaves, or is removed by the host."""
    roster = table.roster
    if key not in roster.require_person(person).keys:
        roster.require_host(key)
    if any(seat.person == person for seat in roster.seats):
        raise GamechestError("still_seated", "Give their seat to a bot or to someone else first.")
    await table.update_roster(_without(roster, [person]))


@transaction
async def leave(table: Table, key: str) -> None:
    """The key's people go, and their seats become open. A host stays the host."""
    table.require_no_club()
    if own := table.roster.people_of(key):
        await table.update_roster(_without(table.roster, own))


def _without(roster: Roster, gone: Sequence[int]) -> Roster:
    people = {person: each for person, each in roster.people.items() if person not in gone}
    for number, seat in enumerate(roster.seats):
        if seat.person in gone:
            roster = roster.with_seat(number, Seat())
    seats = [replace(s, owner=None) if s.owner in gone else s for s in roster.seats]
    claims = {person: key for person, key in roster.claims.items() if person in people}
    return replace(roster, people=people, seats=seats, claims=claims)


@transaction
async def transfer_key(table: Table, old: str, new: str, person: int | None) -> bool:
    """Move one person to a new key, or with None all that the old key holds. A host stays one.

    Returns False if the old key no longer holds it.
    """
    roster = table.roster
    moving = [each for each in roster.people_of(old) if person in (None, each)]
    is_host = old == roster.host and person in (None, roster.host_person)
    if not moving and not is_host:
        return False
    moved = {each: roster.people[each].with_key_replaced(old, new) for each in moving}
    roster = replace(roster, people={**roster.people, **moved})
    await table.update_roster(replace(roster, host=new) if is_host else roster)
    return True


@transaction
async def add_key(table: Table, person_ids: Sequence[int], key: str) -> None:
    """Let one more device play as these people. The devices that hold them go on doing so."""
    roster = table.roster
    held = {each: roster.require_person(each).with_other_key(key) for each in person_ids}
    await table.update_roster(replace(roster, people={**roster.people, **held}))


@transaction
async def rename(table: Table, person: int, name: str) -> None:
    if table.roster.require_person(person).name != name:
        await table.update_roster(table.roster.with_people([person], name=name))


@transaction
async def hand_over_host(table: Table, key: str, person: int) -> None:
    table.roster.require_host(key)
    await table.update_roster(replace(table.roster, host=table.roster.require_person(person).key))


@transaction
async def delete_table(table: Table, key: str) -> None:
    table.require_no_club()
    table.roster.require_host(key)
    await table.delete()

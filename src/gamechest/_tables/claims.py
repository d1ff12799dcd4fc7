"""Someone who has lost her browser asks for her place back, and the host says yes or no."""

from dataclasses import replace

from gamechest._core.errors import GamechestError
from gamechest._tables.roster import Roster
from gamechest._tables.table import Table, stale, transaction


def check_number(key: str) -> int:
    """Shown on both screens, so that the host lets in the device that is in front of her."""
    return 100 + int(key[:8], 16) % 900


def may_be_claimed(roster: Roster, person: int, connected: list[str | None]) -> bool:
    """Nobody can vouch for the host, so her device's people come back by the command line."""
    return not roster.require_person(person).is_among([roster.host, *connected])


@transaction
async def ask(table: Table, person: int, new_key: str) -> None:
    """The new key holds nothing until the host agrees. A later claim replaces an earlier one."""
    table.require_no_club()
    roster = table.roster
    if not may_be_claimed(roster, person, table.presence.all_keys()):
        raise GamechestError("not_away", "That player is connected, or is on the host's device.")
    await table.update_roster(replace(roster, claims={**roster.claims, person: new_key}))


@transaction
async def answer(table: Table, key: str, person: int, number: int, agrees: bool) -> None:
    roster = table.roster
    roster.require_host(key)
    if (new_key := roster.claims.get(person)) is None or check_number(new_key) != number:
        raise stale()
    if agrees:
        roster.require_person(person)
        roster = roster.with_people([person], key=new_key)
    claims = {other: each for other, each in roster.claims.items() if other != person}
    await table.update_roster(replace(roster, claims=claims))

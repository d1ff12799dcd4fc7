"""A club night's boards as tables: laying them, seating devices, and stopping their games."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from gamechest._core.errors import GamechestError
from gamechest._core.setup import set_up
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._tables import clocks, records, rulings
from gamechest._tables.club.night import Board
from gamechest._tables.club.state import Club
from gamechest._tables.interfaces import Workers
from gamechest._tables.keys import hash_key, new_key
from gamechest._tables.moves import with_chance
from gamechest._tables.records import MatchRecord, Settings
from gamechest._tables.roster import Person, Roster, Seat
from gamechest._tables.rulings import Verdict
from gamechest._tables.snapshots import Viewer, snapshot
from gamechest._tables.table import Table, transaction


async def lay(
    club: Club, board: Board, workers: Workers, begun: Timeline | None = None
) -> MatchRecord:
    """A person's id is her seat. Nobody has the first keys: a device gets one when it sits."""
    night = club.night
    entrants = dict(enumerate(night.entrants[each] for each in board.players))
    people = {n: Person(it.name, _lost_key()) for n, it in entrants.items() if it.bot is None}
    seats = [Seat(n) if n in people else Seat(bot=it.bot) for n, it in entrants.items()]
    roster = Roster(_lost_key(), people, seats, next_person_id=len(seats))
    timeline = begun or Timeline(set_up(night.game, len(seats), night.options))
    timeline.extend(await with_chance(workers, timeline, []))
    settings = Settings(night.seconds, night.increment, hints=False, club=club.id)
    return records.new_match(board.table, 1, 0, timeline, roster, settings)


def _lost_key() -> str:
    return hash_key(new_key())


@transaction
async def sit(table: Table, seats: Sequence[int], key: str) -> None:
    people = table.roster.people
    if new := {n: people[n].with_other_key(key) for n in seats if key not in people[n].keys}:
        await table.update_roster(replace(table.roster, people={**people, **new}))


@transaction
async def unseat(table: Table, lapsed: Collection[tuple[int, str]]) -> None:
    """Each is a seat, and a key that is to hold it no longer."""
    people = {
        seat: replace(it, other_keys=[key for key in it.other_keys if (seat, key) not in lapsed])
        for seat, it in table.roster.people.items()
    }
    await table.update_roster(replace(table.roster, people=people))


@transaction
async def stop(table: Table, verdict: Verdict | None) -> Verdict:
    """With None, whoever is ahead wins. Returns what stands, since it may have ended just now."""
    if table.outcome is not None:
        return Verdict.of(table.outcome)
    verdict = verdict or rulings.for_the_leader(table.timeline)
    await table.append(rulings.last_frames(table.timeline, verdict.outcome), verdict.outcome)
    return verdict


def before_ruling(table: Table) -> Timeline:
    if (timeline := rulings.resumed(table.timeline)) is None:
        raise GamechestError("game_over", "The game is over.")
    return timeline


def glance(table: Table) -> Json:
    """What anyone may see of a board."""
    shown = snapshot(table, Viewer())
    left = None if table.settings.seconds is None else list(map(int, clocks.time_left(table)))
    return {name: shown[name] for name in ("at", "seats", "turn", "view")} | {"clock": left}

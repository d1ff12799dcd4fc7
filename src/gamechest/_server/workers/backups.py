"""Reading a part of a backup. Every match is played through, so this runs in a worker."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from gamechest._core import i18n
from gamechest._core.errors import GamechestError, clipped
from gamechest._core.formats import saves
from gamechest._core.types import Outcome
from gamechest._server import backup_file, limits
from gamechest._server.backup_file import Header, Match, Seat, Table
from gamechest._server.workers import upload_limits
from gamechest._tables.records import replay_match

Model = TypeVar("Model", bound=BaseModel)


class _Version(BaseModel):
    backup: int


class Part(NamedTuple):
    header: Header
    tables: list[tuple[Table, list[Outcome | None]]]
    """Each with how its matches ended."""
    problems: list[str]
    """One for each line that is left out."""


def read_part(body: bytes, first_line: int) -> Part:
    """The header, and then some tables, from this line of the file on."""
    if len(body) > limits.BACKUP_PART_BYTES:
        most = limits.BACKUP_PART_BYTES // 2**20
        raise GamechestError("large_table", i18n.message("backup.large", most=most))
    head, *lines = body.splitlines() or [b""]
    part = Part(_header(head), [], [])
    for number, line in enumerate(lines, first_line):
        try:
            if line.strip():
                table = _parsed(line, Table)
                outcomes = [_played_through(match, table) for match in table.matches]
                _check_last_match(table)
                part.tables.append((table, outcomes))
        except GamechestError as error:
            part.problems.append(i18n.message("backup.line", number=number, cause=error))
    return part


def _header(line: bytes) -> Header:
    try:
        if (version := _parsed(line, _Version).backup) <= backup_file.FORMAT:
            return _parsed(line, Header)
    except GamechestError as error:
        raise _damaged(i18n.message("backup.line", number=1, cause=error)) from None
    facts = {"part": "backup", "version": clipped(str(version)), "latest": backup_file.FORMAT}
    raise GamechestError("newer_format", i18n.message("saved.newer", **facts))


def _parsed(line: bytes, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(line)
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        field = clipped(".".join(map(str, problem["loc"])))
        raise _damaged(f"{field}: {problem['msg']}.".removeprefix(": ")) from None


def _played_through(match: Match, table: Table) -> Outcome | None:
    """It also cuts the header and the steps down to what a table would have stored."""
    timeline = replay_match(match.header, match.steps).timeline
    game, players, result = timeline.setup.game, timeline.rules.players, match.result
    # A table stores chance's steps with the move before them, so none is ever owed.
    if bool(timeline.outcome) != bool(result) or timeline.after_chance():
        raise _damaged(i18n.message("backup.steps"))
    seatings: list[Sequence[Seat]] = [match.seats, result.seats] if result else [match.seats]
    for seats in seatings:
        is_sound = len(seats) == players and all(
            (seat.person is None) != (seat.bot is None)
            and (seat.bot or 0) <= game.levels
            and max(seat.person or 0, seat.owner or 0) < max(1, table.next_person)
            for seat in seats
        )
        if not is_sound:
            raise _damaged(i18n.message("backup.seats"))
    if result and any(seat >= players for own in result.players.values() for seat in own):
        raise _damaged(i18n.message("backup.seats"))
    if "clock" not in game.tools:
        match.settings.seconds = None
    match.header = saves.header_json(upload_limits.to_store(upload_limits.to_show(timeline.setup)))
    match.steps = [saves.step_json(saves.read_step(line, players)) for line in match.steps]
    return timeline.outcome


def _check_last_match(table: Table) -> None:
    seats = table.matches[-1].seats
    is_sound = (
        all(seat.person is None or seat.person in table.people for seat in seats)
        and all(person < table.next_person for person in table.people)
        and all(each.seat < len(seats) for each in table.handovers)
        and (table.hints is None or len(table.hints) == len(seats))
    )
    if not is_sound:
        raise _damaged(i18n.message("backup.seats"))


def _damaged(message: str) -> GamechestError:
    return GamechestError("damaged_backup", message)

"""Players' summaries: the stored sum of her results, brought up to date with any that are new."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, Row, bindparam, select, update

from gamechest._server.store import rows
from gamechest._server.store.schema import device_players, listings, matches, players, results
from gamechest._tables.players import summary as summing
from gamechest._tables.players.past_games import Player
from gamechest._tables.players.summary import Played, Rival, Summary


class Summed(NamedTuple):
    player: Player
    summary: Summary
    version: int
    """Of the stored summary that this builds on."""
    new_links: Sequence[str] | None
    """The results that the stored summary lacks, or None if that is up to date."""


def of_device(db: Connection, device: str, player_id: str | None = None) -> list[Summed]:
    """For each of its players, or for one of them."""
    query = select(players).join(device_players).where(device_players.c.device == device)
    query = query if player_id is None else query.where(players.c.id == player_id)
    return [_summed(db, row) for row in db.execute(query.order_by(players.c.created)).all()]


def save(db: Connection, summed: Summed) -> None:
    """Does nothing if the stored summary has changed meanwhile."""
    player_id, stored = summed.player.id, summed.summary.model_dump(mode="json")
    unchanged = update(players).filter_by(id=player_id, version=summed.version)
    is_saved = db.execute(unchanged.values(summary=stored, version=summed.version + 1)).rowcount
    if is_saved and summed.new_links:
        one = update(listings).filter_by(link=bindparam("it"), owner=player_id)
        db.execute(one.values(is_summed=True), [{"it": link} for link in summed.new_links])


def rivals_now(db: Connection, summary: Summary) -> dict[str, Player]:
    ids = [rival.player for rival in summary.rivals.values() if rival.player]
    query = select(*players.c["id", "name", "badge"]).where(players.c.id.in_(ids))
    return {row.id: Player(*row) for row in db.execute(query)} if ids else {}


def _summed(db: Connection, row: Row[Any]) -> Summed:
    player, stored = Player(row.id, row.name, row.badge), _read(row.summary)
    wanted = listings.c.owner == player.id
    if stored:
        wanted &= listings.c.is_summed == False  # noqa: E712
        if not db.scalar(select(listings.c.link).where(wanted).limit(1)):
            return Summed(player, stored, row.version, None)
    is_its_match = (matches.c.table_id == results.c.table_id) & (
        matches.c.number == results.c.number
    )
    query = (
        select(results, listings.c.seats.label("own"), matches.c.header)
        .select_from(listings)
        .join(results)
    )
    query = (
        query.join(matches, is_its_match).where(wanted).order_by(listings.c.ended, results.c.number)
    )
    summary, rivals, links = stored or Summary(), _rivals(db, player.id, wanted), []
    for each in db.execute(query):
        links.append(each.link)
        if len(each.own) == 1:
            played = Played(
                rows.read_result(each), each.own[0], rivals[each.link], "position" in each.header
            )
            summing.add(summary, played)
    return Summed(player, summary, row.version, links)


def _rivals(db: Connection, player_id: str, wanted: Any) -> dict[str, dict[int, Rival]]:
    """By link and seat."""
    theirs = listings.alias()
    query = select(*theirs.c["link", "seats", "owner"]).join(
        listings, listings.c.link == theirs.c.link
    )
    seated = db.execute(query.where(wanted, theirs.c.is_player, theirs.c.owner != player_id)).all()
    stored = select(players.c.id, players.c.summary)
    stored = stored.where(players.c.id.in_({each.owner for each in seated}))
    known = {id: Rival(id, _read(summary) or Summary()) for id, summary in db.execute(stored)}
    found: dict[str, dict[int, Rival]] = defaultdict(dict)
    for link, seats, owner in seated:
        if owner in known:
            found[link] |= dict.fromkeys(seats, known[owner])
    return found


def _read(stored: object) -> Summary | None:
    """None also for one in another release's form, which is then summed afresh."""
    try:
        return Summary.model_validate(stored)
    except ValidationError:
        return None

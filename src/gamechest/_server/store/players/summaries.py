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

_AT_ONCE = 500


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
    query = select(*listings.c["link", "seats"]).filter_by(owner=player.id)
    query = query.filter_by(is_summed=False) if stored else query
    own = {each.link: each.seats for each in db.execute(query.order_by(listings.c.ended))}
    if stored and not own:
        return Summed(player, stored, row.version, None)
    # Asked for by link, since for a join PostgreSQL would expect many and read every result.
    summary, links = stored or Summary(), list(own)
    for start in range(0, len(links), _AT_ONCE):
        some = links[start : start + _AT_ONCE]
        rivals = _rivals(db, player.id, some)
        for each in _results(db, some):
            if len(seats := own[each.link]) == 1:
                result, is_from_position = rows.read_result(each), "position" in each.header
                summing.add(summary, Played(result, seats[0], rivals[each.link], is_from_position))
    return Summed(player, summary, row.version, links)


def _results(db: Connection, links: Sequence[str]) -> Sequence[Row[Any]]:
    """With their matches' headers, the oldest first."""
    is_its_match = (matches.c.table_id == results.c.table_id) & (
        matches.c.number == results.c.number
    )
    query = select(results, matches.c.header).join(matches, is_its_match)
    query = query.where(results.c.link.in_(links)).order_by(results.c.ended, results.c.number)
    return db.execute(query).all()


def _rivals(db: Connection, player_id: str, links: Sequence[str]) -> dict[str, dict[int, Rival]]:
    """By link and seat."""
    query = select(*listings.c["link", "seats", "owner"]).where(listings.c.link.in_(links))
    seated = db.execute(query.where(listings.c.is_player, listings.c.owner != player_id)).all()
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

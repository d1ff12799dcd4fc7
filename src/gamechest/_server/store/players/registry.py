"""Making, copying, merging and deleting players."""

import secrets
import time
from collections import Counter

from sqlalchemy import Connection, Table, bindparam, delete, insert, literal, select, tuple_, update

from gamechest._core.errors import GamechestError
from gamechest._server import limits
from gamechest._server.store import postgres, rows
from gamechest._server.store.players import listings as listing
from gamechest._server.store.players import members as membership
from gamechest._server.store.schema import (
    club_members,
    device_players,
    listings,
    matches,
    members,
    player_codes,
    players,
    puzzles,
    results,
    tables,
)
from gamechest._tables.players.past_games import Player

_OWNED = (members, listings, puzzles, player_codes, club_members)


def held_by(db: Connection, device: str) -> list[Player]:
    """The oldest first."""
    query = select(*players.c["id", "name", "badge"]).join(device_players)
    query = query.where(device_players.c.device == device).order_by(players.c.created)
    return [Player(*row) for row in db.execute(query)]


def is_player(db: Connection, owner: str) -> bool:
    return db.scalar(select(players.c.id).filter_by(id=owner)) is not None


def unknown_player() -> GamechestError:
    """Someone else's player gets the same answer as one who does not exist."""
    return GamechestError("unknown_player", "That player is not on this device.")


def require(db: Connection, device: str, *player_ids: str) -> None:
    if not set(player_ids) <= set(membership.owners_of(db, device)[1:]):
        raise unknown_player()


def create(db: Connection, device: str, name: str, badge: str) -> Player:
    """Typing a name again, or a double tap, gives the same player."""
    for player in held_by(db, device):
        if player.name.casefold() == name.casefold():
            return player
    player = Player(secrets.token_hex(12), name, badge)
    db.execute(insert(players), player._asdict() | {"created": time.time()})
    add_to_device(db, device, player.id)
    _adopt_guests(db, device, player)
    return player


def add_to_device(db: Connection, device: str, player_id: str) -> None:
    held = membership.owners_of(db, device)[1:]
    if player_id not in held and len(held) >= limits.PLAYERS_ON_A_DEVICE:
        facts = {"count": limits.PLAYERS_ON_A_DEVICE}
        message = f"A device has room for {facts['count']} players. Remove one first."
        raise GamechestError("too_many_players", message, facts)
    db.execute(listing.insert_new(db, device_players), {"device": device, "player": player_id})


def _adopt_guests(db: Connection, device: str, player: Player) -> None:
    """The games that were played on this device under her name, before she was a player."""
    for guest in db.execute(select(members).filter_by(owner=device)).all():
        if (guest.name or "").casefold() != player.name.casefold():
            continue
        db.execute(select(tables.c.id).filter_by(id=guest.table_id).with_for_update())
        claimed = select(members.c.owner).filter_by(table_id=guest.table_id, person=guest.person)
        if not db.scalar(claimed.where(members.c.key.is_(None))):
            hers = {"owner": player.id, "key": None, "name": None, "is_host": False}
            db.execute(insert(members), guest._asdict() | hers)
            listing.list_old_results(db, guest.table_id)
    listing.forget_summaries(db, listing.links_of(player.id))


def change(db: Connection, device: str, player: Player) -> None:
    require(db, device, player.id)
    db.execute(update(players).filter_by(id=player.id).values(name=player.name, badge=player.badge))


def merge(db: Connection, device: str, kept: str, double: str) -> None:
    """Everything of the double's becomes the kept player's, on all the devices of both."""
    require(db, device, kept, double)
    if kept == double:
        raise GamechestError("bad_request", "A player cannot be merged with herself.")
    listing.forget_summaries(db, listing.links_of(double))
    listing.forget_summary(db, players.c.id == kept)
    # Where she played her double, no one seat is hers.
    both = listings.c.link.in_(listing.links_of(double))
    db.execute(update(listings).filter_by(owner=kept).where(both).values(seats=[]))
    _copy(db, device_players, "player", double, kept)
    _copy(db, members, "owner", double, kept)
    _copy(db, listings, "owner", double, kept)
    _copy(db, club_members, "owner", double, kept)
    db.execute(update(puzzles).filter_by(owner=double).values(owner=kept))
    _delete_rows(db, double)


def copy_device(db: Connection, old: str, new: str) -> None:
    """Its players, past games and club nights. Seats at tables move by a pass."""
    for player in held_by(db, old):
        add_to_device(db, new, player.id)
    _copy(db, listings, "owner", old, new)
    _copy(db, club_members, "owner", old, new)


def remove_from_device(db: Connection, device: str, player_id: str) -> list[str]:
    """Her games go with her, unless someone else here played in them. Returns those tables."""
    require(db, device, player_id)
    db.execute(delete(device_players).filter_by(device=device, player=player_id))
    hers = select(*members.c["table_id", "person"]).filter_by(owner=player_id).correlate(None)
    as_her = (members.c.owner == device) & tuple_(*members.c["table_id", "person"]).in_(hers)
    db.execute(delete(members).where(as_her))
    staying = select(members.c.table_id).filter_by(owner=device).correlate(None)
    left = select(members.c.table_id).filter_by(owner=player_id).except_(staying)
    links = select(results.c.link).where(results.c.table_id.in_(left))
    db.execute(delete(listings).filter_by(owner=device).where(listings.c.link.in_(links)))
    return list(db.scalars(left))


def delete_player(db: Connection, device: str, player_id: str) -> list[str]:
    """With the tables that she had to herself. Returns those that this device no longer lists."""
    require(db, device, player_id)
    listing.forget_summaries(db, listing.links_of(player_id))
    alone = _tables_to_herself(db, player_id)
    holders = db.scalars(select(device_players.c.device).filter_by(player=player_id)).all()
    left = {each: remove_from_device(db, each, player_id) for each in holders}
    if alone:
        db.execute(delete(tables).filter_by(id=bindparam("it")), [{"it": each} for each in alone])
    postgres.notify_changed(db, alone)
    _delete_rows(db, player_id)
    return list({*left[device], *alone})


def _tables_to_herself(db: Connection, player_id: str) -> list[str]:
    """Those that she hosts, and to which nobody else ever came."""
    hers = select(members.c.table_id).filter_by(owner=player_id)
    people = Counter(db.scalars(hers))
    query = select(tables, matches.c.seats).join(matches).where(matches.c.number == 1)
    rosters = {
        row.id: rows.read_roster(row) for row in db.execute(query.where(tables.c.id.in_(hers)))
    }
    return [
        table_id
        for table_id, roster in rosters.items()
        if roster.next_person_id == people[table_id] and roster.host_person is not None
    ]


def _copy(db: Connection, table: Table, column: str, old: str, new: str) -> None:
    values = [literal(new) if each.name == column else each for each in table.c]
    query = select(*values).where(table.c[column] == old)
    db.execute(listing.insert_new(db, table).from_select(list(table.c), query))


def _delete_rows(db: Connection, player_id: str) -> None:
    for table in _OWNED:
        db.execute(delete(table).filter_by(owner=player_id))
    db.execute(delete(players).filter_by(id=player_id))

"""What the page is told of a table's people, between snapshots."""

from dataclasses import asdict

from gamechest._core.types import Json
from gamechest._tables import claims, rulings, stand_ins
from gamechest._tables.results import scoreboard
from gamechest._tables.roster import BOTS, Score
from gamechest._tables.snapshots import Viewer
from gamechest._tables.table import Table


def roster_json(table: Table, viewer: Viewer) -> Json:
    """Who is at the table, who is connected, and the scoreboard. `client/types.js` has the keys."""
    roster, here = table.roster, table.presence.all_keys()
    scores = scoreboard(table.results, roster.unrecorded)
    people = [
        {"id": person_id, "name": person.name, **scores.get(person_id, Score())._asdict()}
        | {"isHere": person.is_among(here), "isMine": viewer.key in person.keys}
        for person_id, person in roster.people.items()
    ]
    is_overdue = stand_ins.overdue_seat(table, viewer.key) is not None
    last = table.timeline.frames[-1].step if table.timeline.frames else None
    is_ruled = table.result and rulings.is_ruled(table.result.outcome)
    return {
        "match": table.match_number,
        "people": people,
        "seats": [{"person": seat.person, "owner": seat.owner} for seat in roster.seats],
        "bots": scores.get(BOTS, Score())._asdict(),
        "watchers": here.count(None),
        "isHost": viewer.key in roster.host_keys,
        "hints": table.has_hints,
        "host": roster.host_person,
        "gone": [person_id for person_id, person in roster.people.items() if person.has_left],
        "claimable": [each for each in roster.people if claims.may_be_claimed(roster, each, here)],
        "claims": [
            {"person": person, "number": claims.check_number(key)}
            for person, key in roster.claims.items()
            if person in roster.people
        ],
        "handovers": [asdict(each) for each in roster.handovers],
        "overdueAt": table.at if is_overdue else None,
        "resigned": last.by if last and last.do == "resign" and not is_ruled else None,
        "club": table.settings.club,
    }

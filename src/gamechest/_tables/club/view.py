"""What a device is told of a club night. `client/types.js` has the keys."""

from gamechest._core.types import Json
from gamechest._tables.club import entries
from gamechest._tables.club.night import Board
from gamechest._tables.club.state import Club
from gamechest._tournament import swiss
from gamechest._tournament.rounds import Round
from gamechest._tournament.tiebreaks import Standing


def card_json(club: Club) -> Json:
    night = club.night
    return {
        "id": club.id,
        "title": night.title,
        "game": night.game,
        "stage": club.stage,
        "round": len(night.rounds),
        "roundCount": club.round_count,
        "isAwaited": any(map(club.own_seats, club.unfinished)),
    }


def club_json(club: Club) -> Json:
    night, card = club.night, card_json(club)
    is_small = swiss.may_run_out(len(night.entrants), night.most_rounds)
    # Until the first round, pairings would change with each arrival.
    upcoming = club.next_round() if night.rounds else None
    return card | {
        "options": night.options,
        "clock": night.seconds and {"seconds": night.seconds, "increment": night.increment},
        "system": night.system,
        "isHost": club.is_host,
        "mayRunOut": night.system == "swiss" and is_small,
        "entrants": [_entrant_json(club, row) for row in club.standings()],
        "rounds": [
            {"boards": [_board_json(club, board) for board in each.boards], "bye": each.bye}
            for each in night.rounds
        ],
        "next": upcoming and _upcoming_json(upcoming),
        "unpaired": club.unpaired,
    }


def _entrant_json(club: Club, row: Standing) -> Json:
    entrant = club.night.entrants[row.player]
    return entrant.model_dump(include={"name", "badge", "bot"}) | {
        "id": row.player,
        "botNumber": None if entrant.bot is None else club.night.bot_number(row.player),
        "status": entries.status(club.night, entrant),
        "isMine": row.player in club.own,
        "hasDevice": row.player in club.with_device,
        "rank": row.rank,
        "points": row.points,
        "buchholz": row.buchholz,
        "sonnebornBerger": row.sonneborn_berger,
        "rounds": [
            {"kind": it.kind, "opponent": it.opponent, "points": it.points, "worth": worth}
            for it, worth in zip(row.card, row.worths, strict=True)
        ],
    }


def _board_json(club: Club, board: Board) -> Json:
    ended = club.results.get(board.table)
    return {
        "table": board.table,
        "players": board.players,
        "sharedBy": board.shared_by,
        "isOnScreen": club.is_on_screen(board),
        "you": club.own_seats(board),
        "result": ended and {"points": ended.verdict.points, "isForfeit": ended.verdict.is_forfeit},
        "isRuled": club.is_ruled(board.table),
    }


def _upcoming_json(paired: Round) -> Json:
    return {
        "boards": [{"players": pairing.players} for pairing in paired.pairings],
        "bye": paired.bye,
    }

"""People and bots entering a club night, sitting out and leaving. Each changes `club.night`."""

from itertools import count
from typing import Literal

from gamechest._bots.bot import checked_level
from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._tables.club.night import MAX_ENTRANTS, Entrant, Night
from gamechest._tables.club.state import Club

MAX_ON_A_DEVICE = 6

Status = Literal["in", "sits_out", "left"]


def join(club: Club, name: str, badge: str | None) -> int:
    """Someone enters on a device of her own."""
    _require_open(club)
    if len(club.own) >= MAX_ON_A_DEVICE and not club.is_host:
        message = f"One device may enter {MAX_ON_A_DEVICE} players. The host can add more."
        raise GamechestError("device_full", message, {"count": MAX_ON_A_DEVICE})
    return _add(club.night, Entrant(name=_unused(club.night, name), badge=badge))


def add_person(club: Club, name: str, badge: str | None) -> int:
    club.require_host()
    return _add(club.night, Entrant(name=_unused(club.night, name), badge=badge))


def add_bot(club: Club, level: int) -> int:
    club.require_host()
    return _add(club.night, Entrant(bot=checked_level(find_game(club.night.game), level)))


def rename(club: Club, number: int, name: str) -> str:
    club.require_host()
    entrant = club.night.require_entrant(number)
    if entrant.bot is not None:
        raise GamechestError("unknown_entrant", "A bot goes by its level.")
    entrant.name = ""
    entrant.name = _unused(club.night, name)
    return entrant.name


def set_status(club: Club, number: int, status: Status) -> None:
    """By herself or the host. Someone who leaves before her first round leaves no trace."""
    night, entrant = club.night, club.night.require_entrant(number)
    if number not in club.own:
        club.require_host()
    _require_open(club)
    entrant.sits_out = len(night.rounds) + 1 if status == "sits_out" else None
    entrant.has_left = status == "left"
    placed = {it for board in night.boards for it in board.players}
    if entrant.has_left and number not in placed | {each.bye for each in night.rounds}:
        del night.entrants[number]


def status(night: Night, entrant: Entrant) -> Status:
    if entrant.has_left:
        return "left"
    return "sits_out" if entrant.sits_out == len(night.rounds) + 1 else "in"


def _require_open(club: Club) -> None:
    """One more player would start a finished round robin again, which only its host may do."""
    if club.stage == "over" and not club.is_host:
        raise GamechestError("club_over", "This club night has ended.")


def _add(night: Night, entrant: Entrant) -> int:
    if len(night.entrants) >= MAX_ENTRANTS:
        message = f"A club night has room for {MAX_ENTRANTS} players."
        raise GamechestError("club_full", message, {"count": MAX_ENTRANTS})
    night.entrants[night.next_entrant] = entrant
    night.next_entrant += 1
    return night.next_entrant - 1


def _unused(night: Night, name: str) -> str:
    """A second Sam is `Sam (2)`, until the host has a better name for her."""
    taken = {each.name.casefold() for each in night.entrants.values()}
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in names if each.casefold() not in taken)

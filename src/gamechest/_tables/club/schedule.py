"""The host's changes to a club night's rounds. Each changes `club.night`."""

from collections.abc import Sequence

from gamechest._core.errors import GamechestError
from gamechest._tables.club.night import HOST, MAX_ROUNDS, Board, Round, System
from gamechest._tables.club.state import Club
from gamechest._tables.keys import new_table_id
from gamechest._tables.table import stale
from gamechest._tournament import colours
from gamechest._tournament.rounds import cards, opponents


def plan(club: Club, system: System, most_rounds: int | None) -> None:
    """With as many rounds as have begun, the club night ends with the last of them."""
    club.require_host()
    night, most_rounds = club.night, most_rounds or MAX_ROUNDS
    if night.rounds and (system != night.system or most_rounds < len(night.rounds)):
        raise stale()
    night.system, night.most_rounds = system, most_rounds


def paired_round(club: Club) -> Round:
    if club.unfinished:
        raise GamechestError("round_not_over", "Some games of this round have no result yet.")
    if (paired := club.next_round()) is None:
        raise GamechestError("no_pairings", "These players cannot be paired for another round.")
    boards = [_board(club, pairing.players) for pairing in paired.pairings]
    return Round(boards=boards, bye=paired.bye)


def start_round(club: Club, before: Club, paired: Round) -> None:
    """`paired` was made from `before`. Whoever has entered since then is late."""
    if club.rounds != before.rounds or not set(club.staying) >= set(before.staying):
        raise stale()
    plan(club, before.night.system, max(club.night.most_rounds, len(club.night.rounds) + 1))
    club.night.rounds.append(paired)


def late_board(club: Club, players: Sequence[int]) -> Board:
    """For two who have no game in the latest round."""
    _require_free(club, players)
    higher, lower = sorted(players)
    history = cards(players, club.rounds)
    wanted = (colours.preference(history[each]) for each in (higher, lower))
    seat = colours.seat_of_higher(next(wanted), next(wanted), otherwise=0)
    return _board(club, (lower, higher) if seat else (higher, lower))


def add_board(club: Club, board: Board) -> None:
    """A player who had the bye has a game instead."""
    _require_free(club, board.players)
    latest = club.night.rounds[-1]
    latest.boards.append(board)
    latest.bye = None if latest.bye in board.players else latest.bye


def cancel_round(club: Club, number: int) -> list[str]:
    """For one begun by mistake. Returns its tables."""
    club.require_host()
    if number != len(club.night.rounds):
        raise stale()
    boards = club.night.rounds.pop().boards
    if any(board.table in club.results and club.people_at(board) for board in boards):
        raise GamechestError("round_has_results", "A round stands once it has a result.")
    return [board.table for board in boards]


def reopen(club: Club, table: str, new_table: str) -> Board:
    """For a result that the host gave by mistake, in the latest round."""
    club.require_host()
    board = club.night.require_board(table)
    if board not in club.night.rounds[-1].boards or not club.is_ruled(table):
        raise stale()
    board.table = new_table
    return board


def share(club: Club, table: str, by: int | None) -> None:
    club.require_host()
    board = club.night.require_board(table)
    if by not in (None, HOST, *club.people_at(board)):
        raise GamechestError("unknown_entrant", "That player is not at this board.")
    board.shared_by = by


def _require_free(club: Club, players: Sequence[int]) -> None:
    club.require_host()
    one, other = players
    if one == other or not {one, other} <= set(club.unpaired):
        raise stale()
    if other in opponents(cards([one], club.rounds)[one]):
        raise GamechestError("have_met", "Those two have played each other already.")


def _board(club: Club, players: tuple[int, int]) -> Board:
    """Someone with no device shares her opponent's, or against a bot the host's."""
    board = Board(table=new_table_id(), players=players)
    people, holders = len(club.people_at(board)), club.with_device & set(players)
    if people == 1 and not holders:
        board.shared_by = HOST
    elif people == 2 and len(holders) == 1 and club.night.is_on_screens:
        (board.shared_by,) = holders
    return board

"""A club night with its results, as one device meets it, and what follows from them."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from typing import Literal, NamedTuple

from gamechest._core.errors import GamechestError
from gamechest._tables.club.night import HOST, Board, Night, System
from gamechest._tables.rulings import Verdict
from gamechest._tournament import round_robin, swiss, tiebreaks
from gamechest._tournament.rounds import Pairing, Round
from gamechest._tournament.tiebreaks import Standing

Stage = Literal["entry", "playing", "between", "over"]


class Finished(NamedTuple):
    verdict: Verdict
    link: str
    is_ruled: bool


@dataclass(frozen=True)
class Club:
    id: str
    night: Night
    results: Mapping[str, Finished]
    """By table."""
    with_device: Set[int]
    """The entrants who have a device of their own."""
    own: Set[int]
    """Those whom the asking device holds, and perhaps the host."""

    @property
    def is_host(self) -> bool:
        return HOST in self.own

    def require_host(self) -> None:
        if not self.is_host:
            raise GamechestError("not_club_host", "Only the club night's host can do that.")

    def verdict(self, table: str) -> Verdict | None:
        return self.results[table].verdict if table in self.results else None

    def is_ruled(self, table: str) -> bool:
        return table in self.results and self.results[table].is_ruled

    @property
    def rounds(self) -> tuple[Round, ...]:
        return tuple(
            Round(
                tuple(Pairing(it.players, *self.verdict(it.table) or ()) for it in each.boards),
                () if each.bye is None else ((each.bye, 1),),
            )
            for each in self.night.rounds
        )

    @property
    def unfinished(self) -> list[Board]:
        return [board for board in self.night.boards if board.table not in self.results]

    @property
    def staying(self) -> tuple[int, ...]:
        return tuple(number for number, it in self.night.entrants.items() if not it.has_left)

    @property
    def unpaired(self) -> list[int]:
        """Those who could still be given a game in the latest round."""
        paired = {it for each in self.night.rounds[-1:] for b in each.boards for it in b.players}
        return [each for each in self.staying if each not in paired] if paired else []

    @property
    def round_count(self) -> int:
        night = self.night
        if night.system == "swiss":
            return night.most_rounds
        left = round_robin.rounds_left(self.staying, self.rounds)
        return min(night.most_rounds, len(night.rounds) + left)

    @property
    def stage(self) -> Stage:
        if not self.night.rounds:
            return "entry"
        if self.unfinished:
            return "playing"
        return "between" if len(self.night.rounds) < self.round_count else "over"

    def next_round(self) -> Round | None:
        """None if there is none, or it is not known yet. It may take a third of a second."""
        night, number = self.night, len(self.night.rounds) + 1
        if number > self.round_count or (night.system == "swiss" and self.unfinished):
            return None
        present = tuple(it for it in self.staying if night.entrants[it].sits_out != number)
        with _PAIRING:
            return _next_round(night.system, present, self.rounds)

    def standings(self) -> list[Standing]:
        return _standings(tuple(self.night.entrants), self.rounds, self.night.system == "swiss")

    def people_at(self, board: Board) -> list[int]:
        return [each for each in board.players if self.night.entrants[each].bot is None]

    def is_on_screen(self, board: Board) -> bool:
        people = self.people_at(board)
        if not people or board.shared_by is not None:
            return True
        return self.with_device >= set(people) and (self.night.is_on_screens or len(people) == 1)

    def own_seats(self, board: Board) -> list[int]:
        if not self.is_on_screen(board):
            return []
        held = (it for it in self.people_at(board) if self.own & {it, board.shared_by})
        return [board.players.index(each) for each in held]


# Every phone in the room asks for the same, and all but the first should only wait for it.
_PAIRING = Lock()
_standings = lru_cache(maxsize=64)(tiebreaks.standings)


@lru_cache(maxsize=64)
def _next_round(
    system: System, present: tuple[int, ...], rounds: tuple[Round, ...]
) -> Round | None:
    pair = swiss.next_round if system == "swiss" else round_robin.next_round
    return pair(present, rounds)

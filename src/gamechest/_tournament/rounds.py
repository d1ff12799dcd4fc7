"""An event's rounds, and what each player did in them. A lower number is a higher seed."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple


class Pairing(NamedTuple):
    players: tuple[int, int]
    """By seat. The first seat is what chess calls White."""
    points: tuple[float, float] | None = None
    """None until there is a result."""
    is_forfeit: bool = False


class Round(NamedTuple):
    pairings: tuple[Pairing, ...]
    byes: tuple[tuple[int, float], ...] = ()
    """Each player who was given points for no game, and how many."""

    @property
    def bye(self) -> int | None:
        """A round that we pair has at most one."""
        return self.byes[0][0] if self.byes else None


class Outing(NamedTuple):
    """One player's round."""

    kind: Literal["game", "unfinished", "forfeit", "bye", "absent"]
    points: float = 0
    opponent: int | None = None
    seat: int | None = None

    @property
    def is_unplayed_by_choice(self) -> bool:
        return self.kind in ("forfeit", "bye", "absent") and self.points < 1


Card = list[Outing]
"""One player's rounds."""


def cards(players: Iterable[int], rounds: Sequence[Round]) -> dict[int, Card]:
    by_round = [_outings(each) for each in rounds]
    return {player: [it.get(player, Outing("absent")) for it in by_round] for player in players}


def score(card: Card) -> float:
    return sum(outing.points for outing in card)


def opponents(card: Card) -> set[int]:
    return {outing.opponent for outing in card if outing.opponent is not None}


def _outings(played: Round) -> dict[int, Outing]:
    found = {player: Outing("bye", points) for player, points in played.byes}
    for players, points, is_forfeit in played.pairings:
        for seat, player in enumerate(players):
            outing = Outing("unfinished", 0, players[1 - seat], seat)
            if points is not None:
                kind: Literal["forfeit", "game"] = "forfeit" if is_forfeit else "game"
                outing = outing._replace(kind=kind, points=points[seat])
            found[player] = outing
    return found

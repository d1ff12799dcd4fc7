"""A player's record, summed from her results, oldest first.

A store may keep a summary to spare the summing, and may throw it away at any time.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import BaseModel

from gamechest._core.game import Game, find_game
from gamechest._tables.players import ratings
from gamechest._tables.players.ratings import Rating
from gamechest._tables.results import Result, winners
from gamechest._tables.rulings import is_ruled

_LEAST_RATED, _WIDEST_SIGMA = 5, 170
"""A rating is shown from this many games on, once it is this sure."""
_POINTS_KEPT = 60


class RatingPoint(NamedTuple):
    time: float
    games: int
    """Rated ones, up to and including this."""
    rating: Rating


class GameRecord(BaseModel):
    played: int = 0
    won: int = 0
    stars: int = 0
    """The highest level that she has beaten with no hint or takeback."""
    best_beaten: int = 0
    form: Rating | None = None
    """Her strength against bots, with whatever help she takes. It picks the level to offer."""
    rating: Rating | None = None
    """From games with no help, against bots and other players."""
    rated: int = 0
    history: list[RatingPoint] = []
    """Empty until the rating means something."""

    def even_level(self, game: Game) -> int | None:
        if self.form is None or game.levels == 1:
            return None
        return ratings.even_level(game, self.form, self.best_beaten)

    def rating_at(self, time: float) -> Rating | None:
        return next((each.rating for each in reversed(self.history) if each.time < time), None)


class HeadToHead(BaseModel):
    name: str
    """As it was in their last game."""
    player: str | None
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Summary(BaseModel):
    games: dict[str, GameRecord] = {}
    rivals: dict[str, HeadToHead] = {}


class Rival(NamedTuple):
    player: str
    summary: Summary


class Played(NamedTuple):
    result: Result
    seat: int
    rivals: Mapping[int, Rival]
    """By seat, the others who are players and not guests."""
    is_from_position: bool


def add(summary: Summary, played: Played) -> None:
    result, seat = played.result, played.seat
    if not result.counts or result.seats[seat].seat.owner is not None:
        return
    game = find_game(result.game)
    record = summary.games.setdefault(game.id, GameRecord())
    record.played += 1
    record.won += seat in winners(result.outcome.ranks)
    for other in _opponents(result, seat):
        theirs = result.seats[other].seat
        if theirs.person is not None and theirs.owner is None:
            _add_head_to_head(summary, played, other)
    if not played.is_from_position and not any(each.changed_hands for each in result.seats):
        if not is_ruled(result.outcome):
            _add_against_bots(record, game, played)
        _add_rating(record, game, played)


def _opponents(result: Result, seat: int) -> list[int]:
    """Those who win together were partners, or as good as."""
    won = winners(result.outcome.ranks)
    partners = won if seat in won else [seat]
    return [other for other in range(len(result.seats)) if other not in partners]


def _add_head_to_head(summary: Summary, played: Played, other: int) -> None:
    name, ranks = played.result.seats[other].name, played.result.outcome.ranks
    player = played.rivals[other].player if other in played.rivals else None
    key = player or f"guest {name.casefold()}"
    score = summary.rivals.setdefault(key, HeadToHead(name=name, player=player))
    score.name = name
    score.won += ranks[played.seat] < ranks[other]
    score.drawn += ranks[played.seat] == ranks[other]
    score.lost += ranks[played.seat] > ranks[other]


def _add_against_bots(record: GameRecord, game: Game, played: Played) -> None:
    result, own = played.result, played.result.seats[played.seat]
    ranks, has_won = result.outcome.ranks, played.seat in winners(result.outcome.ranks)
    for other in _opponents(result, played.seat):
        if level := result.seats[other].seat.bot:
            form, bot = record.form or ratings.of_newcomer(game), ratings.of_level(game, level)
            record.form = ratings.updated(form, bot, ranks[played.seat], ranks[other])
            if ranks[played.seat] < ranks[other]:
                record.best_beaten = max(record.best_beaten, level)
            if has_won and own.hints == 0 and own.takebacks == 0:
                record.stars = max(record.stars, level)


def _add_rating(record: GameRecord, game: Game, played: Played) -> None:
    result, time = played.result, played.result.ended.timestamp()
    if game.analyse is None or any(each.hints or each.takebacks for each in result.seats):
        return
    ranks, rating = result.outcome.ranks, None
    for other in _opponents(result, played.seat):
        if rival := _rating_of(game, played, other):
            before = rating or record.rating or ratings.of_newcomer(game)
            rating = ratings.updated(before, rival, ranks[played.seat], ranks[other])
    if rating is None:
        return
    record.rating, record.rated = rating, record.rated + 1
    if record.history or (record.rated >= _LEAST_RATED and rating.sigma <= _WIDEST_SIGMA):
        record.history = _thinned([*record.history, RatingPoint(time, record.rated, rating)])


def _rating_of(game: Game, played: Played, seat: int) -> Rating | None:
    """None for a guest, of whom nothing is known."""
    if level := played.result.seats[seat].seat.bot:
        return ratings.of_level(game, level)
    if seat not in played.rivals:
        return None
    record = played.rivals[seat].summary.games.get(game.id, GameRecord())
    return record.rating_at(played.result.ended.timestamp()) or ratings.of_newcomer(game)


def _thinned(history: list[RatingPoint]) -> list[RatingPoint]:
    """Drops the point that leaves the smallest gap, so that a summary does not grow."""
    if len(history) > _POINTS_KEPT:
        inner = range(1, len(history) - 2)
        del history[min(inner, key=lambda at: history[at + 1].games - history[at - 1].games)]
    return history

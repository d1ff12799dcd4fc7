"""Ratings on an Elo scale, with the bots' levels as fixed points."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from gamechest._core.game import Game

if TYPE_CHECKING:
    from openskill.models import ThurstoneMostellerFull

_LEVEL_ONE, _LOWEST = 400, 100
_BETA = 200
"""The spread of one game's performance, which gives Elo's odds for a difference in rating."""
_DRIFT = 15
"""Added to the uncertainty for each game, since people get better."""
_BOT_SIGMA = 1
_MOST_LEVELS_AHEAD = 2


class Rating(NamedTuple):
    mu: float
    sigma: float


def of_level(game: Game, level: int) -> Rating:
    mu = game.ratings[level - 1] if game.ratings else _LEVEL_ONE + game.level_gap * (level - 1)
    return Rating(mu, _BOT_SIGMA)


def of_newcomer(game: Game) -> Rating:
    """Wide enough for a child and for a club player."""
    lowest, highest = (of_level(game, level).mu for level in (1, game.levels))
    return Rating(lowest + 0.4 * (highest - lowest), max(_BETA, 0.4 * (highest - lowest)))


def updated(own: Rating, rival: Rating, own_rank: int, rivals_rank: int) -> Rating:
    model = _model()
    teams = [[model.rating(*own)], [model.rating(*rival)]]
    (new,), _ = model.rate(teams, ranks=[own_rank, rivals_rank])
    return Rating(max(_LOWEST, new.mu), new.sigma)


def even_level(game: Game, rating: Rating, best_beaten: int) -> int:
    """The level nearest in strength. One lucky win does not send a child to the top."""
    levels = range(1, min(game.levels, best_beaten + _MOST_LEVELS_AHEAD) + 1)
    return min(levels, key=lambda level: abs(of_level(game, level).mu - rating.mu))


@cache
def _model() -> "ThurstoneMostellerFull":
    from openskill.models import ThurstoneMostellerFull  # the shelf opens sooner without it

    # The default gamma suits many teams at once. With two it would learn needlessly slowly.
    return ThurstoneMostellerFull(beta=_BETA, tau=_DRIFT, epsilon=20, gamma=lambda *_: 1.0)

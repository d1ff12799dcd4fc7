"""Swiss pairings in the manner of FIDE's Dutch system. docs/club-night.md has the rules."""

from collections.abc import Mapping, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from gamechest._tournament import colours
from gamechest._tournament.colours import Preference, Strength
from gamechest._tournament.matching import Pair, cheapest
from gamechest._tournament.rounds import Card, Pairing, Round, cards, opponents, score

_SMALL_GROUP = 8


class _Player(NamedTuple):
    number: int
    half_points: int
    met: set[int]
    colour: Preference
    had_bye: bool
    had_free_point: bool
    floated: int
    """In the last round: 1 if she met a higher score, and -1 if a lower one or nobody."""


class _Costs(NamedTuple):
    """What a pair costs, the gravest first."""

    second_free_point: int = 0
    bye_score: int = 0
    floaters: int = 0
    score_gap: int = 0
    colour: int = 0
    strong_colour: int = 0
    repeated_float: int = 0
    same_half: int = 0
    displacement: int = 0


def may_run_out(players: int, rounds: int) -> bool:
    """Whether so few players are better off with a round robin."""
    return players <= max(_SMALL_GROUP, rounds + 3)


def next_round(players: Sequence[int], rounds: Sequence[Round]) -> Round | None:
    """None if these players cannot all be paired within the rules."""
    earlier = {it for each in rounds for pairing in each.pairings for it in pairing.players}
    history = cards({*players, *earlier}, rounds)
    ranked = [_player(number, history) for number in players]
    ranked.sort(key=lambda it: (-it.half_points, it.number))
    matched = cheapest(_costs(ranked))
    if len(ranked) < 2 or 2 * len(matched) < len(ranked):
        return None
    pairs = [(ranked[i], ranked[j]) for i, j in matched if j < len(ranked)]
    pairs.sort(key=lambda pair: (-pair[0].half_points, -pair[1].half_points))
    byes = tuple((ranked[i].number, 1.0) for i, j in matched if j == len(ranked))
    return Round(tuple(_seated(*pair, board) for board, pair in enumerate(pairs)), byes)


def _player(number: int, history: Mapping[int, Card]) -> _Player:
    card, floated = history[number], 0
    if card and card[-1].kind == "game" and card[-1].opponent is not None:
        gap = score(history[card[-1].opponent][:-1]) - score(card[:-1])
        floated = (gap > 0) - (gap < 0)
    elif card and card[-1].points:
        floated = -1
    free = {it.kind for it in card if it.kind != "game" and it.points == 1}
    colour, met = colours.preference(card), opponents(card)
    return _Player(number, round(2 * score(card)), met, colour, "bye" in free, bool(free), floated)


def _costs(ranked: Sequence[_Player]) -> dict[Pair, _Costs]:
    """By places in the ranking. With an odd number, the place after the last is the bye."""
    count, scores = len(ranked), sorted({it.half_points for it in ranked})
    # One more player floating out of a score group is worse than any number from those below.
    height = {points: (count + 1) ** level for level, points in enumerate(scores)}
    partner, costs = _natural_partners(ranked), {}
    for (i, higher), (j, lower) in combinations(enumerate(ranked), 2):
        denied = colours.denied(higher.colour, lower.colour)
        if lower.number in higher.met or denied == Strength.ABSOLUTE:
            continue
        gap = higher.half_points - lower.half_points
        costs[i, j] = _Costs(
            floaters=height[higher.half_points] - height[lower.half_points],
            score_gap=gap**2,
            colour=int(denied > Strength.NONE),
            strong_colour=int(denied == Strength.STRONG),
            repeated_float=gap and (higher.floated < 0) + (lower.floated > 0),
            same_half=int(partner[i] < i) + int(partner[j] > j),
            displacement=(partner[i] - j) ** 2 + (partner[j] - i) ** 2,
        )
    for i, player in enumerate(ranked if count % 2 else ()):
        if not player.had_bye:
            costs[i, count] = _Costs(
                second_free_point=int(player.had_free_point),
                bye_score=player.half_points,
                displacement=2 * (count - i) ** 2,
            )
    return costs


def _natural_partners(ranked: Sequence[_Player]) -> dict[int, int]:
    """With nothing in the way, a score group's top half meets its bottom half in order, and an odd
    one out meets the first of the next group."""
    pairs: list[Pair] = []
    odd_one = None
    for _, group in groupby(range(len(ranked)), key=lambda place: ranked[place].half_points):
        places = list(group)
        if odd_one is not None:
            pairs.append((odd_one, places.pop(0)))
        odd_one = places.pop() if len(places) % 2 else None
        pairs += zip(places[: len(places) // 2], places[len(places) // 2 :], strict=True)
    if odd_one is not None:
        pairs.append((odd_one, len(ranked)))
    return dict(pairs) | {lower: higher for higher, lower in pairs}


def _seated(higher: _Player, lower: _Player, board: int) -> Pairing:
    seat = colours.seat_of_higher(higher.colour, lower.colour, otherwise=board % 2)
    return Pairing((lower.number, higher.number) if seat else (higher.number, lower.number))

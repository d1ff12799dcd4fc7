"""Pairings, checked against the rules by code that shares nothing with what makes them."""

from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest

from gamechest._tournament import round_robin, swiss
from gamechest._tournament.rounds import Pairing, Round

WIN, DRAW, LOSS = (1, 0), (0.5, 0.5), (0, 1)


def with_results(paired, choose):
    return paired._replace(pairings=tuple(map(choose, paired.pairings)))


def higher_seed_wins(pairing):
    return pairing._replace(points=WIN if pairing.players[0] < pairing.players[1] else LOSS)


def random_event(rng, pair, most_rounds):
    """Gives who was present and the rounds so far, each time that a round has been asked for."""
    entered, rounds = list(range(rng.randint(3, 60))), []
    present = entered[: max(3, len(entered) - rng.randint(0, 4))]
    late = entered[len(present) :]

    def result(pairing):
        if rng.random() < 0.04:
            return pairing._replace(points=rng.choice([WIN, LOSS, (0, 0)]), is_forfeit=True)
        return pairing._replace(points=rng.choice([WIN, WIN, DRAW, LOSS, LOSS]))

    for _ in range(most_rounds):
        playing = [each for each in present if rng.random() > 0.03]
        paired = pair(playing, rounds)
        yield playing, rounds, paired
        if paired is None:
            return
        rounds = [*rounds, with_results(paired, result)]
        present = [each for each in present if rng.random() > 0.03]
        present += [late.pop(0)] if late and rng.random() < 0.7 else []


def seats_taken(rounds):
    taken = defaultdict(str)
    for pairing in (it for each in rounds for it in each.pairings if not it.is_forfeit):
        taken[pairing.players[0]] += "W"
        taken[pairing.players[1]] += "B"
    return taken


def is_balanced(seats):
    return abs(seats.count("W") - seats.count("B")) <= 2 and seats[-3:] not in ("WWW", "BBB")


def meetings(rounds):
    return Counter(frozenset(it.players) for each in rounds for it in each.pairings)


def can_be_paired(players, rounds):
    """By trying every way."""
    seats, met = seats_taken(rounds), meetings(rounds)
    had_bye = {player for each in rounds for player, _ in each.byes}

    def may_meet(one, other):
        if other is None:
            return one not in had_bye
        ways = (
            is_balanced(seats[one] + a) and is_balanced(seats[other] + b) for a, b in ("WB", "BW")
        )
        return frozenset((one, other)) not in met and any(ways)

    def search(left):
        return not left or any(
            may_meet(left[0], other) and search([it for it in left[1:] if it != other])
            for other in left[1:]
        )

    return len(players) > 1 and search([*players, *[None] * (len(players) % 2)])


@pytest.mark.parametrize("part", range(4))
def test_swiss_keeps_its_rules_in_random_events(part, long):
    for seed in range(part, 1000 if long else 24, 4):
        rng = Random(seed)
        for playing, before, paired in random_event(rng, swiss.next_round, rng.randint(3, 9)):
            if paired is None:
                assert not can_be_paired(playing, before), seed
                continue
            rounds = [*before, paired]
            placed = [it for pairing in paired.pairings for it in pairing.players]
            assert sorted(placed + [player for player, _ in paired.byes]) == sorted(playing), seed
            assert len(paired.byes) == len(playing) % 2, seed
            assert set(meetings(rounds).values()) == {1}, seed
            byes = [player for each in rounds for player, _ in each.byes]
            assert len(byes) == len(set(byes)), seed
            assert all(map(is_balanced, seats_taken(rounds).values())), seed


def test_the_top_half_meets_the_bottom_half_and_then_winners_meet_winners():
    first = swiss.next_round(range(9), [])
    assert [it.players for it in first.pairings] == [(0, 4), (5, 1), (2, 6), (7, 3)]
    assert first.byes == ((8, 1),)
    first = with_results(swiss.next_round(range(8), []), higher_seed_wins)
    second = swiss.next_round(range(8), [first])
    # 0 and 2 both had the first seat, so each meets the nearest who had the second.
    assert [it.players for it in second.pairings] == [(3, 0), (1, 2), (4, 7), (6, 5)]


def test_the_last_of_an_odd_score_group_meets_the_first_of_the_next():
    won = [Pairing((0, 3), WIN), Pairing((4, 1), LOSS), Pairing((2, 5), WIN)]
    paired = swiss.next_round(range(6), [Round(tuple(won))])
    assert [it.players for it in paired.pairings] == [(1, 0), (3, 2), (5, 4)]


def test_the_bye_goes_to_the_lowest_score_that_has_had_no_free_point():
    played = (Pairing((0, 1), LOSS), Pairing((2, 3), LOSS, is_forfeit=True))
    assert swiss.next_round([0, 1, 3], [Round(played, ((4, 1),))]).byes == ((0, 1),)
    assert swiss.next_round([1, 3, 4], [Round(played, ((4, 1),))]).byes == ((1, 1),)


def test_six_players_can_run_out_after_three_rounds():
    crossings = [[(0, 3), (1, 4), (2, 5)], [(4, 0), (5, 1), (3, 2)], [(0, 5), (1, 3), (2, 4)]]
    rounds = [Round(tuple(Pairing(pair, DRAW) for pair in each)) for each in crossings]
    assert swiss.next_round(range(6), rounds[:2]) is not None
    assert swiss.next_round(range(6), rounds) is None
    assert [swiss.may_run_out(players, 5) for players in (6, 8, 9, 30)] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 20])
def test_a_round_robin_takes_the_fewest_rounds_and_balances_the_seats(players):
    field, rounds = range(0, 3 * players, 3), []
    expected = players - 1 + players % 2
    while paired := round_robin.next_round(field, rounds):
        assert len(rounds) + round_robin.rounds_left(field, rounds) == expected
        rounds.append(with_results(paired, higher_seed_wins))
        assert all(map(is_balanced, seats_taken(rounds).values()))
    assert len(rounds) == expected
    assert meetings(rounds) == Counter(map(frozenset, combinations(field, 2)))
    assert all(abs(it.count("W") - it.count("B")) <= 1 for it in seats_taken(rounds).values())


def test_a_round_robin_takes_in_those_who_come_late_or_sit_out(long):
    for seed in range(300 if long else 30):
        rng, rounds = Random(seed), []
        field = list(range(rng.randint(4, 12)))
        while round_robin.unmet(field, rounds):
            present = field[:-1] if len(rounds) < 2 else [it for it in field if rng.random() > 0.05]
            if paired := round_robin.next_round(present, rounds):
                placed = [it for pairing in paired.pairings for it in pairing.players]
                assert len(placed) == len(set(placed) & set(present)), seed
                rounds.append(with_results(paired, higher_seed_wins))
        assert meetings(rounds) == Counter(map(frozenset, combinations(field, 2))), seed

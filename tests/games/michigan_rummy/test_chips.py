"""Stakes, pay cards, the pay-out and the poker Pot."""

from itertools import combinations
from random import Random

import pytest

from gamechest._games.michigan_rummy.cards import DECK, rank_of, suit_of
from gamechest._games.michigan_rummy.poker import KINDS, best_five
from tests.games.michigan_rummy.kit import dealt, played, playing, told


def won(match):
    return [(event["seat"], event["space"], event["points"]) for event in told(match, "collect")]


def test_everyone_stakes_one_on_each_of_nine_spaces():
    view = dealt(3).view(None)
    assert (view["points"], list(view["spaces"].values())) == ([91] * 3, [3] * 9)


def test_the_dealer_may_be_made_to_stake_double():
    view = dealt(3, dealer=1, dealer_stakes_double=True, starting_points=30).view(None)
    assert (view["points"], list(view["spaces"].values())) == ([21, 12, 21], [4] * 9)


@pytest.mark.parametrize(
    ("card", "space"),
    [("10H", "ten"), ("JH", "jack"), ("QH", "queen"), ("KH", "king"), ("AH", "ace")],
)
def test_playing_a_card_shown_on_a_space_takes_everything_on_it(card, space):
    match = played(playing(f"AS {card} AC", "2D", lead="lowest_of_suit", spaces={space: 7}), card)
    assert (won(match), match.view(None)["spaces"][space]) == ([(0, space, 7)], 0)


def test_merely_holding_the_card_earns_nothing():
    assert won(played(playing("2S", "AH QH KH"), "2S")) == [(0, "pot", 2), (0, "kitty", 2)]


def test_queen_then_king_takes_their_space_and_both_single_ones():
    match = played(playing("AS QH KH AD", "2D"), "AS", "QH")
    assert won(match) == [(0, "queen", 2), (0, "king", 2), (0, "king_queen", 2)]


def test_queen_and_king_from_two_players_take_only_the_single_spaces():
    match = played(playing("AS QH AD", "KH 2D"), "AS", "QH", "KH")
    assert won(match) == [(0, "queen", 2), (1, "king", 2)]


def test_only_the_first_seven_eight_nine_is_paid():
    match = played(playing("7S 8S 9S 7D 8D 9D AC", "2H"), "7S", "pass", "7D")
    assert won(match) == [(0, "run", 2)]


def test_seven_eight_nine_from_two_players_is_not_paid():
    assert won(played(playing("7S 9S AD", "8S 2H"), "7S", "8S", "9S")) == []


def test_the_tripoley_board_pays_eight_nine_ten_instead():
    assert won(played(playing("7S 8S 9S AD", "2H", run_space="8-9-10"), "7S")) == []
    assert won(played(playing("8S 9S 10S AD", "2H", run_space="8-9-10"), "8S")) == [(0, "run", 2)]


def test_a_last_card_still_collects_and_then_takes_the_pot_and_the_kitty():
    match = played(playing("AS AH", "2D", spaces={"pot": 5, "kitty": 9}), "AS", "AH")
    assert won(match) == [(0, "ace", 2), (0, "pot", 5), (0, "kitty", 9)]


@pytest.mark.parametrize(("penalty", "scores"), [(True, (58, 47, 49)), (False, (54, 50, 50))])
def test_each_rival_pays_one_for_each_card_left_and_the_tray_counts_for_nobody(penalty, scores):
    match = played(playing("2S", "3S 4D 5D", "9H", card_penalty=penalty), "2S")
    assert (match.outcome.scores, match.outcome.reason) == (scores, "most_points")


def test_unclaimed_chips_stay_for_the_next_deal():
    spaces = played(playing("2S", "3D", deals=2, spaces={"ace": 6}), "2S").view(None)["spaces"]
    assert (spaces["ace"], spaces["king"], spaces["pot"]) == (8, 4, 2)


def test_nobody_pays_more_than_they_have():
    match = played(playing("2S 4D", "5S 6S 7S", "8S 9S 10S", points=[0, 0, 3]), "2S")
    assert played(match, "pass", "pass", "4D").outcome.scores == (7, 0, 0)


def test_a_short_stake_goes_to_the_pot_the_kitty_and_then_the_hearts():
    match = played(playing("2S", "3D", points=[50, 5], deals=2), "2S")
    staked = told(match, "stake")[1]["spaces"]
    assert [space for space, points in staked.items() if points] == ["pot", "kitty", "ten", "jack"]
    assert match.view(None)["held"] == [17, 18]


def test_a_player_with_no_chips_may_still_win_any_space():
    assert won(played(playing("AS AH AD", "2D", points=[0, 50]), "AS", "AH")) == [(0, "ace", 2)]


def test_equal_totals_share_the_win():
    outcome = played(playing("2S", "3D", "4D", points=[45, 52, 9]), "2S").outcome
    assert (outcome.ranks, outcome.reason) == ((1, 1, 3), "equal_points")


def test_the_poker_pot_goes_to_the_best_five_cards_held_as_play_began():
    match = playing("2S 2H 2D 9C KD", "3S 4S 5S 6S 7S JD", pot="poker", spaces={"pot": 7})
    played(match, "2S", "3S", "pass")
    assert told(match, "poker") == []
    played(match, "JD")
    assert [(e["seat"], e["hand"]) for e in told(match, "poker")] == [(1, "straight_flush")]
    assert (1, "pot", 7) in won(match)


def test_the_poker_pot_need_not_go_to_the_first_out():
    match = played(playing("2S 3S 4S 5S 6S", "3D 4D 5D 6D 7D", pot="poker"), "2S")
    assert won(match) == [(1, "pot", 2), (0, "kitty", 2)]


def test_tied_poker_hands_split_the_pot_and_the_odd_chip_stays():
    match = playing("2S 3S 4S 5S 6S", "2D 3D 4D 5D 6D", pot="poker", spaces={"pot": 7})
    assert won(played(match, "2S"))[:2] == [(0, "pot", 3), (1, "pot", 3)]
    assert match.view(None)["spaces"]["pot"] == 1


def test_poker_hands_rank_as_in_poker():
    rising = [
        "AS KD 9C 5H 3S",
        "2S 2D 5C 4H 3S",
        "2S 2D AC 4H 3S",
        "3S 3D 2C 2H 4S",
        "2S 2D 2C 4H 3S",
        "AS 2D 3C 4H 5S",
        "2S 3D 4C 5H 6S",
        "10S JD QC KH AS",
        "2S 3S 4S 5S 7S",
        "2S 2D 2C AH AS",
        "3S 3D 3C 2H 2S",
        "2S 2D 2C 2H 3S",
        "AH 2H 3H 4H 5H",
    ]
    strengths = [best_five(tuple(hand.split())).strength for hand in rising]
    assert strengths == sorted(set(strengths))
    assert best_five(("QS", "KD", "AC", "2H", "3S")).kind == "high_card"


def strength_of_five(five):
    dealt_ranks = [rank_of(card) for card in five]
    ranks = sorted(dealt_ranks, key=lambda rank: (dealt_ranks.count(rank), rank), reverse=True)
    shape = sorted(map(ranks.count, set(ranks)), reverse=True)
    is_wheel, is_flush = ranks == [14, 5, 4, 3, 2], len(set(map(suit_of, five))) == 1
    is_straight = is_wheel or (len(shape) == 5 and ranks[0] - ranks[4] == 4)
    pairs = [shape[0] == 2, shape[:2] == [2, 2], shape[0] == 3]
    holds = [True, *pairs, is_straight, is_flush, shape == [3, 2], shape[0] == 4]
    kind = max(n for n, held in enumerate([*holds, is_straight and is_flush]) if held)
    return kind, *([5, 4, 3, 2, 14] if is_wheel else ranks)


def test_the_best_five_are_as_good_as_any_five_of_the_hand():
    rng, kinds = Random(1), set()
    for _ in range(300):
        hand = tuple(rng.sample(rng.choice([DECK, DECK[:26]]), rng.randint(5, 12)))
        assert best_five(hand).strength == max(map(strength_of_five, combinations(hand, 5)))
        kinds.add(best_five(hand).kind)
    assert kinds == set(KINDS)

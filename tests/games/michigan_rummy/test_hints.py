"""Each reason is checked by making the move in the true game, whose other hands it cannot see."""

from gamechest import Match
from gamechest._core.match import timeline_of
from gamechest._games.michigan_rummy.cards import rank_of
from tests.support.hints import check_reasons, check_twins, positions, some_moves, under_house_rules

HEARTS = {"10H": "ten", "JH": "jack", "QH": "queen", "KH": "king", "AH": "ace"}


def spaces_won_by(hand, options):
    runs = ({rank + suit for rank in options.run_space.split("-")} for suit in "SHCD")
    won = [space for card, space in HEARTS.items() if card in hand]
    return (
        won + ["king_queen"] * ({"KH", "QH"} <= hand) + ["run"] * any(run <= hand for run in runs)
    )


def holds(match, move, code, count=None):
    rules, state, seat = timeline_of(match).rules, timeline_of(match).state, match.turn
    later, _ = rules.apply(state, move)
    hand, left = set(state.hands[seat]), set(later.hands[seat])
    gain, paying = later.points[seat] - state.points[seat], spaces_won_by(hand, rules.options)
    match code:
        case "keeps_pay":
            return left == hand and count == sum(match.view(None)["spaces"][s] for s in paying)
        case "keep" | "sell" | "pass":
            return move == code and left == hand and gain == 0
        case "swaps" | "swaps_poor":
            return left == set(state.extra) and gain == 0 and (code == "swaps") == bool(paying)
        case "bids":
            return (later.phase, later.bidder, later.bid) == ("bid", seat, count)
        case "buys":
            return left == set(state.extra) and gain == -count
        case "goes_out":
            return not left
        case "collects":
            return gain == count
        case "sequence":
            return len(hand - left) == count
        case "stops":
            return (later.phase, later.mover) == ("lead", seat)
        case "suit":
            return count == sum(c[-1] == move[-1] and rank_of(c) > rank_of(move) for c in left)
        case "sheds":
            return len(left) == count
        case "no_card":
            return match.moves() == ("pass",)


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(under_house_rules("michigan-rummy", long), plies=150)
    check_reasons("michigan-rummy", holds, some_moves(matches, 4))


def test_a_hint_does_not_depend_on_unseen_cards():
    check_twins(Match("michigan-rummy", players=3, seed=1), 30)

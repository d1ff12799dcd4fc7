"""Which rule forbids a move. Only the mover's hand is read, so no refusal tells a secret."""

import re

from gamechest._core.errors import Refusal, clipped
from gamechest._games.michigan_rummy.cards import PLACE, colour_of
from gamechest._games.michigan_rummy.state import MichiganOptions, State

_BID = re.compile(r"bid -?\d+")


def why_not(state: State, move: str, options: MichiganOptions) -> Refusal:
    is_bid = bool(_BID.fullmatch(move))
    if not (is_bid or move in PLACE or move in ("keep", "swap", "sell", "pass")):
        return Refusal("unknown_move", move=clipped(move))
    if state.phase == "bid":
        return _in_a_sale(state, is_bid)
    if state.phase in ("choose", "unsold"):
        if move != "sell":
            return Refusal("extra_hand_first")
        return Refusal("no_second_sale") if state.phase == "unsold" else Refusal("no_selling")
    if move in PLACE or move == "pass":
        return _in_play(state, move, options)
    return Refusal("dead_hand")


def _in_a_sale(state: State, is_bid: bool) -> Refusal:
    least, most = state.bid + 1, state.points[state.mover]
    if not is_bid:
        return Refusal("bid_or_pass")
    if least > most:
        return Refusal("cannot_outbid", least=least, most=most)
    return Refusal("bad_bid", least=least, most=most)


def _in_play(state: State, move: str, options: MichiganOptions) -> Refusal:
    hand = state.hands[state.mover]
    if move != "pass" and move not in hand:
        return Refusal("not_held")
    if state.needed:
        return Refusal("must_follow") if state.needed in hand else Refusal("does_not_follow")
    if move == "pass":
        return Refusal("must_lead")
    if state.colour not in (None, colour_of(move)):
        return Refusal("lead_red") if state.colour == "red" else Refusal("lead_black")
    if options.lead == "lowest_of_suit":
        return Refusal("not_lowest_of_suit")
    return Refusal("not_lowest_of_colour")

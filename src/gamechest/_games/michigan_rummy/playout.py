"""The rest of a deal, played quickly with hands as bit sets. A test holds this to the rules."""

from collections.abc import Iterable
from random import Random

from gamechest._games.michigan_rummy.cards import DECK, PLACE, SUITS, colour_of
from gamechest._games.michigan_rummy.rules import MichiganRummy
from gamechest._games.michigan_rummy.state import SPACES, State

_SUIT = 13
_WHOLE_SUIT = (1 << _SUIT) - 1
_POT, _KITTY = SPACES.index("pot"), SPACES.index("kitty")


def bits(cards: Iterable[str]) -> int:
    return sum(1 << PLACE[card] for card in cards)


_ACES = bits("A" + suit for suit in SUITS)
_SUITS_OF = {
    colour: [PLACE[card] for card in DECK[::_SUIT] if colour in (None, colour_of(card))]
    for colour in ("black", "red", None)
}
"""Where each suit of a colour begins."""


class Playout:
    """Plays on from a lead. A poker Pot is left alone, since no lead changes its winner."""

    def __init__(self, rules: MichiganRummy, state: State) -> None:
        self._options = rules.options
        self._state = state
        self._played = bits(state.played())
        self._prizes = [(bits(c), SPACES.index(space)) for c, space in rules.pay_cards.items()]
        self._is_playing = state.phase == "lead"
        self._colour = state.colour if self._is_playing else rules.first_colour

    def points(self, hands: list[int], rng: Random, first: int = 0) -> list[int]:
        """Each seat's points at the end. `first` is the mover's lead, if it has been chosen."""
        state, players, fine = self._state, len(hands), int(self._options.miss_penalty)
        hands, points, spaces = list(hands), list(state.points), list(state.spaces)
        seat = state.mover if self._is_playing else state.leader
        played, colour, card = self._played, self._colour, first
        while True:
            if not card:
                seat, card = self._lead(hands, seat, colour, rng)
            sequence = 0
            while card & hands[seat]:
                sequence |= card
                card = 0 if card & _ACES else card << 1
            hands[seat] ^= sequence
            played |= sequence
            for cards, space in self._prizes:
                if sequence & cards == cards:
                    points[seat] += spaces[space]
                    spaces[space] = 0
            if not hands[seat]:
                return self._settled(hands, points, spaces, seat)
            if card & ~played:
                for _ in range(players - 1):
                    seat = (seat + 1) % players
                    if card & hands[seat]:
                        break
                    if points[seat]:
                        points[seat] -= fine
                        spaces[_KITTY] += fine
                else:
                    seat = (seat + 1) % players
            if not card & hands[seat]:
                card = 0
                colour = "black" if (sequence.bit_length() - 1) // _SUIT % 2 else "red"

    def _lead(
        self, hands: list[int], leader: int, colour: str | None, rng: Random
    ) -> tuple[int, int]:
        for step in range(len(hands)):
            seat = (leader + step) % len(hands)
            lowest = [
                (suit & -suit, start)
                for start in _SUITS_OF[colour]
                if (suit := hands[seat] >> start & _WHOLE_SUIT)
            ]
            if not lowest:
                continue
            if self._options.lead == "lowest_of_colour" and lowest[0][0] != lowest[-1][0]:
                lowest = [min(lowest)]
            rank, start = rng.choice(lowest) if len(lowest) > 1 else lowest[0]
            return seat, rank << start
        return self._lead(hands, leader, None, rng)

    def _settled(
        self, hands: list[int], points: list[int], spaces: list[int], out: int
    ) -> list[int]:
        points[out] += spaces[_KITTY] + spaces[_POT] * (self._options.pot == "first_out")
        for seat, hand in enumerate(hands if self._options.card_penalty else ()):
            paid = min(points[seat], hand.bit_count())
            points[seat] -= paid
            points[out] += paid
        return points

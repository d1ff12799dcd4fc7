import re

from gamechest._games.mancala.rules import Board, Mancala, MancalaOptions

SHORT_GAME = {"stones": 3}


def conserved(rules, state):
    assert sum(state.pits) == 12 * rules.options.stones
    assert min(state.pits) >= 0


def make_move(device, move):
    if move == "swap":
        device.press_button("Swap sides")
    else:
        device.tap(move)


def by_ear(listener):
    """Goes again where a bin's name promises it, and otherwise sows the bin nearest the store."""
    bins = listener.choices()
    again = [name for name in bins if name.endswith("ending in the store")]
    listener.choose(max(again or bins, key=lambda name: int(re.search(r"\d+", name)[0])))
    if again:
        listener.hear("as far as the store")


def rules_with(**options):
    return Mancala(2, MancalaOptions(**options))


def board(top, bottom, a=0, b=0, mover=0):
    """A position as it is drawn: bins 12 to 7 on top, and bins 1 to 6 below."""
    near, far = ([int(count) for count in row.split()] for row in (bottom, top))
    return Board((*near, a, *reversed(far), b), mover)

import re

import gamechest
from gamechest._games.checkers.board import FULL_SIDE, count
from gamechest._games.checkers.rules import Checkers, CheckersOptions

ENDLESS = {"draws": "off"}


def conserved(rules, state):
    path, taken = state.last
    assert len(state.board) == 33
    assert state.board[0] == "."
    assert set(state.board) <= set(".bBrR")
    assert max(count(state.board, seat) for seat in (0, 1)) <= FULL_SIDE
    assert all(state.board[square] == "." for square in taken)
    assert not path or state.board[path[-1]] != "."


def make_move(device, move):
    device.tap(*re.findall(r"\d+", move))


def by_ear(listener):
    """Sets up the position that is read out, and plays a good move in it leg by leg."""
    match = match_at(_position(listener.ask("b")))
    adviser = gamechest.bot("checkers", 7, listener.rng.randrange(1000), think=0.05)
    for leg, square in enumerate(re.findall(r"\d+", adviser.choose(match.seen(match.turn)))):
        if leg:
            listener.hear("^Picked up")
        names = listener.choices()
        listener.choose(next(name for name in names if name.startswith(f"Square {square},")))


def _position(description):
    side = r"(Player 1)? plays (Black|Red),.*?\.(?: Pieces: (.*?)\.)?(?: Kings: (.*?)\.)?"
    mover, lists = "", []
    for is_own, colour, men, kings in re.findall(side, description):
        letter = "B" if colour == "Black" else "W"
        mover += letter if is_own else ""
        squares = re.findall(r"\d+", men) + [f"K{king}" for king in re.findall(r"\d+", kings)]
        lists.append(letter + ",".join(squares))
    return ":".join([mover, *lists])


def match_at(position, *moves, **options):
    match = gamechest.Match("checkers", options=options, position=position)
    for move in moves:
        match.play(move)
    return match


def rules_with(**options):
    return Checkers(2, CheckersOptions(**options))

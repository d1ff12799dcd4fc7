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


def match_at(position, *moves, **options):
    match = gamechest.Match("checkers", options=options, position=position)
    for move in moves:
        match.play(move)
    return match


def rules_with(**options):
    return Checkers(2, CheckersOptions(**options))

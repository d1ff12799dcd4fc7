"""What is taken from python-chess, and when."""

import subprocess
import sys
from xml.etree import ElementTree

import chess
import pytest

from gamechest._games.chess.drawings import CHESSMEN

LAUNCH_THEN_PLAY = """
import sys, gamechest, gamechest._cli.commands, gamechest._server.launch, gamechest._server.app
gamechest.games()["chess"].options, gamechest.bot("chess"), gamechest.Match("mancala")
print("chess" in sys.modules)
gamechest.Match("chess")
print("chess" in sys.modules)
"""


@pytest.mark.slow
def test_python_chess_is_loaded_by_the_first_match_and_no_sooner():
    printed = subprocess.check_output([sys.executable, "-c", LAUNCH_THEN_PLAY], text=True)
    assert printed.split() == ["False", "True"]


@pytest.mark.parametrize("colour", chess.COLOR_NAMES)
@pytest.mark.parametrize("kind", chess.PIECE_NAMES[1:])
def test_a_chessman_is_well_formed_and_has_no_style_attribute(colour, kind):
    drawing = ElementTree.fromstring(CHESSMEN[f"{colour}-{kind}"]())
    assert drawing[0].get("id") == f"{colour}-{kind}"
    assert [shape for shape in drawing.iter() if "style" in shape.attrib] == []


def test_a_style_keeps_its_colours():
    assert 'fill="#ffffff"' in CHESSMEN["white-knight"]()


def test_only_chessmen_are_served(server):
    assert server.http.get("/_page/games/chess/black-rook.svg").text == CHESSMEN["black-rook"]()
    assert server.http.get("/_page/games/chess/black-dragon.svg").status_code == 404

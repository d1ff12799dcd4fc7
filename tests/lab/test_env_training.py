"""The examples do what the manual says."""

import re
import runpy
import subprocess
import sys

import pytest

import gamechest
from tests.cli.test_join import joined, play_out
from tests.support.tables import ANN, OPEN

pytestmark = pytest.mark.slow


def test_the_mancala_agent_learns_to_beat_level_2_and_takes_a_seat(request, long, server, tmp_path):
    example = request.config.rootpath / "examples/train_mancala.py"
    size = [] if long else ["--updates", "150", "--tests", "100"]
    said = subprocess.check_output([sys.executable, example, *size], text=True, cwd=tmp_path)
    assert float(re.search(r"([0-9.]+)%", said)[1]) >= (80 if long else 60)
    table, key = server.create("mancala", [ANN, OPEN])
    with joined(server, table, tmp_path, f"{example}:Trained") as process:
        assert play_out(server, table, key, process)["outcome"]["ranks"] == [2, 1]


def test_the_tree_search_beats_random_play(request):
    bot = runpy.run_path(request.config.rootpath / "examples/mcts.py")["Mcts"](200)
    report = gamechest.simulate("mancala", 10, [bot, 0], seed=1, workers=1, rotate=True)
    assert report.bot_wins[0] >= 9

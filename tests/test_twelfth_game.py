"""The steps of docs/adding-a-game.md, on a copy of the package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import gamechest
from tests.support.server import Server
from tests.web.journeys import open_box, start

IN_PYTHON = """
import gamechest, pettingzoo.test
pettingzoo.test.api_test(gamechest.env("nim"), num_cycles=20)
assert gamechest.simulate("nim", 20, [1, 0], workers=1).wins == (20, 0)
"""


def test_one_folder_and_one_line_add_a_game_everywhere(tmp_path, request, new_device):
    root, package = request.config.rootpath, tmp_path / "gamechest"
    shutil.copytree(Path(gamechest.__file__).parent, package)
    shutil.copytree(root / "examples/nim", package / "_games/nim")
    catalogue = package / "_games/__init__.py"
    catalogue.write_text(catalogue.read_text().replace('"tiddlywinks",', '"tiddlywinks", "nim",'))
    env = os.environ | {"PYTHONPATH": str(tmp_path)}

    def python(*arguments, typed=""):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, input=typed, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    python("-c", IN_PYTHON)
    manual = (root / "docs/adding-a-game.md").read_text("utf-8")
    commands = re.findall(r"^gamechest .*", manual, re.MULTILINE)
    simulated, played = (
        python("-m", *each.split(), typed="hint\n" + "1\n" * 9) for each in commands
    )
    assert "Wins by level 1" in simulated
    assert "Try 2. It leaves 8" in played
    assert played.endswith("You lose.\n")

    with Server(tmp_path, env=env) as server:
        device = new_device("phone", on=server)
        open_box(device, "nim")
        start(device)
        while device.await_turn():
            at = device.at
            device.tap("1")
            device.await_turn(after=at)
        assert device.text(".ending .reason") == "The last counter is taken."

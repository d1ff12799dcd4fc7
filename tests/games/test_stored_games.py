"""Games saved by a release. They are never regenerated: each must open for good."""

import json
from pathlib import Path

import pytest

import gamechest
from gamechest._core.game import find_game


@pytest.mark.parametrize("game", gamechest.games())
def test_the_stored_game_replays_to_its_result(game):
    path = Path(__file__).parent / find_game(game).folder.name / "stored.jsonl"
    *steps, last = map(json.loads, path.read_text(encoding="utf-8").splitlines()[1:])
    match = gamechest.Match.load(path)
    assert match.history == tuple((s["by"], s["move"]) for s in steps if s["by"] != "chance")
    assert list(match.outcome.ranks) == last["result"]["ranks"]

"""Every game keeps the same things under the same names, as docs/adding-a-game.md lists them."""

import re
from importlib import import_module

import pytest

from gamechest._core.game import all_games

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def missing(game, *names):
    return [name for name in names if not (game.folder / name).exists()]


def module_of(thing):
    return thing.__module__.rpartition(".")[2]


@every_game
def test_the_rules_bot_and_hints_are_where_a_reader_expects(game):
    assert not missing(game, "encoding.py", "lesson.py", "words/en.json", "web/board.js")
    assert module_of(game.rules) == "rules"
    if game.choose:
        assert (module_of(game.choose), module_of(game.hint_reason)) == ("bot", "hints")
        assert import_module(game.choose.__module__).LEVELS
    if game.analyse:
        assert (module_of(game.analyse), module_of(game.mistake_reason)) == ("analysis", "mistakes")
    if game.notation:
        assert not missing(game, "notation.py")


@every_game
def test_every_kind_of_reason_is_held_to_the_rules(game):
    for name, reason in (("hints", game.hint_reason), ("mistakes", game.mistake_reason)):
        if reason:
            tests = import_module(f"tests.games.{game.folder.name}.test_{name}")
            assert callable(tests.test_every_reason_is_true_and_has_its_sentence)


@every_game
def test_a_kernel_has_the_usual_files(game):
    assert (game.folder / "kernel").is_dir() == bool(game.kernel)
    if game.kernel:
        assert not missing(game, "kernel/playouts.py")
    if game.kernel and game.choose:
        names = "movegen", "evaluate", "search", "root"
        assert not missing(game, *(f"kernel/{name}.py" for name in names))
        assert not missing(game, "evaluate.py", "python_search.py")


@every_game
def test_nothing_outside_the_kernel_is_compiled(game):
    for path in game.folder.glob("*.py"):
        source = path.read_text("utf-8")
        assert not re.search(r"^(from|import) \S*(numba|\.kernel)\b", source, re.MULTILINE), path

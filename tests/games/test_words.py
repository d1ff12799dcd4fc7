"""Every sentence that code asks for is in a catalogue, and every game brings all its parts."""

import re

import pytest

from gamechest._core import i18n
from gamechest._core.game import all_games
from gamechest._core.rules_page import rules_page
from gamechest._server.routes.assets import WEB
from tests.support.wording import page_words

YOU = {"en": r"(?i)\byou", "ru": r"(?i)\b(ты|теб[ея]|тобой|тво\w+)\b"}

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def found(pattern, folder, suffix):
    sources = (path.read_text(encoding="utf-8") for path in folder.rglob(f"*{suffix}"))
    return {key for source in sources for key in re.findall(pattern, source)}


def asked_by_scripts(folder):
    return found(r"""\bt\(\s*"([\w.]+)"[,)]""", folder, ".js")


def test_the_page_has_its_words():
    asked = asked_by_scripts(WEB) - {"figure", "moves.help"}
    assert len(asked) > 50
    assert asked - page_words("en").keys() == set()


@every_game
def test_a_game_has_the_words_that_its_rules_and_board_ask_for(game):
    refusals = {f"refusal.{code}" for code in found(r'Refusal\(\s*"(\w+)"', game.folder, ".py")}
    asked = {"title", "tagline", "figure", "moves.help"} | refusals | asked_by_scripts(game.folder)
    assert asked - i18n.for_game(game.folder, "en").keys() - i18n.read(WEB, "en").keys() == set()


@every_game
def test_each_option_and_named_value_has_words(game):
    catalogue = i18n.read(game.folder, "en")
    for name, option in game.options.model_json_schema()["properties"].items():
        named = [f".{value}" for value in option.get("enum", []) if isinstance(value, str)]
        assert {f"option.{name}{part}" for part in ["", ".help", *named]} <= catalogue.keys()


@every_game
def test_a_game_has_a_rules_page_and_a_reference(game, request):
    assert rules_page(game, "en").count("## ") >= 2
    reference = (request.config.rootpath / "docs/games" / f"{game.id}.md").read_text("utf-8")
    assert [name for name in game.options.model_fields if f"`{name}`" not in reference] == []


@pytest.mark.parametrize("game", [game for game in all_games() if game.analyse], ids=lambda g: g.id)
@pytest.mark.parametrize("language", YOU)
def test_what_a_review_may_say_of_anyone_does_not_address_the_reader(game, language):
    for key, entry in i18n.read(game.folder, language).items():
        if key.startswith(("hint.", "mistake.", "fact.")):
            assert bool(re.search(YOU[language], str(entry))) == key.endswith(".yours"), key

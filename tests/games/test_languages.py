"""Every catalogue and rules page is whole in every language that the page speaks."""

import json
import re
from pathlib import Path

import pytest

from gamechest._core import i18n
from gamechest._core.game import all_games
from gamechest._core.rules_page import rules_page
from gamechest._server.routes.assets import WEB

ALPHABETS = {"ru": "[а-яё]"}
LANGUAGES = sorted({path.stem for path in (WEB / "words").glob("*.json")} | i18n.PLURAL_FORM.keys())
FOLDERS = [WEB, WEB / "club", Path(i18n.__file__).parent, *(game.folder for game in all_games())]
LONGEST_LESSON_LINE = 130
"""More would not fit under a phone's board."""

every_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
every_language = pytest.mark.parametrize("language", LANGUAGES)
every_translation = pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))


def catalogue(folder, language):
    """Read from its own file, since the chest would fall back on English."""

    def without_repeats(pairs):
        assert len(dict(pairs)) == len(pairs), "a key is there twice"
        return dict(pairs)

    text = (folder / "words" / f"{language}.json").read_text("utf-8")
    return json.loads(text, object_pairs_hook=without_repeats)


def sentences(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def facts(entry):
    return {fact for sentence in sentences(entry) for fact in re.findall(r"\{(\w+)\}", sentence)}


@every_translation
@every_folder
def test_a_translation_has_every_key_and_uses_the_same_facts(folder, language):
    english, translated = catalogue(folder, "en"), catalogue(folder, language)
    assert translated.keys() == english.keys()
    for key, entry in english.items():
        given = facts(entry) | ({"count"} if isinstance(entry, dict) else set())
        assert facts(entry) - {"count"} <= facts(translated[key]) <= given, key
        assert isinstance(translated[key], str) or "count" in given, key


@every_language
@every_folder
def test_a_plural_has_each_form_of_its_language(folder, language):
    forms = set(map(i18n.PLURAL_FORM[language], range(200)))
    for key, entry in catalogue(folder, language).items():
        if isinstance(entry, dict):
            assert entry.keys() == forms, key
        if key.startswith("lesson."):
            assert max(map(len, sentences(entry))) <= LONGEST_LESSON_LINE, key


@every_folder
def test_russian_gives_the_number_wherever_one_could_be_twenty_one(folder):
    for key, entry in catalogue(folder, "ru").items():
        if isinstance(entry, dict):
            assert len({"{count}" in sentence for sentence in entry.values()}) == 1, key


@every_translation
@every_folder
def test_no_sentence_is_left_in_english(folder, language):
    for key, entry in catalogue(folder, language).items():
        for sentence in sentences(entry):
            plain = re.sub(r"\{\w+\}|Gamechest", "", sentence)
            if re.search("[a-z]{3}", plain):
                assert re.search(ALPHABETS[language], plain), key


@every_translation
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_rules_page_is_translated_part_for_part(game, language):
    english, translated = (
        (game.folder / "words" / f"rules.{each}.md").read_text("utf-8") for each in ("en", language)
    )
    for mark in (r"(?m)(^|: )## ", r"(?m)(^|: )- ", r"\n\n"):
        assert len(re.findall(mark, translated)) == len(re.findall(mark, english)), mark
    translated = rules_page(game, language)
    assert len(re.findall(ALPHABETS[language], translated)) > len(translated) / 2

"""Each device has its own language."""

import re

import pytest
from playwright.sync_api import expect

from gamechest._core import i18n
from gamechest._server.routes import languages
from gamechest._server.routes.assets import PACKAGE
from tests.support.tables import gather
from tests.support.wording import page_words

# What only a program, or the person who runs the server, can bring about.
NOT_FOR_THE_PAGE = {
    *("bad_address", "bad_database", "bad_host", "bad_url", "newer_database", "port_in_use"),
    *("file_exists", "no_backup", "unwritable_database", "unwritable_file"),
    *("damaged_database", "database_in_use"),
    *("bad_json", "bad_origin", "unknown_host", "no_hello", "no_clocks", "no_draws", "bad_players"),
    *("wrong_format", "warming_up"),
}
WORDED_BY_THE_SERVER = {"bad_game", "too_long", "large_table", "damaged_backup", "newer_format"}


def test_one_table_mixes_languages_and_a_choice_outlasts_the_browsers(new_device, server):
    table, anns, bos = gather(server, "mancala", options={"first": "a"})
    ann, bo = new_device("phone", locale="ru-RU"), new_device("phone", locale="de-DE")
    ann.sit(table, anns)
    bo.sit(table, bos)
    expect(ann.page.locator(".prompt")).to_contain_text("Твой ход")
    ann.make_move("mancala", "1")
    expect(ann.page.locator(".narration")).to_contain_text(re.compile("Ann .* 4 камешка"))
    expect(bo.page.locator(".narration")).to_have_text("Ann sows 4 stones.")

    bo.press_button("Menu")
    bo.press_button("Русский")
    expect(bo.page.locator(".prompt")).to_contain_text("Твой ход")
    bo.visit()
    expect(bo.page.locator("html")).to_have_attribute("lang", "ru")
    expect(bo.page.locator(".box .title").first).to_have_text("Цыплячьи бега")

    for language, form in i18n.PLURAL_FORM.items():
        chosen = bo.page.evaluate(
            "(it) => [...Array(250).keys()].map((n) => new Intl.PluralRules(it).select(n))",
            language,
        )
        assert chosen == [form(count) for count in range(250)]


@pytest.mark.parametrize(
    ("wanted", "spoken"),
    [(",uk-UA,RU-ru,en", "ru"), ("en,ru", "en"), ("de", "en"), ("", "en"), ("../ru", "en")],
)
def test_the_first_language_that_the_chest_speaks_is_chosen(wanted, spoken):
    assert languages.negotiate(wanted) == spoken


def test_the_page_has_words_for_every_error_that_can_reach_it():
    paths = [
        path
        for name in ("_server", "_pocket", "_tables")
        for path in (PACKAGE / name).rglob("*.py")
    ]
    sources = "".join(path.read_text("utf-8") for path in paths)
    codes = set(re.findall(r'GamechestError\(\s*"(\w+)"', sources))
    worded = {key.removeprefix("error.") for key in page_words("en")}
    assert codes - worded == (NOT_FOR_THE_PAGE | WORDED_BY_THE_SERVER) & codes


def test_a_damaged_saved_game_is_explained_in_the_language_asked_for(server):
    saved = '{"format": 1, "game": "mancala", "rules": 1, "names": ["A", "B"]}\n{"by": 0}'

    def problem(language):
        headers = {"Accept-Language": language}
        body = {"found": {"saved": saved}}
        return server.http.post("/_page/files/open", json=body, headers=headers).json()["problem"]

    assert problem("ru").startswith("Строка 2 сохранённой игры: В записи хода нужны")
    assert problem("en").startswith("Line 2 of the saved game: A step needs")

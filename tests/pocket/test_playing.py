"""The pocket edition in use, from a plain static server under a path of its own."""

import re

import pytest
from playwright.sync_api import expect

import gamechest
from tests.support import pocket
from tests.support.kits import kit_of
from tests.support.pocket import PATH
from tests.web.journeys import choose, choose_options, open_box, start


def test_once_loaded_it_plays_with_no_server_in_a_restarted_browser(
    new_pocket, host, tmp_path, long
):
    device = new_pocket(profile=tmp_path / "profile")
    device.visit()
    expect(device.page.locator(".pocket-notes")).to_contain_text("Ready to play", timeout=60_000)
    assert all(path.startswith(PATH) for path in host.asked)
    device.context.close()
    host.stop()

    device, asked = new_pocket(profile=tmp_path / "profile"), []
    device.context.on("request", lambda request: asked.append(request.url))
    games = pocket.GAMES if long else ["mancala", "tiddlywinks"]
    for game in games:
        open_box(device, game)
        choose_options(device, getattr(kit_of(game), "SHORT_GAME", {}))
        start(device)
        device.play(game, moves=1)
        if long or game == games[0]:
            device.tab.reload()
        device.play(game)
        match = device.stored_match(device.table)
        assert match.outcome
        expect(device.page.locator("dialog.ending .rank")).to_have_count(len(match.outcome.ranks))
    device.visit("/past")
    expect(device.page.locator(".past-games li a")).to_have_count(len(games))
    assert all(url.removeprefix("blob:").startswith("http://127.0.0.1") for url in asked)


@pytest.mark.long
def test_what_needs_a_server_is_absent_and_the_shelf_says_how_to_get_it(new_pocket):
    device = new_pocket("phone")
    open_box(device, "chess")
    expect(device.page.get_by_label("Who is player 2?").locator("option")).to_have_text(
        ["Here", "Bot"]
    )
    expect(device.page.get_by_label("Level of player 2").locator("option")).to_have_count(6)
    start(device)
    device.press_button("Menu")
    expect(device.page.locator("dialog.menu")).not_to_contain_text(re.compile("Invite|Big screen"))
    device.press(device.page.locator("dialog.menu").get_by_role("link"))
    expect(device.page.locator(".box:disabled")).to_contain_text("Tension Bar")
    expect(device.page.locator(".box:disabled")).to_contain_text("Needs the full chest")
    expect(device.page.locator("main")).not_to_contain_text("Join with a code")
    device.press(device.page.get_by_role("link", name="How to get it"))
    expect(device.tab.locator("summary").filter(has_text="chess")).to_be_visible()
    with device.tab.expect_download() as source:
        device.tab.get_by_role("link", name="the source").tap()
    assert source.value.path().stat().st_size > 100_000


@pytest.mark.long
def test_a_player_gets_hints_takebacks_and_a_record_and_her_game_opens_in_the_library(
    new_pocket, tmp_path
):
    device = new_pocket()
    open_box(device, "chess")
    device.page.get_by_label("Name of player 1").fill("Mia")
    start(device)
    device.make_move("chess", "e2e4")
    device.await_turn()
    device.press(device.page.locator("[data-action=hint]"))
    expect(device.page.locator(".hint, .hinted").first).to_be_attached(timeout=30_000)
    before = device.at
    device.press(device.page.locator("[data-action=takeback]"))
    device.await_turn(after=before)
    assert device.stored_match(device.table).history == ()
    device.play("chess", moves=2, level=1)
    device.await_turn()
    choose(device, "Download")
    with device.tab.expect_download() as download:
        device.press(device.page.locator("[data-suffix=jsonl]"))
    download.value.save_as(tmp_path / "game.jsonl")
    saved = gamechest.Match.load(tmp_path / "game.jsonl")
    assert saved.history == device.stored_match(device.table).history
    assert len(saved.history) == 4
    choose(device, "Resign")
    device.press(device.page.locator("dialog.confirm").get_by_role("button", name="Resign"))
    device.await_state("main[data-state=over]")
    device.visit()
    device.press(device.page.locator(".own-players a"))
    expect(device.page.locator("[data-game=chess]")).to_contain_text("1 game")


@pytest.mark.long
def test_files_from_the_full_chest_and_in_an_old_encoding_are_opened_and_played_on(
    new_pocket, tmp_path
):
    match = gamechest.Match("mexican-train", seed=1)
    for _ in range(6):
        match.play(match.moves()[0])
    match.save(tmp_path / "saved.jsonl")
    pgn = '[White "Михаил Ботвинник"]\n[Black "Василий Смыслов"]\n\n1. e4 e5 *'
    (tmp_path / "old.pgn").write_bytes(pgn.encode("windows-1251"))
    device = new_pocket()
    device.visit()
    device.press_button("Open a game file")
    device.page.set_input_files("input[type=file]", tmp_path / "old.pgn")
    expect(device.page.locator("dialog")).to_contain_text("Ботвинник", timeout=60_000)
    device.visit()
    device.press_button("Open a game file")
    device.page.set_input_files("input[type=file]", tmp_path / "saved.jsonl")
    device.page.wait_for_selector("main[data-state=reviewing]")
    device.page.keyboard.press("End")
    device.press_button("Play on")
    device.press_button("Play")
    device.page.wait_for_url("**/t/*")
    assert device.stored_match(device.table).history[:6] == match.history

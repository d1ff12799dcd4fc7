"""Past games and the live shelf, in the page."""

import pytest
from playwright.sync_api import expect

import gamechest
from tests.support.players import FOOLS_MATE, Browser
from tests.support.sampling import sampled
from tests.support.tables import ANN, BO, OPEN, play, post
from tests.web.journeys import browser_of, choose


def fools_mate(browser, *seats, **plan):
    table, key = browser.create("chess", *seats, **plan)
    play(browser.server, table, *((key, move) for move in FOOLS_MATE))


def start_from_review(device):
    device.press_button("Play")
    device.page.wait_for_url("**/t/*")


def from_card(device, item):
    device.press(device.page.locator("[data-action=actions]").first)
    device.press(device.page.locator("dialog.menu").get_by_role("button", name=item))


def test_the_shelf_follows_the_game_and_keeps_its_end_until_it_is_seen(new_device, server):
    device = new_device("phone")
    page, browser = device.page, browser_of(device)
    table, key = browser.create("chess", OPEN, ANN)
    guest = Browser(server).enter(table, BO)
    slow, _ = browser.create("checkers", OPEN, ANN)
    Browser(server).enter(slow, BO)
    device.sit(table, key)
    device.visit()
    lines = page.locator(".table-card em")
    expect(lines).to_have_text(["Waiting for Bo"] * 2)
    play(server, table, (guest, "e4"))
    expect(lines).to_have_text(["Your turn", "Waiting for Bo"])
    expect(page).to_have_title("(1) Gamechest")
    expect(page.locator(".unfinished [aria-live]")).to_have_text("Chess: Your turn")
    page.wait_for_selector("link[rel=icon][href^=data]", state="attached")
    assert page.locator(".box").first.bounding_box()["y"] < 640 / 3 + 10
    post(server, table, guest, "draw", match=1, agrees=True)
    expect(lines.first).to_have_text("Bo offers a draw.")
    post(server, table, guest, "resign", match=1, seat=0)
    expect(lines.first).to_have_text("See how it ended")
    expect(page).to_have_title("Gamechest")
    page.reload()
    with page.expect_response("**/put-away"):
        device.press(page.locator(".table-card.ended a"))
    expect(page.locator("dialog.ending")).to_contain_text("You win!")
    device.visit()
    expect(lines).to_have_text(["Waiting for Bo"])


@pytest.mark.long
def test_the_shelf_comes_back_to_life_after_a_restart(new_device, own_server):
    device = new_device(on=own_server)
    table, key = browser_of(device).create("chess", ANN, BO)
    expect(device.page.locator(".table-card em")).to_have_text("Ann’s turn")
    own_server.kill()
    own_server.start()
    post(own_server, table, key, "next", match=1, game="mancala", seats=[{"person": 0}, OPEN])
    expect(device.page.locator(".table-card b")).to_have_text("Mancala")


@pytest.mark.parametrize("game", sampled(gamechest.games(), "mexican-train"))
def test_a_card_shows_the_games_own_board_and_opens_in_review(game, new_device):
    device = new_device("phone")
    browser_of(device).lose(game, ANN, *[BO] * (gamechest.games()[game].players[0] - 1))
    device.visit("/past")
    expect(device.page.locator(".winner").first).to_contain_text("Bo")
    assert device.page.wait_for_selector(f".picture .board.{game}[viewBox] g *", state="attached")
    device.press(device.page.locator(".past-games a"))
    expect(device.page.locator("main[data-state=reviewing] .prompt")).to_be_visible()


@pytest.mark.long
def test_a_shared_game_is_reviewed_and_played_on_by_someone_else(new_device, server):
    device, friend = new_device(), new_device("phone")
    browser = browser_of(device)
    fools_mate(browser, browser.player("Mia"), BO)
    device.visit("/past")
    from_card(device, "Show someone")
    friend.page.goto(device.page.get_by_label("The link").input_value())
    friend.page.wait_for_selector(".analysis-panel.done", timeout=180_000)
    friend.press_button("Mistakes")
    expect(friend.page.locator(".prompt")).to_contain_text("Mia played")
    friend.press_button("Better")
    friend.press_button("Play on")
    start_from_review(friend)
    assert server.snapshot(friend.table)["seats"] == [{"name": "Player 1"}, {"bot": 1}]
    assert (browser.winners(), browser.cards()[0]["turn"]) == (["Bo"], None)


@pytest.mark.long
def test_a_rematch_has_the_same_people_and_clock_with_sides_changed(new_device, server):
    device = new_device()
    browser = browser_of(device)
    mia = browser.player("Mia")
    table, key = browser.create("chess", mia, OPEN, clock={"seconds": 300, "increment": 3})
    Browser(server).enter(table, BO)
    browser.resign(table, key)
    device.visit("/past")
    device.press(device.page.locator(".past-games a"))
    choose(device, "Rematch")
    expect(device.page.get_by_label("Clock")).to_have_value("[5,3]")
    start_from_review(device)
    assert server.snapshot(device.table)["seats"] == [OPEN, {"name": "Mia"}]
    assert browser.names() == ["Mia"]


@pytest.mark.long
def test_the_list_is_filtered_and_paged_and_all_of_it_downloads_as_one_file(new_device):
    device = new_device()
    page, browser = device.page, browser_of(device)
    mia = browser.player("Mia")
    for _ in range(52):
        browser.lose("chess", mia, BO)
    fools_mate(browser, ANN, BO)
    browser.lose("mancala", mia, BO)
    device.visit("/past")
    cards = page.locator(".past-games li")
    expect(cards.first).to_contain_text("Mancala")
    device.press_button("Show earlier games")
    expect(cards).to_have_count(40)
    device.press_button("Mia")
    page.get_by_label("Game", exact=True).select_option("chess")
    page.reload()
    expect(cards.first).to_contain_text("Mia")
    with page.expect_download() as saved:
        device.press_button("Download all (PGN)")
    entries = list(gamechest.read_games(saved.value.path()))
    assert [(it.tags["White"], it.problem) for it in entries] == [("Mia", None)] * 52


def test_an_unknown_game_or_player_has_a_way_back(new_device):
    device = new_device("phone")
    for path in ("/g/nothing", "/players/nobody", "/practice/pop-race"):
        device.visit(path)
        expect(device.page.locator(".notice h1")).to_have_text("Nothing here")

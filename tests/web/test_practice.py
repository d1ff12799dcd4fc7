"""Practice on the real board, and the way to it by keyboard and by ear."""

import pytest
from playwright.sync_api import expect

from tests.support.listener import Listener
from tests.support.players import miss_a_mate
from tests.support.sampling import sampled
from tests.web.journeys import browser_of, open_box


@pytest.mark.long
def test_from_the_shelf_to_her_past_games_and_her_missed_mate_by_ear(new_device):
    device = new_device()
    listener, browser = Listener(device), browser_of(device)
    listener.go_to("^New player")
    listener.press("Enter")
    listener.hear("^Dialog: New player")
    listener.press(*"Mia", "Enter")
    device.page.wait_for_selector(".own-players a")
    assert listener.focus == "Mia’s page"
    miss_a_mate(browser, browser.player("Mia"))

    def follow(name, shown):
        listener.go_to(name)
        listener.press("Enter")
        device.page.wait_for_selector(shown, timeout=180_000)

    follow("^Mia’s page", ".profile")
    follow("^Past games", ".past-games li")
    listener.hear("^1 game")
    follow("^Chess Player 2", "main[data-state=reviewing]")
    follow("^All games", ".own-players a")
    follow("^Mia’s page", ".profile")
    follow("^Practice: Chess", "main[data-state=yours]")
    listener.hear("from one of your games. Find the best move")
    listener.type_move("d3")
    listener.hear("^Not that one. This misses checkmate in one move")
    assert "h5" not in listener.focus
    listener.go_to("^Try again")
    listener.press("Enter")
    listener.hear("Find the best move")
    listener.type_move("Qxf7")
    listener.hear("^Right! It .*checkmate")


@pytest.mark.parametrize(
    "game", sampled(["mancala", "checkers", "chess", "chinese-checkers"], "mancala")
)
def test_with_no_player_and_no_games_there_is_a_win_in_one_move_and_then_another(game, new_device):
    device = new_device("phone")
    open_box(device, game)
    device.press(device.page.get_by_role("link", name="Practice"))
    device.await_state("main[data-state=yours]")
    expect(device.page.locator(".prompt")).to_contain_text("Win in one move")
    first = device.page.get_attribute("main", "data-puzzle")
    device.page.reload()
    device.await_state("main[data-state=yours]")
    shown = device.page.get_attribute("main", "data-puzzle")
    assert shown == first
    device.press_button("Show me")
    device.await_state("main[data-state=shown]")
    device.double_tap(device.page.get_by_role("button", name="Next"))
    device.await_state(f'main[data-state=yours]:not([data-puzzle="{shown}"])')

"""Players in the page: making them, choosing them, and taking them to another device."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.players import win_and_lose
from tests.support.tables import ANN, BO, OPEN, post
from tests.web.journeys import browser_of, choose, open_box, start

MARKUP = "<img src=x onerror=alert(1)>"


def chip(device, name, within="dialog"):
    return device.page.locator(f"{within} .chip", has_text=name)


def manage(device, item):
    device.press_button("Change")
    device.press(device.page.locator("dialog.menu").get_by_role("button", name=item))


def test_a_name_is_typed_once_and_then_is_one_tap_and_a_guest_leaves_no_player(new_device, server):
    device = new_device("phone")
    for name, is_guest in [("Mia", False), ("Leo", False), ("Nana", True)]:
        open_box(device, "chess")
        device.page.get_by_label("Name of player 1").fill(name)
        if is_guest:
            device.press(chip(device, "Guest"))
        start(device)
    assert server.snapshot(device.table)["seats"][0] == {"name": "Nana"}
    open_box(device, "checkers")
    expect(device.page.locator("dialog .chip")).to_have_text(["Mia", "Leo", "Guest"])
    device.press(chip(device, "Mia"))
    start(device)
    assert server.snapshot(device.table)["seats"][0] == {"name": "Mia"}
    device.visit()
    device.press(chip(device, "Leo", ".own-players"))
    device.press(device.page.locator(".box[data-game=chess]"))
    start(device)
    assert server.snapshot(device.table)["seats"][0] == {"name": "Leo"}


@pytest.mark.long
def test_her_stars_are_on_the_box_and_the_level_follows_her_unless_she_chooses(new_device, server):
    device = new_device()
    browser = browser_of(device)
    win_and_lose(browser, browser.player("Mia"), level=4)
    browser.player("Leo")
    level = device.page.get_by_label("Level of player 2")
    open_box(device, "mancala")
    expect(device.page.locator(".box .stars")).to_have_accessible_name("4 stars")
    expect(level).to_have_value("4")
    level.select_option("7")
    start(device)
    open_box(device, "mancala")
    expect(level).to_have_value("7")
    device.press(chip(device, "Leo"))
    expect(level).to_have_value("1")
    device.press(chip(device, "Mia"))
    device.press_button("Level 4 should give Mia an even game.")
    start(device)
    assert server.snapshot(device.table)["seats"] == [{"name": "Mia"}, {"bot": 4}]


def test_the_door_takes_one_tap_and_a_namesake_gets_a_number(new_device, server):
    device = new_device("phone")
    browser = browser_of(device)
    ann = browser.player("Ann")
    table, key = server.create("chess", [ANN, OPEN])
    device.visit(f"/t/{table}")
    device.double_tap(chip(device, "Ann", ".join-form"))
    device.page.wait_for_selector("main[data-state]")
    assert server.snapshot(table)["seats"] == [ANN, {"name": "Ann 2"}]
    post(server, table, key, "resign", match=1, seat=0)
    assert browser.page_of(ann)["games"]["chess"]["won"] == 1


@pytest.mark.long
def test_a_code_brings_her_game_to_a_second_device_and_both_can_move(new_device):
    tablet, phone = new_device(), new_device("phone")
    open_box(tablet, "chess")
    tablet.page.get_by_label("Name of player 1").fill(MARKUP)
    tablet.page.get_by_label("Who is player 2?").select_option(label="Here")
    start(tablet)
    table = tablet.table
    tablet.visit()
    tablet.press(tablet.page.locator(".own-players a"))
    manage(tablet, "Copy to another device")
    phone.visit("/#" + tablet.text("dialog .code"))
    expect(phone.page.locator("h1")).to_have_text(MARKUP)
    phone.visit()
    phone.press(phone.page.locator(".table-card a"))
    phone.await_turn()
    phone.tap("e2", "e4")
    tablet.visit(f"/t/{table}")
    tablet.await_state('main[data-at="1"][data-state=yours]')
    tablet.tap("e7", "e5")
    phone.await_state('main[data-at="2"][data-state=yours]')
    choose(phone, "Resign")
    phone.press(phone.page.locator("dialog .primary"))
    phone.page.wait_for_selector("dialog.ending")
    tablet.visit("/past")
    expect(tablet.page.locator(".past-games")).to_contain_text(MARKUP)
    assert tablet.page.locator("img").count() == 0


@pytest.mark.long
def test_renaming_merging_and_removing_leave_nobody_behind_in_the_set_up(new_device):
    device = new_device("phone")
    browser = browser_of(device)
    ann, double = browser.player("Ann"), browser.player("Anne")
    browser.lose("chess", double, {"bot": 1})
    open_box(device, "chess")
    start(device)
    device.visit(f"/players/{ann['player']}")
    manage(device, "Name and badge")
    device.page.get_by_label("Name", exact=True).fill("anne")
    device.press_button("Save")
    expect(device.page.locator("dialog .problem")).to_contain_text("already a player")
    device.page.get_by_label("Name", exact=True).fill("Annie")
    device.page.get_by_label("Lion").check()
    device.press_button("Save")
    expect(device.page.locator("h1")).to_have_text("Annie")
    manage(device, "Merge with a double")
    device.press(chip(device, "Anne"))
    device.press_button("Merge")
    expect(device.page.locator(".profile p")).to_have_text("1 game · 0 wins")
    assert (browser.names(), browser.page_of(ann)["badge"]) == (["Annie"], "lion")
    manage(device, "Remove from this device")
    device.press_button("Remove")
    device.press(device.page.locator(".box[data-game=chess]"))
    expect(device.page.get_by_label("Name of player 1")).to_have_value("")
    assert (browser.cards(), browser.past()) == ([], [])


def test_what_a_browser_held_before_there_were_players_carries_over(new_device, server):
    device = new_device("phone")
    playing, finished = server.create("checkers", [ANN, BO]), server.create("chess", [ANN, BO])
    post(server, *finished, "resign", match=1, seat=1)
    held = {
        "names": ["Ann", None, ""],
        "guest-name": "Cy",
        "keys": [{"table": t, "key": k, "shown": 1, "used": 5} for t, k in (playing, finished)],
        "set-aside": {finished[0]: 6},
    }
    device.visit("/healthz")
    for name, value in held.items():
        device.page.evaluate(f"(it) => localStorage['gamechest.{name}'] = it", json.dumps(value))
    device.visit()
    expect(device.page.locator(".own-players .chip")).to_have_text(["Ann", "Cy"])
    expect(device.page.locator(".table-card b")).to_have_text(["Checkers"])
    device.press(device.page.locator(".own-players a"))
    expect(device.page.locator(".profile p")).to_have_text("1 game · 1 win")
    expect(device.page.locator(".rivals tbody tr")).to_have_text(["Bo 100"])

    device.visit("/healthz")
    device.page.evaluate("localStorage.clear()")
    device.visit()
    expect(device.page.locator(".own-players .chip")).to_have_text(["Ann", "Cy"])

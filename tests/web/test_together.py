"""More than one browser at a table, and a server that goes away."""

import pytest
from playwright.sync_api import expect

from tests.web.journeys import open_box, start

SNAKES = "snakes-and-ladders"


def invite(host):
    open_box(host, SNAKES)
    host.page.get_by_label("Who is player 2?").select_option(label="By link")
    start(host)
    return host.page.get_by_label("The table’s link").input_value()


def join(guest, link, name="Bo"):
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.press_button("Join the game")


def take_turns(host, guest):
    expect(host.page.locator("dialog")).to_have_count(0)
    for device in (host, guest):
        device.play(SNAKES, moves=1)
    host.await_turn()
    assert host.at == guest.at
    assert host.text(".players") == guest.text(".players")


def test_a_second_browser_joins_by_link_and_play_outlives_a_killed_server(new_device, own_server):
    host, guest = new_device(on=own_server), new_device("phone", on=own_server)
    join(guest, invite(host))
    take_turns(host, guest)
    for device in (host, guest):
        device.page.evaluate("window.neverReloaded = true")

    own_server.kill()
    expect(guest.page.locator(".offline")).to_be_visible()
    own_server.start()
    expect(guest.page.locator(".offline")).to_be_hidden(timeout=30_000)
    take_turns(host, guest)
    assert host.at == 8
    assert all(device.page.evaluate("window.neverReloaded") for device in (host, guest))


def test_a_move_made_while_the_server_is_down_counts_once(new_device, own_server):
    device = new_device(on=own_server)
    table, key = own_server.create(SNAKES, [{"name": "Ann"}, {"bot": 1}])
    device.sit(table, key)
    device.await_turn()
    own_server.kill()
    expect(device.page.locator(".offline")).to_be_visible()
    device.tap("roll", "roll")
    own_server.start()
    device.page.wait_for_selector('main[data-state=yours][data-at="4"]')
    assert own_server.stored_match(table).history == ((0, "roll"), (1, "roll"))


@pytest.mark.long
def test_two_tabs_are_two_players_even_after_reloading(new_device):
    host = new_device()
    link = invite(host)
    tab = new_device(context=host.context)
    join(tab, link)
    tab.page.wait_for_selector("main[data-state]")
    for device in (host, tab):
        device.page.reload()
    take_turns(host, tab)
    expect(tab.page.locator(".prompt")).to_have_text("Player 1’s turn")

    third = new_device(context=host.context)
    third.page.goto(link)
    third.press_button("Continue as Player 1")
    assert third.await_turn()


def test_at_a_full_table_a_latecomer_can_watch_but_not_move(new_device, server):
    table, key = server.create(SNAKES, [{"name": "Ann"}, {"name": "Bo"}])
    late = new_device("phone")
    late.visit(f"/t/{table}")
    expect(late.page.locator(".join-form")).to_contain_text("Every seat is taken")
    late.press_button("Just watch")
    late.page.wait_for_selector("main[data-state=waiting]")
    late.tap("roll")
    assert server.move(table, key, 0, "roll").is_success
    expect(late.page.locator(".prompt")).to_have_text("Bo’s turn")


def test_a_page_that_loses_the_server_as_it_loads_comes_up_when_it_is_back(new_device):
    device = new_device()
    device.page.route("**/_page/shelf?*", lambda route: route.abort(), times=2)
    device.visit()
    expect(device.page.locator(".box").first).to_be_visible(timeout=20_000)


@pytest.mark.long
def test_a_page_left_open_over_an_upgrade_reloads(new_device, own_server):
    device = new_device(on=own_server)
    device.sit(*own_server.create(SNAKES, [{"name": "Ann"}, {"name": "Bo"}]))
    device.page.route("**/_page/build", lambda route: route.fulfill(json={"build": "newer"}))
    with device.page.expect_navigation():
        own_server.kill()
        own_server.start()
    assert device.await_turn()


@pytest.mark.parametrize(
    ("path", "words"), [("/t/lost", "can’t find that table"), ("/x", "no page")]
)
def test_a_wrong_address_has_a_way_on(new_device, path, words):
    device = new_device("phone")
    device.visit(path)
    expect(device.page.locator("main")).to_contain_text(words)
    device.press(device.page.get_by_role("link", name="All games"))
    expect(device.page.locator(".box").first).to_be_visible()

"""Safari clears a site's storage after seven days without a visit, and leaves its cookies."""

import pytest
from playwright.sync_api import expect

from tests.support.tables import ANN, BO, gather, post
from tests.web.journeys import open_box, start


@pytest.fixture
def phone(new_device, server):
    device = new_device("phone")
    device.origin = f"http://chest.lan:{server.port}"
    return device


def a_week_passes(device):
    device.visit("/healthz")
    device.page.evaluate("localStorage.clear(); sessionStorage.clear()")


def cookies(device):
    return {cookie["name"]: cookie["value"] for cookie in device.context.cookies()}


def is_a_sync(response):
    return "/_page/keys/" in response.url


def test_the_table_seats_her_again(phone):
    open_box(phone, "snakes-and-ladders")
    start(phone)
    table = phone.table
    a_week_passes(phone)
    phone.visit(f"/t/{table}")
    phone.play("snakes-and-ladders", moves=1)
    assert phone.at > 0


@pytest.mark.long
def test_the_shelf_comes_back_without_the_game_that_she_took_off_it(phone, server):
    kept, put_away = (server.create(game, [ANN, BO]) for game in ("checkers", "mancala"))
    phone.sit(*kept)
    phone.sit(*put_away)
    phone.visit()
    phone.press(phone.page.locator(".table-card[data-game=mancala] [data-action=away]"))
    with phone.page.expect_response(is_a_sync):
        phone.press_button("Take it off")
    a_week_passes(phone)
    phone.visit()
    expect(phone.page.locator(".table-card b")).to_have_text(["Checkers"])

    phone.visit(f"/t/{put_away[0]}")
    assert phone.await_turn()


def test_a_key_that_has_moved_to_another_device_seats_nobody_and_is_dropped(phone, server):
    table, _, guest_key = gather(server, "mancala")
    phone.sit(table, guest_key)
    a_week_passes(phone)
    code = post(server, table, guest_key, "pass", person=1).json()["code"]
    server.http.post("/_page/redeem", json={"text": code}).raise_for_status()
    assert guest_key in cookies(phone)["gamechest_keys"]
    with phone.page.expect_response(lambda it: is_a_sync(it) and "forget" in it.request.post_data):
        phone.visit(f"/t/{table}")
    expect(phone.page.locator(".join-form")).to_be_visible()
    assert "gamechest_keys" not in cookies(phone)

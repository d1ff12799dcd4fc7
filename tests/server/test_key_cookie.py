"""The cookie that holds a copy of a browser's keys."""

import httpx
import pytest

from gamechest._server.routes.key_cookie import MOST_KEYS
from tests.support.tables import ANN, BO

ROUTE = "/_page/keys/8470"


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False) as with_its_own_cookies:
        yield with_its_own_cookies


def held(key, table="table", dismissed=False):
    return {"table": table, "key": key, "dismissed": dismissed}


def sync(client, *keep, route=ROUTE, **more):
    answer = client.post(route, json={"keep": keep, **more})
    return [each["key"] for each in answer.json()["keys"]]


def test_keys_stay_until_they_are_forgotten_even_if_the_page_has_lost_them(client):
    assert sync(client, held("a")) == ["a"]
    assert sync(client, held("b")) == ["b", "a"]
    assert sync(client, forget=["a"]) == ["b"]
    assert sync(client, forget=["b"]) == []
    assert not client.cookies


def test_a_full_cookie_gives_up_games_that_are_off_the_shelf_first(client):
    live = [f"live{n}" for n in range(MOST_KEYS - 1)]
    sync(client, *map(held, live))
    assert sync(client, held("a", dismissed=True), held("b", dismissed=True)) == [*live, "a"]


def test_the_longest_keys_leave_room_in_4_kb_for_the_other_headers(client):
    keep = [held(f"{n:064}", f"{n:064}") for n in range(MOST_KEYS)]
    assert 3000 < len(client.post(ROUTE, json={"keep": keep}).headers["set-cookie"]) < 3600


def test_chests_on_two_ports_of_one_computer_keep_their_keys_apart(client):
    sync(client, held("a"))
    assert sync(client, held("b"), route="/_page/keys/847") == ["b"]
    assert sync(client) == ["a"]


def test_the_cookie_outlasts_a_year_and_is_hidden_from_scripts_and_other_sites(client):
    cookie = client.post(ROUTE, json={"keep": [held("a")]}).headers["set-cookie"]
    attributes = {"HttpOnly", f"Max-Age={400 * 86400}", f"Path={ROUTE}", "SameSite=strict"}
    assert set(cookie.split("; ")[1:]) == attributes
    stranger = client.post(ROUTE, json={"keep": []}, headers={"Origin": "http://127.0.0.1:1"})
    assert stranger.status_code == 403


def test_the_cookie_alone_makes_no_move(client, server):
    table, key = server.create("mancala", [ANN, BO], {"first": "a"})
    cookie = client.post(ROUTE, json={"keep": [held(key, table)]}).headers["set-cookie"]
    headers = {"Cookie": cookie.split(";")[0]}
    at = server.snapshot(table)["at"]
    answer = client.post(
        f"/api/tables/{table}/moves", json={"at": at, "move": "1"}, headers=headers
    )
    assert answer.status_code == 401


def test_a_device_gets_a_key_and_the_same_one_back_when_it_has_lost_it(client, server):
    def key(**headers):
        return client.post("/_page/device-key/8470", headers=headers).json()["key"]

    first = key()
    assert key() == first != key(Cookie="gamechest_device=damaged")
    assert key(**{"X-Device-Key": first}) == key() == first
    cookie = {"Cookie": f"gamechest_device={first}"}
    assert server.http.get("/_page/players", headers=cookie).status_code == 401


def test_a_damaged_cookie_gives_what_can_be_read(client):
    answer = client.post(ROUTE, json={"keep": []}, headers={"Cookie": "gamechest_keys=?|t.a.0|t."})
    assert answer.json() == {"keys": [held("a", "t")]}


@pytest.mark.parametrize("keep", [[held("a;b")], [held("a" * 65)], [held("a")] * (MOST_KEYS + 1)])
def test_what_would_break_the_cookie_is_refused(client, keep):
    assert client.post(ROUTE, json={"keep": keep}).status_code == 422

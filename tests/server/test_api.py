from concurrent.futures import ThreadPoolExecutor

import pytest

import gamechest
from tests.support.server import bearer
from tests.support.sockets import eventually

ANN, BO, OPEN = {"name": "Ann"}, {"name": "Bo"}, {"open": True}
A_FIRST = {"first": "a"}


@pytest.fixture
def pair(server):
    """A table of Mancala with Ann to move, and her key and Bo's."""
    table, ann = server.create("mancala", [ANN, OPEN], A_FIRST)
    return table, ann, server.http.post(f"/api/tables/{table}/join", json=BO).json()["key"]


def refusal(answer):
    assert answer.json()["message"].endswith(".")
    return answer.status_code, answer.json()["code"]


def test_health_and_the_list_of_games(server):
    assert server.http.get("/healthz").json() == {"status": "ok"}
    listed = {game["id"]: game for game in server.http.get("/api/games").json()}
    assert list(listed) == list(gamechest.games())
    assert listed["chicken-cha-cha"]["players"] == [2, 3, 4]
    assert listed["mancala"]["options"] == gamechest.games()["mancala"].options


def test_openapi_describes_the_public_routes_and_no_others(server):
    assert set(server.http.get("/openapi.json").json()["paths"]) == {
        "/healthz",
        "/api/games",
        "/api/tables",
        "/api/tables/{id}",
        "/api/tables/{id}/events",
        "/api/tables/{id}/join",
        "/api/tables/{id}/leave",
        "/api/tables/{id}/moves",
    }


def test_a_snapshot_shows_moves_only_to_the_key_that_holds_the_turn(server, pair):
    table, ann, bo = pair
    local = gamechest.Match("mancala", options=A_FIRST)
    assert server.snapshot(table, ann) == {
        "game": "mancala",
        "options": local.seen(0).options,
        "match": 1,
        "at": 0,
        "seats": [ANN, BO],
        "you": [0],
        "turn": 0,
        "moves": ["1", "2", "3", "4", "5", "6"],
        "view": local.view(0),
        "outcome": None,
    }
    assert [
        (s["you"], s["moves"]) for s in (server.snapshot(table, bo), server.snapshot(table))
    ] == [
        ([1], []),
        ([], []),
    ]


def test_one_key_holds_all_the_named_seats(server):
    table, key = server.create("snakes-and-ladders", [ANN, BO, OPEN])
    after = server.move(table, key, 0, "roll").json()
    assert (after["you"], after["turn"], after["moves"], after["at"]) == ([0, 1], 1, ["roll"], 2)
    assert after["events"][0]["kind"] == "roll"
    path = f"/api/tables/{table}"
    assert server.http.get(f"{path}?seat=1", headers=bearer(key)).json()["moves"] == ["roll"]
    assert refusal(server.http.get(f"{path}?seat=2", headers=bearer(key))) == (403, "not_your_seat")
    assert refusal(server.http.get(f"{path}?seat=0")) == (401, "no_key")


def test_each_kind_of_wrong_move_is_refused_and_changes_nothing(server, pair):
    table, ann, bo = pair
    before = server.snapshot(table, ann)
    _, stranger = server.create("mancala", [ANN, BO])
    assert refusal(server.move(table, None, 0, "1")) == (401, "no_key")
    assert refusal(server.move(table, stranger, 0, "1")) == (401, "bad_key")
    assert refusal(server.move(table, bo, 0, "7")) == (403, "out_of_turn")
    assert refusal(server.move(table, ann, 5, "1")) == (409, "stale")
    assert refusal(server.move(table, ann, 0, "7")) == (422, "not_your_bin")
    assert refusal(server.move(table, ann, 0, 1)) == (422, "bad_request")
    assert server.snapshot(table, ann) == before


def test_a_move_sent_twice_counts_once_and_is_answered_with_the_table(server, pair):
    table, ann, _ = pair
    assert server.move(table, ann, 0, "1").status_code == 200
    again = server.move(table, ann, 0, "1")
    assert (again.status_code, again.json()["snapshot"]) == (409, server.snapshot(table, ann))


def test_of_racing_moves_exactly_one_is_made(server, pair):
    table, ann, _ = pair
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda move: server.move(table, ann, 0, move), "123456"))
    assert sorted(answer.status_code for answer in answers) == [200, *[409] * 5]
    assert len(server.stored_match(table).history) == 1


def test_racing_guests_get_a_seat_each_until_the_table_is_full(server):
    table, _ = server.create("chicken-cha-cha", [ANN, OPEN, {"bot": 1}, OPEN])
    with ThreadPoolExecutor(4) as pool:
        joins = [
            pool.submit(server.http.post, f"/api/tables/{table}/join", json=BO) for _ in range(4)
        ]
    answers = [join.result() for join in joins]
    assert sorted(a.json()["seat"] for a in answers if a.is_success) == [1, 3]
    assert [refusal(a) for a in answers if not a.is_success] == [(409, "table_full")] * 2


@pytest.mark.parametrize("game", gamechest.games())
@pytest.mark.slow
def test_bots_alone_play_a_game_out(server, game):
    table, key = server.create(game, [{"bot": min(2, gamechest.games()[game].levels)}] * 2)
    outcome = eventually(lambda: server.snapshot(table)["outcome"])
    assert outcome["ranks"] == list(server.stored_match(table).outcome.ranks)
    assert refusal(server.move(table, key, server.snapshot(table)["at"], "1")) == (
        403,
        "not_your_seat",
    )


def test_again_starts_one_new_match_and_at_goes_on_growing(server):
    match = gamechest.Match("mancala", options=A_FIRST)
    match.play("1")
    match.resign(1)
    table, key = server.plant(match, [ANN, BO])
    assert refusal(server.move(table, key, 2, "1")) == (422, "game_over")

    def again(after):
        path = f"/_page/tables/{table}/again"
        return server.http.post(path, json={"match": after}, headers=bearer(key))

    assert [again(1).status_code, again(1).status_code, again(2).status_code] == [200, 200, 409]
    now = server.snapshot(table, key)
    assert (now["match"], now["at"], now["outcome"], now["view"]["bins"]) == (2, 3, None, [4] * 12)


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        ({"game": "ludo"}, "unknown_game", "no game 'ludo'"),
        ({"game": None}, "bad_request", "game: "),
        ({"options": {"stones": 40}}, "bad_option", "not 40"),
        ({"options": {"colour": "red"}}, "unknown_option", "no option 'colour'"),
        ({"seats": [ANN]}, "bad_players", "for 2 players, not 1"),
        ({"seats": [ANN, {"bot": 99}]}, "bad_level", "not 99"),
        ({"seats": [ANN, {"bot": True}]}, "bad_request", "seats.1.bot"),
        ({"seats": [ANN, {}]}, "bad_request", "a seat is one of"),
        ({"seats": [ANN, {"name": "Bo", "bot": 1}]}, "bad_request", "a seat is one of"),
        ({"seats": [ANN, {"name": " "}]}, "bad_request", "cannot be blank"),
        ({"seats": [ANN, {"name": "a\0b"}]}, "bad_request", "control characters"),
        ({"seats": [ANN, {"name": "x" * 61}]}, "bad_request", "at most 60"),
        ({"seed": 1}, "bad_request", "seed: "),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(server, change, code, cause):
    answer = server.http.post("/api/tables", json={"game": "mancala", "seats": [ANN, BO]} | change)
    assert refusal(answer) == (422, code)
    assert cause in answer.json()["message"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b'{"game": ', (400, "bad_json")),
        (b"", (400, "bad_json")),
        (b"[]", (400, "bad_json")),
        (b"\xff\xfe\xfd", (400, "bad_json")),
        (b"[" * 30_000, (400, "bad_json")),
        (rb'{"game": "\ud800", "seats": []}', (422, "bad_request")),
        (rb'{"game": "mancala", "seats": [{"name": "\ud800"}]}', (422, "bad_request")),
        (b" " * 70_000, (413, "too_large")),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_malformed_body_is_refused(server, body, expected):
    headers = {"Content-Type": "application/json"}
    assert refusal(server.http.post("/api/tables", content=body, headers=headers)) == expected


def test_unknown_addresses_are_errors_for_programs_and_the_page_for_people(server):
    assert refusal(server.http.get(f"/api/tables/{'0' * 24}")) == (404, "unknown_table")
    assert refusal(server.http.get("/_static/_core/match.py")) == (404, "not_found")
    assert refusal(server.http.get("/nowhere")) == (404, "not_found")
    assert refusal(server.http.delete("/api/games")) == (405, "method_not_allowed")
    page = server.http.get("/nowhere", headers={"Accept": "text/html"})
    assert (page.status_code, page.headers["content-type"][:9]) == (404, "text/html")


def test_names_are_stored_as_typed_and_keys_are_not_stored_at_all(server):
    name = "Ján – 李'); DROP TABLE steps;--"
    table, key = server.create("mancala", [{"name": name}, OPEN])
    assert server.snapshot(table)["seats"][0] == {"name": name}
    on_disk = b"".join(path.read_bytes() for path in server.folder.iterdir())
    assert table.encode() in on_disk
    assert key.encode() not in on_disk


@pytest.mark.parametrize("path", ["/", "/_static/_web/main.js", "/api/games", "/nowhere"])
def test_every_answer_carries_a_strict_policy(server, path):
    policy = server.http.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_a_browser_must_ask_again_before_it_reuses_a_script(server):
    script = server.http.get("/_static/_web/main.js")
    assert script.headers["cache-control"] == "no-cache"
    for tag, status in [(script.headers["etag"], 304), ('W/"older"', 200)]:
        assert server.http.get(script.url, headers={"If-None-Match": tag}).status_code == status

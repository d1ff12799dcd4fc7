"""What the page asks of a table, for tests that need no browser."""

from tests.support.server import bearer

ANN, BO, CY, OPEN = {"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}, {"open": True}


def post(server, table, key, what, **body):
    return server.http.post(f"/_page/tables/{table}/{what}", json=body, headers=bearer(key))


def glance(server, table, key=None):
    """A snapshot with the page's own keys, and the company."""
    return server.http.get(f"/_page/tables/{table}", headers=bearer(key)).json()


def gather(server, game="chess", guests=("Bo",), seats=None, **plan):
    """A table that Ann hosts, with each guest on a device of their own. Gives it, then the keys."""
    seats = seats or [ANN, *(OPEN for _ in guests)]
    made = server.http.post("/_page/tables", json={"game": game, "seats": seats, **plan}).json()
    keys = [post(server, made["id"], None, "enter", name=name).json()["key"] for name in guests]
    return made["id"], made["key"], *keys


def play(server, table, *turns):
    """Each turn is a key and its move."""
    for key, move in turns:
        answer = server.move(table, key, server.snapshot(table)["at"], move)
        assert answer.is_success, answer.text


def redeem(server, code):
    return server.http.post("/_page/redeem", json={"text": code})

"""What a browser asks about its players and past games, for tests that need no page."""

import json
import secrets

from tests.support.server import bearer
from tests.support.tables import play

FOOLS_MATE = ("f3", "e5", "g4", "Qh4")


class Browser:
    def __init__(self, server, key=None):
        self.server = server
        self.key = key or secrets.token_urlsafe(24)

    def ask(self, path, table_key=None, **params):
        headers = {"X-Device-Key": self.key} | bearer(table_key)
        return self.server.http.get(f"/_page/{path}", params=params, headers=headers)

    def send(self, path, table_key=None, /, **body):
        headers = {"X-Device-Key": self.key} | bearer(table_key)
        return self.server.http.post(f"/_page/{path}", json=body, headers=headers)

    def get(self, path, **params):
        return _json(self.ask(path, **params))

    def post(self, path, table_key=None, /, **body):
        return _json(self.send(path, table_key, **body))

    def player(self, name, badge="fox"):
        """A new player, as a seat."""
        return {"name": name, "player": self.post("players", name=name, badge=badge)["id"]}

    def page_of(self, seat):
        return self.get(f"players/{seat['player']}")

    def create(self, game, *seats, **plan):
        made = self.post("tables", game=game, seats=seats, **plan)
        return made["id"], made["key"]

    def enter(self, table, seat):
        return self.post(f"tables/{table}/enter", **seat)["key"]

    def resign(self, table, key, seat=0, match=1):
        self.post(f"tables/{table}/resign", key, match=match, seat=seat)

    def lose(self, game, *seats):
        """A whole table, at which the first seat resigns."""
        table, key = self.create(game, *seats)
        self.resign(table, key)
        return table, key

    def copy(self, seat, other):
        code = self.post(f"players/{seat['player']}/pass")["code"]
        return other.post("redeem", text=code)

    def names(self):
        return [player["name"] for player in self.get("players")["players"]]

    def cards(self):
        return self.get("device/shelf")["cards"]

    def past(self, **wanted):
        return self.get("past", **wanted)["games"]

    def winners(self, **wanted):
        """Of each past game, newest first."""
        seats = (game["seats"][game["outcome"]["ranks"].index(1)] for game in self.past(**wanted))
        return [seat.get("name", "a bot") for seat in seats]


def miss_a_mate(browser, seat):
    """She could have played h5f7, and played d2d3."""
    table, key = browser.create("chess", seat, {"name": "Player 2"})
    moves = ("e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "d3")
    play(browser.server, table, *((key, move) for move in moves))
    browser.resign(table, key)


def win_and_lose(browser, seat, level=3, games=10):
    """Mancala against a bot, winning every other game. Bots never resign, so results are edited."""
    for number in range(games):
        table, _ = browser.lose("mancala", seat, {"bot": level})
        browser.post("device/put-away", table=table, match=1)
        if number % 2:
            won = json.dumps({"ranks": [1, 2], "scores": [0, 0], "reason": "resignation"})
            with browser.server.connected() as db:
                db("UPDATE results SET outcome = ? WHERE table_id = ?", won, table)


def _json(answer):
    assert answer.is_success, answer.text
    return answer.json()

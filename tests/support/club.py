"""A club night and the devices in it, asking what their pages would."""

from itertools import cycle

from tests.support.players import FOOLS_MATE, Browser
from tests.support.tables import play

WIN, DRAW, LOSS = ({"points": it, "isForfeit": False} for it in ([1, 0], [0.5, 0.5], [0, 1]))
ABSENT = {"points": [0, 1], "isForfeit": True}
HOST = -1
_BADGES = "fox frog panda owl cat lion rabbit pig bear penguin mouse dog"


class Night:
    def __init__(self, server, game="chess", system="swiss", rounds=5, host=None, **terms):
        self.server, self.host = server, host or Browser(server)
        self.id = self.host.post("clubs", game=game, system=system, rounds=rounds, **terms)["id"]
        self.path = f"clubs/{self.id}"
        self.phones, self.players = {}, {}
        """By entrant."""
        self._badges = cycle(_BADGES.split())

    def send(self, route, by=None, /, **body):
        return (by or self.host).send(f"{self.path}/{route}", **body)

    def post(self, route, by=None, /, **body):
        return (by or self.host).post(f"{self.path}/{route}", **body)

    def refusal(self, route, by=None, /, **body):
        return self.send(route, by, **body).json().get("code")

    def seen(self, by=None):
        return (by or self.host).get(self.path)

    def join(self, name, phone=None):
        """Gives the new entrant, who has a phone of her own."""
        phone = phone or Browser(self.server)
        player = phone.player(name, next(self._badges))
        entrant = self.post("join", phone, player=player["player"])["entrant"]
        self.phones[entrant], self.players[entrant] = phone, player
        return entrant

    def add(self, *names):
        return self.post("people", names=names)["entrants"]

    def start(self):
        self.post("start", round=self.seen()["round"] + 1)
        return self.boards()

    def boards(self, number=0):
        """Of a round, or by default of the latest."""
        return self.seen()["rounds"][number - 1]["boards"]

    def board_of(self, entrant):
        return next((board for board in self.boards() if entrant in board["players"]), None)

    def sit(self, phone, board):
        return self.post("sit", phone, table=board["table"])["key"]

    def keys(self, board):
        return [self.sit(self.phones[each], board) for each in board["players"]]

    def rule(self, board, result):
        self.post("result", table=board["table"], result=result, seen=board["result"])

    def play_round(self, results=(WIN, LOSS, WIN, DRAW)):
        for board, result in zip(self.start(), cycle(results), strict=False):
            if not board["result"]:
                self.rule(board, result)

    def entrants(self):
        return {each["id"]: each for each in self.seen()["entrants"]}

    def points(self):
        return {number: each["points"] for number, each in sorted(self.entrants().items())}


def night_of(server, *names, **terms):
    night = Night(server, **terms)
    for name in names:
        night.join(name)
    return night


def mate(night, board):
    play(night.server, board["table"], *zip(night.keys(board) * 2, FOOLS_MATE, strict=True))


def record_of(night, entrant):
    page = night.phones[entrant].page_of(night.players[entrant])
    game = page["games"].get("chess", {"played": 0, "won": 0})
    return game["played"], game["won"]


def open_night(device, browser, path):
    """In a real browser, as the same device."""
    device.visit_blank()
    device.page.evaluate(
        "(it) => { localStorage['gamechest.device'] = JSON.stringify(it); }", browser.key
    )
    device.visit(path)

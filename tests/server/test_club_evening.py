"""Thirty-two phones play five Swiss rounds of Mancala, with everything going wrong.

Without --long there are sixteen.
"""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
import pytest

from tests.support.club import DRAW, LOSS, WIN, Night
from tests.support.players import Browser
from tests.support.sampling import sampled
from tests.support.server import Server, bearer
from tests.support.sockets import eventually

POINTS = {(1, 2): [1, 0], (1, 1): [0.5, 0.5], (2, 1): [0, 1]}


class Phone:
    """It knows only the club night's address. As the page does, it finds its board by itself."""

    def __init__(self, night, key, seed):
        self.night, self.rng = night, Random(seed)
        self.http = httpx.Client(
            base_url=night.server.url, trust_env=False, timeout=60, verify=False
        )
        self.http.headers["X-Device-Key"] = key
        self.is_on = True
        self.confirmed, self.endings = [], {}
        """Each move that the server said it had, and each result that a board showed."""

    def run(self, is_over):
        with self.http:
            while not is_over.wait(0.5):
                try:
                    if self.is_on:
                        self._find_board()
                except httpx.TransportError:
                    continue

    def _find_board(self):
        path = f"/_page/{self.night.path}"
        for latest in self.http.get(path).json()["rounds"][-1:]:
            for board in (it for it in latest["boards"] if it["you"] and not it["result"]):
                key = self.http.post(f"{path}/sit", json={"table": board["table"]}).json()["key"]
                self._play(board["table"], key)

    def _play(self, table, key):
        path, idle = f"/api/tables/{table}", 0
        while self.is_on and idle < 10:
            now = self.http.get(path, headers=bearer(key)).json()
            if now["outcome"]:
                self.endings[table] = POINTS[tuple(now["outcome"]["ranks"])]
                return
            idle = 0 if now["moves"] else idle + 1
            if not now["moves"]:
                time.sleep(0.15)
                continue
            move = {"at": now["at"], "move": self.rng.choice(now["moves"])}
            if self.http.post(f"{path}/moves", json=move, headers=bearer(key)).is_success:
                self.confirmed.append((table, move["at"], move["move"]))


class Evening:
    def __init__(self, server, pool, is_over):
        self.server, self.pool, self.is_over = server, pool, is_over
        self.night = Night(server, "mancala", options={"stones": 3})
        self.phones, self.running, self.ruled = {}, [], {}

    def switch_on(self, name, browser):
        self.phones[name] = Phone(self.night, browser.key, len(self.phones))
        self.running.append(self.pool.submit(self.phones[name].run, self.is_over))

    def arrive(self, name):
        entrant = self.night.join(name)
        self.switch_on(entrant, self.night.phones[entrant])
        return entrant

    def rule(self, board, result):
        self.night.rule(board, result)
        self.ruled[board["table"]] = result["points"]

    def await_results(self, but=0):
        def has_them():
            assert [each.result() for each in self.running if each.done()] == []
            return sum(not board["result"] for board in self.night.boards()) <= but

        eventually(has_them, seconds=200, pause=0.3)

    def paired_one(self, *avoided):
        """Someone with a phone, who will play someone else with one."""
        pairs = (set(board["players"]) for board in self.night.seen()["next"]["boards"])
        return next(min(it) for it in pairs if it <= self.phones.keys() - set(avoided))

    def round_with_a_bye_and_a_late_arrival(self):
        self.night.start()
        bye = self.night.seen()["rounds"][0]["bye"]
        self.night.post("pair", players=[bye, self.arrive("Late")])
        self.await_results()

    def round_with_a_real_board_and_a_flat_phone(self):
        self.night.post("status", self.night.phones[4], entrant=4, status="sits_out")
        wooden = self.paired_one()
        flat = self.paired_one(wooden)
        self.phones[wooden].is_on = self.phones[flat].is_on = False
        self.night.start()
        assert self.night.board_of(4) is None
        self.await_results(but=2)
        borrowed = Browser(self.server)
        borrowed.post("redeem", text=self.night.post("pass", entrant=flat)["code"])
        self.switch_on("borrowed", borrowed)
        self.rule(self.night.board_of(wooden), WIN)
        self.phones[wooden].is_on = True
        self.await_results()
        return self.night.board_of(wooden), flat

    def round_with_a_kill_and_a_correction(self, wrong, flat):
        dawdler = self.phones[self.paired_one(flat)]
        dawdler.is_on = False  # or else the round could be over before the kill
        self.night.start()
        eventually(lambda: any(board["result"] for board in self.night.boards()))
        self.server.kill()
        self.server.start()
        dawdler.is_on = True
        for phone in self.night.phones.values():
            change = {"table": wrong["table"], "result": LOSS, "seen": WIN}
            assert self.night.refusal("result", phone, **change) == "not_club_host"
        self.rule(wrong, LOSS)
        self.await_results()

    def round_with_a_leaver_a_shared_phone_and_the_bell(self, *avoided):
        trio = []
        for _ in range(3):
            trio.append(self.paired_one(*avoided, *trio))
            self.phones[trio[-1]].is_on = False
        leaver, flat, slow = trio
        self.night.start()
        self.night.post("status", entrant=leaver, status="left")
        board = self.night.board_of(leaver)
        self.rule(
            board, {"points": [int(it != leaver) for it in board["players"]], "isForfeit": True}
        )
        board = self.night.board_of(flat)
        self.night.post("share", table=board["table"], by=sum(board["players"]) - flat)
        self.await_results(but=1)
        self.night.post("bell", round=4, is_drawn=True)
        self.ruled[self.night.board_of(slow)["table"]] = DRAW["points"]
        self.phones[flat].is_on = self.phones[slow].is_on = True
        return leaver


@pytest.mark.slow
@pytest.mark.parametrize("database", sampled(["sqlite", "postgres"], "sqlite"), indirect=True)
def test_no_result_is_lost_or_counted_twice(tmp_path, database, long):
    is_over = threading.Event()
    with Server(tmp_path, database=database) as server, ThreadPoolExecutor(40) as pool:
        try:
            evening = Evening(server, pool, is_over)
            for name in [
                "Sam",
                "Sam",
                *(f"Child {number}" for number in range(29 if long else 13)),
            ]:
                evening.arrive(name)
            evening.round_with_a_bye_and_a_late_arrival()
            wrong, flat = evening.round_with_a_real_board_and_a_flat_phone()
            evening.round_with_a_kill_and_a_correction(wrong, flat)
            leaver = evening.round_with_a_leaver_a_shared_phone_and_the_bell(flat)
            server.stop()  # until next week
            server.start()
            evening.night.start()
            assert evening.night.board_of(leaver) is None
            evening.await_results()
        finally:
            is_over.set()
        for each in evening.running:
            each.result()
        check(evening)
    assert "Traceback" not in server.log.read_text()


def check(evening):
    night, server, phones = evening.night, evening.server, evening.phones.values()
    final = night.seen()
    assert (final["stage"], final["round"]) == ("over", 5)
    assert {"Sam", "Sam (2)", "Late"} <= {each["name"] for each in final["entrants"]}
    boards = [board for each in final["rounds"] for board in each["boards"]]
    matches = {board["table"]: server.stored_match(board["table"]) for board in boards}
    replayed = {table: POINTS[match.outcome.ranks] for table, match in matches.items()}
    shown = {table: points for phone in phones for table, points in phone.endings.items()}
    assert shown.items() <= replayed.items()
    expected = replayed | evening.ruled
    assert {board["table"]: board["result"]["points"] for board in boards} == expected

    points = Counter(each["bye"] for each in final["rounds"] if each["bye"] is not None)
    assert set(points.values()) == {1}
    played, won = Counter(), Counter()
    for board in boards:
        for entrant, own in zip(board["players"], expected[board["table"]], strict=True):
            points[entrant] += own
            played[entrant] += not board["result"]["isForfeit"]
            won[entrant] += own == 1 and not board["result"]["isForfeit"]
    assert night.points() == dict(points)
    assert len({frozenset(board["players"]) for board in boards}) == len(boards)
    for entrant, phone in night.phones.items():
        record = phone.page_of(night.players[entrant])["games"]["mancala"]
        assert (record["played"], record["won"]) == (played[entrant], won[entrant])

    with server.connected() as db:
        assert db("SELECT count(*) FROM results").fetchone() == (len(boards),)
        steps = db("SELECT table_id, at - 1, step ->> 'move' FROM steps").fetchall()
    confirmed = [move for phone in phones for move in phone.confirmed]
    assert len(set(confirmed)) == len(confirmed) > 10 * len(boards)
    assert set(confirmed) <= set(steps)

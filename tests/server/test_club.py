"""Entering a club night, and its rounds, over HTTP."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.club import DRAW, LOSS, WIN, Night, night_of
from tests.support.players import Browser
from tests.support.sockets import eventually
from tests.support.tables import play


def test_only_the_host_can_start_a_finished_round_robin_again(server):
    night = night_of(server, "Ann", "Bo", "Cy", "Di", system="round-robin", rounds=None)
    night.play_round()
    night.post("status", night.phones[0], entrant=0, status="left")
    while night.seen()["stage"] != "over":
        night.play_round()
    assert night.refusal("status", night.phones[0], entrant=0, status="in") == "club_over"
    night.post("status", entrant=0, status="in")
    assert night.seen()["stage"] == "between"


def test_everything_sent_twice_at_once_counts_once(either):
    night, phone = night_of(either, "Ann", "Bo", "Cy"), Browser(either)
    player = phone.player("Di")["player"]

    def twice(route, by=None, **body):
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda _: night.post(route, by, **body), range(2)))

    twice("join", phone, player=player)
    twice("start", round=1)
    first, second = night.boards()
    twice("result", table=first["table"], result=WIN, seen=None)
    twice("bell", round=1, is_drawn=True)
    twice("result", table=second["table"], result=LOSS, seen=DRAW)
    assert (night.seen()["round"], night.points()) == (1, {0: 1, 1: 1, 2: 0, 3: 0})
    assert night.refusal("start", round=3) == "stale"


def test_two_servers_run_one_night(two_servers):
    one, other = two_servers
    night, phones = Night(one), [Browser(server) for server in two_servers * 5]
    players = [phone.player("Sam")["player"] for phone in phones]
    with ThreadPoolExecutor(10) as pool:
        list(pool.map(lambda phone, it: night.post("join", phone, player=it), phones, players))
    names = {each["name"] for each in night.entrants().values()}
    assert names == {"Sam", *(f"Sam ({number})" for number in range(2, 11))}
    board = night.start()[0]
    assert other.snapshot(board["table"])["outcome"] is None
    night.rule(board, WIN)
    assert other.snapshot(board["table"])["outcome"]["reason"] == "ruling"
    night.rule(night.boards()[0], LOSS)
    assert other.snapshot(board["table"])["outcome"]["ranks"] == [2, 1]
    assert night.seen(Browser(other, night.host.key)) == night.seen()


def test_a_late_arrival_takes_the_byes_place_or_waits(server):
    night = night_of(server, "Ann", "Bo", "Cy")
    night.start()
    di, ed = night.join("Di"), night.join("Ed")
    assert night.seen()["unpaired"] == [2, di, ed]
    assert night.refusal("pair", players=[0, di]) == "stale"
    night.post("pair", players=[di, 2])
    assert night.refusal("pair", players=[di, 2]) == "stale"
    assert (night.seen()["rounds"][0]["bye"], night.points()[2]) == (None, 0)
    assert night.refusal("start", round=2) == "round_not_over"
    night.post("bell", round=1, is_drawn=True)
    night.start()
    assert night.board_of(ed) or night.seen()["rounds"][1]["bye"] == ed


def test_sitting_out_is_for_one_round_and_leaving_until_she_is_back(server):
    night = night_of(server, *"ABCDEFGH")
    night.play_round()
    night.post("status", night.phones[0], entrant=0, status="sits_out")
    night.post("status", entrant=1, status="left")
    night.play_round()
    assert night.board_of(0) is night.board_of(1) is None
    assert [night.entrants()[each]["status"] for each in (0, 1)] == ["in", "left"]
    night.post("status", entrant=1, status="in")
    night.start()
    assert night.board_of(0)
    assert night.board_of(1)


def test_a_round_begun_by_mistake_is_taken_back_until_it_has_a_result(either):
    night = night_of(either, "Ann", "Bo", "Cy", "Di")
    board, _ = night.start()
    play(either, board["table"], (night.keys(board)[0], "e4"))
    night.post("cancel", round=1)
    assert (night.seen()["stage"], either.snapshot(board["table"])["code"]) == (
        "entry",
        "unknown_table",
    )
    night.rule(night.start()[0], WIN)
    assert night.refusal("cancel", round=1) == "round_has_results"
    assert night.seen()["round"] == 1


def test_a_small_swiss_is_warned_and_says_when_it_runs_out(server):
    night = night_of(server, "Ann", "Bo", "Cy", "Di")
    assert night.seen()["mayRunOut"]
    for _ in range(3):
        night.play_round([DRAW])
    assert (night.seen()["stage"], night.seen()["next"]) == ("between", None)
    assert night.refusal("start", round=4) == "no_pairings"
    assert night.refusal("plan", system="round-robin") == "stale"
    night.post("plan", system="swiss", rounds=3)
    assert night.seen()["stage"] == "over"
    phone = Browser(server)
    assert night.refusal("join", phone, player=phone.player("Ed")["player"]) == "club_over"


def test_a_round_robin_with_no_devices_ends_by_itself(server):
    night = Night(server, "mancala")
    known = night.host.player("Ann")
    night.add("ann", "Bo", "Cy")
    night.post("plan", system="round-robin")
    assert not any(each["isMine"] for each in night.entrants().values())
    for _ in range(3):
        (board,) = night.start()
        assert not board["isOnScreen"]
        assert (night.seen()["next"] is None) == (night.seen()["round"] == 3)
        night.rule(board, WIN if board["players"][0] < board["players"][1] else LOSS)
    assert (night.seen()["stage"], night.points()) == ("over", {0: 2, 1: 1, 2: 0})
    assert night.host.page_of(known)["games"]["mancala"]["won"] == 2
    assert night.host.cards() == []


def test_bots_play_each_other_with_nobody_at_their_board(server):
    night = Night(server, "snakes-and-ladders", "round-robin", None)
    night.post("bots", level=1)
    night.post("bots", level=1)
    assert night.refusal("bots", level=2) == "bad_level"
    night.start()
    eventually(lambda: night.seen()["stage"] == "over")
    assert sorted(night.points().values()) == [0, 1]
    rows = night.host.get(f"{night.path}/standings")["text"].splitlines()[1:]
    assert sorted(row.split(",")[1] for row in rows) == ["Bot", "Bot (2)"]


def test_a_night_has_limits(server):
    night, tablet = Night(server), Browser(server)
    for name in "ABCDEF":
        night.join(name, tablet)
    assert night.refusal("join", tablet, player=tablet.player("G")["player"]) == "device_full"
    assert night.refusal("people", names=["Sam"] * 95) == "club_full"
    assert len(night.entrants()) == 6
    night.add(*["Sam"] * 94)
    assert len(night.start()) == 50
    refused = night.host.send("clubs", game="mancala", system="swiss", options={"x": 1})
    assert refused.json()["code"] == "unknown_option"

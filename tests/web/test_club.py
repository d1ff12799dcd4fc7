"""A club night in real browsers: a host, two phones and a big screen."""

import pytest
from playwright.sync_api import expect

from tests.support.club import DRAW, WIN, Night, open_night
from tests.support.sampling import sampled
from tests.support.sockets import eventually
from tests.support.tables import play

AT_BOARD, AT_STANDINGS = "main.table[data-state]", "main.club[data-stage]"


def shows(device, selector, text):
    expect(device.page.locator(selector)).to_contain_text(text, timeout=30_000)


def at_standings(night, device, entrant=None):
    browser = night.host if entrant is None else night.phones[entrant]
    open_night(device, browser, f"/club/{night.id}")
    device.page.wait_for_selector(AT_STANDINGS)
    return device


def test_from_the_shelf_to_the_podium(new_device):
    host, ann, bo = new_device(), new_device("phone"), new_device("phone", locale="ru")
    host.visit()
    host.press_button("Club night")
    host.page.select_option("[name=clock]", label="5 min + 3 s a move")
    host.page.fill("[name=title]", "<b>Rooks</b>")
    host.press_button("Open the doors")
    code = host.text(".code-card .code")
    assert host.text("h1") == "<b>Rooks</b>"

    ann.visit()
    ann.press(ann.page.locator("[data-action=join]"))
    ann.page.fill("dialog input", code)
    ann.page.keyboard.press("Enter")
    bo.page.goto(host.page.url)
    for phone, name in ((ann, "Ann"), (bo, "<i>Bo")):
        phone.page.fill(".join input", name)
        phone.page.keyboard.press("Enter")
        shows(phone, ".own h2", name)
        expect(phone.page.locator(".join")).to_be_hidden()
    host.press_button("Add players")
    host.page.fill("textarea", "Cy\n\n  Di\tLee \n")
    host.press_button("Add them")
    shows(host, ".warning", "With 4 players, Swiss may run out of new opponents.")
    host.press_button("Play a round robin instead")
    shows(host, ".terms", "Round robin")

    # Ann and Bo each meet someone with no device, and share theirs.
    host.press_button("Start round 1")
    shows(ann, ".players", "Di Lee")
    shows(bo, ".players", "Cy")
    shows(ann, ".player:first-child .clock", "5:00")
    for move in ("f2f3", "e7e5", "g2g4", "d8h4"):
        ann.await_turn()
        expect(ann.page.locator("[data-action=takeback], [data-action=hint]")).to_have_count(0)
        ann.make_move("chess", move)
    shows(ann, ".own .line", "Next you play")
    host.press_button("Stop at the bell")
    host.press_button("All are draws")
    shows(bo, ".own .line", "Следующий соперник — Ann")
    host.press_button("Menu")
    host.press_button("Finish now")
    shows(ann, ".podium .place-1", "Di Lee")
    shows(bo, ".podium .place-2", "<i>Bo")
    host.press_button("Menu")
    with host.page.expect_download() as saved:
        host.press_button("The games (PGN)")
    assert saved.value.path().read_text().count('[Event "<b>Rooks</b>"]') == 2


def test_the_host_needs_only_keys_and_the_sums_are_a_tap_away(new_device, server):
    night = Night(server, rounds=2)
    night.add("Ann", "Bo", "Cy")
    host = at_standings(night, new_device())
    page = host.page

    def choose(name):
        wanted = page.get_by_role("button", name=name).last
        wanted.wait_for()
        for _ in range(30):
            if wanted.evaluate("(it) => it === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {name}")

    choose("Start round 1")
    choose("Board 1")
    choose("Bo wins")
    expect(page.locator("[aria-live]")).to_have_text("After round 1 of 2")
    choose("Start round 2")
    shows(host, ".pairings h2", "Round 2")
    shows(host, ".terms", "Round 2 of 2")
    choose("The round before")
    choose("Board 1")
    choose("Ann wins")
    shows(host, "button.pair:focus", "1–0")
    night.rule(night.boards()[0], DRAW)
    shows(host, ".terms", "Final standings")
    host.press(page.locator("button.entrant", has_text="Cy"))
    assert host.text(".sums tbody") == "1Bye 1 1 2Bo ½ ½"
    assert [host.text(f".sum >> nth={n} >> p >> nth=0") for n in range(2)] == [
        "Buchholz: 1 + ½ = 1½",
        "Sonneborn-Berger: 1×1 + ½×½ = 1¼",
    ]
    page.emulate_media(media="print")
    printed = page.locator("button:not(.entrant):visible, .pairings:visible, dialog:visible")
    expect(printed).to_have_count(0)
    expect(page.locator("tbody .by-round:visible")).to_have_count(6)


@pytest.mark.long
def test_a_phone_follows_whatever_becomes_of_its_board(new_device, own_server):
    night = Night(own_server)
    for name in ("Ann", "Bo", "Cy", "Di"):
        night.join(name)
    ann = at_standings(night, new_device("phone", on=own_server), 0)
    own_server.kill()
    shows(ann, ".connection", "The connection is lost")
    own_server.start()
    night.start()
    ann.page.wait_for_selector(AT_BOARD)
    night.post("cancel", round=1)
    shows(ann, ".own .line", "You’re in!")

    own, other = night.start()
    ann.await_turn()
    ann.make_move("chess", "e2e4")
    ann.press(ann.page.get_by_role("link", name="Standings"))
    shows(ann, ".own .line", "Board 1: you play Cy.")
    ann.press(ann.page.get_by_role("link", name="Go to the board"))
    ann.page.wait_for_selector("main[data-state=waiting]")
    night.post("share", table=own["table"], by=0)
    ann.page.wait_for_selector("main[data-state=yours]")
    ann.make_move("chess", "e7e5")

    night.rule(own, WIN)
    shows(ann, "dialog.ending", "The host gave this result.")
    night.post("reopen", table=own["table"])
    ann.page.wait_for_url(f"**/t/{night.boards()[0]['table']}")
    ann.await_turn()
    night.rule(night.boards()[0], WIN)
    shows(ann, "dialog.ending h2", "Ann wins!")
    with ann.page.expect_response(f"**/{night.path}"):
        ann.page.keyboard.press("Shift")  # so that she stays
    ann.page.wait_for_event("response", lambda it: it.url.endswith(night.path))
    night.rule(night.boards()[0], DRAW)
    shows(ann, "dialog.ending h2", "It’s a draw!")
    ann.press(ann.page.get_by_role("link", name="Standings").last)
    ann.press(ann.page.locator("a.pair").last)
    shows(ann, ".players", "Di")
    night.rule(other, WIN)
    night.start()
    ann.page.wait_for_url(f"**/t/{night.board_of(0)['table']}")


@pytest.mark.long
def test_a_double_tap_on_a_pair_gives_no_result(new_device, server):
    night = Night(server)
    night.add(*"ABCDEFGH")
    night.start()
    host = at_standings(night, new_device("phone"))
    for pair in host.page.locator("button.pair").all():
        pair.scroll_into_view_if_needed()
        host.double_tap(pair)
        host.page.wait_for_selector("dialog.board-result")
        host.page.keyboard.press("Escape")
    assert [(board["result"], board["sharedBy"]) for board in night.boards()] == [(None, None)] * 4


@pytest.mark.long
def test_someone_who_may_be_in_already_is_asked_before_she_joins_again(new_device, server):
    night, phone = Night(server), new_device("phone")
    night.add("Mia")
    phone.visit(f"/club/{night.id}")
    phone.page.fill(".join input", "mia")
    phone.press_button("Join")
    shows(phone, ".join .problem", "Mia is already in. If that is you, ask the host")
    assert len(night.entrants()) == 1
    phone.press_button("Join")
    shows(phone, ".own h2", "mia (2)")


SCREENS = [(players, width) for players in (8, 40) for width in (1280, 1920)]


@pytest.mark.parametrize(("players", "width"), sampled(SCREENS, (8, 1280)))
def test_the_big_screen_shows_everyone_large_and_follows_the_moves(
    new_device, server, players, width
):
    night, screen, height = (
        Night(server, "mancala", options={"first": "a"}),
        new_device(),
        width * 9 // 16,
    )
    for number in range(players):
        night.join(f"Child {number}")
    boards, page = night.start(), screen.page
    page.set_viewport_size({"width": width, "height": height})
    screen.visit(f"/club/{night.id}/screen")
    page.wait_for_selector("main[data-stage=playing]")
    measure = """(names) => names.map((it) => ({
        size: parseFloat(getComputedStyle(it).fontSize),
        isWhole: it.scrollWidth <= it.clientWidth
            && it.getBoundingClientRect().bottom < innerHeight,
    }))"""
    least = {"pairs": 1 / 28, "ranking": 1 / 28, "boards": 1 / 45}
    for panel in least if players > 8 else ("ranking", "boards"):
        if players > 8:
            screen.press(page.locator(f"nav [data-key={panel}]"))
        names = page.locator(f"[data-panel={panel}] bdi:visible")
        expect(names).to_have_count(players)
        measured = names.evaluate_all(measure)
        assert all(it["isWhole"] and it["size"] > least[panel] * height for it in measured), panel
        assert not screen.overflows()
    expect(page.locator(".picture > svg")).to_have_count(players // 2)
    last, table = page.locator("[data-panel=boards] li").last, boards[-1]["table"]
    before = last.locator(".picture").text_content()
    play(server, table, (night.keys(boards[-1])[0], "1"))
    eventually(lambda: last.locator(".picture").text_content() != before)
    expect(last.locator("p").last).to_have_class("to-move ")
    assert page.get_by_role("button", name="Start").count() == 0

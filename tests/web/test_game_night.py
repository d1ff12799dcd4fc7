"""Phones round a big screen, on a home network's plain HTTP."""

import json
import re

import pytest
from playwright.sync_api import expect

import gamechest
from tests.support.kits import secret_tables
from tests.support.tables import ANN, BO, OPEN, gather, play, post
from tests.web.journeys import choose, open_box, start

SNAKES = "snakes-and-ladders"


@pytest.fixture
def at_home(new_device, server):
    """Makes devices that reach the server by a name, which a browser treats as insecure."""

    def make(size="phone", **settings):
        device = new_device(size, **settings)
        device.origin = f"http://chest.lan:{server.port}"
        return device

    return make


def type_code(device, code):
    device.visit()
    device.press_button("Join with a code")
    device.page.get_by_label("Type the code").fill(code.lower())
    device.press_button("Join")


@pytest.mark.long
def test_an_evening_goes_from_game_to_game_with_nobody_rejoining(at_home):
    screen, ann, bo, cy = at_home("desktop"), at_home(), at_home(), at_home()
    open_box(screen, SNAKES)
    screen.press_button("Add a player")
    for slot in (1, 2, 3):
        screen.page.get_by_label(f"Who is player {slot}?").select_option(label="By link")
    start(screen)
    assert screen.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    expect(screen.page.locator(".side-panel .qr")).to_be_visible()
    for phone, name in [(ann, "Ann"), (bo, "Bo"), (cy, "<i>Cy")]:
        type_code(phone, screen.text(".side-panel .code"))
        phone.page.get_by_label("Your name").fill(name)
        phone.press_button("Join the game")
        phone.page.wait_for_selector("main[data-state]")
    everyone = (screen, ann, bo, cy)
    for device in everyone:
        device.page.evaluate("window.neverReloaded = true")

    expect(ann.page).to_have_title(re.compile("Your turn"))
    ann.play(SNAKES, moves=1)
    expect(bo.page).to_have_title(re.compile("Your turn"))
    expect(ann.page).to_have_title("Snakes and Ladders · Gamechest")
    cy.press_button("People")
    cy.press_button("Well played!")
    expect(screen.page.locator(".bubbles")).to_have_text("<i>CyWell played!")

    choose(cy, "Resign")
    cy.press_button("End the game for everyone")
    bo.press_button("Another game")
    bo.press(bo.page.locator('.box[data-game="chess"]'))
    expect(bo.page.locator(".setup-slots")).to_contain_text("Watching this one: <i>Cy.")
    bo.press_button("Play")
    expect(cy.page.locator(".prompt")).to_have_text("Ann’s turn")
    ann.await_turn()
    ann.make_move("chess", "e2e4")
    expect(screen.page.locator(".narration")).to_contain_text("e2 to e4")
    expect(screen.page.locator(".score-strip bdi")).to_have_text(["Ann", "Bo", "<i>Cy"])
    expect(screen.page.locator(".score-strip .leader bdi")).to_have_text(["Ann"])
    assert all(device.page.evaluate("window.neverReloaded") for device in everyone)


def test_the_big_screen_shows_every_game_whole_and_is_sent_no_hand(at_home, server, long):
    table, host, *_ = gather(server, SNAKES, guests=["Ann", "Bo"], seats=[OPEN, OPEN])
    screen, heard = at_home("desktop"), []
    screen.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda f: heard.append(f))
    )
    screen.sit(table, host, below="/screen")
    for number, (game, info) in enumerate(gamechest.games().items(), start=1):
        seats = [{"person": 0}, {"person": 1}] + [OPEN] * (max(info.players) - 2)
        options = secret_tables().get(game)
        post(server, table, host, "next", match=number, game=game, seats=seats, options=options)
        screen.page.wait_for_selector(f"main[data-state=waiting] .board.{game}")
        expect(screen.page.locator(".side-panel .code")).to_be_in_viewport(ratio=1)
        board, panel = (
            screen.page.locator(part).bounding_box() for part in (".board", ".join-code")
        )
        status = screen.page.locator(".status").bounding_box()
        assert board["height"] > 800
        assert status["y"] + status["height"] <= panel["y"], game
        assert not screen.overflows()
        latest = next(told for told in map(json.loads, reversed(heard)) if "view" in told)
        assert (latest["view"], latest["moves"]) == (server.stored_match(table).view(None), [])


@pytest.mark.long
def test_a_seat_moves_from_laptop_to_phone_in_mid_round(at_home, server):
    game, laptop, phone = "mexican-train", at_home("desktop"), at_home()
    table, key = server.create(game, [ANN, {"bot": 1}], {"hands": "hidden"})
    laptop.sit(table, key)
    laptop.play(game, moves=1)
    choose(laptop, "People")
    laptop.press_button("Move Ann to another device")
    link = laptop.page.get_by_label("The link").input_value()
    laptop.press_button("Copy link")
    expect(laptop.page.get_by_role("button", name="Copied")).to_be_visible()
    phone.page.goto(link)
    phone.page.wait_for_selector("main[data-state]")
    expect(laptop.page.locator(".narration")).to_contain_text("Your seat has moved")
    phone.play(game, moves=1)
    assert server.snapshot(table, key)["code"] == "bad_key"
    choose(phone, "Another game")  # which only the host can, in mid-game


@pytest.mark.long
def test_the_host_sees_who_is_away_and_lends_their_seat_to_a_bot_until_they_return(at_home, server):
    table, ann, bo = gather(server, SNAKES)
    host, guest = at_home(), at_home()
    host.sit(table, ann)
    expect(host.page.locator(".player.away")).to_contain_text("Bo")
    host.press_button("People")
    host.page.get_by_label("Who plays in seat 2?").select_option(label="A bot")
    expect(host.page.locator(".player").nth(1)).to_contain_text("Bo’s bot")
    host.press_button("Close")
    host.play(SNAKES, moves=2)
    guest.sit(table, bo)
    host.await_turn()
    host.press_button("People")
    expect(host.page.locator(".people-list li").nth(1)).to_contain_text("Connected")
    host.page.get_by_label("Who plays in seat 2?").select_option(label="Back to Bo")
    host.press_button("Close")
    expect(host.page.locator(".player .name").nth(1)).to_have_text("Bo")
    host.play(SNAKES, moves=1)
    assert guest.await_turn()
    expect(host.page.locator(".player.away")).to_have_count(0)


@pytest.mark.long
def test_continue_survives_a_change_of_address(new_device, server):
    device = new_device()
    for game in (SNAKES, "mancala"):
        open_box(device, game)
        start(device)
    device.visit()
    device.press_button("Continue elsewhere")
    expect(device.page.locator(".loopback")).to_contain_text("gamechest --lan")
    code = device.text(".code")
    device.origin = f"http://chest.lan:{server.port}"
    type_code(device, code)
    expect(device.page.locator(".table-card b")).to_have_count(2)
    device.press(device.page.locator(".table-card a", has_text="Snakes"))
    assert device.await_turn()


def test_a_wrong_code_says_so_and_can_be_corrected(at_home, server):
    table, _ = server.create(SNAKES, [ANN, OPEN])
    phone = at_home()
    type_code(phone, "AAAAAA")
    expect(phone.page.locator(".code-entry .problem")).to_contain_text("That code is wrong")
    phone.page.get_by_label("Type the code").fill(post(server, table, None, "code").json()["code"])
    phone.press_button("Join")
    expect(phone.page.locator(".join-form")).to_contain_text("At the table: Ann.")


def test_a_takeback_by_consent_rewinds_both_boards_and_drops_a_premove(at_home, server):
    table, ann, bo = gather(server, clock={"seconds": 600, "increment": 0})
    play(server, table, (ann, "e4"), (bo, "e5"), (ann, "Nf3"))
    white, black = at_home(), at_home()
    white.sit(table, ann)
    black.sit(table, bo)
    expect(white.page.locator(".player .clock.running")).to_have_count(1)
    white.page.wait_for_selector("main[data-state=waiting]")
    white.tap("d2", "d4")
    white.press_button("Take back")
    expect(black.page.locator(".offer")).to_contain_text("Ann asks to take a move back.")
    black.press_button("Accept")
    assert white.await_turn()
    for device in (white, black):
        expect(device.page.locator(".move-list button")).to_have_text(["e4", "e5"])
    white.make_move("chess", "f1c4")
    expect(black.page.locator(".move-list button")).to_have_text(["e4", "e5", "Bc4"])


def test_a_deleted_table_tells_those_at_it_and_leaves_the_hosts_shelf(at_home, server):
    table, ann, bo = gather(server, SNAKES)
    host, guest = at_home(), at_home()
    host.sit(table, ann)
    guest.sit(table, bo)
    choose(host, "Delete this table")
    host.press_button("Delete this table")
    expect(guest.page.locator("main")).to_contain_text("Its host may have deleted it")
    expect(host.page.locator(".box").first).to_be_visible()
    expect(host.page.locator(".table-card")).to_have_count(0)


def test_a_hidden_tab_chimes_and_says_so_in_its_title_when_the_turn_comes(at_home, server):
    table, ann, bo = gather(server, SNAKES)
    guest = at_home(speed="slow")
    guest.sit(table, bo)
    guest.press_button("How to play")  # a browser makes no sound before a touch
    guest.page.evaluate(
        """async () => {
            const { sound } = await import("/_static/_web/kit/sound.js");
            sound.turn = () => (window.chimes = (window.chimes ?? 0) + 1);
            Object.defineProperty(document, "hidden", { value: true });
            window.requestAnimationFrame = () => 0;
        }"""
    )
    play(server, table, (ann, "roll"))
    expect(guest.page).to_have_title(re.compile("Your turn"))
    assert guest.page.evaluate("window.chimes") == 1


def test_a_phone_that_loses_its_network_moves_once_and_agrees_with_the_other(at_home, server):
    table, ann = server.create(SNAKES, [ANN, BO])
    phone, other = at_home(), at_home()
    sockets, is_cut = [], [False]

    def relay(route):
        if is_cut[0]:
            return route.close()
        sockets.append(route)
        return route.connect_to_server()

    phone.page.route_web_socket(re.compile("/live$"), relay)
    phone.sit(table, ann)
    other.sit(table, ann)
    phone.await_turn()
    is_cut[0] = True
    sockets[-1].close()
    expect(phone.page.locator(".offline")).to_be_visible()
    phone.tap("roll")
    other.play(SNAKES, moves=1)
    is_cut[0] = False
    phone.page.wait_for_selector('main[data-state=yours][data-at="2"]')
    assert server.stored_match(table).history == ((0, "roll"),)
    assert phone.text(".players") == other.text(".players")

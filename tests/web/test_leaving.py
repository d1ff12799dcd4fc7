"""People who leave, come late, lose a browser or fall asleep, in real browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.server import Server, with_limits
from tests.support.tables import ANN, BO, OPEN, gather, glance, play, post
from tests.web.journeys import choose, open_box, start

SNAKES = "snakes-and-ladders"


def seated(new_device, server, table, *keys):
    devices = [new_device("phone", on=server) for _ in keys]
    for device, key in zip(devices, keys, strict=True):
        device.sit(table, key)
    return devices


@pytest.mark.long
def test_resign_first_offers_a_bot_the_way_back_is_a_tap_and_the_end_names_who_resigned(
    new_device, server
):
    table, *keys = gather(server, SNAKES, ["Bo", "Cy"])
    ann, bo = seated(new_device, server, table, *keys[:2])
    choose(bo, "Resign")
    expect(bo.page.locator("dialog .primary")).to_have_text("Let a bot finish for me")
    expect(bo.page.locator("dialog")).to_contain_text("To come back")
    bo.press_button("Let a bot finish for me")
    expect(ann.page.locator(".bubbles")).to_contain_text("A bot took over from Bo.")
    assert server.snapshot(table)["outcome"] is None
    bo.visit()
    bo.press(bo.page.locator(".table-card a"))
    bo.press_button("Take my seat back")
    expect(ann.page.locator(".player .name").nth(1)).to_have_text("Bo")
    choose(bo, "Resign")
    bo.press_button("End the game for everyone")
    expect(ann.page.locator("dialog.ending .reason")).to_have_text("Bo resigned.")


def test_the_others_are_offered_a_bot_for_a_host_who_has_gone_home(new_device, tmp_path):
    with Server(tmp_path, with_limits(AWAY_SECONDS=0)) as server:
        table, _, bo_key, _ = gather(server, SNAKES, ["Bo", "Cy"])
        (bo,) = seated(new_device, server, table, bo_key)
        expect(bo.page.locator(".seat-banner")).to_contain_text("Ann has been away")
        bo.press_button("Seat a bot")
        assert bo.await_turn()
        expect(bo.page.locator(".seat-banner")).to_be_hidden()
        assert not glance(server, table, bo_key)["_company"]["isHost"]
        bo.page.close()


def test_a_guest_whose_phone_was_off_is_told_once_that_the_host_borrowed_her_seat(
    new_device, server
):
    table, ann_key, bo_key = gather(server, "mexican-train")
    for person in (0, 1):
        post(server, table, ann_key, "give", match=1, seat=1, person=person)
    (bo,) = seated(new_device, server, table, bo_key)
    told = ["Ann took over from Bo.", "Bo is back."]
    expect(bo.page.locator(".bubbles p")).to_have_text(told)
    bo.page.reload()
    bo.press_button("People")
    expect(bo.page.locator(".handovers li")).to_have_text(told)
    assert bo.page.locator(".bubbles p").count() == 0


def test_the_host_hands_the_role_on(new_device, server):
    table, ann_key, bo_key = gather(server, SNAKES)
    (ann,) = seated(new_device, server, table, ann_key)
    ann.press_button("People")
    ann.page.get_by_label("Host").select_option(label="Bo")
    expect(ann.page.locator(".people-list li", has_text="host")).to_contain_text("Bo")
    assert glance(server, table, bo_key)["_company"]["isHost"]


def test_a_sleeping_phone_is_in_the_next_game_and_someone_who_left_is_not(new_device, server):
    table, ann_key, bo_key, cy_key = gather(server, SNAKES, ["Bo", "Cy"])
    post(server, table, cy_key, "give", match=1, seat=2, bot=1)
    post(server, table, ann_key, "resign", match=1, seat=0)
    (ann,) = seated(new_device, server, table, ann_key)
    ann.press_button("Another game")
    ann.press(ann.page.locator('.box[data-game="pop-race"]'))
    ann.press_button("Play")
    ann.page.wait_for_selector(".board.pop-race")
    assert sorted(seat["name"] for seat in server.snapshot(table)["seats"]) == ["Ann", "Bo"]
    assert server.snapshot(table, bo_key)["you"]


@pytest.mark.parametrize("kind", ["takeback", "draw"])
def test_an_offer_outlasts_a_reload_on_both_sides(kind, new_device, server):
    table, *keys = gather(server)
    ann, bo = seated(new_device, server, table, *keys)
    play(server, table, (keys[0], "e4"))
    post(
        server,
        table,
        keys[0],
        kind,
        match=1,
        **({"agrees": True} if kind == "draw" else {"began": 0}),
    )
    expect(bo.page.locator(".offer")).to_contain_text("Ann")
    for device in (ann, bo):
        device.page.reload()
    expect(ann.page.locator(".narration")).to_contain_text("You have")
    bo.press_button("Accept")
    expect(bo.page.locator(".offer")).to_be_hidden()
    now = server.snapshot(table)
    assert now["outcome"] if kind == "draw" else now["turn"] == 0


def test_a_seated_player_cannot_take_a_second_seat_by_a_tap_or_her_own_name(new_device, server):
    table, key = server.create(SNAKES, [ANN, OPEN])
    (ann,) = seated(new_device, server, table, key)
    ann.page.evaluate("sessionStorage.clear()")
    ann.page.reload()
    ann.press_button("Join the game")
    ann.page.get_by_label("your name").fill("ann")
    ann.press_button("Join the game")
    expect(ann.page.locator(".problem")).to_contain_text("Ann is already at this table")
    ann.press(ann.page.locator(".primary"))
    assert ann.await_turn()
    assert server.snapshot(table)["seats"] == [ANN, OPEN]


def test_a_guest_who_is_too_late_for_the_last_seat_is_told_and_then_chooses(new_device, server):
    table, _ = server.create(SNAKES, [ANN, OPEN])
    late = new_device("phone")
    late.visit(f"/t/{table}")
    late.page.wait_for_selector(".join-form input")
    post(server, table, None, "enter")
    late.press_button("Join the game")
    expect(late.page.locator(".problem")).to_contain_text("just taken the last seat")
    late.press_button("Wait for the next game")
    expect(late.page.locator(".bubbles")).to_contain_text("You are watching this game")
    people = glance(server, table)["_company"]["people"]
    assert [person["name"] for person in people] == ["Ann", "Player 2", "Player 3"]


@pytest.mark.long
def test_someone_who_lost_her_browser_asks_for_her_seat_and_the_host_decides(new_device, server):
    table, ann_key, lost_key = gather(server, SNAKES)
    (ann,), bo = seated(new_device, server, table, ann_key), new_device("phone")
    bo.visit(f"/t/{table}")
    for answer in ("No", "Yes"):
        bo.press_button("Lost your seat?")
        bo.press_button("Bo")
        expect(ann.page.locator(".seat-banner")).to_contain_text(bo.text("dialog .code"))
        ann.press_button(answer)
        if answer == "No":
            expect(bo.page.locator("dialog .problem")).to_have_text("The host said no.")
            bo.page.keyboard.press("Escape")
    ann.play(SNAKES, moves=1)
    assert bo.await_turn()
    assert server.snapshot(table, lost_key)["code"] == "bad_key"


def test_a_player_on_the_big_screen_moves_there_or_is_led_to_a_phone(new_device, server):
    table, key, _ = gather(server, SNAKES)
    screen = new_device()
    screen.sit(table, key, below="/screen")
    screen.play(SNAKES, moves=1)
    seats, options = [{"person": 0}, {"person": 0}], {"hands": "hidden"}
    post(server, table, key, "next", match=1, game="mexican-train", seats=seats, options=options)
    expect(screen.page.locator(".seat-banner")).to_contain_text("Ann’s hand is secret")
    screen.press_button("Play on a phone")
    expect(screen.page.locator("dialog.pass .qr")).to_be_visible()


def test_the_shelf_asks_before_it_drops_a_live_game(new_device, server):
    (device,) = seated(new_device, server, *server.create(SNAKES, [ANN, BO]))
    device.visit()
    for answer, left in [("Keep it", 1), ("Take it off", 0)]:
        device.press(device.page.locator("[data-action=away]"))
        device.press_button(answer)
        expect(device.page.locator(".table-card")).to_have_count(left)


def test_default_names_are_read_in_each_devices_language(new_device, server):
    maker = new_device("phone", locale="ru")
    open_box(maker, SNAKES)
    maker.page.locator('[name="kind.1"]').select_option("open")
    maker.press(maker.page.locator("dialog .primary"))
    maker.page.wait_for_selector("main[data-state]")
    guest = new_device("phone")
    guest.visit(f"/t/{maker.table}")
    guest.press_button("Join the game")
    expect(guest.page.locator(".player .name")).to_have_text(["Player 1", "Player 2"])
    expect(maker.page.locator(".player .name")).to_have_text(["Игрок 1", "Игрок 2"])


def test_hints_start_off_between_people_and_on_against_a_bot(new_device, server):
    device = new_device()
    open_box(device, "chess")
    hints = device.page.locator("[name=hints]")
    expect(hints).to_be_checked()
    device.page.get_by_label("Who is player 2?").select_option(label="Here")
    expect(hints).not_to_be_checked()
    start(device)
    assert not glance(server, device.table)["_company"]["hints"]


@pytest.mark.parametrize("game", ["chess", "checkers"])
def test_each_name_and_clock_is_on_its_own_side_of_the_board(game, size, new_device, server):
    table, _, bo_key = gather(server, game, clock={"seconds": 600, "increment": 0})
    bo = new_device(size)
    bo.sit(table, bo_key)
    for near, far in [("Bo", "Ann"), ("Ann", "Bo")]:
        expect(bo.page.locator(".player.near")).to_contain_text(re.compile(f"{near}.*10:00", re.S))
        board = bo.page.locator(".board").bounding_box()
        top, bottom = (bo.page.locator(".player", has_text=n).bounding_box() for n in (far, near))
        assert top["y"] + top["height"] < board["y"] + board["height"] / 2 < bottom["y"]
        bo.press_button("Flip the board")

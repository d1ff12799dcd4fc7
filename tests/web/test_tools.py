"""The move list, flipping, resigning and draws."""

import re

import pytest
from playwright.sync_api import expect

import gamechest
from tests.web.journeys import open_box, start

ANN, BO = {"name": "Ann"}, {"name": "Bo"}


def two_devices(new_device, server, size="desktop", **options):
    table, key = server.create("chess", [ANN, {"open": True}], options)
    guest = server.http.post(f"/api/tables/{table}/join", json=BO).json()["key"]
    ann, bo = new_device(size), new_device(size)
    ann.sit(table, key)
    bo.sit(table, guest)
    return ann, bo


def from_the_menu(device, item):
    device.press_button("Menu")
    device.press(device.page.locator("dialog.menu").get_by_role("button", name=item))


@pytest.mark.long
def test_the_arrow_keys_step_back_while_the_game_goes_on(new_device, server):
    ann, bo = two_devices(new_device, server)
    page = ann.page
    ann.await_turn()
    ann.make_move("chess", "e2e4")
    expect(page.locator(".move-list button")).to_have_text(["e4"])
    page.keyboard.press("ArrowLeft")
    expect(page.locator('[data-spot="e2"]')).to_have_accessible_name(
        re.compile("pawn", re.IGNORECASE)
    )
    bo.await_turn()
    bo.make_move("chess", "e7e5")
    expect(page.locator(".move-list button")).to_have_text(["e4", "e5"])
    expect(page.locator(".prompt")).to_have_text("The start")
    ann.tap("d2", "d4")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".move-list [aria-current]")).to_have_text("e4")
    ann.press_button("Back to the game")
    ann.await_turn()
    ann.make_move("chess", "g1f3")
    assert [move for _, move in server.stored_match(ann.table).history] == ["e2e4", "e7e5", "g1f3"]


def test_each_player_sees_their_own_side_and_can_flip_it(new_device, server):
    ann, bo = two_devices(new_device, server, "phone")
    assert ann.centre("a1") == bo.centre("h8")
    ann.press_button("Flip the board")
    ann.await_turn()
    assert ann.centre("a1") == bo.centre("a1")
    ann.page.keyboard.press("f")
    assert ann.centre("a1") == bo.centre("h8")


def test_a_draw_is_offered_declined_and_at_last_agreed(size, new_device, server):
    ann, bo = two_devices(new_device, server, size)
    for answer in ("Decline", "Accept"):
        from_the_menu(ann, "Offer a draw")
        ann.press(ann.page.locator("dialog.confirm").get_by_role("button", name="Offer a draw"))
        expect(bo.page.locator(".offer")).to_contain_text("Ann offers a draw.")
        bo.press_button(answer)
        expect(bo.page.locator(".offer")).to_be_hidden()
        if answer == "Decline":
            expect(ann.page.locator(".narration")).to_contain_text("declined")
    expect(ann.page.locator("dialog.ending")).to_contain_text("A draw was agreed.")


def test_a_draw_is_claimed_when_it_is_due(new_device, server):
    match = gamechest.Match("chess", options={"draws": "claim"})
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
        match.play(move)
    device = new_device("phone")
    device.sit(*server.plant(match, [ANN, {"bot": 1}]))
    device.press_button("Claim a draw")
    expect(device.page.locator("dialog.ending")).to_contain_text("It’s a draw!")
    assert server.stored_match(device.table).outcome.reason == "threefold_repetition"


def test_resigning_asks_first_and_on_one_screen_asks_who(new_device, server):
    device = new_device()
    device.sit(*server.create("checkers", [ANN, BO]))
    device.press_button("Resign")
    device.press_button("Keep playing")
    device.press_button("Resign")
    device.press_button("Bo resigns")
    expect(device.page.locator("dialog.ending h2")).to_have_text("Ann wins!")


@pytest.mark.long
def test_sides_are_chosen_or_drawn_by_lot(new_device, server):
    device = new_device("phone")
    for choice, lot, seat in [("Pip", 0, 1), ("Draw lots", 0.1, 0), ("Draw lots", 0.9, 1)]:
        open_box(device, "checkers")
        device.page.get_by_role("radio", name=choice).check()
        device.page.evaluate("(lot) => { Math.random = () => lot; }", lot)
        start(device)
        assert server.snapshot(device.table)["seats"][seat] == {"name": "Player 1"}


def test_a_key_works_the_moment_that_a_card_has_closed(new_device, server):
    match, device = gamechest.Match("chess"), new_device()
    match.play("e4")
    device.sit(*server.plant(match, [{"name": "Ann"}, {"name": "Bo"}]))
    expect(device.page.locator(".move-list button")).to_have_count(1)
    device.press_button("Menu")
    # A closed card stays in the document until the next frame.
    device.page.evaluate(
        """() => {
            document.querySelector("dialog").close();
            dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
        }"""
    )
    expect(device.page.locator(".prompt")).to_have_text("The start")

"""People who share a screen each see their own hand, and play their own cards."""

import pytest
from playwright.sync_api import expect

from gamechest._core.match import timeline_of
from gamechest._games.michigan_rummy.cards import DECK
from tests.games.michigan_rummy.family import play_on_one_screen
from tests.games.michigan_rummy.kit import GAME, dealt, played
from tests.games.michigan_rummy.test_board import BOT, LEO, MIA, NOBODY, history, seated
from tests.support.server import bearer

ADA = {"name": "Ada"}
SLEEP = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def face_up(device):
    return device.page.eval_on_selector_all(
        ".in-hand[data-card]", "c => c.map(e => e.dataset.card)"
    )


def lift(device, heading):
    expect(device.page.locator(".curtain h2")).to_have_text(heading)
    assert face_up(device) == []
    device.await_state("main:is([data-state=pausing], [data-state=yours])", "curtain")
    return face_up(device)


def hide(device):
    device.press_button("Hide it")


@pytest.mark.long
def test_everyone_is_shown_each_hand_she_holds_and_makes_each_of_her_plays(new_device, long):
    device = new_device("phone")
    for deals in [15] * 10 if long else [3]:
        taps, _ = play_on_one_screen(device, deals, is_painted=not long)
        frames = timeline_of(device.server.stored_match(device.table)).frames
        shown, holder = set(), None
        for tap in taps:
            state = frames[tap["at"] - 1].state
            holder = int(tap.get("seat", holder))
            if tap["hand"]:
                assert tuple(tap["hand"]) == state.hands[holder]
                shown.add((state.deal, holder, state.hands[holder]))
            elif tap["state"] == "yours":
                assert tap["spot"] == state.needed
        held = {
            (frame.state.deal, seat, hand)
            for frame in frames
            if any(event.kind in ("deal", "swap") for event in frame.events)
            for seat, hand in enumerate(frame.state.hands)
        }
        assert len(held) >= 3 * deals
        assert held <= shown
        plays = [(at, f.step.move) for at, f in enumerate(frames) if f.step.move in DECK]
        assert [(tap["at"], tap["spot"]) for tap in taps if tap.get("spot") in DECK] == plays


@pytest.mark.long
def test_a_reload_a_sleep_or_a_restart_neither_skips_a_look_nor_gives_it_away(
    new_device, own_server
):
    match = dealt(3)
    device = seated(new_device("phone", on=own_server), match, MIA, LEO, ADA)
    leo = match.view(1)["hand"]
    assert lift(device, "New hand for Leo") == leo
    device.page.reload()
    assert lift(device, "New hand for Leo") == leo
    device.page.evaluate(SLEEP, True)
    device.page.evaluate(SLEEP, False)
    assert lift(device, "New hand for Leo") == leo
    hide(device)
    device.page.reload()
    expect(device.page.locator(".curtain h2")).to_have_text("New hand for Ada")
    own_server.kill()
    own_server.start()
    assert lift(device, "New hand for Ada") == match.view(2)["hand"]
    hide(device)
    assert lift(device, "Mia is next") == match.view(0)["hand"]
    device.page.evaluate(SLEEP, True)
    expect(device.page.locator(".board")).to_be_hidden()
    device.page.evaluate(SLEEP, False)
    expect(device.page.locator(".in-hand[data-card]")).to_have_count(0)
    assert lift(device, "Mia is next") == match.view(0)["hand"]

    # She who swaps still holds the screen, so she needs no second curtain.
    device.tap("swap")
    device.page.wait_for_selector("main[data-state=pausing]")
    new = played(match, "swap").view(0)["hand"]
    assert face_up(device) == new
    device.page.reload()
    assert lift(device, "New hand for Mia") == new


def test_the_buyer_is_shown_the_extra_hand_when_a_bot_ends_the_sale(new_device):
    match = played(dealt(4), "sell", "pass")
    device = seated(new_device(), match, LEO, ADA, MIA, BOT)
    device.await_turn()
    device.make_move(GAME, "bid 91")
    extra = list(timeline_of(match).state.extra)
    assert lift(device, "New hand for Mia") == extra


def test_a_needed_card_takes_one_tap_and_anyone_may_look_meanwhile(new_device):
    match = played(dealt(2, dealer=1, lead="lowest_of_suit"), "keep", "2S")
    device = seated(new_device("phone"), match, MIA, LEO)
    device.await_turn()
    assert face_up(device) == []
    expect(device.page.locator(".offered-card")).to_have_attribute("data-card", "3S")
    device.press_button("My hand")
    device.press_button("Mia")
    device.page.wait_for_selector("main[data-state=pausing]")
    assert face_up(device) == match.view(0)["hand"]
    hide(device)
    device.press_button("My hand")
    device.press_button("Back")
    device.page.wait_for_selector("main[data-state=yours]")
    assert (face_up(device), history(device)) == ([], ["keep", "2S"])
    device.tap("3S")
    assert lift(device, "Leo is next") == played(match, "3S").view(1)["hand"]
    assert history(device) == ["keep", "2S", "3S", "pass"]


def test_a_forced_card_waits_for_its_tap_until_the_menu_says_otherwise(new_device):
    match = played(dealt(2, dealer=1, lead="lowest_of_suit"), "keep", "2S")
    device = seated(new_device("phone"), match, NOBODY, LEO)
    device.page.wait_for_selector("main[data-state=yours]")
    expect(device.page.locator(".raised")).to_have_attribute("data-card", "3S")
    device.press_button("Menu")
    expect(device.page.get_by_label("I play it")).to_be_checked()
    device.press(device.page.get_by_label("Play it for me"))
    device.page.keyboard.press("Escape")
    expect(device.page.locator(".laid")).to_have_count(2)


def test_resigning_is_not_held_up_by_a_look(new_device, server):
    device, (table, key) = new_device(), server.plant(dealt(2), [MIA, LEO])
    device.sit(table, key)
    lift(device, "New hand for Leo")
    path, body = f"/_page/tables/{table}/resign", {"match": 1, "seat": 0}
    assert server.http.post(path, json=body, headers=bearer(key)).is_success
    device.page.wait_for_selector("main[data-state=over]")
    assert face_up(device) == []


def test_another_game_with_secret_hands_has_the_same_look(new_device, server):
    device = new_device("phone")
    device.sit(*server.create("mexican-train", [MIA, LEO], {"hands": "hidden"}))
    device.page.wait_for_selector("main[data-state=curtain]")
    match = server.stored_match(device.table)
    waiting = 1 - match.turn
    device.press_button("My hand")
    device.press_button([MIA, LEO][waiting]["name"])
    device.page.wait_for_selector("main[data-state=pausing]")
    tiles = device.page.locator(".spot.own[data-spot*='-']")
    names = tiles.evaluate_all("spots => spots.map((spot) => spot.dataset.spot)")
    assert set(names) == set(match.view(waiting)["hands"][waiting])
    hide(device)
    device.page.wait_for_selector("main[data-state=curtain]")
    expect(tiles).to_have_count(0)

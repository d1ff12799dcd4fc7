import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from gamechest._games.michigan_rummy.cards import DECK
from tests.games.michigan_rummy.kit import GAME, dealt, played
from tests.support.listener import Listener
from tests.support.wording import wording

says = wording("michigan-rummy")
MIA, LEO, BOT = {"name": "Mia"}, {"name": "Leo"}, {"bot": 2}
NOBODY = {"open": True}
"""A seat that never moves, so that the game waits where a test wants it."""


def seated(device, match, *seats):
    device.sit(*device.server.plant(match, list(seats)))
    return device


def history(device):
    return [move for _seat, move in device.server.stored_match(device.table).history]


def cards_in_page(device):
    return set(re.findall(r'data-(?:card|spot)="(\w+)"', device.page.content())) & set(DECK)


def any_lead():
    """Seat 0 is to lead, from any suit."""
    return played(dealt(2, dealer=1, lead="lowest_of_suit"), "keep")


def watch(device, reading):
    """Keeps the value of a JavaScript expression each time that a change to the page alters it."""
    device.page.evaluate(
        f"""() => {{
            window.readings = [];
            const count = (selector) => document.querySelectorAll(selector).length;
            const read = () => {{
                const now = JSON.stringify({reading});
                if (now !== readings.at(-1)) readings.push(now);
            }};
            new MutationObserver(read).observe(document.body, {{subtree: true, childList: true}});
        }}"""
    )
    return lambda: device.page.evaluate("readings.map((each) => JSON.parse(each))")


def test_a_bid_is_set_with_three_keys_and_stays_within_what_is_allowed(new_device):
    match = played(dealt(3, dealer=0, starting_points=20), "sell", "bid 2")
    device = seated(new_device("phone"), match, NOBODY, NOBODY, MIA)
    device.await_turn()
    amount = device.page.locator(".bid-amount")
    for key, shown in [
        ("less", 3),
        ("much_more", 8),
        ("much_more", 11),
        ("more", 11),
        ("less", 10),
    ]:
        device.tap(key)
        expect(amount).to_have_text(str(shown))
    device.tap("bid")
    expect(device.page.locator(".score")).to_have_text(["21", "11", "1"])
    assert history(device)[2] == "bid 10"


def test_a_bid_is_made_by_keys_alone(new_device):
    device = seated(new_device(), played(dealt(3), "sell"), NOBODY, MIA, NOBODY)
    device.await_turn()
    device.page.get_by_role("button", name=says("spot.more")).focus()
    for key in ("Enter", "Enter", "ArrowDown"):
        device.page.keyboard.press(key)
    expect(device.page.get_by_role("button", name=says("spot.bid", count=3))).to_be_focused()
    device.page.keyboard.press("Enter")
    expect(device.page.locator(".narration")).to_have_text(says("story.bid", name="Mia", count=3))


def test_a_player_may_pass_after_trying_the_keys(new_device):
    device = seated(new_device("phone"), played(dealt(3), "sell"), NOBODY, MIA, NOBODY)
    device.await_turn()
    device.tap("more", "pass")
    expect(device.page.locator(".narration")).to_have_text(says("story.no_bid", name="Mia"))


@pytest.mark.parametrize("moves", [(), ("sell",)])
def test_the_keys_are_big_enough_for_a_finger_on_the_smallest_phone(new_device, moves):
    match = played(dealt(4), *moves)
    seats = [MIA if seat == match.turn else NOBODY for seat in range(4)]
    device = seated(new_device("phone"), match, *seats)
    device.await_turn()
    boxes = [key.bounding_box() for key in device.page.locator(".spot[data-mark]").all()]
    assert len(boxes) == (5 if moves else 3)
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_a_wrong_card_is_told_its_rule_and_a_right_one_can_be_dragged_out(new_device, size):
    device = seated(new_device(size), any_lead(), MIA, NOBODY)
    device.await_turn()
    assert device.page.locator(".raised").count() == 4
    hand = cards_in_page(device)
    strips = [device.page.locator(f'[data-spot="{card}"]').bounding_box() for card in hand]
    assert len(strips) >= 17
    assert min(min(strip["width"], strip["height"]) for strip in strips) >= 24
    device.tap("JS")
    expect(device.page.locator(".refusal")).to_contain_text(says("refusal.not_lowest_of_suit"))
    device.await_turn()
    x, y = device.centre("2S")
    device.drag("2S", (x + 60, y + 5))
    assert history(device) == ["keep"]
    device.drag("2S", (x + 60, y - 150))
    expect(device.page.locator(".laid")).to_have_attribute("data-card", "2S")
    device.page.reload()
    expect(device.page.locator(".laid:has(.last)")).to_have_attribute("data-card", "2S")
    expect(device.page.locator(".needed")).to_have_attribute("data-card", "3S")


@pytest.mark.long
def test_russian_cards_bear_russian_letters_and_are_named_in_each_case(new_device):
    device = new_device("phone", locale="ru-RU")
    listener = Listener(device)
    seated(device, any_lead(), MIA, LEO).await_turn()
    expect(device.page.locator('.in-hand[data-card="JS"] text').first).to_have_text("В")
    expect(device.page.locator('[data-spot="JS"]')).to_have_accessible_name("валет пик")
    assert "Пики: двойка, пятёрка, восьмёрка, валет, туз." in listener.ask("b")
    device.make_move(GAME, "2S")
    listener.hear("^Mia начинает ряд: кладёт двойку пик")
    device.await_turn()
    device.tap("3S")
    listener.hear("^Mia платит фишку: нет четвёрки пик")


def test_a_card_that_plays_itself_is_seen_to_leave_the_hand(new_device):
    device = new_device(speed="fast")
    device.page.add_init_script("localStorage['gamechest.autoplay'] = true")
    seated(device, dealt(2, dealer=0, extra_hand="swap_only"), MIA, BOT)
    device.await_turn()
    readings = watch(device, "[count('.flying'), count('.laid')]")
    device.tap("keep")
    expect(device.page.locator(".laid")).to_have_count(2)
    assert [laid for flying, laid in readings() if flying][:2] == [0, 1]


def test_a_score_rises_only_when_the_chips_have_landed(new_device):
    device = seated(new_device(speed="fast"), played(dealt(2, dealer=1), "sell"), MIA, NOBODY)
    device.await_turn()
    scores = "[...document.querySelectorAll('.score')].map((each) => +each.textContent)"
    readings = watch(device, f"[...{scores}, count('.flying-chip')]")
    heard = device.announcements()
    device.tap("bid")
    expect(heard).to_contain_text("Mia pays")
    expect(device.page.locator(".score")).to_have_text(["90", "92"])
    assert [scores for *scores, flying in readings() if flying] == [[90, 91]]


def near_the_end_of_a_deal():
    match = dealt(2, dealer=0, deals=2)
    while match.view(None)["deal"] == 1:
        match.play(match.moves()[0])
    hands = next(e["hands"] for e in match.seen(0).events if e["kind"] == "reveal")
    match.undo()
    return match, {card for hand in hands for card in hand}


def play_the_last_card(device, match):
    device.await_turn()
    device.tap(match.moves()[0])


def test_hands_stay_on_show_until_the_next_deal_is_asked_for(new_device):
    match, left = near_the_end_of_a_deal()
    device = seated(new_device(), match, MIA, LEO)
    play_the_last_card(device, match)
    expect(device.page.get_by_role("button", name=says("next_deal"))).to_be_focused()
    assert cards_in_page(device) == {*left, match.moves()[0]}
    device.page.keyboard.press("Enter")
    expect(device.page.locator(".curtain h2")).to_have_text("New hand for Mia")
    assert cards_in_page(device) == set()


@pytest.mark.long
def test_a_screen_that_only_watches_goes_on_to_the_next_deal_by_itself(new_device, server):
    match, _ = near_the_end_of_a_deal()
    table, key = server.plant(match, [MIA, LEO])
    watcher, players = new_device(), new_device()
    watcher.sit(table, None)
    players.sit(table, key)
    play_the_last_card(players, match)
    expect(watcher.page.locator(".board")).to_contain_text("Deal 2 of 2", timeout=15_000)


def test_people_on_one_screen_get_a_curtain_with_no_hand_behind_it(new_device, size):
    match = dealt(2, dealer=0)
    device = seated(new_device(size), match, MIA, LEO)
    device.await_state("main[data-state=pausing]", "curtain")
    device.press_button("Hide it")
    for seat, name, move in [(0, "Mia", "sell"), (1, "Leo", "pass"), (0, "Mia", "keep")]:
        expect(device.page.locator(".curtain h2")).to_have_text(f"{name} is next")
        assert cards_in_page(device) == set()
        assert not re.search("spades|clubs|diamonds", device.page.content(), re.IGNORECASE)
        assert not device.overflows()
        device.await_turn()
        assert cards_in_page(device) == set(match.view(seat)["hand"])
        device.make_move(GAME, move)


def test_a_curtain_lifted_by_key_says_what_to_do_and_leaves_the_keyboard_on_the_board(new_device):
    device = seated(new_device(), dealt(2), MIA, LEO)
    expect(device.page.get_by_role("button", name="Show my hand")).to_be_focused()
    heard = device.announcements()
    device.page.keyboard.press("Enter")
    expect(heard).to_contain_text("Leo, this is your hand.")
    expect(device.page.locator(".spot:focus")).to_have_accessible_name(re.compile("of spades"))
    for key, said in [("b", "Your hand. Spades: 2"), ("n", ""), ("Enter", "Mia is next")]:
        device.page.keyboard.press(key)
        expect(heard).to_contain_text(said)
    device.page.keyboard.press("Enter")
    expect(heard).to_contain_text(says("prompt.choose"))
    expect(device.page.get_by_role("button", name=says("spot.keep"))).to_be_focused()


@pytest.mark.long
def test_the_screen_is_passed_only_for_a_new_hand_a_choice_or_a_lead(new_device):
    device = seated(new_device("phone"), dealt(2, deals=1), MIA, LEO)
    expect(device.page.locator(".curtain")).to_be_visible()
    readings = watch(device, "count('.curtain')")
    device.play(GAME, level=2)
    match, private = device.server.stored_match(device.table), []
    while match.history:
        match.undo()
        is_private = match.view(None)["phase"] != "follow" and match.moves() != ("pass",)
        private.append(match.turn if is_private else None)
    # Whoever has two such turns running keeps the screen. Leo's first look is the one more.
    passes = sum(seat is not None for seat, _ in groupby(private))
    assert readings().count(0) == passes + 1 < len(private) / 2


def test_one_person_against_bots_gets_no_curtain(new_device):
    device = seated(new_device("phone"), dealt(3, deals=1), MIA, BOT, BOT)
    device.page.wait_for_selector("main[data-state=yours]")
    readings = watch(device, "count('.curtain')")
    device.play(GAME, level=2)
    assert readings() == [0]


def test_a_review_shows_all_the_cards_and_a_played_one_leaves_its_hand(new_device):
    match = any_lead()
    lead = match.moves()[0]
    match.play(lead)
    match.resign(1)
    phone = seated(new_device("phone"), match, MIA, BOT)
    phone.press_button("Review")
    expect(phone.page.locator(".spread .open")).to_have_count(len(DECK))
    for _ in range(2):
        phone.page.keyboard.press("ArrowRight")
    expect(phone.page.locator(f'.spread [data-card="{lead}"]')).to_have_count(0)
    expect(phone.page.locator(f'.run [data-card="{lead}"]')).to_be_visible()


def test_four_players_stay_on_one_row_of_the_narrowest_phone(new_device):
    device = new_device("phone")
    device.page.set_viewport_size({"width": 320, "height": 568})
    seated(device, dealt(4), MIA, LEO, NOBODY, NOBODY)
    assert len({each.bounding_box()["y"] for each in device.page.locator(".player").all()}) == 1

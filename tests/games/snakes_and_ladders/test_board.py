"""What is special to this board, played by real taps, drags and keys."""

import pytest
from playwright.sync_api import expect

from tests.games.snakes_and_ladders.kit import rolled
from tests.support.wording import wording

says = wording("snakes-and-ladders")
# The server rolls the die, so these boards make every roll end the same way.
# The ladder from 24 leads past the snakes, since a log's board must be winnable.
LADDERS_TO_55 = "layout 2-55 3-55 4-55 5-55 6-55 7-55"
SNAKES_TO_23 = "layout 2-60 3-90 61-23 62-23 63-23 64-23 65-23 66-23 24-90"

WATCH_THE_SCORE = """() => {
    window.sightings = [];
    const score = document.querySelector(".player .score");
    const token = document.querySelector('.token[data-seat="0"]');
    new MutationObserver(() => {
        const { e, f } = token.getScreenCTM();
        const square = document.querySelector(`[data-square="${score.textContent}"]`);
        const { left, right, top, bottom } = square.getBoundingClientRect();
        sightings.push([+score.textContent, left < e && e < right && top < f && f < bottom]);
    }).observe(score, { childList: true });
}"""


@pytest.fixture
def sit(new_device, server):
    def at_table(match, size="phone", speed="instant"):
        motion = "reduce" if speed == "instant" else "no-preference"
        device = new_device(size, speed=speed, reduced_motion=motion)
        device.keep_shapes()  # to find where a square is
        seats = [{"name": name} for name in ("Mia", "Leo", "Sam", "Ada")]
        device.sit(*server.plant(match, seats[: len(match.view(None)["squares"])]))
        device.await_turn()
        return device

    return at_table


def box(device, selector):
    return device.page.locator(selector).bounding_box()


def foot_of(device, seat):
    return device.page.locator(f'.token[data-seat="{seat}"]').evaluate(
        "token => [token.getScreenCTM().e, token.getScreenCTM().f]"
    )


def stands_in(device, seat, selector):
    (x, y), area = foot_of(device, seat), box(device, selector)
    return 0 < x - area["x"] < area["width"] and 0 < y - area["y"] < area["height"]


def test_a_tap_on_the_die_climbs_a_ladder_and_the_score_keeps_step(sit):
    device = sit(rolled([], layout_text=LADDERS_TO_55), speed="fast")
    device.page.evaluate(WATCH_THE_SCORE)
    device.make_move("snakes-and-ladders", "roll")
    foot = 1 + device.server.stored_match(device.table).view(None)["die"]
    counted = [*range(2, foot + 1), 55]
    assert device.page.evaluate("sightings") == [[square, True] for square in counted]
    assert stands_in(device, 0, '[data-square="55"]')
    assert says("said.ladder", name="Mia", start=foot, end=55).fullmatch(device.text(".narration"))
    lit = device.page.locator("[data-lit]").evaluate_all("all => all.map(s => +s.dataset.lit)")
    assert lit == counted


def test_a_key_rolls_and_the_token_slides_to_the_snakes_tail(sit):
    device = sit(rolled([1, 2], layout_text=SNAKES_TO_23), "desktop")
    before = device.at
    device.page.focus('[data-spot="roll"]')
    device.page.keyboard.press("Enter")
    device.await_turn(after=before)
    assert stands_in(device, 0, '[data-square="23"]')
    assert says("said.snake", name="Mia").fullmatch(device.text(".narration"))


def test_four_tokens_on_a_square_all_show_their_shapes(sit):
    device = sit(rolled([1, 1, 1, 1], players=4))
    on_top = device.page.locator(".token .figure > g:last-child").evaluate_all(
        """stamps => stamps.map((stamp) => {
            const { x, y, width, height } = stamp.getBoundingClientRect();
            return document.elementsFromPoint(x + width / 2, y + height / 2)
                .map((found) => found.closest(".token")).find(Boolean).dataset.seat;
        })"""
    )
    assert sorted(on_top) == ["0", "1", "2", "3"]
    assert all(stands_in(device, seat, '[data-square="2"]') for seat in range(4))


def test_throwing_the_die_rolls_it_and_it_returns_to_the_tray(sit, size):
    device = sit(rolled([]), size)
    before, (x, y) = device.at, device.centre("roll")
    device.drag("roll", (x + 120, y - 150))
    device.await_turn(after=before)
    assert device.server.stored_match(device.table).history == ((0, "roll"),)
    die = box(device, ".die")
    assert 0 < x - die["x"] < die["width"]
    assert 0 < y - die["y"] < die["height"]


def test_a_tap_on_your_token_rolls_too(sit):
    device = sit(rolled([6, 1]))
    assert device.text("#position").startswith(
        "Mia is on square 7. A roll of 2 leads to a ladder. Leo is on square 2. A ladder goes"
    )
    before, (x, y) = device.at, foot_of(device, 0)
    device.page.touchscreen.tap(x, y - 10)
    device.await_turn(after=before)
    assert not stands_in(device, 0, '[data-square="7"]')


def test_tokens_that_start_off_the_board_wait_in_the_tray(sit):
    device = sit(rolled([2], start="off_board"))
    assert [stands_in(device, seat, '[data-spot="roll"]') for seat in (0, 1)] == [False, True]


def test_a_board_of_ones_own_is_typed_in_the_set_up_and_drawn(new_device, server):
    device = new_device("phone")
    page = device.page
    device.visit()
    device.press(page.locator('.box[data-game="snakes-and-ladders"]'))
    device.press(page.get_by_text("House rules"))
    field, play = page.get_by_label("Your own board"), page.locator("dialog.set-up footer .primary")
    field.fill("4-14 14-30")
    device.press(play)
    expect(page.locator("dialog.set-up")).to_contain_text("4-14 and 14-30 share a square")
    expect(field).to_be_in_viewport(ratio=0.9)
    field.fill("2-3, 9-8, 12-19, 30-22, 99-1, 5-100, 50-51, 71-70, 44-36")
    device.press(play)
    device.await_turn()
    assert server.snapshot(device.table)["view"]["ladders"] == [
        [2, 3],
        [5, 100],
        [12, 19],
        [50, 51],
    ]
    device.play("snakes-and-ladders", moves=4)

"""What is special to this board, played by real pulls, taps and keys."""

import re

import pytest
from playwright.sync_api import expect

import gamechest
from tests.games.tiddlywinks.kit import pull_for
from tests.support.wording import wording

says = wording("tiddlywinks")
MIA, LEO = {"name": "Mia"}, {"name": "Leo"}


@pytest.fixture
def sit(new_device, server):
    def at_table(size="phone", shots=(), seats=(MIA, LEO), speed="instant", **options):
        match = gamechest.Match("tiddlywinks", len(seats), options=options, seed=1)
        for shot in shots:
            match.play(f"shoot {shot}")
        device = new_device(size, speed=speed)
        device.sit(*server.plant(match, seats))
        device.await_turn()
        return device

    return at_table


def moves(device):
    return [move for _, move in device.server.stored_match(device.table).history]


def nearest_felt(device):
    tops = device.page.locator(".felt").evaluate_all(
        "all => all.map(felt => felt.getBoundingClientRect().top)"
    )
    return tops.index(max(tops))


def test_a_pull_tells_apart_one_degree_and_two_hundredths_of_pressure(sit, size):
    device, shots = sit(size), ["shoot 0 0.52", "shoot 1 0.54", "shoot -1 0.5", "shoot -20 0.9"]
    for shot in shots:
        device.make_move("tiddlywinks", shot)
        device.await_turn()
    assert moves(device) == shots
    fell = r"Leo .* ([1-9]\d* mm too (far|short)|Perfect length), \d+ mm left\."
    assert re.fullmatch(fell, device.text(".narration"))


def test_a_tap_a_tiny_drag_or_a_push_forward_wastes_no_shot(sit, size):
    device = sit(size)
    x, y = device.centre("wink")
    device.tap("wink")
    device.drag((x, y), (x + 3, y + 18))
    device.drag((x, y), (x, y - 90))
    expect(device.page.locator(".narration")).to_contain_text(says("said.how"))
    device.make_move("tiddlywinks", "shoot 2 0.6")
    assert moves(device) == ["shoot 2 0.6"]


def test_a_pull_is_called_off_by_sliding_back_or_by_escape(sit):
    device = sit("desktop")
    mouse, arrow = device.page.mouse, device.page.locator(".arrow")
    x, y = device.centre("wink")
    for call_off in (lambda: mouse.move(x, y), lambda: device.page.keyboard.press("Escape")):
        mouse.move(x, y)
        mouse.down()
        mouse.move(x, y + 120)
        expect(arrow).to_have_count(1)
        call_off()
        expect(arrow).to_have_count(0)
        mouse.up()
    device.make_move("tiddlywinks", "shoot 2 0.6")
    assert moves(device) == ["shoot 2 0.6"]


def test_the_dials_set_a_shot_by_taps_alone_starting_from_the_last(sit):
    device = sit(shots=["3 0.9", "0 0.2"])
    before = device.at
    ghost, board = (device.page.locator(it).bounding_box() for it in (".ghost ellipse", ".board"))
    assert ghost["y"] + ghost["height"] / 2 < board["y"] + board["height"]
    expect(device.page.locator(".ghost")).to_have_count(1)
    device.tap("left", "harder", "harder", "wink")
    device.await_turn(before)
    assert moves(device)[-1] == "shoot 2 0.94"


def test_a_turn_is_played_by_keys_alone_from_what_is_announced(sit):
    device = sit("desktop")
    keys, log = device.page.keyboard, device.announcements()
    for _ in range(5):
        keys.press("Tab")
    expect(device.page.get_by_role("button", name="left and right aim")).to_be_focused()
    for key, said in [
        ("ArrowLeft", "Aim 1 degree left."),
        ("Shift+ArrowRight", says("said.aim.right", degrees=4)),
        ("Shift+ArrowUp", says("said.pressure", percent=40)),
        ("ArrowDown", says("said.pressure", percent=38)),
    ]:
        keys.press(key)
        expect(log).to_contain_text(said)
    keys.press("Enter")
    fell = r"Mia .*(\d+\smm too (far|short)|Perfect length), (\d+\smm (left|right)|dead straight)"
    expect(log).to_contain_text(re.compile(fell))
    device.await_turn(0)
    before = device.at
    keys.press("Space")
    device.await_turn(before)
    assert moves(device) == ["shoot 4 0.38", "shoot 0 0.3"]
    long, right = device.server.stored_match(device.table).view(None)["falls"][0]
    along = f"{abs(long)} mm .*" if long else "Perfect length"
    aside = f"{abs(right)} mm" if right else "dead straight"
    last = rf"Your last shot: Aim 4 degrees right\. Pressure 38\. {along}, {aside}"
    assert re.search(last, device.text("#position"))


@pytest.mark.long
def test_the_further_the_tray_the_smaller_it_looks_and_the_wider_the_gap_before_it(sit):
    widths, gaps = [], []
    for distance in (200, 300, 450):
        page = sit(distance=distance).page
        tray = page.locator('ellipse[rx="95"]').last.bounding_box()
        felt = page.locator('.felt[data-seat="0"]').bounding_box()
        widths.append(tray["width"])
        gaps.append(felt["y"] - tray["y"] - tray["height"])
    assert widths[0] > 1.1 * widths[1] > 1.3 * widths[2]
    assert 0 < gaps[0] < gaps[1] - 20 < gaps[2] - 40


def test_a_shared_table_turns_to_the_shooter_and_ones_own_does_not(sit):
    shared, own = sit(), sit(seats=(MIA, LEO | {"key": "another"}))
    for device in (shared, own):
        device.make_move("tiddlywinks", "shoot 0 0.5")
    assert (nearest_felt(shared), nearest_felt(own)) == (1, 0)
    own.drag(*pull_for(own, 0, 0.5))
    assert own.page.get_attribute("main", "data-state") == "waiting"


def test_the_winks_stay_with_the_points_until_the_next_round_is_asked_for(sit):
    device = sit(shots=["0 0.53"] * 9)
    device.drag(*pull_for(device, 0, 0.53))
    device.page.wait_for_selector("main[data-state=pausing]")
    points = device.server.stored_match(device.table).view(None)["sheet"][0]
    expect(device.page.locator(".scorecard g text")).to_have_text([f"+{n}" for n in points])
    expect(device.page.locator(".wink")).to_have_count(10)
    device.await_turn()
    expect(device.page.locator(".wink")).to_have_count(1)


@pytest.mark.long
def test_the_keyboard_returns_to_the_wink_when_a_round_is_over(sit):
    device = sit("desktop", shots=["0 0.53"] * 9)
    device.page.keyboard.press("n")
    device.page.keyboard.press("Enter")
    expect(device.page.get_by_role("button", name=says("round.next"))).to_be_focused()
    device.page.keyboard.press("Enter")
    expect(device.page.get_by_role("button", name="Your wink")).to_be_focused()


def test_a_wink_is_shot_from_where_it_lies(sit):
    device = sit(shots=["20 0.9", "0 0"], mode="pot_out", misses="play_as_lies")
    assert says("prompt.lies").search(device.text(".prompt"))
    wink = device.page.locator('.wink[data-seat="0"]').bounding_box()
    assert wink["x"] < device.centre("wink")[0] < wink["x"] + wink["width"]
    device.make_move("tiddlywinks", "shoot 0 0.53")
    assert moves(device)[-1] == "shoot 0 0.53"


def test_a_shot_with_no_keyframes_still_flies_to_its_place(new_device, server):
    match = gamechest.Match("tiddlywinks", seed=1)
    match.play("shoot 0 0.53")
    device = new_device(speed="normal")
    device.sit(*server.plant(match, [MIA, LEO]), shown=0)
    device.page.wait_for_selector(".wink.flying")
    device.await_turn()
    expect(device.page.locator('.wink[data-seat="0"] .halo')).to_have_count(1)


def test_pulling_the_large_wink_into_the_hints_ring_makes_the_hinted_shot(sit):
    device = sit("desktop")
    device.press_button("Hint")
    expect(device.page.locator(".hint .tag")).to_have_text(["0°", "53"])
    ring = device.page.locator(".hint ellipse.ring")
    start, end = pull_for(device, 0, 0.53)
    device.page.mouse.move(*start)
    device.page.mouse.down()
    device.page.mouse.move(*end, steps=3)
    around, wink = ring.bounding_box(), device.page.locator(".shooter").bounding_box()
    for edge, size in [("x", "width"), ("y", "height")]:
        assert abs(around[edge] + around[size] / 2 - wink[edge] - wink[size] / 2) < around[size] / 8
    device.page.mouse.up()
    expect(ring).to_have_count(0)


def middle(device, selector):
    box = device.page.locator(selector).last.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_finger_drawn_from_the_large_wink_to_the_lessons_ring_gives_what_it_asks(
    new_device, size
):
    device = new_device(size)
    device.visit("/learn/tiddlywinks")
    expect(device.page.locator(".hint .tag")).to_have_text(["0°", "53"])
    with device.page.expect_request(lambda sent: "shoot" in (sent.post_data or "")) as shot:
        device.drag(middle(device, ".shooter ellipse"), middle(device, ".hint ellipse.ring"))
    pressure = re.search(r"shoot 0 ([\d.]+)", shot.value.post_data)[1]
    assert float(pressure) == pytest.approx(0.53, abs=0.021)


def test_the_round_is_always_on_the_board(sit):
    device = sit(shots=["0 0.53"] * 10)
    plaque = device.page.locator(".board g.round text")
    expect(plaque).to_have_text(says("round.title", number=2, rounds=3))
    expect(plaque).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("below", ["", "/screen"], ids=["playing", "watching"])
def test_no_name_covers_the_rounds_plaque(below, new_device, server):
    device, names = new_device(), ["Mia", "Alexandra", "Grandmother", "Leo"]
    table, key = server.create("tiddlywinks", [{"name": name} for name in names])
    device.visit(f"/t/{table}{below}") if below else device.sit(table, key)
    device.page.wait_for_selector(".felt text")
    covering = device.page.locator(".felt text").evaluate_all(
        """(names) => names.filter((name) => {
            const [a, b] = [name, document.querySelector(".board g.round rect")]
                .map((it) => it.getBoundingClientRect());
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        }).length"""
    )
    assert covering == 0

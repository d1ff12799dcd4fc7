import re

import pytest
from playwright.sync_api import expect

from gamechest import Match
from tests.support.wording import wording

says = wording("tension-bar")
PEOPLE = [{"name": "Mia"}, {"name": "Leo"}]
GLASS_BOX = """loupe => {
    const [{ a, e, f }, r] = [loupe.getScreenCTM(), loupe.querySelector("circle").r.baseVal.value];
    return { x: e - a * r, y: f - a * r, height: 2 * a * r };
}"""


def seated(device, *moves):
    match = Match("tension-bar", seed=1)
    for move in moves:
        match.play(move)
    device.sit(*device.server.plant(match, PEOPLE))
    device.await_turn()
    return match.view(None)["disks"]


def history(device):
    return device.server.stored_match(device.table).history


def test_one_touch_shows_the_contacts_clear_of_the_finger_and_a_second_pulls(size, new_device):
    device = new_device(size)
    disks, page, start = seated(device), device.page, device.at
    small_disks = page.locator('.pack [stroke-width="14"]').last
    assert 14 * small_disks.evaluate("coat => coat.getScreenCTM().a") >= 26.5
    top, other = max(disks, key=lambda disk: disk["y"]), min(disks, key=lambda disk: disk["y"])
    for disk in (other, top):
        device.tap(disk["number"])
        expect(page.locator(".loupe .contact")).to_have_count(len(disk["contacts"]))
    glass, (x, y) = (
        page.locator(".loupe").evaluate(GLASS_BOX),
        device.centre(top["number"]),
    )
    assert x < glass["x"] or y > glass["y"] + glass["height"]
    assert history(device) == ()
    device.tap(top["number"])
    device.await_turn(after=start)
    assert history(device) == ((0, f"take {top['number']}"),)
    page.reload()
    expect(page.locator(".hollow")).to_have_count(1)


def test_sliding_only_looks_and_a_chosen_disk_can_be_dragged_to_the_button(size, new_device):
    device = new_device(size)
    seated(device)
    start = device.at
    device.drag("41", "42")
    expect(device.page.locator(".pull.armed")).to_be_visible()
    device.drag("42", "pull")
    device.await_turn(after=start)
    assert history(device) == ((0, "take 42"),)


def test_passes_are_pinned_to_the_bar_until_a_pull_is_forced(new_device):
    device = new_device("phone")
    seated(device, "pass", "pass", "pass")
    expect(device.page.locator(".passes > g")).to_have_count(3)
    device.make_move("tension-bar", "pass")
    expect(device.page.locator(".passes")).to_contain_text(says("bar.forced"))
    expect(device.page.locator(".prompt")).to_contain_text(says("prompt.forced"))
    expect(device.page.get_by_role("button", name="Pass", exact=True)).to_have_count(0)


@pytest.mark.long
def test_a_loose_disk_is_found_and_won_by_keys_and_words_alone(new_device):
    device = new_device()
    disks = seated(device)
    page, focused = device.page, device.page.locator(":focus")
    number = re.search(r"Disk (\d+) looks loose", device.text("#position"))[1]
    for _ in range(5):
        page.keyboard.press("Tab")
    tries = {}
    for _ in range(1500):
        label = focused.get_attribute("aria-label")
        if label.startswith(f"Disk {number},"):
            break
        # Trying each way in turn from each disk comes to every disk in the end.
        tries[label] = tries.get(label, -1) + 1
        page.keyboard.press(f"Arrow{('Right', 'Down', 'Left', 'Up')[tries[label] % 4]}")
    assert "It looks loose." in label
    assert f"{max(d['worth'] for d in disks if d['looks'] == 'loose')} point" in label
    heard = device.announcements()
    page.keyboard.press("Enter")
    expect(heard).to_contain_text(says("spoken.picked", number=number))
    page.keyboard.press("Enter")
    expect(heard).to_contain_text(says("story.safe", name="Mia"))
    expect(focused).to_have_attribute("aria-label", re.compile(rf"^Disk (?!{number},)"))
    expect(page.locator(".kept circle")).to_have_count(1)


@pytest.mark.long
def test_a_disks_name_tells_its_contacts_by_the_clock_and_its_widest_gap(new_device):
    device = new_device()
    device.visit("/learn/tension-bar")
    for number, told in {
        1: "It looks loose. It is touched at 12 o’clock.",
        12: "It looks loose. Nothing touches it.",
        28: "It looks tight. It is touched at 3, 5, 8, 10, and 12 o’clock. Its widest gap is 83",
    }.items():
        spot = device.page.locator(f'[data-spot="{number}"]')
        expect(spot).to_have_attribute("aria-label", re.compile(re.escape(told)))


def test_a_snap_with_no_keyframes_still_moves_the_pack_to_its_place(new_device):
    match = Match("tension-bar", seed=1)
    while not (last := match.view(None)["last"]) or last["safe"]:
        match.play(match.moves()[-2])
    device = new_device("phone", speed="fast")
    device.page.add_init_script(
        """window.bars = new Set();
        const note = () => bars.add(document.querySelector("g.bar")?.getAttribute("transform"));
        new MutationObserver(note).observe(document, { attributes: true, subtree: true });"""
    )
    # A planted table has a log alone, as after a restart, and this device missed the last turn.
    device.sit(*device.server.plant(match, PEOPLE), shown=2 * len(match.history) - 1)
    device.await_turn()
    bar = match.view(None)["bar"]
    drawn = [-float(it.split()[1][:-1]) for it in device.page.evaluate("[...bars].filter(Boolean)")]
    assert (drawn[0], drawn[-1]) == pytest.approx((bar + last["travel"], bar), abs=0.02)
    expect(device.page.locator(".narration")).to_contain_text("Snap")
    assert device.at == 2 * len(match.history) + 1


def test_the_pull_button_asks_for_a_disk_when_none_is_chosen(new_device):
    device = new_device("phone")
    seated(device)
    device.tap("pull")
    expect(device.page.locator(".narration")).to_have_text(says("story.pick_first"))
    assert history(device) == ()

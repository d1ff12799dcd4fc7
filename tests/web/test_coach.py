"""Hints, the review, and the level that the end screen suggests."""

import pytest
from playwright.sync_api import expect

import gamechest
from gamechest._core.match import timeline_of
from tests.support.tables import ANN, BO
from tests.web.journeys import open_box, start
from tests.web.test_files import choose_file

COMPILING_MS = 180_000


def test_a_hint_rings_the_move_gives_its_reason_and_goes_when_the_move_is_made(new_device, server):
    phone, mate_in_one = new_device("phone"), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
    phone.sit(*server.plant(gamechest.Match("chess", position=mate_in_one), [ANN, {"bot": 1}]))
    phone.press_button("Hint")
    expect(phone.page.locator(".narration")).to_have_text(
        "It gives checkmate and wins.", timeout=COMPILING_MS
    )
    for ring, square in zip(phone.page.locator(".hint .ring").all(), ["a1", "a8"], strict=True):
        box, (x, y) = ring.bounding_box(), phone.centre(square)
        assert abs(box["x"] + box["width"] / 2 - x) + abs(box["y"] + box["height"] / 2 - y) < 2
    phone.make_move("chess", "a1a2")
    expect(phone.page.locator(".board > .hint")).to_have_count(0)


def test_hints_can_be_turned_off_in_the_set_up(new_device):
    device = new_device()
    open_box(device, "mancala")
    device.press(device.page.get_by_text("House rules", exact=True))
    device.page.get_by_role("switch", name="Hints").uncheck()
    start(device)
    device.await_turn()
    expect(device.page.get_by_role("button", name="Hint")).to_have_count(0)


def test_the_review_finds_the_blunder_shows_better_and_plays_on_from_there(new_device, server):
    match, phone = gamechest.Match("chess"), new_device("phone")
    for move in ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]:
        match.play(move)
    table, key = server.plant(match, [{"bot": 3}, ANN])
    phone.sit(table, key)
    expect(phone.page.locator(".suggestion")).to_have_text("A tough one! Play level 2")
    review(phone)
    phone.press(phone.page.locator(".graph circle").last)
    expect(phone.page.locator(".prompt")).to_have_text("You played Nf6, a big mistake.")
    expect(phone.page.locator(".narration")).to_have_text("This allows checkmate by the queen.")
    phone.press_button("Better")
    expect(phone.page.locator(".narration")).to_contain_text("stops a checkmate")
    expect(phone.page.locator(".hint .arrow")).to_be_visible()
    assert not phone.overflows()
    phone.press_button("Play on")
    phone.page.wait_for_selector("main[data-state=yours]")
    expect(phone.page.locator(".analysis-panel")).to_have_count(0)
    phone.make_move("chess", "g7g6")
    assert server.stored_match(table).history[:6] == (*match.history[:5], (1, "g7g6"))


def review(device):
    device.press_button("Review")
    device.page.wait_for_selector(".analysis-panel.done", timeout=COMPILING_MS)


def resigned(moves):
    match = gamechest.Match("chess")
    for move in moves.split():
        match.play(move)
    match.resign(0)
    return match


@pytest.mark.parametrize("source", ["table", "file"])
def test_a_mate_that_never_came_is_played_out_and_taken_back(source, new_device, server):
    device = new_device()
    page, position = device.page, device.page.locator("#position")
    if source == "table":
        device.sit(*server.plant(resigned("f3 e5 g4"), [ANN, BO]))
        review(device)
    else:
        choose_file(device, "short.pgn", b'[White "Ann"]\n[Black "Bo"]\n1. f3 e5 2. g4 *')
        page.wait_for_selector(".analysis-panel.done", timeout=COMPILING_MS)
    heard = device.announcements()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".prompt")).to_have_text("Ann played g4, a big mistake.")
    expect(page.locator(".hint.harmful .arrow")).to_be_visible()
    expect(position).to_contain_text("queen d8")
    page.get_by_role("button", name="Show me").press("Enter")
    expect(position).to_contain_text("queen h4")
    expect(page.locator(".narration")).to_have_text("This allows checkmate by the queen.")
    expect(page.get_by_role("button", name="Better")).to_be_focused()
    expect(heard).to_contain_text("Checkmate")
    page.keyboard.press("Enter")
    expect(page.locator(".prompt")).to_contain_text("Better:")
    expect(position).to_contain_text("queen d8")
    expect(position).not_to_contain_text("g4")


@pytest.mark.long
def test_the_tour_takes_the_readers_mistake_first_and_calls_only_her_pieces_hers(
    new_device, server
):
    phone, watcher = new_device("phone"), new_device()
    table, key = server.plant(resigned("e4 Nf6 Qh5 e6 Qe2 Nc6 Nc3 Be7 Qa6"), [ANN, {"bot": 1}])
    phone.sit(table, key)
    watcher.visit(f"/t/{table}")
    watcher.press(watcher.page.get_by_role("button", name="watch"))
    for device, whose, player in ((phone, "your", "You"), (watcher, "the", "Ann")):
        review(device)
        lines = device.page.locator(".lines")
        device.press_button("Mistakes")
        expect(lines).to_have_text(
            f"{player} played Qh5, a big mistake. This loses {whose} queen to the knight."
        )
        device.press_button("Mistakes")
        expect(lines).to_contain_text(f"{player} played Qa6, a big mistake.")
        device.press_button("Mistakes")
        expect(lines).to_have_text(
            "Pip played e6, a big mistake. This misses a queen that was free to take."
        )


def test_a_win_suggests_the_next_level_and_one_tap_starts_it(new_device, server):
    match, device = gamechest.Match("mancala"), new_device()
    match.resign(1)
    table, key = server.plant(match, [ANN, {"bot": 2}])
    device.sit(table, key)
    device.press_button("Ready for more? Play level 3")
    expect(device.page.locator(".player .kind")).to_have_text("Level 3")
    assert server.snapshot(table)["match"] == 2


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        ("chess", "resign"),
        pytest.param("chess", "draw", marks=pytest.mark.long),
        ("mancala", "timeout"),
    ],
)
def test_a_match_that_was_cut_short_is_played_on_from_its_end(game, ending, new_device, server):
    match, phone = gamechest.Match(game, seed=1), new_device("phone")
    for _ in range(3):
        match.play(match.moves()[0])
    moves, timeline = match.history, timeline_of(match)
    timeline.extend(timeline.after_action(match.turn, ending))
    table, key = server.plant(match, [ANN, BO])
    phone.sit(table, key)
    review(phone)
    phone.page.keyboard.press("End")
    phone.press_button("Play on")
    phone.page.wait_for_selector("main[data-state=yours]")
    assert server.stored_match(table).history == moves

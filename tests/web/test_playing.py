"""Every game, from the shelf to the end screen, by real taps and clicks."""

import pytest
from playwright.sync_api import expect

import gamechest
from gamechest._core.match import timeline_of
from tests.support.cases import shortened
from tests.support.kits import kit_of, secret_tables
from tests.support.sampling import sampled
from tests.web.journeys import open_box, play_against_a_bot, start

every_game = pytest.mark.parametrize("game", gamechest.games())


@pytest.mark.parametrize("game", sampled(gamechest.games(), "mancala", "michigan-rummy"))
def test_a_game_is_played_to_its_end_against_a_bot(game, whole_game_size, new_device, server):
    device = new_device(whole_game_size)
    hosts = set()
    device.page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    play_against_a_bot(device, game)
    match = server.stored_match(device.table)
    ending = device.page.locator("dialog.ending")
    expect(ending.locator(".rank")).to_have_text(
        [str(rank) for rank in sorted(match.outcome.ranks)]
    )
    expect(ending).to_contain_text(
        timeline_of(match).setup.game.translate(f"end.{match.outcome.reason}")
    )
    assert not device.overflows()
    assert hosts == {f"127.0.0.1:{server.port}"}

    device.press_button("Again")
    expect(ending).to_have_count(0)
    device.play(game, moves=1)
    assert server.snapshot(device.table)["match"] == 2


@pytest.mark.parametrize(
    "game", sampled(["mexican-train", "michigan-rummy", "pop-race"], "mexican-train")
)
def test_two_people_play_a_game_to_its_end_on_one_screen(game, whole_game_size, new_device, server):
    options = getattr(kit_of(game), "SHORT_GAME", {}) | secret_tables().get(game, {})
    device = new_device(whole_game_size)
    device.sit(*server.create(game, [{"name": "Ann"}, {"name": "Bo"}], options))
    device.play(game)
    ranks = sorted(server.stored_match(device.table).outcome.ranks)
    expect(device.page.locator("dialog.ending .rank")).to_have_text([str(rank) for rank in ranks])


@pytest.mark.parametrize("game", sampled(gamechest.games(), "chess", "pop-race"))
def test_two_taps_start_a_game_whose_moves_animate_at_the_usual_speed(game, new_device, server):
    device = new_device("phone", speed="normal")
    open_box(device, game)
    start(device)
    # A person's first choice can be a whole deal away. Then a few other moves will do.
    main = device.page.locator("main[data-state=yours], main[data-at='6']")
    if main.get_attribute("data-state", timeout=120_000) == "yours":
        device.play(game, moves=1)
    assert server.snapshot(device.table)["seats"] == [{"name": "Player 1"}, {"bot": 1}]
    assert "undefined" not in device.text("main")


@every_game
def test_the_fullest_table_fits_the_screen_and_has_its_rules(
    game, whole_game_size, new_device, server
):
    players = gamechest.games()[game].players[-1]
    seats = [
        {"name": f"Great-grandmother Wilhelmina the {n}th of Oldenburg"} for n in range(players)
    ]
    device = new_device(whole_game_size, color_scheme="dark", reduced_motion="reduce")
    device.sit(*server.create(game, seats))
    device.play(game, moves=1)
    assert not device.overflows()
    screen = device.page.viewport_size
    boxes = device.page.locator(".spot, .player, .status, .bar .round").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert min(min(box["left"], box["top"]) for box in boxes) >= 0
    assert max(box["right"] for box in boxes) <= screen["width"]
    assert max(box["bottom"] for box in boxes) <= screen["height"]
    device.press_button("How to play")
    expect(device.page.locator("dialog.rules figure > svg")).to_be_visible()


@pytest.mark.long
@pytest.mark.parametrize("game", [id for id, it in gamechest.games().items() if it.players[-1] > 2])
def test_the_fullest_table_is_played_to_its_end(game, whole_game_size, new_device, server):
    players, device = gamechest.games()[game].players[-1], new_device(whole_game_size)
    seats = [{"name": "Ann"}, *[{"bot": 1}] * (players - 1)]
    device.sit(*server.create(game, seats, shortened(game, players, {})), shown=-1)
    device.play(game)
    ranks = sorted(server.stored_match(device.table).outcome.ranks)
    expect(device.page.locator("dialog.ending .rank")).to_have_text([str(rank) for rank in ranks])
    expect(device.page.get_by_role("button", name="Again")).to_be_in_viewport()


def test_a_finished_game_can_be_stepped_through(new_device, server):
    match = gamechest.Match("mancala", options={"first": "a"})
    while match.turn is not None:
        match.play(match.moves()[-1])
    device = new_device()
    device.sit(*server.plant(match, [{"name": "Ann"}, {"name": "Bo"}]))
    scores, prompt = device.page.locator(".score"), device.page.locator(".prompt")
    device.press_button("Review")
    expect(scores).to_have_text(["0", "0"])
    device.press_button("Next move")
    expect(device.page.get_by_role("slider")).to_have_value("1")
    expect(scores).to_have_text(["1", "0"])
    device.page.keyboard.press("End")
    # Any earlier move may become a turning point, with words of its own, once the coach has judged.
    expect(prompt).to_have_text(f"Move {len(match.history)} of {len(match.history)}")
    expect(scores).to_have_text([str(score) for score in match.outcome.scores])
    device.press_button("Close the review")
    device.press_button("Another game")
    expect(device.page.locator(".box")).to_have_count(len(gamechest.games()))


def test_a_move_is_made_by_keys_alone_and_is_announced(new_device, server):
    device = new_device()
    device.sit(*server.create("mancala", [{"name": "Ann"}, {"name": "Bo"}], {"first": "a"}))
    device.await_turn()
    heard = device.announcements()
    for key in [*["Tab"] * 5, "ArrowRight", "Enter"]:
        device.page.keyboard.press(key)
    expect(heard).to_contain_text("Bo’s turn")
    assert server.stored_match(device.table).history == ((0, "2"),)


def test_a_tap_skips_the_animation_and_makes_no_move(new_device, server):
    device = new_device(speed="slow")
    table, key = server.create("mancala", [{"name": "Ann"}, {"name": "Bo"}], {"first": "a"})
    device.sit(table, key)
    device.await_turn()
    device.page.clock.install()
    device.page.clock.pause_at("2100-01-01")  # so that nothing but the tap can end the animation
    device.tap("1")
    expect(device.page.locator("main")).to_have_attribute("data-state", "playing")
    device.tap("7")
    expect(device.page.locator("main")).to_have_attribute("data-state", "yours")
    assert (device.at, server.snapshot(table)["at"]) == (1, 1)


def test_speed_and_mute_are_remembered(new_device, server):
    device = new_device()
    device.sit(*server.create("mancala", [{"name": "Ann"}, {"name": "Bo"}]))
    device.press_button("Mute")
    device.press_button("Menu")
    device.page.get_by_label("Slow").check()
    device.page.reload()
    expect(device.page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    device.press_button("Menu")
    expect(device.page.get_by_label("Slow")).to_be_checked()

"""Lessons, played on the real boards by taps."""

from itertools import product

import pytest
from playwright.sync_api import expect

import gamechest
from gamechest._core import i18n
from gamechest._core.game import find_game
from tests.support.device import Device
from tests.support.kits import kit_of
from tests.support.sampling import sampled
from tests.web.journeys import open_box

LESSONS = list(product(gamechest.games(), ["en", "ru"]))


def is_clipped(device):
    return device.page.locator(".lines").evaluate("(it) => it.scrollHeight > it.clientHeight + 1")


@pytest.mark.parametrize(("game", "language"), sampled(LESSONS, ("snakes-and-ladders", "ru")))
def test_a_lesson_is_played_through_and_leads_to_a_game(game, language, new_device):
    device = new_device("phone" if language == "ru" else "desktop", locale=language)
    tasks, said = find_game(game).lesson().tasks, i18n.read(find_game(game).folder, language)
    device.visit(f"/learn/{game}")
    main, prompt = device.page.locator("main"), device.page.locator(".prompt")
    for number, task in enumerate(tasks):
        expect(main).to_have_attribute("data-at", str(number), timeout=30_000)
        expect(prompt).to_have_text(said[f"lesson.{task.name}"])
        assert not is_clipped(device)
        if task.accept:
            expect(device.page.locator(".hint, .hinted").first).to_be_attached()
            getattr(kit_of(game), "make_move", Device.tap)(device, task.accept[0])
            device.await_state("main[data-state=taught]", "pausing")
            expect(prompt).to_have_text(said[f"lesson.{task.name}.done"])
            assert not is_clipped(device)
        assert not device.overflows()
        device.press(device.page.locator(".actions [data-onward]"))
    expect(device.page.locator("dialog.set-up")).to_be_visible()


def test_a_wrong_move_is_explained_and_a_lesson_can_be_skipped(new_device, server):
    device = new_device("phone")
    open_box(device, "mancala")
    device.press(device.page.get_by_role("link", name="Learn by playing"))
    device.press_button("Next")
    device.await_turn()
    wanted = find_game("mancala").lesson().tasks[1].accept
    device.tap(next(bin for bin in "123456" if bin not in wanted))
    expect(device.page.locator(".narration")).to_contain_text("try the marked one")
    device.tap("9")
    expect(device.page.locator(".narration")).to_contain_text("Bin 9 is on the other side")
    device.press_button("Skip")
    device.page.wait_for_selector("dialog.set-up")
    device.press_button("Play")
    device.page.wait_for_url("**/t/*")
    assert server.snapshot(device.table)["game"] == "mancala"


@pytest.mark.parametrize(
    ("game", "body", "code"),
    [
        ("mancala", {"task": -1, "move": "1"}, "not_found"),
        ("mancala", {"task": 99, "move": "1"}, "not_found"),
        ("mancala", {"task": 0, "move": "1"}, "not_found"),
        ("mancala", {"task": 1, "move": "<b>"}, "no_such_bin"),
        ("mancala", {"task": 0}, "bad_request"),
        ("snap", {"task": 0, "move": "1"}, "unknown_game"),
    ],
)
def test_a_request_that_fits_no_task_is_refused(game, body, code, server):
    assert server.http.post(f"/_page/lessons/{game}", json=body).json()["code"] == code

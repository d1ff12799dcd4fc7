"""One file takes a pocket's players and games to another pocket, or to the full chest."""

import json

import pytest
from playwright.sync_api import expect

from tests.server.test_backups import RELEASED
from tests.web.journeys import choose, open_box, start

pytestmark = pytest.mark.long


def restore(device, content):
    device.visit()
    device.press_button("Open a game file")
    file = {"name": "backup.jsonl", "mimeType": "text/plain", "buffer": content}
    device.page.set_input_files("input[type=file]", file)
    device.page.wait_for_selector("dialog.message", timeout=60_000)
    said = device.text("dialog.message")
    with device.page.expect_navigation():
        device.page.keyboard.press("Escape")
    return said


def test_a_backup_opens_in_its_own_pocket_in_another_and_in_the_full_chest(new_pocket, new_device):
    old = new_pocket()
    open_box(old, "checkers")
    old.page.get_by_label("Name of player 1").fill("Mia")
    start(old)
    choose(old, "Resign")
    old.press(old.page.locator("dialog.confirm").get_by_role("button", name="Resign"))
    old.page.wait_for_selector("dialog.ending")
    open_box(old, "chess")
    start(old)
    old.play("chess", moves=1, level=1)
    old.await_turn()
    history = old.stored_match(old.table).history
    old.visit()
    with old.tab.expect_download() as download:
        old.press_button("Save a backup")
    content = download.value.path().read_bytes()
    assert "Players: 1. New games: 0." in restore(old, content)

    for device in (new_pocket("phone"), new_device("phone")):
        assert "Players: 1. New games: 2." in restore(device, content)
        expect(device.page.locator(".own-players")).to_contain_text("Mia")
        device.press(device.page.locator(".table-card a"))
        device.play("chess", moves=1, level=1)
        assert device.server.stored_match(device.table).history[:2] == history
        device.visit("/past")
        expect(device.page.locator(".past-games li")).to_contain_text(["Mia"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1251"])
def test_a_backup_that_an_editor_has_saved_is_the_same(encoding, new_device):
    device = new_device()
    content = f"\n{RELEASED}\n".replace("\n", "\r\n").encode(encoding)
    assert restore(device, content).endswith("Players: 1. New games: 2.")
    expect(device.page.locator(".own-players")).to_contain_text("Маша")


def test_a_backup_with_its_keys_in_another_order_is_the_same(new_device):
    lines = [dict(reversed(json.loads(line).items())) for line in RELEASED.splitlines()]
    content = "\n".join(map(json.dumps, lines)).encode()
    assert restore(new_device(), content).endswith("Players: 1. New games: 2.")


@pytest.mark.parametrize("end", [RELEASED.rindex('{"id"'), -50])
def test_a_backup_that_was_cut_short_says_what_is_missing(end, new_device):
    said = restore(new_device(), RELEASED[:end].encode())
    assert "New games: 1." in said
    assert "missing or damaged: 1 of 2." in said

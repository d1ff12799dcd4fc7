"""No move is lost in a browser's storage, whatever becomes of the browser."""

import base64
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import psutil
import pytest
from playwright.sync_api import Error, expect

from tests.support.pocket import PocketDevice
from tests.web.journeys import open_box, start

pytestmark = pytest.mark.long

SNAKES = "snakes-and-ladders"
_KEEP_ROLLING = """() => {
    const main = document.querySelector("main");
    const roll = () =>
        document
            .querySelector("main[data-state=yours] [data-spot=roll]")
            ?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    new MutationObserver(() => console.log(`shown ${main.dataset.at}`)).observe(main, {
        attributeFilter: ["data-at"],
    });
    setInterval(roll, 20);
}"""


def kill(profile):
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if f"--user-data-dir={profile}" in process.cmdline():
                for each in [process, *process.children(recursive=True)]:
                    each.kill()


def test_killing_the_browser_loses_no_move_that_was_shown(new_pocket, tmp_path):
    profile, rng, shown, table, progress = tmp_path / "profile", Random(1), [0], None, 0

    def note(message):
        if message.text.startswith("shown"):
            shown.append(int(message.text.split()[1]))

    for _ in range(21):
        device = new_pocket(profile=profile)
        if table:
            device.visit(f"/t/{table}")
            device.page.wait_for_selector("main[data-state]")
            assert device.at >= shown[-1]
        if not table or not device.await_turn():
            open_box(device, SNAKES)
            start(device)
            table, shown[:] = device.table, [0]
        device.await_turn()
        began = device.at
        device.tab.on("console", note)
        device.page.evaluate(_KEEP_ROLLING)
        device.tab.wait_for_timeout(rng.uniform(50, 600))
        kill(profile)
        with suppress(Error):
            device.tab.wait_for_timeout(100)
        progress += shown[-1] > began
    assert progress >= 15


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(new_pocket, browser, host):
    first = new_pocket()
    open_box(first, SNAKES)
    start(first)
    first.play(SNAKES, moves=1)
    second = PocketDevice(browser, host, context=first.context)
    second.visit(f"/t/{first.table}")
    expect(first.tab.get_by_role("alert")).to_contain_text("open in another tab")
    second.play(SNAKES, moves=1)
    second.await_turn()
    at = second.at
    first.tab.get_by_role("button", name="Play here").click()
    first.await_turn()
    assert first.at == at
    expect(second.tab.get_by_role("alert")).to_contain_text("open in another tab")


def test_a_tab_that_slept_through_a_takeover_can_write_nothing(new_pocket, browser, host):
    first = new_pocket()
    first.tab.add_init_script("BroadcastChannel = class { postMessage() {} }")
    open_box(first, SNAKES)
    start(first)
    first.await_turn()
    second = PocketDevice(browser, host, context=first.context)
    second.visit(f"/t/{first.table}")
    second.await_turn()
    first.tap("roll")
    expect(first.tab.get_by_role("alert")).to_contain_text("open in another tab")
    assert second.stored_match(second.table).history == ()


def test_with_storage_full_a_move_is_refused_and_counts_once_there_is_room(new_pocket, host):
    device = new_pocket()
    open_box(device, SNAKES)
    start(device)
    device.play(SNAKES, moves=1)
    device.await_turn()
    before = device.stored_match(device.table).history
    device.await_backend().evaluate(
        """() => {
            const { put } = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = () => {
                IDBObjectStore.prototype.put = put;
                throw new DOMException("", "QuotaExceededError");
            };
        }"""
    )
    device.tap("roll")
    expect(device.page.locator(".narration")).to_contain_text("no room")
    assert device.stored_match(device.table).history == before
    device.play(SNAKES, moves=1)
    device.await_turn()
    at = device.at
    device.tab.reload()
    device.await_turn()
    assert device.at == at
    assert len(device.stored_match(device.table).history) > len(before)


def test_forbidden_storage_is_explained(new_pocket):
    device = new_pocket(service_workers="block")
    device.tab.add_init_script("delete window.caches")
    refusal = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
    device.context.route(
        "**/backend.js",
        lambda route: route.fulfill(
            body=refusal + route.fetch().text(), content_type="text/javascript"
        ),
    )
    device.visit()
    expect(device.tab.get_by_role("alert")).to_contain_text("keep games", timeout=60_000)


def test_a_database_of_an_earlier_release_is_upgraded(new_pocket, tmp_path):
    script = Path(__file__).parents[1] / "server/released/revision_2.sql"
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(script.read_text("utf-8"))
        table, steps = db.execute("SELECT table_id, max(at) FROM steps").fetchone()
    device = new_pocket()
    device.tab.goto(f"{device.url}/version.json")
    device.tab.evaluate(
        """async (stored) => {
            const bytes = Uint8Array.fromBase64(stored);
            const opening = indexedDB.open(`gamechest ${new URL(".", location).pathname}`);
            opening.onupgradeneeded = () => {
                opening.result.createObjectStore("owner");
                const pages = opening.result.createObjectStore("pages");
                for (let at = 0; at < bytes.length; at += 4096)
                    pages.put(bytes.slice(at, at + 4096), at / 4096);
            };
            await new Promise((resolve) => (opening.onsuccess = resolve));
        }""",
        base64.b64encode((tmp_path / "old.db").read_bytes()).decode(),
    )
    device.tab.goto(f"{device.url}/")
    expect(device.tab.locator(".loading")).to_contain_text("Opening", timeout=60_000)
    expect(device.tab.locator(".loading:not([hidden]), [role=alert]")).to_have_count(
        0, timeout=60_000
    )
    ask = "async (it) => (await gamechestShell.fetch(it, {method: 'GET'})).json()"
    assert device.tab.evaluate(ask, f"/_page/tables/{table}")["at"] == steps

"""The site as files: its size, a download that breaks, and a new version."""

import base64
import gzip
import hashlib
import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.pocket import SCRIPTS
from tests.support.sockets import eventually
from tests.web.journeys import open_box, start

SNAKES = "snakes-and-ladders"


def folder_of(site):
    return json.loads((site / "version.json").read_text())["folder"]


def sha256(content):
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


@pytest.mark.slow
def test_all_that_a_browser_stores_is_at_most_12_mb_compressed(pocket_site):
    folder = pocket_site / folder_of(pocket_site)
    names = [name for name, _, _ in json.loads((folder / "files.json").read_text())]
    assert "python/pyodide.asm.wasm" in names
    assert sum(len(gzip.compress((folder / name).read_bytes(), 6)) for name in names) <= 12_000_000


def test_a_folder_with_other_files_is_not_built_in(tmp_path):
    (tmp_path / "index.html").write_text("The club's own page")
    build = [sys.executable, "-m", "pocket_site", tmp_path]
    refused = subprocess.run(build, cwd=SCRIPTS, capture_output=True, text=True)
    assert (refused.returncode, "holds index.html" in refused.stderr) == (1, True)
    assert (tmp_path / "index.html").read_text() == "The club's own page"


@pytest.mark.long
def test_a_broken_download_goes_on_from_where_it_stopped(new_pocket, host):
    host.refuses = lambda path: path.endswith("server.pack")
    device = new_pocket()
    open_box(device, SNAKES)
    expect(device.tab.locator(".loading")).to_contain_text("No network", timeout=60_000)
    host.refuses = lambda _path: False
    device.press_button("Play")
    device.play(SNAKES, moves=1)
    assert sum(path.endswith("pyodide.asm.wasm") for path in host.asked) == 1


@pytest.mark.long
def test_a_new_version_is_taken_whole_and_only_between_games(
    new_pocket, host, pocket_site, tmp_path
):
    old, new, site = folder_of(pocket_site), "v-000000000000", tmp_path / "site"
    shutil.copytree(pocket_site / old, site / new)
    shutil.copy(pocket_site / "service-worker.js", site)
    (site / "version.json").write_text(json.dumps({"folder": new}))
    front = (pocket_site / "index.html").read_bytes().replace(old.encode(), new.encode())
    (site / "index.html").write_bytes(front)
    (site / new / "index.html").write_bytes(front)
    listed = json.loads((site / new / "files.json").read_text())
    listed = [each if each[0] != "index.html" else [*each[:2], sha256(front)] for each in listed]
    (site / new / "files.json").write_text(json.dumps(listed))

    device = new_pocket()
    open_box(device, SNAKES)
    start(device)
    table = device.table
    host.publish(site)
    host.refuses = lambda path: path.endswith("server.pack")
    device.tab.reload()
    device.play(SNAKES, moves=1)
    eventually(lambda: any(f"{new}/python/server.pack" in path for path in host.asked), 60)
    host.refuses = lambda _path: False
    device.tab.reload()
    assert old in device.page.url

    is_whole = f"caches.match('{host.url}/{new}/whole').then(Boolean)"
    eventually(lambda: device.tab.evaluate(is_whole), seconds=60)
    device.play(SNAKES, moves=1)
    device.await_turn()
    at = device.at
    assert old in device.page.url
    host.stop()
    device.press(device.page.get_by_role("link", name="All games"))
    device.tab.wait_for_selector(f"iframe[src*={new}]")
    device.visit(f"/t/{table}")
    device.await_turn()
    assert (device.at, new in device.page.url) == (at, True)

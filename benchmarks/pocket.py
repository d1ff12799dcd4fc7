"""The pocket edition's start and size, beside a page that only starts Pyodide as npm has it.

Both are opened in turn from a warm cache, in a worker. Ours is timed from the address to a board
that takes a move, two taps included. Sizes are of files gzipped one by one, as a host sends them.
"""

import argparse
import gzip
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.device import chromium
from tests.support.pocket import PATH, SCRIPTS, PocketDevice, StaticHost, build_site
from tests.web.journeys import open_box, start

PEER = {
    "index.html": """<script type="module">
        new Worker("worker.js", { type: "module" }).onmessage = () => (document.title = "started");
    </script>""",
    "worker.js": """import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}


def build_peer(folder: Path) -> Path:
    folder.mkdir()
    for name in ("package.json", "package-lock.json"):
        shutil.copy(SCRIPTS / "pocket_site" / name, folder)
    subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=folder, check=True)
    for name, text in PEER.items():
        (folder / name).write_text(text)
    return folder


def compressed(paths: list[Path]) -> int:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)


def renderers_megabytes() -> float:
    own = psutil.Process().children(recursive=True)
    return (
        max(it.memory_full_info().pss for it in own if "renderer" in " ".join(it.cmdline())) / 1e6
    )


def first_visit(device: PocketDevice, host: StaticHost, site: Path) -> None:
    device.visit()
    device.page.wait_for_selector(".pocket-notes [role=status]:not(:empty)", timeout=120_000)
    before = host.asked[: host.asked.index(f"{PATH}/service-worker.js")]
    shelf = [
        site / (path.partition("?")[0].removeprefix(f"{PATH}/") or "index.html") for path in before
    ]
    print(f"The shelf is drawn after {compressed([*{*shelf}]) / 1000:.0f} KB; target 400")
    (listing,) = site.glob("*/files.json")
    whole = [listing.parent / name for name, _, _ in json.loads(listing.read_text())]
    print(f"The whole is {compressed(whole) / 1e6:.2f} MB; target 12", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="one that is built already")
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        site = asked.site or build_site(Path(scratch) / "site")
        with StaticHost(site) as host, StaticHost(build_peer(Path(scratch) / "peer")) as peer:
            device = PocketDevice.with_profile(browser, host, Path(scratch) / "profile")
            first_visit(device, host, site)
            tab, ours, theirs = device.tab, [], []
            for _ in range(asked.runs + 1):
                tab.goto("about:blank")
                began = time.perf_counter()
                tab.goto(f"{peer.url}/")
                tab.wait_for_function("() => document.title === 'started'", timeout=120_000)
                theirs.append(time.perf_counter() - began)
                tab.goto("about:blank")
                began = time.perf_counter()
                open_box(device, "chess")
                start(device)
                device.await_turn()
                ours.append(time.perf_counter() - began)
            device.context.close()
            # A new browser, since the old one holds on to its earlier pages for a while.
            device = PocketDevice.with_profile(browser, host, Path(scratch) / "profile")
            open_box(device, "chess")
            start(device)
            device.await_turn()
            device.make_move("chess", "e2e4")
            device.await_turn()
            memory = renderers_megabytes()
            device.context.close()
    our, their = (statistics.median(each[1:]) for each in (ours, theirs))
    print(f"First move: {our:.1f} s, {our / their:.2f} times Pyodide's {their:.1f} s; target 2.5")
    print(f"The tab and its workers take {memory:.0f} MB once a bot has moved; target 350")


if __name__ == "__main__":
    main()

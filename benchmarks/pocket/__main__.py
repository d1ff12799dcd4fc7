import argparse
import gzip
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks import pocket
from benchmarks.pocket import bots
from benchmarks.pocket.browser import Tab, chromium_tab
from tests.support.pocket import PATH, SCRIPTS, StaticHost, build_site

SLOWED = 4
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


def shown(tab: Tab, selector: str, then: str = "") -> None:
    """Waits for something in the page's frame, and may do something to it."""
    page = "document.querySelector('iframe').contentDocument"
    tab.until(f"((it) => it && (it{then}, true))({page}.querySelector({json.dumps(selector)}))")


def first_visit(tab: Tab, host: StaticHost, site: Path) -> None:
    tab.open(f"{host.url}/")
    shown(tab, ".pocket-notes [role=status]:not(:empty)")
    before = host.asked[: host.asked.index(f"{PATH}/service-worker.js")]
    shelf = [
        site / (path.partition("?")[0].removeprefix(f"{PATH}/") or "index.html") for path in before
    ]
    print(f"The shelf is drawn after {compressed([*{*shelf}]) / 1000:.0f} KB; target 400")
    (listing,) = site.glob("*/files.json")
    whole = [listing.parent / name for name, _, _ in json.loads(listing.read_text())]
    print(f"The whole is {compressed(whole) / 1e6:.2f} MB; target 12", flush=True)


def start_chess(tab: Tab, host: StaticHost) -> None:
    tab.open(f"{host.url}/")
    shown(tab, ".box[data-game=chess]", ".click()")
    shown(tab, "dialog.set-up form", ".requestSubmit()")
    shown(tab, "main[data-state=yours]")


def start_peer(tab: Tab, peer: StaticHost) -> None:
    tab.open(f"{peer.url}/")
    tab.until("document.title === 'started'")


def time_starts(tab: Tab, host: StaticHost, peer: StaticHost, runs: int) -> str:
    ours, theirs = [], []
    for _ in range(runs):
        for start, site, seconds in ((start_peer, peer, theirs), (start_chess, host, ours)):
            tab.open("about:blank")
            tab.until("location.href === 'about:blank'")
            began = time.perf_counter()
            start(tab, site)
            seconds.append(time.perf_counter() - began)
    our, their = statistics.median(ours), statistics.median(theirs)
    return f"{our:.1f} s, {our / their:.2f} times Pyodide's {their:.1f} s; target 2.5"


def most_memory(tab: Tab, host: StaticHost) -> tuple[float, float]:
    """From the start, through some moves against a bot."""
    start_chess(tab, host)
    return max(tab.megabytes(), *(tab.megabytes() for _ in bots.replies(tab, "chess", 8)))


def main() -> None:
    parser = argparse.ArgumentParser(description=pocket.__doc__)
    parser.add_argument("--site", type=Path, help="one that is built already")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--replies", type=int, default=40, help="of each game's highest bot")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        site, profile = asked.site or build_site(Path(scratch) / "site"), Path(scratch) / "profile"
        with StaticHost(site) as host, StaticHost(build_peer(Path(scratch) / "peer")) as peer:
            with chromium_tab(profile) as tab:
                first_visit(tab, host, site)
                time_starts(tab, host, peer, 1)
                print("First move:", time_starts(tab, host, peer, asked.runs), flush=True)
                with tab.slowed(SLOWED):
                    print(f"Slowed {SLOWED} times:", time_starts(tab, host, peer, asked.runs))
                    bots.report(tab, asked.replies)
            # New browsers, since one holds on to its earlier pages for a while.
            for size in ("phone", "desktop"):
                with chromium_tab(profile, size) as tab:
                    start_peer(tab, peer)
                    theirs = tab.megabytes()
                with chromium_tab(profile, size) as tab:
                    ours = most_memory(tab, host)
                said = "{:.0f} MB, or {:.0f} without the browser's code".format
                print(f"Memory on a {size}: {said(*ours)}; target 350. Pyodide's: {said(*theirs)}")


if __name__ == "__main__":
    main()

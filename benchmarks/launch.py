"""Time from launch to a usable shelf, and the bytes that the shelf and one game cost.

    .venv/bin/python -m benchmarks.launch

The peer is a bare FastAPI app with one button, started and opened in the same way in the same run.
"""

import argparse
import compileall
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser

import gamechest
from tests.support.device import Device, chromium
from tests.support.server import Server

BARE_FASTAPI = """
import socket, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/")(lambda: fastapi.responses.HTMLResponse("<button class=box><svg></svg></button>"))
listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
"""
EVERY_BOX_DRAWN = """() => {
    const boxes = [...document.querySelectorAll(".box")];
    return boxes.length > 0 && boxes.every((box) => box.querySelector(":scope > svg, .cover svg"));
}"""


def seconds_to_shelf(browser: Browser, server: Server) -> float:
    """The browser is already open and its cache is empty."""
    device = Device(browser, server)
    began = time.perf_counter()
    with server:
        device.visit()
        device.page.wait_for_function(EVERY_BOX_DRAWN)
        seconds = time.perf_counter() - began
    device.context.close()
    return seconds


def kilobytes_to_play(device: Device, game: str) -> float:
    """All that crosses the wire, headers too, from an empty cache to a board that takes a move."""
    sizes = []
    network = device.context.new_cdp_session(device.page)
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    network.send("Network.enable")
    device.visit()
    device.page.wait_for_function(EVERY_BOX_DRAWN)
    device.page.click(f'.box[data-game="{game}"]')
    device.page.click("dialog .primary")
    device.await_turn()
    device.page.wait_for_load_state("networkidle")
    device.context.close()
    return sum(sizes) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--games", nargs="+", default=list(gamechest.games()))
    parser.add_argument("--language", default="en")
    asked = parser.parse_args()
    runs = asked.runs
    compileall.compile_dir(Path(gamechest.__file__).parent, quiet=1)  # as installing does
    times: dict[str, list[float]] = {"bare FastAPI": [], "first launch": [], "later launch": []}
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        for _ in range(runs):
            folder = Path(tempfile.mkdtemp(dir=scratch))
            peer = Server(folder, (sys.executable, "-c", BARE_FASTAPI))
            for name, server in zip(times, (peer, Server(folder), Server(folder)), strict=True):
                times[name].append(seconds_to_shelf(browser, server))
        floor = statistics.median(times["bare FastAPI"])
        print(f"Launch to a usable shelf, median of {runs} (target: under 2 s)")
        for name, measured in times.items():
            median = statistics.median(measured)
            print(
                f"  {name:20} {median:5.2f} s  {median / floor:4.1f}x  worst {max(measured):.2f} s"
            )
        print("The shelf and one game, compressed (target: under 300 KB)")
        with Server(Path(scratch)) as server:
            for game in asked.games:
                device = Device(browser, server, locale=asked.language)
                print(f"  {game:20} {kilobytes_to_play(device, game):5.0f} KB")


if __name__ == "__main__":
    main()

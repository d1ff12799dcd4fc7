"""Each board's frame rate while its pieces move, with Chromium's CPU slowed four times.

    .venv/bin/python -m benchmarks.frames

Bots play at the fullest table at the usual speed. The peer is a page with one moving disc, in the
same browser and run.

It times the frames within each motion, not the redrawing between moves, and needs two idle cores.
"""

import argparse
import tempfile
import time
from pathlib import Path

import gamechest
from tests.support.device import SIZES, Device, chromium
from tests.support.server import Server

SLOWDOWN = 4
ONE_DISC = """() => {
  document.body.innerHTML = '<svg class="board" width="300"><circle r="20" cy="99"/></svg>';
  const move = (now) => {
    document.querySelector("circle").setAttribute("cx", (now / 5) % 300);
    requestAnimationFrame(move);
  };
  move(0);
}"""
# A motion is a chain of frames, each asked for by the one before. A frame counts once, however
# many motions share it.
FRAME_TIMES = """(seconds) => new Promise((done) => {
  const [times, request] = [new Map(), requestAnimationFrame];
  let current = null;
  window.requestAnimationFrame = (step, askedIn = current) => request((now) => {
    if (askedIn !== null && now > askedIn) times.set(now, now - askedIn);
    current = now;
    step(now);
    current = null;
  });
  setTimeout(() => done([...times.values()]), 1000 * seconds);
})"""


def frame_times(device: Device, seconds: float) -> list[float]:
    session = device.context.new_cdp_session(device.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = device.page.evaluate(FRAME_TIMES, seconds)
    assert not device.errors, device.errors
    device.context.close()
    return sorted(times)


def let_the_bots_finish(server: Server, table: str) -> None:
    """They would take the cores from the page, which then plays every move at its own pace."""
    while server.snapshot(table)["outcome"] is None:
        time.sleep(0.2)


def rate(times: list[float]) -> float:
    return 1000 * len(times) / sum(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=list(gamechest.games()))
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--size", choices=SIZES, default="phone")
    asked = parser.parse_args()
    screen = {"speed": "normal", "device_scale_factor": 2 if asked.size == "phone" else 1}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        peer = Device(browser, server, asked.size, **screen)
        peer.visit("/healthz")
        peer.page.evaluate(ONE_DISC)
        ceiling = rate(frame_times(peer, min(asked.seconds, 3)))
        print(f"Frames a second in motion, CPU slowed {SLOWDOWN} times. One disc: {ceiling:.0f}")
        for game in asked.games:
            seats = [{"bot": 1}] * gamechest.games()[game].players[-1]
            device = Device(browser, server, asked.size, **screen)
            table, key = server.create(game, seats)
            let_the_bots_finish(server, table)
            device.sit(table, key, shown=-1)
            times = frame_times(device, asked.seconds)
            if not times:
                print(f"  {game:20} nothing moved in that time")
                continue
            slow = times[int(0.95 * len(times))]
            print(
                f"  {game:20} {rate(times):3.0f}  {rate(times) / ceiling:4.2f}x  "
                f"95% of {len(times)} frames within {slow:.0f} ms"
            )


if __name__ == "__main__":
    main()

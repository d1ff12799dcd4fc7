"""A phone or a computer with a person at it, who plays by real taps and clicks."""

import json
import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

import gamechest
from tests.support.kits import kit_of

SIZES = {
    "phone": (360, 640),
    "sideways": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# Names for this computer that a browser does not trust as it does localhost.
_NAMES = "--host-resolver-rules=MAP chest.lan 127.0.0.1, MAP games.example.org 127.0.0.1"
# The page ignores a tap that comes too soon to have been aimed. A person looks for a second before
# each press, and to save the wait her presses are dated that much later.
_LOOK_BEFORE_PRESSING = """{
    const dates = new WeakMap();
    let last = 0;
    Object.defineProperty(PointerEvent.prototype, "timeStamp", {
        configurable: true,
        get() {
            if (this.type === "pointerdown" && !dates.has(this)) {
                const gap = window.msToNextPress;
                last = gap ? last + gap : Math.max(last, performance.now()) + 1000;
                window.msToNextPress = null;
            }
            if (!dates.has(this)) dates.set(this, last);
            return dates.get(this);
        },
    });
}"""


def installed_chromium():
    """A Chromium on this machine, or None to use the one that Playwright downloads."""
    # The headless shell has no windows to build, which makes each new device much cheaper.
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
    )
    return os.environ.get("GAMECHEST_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )


def launch_settings():
    return {"executable_path": installed_chromium(), "args": [*_QUIET, _NAMES]}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_settings())
        yield browser
        browser.close()


class Device:
    def __init__(self, browser, server, size="desktop", speed="instant", context=None, **settings):
        width, height = SIZES[size]
        self.server = server
        self.origin = None
        self.has_touch = size != "desktop"
        self.context = context or browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=self.has_touch,
            is_mobile=self.has_touch,
            **settings,
        )
        self.context.add_init_script(
            f"if (origin !== 'null') localStorage['gamechest.speed'] ??= '\"{speed}\"'"
        )
        self.tab = self.page = self.context.new_page()
        self.page.add_init_script(_LOOK_BEFORE_PRESSING)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)

    def _note_error(self, message):
        # The browser itself logs refusals and lost connections, which tests cause on purpose.
        expected = ("Failed to load resource", "WebSocket connection")
        if message.type == "error" and not message.text.startswith(expected):
            self.errors.append(message.text)

    def enlarge_text(self, times):
        """As the browser's own setting for text size does."""
        sizes = {"standard": 16 * times, "fixed": 13 * times}
        self.context.new_cdp_session(self.tab).send("Page.setFontSizes", {"fontSizes": sizes})

    def keep_shapes(self):
        """From the next page on, still art stays as shapes that can be found, and not a picture."""
        self.page.add_init_script("window.XMLSerializer = undefined")

    def visit(self, path="/"):
        self.page.goto((self.origin or self.server.url) + path)

    def visit_blank(self):
        """A page that has the chest's storage, and does nothing with it."""
        self.visit("/healthz")

    def sit(self, table, key, shown=None, below=""):
        """Open a table as the holder of a key. With `shown=-1`, as one who has just made it."""
        holding = {"table": table, "key": key, "shown": shown, "used": 1}
        self.visit_blank()
        self.page.evaluate(
            """([table, key, holding]) => {
                sessionStorage[`gamechest.key.${table}`] = JSON.stringify(key);
                localStorage["gamechest.keys"] = `[${holding}]`;
            }""",
            [table, key, json.dumps(holding)],
        )
        self.visit(f"/t/{table}{below}")
        self.page.wait_for_selector("main[data-state]")

    @property
    def table(self):
        return self.page.url.split("/")[4]

    @property
    def at(self):
        return int(self.page.get_attribute("main", "data-at"))

    def press(self, locator):
        (locator.tap if self.has_touch else locator.click)()

    def press_button(self, name):
        self.press(self.page.get_by_role("button", name=name, exact=True))

    def centre(self, what):
        """Of a spot, by its name, or of a locator."""
        is_spot = not hasattr(what, "bounding_box")
        box = (self.page.locator(f'[data-spot="{what}"]') if is_spot else what).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *spots):
        for spot in spots:
            self.tap_at(self.centre(spot))

    def tap_at(self, point, after_ms=None):
        """With `after_ms`, the tap follows the last one by that long, however slow the test is."""
        if after_ms:
            self.page.evaluate("(ms) => { window.msToNextPress = ms; }", after_ms)
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(*point)

    def double_tap(self, what):
        point = self.centre(what)
        self.tap_at(point)
        self.tap_at(point, after_ms=150)

    def stop_looking(self):
        """Until the next page, presses bear their true times, and one may come too soon."""
        self.page.evaluate("delete PointerEvent.prototype.timeStamp")

    def drag(self, start, end):
        """From one spot, or point, to another: by finger on a phone and by mouse on a desktop."""
        (x0, y0), (x1, y1) = (self.centre(s) if isinstance(s, str) else s for s in (start, end))
        way = [(x0 + (x1 - x0) * step / 5, y0 + (y1 - y0) * step / 5) for step in range(6)]
        if not self.has_touch:
            self.page.mouse.move(x0, y0)
            self.page.mouse.down()
            self.page.mouse.move(x1, y1, steps=5)
            self.page.mouse.up()
            return
        self.touch(*way)

    def touch(self, *way):
        """A finger goes down on the first point, moves through the others, and lifts."""
        finger = self.context.new_cdp_session(self.tab)
        for step, (x, y) in enumerate(way):
            touch = {
                "type": "touchMove" if step else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            finger.send("Input.dispatchTouchEvent", touch)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        finger.detach()

    def await_turn(self, after=-1):
        """Wait until this device can move (True) or the game has ended (False), past some `at`."""
        ready = f'main:is([data-state=yours], [data-state=over]):not([data-at="{after}"])'
        return self.await_state(ready, "pausing", "curtain") == "yours"

    def await_state(self, wanted, *passing):
        """Waits for a state of the page, pressing on through any pause or curtain on the way."""
        buttons = {"pausing": "[data-action=proceed]", "curtain": "[data-action=lift]"}
        on_the_way = "".join(f", main[data-state={state}]" for state in passing)
        look = """([wanted, any]) => {
            const main = document.querySelector(any);
            return main && [main.matches(wanted), main.dataset.state];
        }"""
        while True:
            found = self.page.wait_for_function(
                look, arg=[wanted, wanted + on_the_way], timeout=120_000
            )
            is_there, state = found.json_value()
            if is_there:
                return state
            if button := self.page.query_selector(buttons[state]):
                self.press(button)
                button.wait_for_element_state("hidden")

    def make_move(self, game, move):
        """Make a move by touching the board, and wait until it has been played out."""
        before = self.at
        getattr(kit_of(game), "make_move", Device.tap)(self, move)
        self.await_state(f'main:not([data-at="{before}"])', "pausing")

    def play(self, game, moves=None, level=None):
        """Make some moves, or all to the end, choosing them as a bot would in this seat."""
        adviser = gamechest.bot(game, level or gamechest.games()[game].levels, think=0.05)
        made = 0
        while made != moves and self.await_turn():
            match = self.server.stored_match(self.table)
            self.make_move(game, adviser.choose(match.seen(match.turn)))
            made += 1

    def text(self, selector):
        return " ".join(self.page.locator(selector).text_content().split())

    def announcements(self):
        """All that is announced from now on. The page itself keeps each line only for a moment."""
        self.page.get_by_role("log").evaluate(
            """(log) => {
                document.body.insertAdjacentHTML("beforeend", "<div id=heard hidden></div>");
                const note = (line) => window.heard.append(line.textContent, " ");
                new MutationObserver((all) => all.forEach((it) => it.addedNodes.forEach(note)))
                    .observe(log, { childList: true });
            }"""
        )
        return self.page.locator("#heard")

    def overflows(self):
        return self.page.evaluate(
            """() => document.documentElement.scrollWidth > innerWidth
                || document.documentElement.scrollHeight > innerHeight"""
        )

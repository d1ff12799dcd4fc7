"""An untidy evening: four phones and a big screen, with everything going wrong at random."""

import json
import re
from collections import Counter
from contextlib import suppress

from playwright.sync_api import Error

from tests.support.kits import kit_of, secret_tables
from tests.support.sockets import eventually
from tests.support.tables import ANN, OPEN, gather, glance, post

NAMES = ["Ann", "Bo", "Cy", "Di"]
_STEPS_WITHOUT_A_MOVE = 400

# The centres of whatever carries the game on, the most pressing kind first.
_NEXT_TAPS = """() => {
    const kinds = [
        "dialog [data-onward]", "dialog:not(.ending) [data-action=close]",
        ".offer .primary", ".seat-banner .primary", "main:not([data-state=over]) [data-onward]",
        ".spot[data-mark=target]", ".spot[data-mark=ready], .actions [data-action=move]",
    ];
    const isShown = (it) => it.checkVisibility({ visibilityProperty: true });
    const found = kinds.map((kind) => [...document.querySelectorAll(kind)].filter(isShown));
    return (found.find((some) => some.length) ?? []).map((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    });
}"""


class Guest:
    """A device whose socket passes through here, so that it can be overheard and cut.

    A page that lost its server while it loaded reloads itself, and may do so at any moment.
    """

    def __init__(self, device, table, name, key, below=""):
        self.device, self.page, self.name, self.key = device, device.page, name, key
        self.heard, self.is_asleep, self.has_left = [], False, False
        self._path, self._sockets = f"/t/{table}{below}", []
        self.page.route_web_socket(re.compile("/live$"), self._relay)
        device.sit(table, key, below=below)

    def _relay(self, route):
        if self.is_asleep:
            route.close()
            return

        def pass_on(message):
            self.heard.append(json.loads(message))
            route.send(message)

        self._sockets = [route, route.connect_to_server()]
        self._sockets[1].on_message(pass_on)

    def sleep(self):
        self.is_asleep = True
        for end in self._sockets:
            with suppress(Error):  # it may have closed already
                end.close()

    def wake(self):
        self.is_asleep = False
        self.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")

    def evaluate(self, script):
        """By waiting, which unlike `evaluate` goes on through any number of reloads."""
        found = self.page.wait_for_function(f"() => JSON.stringify([({script})()])")
        return json.loads(found.json_value())[0]

    def _visit(self, path):
        """The page's own reload may come first, and cancel this."""

        def has_arrived():
            with suppress(Error):
                self.device.visit(path)
                return self.evaluate("() => location.pathname") == path

        eventually(has_arrived)

    def leave(self):
        self.has_left = True
        self._visit("/healthz")

    def reload(self):
        self.has_left = self.is_asleep = False
        self._visit(self._path)

    def tap(self, x, y, times=1):
        for _ in range(times):
            self.page.touchscreen.tap(x, y)


class Monkey:
    def __init__(self, server, new_device, rng):
        self.server, self.rng, self.done = server, rng, Counter()
        self.table, *keys = gather(server, "pop-race", NAMES[1:], [ANN, OPEN, OPEN, OPEN])
        self.phones = [
            Guest(new_device("phone", on=server), self.table, name, key)
            for name, key in zip(NAMES, keys, strict=True)
        ]
        self.screen = Guest(new_device(on=server), self.table, None, None, "/screen")
        self._host = keys[0]

    @property
    def now(self):
        return glance(self.server, self.table)

    def start(self, game):
        options = getattr(kit_of(game), "SHORT_GAME", {}) | secret_tables().get(game, {})
        seats = [{"person": person} for person in self.rng.sample(range(4), 4)]
        plan = {"match": self.now["match"], "game": game, "seats": seats, "options": options}
        assert post(self.server, self.table, self._host, "next", **plan).is_success

    def misbehave(self):
        """One mishap, or more often a bit of play."""
        mishaps = [
            "double_tap",
            "stray_taps",
            "reload",
            "sleep",
            "wake",
            "leave",
            "give",
            "restart",
        ]
        what = self.rng.choices(["play", *mishaps], [10, 5, 4, 2, 2, 2, 1, 2, 0.5])[0]
        self.suffer(what)

    def suffer(self, what):
        rng, phone = self.rng, self.rng.choice(self.phones)
        self.done[what] += 1
        if what in ("play", "double_tap"):
            self._play(times=1 + (what == "double_tap"))
        elif what == "stray_taps":
            phone.tap(rng.uniform(10, 350), rng.uniform(100, 630), times=2)
        elif what == "reload":
            rng.choice([phone, self.screen]).reload()
        elif what == "restart":
            self.server.kill()
            self.server.start()
        elif what == "give":
            to = rng.choice([{"bot": 1}, {"person": rng.randrange(4)}])
            body = {"match": self.now["match"], "seat": rng.randrange(4), **to}
            post(self.server, self.table, self._host, "give", **body)
        elif what != "leave" or sum(each.has_left for each in self.phones) < 2:
            getattr(phone, what)()

    def finish(self):
        """Those who remain play on to the end, with only what their own screens offer."""
        remaining = [phone for phone in self.phones if not phone.has_left]
        for phone in remaining:
            phone.wake()
        at, stuck = None, 0
        while not (now := self.now)["outcome"]:
            at, stuck = now["at"], stuck + 1 if now["at"] == at else 0
            assert stuck < _STEPS_WITHOUT_A_MOVE, [self._shows(phone) for phone in remaining]
            if stuck % 20 == 19:  # or else the page would notice who is away only at its next ping
                self.rng.choice(remaining).wake()
            self._play()
        return now

    def _play(self, times=1):
        for phone in self.phones:
            if not phone.has_left and (taps := phone.evaluate(_NEXT_TAPS)):
                phone.tap(*self.rng.choice(taps), times)
        self.screen.page.wait_for_timeout(20)

    def _shows(self, phone):
        return phone.name, phone.page.url, phone.evaluate("() => document.body.innerText")

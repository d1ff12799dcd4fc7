"""Makes one side of a browser test slow, so that a test which passes by winning a race fails."""

import time
from functools import wraps

from playwright.sync_api import LocatorAssertions

from tests.support.device import Device

_LOOK_AFTER_SECONDS = 1.3  # longer than an announcement stays
_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}


def slow_the_tester(patch):
    """Shows up a test that expects something which is only there for a moment."""

    def delayed(look):
        @wraps(look)
        def look_later(*arguments, **settings):
            time.sleep(_LOOK_AFTER_SECONDS)
            return look(*arguments, **settings)

        return look_later

    for name in vars(LocatorAssertions):
        if name.startswith(("to_", "not_to_")):
            patch.setattr(LocatorAssertions, name, delayed(getattr(LocatorAssertions, name)))
    patch.setattr(Device, "text", delayed(Device.text))


def slow_the_network(patch):
    """Shows up a test that looks without waiting for the server's answer."""
    switch_on = Device.__init__

    def switch_on_far_away(device, *arguments, **settings):
        switch_on(device, *arguments, **settings)
        session = device.context.new_cdp_session(device.page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _NETWORK)

    patch.setattr(Device, "__init__", switch_on_far_away)


LAGS = {"tester": slow_the_tester, "network": slow_the_network}

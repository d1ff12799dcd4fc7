"""The screens that only the pocket edition has hold to what tests/web/test_screens.py asks."""

import re

import pytest

from tests.pocket.test_backup import RELEASED
from tests.support.pocket import PocketDevice
from tests.web.test_screens import INSPECTIONS, NOT_ENGLISH, WCAG_AA

pytestmark = pytest.mark.long


def walk(device, host):
    """Each screen's name, and the page or the shell that shows it."""
    page, tab = device.page, device.tab
    host.refuses = lambda path: path.endswith("server.pack")
    device.visit()
    tab.wait_for_selector(".loading:not([hidden])")
    yield "downloading", tab
    host.refuses = lambda _path: False
    page.wait_for_selector(".pocket-notes [role=status]:not(:empty)", timeout=60_000)
    page.locator(".pocket-notes").scroll_into_view_if_needed()
    yield "shelf", page
    device.press(page.locator("[data-action=file]"))
    cut = RELEASED[: RELEASED.rindex('{"id"')].encode()
    page.set_input_files("input[type=file]", {"name": "a", "mimeType": "text/plain", "buffer": cut})
    page.wait_for_selector("dialog.message", timeout=60_000)
    yield "restored", page
    PocketDevice(None, host, context=device.context).visit()
    tab.wait_for_selector(".notice")
    tab.bring_to_front()
    yield "other-tab", tab


@pytest.mark.parametrize(
    ("screen_size", "scheme", "locale"), [("phone", "light", "ru"), ("desktop", "dark", "en")]
)
def test_they_are_clean_under_axe_and_whole(screen_size, scheme, locale, axe, new_pocket, host):
    device, faults = new_pocket(screen_size, color_scheme=scheme, locale=locale), {}
    device.tab.add_init_script(path=INSPECTIONS)
    for screen, shown in walk(device, host):
        shown.evaluate(axe)
        faults[screen] = shown.evaluate("(it) => inspections.violations(it)", WCAG_AA)
        if shown.query_selector("main"):
            for inspection in ("lostText", "misfits"):
                faults[screen] += shown.evaluate(f"inspections.{inspection}()")
        if locale == "ru":
            said = NOT_ENGLISH.sub("", shown.evaluate("inspections.allWords()"))
            faults[screen] += re.findall(r"\b[A-Za-z][a-z]{2,}\b", said)
    assert {screen: found for screen, found in faults.items() if found} == {}

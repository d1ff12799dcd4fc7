"""What must hold on every screen: WCAG 2.2 AA, all of it fits, and no stray English."""

import re
from itertools import product
from pathlib import Path

import pytest

from tests.support.sampling import sampled
from tests.web.screens import PARTS, Walk

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
CLUB_SCREENS = ["club-screen", "small-club-screen"]
INSPECTIONS = Path(__file__).with_name("inspections.js")
NOT_ENGLISH = re.compile(
    r"Gamechest|English|Stockfish|Enter|Shift|Esc|Tab|http\S+|gamechest[ a-z-]+|localhost"
)


@pytest.mark.parametrize(
    ("part", "scheme"),
    sampled(
        [*product(PARTS, ["light", "dark"]), *product(CLUB_SCREENS, ["dark"])],
        ("table", "dark"),
        ("club", "light"),
    ),
)
def test_axe_finds_no_violation(part, scheme, axe, new_device):
    device = new_device("phone" if scheme == "light" else "desktop", color_scheme=scheme)
    device.page.add_init_script(path=INSPECTIONS)
    found = {}
    for screen in Walk(device).of(part):
        if not device.page.evaluate("'axe' in window"):
            device.page.evaluate(axe)
        found[screen] = device.page.evaluate("(it) => inspections.violations(it)", WCAG_AA)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("part", "screen_size"),
    sampled(
        [*product(PARTS, ["phone", "desktop"]), *product(CLUB_SCREENS, ["desktop"])],
        ("shelf", "phone"),
    ),
)
def test_russian_at_twice_the_size_is_whole_and_has_no_english(part, screen_size, new_device):
    device, faults = new_device(screen_size, locale="ru-RU"), {}
    device.enlarge_text(2)
    device.page.add_init_script(path=INSPECTIONS)
    for screen in Walk(device, "ru").of(part):
        said = NOT_ENGLISH.sub("", device.page.evaluate("inspections.allWords()"))
        lost = device.page.evaluate("inspections.lostText()")
        faults[screen] = [*lost, *re.findall(r"\b[A-Za-z][a-z]{2,}\b", said)]
        if board := device.page.query_selector(".board:not(.picture *)"):
            box = board.bounding_box()
            faults[screen] += ["a cramped board"] if min(box["width"], box["height"]) < 280 else []
    assert {screen: found for screen, found in faults.items() if found} == {}


SMALL, LAPTOPS = [(360, 640), (320, 568), (844, 390)], [(1280, 800), (1366, 768)]
FITS = [
    *product(["shelf", "table", "evening", "players", "club"], ["en", "ru"], [*SMALL, LAPTOPS[1]]),
    *product(PARTS[5:], ["ru"], SMALL[:1]),
    *product(["big-screen", *CLUB_SCREENS], ["en", "ru"], LAPTOPS),
]


@pytest.mark.parametrize(
    ("part", "language", "pixels"),
    sampled(FITS, ("evening", "ru", SMALL[0])),
    ids=str,
)
def test_no_word_is_broken_and_no_control_is_covered(part, language, pixels, new_device):
    device, faults = new_device("desktop" if pixels in LAPTOPS else "phone", locale=language), {}
    device.page.set_viewport_size({"width": pixels[0], "height": pixels[1]})
    device.page.add_init_script(path=INSPECTIONS)
    for screen in Walk(device, language).of(part):
        faults[screen] = device.page.evaluate("inspections.misfits()")
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_the_inspections_find_what_they_look_for(new_device, server):
    device = new_device("phone")
    device.page.add_init_script(path=INSPECTIONS)
    device.sit(*server.create("chess", [{"name": "Ann"}, {"name": "Grandmother"}]))
    device.await_turn()
    assert device.page.evaluate("inspections.misfits()") == []
    device.page.evaluate(
        """() => {
            document.querySelector(".bar h1").style.cssText = "flex: none; width: 30px";
            document.querySelector(".status").style.cssText = "grid-area: far; z-index: 1";
        }"""
    )
    assert {"broken: Chess", "covered: Grandmother"} <= set(
        device.page.evaluate("inspections.misfits()")
    )

"""What people do from the shelf, shared by the tests of the page."""

import json

from tests.support.kits import kit_of
from tests.support.players import Browser


def browser_of(device):
    """For asking the server things in this device's name."""
    device.visit()
    device.page.wait_for_selector(".box")
    return Browser(
        device.server, json.loads(device.page.evaluate("localStorage['gamechest.device']"))
    )


def open_box(device, game):
    device.visit()
    device.press(device.page.locator(f'.box[data-game="{game}"]'))
    device.page.wait_for_selector("dialog.set-up")


def choose_options(device, options):
    if options:
        device.press(device.page.get_by_text("House rules", exact=True))
    for name, value in options.items():
        field = f'[name="option.{name}"]'
        if isinstance(value, bool):
            device.page.set_checked(field, value)
        elif device.page.locator(f"select{field}").count():
            device.page.select_option(field, json.dumps(value))
        elif device.page.locator(f"{field}[type=number]").count():
            device.page.fill(field, str(value))
        else:
            device.page.check(f"{field}[value='{json.dumps(value)}']")


def choose(device, item):
    device.press_button("Menu")
    device.press(device.page.locator("dialog.menu").get_by_role("button", name=item, exact=True))


def start(device):
    device.press_button("Play")
    device.page.wait_for_selector("main[data-state]")


def play_against_a_bot(device, game, moves=None):
    open_box(device, game)
    choose_options(device, getattr(kit_of(game), "SHORT_GAME", {}))
    start(device)
    device.play(game, moves)

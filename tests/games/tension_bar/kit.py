import re

from gamechest._games.tension_bar.pack import WIDTH

SHORT_GAME = {"disks_per_size": 10}
LONG_RUN_GAMES = 120

GIVE = 50
"""How far, in hundredths of a millimetre, the solver may press one thing into another."""


def conserved(rules, state):
    disks = state.pack.disks
    assert len({disk.number for disk in disks}) == len(disks) >= rules.players
    worths = [disk.worth for disk in disks] + [worth for kept in state.kept for worth in kept]
    assert all(worths.count(worth) <= rules.options.disks_per_size for worth in (1, 2, 3))
    assert all(points <= sum(kept) for points, kept in zip(state.points, state.kept, strict=True))
    for disk in disks:
        room = min(disk.x, WIDTH - disk.x, disk.y, state.pack.bar - disk.y)
        assert room >= disk.radius - GIVE


def make_move(device, move):
    if move == "pass":
        device.press(device.page.locator("[data-move=pass]"))
    else:
        device.tap(move.removeprefix("take "), "pull")


def by_ear(listener):
    """Pulls the dearest loose disk. With none it passes, or if it must, pulls any."""
    position = listener.ask("b")
    if loose := re.search(r"Disk (\d+) looks loose", position):
        listener.go_to(f"^Disk {loose[1]},", "n")
        listener.choose(listener.focus)
    elif "No more passing" in position:
        listener.choose()
    else:
        listener.choose("Pass")
        return
    listener.hear("is chosen. Press it again")
    listener.press("Enter")

"""How long the highest bot on offer takes to reply, in a pocket that is open."""

import json
import statistics
import time
from collections.abc import Iterator
from random import Random

from benchmarks.pocket.browser import Tab
from gamechest._core.game import find_game
from tests.support.pocket import GAMES

_SIT = """(async (plan) => {
    const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: plan };
    const { id, key } = await (await gamechestShell.fetch("/_page/tables", init)).json();
    const socket = gamechestShell.openSocket(`/api/tables/${id}/live`);
    let told = () => {};
    const ourTurn = () => new Promise((resolve) => (told = resolve));
    socket.onopen = () => socket.send(JSON.stringify({ key }));
    socket.onmessage = ({ data }) => {
        const now = JSON.parse(data);
        if (now.outcome || now.moves?.length) told(now);
    };
    window.play = (at, move) => (socket.send(JSON.stringify({ at, move })), ourTurn());
    return ourTurn();
})(%s)"""


def replies(tab: Tab, game: str, wanted: int) -> Iterator[float]:
    """The seconds from a move of a random player's until her next turn, after the first."""
    entry, rng = find_game(game), Random(0)
    seats = [{"name": "Ann"}, {"bot": entry.pocket_levels or entry.levels}]
    now = {"outcome": True}
    for _ in range(wanted):
        while now["outcome"]:
            now = tab.evaluate(_SIT % json.dumps(json.dumps({"game": game, "seats": seats})))
        began = time.perf_counter()
        now = tab.evaluate(f"play({now['at']}, {json.dumps(rng.choice(now['moves']))})")
        yield time.perf_counter() - began


def report(tab: Tab, wanted: int) -> None:
    for game in GAMES:
        if find_game(game).choose:
            seconds = list(replies(tab, game, wanted + 1))[1:]
            took = f"{statistics.median(seconds):.1f} s, and at most {max(seconds):.1f}"
            print(f"  {find_game(game).title} replies in {took}; target 3", flush=True)

"""On every board, a finger that slips still taps, and a piece that is put back has not moved."""

import math

import pytest

import gamechest
from tests.support.sampling import sampled

BEARINGS = [math.radians(degrees) for degrees in range(0, 360, 60)]
# Notes each move that the page sends, and holds it back, so that one position serves many tries.
HOLD_MOVES = """{
    const send = WebSocket.prototype.send;
    window.sent = [];
    const note = () => { window.wasCarrying = document.querySelector(".carried") !== null; };
    addEventListener("pointerup", note, true);
    WebSocket.prototype.send = function (text) {
        const { move } = text.startsWith("{") ? JSON.parse(text) : {};
        if (move && window.isHolding) sent.push(move);
        else send.call(this, text);
    };
}"""
RESULT = """() => [
    sent.splice(0),
    [...document.querySelectorAll("[data-mark=picked]")].map((spot) => spot.dataset.spot),
]"""

every_board = pytest.mark.parametrize("game", sampled(gamechest.games(), "michigan-rummy"))


def towards(point, bearing, *distances):
    x, y = point
    return [(x + far * math.cos(bearing), y + far * math.sin(bearing)) for far in distances]


class Board:
    """A phone some way into a game, where the same touch can be tried again and again."""

    def __init__(self, device, game):
        match, bot = gamechest.Match(game, 2, seed=1), gamechest.bot(game, 1, seed=1)
        has_choices = game != "snakes-and-ladders"
        while len(match.history) < 6 or (has_choices and len(match.moves()) == 1):
            match.play(bot.choose(match.seen(match.turn)))
        seats = [{"name": "Ann"} if seat == match.turn else {"open": True} for seat in range(2)]
        self.device, self.page = device, device.page
        self.page.set_viewport_size({"width": 390, "height": 844})
        self.page.add_init_script(HOLD_MOVES)
        device.sit(*device.server.plant(match, seats))
        self._await_turn()

    def _await_turn(self):
        self.device.await_turn()
        self.page.evaluate("window.isHolding = true")

    def marked(self, mark):
        spots = self.page.locator(f"[data-mark={mark}]")
        return spots.evaluate_all("(all) => all.map((spot) => spot.dataset.spot)")

    def result(self, *way, after=()):
        """The moves sent and the spots selected by a touch, which is then undone."""
        self.device.tap(*after)
        self.device.touch(*way)
        moves, picked = self.page.evaluate(RESULT)
        self.was_carrying = self.page.evaluate("wasCarrying")
        if moves:
            self.page.reload()
            self._await_turn()
        else:
            self.page.locator(".board").dispatch_event("pointercancel")
        return moves, picked


@pytest.fixture
def board(game, new_device):
    return Board(new_device("phone"), game)


def check_slips(board, spot, after=()):
    centre = board.device.centre(spot)
    tapped = board.result(centre, after=after)
    assert any(tapped)
    # Undoing a move takes a reload, so a touch that makes one is tried in fewer directions.
    for number, bearing in enumerate(BEARINGS[1::3] if tapped[0] else BEARINGS):
        slip = towards(centre, bearing, 0, 4, 9 - number % 3)
        assert board.result(*slip, after=after) == tapped, (spot, bearing)
    return tapped


@every_board
def test_a_slip_is_a_tap_and_a_put_back_is_no_move(game, board):
    if game == "tiddlywinks":
        check_slips(board, "wink", after=["harder"])
        return
    spot = board.marked("ready")[0]
    centre = board.device.centre(spot)
    moves, _ = check_slips(board, spot)
    for bearing in BEARINGS[4:5] if moves else BEARINGS:
        for off_centre in (9,) if moves else (7, 14):
            way = towards(centre, bearing, 0, 20, 70, 20, off_centre)
            sent, picked = board.result(*way)
            if not moves:
                assert (sent, picked) == ([], [spot]), (bearing, off_centre)
            else:
                # What cannot be lifted, such as a die, is a button, and is pressed.
                assert sent == ([] if board.was_carrying else moves)
    if not moves:
        board.device.tap(spot)
        target = board.marked("target")[-1]
        board.page.locator(".board").dispatch_event("pointercancel")
        check_slips(board, target, after=[spot])


def test_a_short_drag_to_the_next_hole_is_still_a_move(new_device, server):
    device = new_device("phone")
    device.sit(*server.create("chinese-checkers", [{"name": "Ann"}, {"name": "Bo"}]))
    device.await_turn()
    device.drag("7", "16")
    device.await_turn(after=0)
    assert server.stored_match(device.table).history == ((0, "7-16"),)


@pytest.mark.parametrize("game", sampled(["tension-bar", "chess"], "tension-bar"))
def test_a_double_tap_on_a_piece_only_selects_it(game, board):
    spot = board.marked("ready")[0]
    board.device.double_tap(spot)
    assert board.page.evaluate(RESULT) == [[], [spot]]

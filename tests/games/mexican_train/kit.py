import re

from gamechest._games.mexican_train.tiles import TILE, full_set, spelt, upright

GAME = "mexican-train"
SHORT_GAME = {"set": 9}


def conserved(rules, state):
    tiles = [tile for pile in (*state.hands, *state.trains, state.yard) for tile in pile]
    tiles.append((state.engine, state.engine))
    assert len(tiles) == {12: 91, 9: 55}[rules.options.set]
    assert set(map(upright, tiles)) == set(full_set(rules.options.set))


def held(state, seat):
    return spelt(state.hands[seat])


def make_move(device, move):
    """A pass needs no touch, since the page makes it."""
    if move == "draw":
        device.tap("yard")
    elif move == "stop":
        device.press_button("Stop")
    elif move != "pass":
        tile, _, train = move.split()
        device.tap(tile, f"train-{train}")


def by_ear(listener):
    """Picks the heaviest tile that fits, which the board's description is enough to work out."""
    told, offered = listener.ask("b"), listener.choices()
    hand = re.search(r"Player 1 holds \d+ tiles?\. ([\d, -]+)\.", told)[1].split(", ")
    first_turn = "Start your train" in told
    ends = re.findall(r"open double (\d+)", told) or [
        *re.findall(r"Player 1’s train needs (\d+)", told),
        *([] if first_turn else re.findall(r"needs (\d+), and is open", told)),
    ]
    fitting = [tile for tile in hand if set(ends) & set(tile.split("-"))]
    assert {f"Tile {tile}" for tile in fitting} == {n for n in offered if "Yard" not in n}
    best = max(fitting, key=lambda tile: sum(TILE[tile]), default=None)
    listener.choose(best and f"Tile {best}")


def heaviest(seen, rng):
    """Lays its heaviest tile, on its own train if it fits there."""
    plays = [move.split() for move in seen.moves if " on " in move]
    if not plays:
        return seen.moves[0]
    rng.shuffle(plays)
    return " ".join(max(plays, key=lambda play: (sum(TILE[play[0]]), play[2] == str(seen.seat))))


RIVAL = ("always its heaviest tile", heaviest, 0.60)
SECRET_HANDS = {"hands": "hidden"}
SEVERAL_ROUNDS = {"rounds": 2}

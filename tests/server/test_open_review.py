"""A review has every secret at every move, and an unfinished game has none."""

import pytest

import gamechest
from gamechest._core.match import timeline_of
from tests.support.tables import ANN, BO

OPTIONS = {"chicken-cha-cha": {}, "mexican-train": {"hands": "hidden"}, "michigan-rummy": {}}
every_hidden_game = pytest.mark.parametrize("game", OPTIONS)


def begun(game):
    match, bot = gamechest.Match(game, options=OPTIONS[game], seed=1), gamechest.bot(game, 0, 1)
    for _ in range(8):
        match.play(bot.choose(match.seen(match.turn)))
    return match


def secrets(game, state):
    if game == "chicken-cha-cha":
        return {"yard": list(state.yard)}
    if game == "mexican-train":
        return {"hands": [[f"{high}-{low}" for high, low in hand] for hand in state.hands]}
    return {"open": [list(hand) for hand in (*state.hands, state.extra)]}


def opened(server, match, tmp_path):
    match.save(tmp_path / "game.jsonl")
    content = (tmp_path / "game.jsonl").read_bytes()
    (found,) = server.http.post("/_page/files/list?name=game.jsonl", content=content).json()[
        "games"
    ]
    return server.http.post("/_page/files/open", json={"found": found}).json()["line"]


def line_at_a_table(server, match):
    table, _ = server.plant(match, [ANN, BO])
    return server.http.get(f"/_page/tables/{table}/line").json()


@every_hidden_game
def test_a_finished_game_shows_its_secrets_at_every_move(game, server, tmp_path):
    match = begun(game)
    match.resign(0)
    timeline, line = timeline_of(match), line_at_a_table(server, match)["line"]
    states = [timeline.state_after(beat["steps"]) for beat in line]
    assert len(states) == 9
    wanted = [timeline.rules.view(state, None) | secrets(game, state) for state in states]
    assert [beat["view"] for beat in line] == wanted
    assert opened(server, match, tmp_path) == line


@every_hidden_game
def test_an_unfinished_game_keeps_them(game, server, tmp_path):
    match = begun(game)
    assert line_at_a_table(server, match)["code"] == "not_over"
    assert opened(server, match, tmp_path)[-1]["view"] == match.view(None)
